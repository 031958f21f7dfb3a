"""The joint outcomes of tests that share open facts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from functools import cached_property, lru_cache, reduce
from itertools import compress, pairwise, product
from operator import and_, or_

from pyrules.evaluate.quantities import (
    Completion,
    Form,
    TooOpenError,
    boundaries,
    is_monotone,
    judge,
)
from pyrules.evaluate.sampling import Axis, stacks
from pyrules.law.model import Law
from pyrules.law.terms import bits
from pyrules.law.vocabulary import Fact
from pyrules.values.domain import NONE, Number, Point, Span, Value
from pyrules.values.units import size

_FAR = 10**40  # stands for the far end of an unbounded range: past any value that is accepted
MOST_SAMPLES = 6000  # for one group; past this it is widened
_LAST_DAY = date.max.toordinal()
_MOST_CORNERED = 8  # facts, since each doubles the corners
_LEAP_YEAR = 2028  # any year that has every day on which a season might start or end


def step_of(fact: Fact) -> Number:
    """One usual unit."""
    return size(fact.unit) if fact.unit and fact.type != "date" else 1


@lru_cache(4096)
def _shared(signature: tuple[int, frozenset[int]]) -> tuple[int, frozenset[int]]:
    """One copy of each, since cache keys hold many."""
    return signature


@lru_cache(4096)
def _all_monotone(law: Law, tests: int) -> bool:
    return all(is_monotone(law, test) for test in bits(tests))


def boundaries_of(law: Law, test: int, names: tuple[str, ...], known: Completion) -> set[Form]:
    """Of a test, in the open facts `names`. Most tests read no other, so cases share theirs."""
    # A search leaves the flag that a fact is stated out of `known`. Such a test has no boundary.
    others = [(name, known.get(name)) for name in law.nodes[test].facts if name not in names]
    return _boundaries(law, test, names, *others)


@lru_cache(4096)
def _boundaries(
    law: Law, test: int, names: tuple[str, ...], *known: tuple[str, Value]
) -> set[Form]:
    return boundaries(law, law.nodes[test].term, names, dict(known))


class OrAbsent(Span):
    """A span, or no value at all. Only an audit leaves an optional fact this open."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, OrAbsent) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(("or absent", *self))


