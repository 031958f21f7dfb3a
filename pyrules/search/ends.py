"""Says when an answer is open only at the very end of a stated range."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.law.ends import End, advice, included_ends, without
from pyrules.render.wording.values import Wording
from pyrules.results import Note
from pyrules.values.spell import listing


def at_the_ends(
    evaluator: Evaluator, situation: Situation, gist: Callable[[Situation], tuple[object, str]]
) -> tuple[Note, ...]:
    """`gist` gives the part of an answer to compare, and the same as a clause."""
    facts, case = evaluator.law.facts, situation.case

    def trimmed(ends: Iterable[End]) -> Situation:
        stated = without(case.stated, ends)
        values = {**situation.values, **{name: stated[name] for name, _ in every}}
        space = evaluator.spaces.space(values)
        if space.conflicts or space.key == situation.space.key:
            return situation
        return situation._replace(case=case._replace(stated=stated), values=values, space=space)

    every = included_ends(facts, case.stated)
    if not every or (inside := trimmed(every)) is situation:
        return ()
    found, words = gist(inside)
    if found == gist(situation)[0]:
        return ()
    deciding = list(every)
    for end in every:
        if gist(trimmed(rest := [other for other in deciding if other != end]))[0] == found:
            deciding = rest
    wording = Wording(evaluator.law, situation.values)
    places = listing(
        [f"{facts[n].label} of exactly {wording.describe(n, at)}" for n, at in deciding]
    )
    ways = " ".join(dict.fromkeys(advice(facts, name) for name, _ in deciding))
    return (Note(f"A range includes its ends. But for its very end, {places}, {words}. {ways}"),)
