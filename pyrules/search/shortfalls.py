"""What each row of a table goes against, with its own numbers, a column at a time.

No verdict rests on this. The assessments say which rules a row goes against, and `Support` which
conditions are the reason, as for one case. Many rows pass the same tests under any one rule, and so
share the comparisons that are shown.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import count
from operator import contains, itemgetter

from pyrules.columns import (
    Cells,
    Rows,
    as_array,
    at,
    each,
    first_rows,
    rows_by,
    take,
    unmerged,
    where,
)
from pyrules.evaluate.amounts import CaseAmounts
from pyrules.evaluate.completions import EVERY_COMPLETION
from pyrules.evaluate.evaluator import Evaluator
from pyrules.evaluate.quantities import quantity_cells
from pyrules.evaluate.settling import marks_of
from pyrules.evaluate.verdicts import Assessment
from pyrules.evaluate.workloads import Table
from pyrules.law.conditions import Condition
from pyrules.law.model import PLACEHOLDER, Law, Rule
from pyrules.law.terms import Term, bits
from pyrules.results.reasons import Status
from pyrules.results.shortfalls import Bearing, Figures, Measure, Shortfall
from pyrules.search.support import MADE, Support, tests_under
from pyrules.values.arithmetic import COMPARISONS
from pyrules.values.domain import NONE, Span, Value
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import size

Fill = Callable[[Law, Mapping[str, Value], str], str]  # writes a row's facts into a remark
_Key = tuple[Bearing, str | int]  # a provision's citation, or a remark's number
_BEARINGS: tuple[Bearing, ...] = ("violation", "one_of", "warning", "possible", "caution")
_MOST_KEPT = 20_000


class _Demand(NamedTuple):
    """A provision or a remark."""

    citation: str
    text: str
    rules: tuple[Rule, ...]  # whose comparisons are shown
    is_ban: bool = False


class _Compared(NamedTuple):
    actual: Term
    limit: Term
    is_over: bool
    or_at: bool


_Pick = tuple[_Compared | None, ...]


def shortfalls(table: Table, assessed: Cells, fill: Fill) -> Iterator[Shortfall]:
    evaluator, law = table.evaluator, table.evaluator.law
    values, positions = table.known, as_array(table.positions)
    for key, rows in _rows_by_demand(table, assessed):
        bearing, demand = key[0], _demand(law, *key)
        pick = evaluator.remember(("pick", demand.rules), partial(_Picker, evaluator, demand.rules))
        picks = _by_outcome(pick, evaluator, values, rows, tests_under(law, demand.rules))
        if bearing != "possible":  # then the rule's words are told, with figures or without
            picks = each(lambda own: own or (None,), picks)
        for picked, alike in rows_by(picks, rows).items():
            for text, own in _by_text(law, demand.text, values, alike, fill).items():
                for compared in picked:
                    for measure, among, figures in _measured(law, compared, values, own):
                        yield Shortfall(
                            bearing,
                            demand.citation,
                            text,
                            demand.is_ban,
                            measure,
                            positions[among],
                            figures,
                        )


def _rows_by_demand(table: Table, assessed: Cells) -> Iterator[tuple[_Key, Rows]]:
    remarks, rows = table.evaluator.law.remarks, as_array(table.readable)
    cautions = {number for number, remark in enumerate(remarks) if remark.section == "cautions"}

    def borne(found: object) -> tuple[tuple[str | int, ...], ...]:
        """In the order of `_BEARINGS`."""
        if not isinstance(found, Assessment):
            return ((),) * len(_BEARINGS)
        sure = found.violations, found.one_of, found.warnings
        if found.verdict != "undetermined":
            return (*sure, (), ())
        return (*sure, found.possible, tuple(cautions.intersection(found.remarks)))

    every = each(borne, assessed)
    for place, bearing in enumerate(_BEARINGS):
        cited = each(itemgetter(place), every)
        some = as_array(where(cited, len(rows)))
        cited, own = take(cited, some), rows[some]
        for key in dict.fromkeys(key for row in first_rows(cited) for key in at(cited, row)):
            yield (bearing, key), own[as_array(where(unmerged(contains, cited, key), len(own)))]


def _demand(law: Law, bearing: Bearing, key: str | int) -> _Demand:
    if isinstance(key, int):
        remark = law.remarks[key]
        own = (Rule("remark", remark.citation, remark.condition),) if bearing == "warning" else ()
        return _Demand(remark.citation, remark.in_short, own)
    rules = tuple(rule for rule in law.rules_over(key) if rule.role in MADE)
    return _Demand(
        key,
        law.briefs.gists.get(key) or law.provisions[key].summary,
        rules,
        all(rule.role == "prohibits" for rule in rules),
    )


def _by_outcome(
    function: Callable[[int], object],
    evaluator: Evaluator,
    known: dict[Term, Cells],
    rows: Rows,
    tests: int,
) -> Cells:
    clusters = (cluster for cluster in evaluator.spaces.clusters if cluster.tests & tests)
    marks = marks_of((cluster.settler for cluster in clusters), known, tests)
    return each(function, marks.taken(rows).outcomes(tests << len(evaluator.law.nodes) | tests))


class _Picker:
    """Few of a rule's tests bear on any one row, so a pick serves all that agree in those."""

    def __init__(self, evaluator: Evaluator, rules: tuple[Rule, ...]) -> None:
        self._evaluator, self._rules = evaluator, rules
        self._made: dict[int, dict[int, _Pick]] = {}  # by a mask, then by the outcome within it
        self._misses = count(1)

    def __call__(self, outcome: int) -> _Pick:
        for mask, made in self._made.items():
            if (found := made.get(outcome & mask)) is not None:
                return found
        if next(self._misses) % _MOST_KEPT == 0:
            self._made.clear()
        law = self._evaluator.law
        settled, passed = divmod(outcome, 1 << len(law.nodes))
        tests = tests_under(law, self._rules)
        still = (1 << test for test in bits(tests & ~settled))
        support = Support(self._evaluator, passed, [(test, (0, test)) for test in still])
        found = _pick(law, support, self._rules)
        tests &= support.completions.looked_at
        mask = tests << len(law.nodes) | tests
        self._made.setdefault(mask, {})[outcome & mask] = found
        return found


