"""A farm's log over its map. Every row on every piece of its field is an ordinary case."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import TypeAlias

from pyrules.batches import STRAY
from pyrules.case import Case, folded
from pyrules.errors import Problem
from pyrules.maps.fitting import Fit, Fitter
from pyrules.maps.passes import after_passes
from pyrules.maps.plots import ROUNDING, Ground, Piece, Plot, pieces_of, zone_named
from pyrules.maps.zoning import Patch, ZonedField, Zoner
from pyrules.read.maps.atlas import Boundary
from pyrules.results import Screening
from pyrules.values.tuples import NamedTuple
from pyrules.workload import Workload

Answer: TypeAlias = Screening | Problem | None
Screen: TypeAlias = Callable[[Workload], Sequence[Answer]]
Zones: TypeAlias = Mapping[str, ZonedField]  # by the field's folded name


class Views(NamedTuple):
    """Ordinary cases that stand for a workload's rows."""

    workload: Workload  # with no map. Some of its cases are there only for their manure
    of_row: dict[int, list[int]]  # each row's cases, the chief first


class Offer(NamedTuple):
    """The zones on which a row could best go."""

    zones: Sequence[Patch]
    field: Sequence[Patch]
    is_all: bool  # whether the row could lie nowhere else
    is_roomy: bool  # whether they hold its acres


