"""What a case or a farm may say beside its facts: its readings, and its evidence."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pyrules.errors import InputError, did_you_mean, require_known
from pyrules.read.facts import FactReader
from pyrules.read.tree import Located, Mistakes, problem_with, shorten


def readings_for(
    readers: Sequence[FactReader], written: Mapping[Located, str], mistakes: Mistakes
) -> dict[str, str]:
    known = {name: each for reader in readers for name, each in reader.readings.items()}
    for name, value in written.items():
        try:
            require_known(shorten(name), known, "a reading that bears on this")
            require_known(shorten(value), known[name].values, "one of its values")
        except InputError as error:
            mistakes.add_problem(problem_with(name, "", str(error)))
    return {str(name): value for name, value in written.items()}


def evidence_for(
    readers: Sequence[FactReader], written: Mapping[Located, str], mistakes: Mistakes
) -> dict[str, str]:
    evidence = {}
    for name, text in written.items():
        if fact := next(filter(None, (reader.find(name) for reader in readers)), None):
            evidence[fact.name] = text
        else:
            hint = did_you_mean(shorten(name), (each for one in readers for each in one.facts))
            message = f"Evidence is given by fact, and this is none.{hint}"
            mistakes.add_problem(problem_with(name, "", message))
    return evidence
