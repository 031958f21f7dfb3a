"""Which facts an explanation shows at first sight, and which it needs besides to be sufficient."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from pyrules.errors import InputError
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.verdicts import Assessment
from pyrules.law.model import Law
from pyrules.results.reasons import Reason


def unfolded(reasons: Iterable[Reason]) -> Iterator[Reason]:
    for reason in reasons:
        if not reason.is_folded:
            yield reason
            yield from unfolded(reason.parts)


def facts_shown(reasons: Iterable[Reason]) -> set[str]:
    return {name for reason in unfolded(reasons) for name in reason.facts}


def further_facts(
    evaluator: Evaluator, situation: Situation, shown: Collection[str]
) -> tuple[str, ...]:
    """Stated facts without which those shown would not give the findings. None can be spared.

    No test reads them: they are inputs of what is worked out, or they bound or settle another fact.
    """
    case, found = situation.case, evaluator.assess(situation.space)

    def is_enough(further: Collection[str]) -> bool:
        stated = {name: case.stated[name] for name in case.stated if name in (*shown, *further)}
        try:
            other = evaluator.situate(case._replace(stated=stated))
        except InputError:  # a default then contradicts what is left
            return False
        return _bears_out(evaluator.law, evaluator.assess(other.space), found)

    if is_enough(()):
        return ()
    needed = [name for name in case.stated if name not in shown]
    while True:  # silence has a meaning, so to spare one fact may make another needless
        before = needed
        for name in before:
            if is_enough(rest := [each for each in needed if each != name]):
                needed = rest
        if needed == before:
            return tuple(needed)


def _bears_out(law: Law, other: Assessment, found: Assessment) -> bool:
    is_open = found.verdict == "undetermined"
    cautions = {at for at in found.remarks if is_open and law.remarks[at].section == "cautions"}
    return (
        other.verdict == found.verdict
        and set(other.violations) >= set(found.violations)
        and set(other.possible) >= set(found.possible if is_open else found.one_of)
        and set(other.remarks) >= cautions
    )
