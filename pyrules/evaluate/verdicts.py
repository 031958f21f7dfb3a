"""Reads a verdict off the triggers that a case leaves standing.

The triggers are the solver's own account of the law. What is left to do here is set arithmetic,
which knows nothing of gates, provisions or figures.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, reduce
from itertools import combinations
from operator import and_, or_
from typing import Any

from pyrules.columns import Cells, each, unmerged
from pyrules.evaluate.certainty import Choice, Puzzle, is_certain, reduced, simplified
from pyrules.evaluate.clusters import CACHE_SIZE
from pyrules.evaluate.triggers import Triggers
from pyrules.law.model import Law
from pyrules.law.terms import text
from pyrules.results import ReadingEffect, Verdict
from pyrules.values.tuples import NamedTuple

_Reduced = tuple[int, tuple[Choice, ...]]
_Remarks = tuple[tuple[int, ...], frozenset[int], tuple[int, ...], frozenset[str]]


class Assessment(NamedTuple):
    verdict: Verdict
    violations: tuple[str, ...]  # broken in every completion
    possible: tuple[str, ...]  # in some, not all
    one_of: tuple[str, ...]  # of a violation with no sure citation: a least set that holds one
    remarks: tuple[int, ...]  # made in some completion
    sure_remarks: frozenset[int]  # made in all
    warnings: tuple[int, ...]  # the sure remarks that warn of what no violation has caught
    compelled: frozenset[str]  # "yes", "no" or both
    readings: tuple[ReadingEffect, ...]


class _Certain(NamedTuple):
    """What is so in every completion."""

    violations: tuple[str, ...]
    one_of: tuple[str, ...]
    is_violation: bool
    under_others: tuple[bool, ...] | None  # the same for each other reading. None if all true.


class Verdicts:
    """Under one set of readings, for one case or by column.

    `standing` always holds the triggers of every reading. If the `choices` were `reduced` first,
    `left` is what that left. Each step reads only the triggers that bear on it, so rows share it.
    """

    def __init__(self, law: Law, triggers: Triggers, readings: Mapping[str, str]) -> None:
        self._law, self._triggers = law, triggers
        self.read_out = triggers.read_out(readings)
        self.chosen = triggers.everything ^ self.read_out
        self._breaches = triggers.breaches
        bearing = triggers.threats | triggers.entries
        self.deciding = bearing & self.chosen  # the triggers on which the verdict turns
        self._bearing, self._cited_breaches = bearing, self._breaches & self.chosen
        self._remarked = self.chosen & sum(
            mask for (sort, _), mask in triggers.by_finding.items() if sort == "remarked"
        )
        self._variants = [
            (ReadingEffect(name, value, "undetermined", meaning), differing)
            for name, reading in law.vocabulary.readings.items()
            for value, meaning in reading.values.items()
            if (
                differing := (triggers.read_out({**readings, name: value}) ^ self.read_out)
                & bearing
            )
        ]
        self._unread = self.chosen & ~reduce(or_, (mask for _, mask in self._variants), 0)
        self._rank = {citation: rank for rank, citation in enumerate(law.breakable)}.__getitem__
        self._keys = {
            finding: text(finding[1]) if finding[0] == "broken" else finding[1]
            for finding in triggers.by_finding
        }
        findings, variants = triggers.by_finding.values(), [mask for _, mask in self._variants]
        self._one_a_citation = _thinner(self._cited_breaches, findings)
        self._one_a_reading = _thinner(self._breaches, [*findings, self.chosen, *variants])
        self._unread_threats = triggers.threats & self._unread
        kept = lru_cache(4 * CACHE_SIZE)
        self._remarks, self._cited = kept(self._find_remarks), kept(self._find_cited)
        self._certain, self._one_of = kept(self._find_certain), kept(self._find_one_of)

    def assess(self, standing: Cells, choices: Cells, left: Cells = None) -> Cells:
        left = standing if left is None else left
        certain = each(self._certain, each(self._thinned, _puzzles(left, choices, self._breaches)))
        in_doubt = each(self._in_doubt, standing, each(_is_settled, certain))
        verdicts = each(self._verdicts, certain, in_doubt)
        cited = each(self._cited, each(self._one_a_citation, standing))
        made = each(and_, standing, self._remarked)
        remarks = each(self._remarks, made, _puzzles(left, choices, self._remarked))
        return unmerged(self._assessment, verdicts, certain, cited, remarks)

    def verdict(self, standing: Cells, choices: Cells, left: Cells = None) -> Cells:
        breaches = each(and_, standing if left is None else left, self._cited_breaches)
        is_violation = each(is_certain, breaches, choices)
        return each(self._verdict, is_violation, each(and_, standing, self.deciding))

    def _verdict(self, is_violation: bool, chosen: int) -> Verdict:
        if is_violation:
            return "violation"
        if chosen & self._triggers.threats:
            return "undetermined"
        return "compliant" if chosen & self._triggers.entries else "not_applicable"

    def _thinned(self, puzzle: _Reduced) -> _Reduced:
        return puzzle if puzzle[1] else (self._one_a_reading(puzzle[0]), ())

    def _in_doubt(self, standing: int, is_settled: bool) -> int:
        """Triggers that bear on a verdict just as these do, under every reading."""
        if is_settled:
            return 0
        # Beside a threat that no reading lifts, it is of no matter which others stand.
        return self._bearing if standing & self._unread_threats else standing & self._bearing

    def _verdicts(
        self, certain: _Certain, standing: int
    ) -> tuple[Verdict, tuple[ReadingEffect, ...]]:
        chosen = standing & self.chosen
        verdict, effects = self._verdict(certain.is_violation, chosen), []
        others = certain.under_others or ()
        for (effect, differing), is_violation in zip(self._variants, others, strict=False):
            if changed := standing & differing:
                other = self._verdict(is_violation, chosen ^ changed)
                effects += [effect._replace(verdict=other)] if other != verdict else []
        return verdict, tuple(effects)

    def _assessment(
        self,
        verdicts: tuple[Verdict, tuple[ReadingEffect, ...]],
        certain: _Certain,
        cited: tuple[str, ...],
        remarks: _Remarks,
    ) -> Assessment:
        sure, (made, sure_remarks, warnings, compelled) = certain.violations, remarks
        if sure:
            cited = tuple([one for one in cited if one not in sure])
            warnings = tuple([one for one in warnings if self._law.is_warning(one, sure)])
        return Assessment(
            verdicts[0],
            sure,
            cited,
            certain.one_of,
            made,
            sure_remarks,
            warnings,
            compelled,
            verdicts[1],
        )

    def _find_certain(self, puzzle: _Reduced) -> _Certain:
        left, hard = puzzle
        chosen = left & self.chosen
        cited = (citation for citation, own in self._findings(chosen) if is_certain(own, hard))
        sure = tuple(sorted(cited, key=self._rank))
        if sure and is_certain(left & self._unread, hard):
            return _Certain(sure, (), True, None)
        is_violation = bool(sure) or is_certain(chosen, hard)
        others = tuple(
            [
                is_certain(chosen ^ changed, hard) if (changed := left & mask) else is_violation
                for _, mask in self._variants
            ]
        )
        one_of = self._one_of(simplified(chosen, hard)) if is_violation and not sure else ()
        return _Certain(sure, one_of, is_violation, others)

    def _find_cited(self, breaches: int) -> tuple[str, ...]:
        return tuple(sorted([citation for citation, _ in self._findings(breaches)], key=self._rank))

    def _findings(self, standing: int) -> Iterator[tuple[Any, int]]:
        """Each citation or remark among some triggers, with its own."""
        triggers = self._triggers
        while standing:
            finding = triggers.all[standing.bit_length() - 1][0]
            own = standing & triggers.by_finding[finding]
            standing ^= own
            yield self._keys[finding], own

    def _find_remarks(self, standing: int, puzzle: _Reduced) -> _Remarks:
        (left, hard), made = puzzle, dict(self._findings(standing))
        sure = sorted(number for number, mask in made.items() if is_certain(mask & left, hard))
        compelling = standing & self._triggers.by_section["compels"]
        answers = {"yes": compelling, "no": not is_certain(compelling & left, hard)}
        return (
            tuple(sorted(made)),
            frozenset(sure),
            tuple(filter(self._law.is_warning, sure)),
            frozenset(answer for answer, is_possible in answers.items() if is_possible),
        )

    def _find_one_of(self, puzzle: Puzzle) -> tuple[str, ...]:
        masks, choices = dict(self._findings(puzzle[0])), list(map(Choice, puzzle[1]))
        cited = sorted(masks, key=self._rank)
        sets = (one for size in range(2, len(cited)) for one in combinations(cited, size))
        certain = (one for one in sets if is_certain(sum(map(masks.__getitem__, one)), choices))
        return next(certain, tuple(cited))


def _is_settled(certain: _Certain) -> bool:
    return certain.is_violation and certain.under_others is None


def _thinner(among: int, sets: Iterable[int]) -> Callable[[int], int]:
    """Neighbours that are in the same sets can stand for one another, so more rows are alike.

    The function puts the last of each such run in place of any of it.
    """
    ends = reduce(or_, (mask ^ mask >> 1 for mask in (among, *sets))) & among
    rests = among ^ ends
    return lambda mask: ((mask & rests) + rests | mask) & ends  # a sum carries to the run's end


def _puzzles(left: Cells, choices: Cells, triggers: int) -> Cells:
    return each(reduced, each(and_, left, triggers), each(_bearing_on, choices, triggers))


def _bearing_on(choices: Iterable[Choice], triggers: int) -> tuple[Choice, ...]:
    return tuple([one for one in choices if one.stake & triggers])
