"""The columns of a table that one kind of case uses, and the values in them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from pyrules.case import Amount
from pyrules.errors import InputError
from pyrules.read.cells import Cells, Fault, Style, parse_cell, plain_text
from pyrules.read.facts import FactReader
from pyrules.read.headings import UNIT, Heading, Headings
from pyrules.read.sheet import Sheet, column_letter
from pyrules.read.tree import shorten
from pyrules.values.domain import Value
from pyrules.values.parse import Parsed, parse_value
from pyrules.values.units import canonical

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

# A cell that says "unknown". Unlike an empty one, it does not take the field's value.
UNKNOWN: Value = frozenset()


class Column(NamedTuple):
    fact: Fact
    position: int
    label: str
    unit: str | None
    unit_position: int | None
    cells: Cells
    values: list[Any]  # one for each row: a Value, or an Amount if the fact has a `unit_fact`


def column_label(position: int, heading: str) -> str:
    words = shorten(" ".join(heading.split()))
    return f"{column_letter(position)} ({words})" if words else column_letter(position)


class Layout:
    """Values are kept by column, which takes far less memory than an object for each row."""

    def __init__(
        self, reader: FactReader, headings: Headings, sheet: Sheet, row: int, titles: list[str]
    ) -> None:
        self.reader, self.headings = reader, headings
        self.columns: list[Column] = []
        self.has_unknowns = False
        self._style: Style | None = None
        self._sheet = sheet
        found = {at: heading for at, text in enumerate(titles) if (heading := headings.find(text))}
        units = {heading.target: at for at, heading in found.items() if heading.holds_units}
        values = {
            at: heading
            for at, heading in found.items()
            if heading.target in reader.facts and not heading.holds_units
        }
        if UNIT in units and (owner := self._owner(units[UNIT], values)):
            units.setdefault(owner, units[UNIT])
        for at, heading in values.items():
            fact, label = reader.facts[heading.target], column_label(at, titles[at])
            self._refuse_twin(fact, heading.unit, row, label)
            cells = self._cells(fact, heading.unit, fact.name in units)
            self.columns.append(
                Column(fact, at, label, heading.unit, units.get(fact.name), cells, [])
            )
        # What was applied settles the form before a limit on it does.
        self.columns.sort(key=lambda column: column.fact.sort == "measurement")
        self._plain = [(c.fact.name, c.values) for c in self.columns if not c.fact.unit_fact]
        self._amounts = [column.values for column in self.columns if column.fact.unit_fact]

    def stated(self, index: int) -> dict[str, Value]:
        return {name: value for name, cells in self._plain if (value := cells[index]) is not None}

    def column(self, fact: str) -> list[Value] | None:
        return dict(self._plain).get(fact)

    def amounts(self, index: int) -> list[Amount]:
        return [amount for cells in self._amounts if (amount := cells[index])]

    def extend(self, start: int, texts: Sequence[Sequence[str]]) -> Iterator[tuple[int, str, str]]:
        """Add columns of text as the rows from `start`. Gives each fault's row, column and text."""
        self._style = self._style or self._judge(texts)
        for column in self.columns:
            keys: Any = texts[column.position]
            if column.unit_position is not None:
                keys = zip(keys, texts[column.unit_position], strict=True)
            values = list(map(column.cells.__getitem__, keys))
            if column.cells.has_faults:
                for offset, value in enumerate(values):
                    if type(value) is Fault:
                        values[offset] = None
                        yield start + offset, column.label, value.message
            column.values.extend([None] * (start - len(column.values)))  # rows of other kinds
            column.values.extend(values)

    def _judge(self, texts: Sequence[Sequence[str]]) -> Style:
        numbers: set[str] = set()
        dates: set[str] = set()
        for column in self.columns:
            if column.fact.numeric:
                (dates if column.fact.type == "date" else numbers).update(texts[column.position])
        return Style.of(self._sheet.delimiter, numbers, dates)

    def _owner(self, position: int, values: dict[int, Heading]) -> str | None:
        """A column of plain "Units" is for the number on its left, or else for the one amount."""
        facts = self.reader.facts
        left = values.get(position - 1)
        if left and facts[left.target].numeric and facts[left.target].type != "date":
            return left.target
        amounts = [each.target for each in values.values() if facts[each.target].unit_fact]
        applied = [name for name in amounts if facts[name].sort == "practice"]
        return applied[0] if len(applied) == 1 else None

    def _refuse_twin(self, fact: Fact, unit: str | None, row: int, label: str) -> None:
        for other in self.columns:
            # An amount may have a column for each form.
            if other.fact is fact and not (
                fact.unit_fact and len({_form(fact, unit), _form(fact, other.unit)} - {None}) == 2
            ):
                message = (
                    f"This gives {fact.name}, as column {other.label} does. "
                    'Rename one, or leave it out with --column "HEADING=ignore".'
                )
                raise InputError([self._sheet.problem(message, row, label)])

    def _cells(self, fact: Fact, heading_unit: str | None, has_units: bool) -> Cells:
        def convert(key: Any) -> object:
            text, unit = (key[0], plain_text(key[1])) if has_units else (key, None)
            if unit and fact.unit_fact and not _form(fact, unit) and canonical(f"{unit}/ac"):
                unit += "/ac"  # "gal" beside a rate
            parsed = parse_cell(fact, text, unit or heading_unit, self._style or Style())
            if parsed is None:
                if fact.type == "text" or not any(mark.isalpha() or mark == "?" for mark in text):
                    return None
                parsed, self.has_unknowns = Parsed(UNKNOWN), True
            return (fact.name, fact.unit_fact, *parsed) if fact.unit_fact else parsed.value

        return Cells(convert)


def _form(fact: Fact, unit: str | None) -> str | None:
    try:
        return (parse_value(fact, "1", unit) or Parsed(None)).settles
    except ValueError:
        return None
