"""Warm calls to pyrules: `FILE`."""

from __future__ import annotations

import sys
from typing import Any

from warm_calls import Answer, time_calls

import pyrules


def answer(case: dict[str, Any]) -> Answer:
    (result,) = pyrules.check(case)
    return result.verdict, [violation.citation for violation in result.violations]


if __name__ == "__main__":
    time_calls(answer, sys.argv[1])
