"""Pieces of a finding's sentence."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from pyrules.audit.outline import facts_read
from pyrules.audit.probe import Example
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import Values
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.render.wording.values import Wording
from pyrules.results.findings import Witness
from pyrules.values.domain import NONE
from pyrules.values.spell import listing

_MOST_TOLD = 4
_MOST_LISTED = 5
_LONG_SUMMARY = 30  # words


def summary(law: Law, citation: str) -> str:
    words = law.provisions[citation].summary.rstrip(".")
    words = re.split(r"(?<!\bsub)(?<!\bpar)(?<!\bch)\. (?=[A-Z][a-z])", words)[
        0
    ]  # its first sentence
    if len(words.split()) > _LONG_SUMMARY:
        words = words.partition(", and ")[0]
    return words if words[1:2].isupper() else words[:1].lower() + words[1:]


def gist(law: Law, citation: str) -> str:
    return f"{citation} ({summary(law, citation)})"


def in_order(cited: Iterable[str]) -> list[str]:
    return sorted(set(cited), key=citations.order)


def some_of(cited: Sequence[str]) -> str:
    """A list for a sentence. The finding's own citations hold them all."""
    rest = len(cited) - _MOST_LISTED
    return listing([*cited[:_MOST_LISTED], f"{rest} more"] if rest > 1 else cited)


def circumstances(law: Law, example: Example, facts: Collection[str]) -> str:
    """What the example says of those facts."""
    wording = Wording(law, example.values)
    names = (name for name in law.facts if name in facts and name in example.witness.case)
    return listing([wording.state(name, example.values[name]) for name in names])


def peculiarities(
    universe: Universe,
    values: Values,
    cases: Sequence[Witness],
    nearest: Collection[str] = (),
    leaving: str = "",
    also: str = "",
    always: Collection[str] = (),
) -> str:
    """What is out of the ordinary among the facts that a case's violations rest on.

    `nearest` are told first. With `also`, that unit's facts count too, and `nearest` always do.
    Those in `always` are told even if ordinary.
    """
    law, wording = universe.law, Wording(universe.law, values)
    rules = [rule for case in cases for each in case.violations for rule in law.rules_over(each)]
    rules += law.rules_over(also) if also else []
    read = (facts_read(law, rules) or law.facts.keys()) - {leaving}
    names = [n for n in law.facts if n in read and n in cases[0].case and values[n] != NONE]
    odd = [name for name in names if values[name] != next(universe.ordinary(name, values), None)]
    odd += [name for name in names if also and name in nearest and name not in odd]
    told = sorted(odd, key=lambda name: name not in nearest)[:_MOST_TOLD]
    told = told or [name for name in names if name in nearest][:_MOST_TOLD]
    kept = (name for name in names if name in told or name in always)
    return listing([wording.state(name, values[name]) for name in kept])


def fate(case: Witness) -> str:
    if case.violations:
        return f"breaks {listing(case.violations)}"
    return "complies" if case.verdict == "compliant" else f"is {case.verdict.replace('_', ' ')}"


def labels(law: Law, facts: Collection[str]) -> str:
    return listing([fact.label for name, fact in law.facts.items() if name in facts])


def meaning(law: Law, readings: Mapping[str, str]) -> str:
    declared = law.vocabulary.readings
    return listing([declared[name].values[value] for name, value in readings.items()])
