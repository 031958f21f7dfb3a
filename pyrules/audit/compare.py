"""Proves how an amended law stands to the original, over every possible case."""

from __future__ import annotations

import copy
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations

from pyrules.audit.merging import MergedLaw
from pyrules.audit.outline import demands, facts_read
from pyrules.audit.universe import Universe
from pyrules.audit.unstated import unstated
from pyrules.audit.warnings import changed_warnings
from pyrules.audit.witnesses import Values, witness, worlds_for
from pyrules.compile.dating import is_to_come
from pyrules.errors import InputError
from pyrules.evaluate.clusters import join
from pyrules.evaluate.evaluator import Evaluator
from pyrules.law.conditions import measured_key
from pyrules.law.model import Law
from pyrules.law.terms import quote
from pyrules.read import read_data
from pyrules.results import Written
from pyrules.results.comparison import (
    Difference,
    KindComparison,
    LawComparison,
    WarningChange,
    relation_of,
)
from pyrules.results.findings import Witness
from pyrules.values.spell import spell_days

SECONDS = 60.0  # for each kind
_DAYS_IN_A_YEAR = 366  # after which every season has come round
_DIRECTIONS = ("stricter", "looser")
_LESSER = ("reach", "cautions", "citations")  # sought only when neither direction differs


def compare_laws(
    before: Sequence[Evaluator],
    after: Sequence[Evaluator],
    seconds: float = SECONDS,
    *,
    with_warnings: bool = False,
) -> LawComparison:
    """Engines are paired by kind. Reusing `before` saves enumerating its cases again."""
    originals = {evaluator.law.vocabulary.kind: evaluator for evaluator in before}
    kinds, doubts = [], list[str]()
    for new in after:
        old = originals.get(new.law.vocabulary.kind)
        if old is None or old.readings != new.readings or not old.law.states_alike(new.law):
            old, deadline = old or _lawless(new), time.monotonic() + seconds
            found, unsettled = _compare(old, new, deadline)
            doubts += unsettled
            kinds.append(_with_warnings(found, old, new, deadline) if with_warnings else found)
    shown = [(each.aspect, kind) for kind in kinds for each in kind.differences]
    return LawComparison(
        relation_of((aspect for aspect, _ in shown), (e for kind in kinds for e in kind.unsettled)),
        tuple(kinds),
        relation_of((aspect for aspect, kind in shown if aspect not in kind.relief), doubts),
    )


def _lawless(evaluator: Evaluator) -> Evaluator:
    """Stands for the earlier law on a kind that only the later one has."""
    return Evaluator(replace(evaluator.law, rules=(), remarks=(), breakable=()), evaluator.readings)


def _compare(
    before: Evaluator, after: Evaluator, deadline: float
) -> tuple[KindComparison, list[str]]:
    """With the aspects that are unsettled over the usual cases."""
    merged = MergedLaw(before, after)
    found: dict[str, Difference] = {}
    relief: dict[str, tuple[str, ...]] = {}
    unsettled, doubts = list[str](), list[str]()
    if not merged.is_same:
        search = _Search(merged, merged.law, " ".join(merged.sides), before, after, deadline)
        for aspects in (_DIRECTIONS, _LESSER):
            for aspect in aspects:
                if (difference := search.difference(aspect)) is None:
                    continue
                if not search.exceptions.keys().isdisjoint(difference.after.case):
                    other = search.difference(aspect, search.exceptions)
                    relief |= {} if other else {aspect: search.causes(difference)}
                    difference = other or difference
                found[aspect] = difference
            if found or search.unsettled:
                break
        unsettled, doubts = search.unsettled, search.unsettled_if_usual
    unsettled = unsettled + ["amounts"] * merged.amounts_changed
    doubts = doubts + unsettled
    tested = _tested_anew(merged)
    return KindComparison(
        after.law.vocabulary.kind,
        relation_of(found, unsettled),
        tuple(found.values()),
        tuple(unsettled),
        merged.facts_changed,
        relation_of(found.keys() - relief, doubts),
        relief,
        days_to_come=tuple(map(spell_days, filter(is_to_come, _new_days(merged)))),
        example_facts={
            name: _at_issue(e, tested, before.law, after.law) for name, e in found.items()
        },
    ), doubts


