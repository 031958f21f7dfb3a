"""Pieces of the sentences that tell an audit's findings."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise

from pyrules.audit.limits import band_of
from pyrules.audit.outline import alongside, in_force
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.law.terms import text
from pyrules.render.numbers import of_figure, of_value
from pyrules.render.phrases import shortened, spoken, uncapitalised
from pyrules.render.wording.values import Wording
from pyrules.results.discoveries import Circumstances, CitedLimit
from pyrules.results.findings import Quantity, Witness
from pyrules.values.domain import NONE, Number, Span, Value, as_range
from pyrules.values.spell import listing, spell_number, unit_for
from pyrules.values.tuples import NamedTuple

_MOST_LISTED = 5


class Told(NamedTuple):
    """A finding in words. Capitals and stops come later, and empty sentences are dropped."""

    opening: str  # what is odd and why it matters, in one sentence
    particulars: Sequence[str]
    quantities: Sequence[Quantity] = ()


def cited(units: Iterable[str], word: str = "and") -> str:
    return listing(shortened(units), word)


def all_of(units: Iterable[str]) -> str:
    return cited(sorted(set(units), key=citations.order))


def some_of(units: Sequence[str]) -> str:
    """The finding's own citations hold them all."""
    rest = len(units) - _MOST_LISTED
    return listing([*shortened(units[:_MOST_LISTED]), f"{rest} more"]) if rest > 1 else cited(units)


def asks(law: Law, citation: str) -> str:
    return f"Under {citation}, {uncapitalised(law.provisions[citation].summary)}"


def still_required(law: Law, citation: str, condition: int) -> str:
    """A closing clause, so that a limit that is missing is not taken for the only one."""
    named = [each.label for each in alongside(law, citation, condition) if each.label]
    return f", though the same clause still requires that {listing(named)}" if named else ""


def confined(law: Law, units: Iterable[str]) -> str:
    """Such as "for liquid manure, ", if all the units apply to that option alone."""
    shared = set.intersection(*(set(in_force(law, each)) for each in units))
    terms = (law.nodes[each].term for each in sorted(shared))
    chosen = {each[1]: each[2] for each in terms if each[0] == "is" and isinstance(each[2], str)}
    return f"{scene(law, Circumstances(chosen, list(chosen)))}, " if chosen else ""


def statements(law: Law, site: Circumstances) -> list[str]:
    return [Wording(law, site.values).state(name, site.values[name]) for name in site.facts]


def told(law: Law, site: Circumstances) -> str:
    return listing(statements(law, site))


def scene(law: Law, site: Circumstances) -> str:
    """Such as "on 3 ft of soil, where the ground is frozen", in the knowledge base's phrases."""
    phrases = {tuple(map(text, row[:-1])): text(row[-1]) for row in law.statements["phrase"]}
    wording, said, rest = Wording(law, site.values), [], []
    for name in site.facts:
        value = site.values[name]
        if template := phrases.get((name, value) if isinstance(value, str) else (name,)):
            said.append(template.replace("{}", wording.describe(name, value)))
        else:
            rest.append(name)
    return ", ".join(said + [f"where {told(law, site._replace(facts=rest))}"] * bool(rest))


def quantity(label: str, words: str, value: Value, unit: str) -> Quantity:
    """In the unit that spelling gives to the value."""
    if not isinstance(value, Span | Number) or value == NONE or unit in ("date", "month_day"):
        return Quantity(label, words, None, None)
    unit = unit_for([end for end in as_range(value)[:2] if end != NONE], unit)
    return Quantity(label, words, of_value(value, unit).number, unit)


def amount(wording: Wording, name: str, value: Value, lead: str = "") -> Quantity:
    label = lead + wording.law.facts[name].label
    return quantity(label, wording.describe(name, value), value, wording.unit(name))


def amounts(law: Law, site: Circumstances) -> list[Quantity]:
    wording, facts = Wording(law, site.values), (law.facts[name] for name in site.facts)
    numeric = (each for each in facts if each.numeric and each.type != "date")
    return [amount(wording, each.name, site.values[each.name]) for each in numeric]


def amount_of(limit: CitedLimit) -> Quantity:
    label, words = label_of(limit), figure_of(limit)
    if not limit.written:
        return quantity(label, words, limit.figure, limit.unit)
    numbers = of_figure(limit.written)  # in the law's own unit
    return Quantity(label, words, numbers.number, numbers.unit)


def fate(case: Witness) -> str:
    if case.violations:
        return f"breaks {cited(case.violations)}"
    return "complies" if case.verdict == "compliant" else f"is {spoken(case.verdict)}"


def labels(law: Law, facts: Collection[str]) -> str:
    return listing([fact.label for name, fact in law.facts.items() if name in facts])


def meaning(law: Law, readings: Mapping[str, str]) -> str:
    declared = law.vocabulary.readings
    return listing([declared[name].values[value] for name, value in readings.items()])


def label_of(limit: CitedLimit) -> str:
    conditions = limit.law.conditions
    if limit.subject in conditions.quantities:
        return conditions.quantities[limit.subject].label
    return labels(limit.law, conditions.facts_in(limit.subject))


def figure_of(limit: CitedLimit) -> str:
    """As the law writes it, where it states the figure outright."""
    name = limit.law.nodes[limit.test].term[2]
    if limit.written and isinstance(name, str):
        return limit.law.fill(f"{{{name}}}")
    return limit.written or spell_number(limit.figure, limit.unit)


def bands(law: Law, units: Iterable[str]) -> str:
    """Such as "on 3-20 ft of soil", if the units lie in one run of bands."""
    own = [sorted(band_of(law, each), key=lambda limit: limit.figure) for each in units]
    if not own or any(len(each) != 2 or each[0].subject != each[1].subject for each in own):
        return ""
    own.sort(key=lambda each: each[0].figure)
    if any(one[1].figure < other[0].figure for one, other in pairwise(own)):
        return ""
    name, span = own[0][0].subject, Span(own[0][0].figure, own[-1][1].figure)
    return scene(law, Circumstances({name: span}, [name])) if name in law.facts else ""