class Group:
    """Tests linked by open facts. An outcome is the mask of those that hold."""

    def __init__(
        self,
        law: Law,
        tests: int,
        facts: tuple[str, ...],
        values: Mapping[str, Value],
        impossible: tuple[tuple[int, int], ...],
        budget: int = MOST_SAMPLES,
        judged_by: Callable[[Completion], int] | None = None,
    ) -> None:
        self.tests, self.facts, self.values = tests, facts, values
        self.exact = True  # false once an outcome or a line is merely not ruled out
        self.excluded: set[int] = set()  # impossibilities that cut some completions away
        self.outcomes: dict[int, dict[str, Point]] = {}  # each with values that give it
        self._law, self._budget = law, budget
        self._judge = judged_by or judge(law, tests)
        self.impossible = impossible  # each as its tests here, and then as all of them
        self._lines: dict[str, frozenset[tuple[int, ...]]] = {}

    @cached_property
    def signature(self) -> tuple[int, frozenset[int]]:
        """Equal for groups that the solver cannot tell apart. Ask only once it is enumerated."""
        return _shared((self.tests, frozenset(self.outcomes)))

    def enumerate(self) -> Group:
        if self._budget == MOST_SAMPLES and self._try_corners():
            return self
        for stack in self.stacks(self.facts[-1]):
            for outcome, point in stack:
                self.outcomes.setdefault(outcome, point)
        return self

    def _try_corners(self) -> bool:
        """No search is needed if the ends of the ranges leave at most one comparison in doubt."""
        if self.impossible or len(self.facts) > _MOST_CORNERED:
            return False
        ends = []
        for name in self.facts:
            span = self.values[name]
            if type(span) is not Span or span.low_open or (span.high_open and span.high != NONE):
                return False
            ends.append((span.low, _FAR if span.high_open else span.high))
        found: dict[int, dict[str, Point]] = {}
        for corner in product(*ends):
            point: dict[str, Point] = dict(zip(self.facts, corner, strict=True))
            found.setdefault(self._judge({**self.values, **point}), point)
        # One outcome at every corner is no proof, unless the comparison is monotone.
        in_doubt = reduce(or_, found) & ~reduce(and_, found)
        if in_doubt.bit_count() <= 1 and _all_monotone(self._law, self.tests & ~in_doubt):
            self.outcomes = found
        return bool(self.outcomes)

    def widen(self) -> Group:
        """Lets a lone test go either way, which can only err toward `undetermined`."""
        self.exact = False
        self.outcomes = {0: {}, self.tests: {}}
        self._lines = dict.fromkeys(self.facts, frozenset([(0, self.tests)]))
        return self

    def lines(self, fact: str) -> frozenset[tuple[int, ...]]:
        """Each run of outcomes that `fact` gives as it rises, while the other facts stay put."""
        if fact not in self._lines:
            try:
                runs = (dict.fromkeys(outcome for outcome, _ in run) for run in self.stacks(fact))
                self._lines[fact] = frozenset(map(tuple, runs))
            except TooOpenError:
                self.exact = False
                self._lines[fact] = frozenset([tuple(self.outcomes)])
        return self._lines[fact]

    def stacks(self, last: str) -> Iterator[list[tuple[int, dict[str, Point]]]]:
        """Lists of possible points, with their outcomes, that differ only in the fact `last`."""
        spent = 0
        for points in self._points(last):
            spent += len(points)
            if spent > self._budget:
                raise TooOpenError
            judged = ((self.outcome_at(point), point) for point in points)
            yield [(outcome, point) for outcome, point in judged if outcome is not None]

    def outcome_at(self, point: Mapping[str, Point]) -> int | None:
        """None where the point is physically impossible."""
        completion = {**self.values, **point}
        outcome = self._judge(completion)
        for own, tests in self.impossible:
            if outcome & own == own:
                self.excluded.add(tests)
                return None
        return outcome

    def _points(self, last: str) -> Iterator[list[dict[str, Point]]]:
        optional = [name for name in self.facts if isinstance(self.values[name], OrAbsent)]
        for present in product((False, True), repeat=len(optional)):
            yield from self._points_without(last, set(optional) - set(compress(optional, present)))

    def _points_without(self, last: str, absent: set[str]) -> Iterator[list[dict[str, Point]]]:
        ordered = sorted(self.facts, key=lambda name: name == last)
        values = ((name, self.values[name]) for name in ordered if name not in absent)
        spans = {name: span for name, span in values if isinstance(span, Span)}
        choices = {
            name: [None] if name in absent else self._options(name)
            for name in ordered
            if name not in spans
        }
        last_options = choices.pop(last, None)
        names = tuple(spans)
        axes = [self._axis(name, span) for name, span in spans.items()]
        for chosen in product(*choices.values()):
            fixed = dict(zip(choices, chosen, strict=True))
            variants = [fixed | {last: option} for option in last_options or ()] or [fixed]
            if not spans:
                yield variants
                continue
            forms: set[Form] = set()
            for variant, test in product(variants, bits(self.tests)):
                forms |= boundaries_of(self._law, test, names, {**self.values, **variant})
            for stack in stacks(forms, axes):
                points = [dict(zip(names, numbers, strict=True)) for numbers in stack]
                if last_options is None:
                    yield [fixed | point for point in points]
                else:
                    yield from ([variant | point for variant in variants] for point in points)

    def _options(self, name: str) -> list[Point]:
        value = self.values[name]
        assert isinstance(value, frozenset)
        if self._law.facts[name].numeric:  # an audit's samples of a factor
            return sorted(value, key=lambda each: (each is not None, each))
        return [option for option in (*self._law.facts[name].options, None) if option in value]

    def _axis(self, name: str, span: Span) -> Axis:
        fact, figures = self._law.facts[name], self._law.conditions.figures
        if fact.type != "date":
            return Axis(span, step_of(fact), fact.type == "whole")
        terms = [self._law.nodes[test].term for test in bits(self.tests)]
        seasons = [term for term in terms if term[:2] == ("during", name)]
        days = (divmod(int(figures[end].value), 100) for term in seasons for end in term[2:])
        changes = self._law.conditions.days_in(terms) if seasons else ()
        pairs = product(days, sorted(_years_in(span, changes)) if seasons else ())
        marks = tuple(date(year, month, 1).toordinal() + day - 1 for (month, day), year in pairs)
        return Axis(span, step_of(fact), True, marks)


def _years_in(days: Span, changes: Iterable[Number]) -> set[int]:
    """Those in which to try a season's ends. Between two changes, one whole year stands for all."""
    edges = sorted([*days[:2], *(day for day in changes if days.low < day < days.high)])
    years = (date.fromordinal(int(min(max(1, edge), _LAST_DAY))).year for edge in edges)
    found = set[int]()
    for first, last in pairwise(years):
        whole = range(first + 1, last)
        found.update([_LEAP_YEAR] if _LEAP_YEAR in whole else whole[-1:] or (first, last))
    return found
