"""A table's columns and what each would be taken for, so that a person can match the rest."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import is_zipfile

from pyrules.case import Case
from pyrules.errors import InputError
from pyrules.read.cases import USUAL_KIND, kind_in
from pyrules.read.headings import KIND, LITERAL
from pyrules.read.records.headings import VALUES, Glossary
from pyrules.read.records.joining import Plant
from pyrules.read.records.table import Header
from pyrules.read.sheet import MOST_COLUMNS, Sheet, likeliest
from pyrules.read.table import MOST_TITLE_ROWS, Kinds
from pyrules.values.parse import parse_value
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact, Vocabulary

SAMPLES = 3


class Column(NamedTuple):
    heading: str
    samples: tuple[str, ...]
    target: str | None  # None if the heading is not recognised
    kinds: tuple[str, ...]  # of the cases in its table
    unit: str | None = None  # that the heading gives
    is_inferred: bool = False  # the heading is not the target's own name
    candidates: tuple[str, ...] = ()  # facts that it might hold, other than `target`
    is_of_records: bool = False  # so `target` and `candidates` are parameters and roles
    lacks_unit: bool = False  # of such a column


def survey(
    path: str,
    vocabulary_of: Callable[[str], Vocabulary],
    columns: Mapping[str, str],
    label: str = "",
    cases: Sequence[Case] = (),
) -> list[Column]:
    """Works even where no heading is known, or two give one fact, which reading would refuse."""
    kinds = Kinds(vocabulary_of, {}, columns)
    is_workbook = is_zipfile(path)
    with Path(path).open("rb") as stream:
        if is_workbook:
            from pyrules.read.from_xlsx import workbook_sheets

            sheets = workbook_sheets(stream, label or path, [])
        else:
            from pyrules.read.from_csv import text_sheet

            sheets = iter([text_sheet(stream, label or path, kinds.score)])
        plant, found = Plant.among(cases, vocabulary_of), list[Column]()
        for sheet in sheets:
            top = list(islice(sheet.rows, MOST_TITLE_ROWS))
            if plant and (header := plant.header(plant.glossary(columns), kinds, top)):
                found += _of_records(plant.glossary(columns), header, top)
            else:
                found += _columns(sheet._replace(rows=chain(top, sheet.rows)), kinds)
        return found


def _of_records(glossary: Glossary, header: Header, top: list[list[str]]) -> Iterator[Column]:
    choices, below = glossary.choices(), top[header.row + header.height :]
    for at, (title, meaning) in enumerate(zip(header.titles, header.meanings, strict=False)):
        if title:
            samples = dict.fromkeys(text for row in below if (text := "".join(row[at : at + 1])))
            shown, target = tuple(islice(samples, SAMPLES)), glossary.target(meaning)
            is_bare = meaning.role == VALUES and not meaning.unit and header.of("unit") is None
            lacks = is_bare and meaning.parameter not in glossary.recording.unstandardised
            lacks = lacks and target in choices
            yield Column(
                title, shown, target, (), meaning.unit or None, False, choices, True, lacks
            )


def _columns(sheet: Sheet, kinds: Kinds) -> Iterator[Column]:
    top = [row[:MOST_COLUMNS] for row in islice(sheet.rows, MOST_TITLE_ROWS)]
    if not top:
        return
    # With no known heading to go by, the first of the fullest rows is the likeliest.
    score, start = likeliest(top, kinds.score)
    if not score:
        _, start = likeliest(top, lambda row: sum(bool(text.strip()) for text in row))
    titles, below = top[start], top[start + 1 :]
    named = [kinds[USUAL_KIND][0].kind]
    for at, title in enumerate(titles):
        if (heading := kinds[USUAL_KIND][1].find(title)) and heading.target == KIND:
            written = {row[at] for rows in (below, sheet.rows) for row in rows if any(row[at:])}
            named = _known_kinds(written, kinds) or named
    understood = [kinds[kind][1].of_table(titles, below) for kind in named]
    for at, title in enumerate(titles):
        if title.strip():
            found = next((each[at] for each in understood if at in each), None)
            samples = dict.fromkeys(text for row in below if (text := "".join(row[at : at + 1])))
            shown = tuple(islice(samples, SAMPLES))
            column = Column(title.strip(), shown, found.target if found else None, tuple(named))
            reader, headings = kinds[named[0]]
            if found is None:
                yield column._replace(candidates=headings.candidates(title))
            else:
                yield column._replace(
                    unit=found.unit,
                    is_inferred=found.rank > LITERAL and not found.holds_units,
                    candidates=_classes(reader.facts, found.target, list(samples)),
                )


def _classes(facts: Mapping[str, Fact], target: str, cells: list[str]) -> tuple[str, ...]:
    """The facts that stand for classes of the target, and that every one of these cells fits."""

    def fits(fact: Fact) -> bool:
        try:
            return any([parse_value(fact, text) for text in cells])  # noqa: C419 (all are tried)
        except ValueError:
            return False

    classing = (fact for fact in facts.values() if fact.gives_way)
    return tuple(
        fact.name
        for fact in classing
        if any(target in own for own in fact.fills.values()) and fits(fact)
    )


def _known_kinds(written: set[str], kinds: Kinds) -> list[str]:
    known = set()
    for text in written:
        try:
            known.add(kinds[kind_in(text)][0].kind)
        except InputError:
            continue  # reading the table reports it, with its row
    return sorted(known)
