"""`python -m pyrules` is the `pyrules` command."""

from pyrules.cli import main

if __name__ == "__main__":
    main(prog_name="pyrules")
