"""Reading the files named on the command line."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from pyrules.api import Rules
from pyrules.case import Case
from pyrules.errors import InputError, Problem


def read_cases(rules: Rules, files: Iterable[Path], defaults: Mapping[str, Any]) -> list[Case]:
    """Every case of every file, or one error that holds every mistake."""
    cases: list[Case] = []
    problems: list[Problem] = []
    for file in files:
        try:
            cases += rules.read(file, defaults)
        except InputError as error:
            problems += error.problems
    if problems:
        # A mistake in --set comes back once for each file.
        raise InputError(dict.fromkeys(problems))
    return cases
