"""Times calls in a process that is already running. Both sides use this loop."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

Answer: TypeAlias = tuple[str, list[str]]  # the verdict and the citations

WARMING_CALLS = 50


def time_calls(answer: Callable[[dict[str, Any]], Answer], path: str) -> None:
    """Prints every answer and the mean time of a call. No case is asked twice."""
    cases = json.loads(Path(path).read_text(encoding="utf-8"))
    answers = [answer(case) for case in cases[:WARMING_CALLS]]
    wall, processor = time.perf_counter(), time.process_time()
    answers += map(answer, cases[WARMING_CALLS:])
    spent = time.perf_counter() - wall, time.process_time() - processor
    seconds = [each / (len(cases) - WARMING_CALLS) for each in spent]
    print(json.dumps({"seconds": seconds, "answers": answers}))
