"""What stands between a piece of ground and a higher rate."""

from __future__ import annotations

from typing import Any

from pyrules.errors import InputError
from pyrules.evaluate.derivation import OPEN_INPUTS
from pyrules.evaluate.questions import questions
from pyrules.read.plan_section import least_rate
from pyrules.results.schedule import Obstacle
from pyrules.schedule.limits import Limit, Limits, Way, heeded
from pyrules.schedule.pieces import Piece
from pyrules.schedule.planner import Planner, Tops
from pyrules.values.tuples import NamedTuple


class Hindrance(NamedTuple):
    obstacle: Obstacle
    way: Way | None = None  # the one that comes nearest
    limit: Limit | None = None


def hindrance(planner: Planner, piece: Piece, tops: Tops) -> Hindrance | None:
    """None for ground that has an offer."""
    if barred := planner.barred(piece):
        return Hindrance(barred)
    own = [(way, tops[way]) for way in planner.ways(piece) if way in tops]
    if any(planner.offer(*each) for each in own):
        return None
    if not own:
        return Hindrance("replay" if any(planner.ways(piece)) else "impossible")

    def nearness(each: tuple[Way, Limit]) -> tuple[object, ...]:
        way, limit = each
        share = limit.top / least_rate(way.machine, way.supply)
        return share, limit.obstacle != "impossible", limit.obstacle != "law", -len(limit.citations)

    way, limit = max(own, key=nearness)
    return Hindrance("machine" if limit.top else limit.obstacle, way, limit)


def open_facts(limits: Limits, way: Way, limit: Limit) -> tuple[str, ...]:
    """Those that could settle whether the next step up is lawful, the most decisive first."""
    if limit.obstacle != "law":
        return ()
    scene = limits.scene(way, limit.day)
    evaluator, rate = scene.evaluator, limit.top + way.supply.step

    def work_out() -> tuple[str, ...]:
        try:
            situation = evaluator.situate(limits.case(way, limit.day, rate))
        except InputError:
            return ()
        asked = questions(evaluator, situation)
        if asked or evaluator.assess(situation.space).verdict == "violation":
            return tuple(asked)
        # A warning asks nothing, though a limit that is worked out may rest on open facts.
        inputs: Any = situation.values.get(OPEN_INPUTS, ())
        return tuple(dict.fromkeys(name for _, name in inputs))

    return evaluator.remember(("plan questions", rate, scene.key(heeded(evaluator))), work_out)
