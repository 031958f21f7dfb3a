"""The process that runs the `pyrules` command, which is also `python -m pyrules`."""

import atexit
import gc
import os

# Little that a command builds is garbage, and Python's usual 700 makes it look far too often.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


def run() -> None:
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # spares a last search of everything, as the process ends
    # NumPy would start a thread on every processor, for linear algebra that nothing uses.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from pyrules.cli import main

    main(prog_name="pyrules")


if __name__ == "__main__":
    run()
