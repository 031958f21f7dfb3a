"""One sheet of records, long or wide, as samples."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial

from quicktions import Fraction

from pyrules.errors import InputError, Problem, column_flag
from pyrules.law.vocabulary import Fact
from pyrules.read.cells import Style, could_be_day_first, name_in, parse_cell, plain_text
from pyrules.read.heading_units import with_units
from pyrules.read.headings import IGNORE
from pyrules.read.layout import column_label
from pyrules.read.records.headings import (
    ACRE,
    OF_A_PARAMETER,
    UNREAD,
    UNUSED,
    VALUES,
    Glossary,
    Meaning,
)
from pyrules.read.records.places import Places
from pyrules.read.records.results import Written, reading
from pyrules.read.records.samples import Origin, Records, Sample, place_key
from pyrules.read.records.summaries import Summaries
from pyrules.read.sheet import MOST_COLUMNS, TOO_MANY_COLUMNS, Sheet
from pyrules.read.tree import shorten, some
from pyrules.values.domain import Number
from pyrules.values.gauges import gauge_of
from pyrules.values.tuples import NamedTuple

_PASSED_OVER = (IGNORE, *UNUSED)
_LABELS = ("sample", "label")
_SPLIT_NUMBER = re.compile(r"(?:^|,)[1-9]\d{0,2},\d{3}(?:[.,]|$)")
_SINGLE = ("day", "parameter", "result", "cell", "well", "point", "acres", "sample")


class Header(NamedTuple):
    row: int  # counted from 0
    titles: list[str]
    meanings: list[Meaning]
    height: int  # 2 with a row of units

    def of(self, role: str) -> int | None:
        return next((at for at, each in enumerate(self.meanings) if each.role == role), None)


def score(glossary: Glossary, row: Sequence[str]) -> int:
    meanings = [glossary.meaning(text) for text in row[:MOST_COLUMNS] if text.strip()]
    return sum(each.role not in (VALUES, UNREAD) or glossary.is_plain(each) for each in meanings)


def find_header(glossary: Glossary, top: list[list[str]]) -> Header | None:
    """The fullest row of headings that has a date among them."""
    dated = [
        at
        for at, row in enumerate(top)
        if any(glossary.meaning(text).role == "day" for text in row[:MOST_COLUMNS])
    ]
    if not dated:
        return None
    at = max(dated, key=lambda at: score(glossary, top[at]))
    titles = [title.strip() for title in top[at]]
    while not titles[-1]:
        titles.pop()
    joined = with_units(titles, top[at + 1]) if top[at + 1 :] else None
    titles = joined or titles
    meanings = list(map(glossary.meaning, titles[: MOST_COLUMNS + 1]))
    return Header(at, titles, meanings, 2 if joined else 1)


class Column(NamedTuple):
    """A column of results, with those that go with it."""

    at: int
    meaning: Meaning | None  # None where each row names its parameter
    beside: list[int | None]  # in the order of OF_A_PARAMETER
    origin: Origin


class RecordsTable:
    def __init__(
        self, sheet: Sheet, header: Header, glossary: Glossary, day: Fact, top: list[list[str]]
    ) -> None:
        self._sheet, self._header, self._glossary = sheet, header, glossary
        self.problems: list[Problem] = []
        self.has_rows = False
        if len(header.titles) > MOST_COLUMNS:
            raise InputError([sheet.problem(TOO_MANY_COLUMNS)])
        self._at = {role: header.of(role) for role in (*_SINGLE, "name")}
        self._columns = self._lay_out()
        above = [text for row in top[: header.row] for text in row[:MOST_COLUMNS] if text.strip()]
        self._places = Places(glossary, sheet, self._at["well"] is not None, above)
        self._scales = [text for text in above if glossary.says("scale", text)]
        self._dates: set[str] = set()
        used = {*self._at.values(), *(at for c in self._columns for at in (c.at, *c.beside))}
        self._unread = [
            at
            for at, each in enumerate(header.meanings)
            if at not in used and each.role not in _PASSED_OVER
        ]
        self._labels = [at for at, each in enumerate(header.meanings) if each.role in _LABELS]
        self._first_rows: dict[tuple[object, ...], list[str]] = {}  # of each day's parameter
        self._heading_row = top[header.row]
        below = top[header.row + header.height :]
        numbers = (row[c.at] for row in below for c in self._columns if c.at < len(row))
        style = Style.of(sheet.delimiter, numbers)._replace(epoch=sheet.epoch)
        self._reading = cache(partial(reading, words=glossary.words, style=style))
        order = header.meanings[self._at["day"] or 0].unit or None
        self._day = cache(lambda text: parse_cell({}, day, text, order, style).parsed)
        self._is_doubtful = cache(glossary.is_doubtful)
        self._skipped: list[str] = []
        self._summaries = Summaries(glossary, self._reading)
        self._repeats: dict[tuple[object, ...], str] = {}  # the parameter first seen beside it

    def _label(self, at: int) -> str:
        return column_label(at, "".join(self._header.titles[at : at + 1]))

    def _refusal(self, message: str, at: int) -> InputError:
        return InputError([self._sheet.problem(message, self._header.row + 1, self._label(at))])

    def _lay_out(self) -> list[Column]:
        meanings, result = self._header.meanings, self._at["result"]
        seen: dict[object, int] = {}
        for at, each in enumerate(meanings):
            if each.role in ("day", "parameter", "result") and seen.setdefault(each.role, at) != at:
                first = self._label(seen[each.role])
                advice = f"Leave one out with {column_flag('ignore')}."
                raise self._refusal(f"Column {first} gives the {each.role} too. {advice}", at)
            if self._glossary.is_plain(each) and seen.setdefault(self._header.titles[at], at) != at:
                message = 'Two columns have this heading. Say where each is from, as in "MW-1 ...".'
                raise self._refusal(message, at)
        if (result is None) != (self._at["parameter"] is None):
            message = "A long table needs both a column Parameter and a column Result."
            raise self._refusal(message, result or self._at["parameter"] or 0)
        own: dict[int, Meaning | None] = {} if result is None else {result: None}
        for at, each in enumerate(meanings):
            has_units = any(other[:2] == ("unit", each.parameter) for other in meanings)
            if self._glossary.is_plain(each) or (each.role == VALUES and has_units):
                own[at] = each
        # A bare "Qualifier" goes with the results of a long table, or with the only analysis.
        volume = self._glossary.recording.volume
        analyses = [at for at, each in own.items() if each and each.parameter != volume]
        analyses = [result] if result is not None else analyses or list(own)

        def beside(at: int, role: str) -> int | None:
            own = meanings[at]
            for other, each in enumerate(meanings):
                is_named = (each.parameter, *each[-2:]) == (own.parameter, *own[-2:])
                if each.role == role and (is_named if each.parameter else analyses == [at]):
                    return other
            return None

        return [
            Column(
                at,
                meaning,
                [beside(at, role) for role in OF_A_PARAMETER],
                Origin(self._sheet, self._label(at)),
            )
            for at, meaning in own.items()
        ]

    def read(
        self, rows: Iterable[list[str]], records_of: Callable[[str | None, Problem], list[Records]]
    ) -> list[str]:
        """Gives notices. `records_of` gives a name's one system, or else all that it may mean."""
        header, width = self._header, len(self._header.titles)
        for number, cells in enumerate(rows, 1):
            if number <= header.row + header.height or not "".join(cells).strip(" \t\xa0-=_`\x1a"):
                continue
            row = [text.strip() for text in cells] + [""] * (width - len(cells))
            if cells != self._heading_row:  # which an export may repeat on each page
                self._add(row, number, records_of, self._has_slid(cells))
        notices = []
        if passed := [
            f'"{shorten(title)}"'
            for title, each in zip(header.titles, header.meanings, strict=True)
            if each.role in UNUSED
        ]:
            notices.append(f"{self._sheet.place}: columns not used: {', '.join(passed)}.")
        reversible = [text for text in self._dates if could_be_day_first(text)]
        is_styled = header.meanings[self._at["day"] or 0].unit
        # Of twelve days with one number, one reads the same either way.
        if reversible[1:] and len(reversible) + 1 >= len(self._dates) and not is_styled:
            notices.append(
                f"{self._sheet.place}: dates such as {shorten(min(reversible))} were read with the "
                "month first. If the day comes first, put dd/mm/yyyy in the heading."
            )
        if self._skipped:
            skipped = some(self._skipped)
            notices.append(f"{self._sheet.place}: skipped as totals or notes: row {skipped}.")
        return notices

    def _has_slid(self, cells: list[str]) -> bool:
        """A bare 26,000 moves the cells after it sideways, even where they are all empty."""
        is_long = self._sheet.delimiter == "," and len(cells) > len(self._heading_row)
        is_split = is_long and _SPLIT_NUMBER.search(",".join(cells))
        return bool(is_split or "".join(cells[len(self._header.titles) :]).strip())

    def _text(self, row: list[str], role: str) -> str:
        return "" if (at := self._at[role]) is None else row[at]

    def _add(
        self,
        row: list[str],
        number: int,
        records_of: Callable[[str | None, Problem], list[Records]],
        has_slid: bool,
    ) -> None:
        place, day, at = self._sheet.problem("", number), None, self._at["day"] or 0
        try:
            day = self._day_in(row[at])
            if has_slid:
                at = len(self._header.titles)
                raise ValueError(
                    "This row has more cells than there are headings. Give each column a heading, "
                    "and put quotes around any value with a comma in it."
                )
            for role in ("name", "cell", "well", "point", "parameter"):
                at = self._at[role] or 0
                plain_text(self._text(row, role))
            at = self._at["acres"] or 0
            acres = self._acres_in(row[at], at) if self._text(row, "acres") else None
        except ValueError as error:
            if day is None and self._is_remark(row):
                self._skipped.append(str(number))
                self._summaries.weigh(row, f"row {number} of {self._sheet.place}")
                return
            self.problems.append(place._replace(message=str(error), column=self._label(at)))
            for records in records_of(None, place._replace(line=None)):
                records.unread.setdefault(f"a row of {self._sheet.place}", set()).add(day)
            return
        self.has_rows = True
        name = name_in(self._text(row, "name"))
        found = records_of(name, place)
        for records in found if len(found) > 1 else ():
            label = f'rows of "{shorten(name)}"' if name else "rows with no name"
            records.unread.setdefault(label, set()).add(day)
        if len(found) == 1:
            self._dates.add(row[self._at["day"] or 0])
            self._take(row, place, day, acres, found[0])

    def _day_in(self, text: str) -> int:
        parsed = self._day(text)
        if not (parsed and isinstance(parsed.value, int)):
            raise ValueError("A record needs one day, such as 2026-05-14. Give each row its own.")
        return parsed.value

    def _acres_in(self, text: str, at: int) -> Number | None:
        found = self._reading(Written(text, self._header.meanings[at].unit or "ac", "", ""))
        if found is None:
            return None
        gauge, (low, high) = gauge_of(found.unit), found.value[:2]
        if gauge[::2] != ACRE[::2] or low != high:
            raise ValueError("Give the acres that this row covers as one number, such as 5.")
        return low * Fraction(gauge.size) / Fraction(ACRE.size)

    def _is_remark(self, row: list[str]) -> bool:
        first, *others = filter(None, row)
        words = first.casefold().strip(" :").split()
        is_summary = not self._glossary.words.get("summary", set()).isdisjoint(words)
        is_summary = is_summary and not self._text(row, "parameter")  # as Total nitrogen is
        return is_summary or (not others and any(map(str.isalpha, first)) and len(words) > 2)

    def _take(
        self, row: list[str], place: Problem, day: int, acres: Number | None, records: Records
    ) -> None:
        """A day counts as recorded only if it has something: a form may have its dates ready."""

        def leave(label: str) -> None:
            records.days.setdefault(day, place)
            records.unread.setdefault(label, set()).add(day)

        for at in self._unread:
            if row[at].strip("-"):
                leave(f"column {self._label(at)}")
        cell, well, point = (self._text(row, role).strip("-") for role in ("cell", "well", "point"))
        labels = [row[at] for at in self._labels]
        cell, well, doubt, above = self._places.of(cell, well, point, labels, day, records)
        says = self._glossary.says
        for text in (*self._scales, *(e for e in labels if says("doubt", e) or says("scale", e))):
            leave(f'the words "{shorten(text)}"')
        records.dated.setdefault(day, place)
        for at, own, beside, origin in self._columns:
            unit, flag, least = ("" if other is None else row[other] for other in beside)
            meaning = own or self._glossary.meaning(self._text(row, "parameter"))
            if meaning.role == IGNORE or not (row[at] or flag):
                continue
            unit = unit or meaning.unit or self._header.meanings[at].unit
            if meaning.role != VALUES or self._is_doubtful(meaning._replace(unit=unit)):
                named = self._text(row, "parameter")
                leave(f"column {origin.column}" if own else f'the parameter "{shorten(named)}"')
                continue
            if not meaning.well and (doubt or (above and not says("discharge", meaning.label))):
                leave(doubt or above)
                continue
            where = meaning.well or well
            if own and self._at["result"] is not None:  # a day's flow, beside each of its results
                repeat, named = (
                    (id(records), at, day, cell, where, row[at]),
                    self._text(row, "parameter"),
                )
                if self._repeats.setdefault(repeat, named) != named:
                    continue
            least_unit = self._header.meanings[beside[-1] or 0].unit if beside[-1] else ""
            least = f"{least} {least_unit}" if least and least_unit else least
            if found := self._reading(Written(row[at], unit, flag, least)):
                key = place_key(where), meaning.parameter
                if key not in records.samples:
                    records.samples[key] = []
                    records.labels.setdefault(key[0], shorten(where))
                    records.labels.setdefault(key[1], shorten(meaning.label))
                is_analysis = not where and meaning.parameter != self._glossary.recording.volume
                is_named = is_analysis and self._at["sample"] is not None
                sample = Sample(
                    *(day, found.value, found.unit, place_key(meaning.cell or cell), origin),
                    *(place.line or 0, found.fault, acres, meaning.end),
                    self._text(row, "sample") if is_named else None,
                )
                self._summaries.note(at, sample, records)
                records.days.setdefault(day, place)
                records.samples[key].append(sample)
                for label in self._doubts(sample, key, row, records):
                    leave(label)

    def _doubts(
        self, sample: Sample, key: tuple[str, str], row: list[str], records: Records
    ) -> Iterator[str]:
        if self._labels and not key[0] and key[1] != self._glossary.recording.volume:
            first = self._first_rows.setdefault((id(records), sample.day, key, sample.cell), row)
            for at in self._labels:
                if first[at] != row[at]:
                    yield f"column {self._label(at)}, which tells one day's samples apart"
        if sample.acres == 0 and sample.value.high and gauge_of(sample.unit).adds_up:
            yield "a row that covers 0 acres"
