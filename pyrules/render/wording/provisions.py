"""Pieces of the sentences that tell an audit's findings."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Mapping, Sequence

from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.render.wording.values import Wording
from pyrules.results.discoveries import Circumstances
from pyrules.results.findings import Witness
from pyrules.values.spell import listing

_MOST_LISTED = 5
_LONG_SUMMARY = 30  # words
_SENTENCE_END = re.compile(r"(?<!\bsub)(?<!\bpar)(?<!\bch)\. (?=[A-Z][a-z])")


def gist(law: Law, citation: str) -> str:
    words = _SENTENCE_END.split(law.provisions[citation].summary.rstrip("."))[0]
    if len(words.split()) > _LONG_SUMMARY:
        words = words.partition(", and ")[0]
    return f"{citation} ({words if words[1:2].isupper() else words[:1].lower() + words[1:]})"


def gists(law: Law, cited: Iterable[str], word: str = "and") -> str:
    return listing([gist(law, each) for each in cited], word)


def all_of(cited: Iterable[str]) -> str:
    return listing(citations_in_order(cited))


def citations_in_order(cited: Iterable[str]) -> list[str]:
    return sorted(set(cited), key=citations.order)


def some_of(cited: Sequence[str]) -> str:
    """A list for a sentence. The finding's own citations hold them all."""
    rest = len(cited) - _MOST_LISTED
    return listing([*cited[:_MOST_LISTED], f"{rest} more"] if rest > 1 else cited)


def statements(law: Law, site: Circumstances) -> list[str]:
    return [Wording(law, site.values).state(name, site.values[name]) for name in site.facts]


def told(law: Law, site: Circumstances) -> str:
    return listing(statements(law, site))


def fate(case: Witness) -> str:
    if case.violations:
        return f"breaks {listing(case.violations)}"
    return "complies" if case.verdict == "compliant" else f"is {case.verdict.replace('_', ' ')}"


def labels(law: Law, facts: Collection[str]) -> str:
    return listing([fact.label for name, fact in law.facts.items() if name in facts])


def meaning(law: Law, readings: Mapping[str, str]) -> str:
    declared = law.vocabulary.readings
    return listing([declared[name].values[value] for name, value in readings.items()])
