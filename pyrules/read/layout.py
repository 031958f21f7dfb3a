"""The columns of a table that one kind of case uses, and the values in them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from quicktions import Fraction

from pyrules.case import Amount
from pyrules.columns import Cells, at, distinct, each, put, take, unmerged, where
from pyrules.errors import InputError, column_flag
from pyrules.read.cells import Faults, Style, could_be_day_first, parse_cell, plain_text, read_cells
from pyrules.read.facts import FactReader
from pyrules.read.heading_units import on_an_acre
from pyrules.read.headings import LITERAL, UNIT, Heading, Headings
from pyrules.read.meanings import UNKNOWN as UNKNOWN
from pyrules.read.meanings import Doubt, Implied, reconcile
from pyrules.read.sheet import Sheet, column_letter
from pyrules.read.tree import shorten
from pyrules.values.domain import Number, Value, tidy
from pyrules.values.parse import Parsed, parse_value

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

_JUDGED_ROWS = 2_000  # the first, which show how the table writes its numbers
_DAY_FIRST = (
    "This column seems to put the day first. Write dates as 2026-05-14, "
    "or add (dd/mm/yyyy) or (mm/dd/yyyy) to its heading."
)


class FactColumn:
    def __init__(
        self, fact: Fact, heading: Heading, position: int, label: str, unit_position: int | None
    ) -> None:
        self.fact, self.unit, self.rank = fact, heading.unit, heading.rank
        self.position, self.label, self.unit_position = position, label, unit_position
        self.cells: Cells = None  # each a Value, or an Amount if the fact has a `picker`
        self.implied: dict[Any, tuple[Implied, ...]] = {}  # by a cell's text
        self.doubts: dict[str, dict[str, Doubt]] = {}  # by topic, then by a cell's text
        self.has_day_first = False


def column_label(position: int, heading: str) -> str:
    words = shorten(" ".join(heading.split()))
    return f"{column_letter(position)} ({words})" if words else column_letter(position)


class Layout:
    """Values are kept by column, which takes far less memory than an object for each row."""

    def __init__(
        self,
        reader: FactReader,
        headings: Headings,
        sheet: Sheet,
        row: int,
        titles: list[str],
        sample: Sequence[Sequence[str]],
    ) -> None:
        self.reader, self.headings = reader, headings
        self.columns: list[FactColumn] = []
        self.has_unknowns = False
        self.has_zeros = False
        self._style, self._size = Style(), 0
        self._sheet = sheet
        self.found = headings.of_table(titles, sample)
        units = {
            heading.target: place for place, heading in self.found.items() if heading.holds_units
        }
        values = {
            place: heading
            for place, heading in self.found.items()
            if heading.target in reader.facts and not heading.holds_units
        }
        if UNIT in units and (owner := self._owner(units[UNIT], values)):
            units.setdefault(owner, units[UNIT])
        for place, heading in sorted(values.items(), key=lambda item: item[1].rank):
            fact, label = reader.facts[heading.target], column_label(place, titles[place])
            column = FactColumn(fact, heading, place, label, units.get(fact.name))
            if not self._yields(column, row):
                self.columns.append(column)
        # What was applied settles the form before a limit on it does.
        self.columns.sort(key=lambda column: (column.fact.is_found, column.position))
        self.plain: dict[str, Cells] = {}  # the facts that are not amounts
        self._written: dict[int, dict[str, Value]] = {}  # by row, over those
        self._amounts = [column for column in self.columns if column.fact.picker]
        self._has_twins = len({column.fact for column in self.columns}) < len(self.columns)
        self._spread = [column for column in self.columns if column.fact.zero_is_nothing]

    def stated(self, index: int) -> dict[str, Value]:
        columns = self.plain.items()
        own = {name: value for name, cells in columns if (value := at(cells, index)) is not None}
        return own | self._written.get(index, {})

    def write(self, index: int, fact: str, value: Value) -> None:
        self.plain.setdefault(fact, None)
        self._written.setdefault(index, {})[fact] = value

    def column(self, fact: str) -> Cells:
        written = (([index], own[fact]) for index, own in self._written.items() if fact in own)
        return put(self.plain.get(fact), self._size, *written)

    def amounts(self, index: int) -> list[Amount]:
        amounts = [amount for column in self._amounts if (amount := at(column.cells, index))]
        if self._has_twins:  # the column for the other form often holds 0 or n/a
            real = {amount[0] for amount in amounts if amount[2]}
            return [amount for amount in amounts if amount[2] or amount[0] not in real]
        return amounts

    @cached_property
    def applied(self) -> Cells:
        """False where every amount that the row gives for what was spread is 0."""

        def is_applied(*row: Any) -> bool:
            pairs = zip(self._spread, row, strict=True)
            sizes = {one[2] if own.fact.picker else one for own, one in pairs if one is not None}
            return sizes != {0}

        return not self.has_zeros or each(is_applied, *(column.cells for column in self._spread))

    def read(self, texts: Sequence[Cells], own: Cells, size: int) -> Iterator[tuple[str, Faults]]:
        """Takes in the rows that are its `own`, and gives each column's label with its faults."""
        if own is not True:
            texts = [each(lambda text, is_own: text * is_own, cells, own) for cells in texts]
        self._style, self._size = self._judge(texts, where(own, size)[:_JUDGED_ROWS]), size
        for column in self.columns:
            places = (column.position, column.unit_position)
            given = [texts[place] for place in places if place is not None]
            column.cells, faults = read_cells(self._converter(column), *given)
            yield column.label, faults
            if column.has_day_first:
                column.cells, faults = read_cells(_unless_reversible, column.cells, given[0])
                yield column.label, faults
            if not column.fact.picker:
                self.plain[column.fact.name] = column.cells
        for column in self.columns:
            if column.implied:
                yield column.label, self._imply(column, texts[column.position])

    def _imply(self, column: FactColumn, texts: Cells) -> Faults:
        implied = [one for said in column.implied.values() for one in said]
        names = [one.fact for one in implied]
        names += [one.beside for one in implied if one.beside and one.beside in self.plain]
        names = list(dict.fromkeys(names))

        def reconciled(said: Sequence[Implied], *row: Value) -> tuple[dict[str, Value], str | None]:
            stated = dict(zip(names, row, strict=True))
            try:
                reconcile(self.reader.facts, stated, said)
            except ValueError as error:
                return stated, str(error)
            return stated, None

        said = each(column.implied.get, texts, ())
        found = unmerged(reconciled, said, *map(self.plain.get, names))
        for name in names:
            self.plain[name] = each(lambda one, name: one[0][name], found, name)
        return each(itemgetter(1), found)

    def _judge(self, texts: Sequence[Cells], rows: Sequence[int]) -> Style:
        columns = (c for c in self.columns if c.fact.numeric and c.fact.type != "date")
        numbers = {text for c in columns for text in distinct(take(texts[c.position], rows))}
        return Style.of(self._sheet.delimiter, numbers)._replace(epoch=self._sheet.epoch)

    def _owner(self, position: int, values: dict[int, Heading]) -> str | None:
        """A column of plain "Units" is for the number on its left, or else for the one amount."""
        facts = self.reader.facts
        left = values.get(position - 1)
        if left and facts[left.target].numeric and facts[left.target].type != "date":
            return left.target
        amounts = [one.target for one in values.values() if facts[one.target].unit_fact]
        applied = [name for name in amounts if facts[name].sort == "practice"]
        return applied[0] if len(applied) == 1 else None

    def _yields(self, column: FactColumn, row: int) -> bool:
        """Whether a surer heading gives this fact already. Two that are as sure are refused."""
        fact = column.fact
        for other in (one for one in self.columns if one.fact is fact):
            # An amount may have a column for each form.
            if (
                fact.picker
                and len({_form(fact, column.unit), _form(fact, other.unit)} - {None}) == 2
            ):
                continue
            # To pass over a column that says "frozen" would hide it.
            if other.rank <= LITERAL < column.rank and not (fact.implies or fact.zero_is_nothing):
                return True
            message = (
                f"This gives {fact.name}, as column {other.label} does. "
                f"Rename one, or leave it out with {column_flag('ignore')}."
            )
            raise InputError([self._sheet.problem(message, row, column.label)])
        return False

    def _converter(self, column: FactColumn) -> Callable[..., object]:
        fact, picker, facts = column.fact, column.fact.picker, self.reader.facts
        may_be_size = fact.role == "area" and column.rank == LITERAL

        is_scaled = fact.numeric and fact.type not in ("date", "whole")
        is_scaled &= not re.search(r"\d", "".join(fact.value_aliases))
        ones, name = cache(lambda unit: _one(fact, unit, column.unit)), fact.name

        def scale(text: str) -> object:
            """Most distinct cells are a whole number of some unit, which is parsed only once."""
            digits, _, unit = text.partition(" ")
            is_whole = digits.isdecimal() and digits.isascii() and len(digits) < 10
            if is_whole and digits[0] != "0" and (one := ones(unit)):
                size, form = one
                value = int(digits) * size if type(size) is int else tidy(int(digits) * size)
                return (name, picker, value, form) if picker else value
            return convert(text)

        def convert(text: str, unit_cell: str = "") -> object:
            own = plain_text(unit_cell)
            unit = on_an_acre(fact, own) if own else column.unit
            if (
                fact.type == "date"
                and "first" not in (unit or "")
                and could_be_day_first(text) > 12
            ):
                column.has_day_first = True
                raise ValueError(_DAY_FIRST)
            meaning = parse_cell(facts, fact, text, unit, self._style, may_be_size)
            parsed, implied, doubt = meaning
            if implied:
                column.implied[text] = implied
            if doubt:
                column.doubts.setdefault(doubt.topic, {})[text.strip()] = doubt
            if parsed is None:
                return None
            if not parsed.value:
                self.has_unknowns |= parsed.value is UNKNOWN
                self.has_zeros |= fact.zero_is_nothing
            return (fact.name, picker, *parsed) if picker else parsed.value

        return scale if is_scaled and column.unit_position is None else convert


def _one(fact: Fact, written: str, heading: str | None) -> tuple[Number, str | None] | None:
    if re.fullmatch("[a-z/]*", written):
        with suppress(ValueError):
            one = parse_value(fact, f"1 {written}".rstrip(), heading)
            return (
                (one.value, one.settles) if one and isinstance(one.value, int | Fraction) else None
            )
    return None


def _unless_reversible(day: Value, text: str) -> Value:
    if day is not None and could_be_day_first(text):
        raise ValueError(_DAY_FIRST)
    return day


def _form(fact: Fact, unit: str | None) -> str | None:
    try:
        return (parse_value(fact, "1", unit) or Parsed(None)).settles
    except ValueError:
        return None
