"""The columns of a table that one kind of case uses, and the values in them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import compress, count
from typing import TYPE_CHECKING, Any

from pyrules.case import Amount
from pyrules.errors import InputError, column_flag
from pyrules.read.cells import Cells, Fault, Style, could_be_day_first, parse_cell, plain_text
from pyrules.read.facts import FactReader
from pyrules.read.heading_units import on_an_acre
from pyrules.read.headings import LITERAL, UNIT, Heading, Headings
from pyrules.read.meanings import UNKNOWN as UNKNOWN
from pyrules.read.meanings import Doubt, Implied, reconcile
from pyrules.read.sheet import Sheet, column_letter
from pyrules.read.tree import shorten
from pyrules.values.domain import Value, tidy
from pyrules.values.parse import Parsed, parse_value

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

Faults = Iterator[tuple[int, str, str]]  # each one's row, column and message
_WHOLE_NUMBER = re.compile(r"([1-9][0-9]{0,8})((?: [a-z/]+)?)")
_DAY_FIRST = (
    "This column seems to put the day first. Write dates as 2026-05-14, "
    "or add (dd/mm/yyyy) or (mm/dd/yyyy) to its heading."
)


class Column:
    def __init__(
        self, fact: Fact, heading: Heading, position: int, label: str, unit_position: int | None
    ) -> None:
        self.fact, self.unit, self.rank = fact, heading.unit, heading.rank
        self.position, self.label, self.unit_position = position, label, unit_position
        self.values: list[Any] = []  # for each row: a Value, or an Amount if it has a `picker`
        self.implied: dict[Any, tuple[Implied, ...]] = {}  # by a cell's text
        self.doubts: dict[str, dict[str, Doubt]] = {}  # by topic, then by a cell's text
        self.has_day_first = False
        self.reversible: list[int] = []  # rows whose day and month could change places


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
        self.columns: list[Column] = []
        self.has_unknowns = False
        self.has_zeros = False
        self._style: Style | None = None
        self._sheet = sheet
        self.found = headings.of_table(titles, sample)
        units = {heading.target: at for at, heading in self.found.items() if heading.holds_units}
        values = {
            at: heading
            for at, heading in self.found.items()
            if heading.target in reader.facts and not heading.holds_units
        }
        if UNIT in units and (owner := self._owner(units[UNIT], values)):
            units.setdefault(owner, units[UNIT])
        for at, heading in sorted(values.items(), key=lambda item: item[1].rank):
            fact, label = reader.facts[heading.target], column_label(at, titles[at])
            column = Column(fact, heading, at, label, units.get(fact.name))
            if not self._yields(column, row):
                self.columns.append(column)
        # What was applied settles the form before a limit on it does.
        self.columns.sort(key=lambda column: (column.fact.is_found, column.position))
        self._cells = {column: self._cells_of(column) for column in self.columns}
        self._reversible = Cells(could_be_day_first)
        self.plain = {c.fact.name: c.values for c in self.columns if not c.fact.picker}
        self._amounts = [column.values for column in self.columns if column.fact.picker]
        self._has_twins = len({column.fact for column in self.columns}) < len(self.columns)
        self._spread = [column for column in self.columns if column.fact.zero_is_nothing]

    def stated(self, index: int) -> dict[str, Value]:
        columns = self.plain.items()
        return {name: value for name, cells in columns if (value := cells[index]) is not None}

    def column(self, fact: str) -> list[Value] | None:
        return self.plain.get(fact)

    def amounts(self, index: int) -> list[Amount]:
        amounts = [amount for cells in self._amounts if (amount := cells[index])]
        if self._has_twins:  # the column for the other form often holds 0 or n/a
            real = {amount[0] for amount in amounts if amount[2]}
            return [amount for amount in amounts if amount[2] or amount[0] not in real]
        return amounts

    def is_applied(self, index: int) -> bool:
        """False if every amount that the row gives for what was spread is 0."""
        if not self.has_zeros:
            return True
        cells = ((column.fact, column.values[index]) for column in self._spread)
        return {cell[2] if f.picker else cell for f, cell in cells if cell is not None} != {0}

    def extend(self, start: int, texts: Sequence[Sequence[str]]) -> Faults:
        """Add columns of text as the rows from `start`."""
        self._style = self._style or self._judge(texts)
        for column, cells in self._cells.items():
            keys: Any = texts[column.position]
            if column.fact.type == "date" and "first" not in (column.unit or ""):
                column.reversible += compress(count(start), map(self._reversible.__getitem__, keys))
            if column.unit_position is not None:
                keys = zip(keys, texts[column.unit_position], strict=True)
            values = list(map(cells.__getitem__, keys))
            if cells.has_faults:
                for offset, value in enumerate(values):
                    if type(value) is Fault:
                        values[offset] = None
                        yield start + offset, column.label, value.message
            column.values.extend([None] * (start - len(column.values)))  # rows of other kinds
            column.values.extend(values)
        end = start + len(texts[0])
        for values in self.plain.values():  # those that only other columns' words fill
            values.extend([None] * (end - len(values)))
        for column in self.columns:
            if column.implied:
                yield from self._imply(column, start, texts[column.position])

    def finish(self, size: int) -> Faults:
        """The faults that only a whole column shows. `size` counts the rows of every kind."""
        for values in (*self.plain.values(), *self._amounts):
            values.extend([None] * (size - len(values)))
        for column in self.columns:
            for index in column.reversible if column.has_day_first else ():
                if column.values[index] is not None:
                    column.values[index] = None
                    yield index, column.label, _DAY_FIRST

    def _imply(self, column: Column, start: int, texts: Sequence[str]) -> Faults:
        plain, end = self.plain, start + len(texts)
        implied = [each for said in column.implied.values() for each in said]
        for name in {each.fact for each in implied} - plain.keys():
            plain[name] = [None] * end
        names = {name for each in implied for name in (each.fact, each.beside) if name in plain}
        for index, text in enumerate(texts, start):
            if said := column.implied.get(text):
                stated = {name: plain[name][index] for name in names}
                try:
                    reconcile(self.reader.facts, stated, said)
                except ValueError as error:
                    yield index, column.label, str(error)
                for name, value in stated.items():
                    plain[name][index] = value

    def _judge(self, texts: Sequence[Sequence[str]]) -> Style:
        columns = (c for c in self.columns if c.fact.numeric and c.fact.type != "date")
        numbers = {text for column in columns for text in texts[column.position]}
        return Style.of(self._sheet.delimiter, numbers)._replace(epoch=self._sheet.epoch)

    def _owner(self, position: int, values: dict[int, Heading]) -> str | None:
        """A column of plain "Units" is for the number on its left, or else for the one amount."""
        facts = self.reader.facts
        left = values.get(position - 1)
        if left and facts[left.target].numeric and facts[left.target].type != "date":
            return left.target
        amounts = [each.target for each in values.values() if facts[each.target].unit_fact]
        applied = [name for name in amounts if facts[name].sort == "practice"]
        return applied[0] if len(applied) == 1 else None

    def _yields(self, column: Column, row: int) -> bool:
        """Whether a surer heading gives this fact already. Two that are as sure are refused."""
        fact = column.fact
        for other in (each for each in self.columns if each.fact is fact):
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

    def _cells_of(self, column: Column) -> Cells:
        fact, picker, facts = column.fact, column.fact.picker, self.reader.facts
        may_be_size = fact.role == "area" and column.rank == LITERAL

        ones = Cells(lambda unit: _one(fact, unit, column.unit))
        is_scaled = fact.numeric and fact.type not in ("date", "whole")
        is_scaled &= not re.search(r"\d", "".join(fact.value_aliases))

        def scale(text: str) -> object:
            """Most distinct cells are a whole number of some unit, which is parsed only once."""
            if (match := _WHOLE_NUMBER.fullmatch(text)) and type(one := ones[match[2]]) is Parsed:
                size, form = one
                value = tidy(int(match[1]) * size)  # type: ignore[operator, arg-type]
                return (fact.name, picker, value, form) if picker else value
            return convert(text)

        def convert(key: Any) -> object:
            text, unit = key, column.unit
            if column.unit_position is not None:
                text, own = key[0], plain_text(key[1])
                unit = on_an_acre(fact, own) if own else unit
            if (
                fact.type == "date"
                and "first" not in (unit or "")
                and could_be_day_first(text) > 12
            ):
                column.has_day_first = True
                raise ValueError(_DAY_FIRST)
            meaning = parse_cell(facts, fact, text, unit, self._style or Style(), may_be_size)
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

        return Cells(scale if is_scaled and column.unit_position is None else convert)


def _one(fact: Fact, written: str, heading: str | None) -> Parsed | None:
    one = parse_value(fact, f"1{written}", heading)
    return one if one and isinstance(one.value, int | Fraction) else None


def _form(fact: Fact, unit: str | None) -> str | None:
    try:
        return (parse_value(fact, "1", unit) or Parsed(None)).settles
    except ValueError:
        return None
