"""The part of the law that a case's silence leaves in play, whatever its levers do.

Opt-in rules that are off must not put their thresholds and facts into repairs.
"""

from __future__ import annotations

from collections.abc import Mapping

from pyrules.evaluate.evaluator import Evaluator
from pyrules.evaluate.quantities import judge
from pyrules.law.conditions import stated_key
from pyrules.law.terms import bits
from pyrules.law.vocabulary import OPEN_SORTS, Fact
from pyrules.values.domain import Value, is_open
from pyrules.values.tuples import NamedTuple


class InPlay(NamedTuple):
    dormant: int  # the triggers that cannot arise
    tests: int  # those that the other triggers read
    providable: frozenset[str]  # facts of the site. An unknown practice is chosen, never hoped for.


class Silence(NamedTuple):
    """The facts that no lever can make a case speak of."""

    silent: frozenset[str]  # that have the value which silence gives them
    unstated: frozenset[str]


def in_play(evaluator: Evaluator, silence: Silence, heeded: int = 0) -> InPlay:
    key = ("in play", silence, heeded)
    return evaluator.remember(key, lambda: _in_play(evaluator, *silence, heeded))


def silence_of(evaluator: Evaluator, values: Mapping[str, Value]) -> Silence:
    fixed, flagged = evaluator.keep("beyond levers", lambda: _beyond_levers(evaluator))
    silent = frozenset(
        [name for name, flag, silence in fixed if values[name] == silence and not values.get(flag)]
    )
    unstated = frozenset([name for name, flag in flagged if values.get(flag, "") is None])
    found = Silence(silent, unstated)
    return evaluator.remember(("silence", found), lambda: found)  # one copy is quicker to compare


def _beyond_levers(
    evaluator: Evaluator,
) -> tuple[list[tuple[str, str, Value]], list[tuple[str, str]]]:
    """The facts that silence settles for good, and those that it leaves unstated for good."""
    facts, silence = evaluator.law.facts, evaluator.spaces.silence
    fixed = [
        (name, stated_key(name), silence[name])
        for name, fact in facts.items()
        # A lever on a fact of scope only ever brings it back to what silence assumes.
        if fact.sort == "scope" or not (_can_be_given(fact) or fact.sort in OPEN_SORTS)
        if not is_open(silence[name])
    ]
    # A rule that waits for a fact of the site to be stated is no reason to rely on that fact.
    flagged = [
        (name, stated_key(name))
        for name, fact in facts.items()
        if stated_key(name) in evaluator.spaces.cluster_of and not _can_be_given(fact)
    ]
    return fixed, flagged


def _can_be_given(fact: Fact) -> bool:
    """A date is moved only where the case has one."""
    return fact.type != "date" and bool(fact.lever or fact.planned)


def _in_play(
    evaluator: Evaluator, silent: frozenset[str], unstated: frozenset[str], heeded: int
) -> InPlay:
    nodes, triggers = evaluator.law.nodes, evaluator.triggers
    known = {name: evaluator.spaces.silence[name] for name in silent}
    known |= {stated_key(name): None for name in silent | unstated}
    absent = {name for name, value in known.items() if value is None}
    tests = {number: node.facts for number, node in enumerate(nodes) if node.gate == "test"}
    settled = sum(1 << number for number, read in tests.items() if read <= known.keys())
    # Every test of an absent fact fails, whatever else it reads.
    failing = sum(1 << number for number, read in tests.items() if read & absent)
    dormant = triggers.contradicted(settled | failing, judge(evaluator.law, settled)(known))
    leaves = triggers.read_by((triggers.threats | triggers.entries | heeded) & ~dormant)
    read = {name for at in bits(leaves) for name in nodes[at].facts}
    providable = (
        name
        for name, fact in evaluator.law.facts.items()
        if name in read and fact.sort != "practice" and not (fact.hidden or fact.exact)
    )
    return InPlay(dormant, leaves, frozenset(providable))
