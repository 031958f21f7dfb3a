"""The part of the law that a case's silence leaves in play, whatever its levers do.

Opt-in rules that are off must not put their thresholds and facts into repairs.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from pyrules.law.conditions import stated_key
from pyrules.law.terms import bits
from pyrules.law.vocabulary import OPEN_SORTS
from pyrules.solve.completions.quantities import judge
from pyrules.solve.completions.space import Cluster
from pyrules.solve.engine import Engine
from pyrules.values.domain import Value, is_open


class InPlay(NamedTuple):
    dormant: int  # the grounds that cannot arise
    tests: int  # those that the other grounds read
    facts: frozenset[str]

    def narrow(self, cluster: Cluster) -> Cluster:
        return cluster.narrowed(cluster.tests & self.tests)


def in_play(engine: Engine, values: Mapping[str, Value], heeded: int = 0) -> InPlay:
    silence = engine.spaces.silence
    silent = frozenset(
        name
        for name, fact in engine.law.facts.items()
        # A lever on a fact of scope only ever brings it back to what silence assumes.
        if (fact.sort == "scope" or not (fact.lever or fact.planned or fact.sort in OPEN_SORTS))
        and values[name] == silence[name]
        and not (is_open(values[name]) or values.get(stated_key(name)))
    )
    # A rule that waits for a fact of the site to be stated is no reason to rely on that fact.
    unstated = frozenset(
        name
        for name, fact in engine.law.facts.items()
        if values.get(stated_key(name), "") is None and not (fact.lever or fact.planned)
    )
    key = ("in play", silent, unstated, heeded)
    return engine.remember(key, lambda: _in_play(engine, silent, unstated, heeded))


def _in_play(
    engine: Engine, silent: frozenset[str], unstated: frozenset[str], heeded: int
) -> InPlay:
    nodes, grounds = engine.law.nodes, engine.grounds
    known = {name: engine.spaces.silence[name] for name in silent}
    known |= {stated_key(name): None for name in silent | unstated}
    absent = {name for name, value in known.items() if value is None}
    tests = {number: node.facts for number, node in enumerate(nodes) if node.gate == "test"}
    settled = sum(1 << number for number, read in tests.items() if read <= known.keys())
    # Every test of an absent fact fails, whatever else it reads.
    failing = sum(1 << number for number, read in tests.items() if read & absent)
    dormant = grounds.contradicted(settled | failing, judge(engine.law, settled)(known))
    leaves = 0
    for index in bits((grounds.threats | grounds.entries | heeded) & ~dormant):
        leaves |= grounds.all[index].true | grounds.all[index].false
    return InPlay(
        dormant, leaves, frozenset(name for at in bits(leaves) for name in nodes[at].facts)
    )
