"""From a row's verdict on each piece of its field to one verdict on the row."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TypeAlias

import shapely

from pyrules.case import folded
from pyrules.law import citations
from pyrules.maps.merging import SQUARE_FEET_IN_AN_ACRE
from pyrules.maps.plots import ROUNDING, Ground, Plot
from pyrules.results import ReadingEffect, Screening, Verdict
from pyrules.results.coverage import Coverage, Fitting
from pyrules.values.tuples import NamedTuple

ByPiece: TypeAlias = Mapping[int, Screening]
_DAYS_IN_A_YEAR = 365
_DRAWING_ERROR = 1  # in feet: a setback is drawn up to this much too wide


class Fit(NamedTuple):
    screening: Screening  # with its coverage
    shown: tuple[Ground, ...]  # the ground on which to give its reasons, the chief first
    usable: Ground = frozenset()  # of a row that passes: where it may go


class _Sorted(NamedTuple):
    lawful: Ground
    doubtful: Ground
    barred: Ground


class Fitter:
    """`found` gives each row's verdicts, by piece."""

    def __init__(self, plot: Plot, found: Mapping[int, ByPiece]) -> None:
        self._plot, self._found = plot, found
        self._sorted = {
            row: _sort({piece: each.verdict for piece, each in own.items()})
            for row, own in found.items()
        }
        self._edge = cache(lambda ground: float(shapely.length(plot.shape(ground))))
        self._days: dict[object, list[int]] = defaultdict(list)
        self._named: list[int] = []
        for row in found:
            case, is_placed = plot.rows[row], plot.is_whole(row) or plot.claims[row].zone
            if case.applied and not is_placed:
                self._days[case.playing("day")].append(row)
                self._named += [row] * bool(self._area(row))

    def fit(self, row: int) -> Fit:
        plot, found, ground = self._plot, self._found[row], self._sorted[row]
        outcome, over, beside = self._outcome(row, ground)
        if outcome == "over":
            fit = self._broken(row, beside)
        elif outcome in ("lawful", "kept_off"):
            fit = self._passed(row)
        else:
            fit = self._open(row, outcome)
        claim, verdict = plot.claims[row], fit.screening.verdict
        lawful, doubtful, barred = (round(plot.acres(each), 2) for each in ground)
        coverage = Coverage(
            outcome,
            claim.acres and round(claim.acres, 2),
            lawful,
            doubtful,
            barred,
            acres_over=round(over, 2),
            acres_beside=round(beside, 2),
            acres_unmapped=round(plot.unmapped, 2),
            zone=claim.zone,
        )
        screening = fit.screening._replace(
            not_checked=_all(found[at].not_checked for own in fit.shown for at in own),
            readings=tuple(each for each in self._readings(row) if each.verdict != verdict),
            coverage=coverage if plot.rows[row].applied else None,
        )
        return fit._replace(screening=screening)

    def _outcome(self, row: int, ground: _Sorted) -> tuple[Fitting, float, float]:
        """With the acres that it is over by, and those of other rows that count against it."""
        plot, claim, case = self._plot, self._plot.claims[row], self._plot.rows[row]
        if not (ground.doubtful or ground.barred):
            return "lawful", 0, 0
        if not (ground.lawful or ground.doubtful):
            return "over", claim.least, 0
        if not case.applied:
            return "doubtful", 0, 0
        if over := self._over(claim.least, claim.ground, ground.barred):
            return "over", over, 0
        earlier = self._areas_before(row)
        barred = ground.barred.intersection(*(self._sorted[each].barred for each in earlier))
        beside = sum(plot.claims[each].least for each in earlier)
        if earlier and (over := self._over(claim.least + beside, claim.ground, barred)):
            return "over", min(over, claim.least), beside
        room = plot.acres(ground.lawful)
        if not ground.lawful or claim.most > room + ROUNDING:
            return "doubtful", 0, 0
        beside = sum(plot.claims[each].most for each in self._rivals(row, room))
        if claim.most + beside > room + ROUNDING:
            return "crowded", 0, min(beside, plot.acres(claim.ground))
        return "kept_off" if case.playing("keeps_off") == "yes" else "fits", 0, 0

    def _over(self, acres: float, ground: Ground, barred: Ground) -> float:
        """Nothing, unless it is more than rounding and the drawing of setbacks could explain."""
        over = min(acres, self._plot.acres(ground)) - self._plot.acres(ground - barred)
        if over <= ROUNDING:
            return 0
        error = self._edge(barred) * _DRAWING_ERROR / SQUARE_FEET_IN_AN_ACRE
        return over if over > ROUNDING + error else 0

    def _that_day(self, row: int) -> list[int]:
        rows = self._days.get(self._plot.rows[row].playing("day"), [])
        return rows if row in rows else []

    def _area(self, row: int) -> str | None:
        area = self._plot.rows[row].playing("area")
        return folded(area) if isinstance(area, str) else None

    def _areas_before(self, row: int) -> list[int]:
        """A row for each other named area of that day. Only those surely do not overlap it."""
        before = {self._area(each): each for each in self._that_day(row) if each < row}
        others = [each for area, each in before.items() if area not in (None, self._area(row))]
        return others if self._area(row) else []

    def _rivals(self, row: int, room: float) -> list[int]:
        """The rows on other ground, or maybe so, that have no more room than this one.

        They are that day's, and the year's named areas, which a log totals as lying apart.
        """
        rows, day = self._plot.rows, self._plot.rows[row].figure("day")
        named = self._named if self._area(row) and self._that_day(row) else []
        near = (each for each in named if abs(rows[each].figure("day") - day) < _DAYS_IN_A_YEAR)
        apart = {self._area(each) or each: each for each in (*near, *self._that_day(row))}
        apart.pop(self._area(row) or row, None)
        rooms = {each: self._plot.acres(self._sorted[each].lawful) for each in apart.values()}
        return [each for each, own in rooms.items() if own <= room]

    def _broken(self, row: int, beside: float) -> Fit:
        """A provision is surely broken if the row cannot fit on the ground that keeps it."""
        plot, found, claim = self._plot, self._found[row], self._plot.claims[row]
        barred = sorted(self._sorted[row].barred)
        cited = _all((*found[piece].violations, *found[piece].one_of) for piece in barred)

        def is_sure(citation: str) -> bool:
            breaking = frozenset(each for each in barred if citation in found[each].violations)
            acres = claim.least + beside
            return breaking == claim.ground or bool(self._over(acres, claim.ground, breaking))

        sure = tuple(filter(is_sure, cited))
        shown: list[int] = []
        for citation in sure or cited:
            among = [each for each in (*shown, *barred) if citation in found[each].violations]
            among += (each for each in (*shown, *barred) if citation in found[each].one_of)
            shown += [among[0]] * (among[0] not in shown)
        possible = _all((*each.violations, *each.possible_violations) for each in found.values())
        screening = found[shown[0]]._replace(
            violations=sure,
            one_of=() if sure else cited,
            possible_violations=tuple(each for each in possible if each not in sure),
        )
        grounds = [frozenset({piece}) for piece in shown]
        if plot.rows[row].applied and len(found) > 1:  # for what else may be wrong, or unchecked
            grounds.append(claim.ground)
        return Fit(screening, tuple(grounds))

    def _passed(self, row: int) -> Fit:
        plot, found, usable = self._plot, self._found[row], self._sorted[row].lawful
        # A warning is not raised by ground that the row says it kept off, and can do without.
        unwarned = frozenset(piece for piece in usable if not found[piece].warnings)
        is_roomy = unwarned and plot.claims[row].most <= plot.acres(unwarned) + ROUNDING
        if is_roomy and plot.rows[row].playing("keeps_off") == "yes":
            usable = unwarned
        order = sorted(
            usable, key=lambda at: (-len(found[at].warnings), found[at].verdict != "compliant", at)
        )
        screening = found[order[0]]._replace(warnings=_all(found[at].warnings for at in usable))
        return Fit(screening, tuple(frozenset({piece}) for piece in order), usable)

    def _open(self, row: int, outcome: Fitting) -> Fit:
        case, claim, found = self._plot.rows[row], self._plot.claims[row], self._found[row]
        ground, roles = self._sorted[row], case.roles
        unknown = _distinct(found[piece].questions for piece in sorted(ground.doubtful))
        asked = list(map(self._plot.zoner.to_ask, unknown))
        said = case.playing("keeps_off")
        if outcome == "fits" and said is None:
            asked = [roles["keeps_off"]]
        elif ground.barred and said is None and outcome != "crowded" and case.applied:
            asked.append(roles["keeps_off"])
        if ground.lawful and (claim.acres is None or not (ground.doubtful or outcome == "fits")):
            asked.append(roles["covered"])
        reached = claim.ground
        if ground.doubtful and (said == "yes" or not case.applied):
            reached -= ground.barred
        own = [found[piece] for piece in sorted(reached)]
        screening = own[0]._replace(
            verdict="undetermined",
            violations=(),
            one_of=(),
            possible_violations=_all((*each.violations, *each.possible_violations) for each in own),
            cautions=_all(each.cautions for each in own),
            questions=tuple(dict.fromkeys(asked)),
            warnings=tuple(w for w in own[0].warnings if all(w in each.warnings for each in own)),
        )
        return Fit(screening, (reached,))

    def _readings(self, row: int) -> Iterable[ReadingEffect]:
        """The row's verdict under each reading that changes its verdict on some piece."""
        found = self._found[row]
        changed: dict[ReadingEffect, dict[int, Verdict]] = defaultdict(dict)
        for piece, own in found.items():
            for effect in own.readings:
                changed[effect._replace(verdict="undetermined")][piece] = effect.verdict
        for effect, others in changed.items():
            verdicts = {piece: each.verdict for piece, each in found.items()} | others
            outcome = self._outcome(row, _sort(verdicts))[0]
            if outcome in ("lawful", "kept_off"):
                is_reached = "compliant" in verdicts.values()
                yield effect._replace(verdict="compliant" if is_reached else "not_applicable")
            else:
                yield effect._replace(verdict="violation") if outcome == "over" else effect


def _sort(verdicts: Mapping[int, Verdict]) -> _Sorted:
    def where(test: Callable[[Verdict], bool]) -> Ground:
        return frozenset(piece for piece, verdict in verdicts.items() if test(verdict))

    doubtful, barred = where("undetermined".__eq__), where("violation".__eq__)
    return _Sorted(frozenset(verdicts) - doubtful - barred, doubtful, barred)


def _all(groups: Iterable[Iterable[str]]) -> tuple[str, ...]:
    """In the order of the code."""
    return tuple(sorted(_distinct(groups), key=citations.order))


def _distinct(groups: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(each for own in groups for each in own))
