"""The part of the law that a case's silence leaves in play, whatever its levers do.

Opt-in rules that are off must not put their thresholds and facts into repairs.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pyrules.evaluate.clusters import Cluster
from pyrules.evaluate.evaluator import Evaluator
from pyrules.evaluate.quantities import judge
from pyrules.law.conditions import stated_key
from pyrules.law.terms import bits
from pyrules.law.vocabulary import OPEN_SORTS
from pyrules.values.domain import Value, is_open


class InPlay(NamedTuple):
    dormant: int  # the triggers that cannot arise
    tests: int  # those that the other triggers read
    facts: frozenset[str]

    def narrow(self, cluster: Cluster) -> Cluster:
        return cluster.narrowed(cluster.tests & self.tests)


def in_play(evaluator: Evaluator, values: Mapping[str, Value], heeded: int = 0) -> InPlay:
    silence = evaluator.spaces.silence
    silent = frozenset(
        name
        for name, fact in evaluator.law.facts.items()
        # A lever on a fact of scope only ever brings it back to what silence assumes.
        if (fact.sort == "scope" or not (fact.lever or fact.planned or fact.sort in OPEN_SORTS))
        and values[name] == silence[name]
        and not (is_open(values[name]) or values.get(stated_key(name)))
    )
    # A rule that waits for a fact of the site to be stated is no reason to rely on that fact.
    unstated = frozenset(
        name
        for name, fact in evaluator.law.facts.items()
        if values.get(stated_key(name), "") is None and not (fact.lever or fact.planned)
    )
    key = ("in play", silent, unstated, heeded)
    return evaluator.remember(key, lambda: _in_play(evaluator, silent, unstated, heeded))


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
    leaves = 0
    for index in bits((triggers.threats | triggers.entries | heeded) & ~dormant):
        leaves |= triggers.all[index].true | triggers.all[index].false
    return InPlay(
        dormant, leaves, frozenset(name for at in bits(leaves) for name in nodes[at].facts)
    )
