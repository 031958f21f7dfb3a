"""Compares the knowledge base with a saved copy of the official text."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from os import PathLike

from quicktions import Fraction

from pyrules.law import citations
from pyrules.law.conditions import Figure
from pyrules.law.model import PLACEHOLDER, Law
from pyrules.law.terms import text
from pyrules.ledger.entries import resolve
from pyrules.ledger.official import read_units
from pyrules.ledger.prose import Mention, figures_in
from pyrules.values import units
from pyrules.values.tuples import NamedTuple

_DATES = ("date", "month_day")
_TABLE_PREFIX = "table"


class Omission(NamedTuple):
    citation: str
    text: str


class FigureDifference(NamedTuple):
    citation: str
    only_in_text: tuple[str, ...]
    only_in_knowledge_base: tuple[str, ...]


class TextComparison(NamedTuple):
    units: int  # found in the text
    missing: tuple[Omission, ...]  # with the official words
    differences: tuple[FigureDifference, ...]
    not_compared: tuple[Omission, ...]  # with the reason


def compare_text(
    laws: Iterable[Law], path: str | PathLike[str], citation: str | None = None
) -> TextComparison:
    """The units that we lack and the figures that differ, anywhere or under `citation`."""
    passages = read_units(path)
    if citation is not None:
        wanted = resolve(citation, passages)
        passages = {
            unit: each for unit, each in passages.items() if citations.is_under(unit, wanted)
        }
    held, tables = _holdings(laws)
    printed_tables = {unit: each.table for unit, each in passages.items() if each.table}
    missing, differences, not_compared = [], [], []
    for unit, passage in passages.items():
        if unit not in held:
            missing.append(Omission(unit, passage.words.strip()))
            continue
        words = passage.words
        if not any(above in tables for above in citations.lineage(unit)):
            words += f" ; {passage.table}"  # a table that we do not hold
        differences.append(_difference(unit, list(figures_in(words)), held[unit]))
        if unit not in tables:
            continue
        # A table may be printed after the last unit beneath its own.
        printed = [table for at, table in printed_tables.items() if citations.is_under(at, unit)]
        if printed:
            # Cells are bare numbers; figures with units are the headings of rows and columns.
            cells = [each for each in figures_in(" ".join(printed)) if _is_cell(each, tables[unit])]
            differences.append(_difference(unit, _bare(cells), _cells(tables[unit])))
        else:
            not_compared.append(Omission(unit, "The text does not print this unit's table."))
    differing = (each for each in differences if each.only_in_text or each.only_in_knowledge_base)
    return TextComparison(len(passages), tuple(missing), tuple(differing), tuple(not_compared))


def _holdings(laws: Iterable[Law]) -> tuple[dict[str, list[Mention]], dict[str, list[Figure]]]:
    """The figures of each unit whose text we have read, and apart from them its table."""
    held: dict[str, list[Mention]] = {}
    tables: defaultdict[str, list[Figure]] = defaultdict(list)
    for law in laws:
        figures = {each.name: each for each in law.conditions.figures.values()}
        for term, status, summary in law.statements["provision"]:
            if status == "not_obtained":
                continue
            mentions = held.setdefault(text(term), [])
            mentions += figures_in(PLACEHOLDER.sub(";", text(summary)))
            for name in PLACEHOLDER.findall(text(summary)):
                mentions += _mentions(figures[name]) if name in figures else []
        for figure in figures.values():
            if figure.name.startswith(_TABLE_PREFIX) and "(" in figure.name:
                tables[figure.citation].append(figure)
            elif figure.citation in held and figure.name not in law.our_figures:
                held[figure.citation] += _mentions(figure)
    return held, tables


def _mentions(figure: Figure) -> list[Mention]:
    if figure.unit in _DATES:
        return []
    return [Mention(figure.written, figure.value, units.dimension(figure.unit))]


def _is_cell(mention: Mention, table: list[Figure]) -> bool:
    return any(mention.dimension in (units.dimension(""), units.dimension(f.unit)) for f in table)


def _bare(cells: list[Mention]) -> list[Mention]:
    return [cell._replace(dimension="") for cell in cells]


def _cells(table: list[Figure]) -> list[Mention]:
    return [
        Mention(cell.written, Fraction(cell.value) / units.size(cell.unit), "") for cell in table
    ]


def _difference(unit: str, official: list[Mention], ours: list[Mention]) -> FigureDifference:
    return FigureDifference(unit, _unmatched(official, ours), _unmatched(ours, official))


def _unmatched(mentions: list[Mention], others: list[Mention]) -> tuple[str, ...]:
    amounts = {other.amount for other in others}
    unmatched = {
        mention.amount: mention.written
        for mention in mentions
        if not mention.incidental and mention.amount not in amounts
    }
    return tuple(unmatched.values())
