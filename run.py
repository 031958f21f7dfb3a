"""Run pyrules from a clone, with nothing installed but Python.

    python3 run.py fix examples/longrie.yaml    (or any other pyrules command)
    python3 run.py test

The first run sets up .venv beside this file. So does the first after pyproject.toml changes.
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
# Not 1 or 3, which a script would take for a verdict.
SETUP_FAILED = 2
UNFINISHED = 4
INTERRUPTED = 130


def run_quietly(*command: str | Path) -> None:
    """Run a step of the set-up, showing its output only if it fails."""
    step = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if step.returncode:
        print(f"{step.stdout}{step.stderr}Could not set up {ENVIRONMENT}.", file=sys.stderr)
        sys.exit(SETUP_FAILED)


def set_up(*, with_tests: bool) -> None:
    # The path counts because an editable install breaks when the clone is moved.
    project = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    fingerprint = hashlib.sha256(project).hexdigest()
    stamp = ENVIRONMENT / "pyrules-installed"
    installed = stamp.read_text().split() if stamp.exists() and PYTHON.exists() else []
    wanted = [fingerprint, "test"] if with_tests else [fingerprint]
    if set(wanted) <= set(installed):
        return
    print("Setting up .venv, which is needed only once...", file=sys.stderr)
    if not installed:
        run_quietly(sys.executable, "-m", "venv", ENVIRONMENT)
    target = f"{ROOT}[maps,test]" if with_tests else f"{ROOT}[maps]"
    run_quietly(PYTHON, "-m", "pip", "install", "--editable", target)
    stamp.write_text(" ".join(wanted))


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        print("pyrules needs Python {}.{} or later.".format(*OLDEST_PYTHON), file=sys.stderr)
        return SETUP_FAILED
    testing = arguments[:1] == ["test"]
    set_up(with_tests=testing)
    if testing:
        return subprocess.call(
            [PYTHON, "-m", "pytest", "-q", "-n", "auto", *arguments[1:]], cwd=ROOT
        )
    command = [str(PYTHON), "-m", "pyrules", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)  # so that stopping this process stops a server too
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:  # noqa: BLE001
        with suppress(OSError):
            os.write(2, f"pyrules could not start: {error}\n".encode(errors="replace"))
        os._exit(UNFINISHED)  # a last flush to a full disk would change the status
