"""The child process of a query. It reports as it goes, so a time-out keeps what was found."""

from __future__ import annotations

import contextlib
import math
import pickle
import sys

from pyrules.errors import InputError, Problem
from pyrules.law.model import Law
from pyrules.solve.query.search import search
from pyrules.solve.query.source import Query

_MOST_GIGABYTES = 2
_GRACE_SECONDS = 5


def main() -> None:
    kind, statements, readings, case, file, text, limit, seconds = pickle.load(sys.stdin.buffer)
    _confine(seconds)
    try:
        law = Law(kind, statements)
        for report in search(law, readings, case, Query(law, file, text), limit):
            _send(report)
    except InputError as error:
        _send(("problems", error.problems))
    except MemoryError:
        _send(("problems", [Problem(f"This needs over {_MOST_GIGABYTES} GB of memory.", file)]))


def _send(report: tuple[str, object]) -> None:
    sys.stdout.buffer.write(pickle.dumps(report))
    sys.stdout.buffer.flush()


def _confine(seconds: float) -> None:
    """A runaway grounding must not fill the memory, or outlive a parent that was killed."""
    if sys.platform != "win32":
        import resource

        for name, most in (
            (resource.RLIMIT_AS, _MOST_GIGABYTES << 30),
            (resource.RLIMIT_CPU, math.ceil(seconds) + _GRACE_SECONDS),
        ):
            with contextlib.suppress(ValueError, OSError):  # already lower, or not supported
                resource.setrlimit(name, (most, most))


if __name__ == "__main__":
    main()
