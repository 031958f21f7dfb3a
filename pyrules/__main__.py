"""The process that runs the `pyrules` command, which is also `python -m pyrules`."""

import atexit
import gc
import os
import sys

# Little that a command builds is garbage, and Python's usual 700 makes it look far too often.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


def run() -> None:
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    # NumPy would start a thread on every processor, for linear algebra that nothing uses.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    endings: list[SystemExit] = []
    atexit.register(_leave, endings)  # first, so that it runs after every library's tidying up
    from pyrules.cli import main

    try:
        main(prog_name="pyrules")
    except SystemExit as ending:
        endings.append(ending)
        raise


def _leave(endings: list[SystemExit]) -> None:
    """Python would go on to free every object, one at a time."""
    if endings and isinstance(status := endings[0].code, int):
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)


if __name__ == "__main__":
    run()
