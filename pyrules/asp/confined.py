"""Runs a user's ASP in a child process, since nothing else can stop clingo while it grounds."""

from __future__ import annotations

import contextlib
import errno
import io
import math
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from pyrules.errors import InputError, Problem

_MOST_GIGABYTES = 2
_GRACE_SECONDS = 5

Report = TypeVar("Report")


def run_confined(
    job: Callable[[], Iterable[Report]], file: str, seconds: float, error: type[InputError]
) -> Iterator[Report]:
    """What `job` yields in the time allowed, and then TimeoutError if it had not finished.

    The child's mistakes are raised as `error` and blamed on `file`. Its death is no mistake.
    """
    try:
        ended = subprocess.run(
            [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
            input=pickle.dumps((job, file, seconds)),
            capture_output=True,
            timeout=seconds,
            check=False,
            # The child must find this very copy of the package.
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
    except subprocess.TimeoutExpired as expired:
        yield from _reports(expired.stdout or b"", error)
        raise TimeoutError from None
    if ended.returncode:
        last = ended.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        cause = f"the solver stopped, perhaps for lack of memory. {last}"
        raise ChildProcessError(errno.ECHILD, cause.strip(" ."), file)
    yield from _reports(ended.stdout, error)


def _reports(output: bytes, error: type[InputError]) -> Iterator[Any]:
    stream = io.BytesIO(output)
    with contextlib.suppress(EOFError, pickle.UnpicklingError):  # the last may be cut short
        while True:
            report, problems = pickle.load(stream)
            if problems:
                raise error(problems)
            yield report


def serve() -> None:
    """The child. It reports as it goes, so a time-out keeps what was found."""
    job, file, seconds = pickle.load(sys.stdin.buffer)
    _limit(seconds)
    try:
        for report in job():
            _send(report)
    except InputError as error:
        _send(None, error.problems)
    except MemoryError:
        _send(None, (Problem(f"This needs over {_MOST_GIGABYTES} GB of memory.", file),))


def _send(report: object, problems: tuple[Problem, ...] = ()) -> None:
    sys.stdout.buffer.write(pickle.dumps((report, problems)))
    sys.stdout.buffer.flush()


def _limit(seconds: float) -> None:
    """A runaway grounding must not fill the memory, or outlive a parent that was killed."""
    if sys.platform != "win32":
        import resource

        for name, most in (
            (resource.RLIMIT_AS, _MOST_GIGABYTES << 30),
            (resource.RLIMIT_CPU, math.ceil(seconds) + _GRACE_SECONDS),
        ):
            with contextlib.suppress(ValueError, OSError):  # already lower, or not supported
                resource.setrlimit(name, (most, most))