def _at_issue(difference: Difference, tested: Sequence[str], *laws: Law) -> tuple[str, ...]:
    """The facts of an example that are read by the provisions whose breach comes or goes."""
    changed = set(difference.before.violations) ^ set(difference.after.violations)
    units = [(law, each) for law in laws for each in changed if each in law.provisions]
    read = {name for law, each in units for name in facts_read(law, law.rules_over(each))}
    demanded = {name for law, each in units for name in facts_read(law, demands(law, each))}
    case, day = difference.after.case, laws[-1].roles.get("day")
    anew = [name for name in tested if name in case and name != day and (name in read or not read)]
    own = anew or [name for name in case if name in demanded and name != day]
    own.sort(key=lambda name: name not in demanded)  # what is broken comes before where it binds
    return tuple([day] if day in case and day else []) + tuple(own)


def _tested_anew(merged: MergedLaw) -> tuple[str, ...]:
    """By new tests; then by old ones in new places, as where a figure moves to another's value."""
    nodes = merged.law.nodes
    fresh = nodes[merged.earlier_nodes :]
    ruled = {(rule.citation, rule.condition) for rule in merged.law.rules}
    moved = sorted(
        at for unit, at in ruled if (unit.replace("after", "before", 1), at) not in ruled
    )
    beside = (nodes[each] for each in (*moved, *(part for node in fresh for part in node.parts)))
    tests = (each for each in (*fresh, *beside) if each.gate == "test")
    day = merged.law.roles.get("day", "")  # a witness states it only if it may matter
    names = dict.fromkeys([day, *(name for each in tests for name in sorted(each.facts))])
    return tuple(filter(merged.law.vocabulary.public.facts.__contains__, names))


def _new_days(merged: MergedLaw) -> list[int]:
    fresh = merged.law.nodes[merged.earlier_nodes :]
    return sorted(merged.law.conditions.days_in(each.term for each in fresh if each.gate == "test"))


def _with_warnings(
    found: KindComparison, before: Evaluator, after: Evaluator, deadline: float
) -> KindComparison:
    merged = MergedLaw(before, after, "warnings")
    law, cited, facts = changed_warnings(merged.law)
    if not cited:
        return found
    sides = " ".join(each for each in merged.sides if each.startswith("side("))
    search = _Search(merged, law, sides + facts, before, after, deadline)
    changes, unsettled = [], list[str]()
    for citation in cited:
        for change in ("gained", "lost"):
            try:
                case = search.warned(citation, is_gained=change == "gained")
            except (TimeoutError, _UnconfirmedError):
                unsettled.append(citation)
            else:
                changes += [WarningChange(citation, change, case)] if case else []
    return found._replace(
        warnings=tuple(changes), unsettled_warnings=tuple(dict.fromkeys(unsettled))
    )


class _UnconfirmedError(Exception):
    """The solver could not rule a difference out, and the checkers did not bear it out."""