def _pick(law: Law, support: Support, rules: tuple[Rule, ...]) -> _Pick:
    """The comparisons that tell how a row surely goes against a rule. None stands for its words."""
    roots = [(rule.condition, MADE[rule.role]) for rule in rules]
    if all(support.completions.where(*each) != EVERY_COMPLETION for each in roots):
        return ()
    counted = support.of(rules, among=_over_comparisons(law))
    found = [each for root in roots for each in _comparisons(law, counted, *root)]
    # Where a rule limits the amount spread, its other comparisons are only ways round that limit.
    found = [each for each in found if _reads_amount(law, each[0].actual)] or found
    sure = [compared for compared, is_sure in found if is_sure]
    by_terms = {each[:2]: each for each in sorted(sure, key=lambda each: each.or_at)}
    return tuple(by_terms.values()) or (None,)


@lru_cache(64)
def _over_comparisons(law: Law) -> int:
    """The conditions that lead to a comparison that could be shown, as a mask."""
    found = 0
    for number, node in enumerate(law.nodes):  # parts come before their whole
        # The figures of a definition draw a line, and limit nothing.
        if node.citation and law.provisions[node.citation].status == "definition":
            continue
        is_comparison = node.gate == "test" and node.term[0] in COMPARISONS
        if is_comparison or any(found >> part & 1 for part in _shown_parts(node)):
            found |= 1 << number
    return found


def _shown_parts(node: Condition) -> tuple[int, ...]:
    return node.parts[node.gate == "when" :]  # the first of those only chooses the case


def _comparisons(
    law: Law, counted: Mapping[int, Status], number: int, bad: bool, is_sure: bool = True
) -> Iterator[tuple[_Compared, bool]]:
    """Those that support a condition's being `bad`, each with whether it surely does."""
    node = law.nodes[number]
    if number not in counted or counted[number] == ("fails" if bad else "holds"):
        return
    is_sure = is_sure and counted[number] != "open"
    if node.gate == "test" and (compare := COMPARISONS.get(node.term[0])):
        sides = (compare(1, 0) == bad, compare(0, 0) == bad)
        yield _Compared(node.term[1], node.term[2], *sides), is_sure
    for part in _shown_parts(node):
        yield from _comparisons(law, counted, part, bad != (node.gate == "fails"), is_sure)


@lru_cache(4096)
def _reads_amount(law: Law, term: Term) -> bool:
    return any(law.facts[name].role == "amount" for name in law.conditions.facts_in(term))


def _by_text(
    law: Law, template: str, values: Mapping[str, Cells], rows: Rows, fill: Fill
) -> dict[str, Rows]:
    if not (named := [match[1] for match in PLACEHOLDER.finditer(template)]):
        return {template: rows}
    names = list({name for term in named for name in law.conditions.facts_in(term)} | _pickers(law))

    def filled(*row: Value) -> str:
        return fill(law, dict(zip(names, row, strict=True)), template)

    return rows_by(each(filled, *(take(values[name], rows) for name in names)), rows)


@lru_cache(64)
def _pickers(law: Law) -> frozenset[str]:
    """The choices that give amounts their units."""
    return frozenset(fact.unit_fact for fact in law.facts.values() if fact.unit_fact)


def _measured(
    law: Law, compared: _Compared | None, values: dict[Term, Cells], rows: Rows
) -> Iterator[tuple[Measure | None, Rows, Cells]]:
    if compared is None or (label := _label(law, compared.actual)) is None:
        yield None, rows, None
        return
    actual, limit, is_over, or_at = compared
    pickers = list(_pickers(law))

    def unit_of(*row: Value) -> str:
        return CaseAmounts(law, dict(zip(pickers, row, strict=True))).unit(actual)

    units = each(unit_of, *(take(values[name], rows) for name in pickers))
    for unit, own in rows_by(units, rows).items():
        sides = [take(quantity_cells(law, term, values), own) for term in (actual, limit)]
        figures = unmerged(partial(_figures, is_over, float(size(unit))), *sides)
        bound = _label(law, limit)
        family = law.briefs.families.get(bound or "")
        yield Measure(label, bound, unit, is_over, or_at, limit in law.facts, family), own, figures


def _label(law: Law, term: Term) -> str | None:
    named = law.facts.get(term) or law.conditions.quantities.get(term)
    return named.label if named else None


def _figures(is_over: bool, unit_size: float, actual: Cells, limit: Cells) -> Figures | None:
    """None unless the whole of the one lies at or beyond the whole of the other."""
    if actual is None or limit is None:
        return None
    is_range, limit_is_range = type(actual) is Span, type(limit) is Span
    one = float(actual[not is_over] if is_range else actual) / unit_size
    other = float(limit[is_over] if limit_is_range else limit) / unit_size
    if is_over and -NONE < other < 0 < one:
        other = 0.0  # an allowance that is overdrawn leaves nothing, and no less
    if not (-NONE < other <= one < NONE if is_over else -NONE < one <= other < NONE):
        return None
    if one == other and (is_range or limit_is_range):
        return None  # ranges that only touch
    return tuple.__new__(Figures, (one, other, is_range, limit_is_range))
