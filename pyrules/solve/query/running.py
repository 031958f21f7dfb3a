"""Runs a query in a child process, since nothing else can stop clingo while it grounds."""

from __future__ import annotations

import contextlib
import io
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator
from typing import Any

from pyrules.errors import InputError, Problem
from pyrules.read.text import read_text
from pyrules.results.answers import QueryAnswer, QueryResult
from pyrules.solve.engine import Engine, Situation

_LONGEST_SECONDS = 86_400


def run_query(
    engine: Engine,
    path: str | os.PathLike[str],
    situation: Situation | None,
    limit: int,
    seconds: float,
) -> QueryResult:
    """Answers among every possible case, or among the completions of `situation`."""
    if limit < 1 or not 0 < seconds <= _LONGEST_SECONDS:
        raise InputError("A query needs a limit of 1 or more, and a time limit of up to a day.")
    file, kind = os.fspath(path), engine.law.vocabulary.kind
    case = situation.case if situation else None
    job = (
        kind,
        engine.law.statements,
        engine.readings,
        case,
        file,
        read_text(file, file),
        limit,
        seconds,
    )
    over = "every completion of the case" if case else f"every possible case of the kind {kind}"
    result = QueryResult(kind, "timed_out", over, (), ())
    try:
        ended = subprocess.run(
            [sys.executable, "-P", "-m", f"{__package__}.worker"],
            input=pickle.dumps(job),
            capture_output=True,
            timeout=seconds,
            check=False,
            # The child must find this very copy of the package.
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
    except subprocess.TimeoutExpired as expired:
        output = expired.stdout or b""
    else:
        if ended.returncode:
            last = ended.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            message = f"The solver stopped, perhaps for lack of memory. {last}"
            raise InputError([Problem(message.strip(), file)])
        output = ended.stdout
    for name, content in _reports(output):
        if name == "problems":
            raise InputError(content)
        if isinstance(content, QueryAnswer):
            result = result._replace(answers=(*result.answers, content))
        else:
            result = result._replace(**{name: content})
    return result


def _reports(output: bytes) -> Iterator[tuple[str, Any]]:
    stream = io.BytesIO(output)
    with contextlib.suppress(EOFError, pickle.UnpicklingError):  # the last may be cut short
        while True:
            yield pickle.load(stream)