class Overlay:
    """`zones` is called only when it must be, since it costs far more than verdicts do."""

    def __init__(
        self,
        workload: Workload,
        zoner: Zoner,
        screen: Screen,
        zones: Callable[[], Zones],
    ) -> None:
        assert workload.atlas is not None
        self.workload, self.atlas, self.zoner = workload, workload.atlas, zoner
        self._screen, self.zones, self._cases = screen, cache(zones), list(workload.cases)
        self.boundaries = {folded(each.name): each for each in self.atlas.boundaries}
        self._logs: list[tuple[str, dict[int, Case]]] = []
        for log in workload.logs:
            first = self._cases[log[0]]
            if first.kind == self.atlas.blank.kind and folded(first.name or "") in self.boundaries:
                self._logs.append((folded(first.name or ""), {at: self._cases[at] for at in log}))
        self._strays = [case for case in self._cases if case.log == STRAY]
        self._plots: dict[int, Plot] = {}
        self._faulty: dict[int, Ground] = {}  # where a row's facts and the map's cannot both hold

    @cached_property
    def fits(self) -> dict[int, Fit]:
        """For each row that is on the map and can be answered."""
        fits: dict[int, Fit] = {}
        for field, rows in self._logs:
            zoned = self.zones().get(field) if any(map(zone_named, rows.values())) else None
            zones = zoned.patches if zoned else ()
            plot = Plot(self.zoner, rows, pieces_of(self.zoner.cut(self.boundaries[field]), zones))
            self._plots |= dict.fromkeys(rows, plot)
            found = self._judge(plot)
            fitter = Fitter(plot, found)
            for row, fit in self._gathered(plot, {row: fitter.fit(row) for row in found}):
                self._plots[row], fits[row] = after_passes(plot, row, fit, self._judge_row)
        return fits

    @cached_property
    def judged(self) -> Views:
        """The cases that give the reasons for each row's verdict."""
        grounds = {row: fit.shown for row, fit in self.fits.items()}
        grounds |= {row: (ground,) for row, ground in self._faulty.items()}
        return self._views(self._plots, grounds)

    @cached_property
    def offered(self) -> tuple[Views, dict[int, Offer]]:
        """The cases on which to seek what may be done."""
        plots, offers = {}, {}
        grounds: dict[int, Sequence[Ground]] = {}
        for field, rows in self._logs:
            if not (zoned := self.zones().get(field)):
                continue
            zones = zoned.patches
            pieces = [Piece(each.mapped, each.acres, zone=each.name) for each in zones]
            plot = Plot(self.zoner, rows, pieces)
            for row, claim in plot.claims.items():
                own = [at for at in sorted(claim.ground) if at < len(zones)]
                best = self.zoner.best(zoned, own)
                is_roomy = claim.most <= plot.acres(best) + ROUNDING
                plots[row], grounds[row] = plot, (frozenset(best),)
                is_all = len(best) == len(claim.ground)
                offers[row] = Offer([zones[at] for at in best], zones, is_all, is_roomy)
        grounds |= {row: self.fits[row].shown[:1] for row in self.fits if row not in grounds}
        for row, ground in self._faulty.items():
            plots[row], grounds[row] = self._plots[row], (ground,)
        return self._views(self._plots | plots, grounds), offers

    def plot(self, row: int) -> Plot:
        return self._plots[row]

    def boundary(self, row: int) -> Boundary:
        return self.boundaries[folded(self._cases[row].name or "")]

    def _views(self, plots: Mapping[int, Plot], grounds: Mapping[int, Sequence[Ground]]) -> Views:
        cases = [case for at, case in enumerate(self._cases) if at not in plots]
        unmapped = (at for at in range(len(self._cases)) if at not in plots)
        of_row = {row: [at] for at, row in enumerate(unmapped)}
        logs: dict[tuple[Plot, Ground], dict[int, int]] = {}
        for row, own in grounds.items():
            for key in ((plots[row], ground) for ground in own):
                if key not in logs:
                    logs[key] = _add(cases, key[0].log_on(key[1]))
                of_row.setdefault(row, []).append(logs[key][row])
        return Views(Workload.of(cases), dict(sorted(of_row.items())))

    def _answers(self, logs: Iterable[Mapping[int, Case]]) -> Iterator[dict[int, Answer]]:
        cases = list(self._strays)
        places = [_add(cases, log) for log in logs]
        found = self._screen(Workload.of(cases))
        return ({row: found[at] for row, at in own.items()} for own in places)

    def _judge(self, plot: Plot) -> dict[int, dict[int, Screening]]:
        """Each row's verdict on each piece that it may lie on."""
        logs = [plot.log_on(frozenset({piece})) for piece in range(len(plot.pieces))]
        found: dict[int, dict[int, Screening]] = defaultdict(dict)
        faulty: dict[int, int] = {}
        for piece, answers in enumerate(self._answers(logs)):
            for row, answer in answers.items():
                if isinstance(answer, Screening):
                    found[row][piece] = answer
                elif answer:
                    faulty.setdefault(row, piece)
        self._faulty |= {row: frozenset({piece}) for row, piece in faulty.items()}
        found = {row: found[row] for row in sorted(found) if row not in faulty}
        if len(plot.rows) > 1 and not all(map(plot.is_whole, plot.rows)):
            self._doubt_overlaps(plot, logs, found)
        return found

    def _judge_row(self, plot: Plot, row: int) -> dict[int, Screening]:
        """Nothing, unless it can be answered on every piece that it may lie on."""
        pieces = sorted(plot.claims[row].ground)
        answers = self._answers(plot.log_on(frozenset({piece})) for piece in pieces)
        own = zip(pieces, (each[row] for each in answers), strict=True)
        found = {piece: each for piece, each in own if isinstance(each, Screening)}
        return found if len(found) == len(pieces) else {}

    def _doubt_overlaps(
        self, plot: Plot, logs: Sequence[Mapping[int, Case]], found: dict[int, dict[int, Screening]]
    ) -> None:
        """A log counts an earlier row on part of the field as lying somewhere under a later one.

        It need not lie on any one piece, so a piece is barred only if it would be without it.
        """
        barred = {
            row: [piece for piece, each in own.items() if each.verdict == "violation"]
            for row, own in found.items()
            if not plot.rows[row].playing("area")
        }
        barred = {row: own for row, own in barred.items() if len(own) < len(found[row])}
        pieces = sorted({piece for own in barred.values() for piece in own})
        wholes = [{r: c for r, c in logs[at].items() if plot.is_whole(r)} for at in pieces]
        parts = [
            {r: c if plot.is_whole(r) else _apart(c, r) for r, c in logs[at].items()}
            for at in pieces
        ]
        for piece, *both in zip(pieces, self._answers(wholes), self._answers(parts), strict=True):
            for row in (row for row, own in barred.items() if piece in own):
                least, own = both[not plot.is_whole(row)][row], found[row][piece]
                if not (isinstance(least, Screening) and least.verdict == "violation"):
                    possible = (*own.violations, *own.possible_violations)
                    found[row][piece] = own._replace(
                        verdict="undetermined",
                        violations=(),
                        one_of=(),
                        possible_violations=possible,
                    )

    def _gathered(self, plot: Plot, fits: Mapping[int, Fit]) -> Iterator[tuple[int, Fit]]:
        """A row that passes is shown on all its ground at once, where that says the same."""
        grounds = list({fit.usable: None for fit in fits.values() if len(fit.usable) > 1})
        answers = dict(zip(grounds, self._answers(map(plot.log_on, grounds)), strict=True))
        for row, fit in fits.items():
            whole = answers.get(fit.usable, {}).get(row)
            said = fit.screening.verdict, fit.screening.warnings
            is_alike = isinstance(whole, Screening) and (whole.verdict, whole.warnings) == said
            yield row, fit._replace(shown=(fit.usable,)) if is_alike else fit


def _add(cases: list[Case], log: Mapping[int, Case]) -> dict[int, int]:
    """Adds them as a log of their own, and gives the place of each."""
    start = len(cases)
    cases += (case._replace(log=("on the map", start)) for case in log.values())
    return {row: at for at, row in enumerate(log, start)}


def _apart(case: Case, row: int) -> Case:
    """On an area of its own, which no other row on part of the field overlaps."""
    return case._replace(stated=case.stated | {case.roles["area"]: f"\0{row}"})
