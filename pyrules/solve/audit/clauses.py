"""Pieces of a finding's sentence."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping

from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.solve.audit.probe import Example
from pyrules.solve.wording import Wording, listing


def summary(law: Law, citation: str) -> str:
    words = law.provisions[citation].summary.rstrip(".")
    return words if words[1:2].isupper() else words[:1].lower() + words[1:]


def gist(law: Law, citation: str) -> str:
    return f"{citation} ({summary(law, citation)})"


def in_order(cited: Iterable[str]) -> list[str]:
    return sorted(set(cited), key=citations.order)


def circumstances(law: Law, example: Example, facts: Collection[str]) -> str:
    """What the example says of those facts."""
    wording = Wording(law, example.values)
    names = (name for name in law.facts if name in facts and name in example.witness.case)
    return listing([wording.state(name, example.values[name]) for name in names])


def labels(law: Law, facts: Collection[str]) -> str:
    return listing([fact.label for name, fact in law.facts.items() if name in facts])


def meaning(law: Law, readings: Mapping[str, str]) -> str:
    declared = law.vocabulary.readings
    return listing([declared[name].values[value] for name, value in readings.items()])
