"""One sheet as a table: its headings, the rows that are cases, and what is wrong with them."""

from __future__ import annotations

import re
from array import array
from collections.abc import Callable, Iterator, Mapping
from itertools import chain, islice
from operator import is_
from typing import TYPE_CHECKING

import numpy

from pyrules.columns import (
    Cells,
    as_met,
    at,
    distinct,
    each,
    filled,
    merged,
    numbering,
    where,
)
from pyrules.errors import InputError, Problem
from pyrules.read.cases import USUAL_KIND, kind_in
from pyrules.read.cells import Faults, name_in, plain_text, read_cells
from pyrules.read.facts import FactReader
from pyrules.read.heading_units import units_named, with_units
from pyrules.read.headings import IGNORE, KIND, NAME, Headings
from pyrules.read.layout import Layout, column_label
from pyrules.read.notices import how_read, quoted
from pyrules.read.sheet import MOST_COLUMNS, TOO_MANY_COLUMNS, Sheet, likeliest
from pyrules.read.tree import Mistakes, shorten
from pyrules.read.tree import some as some

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Vocabulary

MOST_TITLE_ROWS = 50
_FILLER = " \t\xa0-=_`\x1a"  # ruled lines, a pasted code fence, an old end-of-file mark
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}(?: ?[a-z/]+)?")
_TOTAL = re.compile(r"(?:(?:.* |sub-?)?totals?|totals? .*|sum|average)\W*", re.IGNORECASE)


class Kinds:
    """The readers of each kind that the tables name."""

    def __init__(
        self,
        vocabulary_of: Callable[[str], Vocabulary],
        defaults: Mapping[str, str],
        columns: Mapping[str, str],
        mistakes: Mistakes | None = None,
    ) -> None:
        self._vocabulary_of, self._defaults, self._columns = vocabulary_of, defaults, columns
        self._found: dict[str, tuple[FactReader, Headings]] = {}
        self.mistakes = Mistakes() if mistakes is None else mistakes  # in the defaults

    def __getitem__(self, kind: str) -> tuple[FactReader, Headings]:
        if kind not in self._found:
            vocabulary = self._vocabulary_of(shorten(kind))
            self._found[kind] = self._found[vocabulary.kind] = self._found.get(vocabulary.kind) or (
                FactReader(vocabulary, self._defaults, self.mistakes),
                Headings(vocabulary, self._columns),
            )
        return self._found[kind]

    def score(self, row: list[str]) -> int:
        """How many different things these cells would be headings of."""
        headings = self[USUAL_KIND][1]
        return len({found.target for text in row[:MOST_COLUMNS] if (found := headings.find(text))})


