"""Reads a verdict off the grounds that a case leaves standing.

The grounds are the solver's own account of the law, extracted once (queries/grounds.lp). What is
left to do here is set arithmetic: whether some choice of outcomes blocks every one of them.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import combinations, permutations
from typing import NamedTuple, TypeAlias

from pyrules.law import citations
from pyrules.law.terms import bits
from pyrules.results import ReadingEffect, Screening, Verdict
from pyrules.solve.completions.space import CACHE_SIZE, Space
from pyrules.solve.engine import Assessment, Engine

# An open group: the grounds that it bears on, and those that each of its outcomes blocks.
Choice: TypeAlias = tuple[int, tuple[int, ...]]


class Residue(NamedTuple):
    standing: int
    choices: frozenset[frozenset[int]]


def reduce(standing: int, choices: Sequence[Choice]) -> Residue:
    """Takes every outcome that blocks all that its rivals do, since that can only help."""
    while True:
        before, rest = standing, []
        for choice in choices:
            if stake := choice[0] & standing:
                for mask in choice[1]:
                    if mask & stake == stake:
                        standing ^= stake
                        break
                else:
                    rest.append(choice)
        if standing == before or not standing:
            left = (frozenset([mask & standing for mask in each]) for _, each in rest)
            return Residue(standing, frozenset(left) if standing else frozenset())
        choices = rest


def is_certain(standing: int, choices: Sequence[Choice]) -> bool:
    """Whether every completion has one of these grounds: no choice of outcomes blocks them all."""
    blockable = 0
    for stake, _ in choices:
        blockable |= stake
    if standing & ~blockable:
        return True
    residue = reduce(standing, choices)
    if len(residue.choices) <= 1:  # a lone group with no best outcome blocks only some
        return bool(residue.standing)
    return _has_no_escape(residue)


@lru_cache(4096)
def _has_no_escape(residue: Residue) -> bool:
    *others, (_, masks) = sorted(_choices(residue), key=lambda choice: choice[0].bit_count())
    return all(is_certain(residue.standing & ~mask, others) for mask in masks)


def _choices(residue: Residue) -> list[Choice]:
    return [(_union(masks), tuple(masks)) for masks in residue.choices]


def _can_spare(standing: int, ground: int, choices: Sequence[Choice]) -> bool:
    """Whether some outcomes block all that is standing, and leave this other ground alone."""
    kept = [tuple(mask for mask in masks if not mask & ground) for _, masks in choices]
    return all(kept) and not is_certain(standing, [(_union(masks), masks) for masks in kept])


def glance(engine: Engine, space: Space) -> tuple[Verdict, tuple[str, ...]]:
    """The verdict and sure violations: from the grounds if they are at hand, which is quicker."""
    found: Screening | Assessment
    if engine.solvers.has_grounds:
        found = engine.remember("reader", lambda: Reader(engine)).of_space(space)
    else:
        found = engine.assess(space)
    return found.verdict, found.violations


class Reader:
    def __init__(self, engine: Engine) -> None:
        grounds, law = engine.grounds, engine.law
        self._entries, self._chosen = grounds.entries, ~engine.read_out
        self._grounds, self._everything = grounds, (1 << len(grounds.all)) - 1
        self._choice = lru_cache(CACHE_SIZE)(self._work_out_choice)
        self._law = law
        self._broken: dict[str, int] = {}
        self._remarks: dict[str, dict[str, int]] = {"cautions": {}, "not_checked": {}}
        for index, ground in sorted(
            enumerate(grounds.all), key=lambda each: citations.order(each[1].citation)
        ):
            if ground.finding[0] == "remarked":
                remark = law.remarks[ground.finding[1]]
                if remark.section == "warnings":
                    continue
                masks, name = self._remarks[remark.section], remark.citation or remark.text
            elif ground.finding[0] == "broken":
                masks, name = self._broken, ground.citation
            else:
                continue
            masks[name] = masks.get(name, 0) | 1 << index
        self._breaches = sum(self._broken.values())
        self._cautions = sum(self._remarks["cautions"].values())
        self._variants = [
            (ReadingEffect(name, value, "undetermined", meaning), ~read_out)
            for name, reading in law.vocabulary.readings.items()
            for value, meaning in reading.values.items()
            if (read_out := grounds.read_out({**engine.readings, name: value})) != engine.read_out
        ]
        self._smallest = lru_cache(4096)(self._find_smallest)

    def of_space(self, space: Space) -> Screening:
        alive = self._everything & ~self._grounds.blocked(space)
        return self.screening(alive, [each for each in self.choices(space) if each[0] & alive])

    def deciding(self, space: Space) -> list[str]:
        """The facts that can, by changing alone, turn a completion with no violation into one."""
        standing = self._breaches & self._chosen & ~self._grounds.blocked(space)
        pairs = zip(space.groups, self.choices(space), strict=True)
        live = [(group, choice) for group, choice in pairs if choice[0] & standing]
        found = []
        for group, _ in live:
            others = [choice for other, choice in live if other is not group]
            blocks = partial(self._grounds.contradicted, group.tests)
            for name in group.facts:
                moves = {
                    (standing & ~blocks(start), standing & blocks(start) & ~blocks(end))
                    for line in group.lines(name)
                    for start, end in permutations(line, 2)
                }
                if any(
                    _can_spare(left, 1 << at, others) for left, let in moves for at in bits(let)
                ):
                    found.append(name)
        return found

    def choices(self, space: Space) -> tuple[Choice, ...]:
        return tuple(self._choice(group.signature) for group in space.groups)

    def _work_out_choice(self, signature: tuple[int, frozenset[int]]) -> Choice:
        tests, outcomes = signature
        each = tuple(self._grounds.contradicted(tests, outcome) for outcome in outcomes)
        return _union(each), each

    def verdict(self, alive: int, choices: Sequence[Choice]) -> Verdict:
        return self._verdict(alive & self._chosen, choices)

    def is_violation(self, alive: int, choices: Sequence[Choice]) -> bool:
        breaches = alive & self._chosen & self._breaches
        return bool(breaches) and is_certain(breaches, choices)

    def screening(self, alive: int, choices: Sequence[Choice]) -> Screening:
        standing = alive & self._chosen
        sure: list[str] = []
        possible: list[str] = []
        for citation, mask in self._broken.items() if standing & self._breaches else ():
            if mask & standing:
                (sure if is_certain(mask & standing, choices) else possible).append(citation)
        verdict: Verdict = "violation" if sure else self._verdict(standing, choices)
        effects = []
        for effect, kept in self._variants:
            # Grounds that are only added cannot undo a violation.
            if alive & kept != standing and (verdict != "violation" or standing & ~kept):
                other = self._verdict(alive & kept, choices)
                effects += [effect._replace(verdict=other)] if other != verdict else []
        is_either = verdict == "violation" and not sure
        cautions, not_checked = (
            tuple([name for name, mask in masks.items() if mask & standing])
            for masks in self._remarks.values()
        )
        either = self._smallest(reduce(standing & self._breaches, choices)) if is_either else ()
        found = (tuple(sure), tuple(possible), either, cautions, not_checked, tuple(effects))
        warned = {
            self._law.remarks[number].citation or self._law.remarks[number].text
            for number, mask in self._grounds.warnings.items()
            if mask & standing
            and self._law.is_warning(number, sure)
            and is_certain(mask & standing, choices)
        }
        return Screening(verdict, *found, (), (), tuple(sorted(warned, key=citations.order)))

    def _verdict(self, standing: int, choices: Sequence[Choice]) -> Verdict:
        if breaches := standing & self._breaches:
            return "violation" if is_certain(breaches, choices) else "undetermined"
        if standing & self._cautions:
            return "undetermined"
        return "compliant" if standing & self._entries else "not_applicable"

    def _find_smallest(self, residue: Residue) -> tuple[str, ...]:
        cited = [citation for citation, mask in self._broken.items() if mask & residue.standing]
        choices = _choices(residue)
        sets = (each for size in range(2, len(cited)) for each in combinations(cited, size))
        for chosen in sets:
            if is_certain(residue.standing & sum(map(self._broken.__getitem__, chosen)), choices):
                return chosen
        return tuple(cited)


def _union(masks: Iterable[int]) -> int:
    found = 0
    for mask in masks:
        found |= mask
    return found
