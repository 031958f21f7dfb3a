"""Tells a table of records from a table of cases, and gives each row to its system."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from itertools import chain, islice
from typing import TYPE_CHECKING

from pyrules.case import Case, folded
from pyrules.errors import InputError, Problem, column_flag, did_you_mean
from pyrules.read.cases import USUAL_KIND
from pyrules.read.headings import KIND, NAME
from pyrules.read.records.headings import VALUES, Glossary, Meaning
from pyrules.read.records.places import set_strangers_aside
from pyrules.read.records.samples import Records
from pyrules.read.records.table import Header, RecordsTable, find_header, score
from pyrules.read.sheet import MOST_COLUMNS, Sheet
from pyrules.read.table import MOST_TITLE_ROWS, Kinds
from pyrules.read.tree import shorten
from pyrules.values.domain import Limits

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Vocabulary
    from pyrules.read.files import Monthly


def _folded(name: str) -> str:
    return folded(unicodedata.normalize("NFC", name))


def _key(system: Case) -> object:
    return system.source, system.name


def _refuse_undated(glossary: Glossary, kinds: Kinds, sheet: Sheet, top: list[list[str]]) -> None:
    """Beside other sheets, one of results with no date would otherwise be passed over."""
    if max(map(kinds.score, top), default=0) > 1:  # more than a name: a table of cases
        return
    for number, row in enumerate(top[:-1], 1):
        meanings = [glossary.meaning(text) for text in row[:MOST_COLUMNS] if text.strip()]
        is_long = {"parameter", "result"} <= {each.role for each in meanings}
        if is_long or any(glossary.is_limited(each) and each.unit for each in meanings):
            message = (
                "These look like records, but no column is headed Date. Name it with "
                f"{column_flag('date')}, or hide the sheet."
            )
            raise InputError([sheet.problem(message, number)])


def _add_stand_ins(records: Records, glossary: Glossary) -> None:
    """On a day with no result of its own, a part is at most the whole that was measured for it."""
    for part, whole in glossary.recording.stand_ins.items():
        is_limited = glossary.is_limited(Meaning(VALUES, part))
        for well in [well for well, name in records.samples if name == whole]:
            if well or is_limited:
                own = records.samples.setdefault((well, part), [])
                days = {each.day for each in own}
                own += [
                    each._replace(value=each.value._replace(low=0, low_open=False))
                    for each in records.samples[well, whole]
                    if each.day not in days
                ]
                records.labels.setdefault(part, part)


class Sifter:
    """Takes the records from among the sheets of one file."""

    def __init__(self, plant: Plant, glossary: Glossary, kinds: Kinds) -> None:
        self._plant, self._glossary, self._kinds = plant, glossary, kinds
        self.has_taken = False
        self._with_figures: set[str] = set()  # the places of the sheets that may hold some

    def score(self, row: list[str]) -> int:
        return max(self._kinds.score(row), score(self._glossary, row))

    def sift(self, sheet: Sheet) -> Sheet | None:
        top = list(islice(sheet.rows, MOST_TITLE_ROWS))
        sheet = sheet._replace(rows=chain(top, sheet.rows))
        if len(top) == MOST_TITLE_ROWS or any(re.search(r"\d", "".join(row)) for row in top):
            self._with_figures.add(sheet.place)
        left = self._plant.take(self._glossary, self._kinds, sheet, top)
        self.has_taken |= left is None
        return left

    def pass_over(self, sheet: Sheet) -> None:
        """Beside sheets of records, one that nothing reads may hold more."""
        if self.has_taken and sheet.place in self._with_figures:
            self._plant.leave(f"{sheet.place} (hide it if it holds no results)")


class Plant:
    """The systems among some cases, and the records that are found for them."""

    def __init__(self, systems: Sequence[Case], vocabulary_of: Callable[[str], Vocabulary]) -> None:
        self._systems = systems
        self._vocabulary = vocabulary_of(systems[0].kind)
        self._facts = {name for each in systems for name in vocabulary_of(each.kind).facts}
        self._records = {_key(each): Records() for each in systems}
        self._named: dict[str, list[Case]] = {}
        for each in systems:
            self._named.setdefault(_folded(each.name or ""), []).append(each)
        self._strangers: dict[str | None, list[Records]] = {}
        self._glossaries: dict[tuple[tuple[str, str], ...], Glossary] = {}
        self.problems: list[Problem] = []
        self.notices: list[str] = []

    @classmethod
    def among(
        cls, cases: Sequence[Case], vocabulary_of: Callable[[str], Vocabulary]
    ) -> Plant | None:
        systems = [each for each in cases if vocabulary_of(each.kind).recording]
        return cls(systems, vocabulary_of) if systems else None

    def header(self, glossary: Glossary, kinds: Kinds, top: list[list[str]]) -> Header | None:
        """That of a sheet whose first rows these are, if it holds records."""
        header = find_header(glossary, top)
        return header if header and self._holds_records(header, glossary, kinds, top) else None

    @property
    def mapped(self) -> set[str]:
        """The user's headings that were met in records."""
        return {heading for each in self._glossaries.values() for heading in each.mapped}

    def glossary(self, columns: Mapping[str, str]) -> Glossary:
        if (key := tuple(columns.items())) not in self._glossaries:
            stated = (value for each in self._systems for value in each.stated.values())
            limited = [
                r.parameter for each in stated if isinstance(each, Limits) for r in each.rows
            ]
            assert self._vocabulary.recording
            self._glossaries[key] = Glossary(
                self._vocabulary.recording, limited, self._facts, columns
            )
        return self._glossaries[key]

    def sifter(self, columns: Mapping[str, str], kinds: Kinds) -> Sifter:
        return Sifter(self, self.glossary(columns), kinds)

    def leave(self, label: str) -> None:
        """Notes something unread, which may be of any system and any day."""
        for records in self._records.values():
            records.unread.setdefault(label, set()).add(None)

    def take(
        self, glossary: Glossary, kinds: Kinds, sheet: Sheet, top: list[list[str]]
    ) -> Sheet | None:
        """Reads the sheet if it holds records, and otherwise gives it back."""
        if (header := self.header(glossary, kinds, top)) is None:
            _refuse_undated(glossary, kinds, sheet, top)
            return sheet
        day = self._vocabulary.facts[self._vocabulary.roles["day"]]
        table = RecordsTable(sheet, header, glossary, day, top)
        self.notices += table.read(sheet.rows, self._records_of)
        self.problems += table.problems
        if not table.has_rows:
            nothing = sheet.problem("There are headings here, but no records below them.")
            raise InputError(self.problems or [nothing])
        return None

    def _holds_records(
        self, header: Header, glossary: Glossary, kinds: Kinds, top: list[list[str]]
    ) -> bool:
        """A field's log may be given beside a system too, and has a date as well."""
        headings = kinds[USUAL_KIND][1]
        found = [each.target if (each := headings.find(t)) else None for t in header.titles]
        if KIND in found:
            return False
        if (at := header.of("name")) is not None:
            names = {_folded(row[at]) for row in top[header.row + 1 :] if row[at:]}
            if not (names - {""}).isdisjoint(self._named):
                return True
        facts = {
            target
            for target, meaning in zip(found, header.meanings, strict=False)
            if target not in (None, NAME, "ignore") and meaning.role in (VALUES, "acres")
        }
        has_results = header.of("result") is not None or any(
            glossary.is_plain(meaning) and (target is None or at is None)
            for target, meaning in zip(found, header.meanings, strict=False)
        )
        is_long = None not in (header.of("result"), header.of("parameter"))
        return is_long or not facts or (has_results and facts <= self._facts)

    def _records_of(self, name: str | None, place: Problem) -> list[Records]:
        """A row that belongs to no one system is a mistake, and is unread for any that it may."""
        systems = self._named.get(_folded(name), []) if name else self._systems
        if len(self._systems) == 1 and not self._systems[0].name:
            self._strangers.setdefault(name, [])
            systems = (
                self._systems if name in (None, next(filter(None, self._strangers), None)) else []
            )
        if len(systems) == 1 and systems[0].log is None:
            return [self._records[_key(systems[0])]]
        if place.line is None:  # the row is already refused
            return list(self._records.values())
        if any(each.log is not None for each in systems):
            message = "This system lists applications. Give it either those or records, not both."
            raise InputError([place._replace(message=message)])
        if not self._strangers.get(name):
            self.problems.append(place._replace(message=self._unjoined(name, len(systems))))
            near = get_close_matches(_folded(name or ""), self._named, len(self._named))
            meant = systems or [each for key in (*near, "") for each in self._named.get(key, ())]
            # With a spare, since one alone would mean that the row is that system's.
            self._strangers[name] = [*(self._records[_key(e)] for e in meant), Records(), Records()]
        return self._strangers[name]

    def _unjoined(self, name: str | None, count: int) -> str:
        if name is None:
            return "There are several systems, so each record needs its system's name under Name."
        if count:
            return f"{count} systems are named {shorten(name)!r}. Give each a name of its own."
        hint = did_you_mean(name, [each.name for each in self._systems if each.name])
        advice = f" If the column holds no system's name, give {column_flag('ignore')}."
        return f"No system is named {shorten(name)!r}, so its rows are not judged.{hint or advice}"

    def divided(self, cases: list[Case], months: Callable[[Case, Records], Monthly]) -> list[Case]:
        """With a case for each month in the place of each system that has records."""
        if self.problems and not self.has_records:
            raise InputError(self.problems)
        found = []
        for case in cases:
            records = self._records_for(case)
            own, problems, notices = months(case, records) if records else ([case], [], [])
            found += own
            self.problems += problems
            self.notices += notices
            if not records and _key(case) in self._records and self.has_records:
                self.notices.append(
                    f"{case.source.file}: no record is of {case.name or case.kind}."
                )
        return found

    @property
    def has_records(self) -> bool:
        return any(each.days for each in self._records.values())

    def _records_for(self, system: Case) -> Records | None:
        records = self._records.get(_key(system))
        if not (records and records.days):
            return None
        if len(named := max(records.points, records.outfalls, key=len)) > 1:
            points = ", ".join(map(shorten, list(named.values())[:5]))
            message = (
                f"The records are from several sampling points ({points}), which cannot be "
                "averaged. Keep the discharge's rows, and name any wells in a column headed Well."
            )
            raise InputError([next(iter(records.days.values()))._replace(message=message)])
        glossary = self.glossary({})
        set_strangers_aside(records, glossary)
        _add_stand_ins(records, glossary)
        return records