class _Search:
    def __init__(
        self,
        merged: MergedLaw,
        law: Law,
        facts: str,
        before: Evaluator,
        after: Evaluator,
        deadline: float,
    ) -> None:
        self._merged, self._before, self._after = merged, before, after
        self._whole = Universe(Evaluator(law, after.readings), with_history=True, exhaustive=True)
        self._deadline = deadline  # looked at between searches, each of which is brief
        self._session = self._whole.session("compare", extra=facts)
        self._enumerated: dict[object, Universe] = {}
        self.exceptions = law.vocabulary.exceptions
        self.unsettled, self.unsettled_if_usual = list[str](), list[str]()

    def difference(self, aspect: str, without: Collection[str] = ()) -> Difference | None:
        """One witness. With none, it is proved that there is none, or the aspect is `unsettled`."""
        try:
            found = self._confirmed(aspect, partial(_shows, aspect), without)
        except (TimeoutError, _UnconfirmedError):
            (self.unsettled_if_usual if without else self.unsettled).append(aspect)
            return None
        return Difference(aspect, *found) if found else None

    def causes(self, difference: Difference | None) -> tuple[str, ...]:
        """For what no usual case shows: each sort of exception is ruled out until none is left."""
        causes: dict[str, None] = {}
        while difference and (held := [e for e in difference.after.case if e in self.exceptions]):
            causes |= dict.fromkeys(map(self.exceptions.__getitem__, held))
            without = [name for name, words in self.exceptions.items() if words in causes]
            difference = self.difference(difference.aspect, without)
        return tuple(causes)

    def warned(self, citation: str, *, is_gained: bool) -> Written | None:
        def shows(*both: Witness) -> bool:
            pairs = zip((self._before, self._after), both, strict=True)
            was, now = (citation in _warnings(evaluator, each.case) for evaluator, each in pairs)
            return now == is_gained != was

        aspect = f"warning({'after' if is_gained else 'before'},{quote(citation)})"
        found = self._confirmed(aspect, shows, self._whole.law.vocabulary.reliefs)
        return found[1].case if found else None

    def _confirmed(
        self, aspect: str, shows: Callable[[Witness, Witness], bool], without: Collection[str]
    ) -> tuple[Witness, Witness] | None:
        is_doubtful = False
        for universe, measured in self._universes(without):
            if time.monotonic() >= self._deadline:
                raise TimeoutError
            if not self._session.is_possible(universe.assume(self._session)):
                raise _UnconfirmedError  # with no possible case, anything could be proved
            for values in worlds_for(universe, self._session, {f"differs({aspect})": True}) or ():
                with suppress(InputError):
                    case = values | dict.fromkeys(measured)
                    if shows(*(both := self._replay(universe, case))):
                        earlier = (self._replay(universe, each) for each in self._earlier(case))
                        return next((e for e in earlier if shows(*e) and _alike(e, both)), both)
                is_doubtful = True
        if is_doubtful:
            raise _UnconfirmedError
        return None

    def _earlier(self, values: Values) -> Iterator[Values]:
        """The same case on each earlier day, since a change began, that the law tells apart."""
        name = self._whole.law.roles.get("day", "")
        last, seen = values.get(name), set()
        if not isinstance(last, int):
            return
        for start in _new_days(self._merged):
            for day in range(start, min(start + _DAYS_IN_A_YEAR, last)):
                moved = values | {name: day}
                if (key := self._whole.spaces.cluster_of[name].space_of(moved).key) not in seen:
                    seen.add(key)
                    yield moved

    def _replay(self, universe: Universe, values: Values) -> tuple[Witness, Witness]:
        def under(evaluator: Evaluator) -> Witness:
            judged = copy.copy(universe)
            judged.evaluator = evaluator
            return witness(judged, values)

        new = under(self._after)
        if self._before.law.rules:
            return under(self._before), new
        return new._replace(verdict="not_applicable", violations=()), new

    def _universes(self, without: Collection[str]) -> Iterator[tuple[Universe, tuple[str, ...]]]:
        """A changed definition shows only where the fact is measured instead of stated."""
        names = self._merged.redefined
        for count in range(len(names) + 1):
            for measured in combinations(names, count):
                if (key := (measured, *without)) not in self._enumerated:
                    universe = self._enumerated[key] = copy.copy(self._whole)
                    universe.values = universe.values | {measured_key(e): "yes" for e in measured}
                    universe.values |= unstated(universe, without)
                    self._enumerate(universe)
                yield self._enumerated[key], measured

    def _enumerate(self, universe: Universe) -> None:
        """Clusters that the amendment leaves alone are kept with the original law."""
        spaces = []
        for cluster in universe.spaces.clusters:
            work_out = partial(cluster.space_of, universe.values)
            if cluster.tests >> self._merged.earlier_nodes or self._merged.facts_changed:
                spaces.append(work_out())
            else:
                key = ("compare", cluster.tests, *(universe.values[name] for name in cluster.facts))
                spaces.append(self._before.remember(key, work_out))
        universe.space = universe.flags.tied(join(spaces))


def _warnings(evaluator: Evaluator, written: Written) -> set[str]:
    """As the ordinary checker gives them, less any fact that this law does not have."""
    law = evaluator.law
    if not law.remarks:
        return set()
    known = {name: each for name, each in written.items() if name in law.facts or name == "kind"}
    (case,) = read_data(known, lambda _kind: law.vocabulary, None)
    found = evaluator.assess(evaluator.situate(case).space)
    return {law.remarks[number].citation for number in found.warnings}


def _alike(one: Sequence[Witness], other: Sequence[Witness]) -> bool:
    return all(a.violations == b.violations for a, b in zip(one, other, strict=True))


def _shows(aspect: str, old: Witness, new: Witness) -> bool:
    if aspect == "stricter":
        return old.verdict != "violation" == new.verdict
    if aspect == "looser":
        return new.verdict != "violation" == old.verdict
    return (old.verdict, old.violations) != (new.verdict, new.violations)
