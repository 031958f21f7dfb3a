"""A drafted cure in words, and as the text of an amendment."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pyrules.law.model import Law
from pyrules.law.terms import Term, quote, show, text
from pyrules.render.phrases import sentence
from pyrules.render.wording.provisions import cited
from pyrules.results.discoveries import Draft
from pyrules.results.findings import Cure

_ACTIONS = {
    "extend": "give {units} the rules of {model}",
    "follow": "make {units} follow {model} on this point",
    "settle": "say in the text that {model}",
    "except": "give the same exception to {units}",
    "narrow": "take those cases out of the exception in {units}",
    "repeal": "repeal {units}",
    "reword": "use in {units} the words of {model} (the encoding already treats them alike)",
    "rehead": "make the heading of {units} agree with its text (the encoding follows the text)",
}


def worded_cure(draft: Draft, laws: Sequence[Law]) -> Cure:
    words = sentence(_ACTIONS[draft.action].format(units=cited(draft.units), model=draft.model))
    rows = [*(("governs", kind) for kind in draft.kinds), *draft.statements]
    rows += _summaries(draft, laws, words)
    return Cure(words, "".join([f"% {words}\n", *(f"{show(row, ', ')}.\n" for row in rows)]))


def _summaries(draft: Draft, laws: Sequence[Law], words: str) -> Iterator[Term]:
    """A unit whose demand changes would otherwise keep a summary that misstates it."""
    replaced = [row[1] for row in draft.statements if row[0] == "replace"]
    known = {row[0]: row for law in laws for row in law.statements["provision"]}
    for unit in replaced if draft.action in ("follow", "narrow", "repeal") else ():
        _, status, summary = known[unit]
        yield "provision", unit, status, quote(f"Amended: {words} Before that: {text(summary)}")