class Table:
    def __init__(self, sheet: Sheet, kinds: Kinds) -> None:
        self.sheet = sheet
        self.titles: list[str] = []  # empty if no row of headings was found
        self.numbers = array("I")  # as the spreadsheet shows them
        self.names: Cells = None
        self.row_layouts: Cells = None
        self.layouts: dict[str, Layout] = {}
        self.bad: set[int] = set()
        self.problems: list[Problem] = []
        self.notices: list[str] = []
        self.is_empty = False
        self.name_column: str | None = None
        self._kinds = kinds
        self.name_at: int | None = None
        self._kind_at: int | None = None
        self._title_row = 0
        self._sample: list[list[str]] = []
        self._skipped: list[int] = []
        self._untitled: set[int] = set()
        self._usual_width = 0  # of a row, with any blank cells at its end
        if texts := _by_column(self._below_headings(), len(self.titles)):
            self._read(texts)
        self.notices += how_read(self)
        self._note_unused()

    def name_of(self, index: int) -> str:
        """Empty if the row has none."""
        return at(self.names, index) or ""

    def layout_of(self, index: int) -> Layout:
        layout: Layout = at(self.row_layouts, index)
        return layout

    def reject(self, index: int, column: str | None, message: str) -> None:
        self.bad.add(index)
        self.problems.append(self.sheet.problem(message, self.numbers[index], column))

    def _below_headings(self) -> Iterator[list[str]]:
        top = list(islice(self.sheet.rows, MOST_TITLE_ROWS))
        self.is_empty = not any(text.strip() for row in top for text in row)
        score, place = likeliest(top, self._kinds.score)
        if not score:
            return iter(())
        self._title_row, self.titles = place + 1, [title.strip() for title in top[place]]
        while not self.titles[-1]:
            self.titles.pop()
        if len(self.titles) > MOST_COLUMNS:
            raise InputError([self.sheet.problem(TOO_MANY_COLUMNS)])
        below = top[place + 1 :]
        if below and (titles := with_units(self.titles, below[0])):
            self.titles, below[0] = titles, []
        above = top[:place]
        if above and (titles := with_units(self.titles, above[-1], is_above=True)):
            self.titles, above[-1] = titles, []
        for number, row in enumerate(above, 1):
            if units := list(dict.fromkeys(unit for text in row for unit in units_named(text))):
                self.notices.append(
                    f"{self.sheet.place}, row {number}: this title speaks of {some(units)}, which "
                    "is applied to no column. Put any unit in its column's heading."
                )
        self._sample = below
        reader, headings = self._kinds[USUAL_KIND]
        found = [(one, i) for i, text in enumerate(self.titles) if (one := headings.find(text))]
        if names := [(one.rank, i) for one, i in found if one.target == NAME]:
            self.name_at = min(names)[1]
            self.name_column = column_label(self.name_at, self.titles[self.name_at])
        self._kind_at = next((i for one, i in found if one.target == KIND), None)
        # Some programs end every row with a comma. Only rows with no split amount can show that.
        facts = {i: reader.facts[one.target] for one, i in found if one.target in reader.facts}
        amounts = [i for i in range(len(self.titles)) if i not in facts or facts[i].picker]
        whole = (row for row in below if not any(_thousands(row, i) for i in amounts))
        widths = (len(row) for row in whole if any(row[1:]))
        self._usual_width = max(len(top[place]), min(widths, default=0))
        return self._cases(below, top[place])

    def _cases(self, first: list[list[str]], titles: list[str]) -> Iterator[list[str]]:
        """The rows that are cases, each as wide as the headings."""
        width, after_gap, keep = len(self.titles), False, self.numbers.append
        for number, row in enumerate(chain(first, self.sheet.rows), self._title_row + 1):
            lead = (row[0].strip() if row else "") or next(filter(str.strip, row), "")
            if not lead.strip(_FILLER) and not "".join(row).strip(_FILLER):
                after_gap = True
            elif row != titles:
                lead = lead.casefold()
                may_be_total = "total" in lead or "sum" in lead or "average" in lead
                if (after_gap or may_be_total) and self._is_remark(row, after_gap):
                    self._skipped.append(number)
                else:
                    after_gap = False
                    keep(number)
                    yield row if len(row) == width else self._fitted(row, width)

    def _is_remark(self, row: list[str], after_gap: bool) -> bool:
        filled = [text.strip() for text in row if text.strip()]
        if len(filled[0]) < 100 and _TOTAL.fullmatch(filled[0]):
            # A field may have such a name, but a totals row holds no words or dates.
            return not any(re.search(r"^[^\W\d]|\d[-/]\d+[-/]\d", text) for text in filled[1:])
        is_alone = len(filled) == 1 and len(self.titles) > 1
        return after_gap and is_alone and len(filled[0].split()) > 2

    def _fitted(self, row: list[str], width: int) -> list[str]:
        extra = [place for place in range(width, len(row)) if row[place].strip()]
        split = "" if extra else self._split_number(row)
        if split or (extra and self.sheet.delimiter):
            advice = (
                f"If {split} is one number, put it in quotes. If not, remove the last commas."
                if split
                else f"Put quotes around any value with {self.sheet.delimiter!r} in it."
            )
            message = f"This row has more cells than there are headings. {advice}"
            self.reject(len(self.numbers) - 1, column_label([*extra, width][0], ""), message)
            # Its cells may have slid sideways, so only the name is believed.
            return [text if place == self.name_at else "" for place, text in enumerate(row[:width])]
        self._untitled.update(extra)
        return row[:width] + [""] * (width - len(row))

    def _split_number(self, row: list[str]) -> str:
        """Two cells that may be one number, where the row's last cell is blank and hides that."""
        if self.sheet.delimiter != "," or len(row) <= self._usual_width:
            return ""
        return " or ".join(filter(None, (_thousands(row, place) for place in range(len(row)))))

    def _kind(self, text: str) -> Layout:
        kind = kind_in(plain_text(text)) or self._kinds[USUAL_KIND][0].kind
        if kind not in self.layouts:
            try:
                reader, headings = self._kinds[kind]
            except InputError as error:
                raise _Fatal(error) if type(error) is not InputError else error from None
            try:
                layout = Layout(
                    reader, headings, self.sheet, self._title_row, self.titles, self._sample
                )
            except InputError as error:
                raise _Fatal(error) from None
            self.layouts[kind] = layout
        return self.layouts[kind]

    def _read(self, texts: list[Cells]) -> None:
        size, untitled = len(self.numbers), (i for i, title in enumerate(self.titles) if not title)
        self._untitled.update(place for place in untitled if any(distinct(texts[place])))
        self.names = self._column(name_in, self.name_at, texts)
        try:
            layouts = self._column(self._kind, self._kind_at, texts)
            if None in distinct(layouts):
                layouts = filled(layouts, self._kind(""))
        except _Fatal as fatal:
            raise fatal.args[0] from None
        self.row_layouts = merged(layouts)
        for layout in self.layouts.values():
            for label, faults in layout.read(texts, each(is_, layouts, layout), size):
                self._reject_each(label, faults)

    def _column(
        self, convert: Callable[[str], object], place: int | None, texts: list[Cells]
    ) -> Cells:
        if place is None:
            return convert("")
        cells, faults = read_cells(convert, texts[place])
        self._reject_each(column_label(place, self.titles[place]), faults)
        return cells

    def _reject_each(self, column: str, faults: Faults) -> None:
        for index in where(faults, len(self.numbers)):
            self.reject(int(index), column, at(faults, index))

    def _note_unused(self) -> None:
        if not self.layouts:
            return
        used = {self.name_at, self._kind_at}
        for layout in self.layouts.values():
            used.update(place for c in layout.columns for place in (c.position, c.unit_position))
        headings = next(iter(self.layouts.values())).headings
        unused = []
        for place, title in enumerate(self.titles):
            found = headings.find(title)
            text, _, part = title.rpartition("_")
            if text in self.titles and part in ("number", "low", "high", "unit"):
                continue  # our own sheets repeat a column in this way
            if title and place not in used and not (found and found.target == IGNORE):
                hint = "" if found else headings.hint(title).strip()
                unused.append(quoted(title) + (f" ({hint})" if hint else ""))
        unused += [f"{column_label(place, '')} (no heading)" for place in sorted(self._untitled)]
        if unused:
            self.notices.append(f"{self.sheet.place}: columns not used: {', '.join(unused)}.")
        if self._skipped:
            rows = some([str(number) for number in self._skipped])
            self.notices.append(f"{self.sheet.place}: skipped as totals or notes: row {rows}.")


def _thousands(row: list[str], place: int) -> str | None:
    """A cell and the next, if they would make one number."""
    joined = ",".join(row[place : place + 2])
    return joined if row[place + 1 :] and _THOUSANDS.fullmatch(joined) else None


def _by_column(rows: Iterator[list[str]], width: int) -> list[Cells]:
    """Each column's distinct texts are in the order in which they were met."""
    numbers = numbering()  # one for all the columns, which share many of their texts
    codes = numpy.asarray(array("I", map(numbers.__getitem__, chain.from_iterable(rows))))
    texts = list(numbers)
    return [as_met(texts, own) for own in codes.reshape(-1, width).T.copy()] if texts else []


class _Fatal(Exception):  # noqa: N818
    """Carries an error of the whole file past `read_cells`, which would take it for one cell's."""
