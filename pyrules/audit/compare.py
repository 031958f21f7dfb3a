"""Proves how an amended law stands to the original, over every possible case."""

from __future__ import annotations

import copy
import time
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from pyrules.audit.merging import MergedLaw
from pyrules.audit.universe import Universe
from pyrules.audit.witnesses import Values, witness, worlds_for
from pyrules.errors import InputError
from pyrules.evaluate.clusters import join
from pyrules.evaluate.evaluator import Evaluator
from pyrules.law.conditions import measured_key
from pyrules.results.comparison import Difference, KindComparison, LawComparison, relation_of
from pyrules.results.findings import Witness

SECONDS = 60.0  # for each kind
_DIRECTIONS = ("stricter", "looser")
_LESSER = ("reach", "cautions", "citations")  # sought only when neither direction differs


def compare_laws(
    before: Sequence[Evaluator], after: Sequence[Evaluator], seconds: float = SECONDS
) -> LawComparison:
    """Engines are paired by kind. Reusing `before` saves enumerating its cases again."""
    originals = {evaluator.law.vocabulary.kind: evaluator for evaluator in before}
    pairs = ((originals[evaluator.law.vocabulary.kind], evaluator) for evaluator in after)
    kinds = tuple(_compare(old, new, seconds) for old, new in pairs if _is_changed(old, new))
    differences = [difference for kind in kinds for difference in kind.differences]
    unsettled = [aspect for kind in kinds for aspect in kind.unsettled]
    return LawComparison(relation_of(differences, unsettled), kinds)


def _is_changed(before: Evaluator, after: Evaluator) -> bool:
    return before.readings != after.readings or not before.law.states_alike(after.law)


def _compare(before: Evaluator, after: Evaluator, seconds: float) -> KindComparison:
    deadline = time.monotonic() + seconds
    merged = MergedLaw(before, after)
    found: list[Difference] = []
    unsettled: list[str] = []
    if not merged.is_same:
        search = _Search(merged, before, after, deadline)
        for aspects in (_DIRECTIONS, _LESSER):
            for aspect in aspects:
                try:
                    found += search.differences(aspect)
                except (TimeoutError, _UnconfirmedError):
                    unsettled.append(aspect)
            if found or unsettled:
                break
    unsettled += ["amounts"] * merged.amounts_changed
    kind, relation = after.law.vocabulary.kind, relation_of(found, unsettled)
    return KindComparison(kind, relation, tuple(found), tuple(unsettled), merged.facts_changed)


class _UnconfirmedError(Exception):
    """The solver could not rule a difference out, and the checkers did not bear it out."""


class _Search:
    def __init__(
        self, merged: MergedLaw, before: Evaluator, after: Evaluator, deadline: float
    ) -> None:
        self._merged, self._before, self._after = merged, before, after
        self._whole = Universe(
            Evaluator(merged.law, after.readings), with_history=True, exhaustive=True
        )
        self._deadline = deadline  # looked at between searches, each of which is brief
        self._session = self._whole.session("compare", extra=" ".join(merged.sides))

    def differences(self, aspect: str) -> list[Difference]:
        """One witness, or none when it is proved that there is none."""
        is_doubtful = False
        for universe, measured in self._universes():
            if time.monotonic() >= self._deadline:
                raise TimeoutError
            if not self._session.is_possible(universe.assume(self._session)):
                raise _UnconfirmedError  # with no possible case, anything could be proved
            for values in worlds_for(universe, self._session, {f"differs({aspect})": True}) or ():
                unstated: Values = dict.fromkeys(measured)
                try:
                    old = _replay(universe, values | unstated, self._before)
                    new = _replay(universe, values | unstated, self._after)
                except InputError:
                    pass
                else:
                    if _shows(aspect, old, new):
                        return [Difference(aspect, old, new)]
                is_doubtful = True
        if is_doubtful:
            raise _UnconfirmedError
        return []

    def _universes(self) -> Iterator[tuple[Universe, tuple[str, ...]]]:
        """A changed definition shows only where the fact is measured instead of stated."""
        names = self._merged.redefined
        for count in range(len(names) + 1):
            for measured in combinations(names, count):
                universe = copy.copy(self._whole)
                universe.values = universe.values | {measured_key(name): "yes" for name in measured}
                self._enumerate(universe)
                yield universe, measured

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


def _replay(universe: Universe, values: Values, evaluator: Evaluator) -> Witness:
    judged = copy.copy(universe)
    judged.evaluator = evaluator
    return witness(judged, values)


def _shows(aspect: str, old: Witness, new: Witness) -> bool:
    if aspect == "stricter":
        return old.verdict != "violation" == new.verdict
    if aspect == "looser":
        return new.verdict != "violation" == old.verdict
    return (old.verdict, old.violations) != (new.verdict, new.violations)
