"""Any mix of files as one workload."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

from pyrules.batches import divide
from pyrules.case import Case
from pyrules.columns import without_collection
from pyrules.errors import InputError, Problem
from pyrules.read.cases import CaseReader, documents_of, is_farm, kind_in
from pyrules.read.facts import DEFAULTS_SOURCE, FactReader, check_defaults
from pyrules.read.settings import evidence_for, readings_for
from pyrules.read.suffixes import is_map, is_table
from pyrules.read.text import file_label
from pyrules.read.tree import Mistakes, Node, problem_with
from pyrules.workload import Chain, Listed, Stored, Workload

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Vocabulary
    from pyrules.read.farm_file import FarmFile
    from pyrules.read.maps.atlas import Atlas
    from pyrules.read.records.joining import Plant
    from pyrules.read.records.samples import Records
    from pyrules.read.rows import TableRows
    from pyrules.read.table import Table

Monthly = tuple[list[Case], list[Problem], list[str]]  # with what was wrong, and notices


def read_files(
    paths: Iterable[str | os.PathLike[str]],
    vocabulary_of: Callable[[str], Vocabulary],
    defaults: Mapping[str, str] | None = None,
    columns: Mapping[str, str] | None = None,
    sent: Mapping[str, str] | None = None,
    reach: Callable[[], float] = float,
    months: Callable[[Case, Records], Monthly] | None = None,
) -> Workload:
    """The cases in YAML, JSON, CSV, TSV, XLSX and a farm's zip. `columns` maps headings to facts.

    A farm file among them speaks for them all. With `sent`, it may name only those files.
    `reach` gives the distance in feet beyond which no feature of its map matters.
    `months` makes a case for each month of a system's records. Without it, none are looked for.
    A table's bad rows are in the workload's `problems`. One InputError gives every other mistake.
    """
    with without_collection(), ExitStack() as stack:
        reading = _Reading(vocabulary_of, defaults or {}, columns or {}, reach, stack)
        reading.months = months
        return reading.read([os.fspath(path) for path in paths], sent)


class _Reading:
    months: Callable[[Case, Records], Monthly] | None = None
    _plant: Plant | None = None

    def __init__(
        self,
        vocabulary_of: Callable[[str], Vocabulary],
        defaults: Mapping[str, str],
        columns: Mapping[str, str],
        reach: Callable[[], float],
        stack: ExitStack,
    ) -> None:
        self._stack = stack
        self._labels: dict[str, str] = {}  # what messages call the files that were sent or zipped
        self._vocabulary_of: Callable[[str], Vocabulary] = vocabulary_of
        self._defaults, self._columns, self._reach = defaults, columns, reach
        self._parts: list[list[Case] | Table] = []
        self._cases: list[Case] = []
        self._tables: list[Table] = []
        self._readers: list[FactReader] = []
        self._farm: FarmFile | None = None
        self._documents: dict[str, tuple[list[Node], Mistakes]] = {}  # standard input comes once
        self._in_settings = Mistakes()
        self._faults: list[Problem] = []
        self._notices: list[str] = []
        self._seen: set[str] = set()

    def read(self, paths: list[str], sent: Mapping[str, str] | None) -> Workload:
        others = []
        self._note_names(sent or {})
        for path in paths:
            with self._noting_faults():
                if path.lower().endswith(".zip"):
                    self._take_zip(path)
                elif is_table(path) or is_map(path) or not self._took_farm(path, sent):
                    others.append(path)
        if kind := self._defaults.get("kind"):
            vocabulary_of, usual = self._vocabulary_of, kind_in(str(kind))
            self._vocabulary_of = lambda named: vocabulary_of(named or usual)
            self._defaults = {name: each for name, each in self._defaults.items() if name != "kind"}
        listed = self._farm.files if self._farm else ()
        real = set(
            map(os.path.realpath, (*listed, *(self._farm.map_paths() if self._farm else ())))
        )
        paths = [*listed, *(each for each in others if os.path.realpath(each) not in real)]
        # Cases are read first, since a table may hold their records. All keep their order.
        parts: list[list[list[Case]] | list[Table]] = [[] for _ in paths]
        for at, path in sorted(enumerate(paths), key=lambda each: is_table(each[1])):
            with self._noting_faults():
                parts[at] = self._read_tables(path) if is_table(path) else [self._read_cases(path)]
        self._parts = [part for own in parts for part in own]
        return self._finish()

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if type(error) is not InputError:
                raise  # a broken knowledge base is no mistake of this file
            self._faults += error.problems

    def _note_names(self, sent: Mapping[str, str]) -> None:
        self._labels |= {path: name for name, path in reversed(list(sent.items()))}

    def _label(self, path: str) -> str:
        return self._labels.get(path) or file_label(path)

    def _take_zip(self, path: str) -> None:
        from pyrules.read.enclosure import Enclosure
        from pyrules.read.farm_zip import unpack

        enclosure = Enclosure(self._stack)
        farm = unpack(path, self._label(path), enclosure)
        self._note_names(enclosure.paths)
        if not self._took_farm(farm, enclosure.paths):
            raise InputError([Problem("This zip holds no farm file.", self._label(path))])

    def _parsed(self, path: str) -> tuple[list[Node], Mistakes]:
        if path not in self._documents:
            mistakes = Mistakes(self._label(path))
            self._documents[path] = documents_of(path, mistakes), mistakes
        return self._documents[path]

    def _took_farm(self, path: str, sent: Mapping[str, str] | None) -> bool:
        documents, mistakes = self._parsed(path)
        if not is_farm(documents):
            return False
        if self._farm:
            raise mistakes.fatal(f"{self._farm.label} is a farm file too. Give one at a time.")
        from pyrules.read.farm_file import read_farm

        self._farm = farm = read_farm(documents, path, mistakes, sent)
        self._defaults = _later_winning(farm.defaults, self._defaults)
        return True

    def _read_cases(self, path: str) -> list[Case]:
        if is_map(path):
            message = "This is a map. Name it in a farm file, under boundaries or layers."
            raise InputError([Problem(message, self._label(path))])
        documents, mistakes = self._parsed(path)
        if is_farm(documents):
            raise mistakes.fatal("A farm file cannot be listed among a farm's files.")
        reader = CaseReader(self._vocabulary_of, self._defaults, mistakes)
        try:
            cases = reader.read(documents, alone=False)
            self._cases += cases
            return cases
        finally:
            self._readers += reader.readers.values()
            self._notices += mistakes.notices.values()

    def _read_tables(self, path: str) -> list[Table]:
        from pyrules.read.table import Kinds
        from pyrules.read.tables import check_columns, read_tables

        if (real := os.path.realpath(path)) in self._seen:  # its manure would count double
            self._notices.append(f"{self._label(path)}: named twice, and read once.")
            return []
        self._seen.add(real)
        shared = self._farm.columns if self._farm else {}
        own = self._farm.columns_by_file.get(real, {}) if self._farm else {}
        columns = _later_winning(shared, own, self._columns)
        kinds = Kinds(self._vocabulary_of, self._defaults, columns, self._in_settings)
        self._plant = self._plant or self._find_plant()
        sifter = self._plant.sifter(columns, kinds) if self._plant else None
        tables = read_tables(path, self._label(path), kinds, self._notices, sifter)
        self._tables += tables
        self._readers += (layout.reader for each in tables for layout in each.layouts.values())
        self._notices += check_columns(self._unmet(own), tables)
        return tables

    def _find_plant(self) -> Plant | None:
        kinds = {each.kind for each in self._cases}
        if not (self.months and any(self._vocabulary_of(kind).recording for kind in kinds)):
            return None
        from pyrules.read.records.joining import Plant

        return Plant.among(self._cases, self._vocabulary_of)

    def _unmet(self, columns: Mapping[str, str]) -> dict[str, str]:
        """Less the headings that a plant's records have."""
        met = self._plant.mapped if self._plant else ()
        return {heading: target for heading, target in columns.items() if heading not in met}

    def _listed(
        self, cases: list[Case], readings: dict[str, str], evidence: dict[str, str]
    ) -> Listed:
        cases = [_on_farm(case, readings, evidence) for case in cases] if self._farm else cases
        return Listed(
            self._plant.divided(cases, self.months) if self._plant and self.months else cases
        )

    def _finish(self) -> Workload:
        farm, mistakes = self._farm, self._in_settings
        readers = self._readers or [FactReader(self._vocabulary_of(""), self._defaults, mistakes)]
        if self._readers or not self._faults:
            check_defaults(self._defaults, readers, mistakes)
        readings = readings_for(readers, farm.readings if farm else {}, mistakes)
        evidence = evidence_for(readers, farm.evidence if farm else {}, mistakes)
        if self._faults or mistakes:
            # A mistake in --set comes back once for each file.
            raise InputError(dict.fromkeys([*self._faults, *mistakes.error().problems]))
        if farm and not self._parts and not farm.sections:
            raise InputError([Problem("List the farm's sheets under files.", farm.label)])
        rows = self._joined()
        grounds = [each.ground for each in rows.values() if each.ground]
        for each in (*rows.values(), *grounds):
            each.readings, each.evidence = tuple(sorted(readings.items())), evidence
        parts = [
            self._listed(part, readings, evidence) if isinstance(part, list) else rows[part]
            for part in self._parts
        ]
        cases = parts[0] if len(parts) == 1 else Chain(parts)
        atlas = self._atlas(cases, readings, evidence)
        problems = [
            problem
            for table in self._tables
            for problem in sorted(table.problems, key=lambda problem: problem.line or 0)
        ]
        if self._plant:
            problems += self._plant.problems
            self._notices += self._plant.notices
        notices = [*self._notices, *mistakes.notices.values()]
        if parts[1:]:
            from pyrules.read.repeats import repeats

            notices += repeats(parts)
        notices += () if atlas else self._unused_defaults(cases)
        read = cases, problems, list(dict.fromkeys(notices)), bool(self._tables), farm, atlas
        ground = Chain(grounds)
        return Workload(*read, ground, self._defaults)

    def _atlas(
        self, cases: Stored, readings: dict[str, str], evidence: dict[str, str]
    ) -> Atlas | None:
        if not (self._farm and self._farm.sections.keys() & {"boundaries", "layers"}):
            return None
        from pyrules.read.maps import require_extra

        require_extra()
        from pyrules.read.maps.farm import read_atlas
        from pyrules.read.maps.names import joined_to

        reader = FactReader(self._vocabulary_of(""), self._defaults, self._in_settings)
        blank = _on_farm(Case(reader.kind, None, {}, roles=reader.roles), readings, evidence)
        atlas = read_atlas(self._farm, reader, blank, self._reach(), self._notices)
        return joined_to(atlas, reader.facts, cases, self._tables, self._notices)

    def _joined(self) -> dict[Table, TableRows]:
        if not self._tables:
            if self._farm and self._farm.answers:
                self._notices.append(
                    str(Problem("its answers are for sheets, and it has none.", self._farm.label))
                )
            return {}
        from pyrules.read.answers import Answers
        from pyrules.read.joining import join
        from pyrules.read.tables import check_columns

        shared = self._farm.columns if self._farm else {}
        columns = self._unmet(_later_winning(shared, self._columns))
        self._notices += check_columns(columns, self._tables)
        answers = Answers()
        if self._farm and self._farm.answers:
            mistakes = Mistakes(self._farm.label)
            reader = CaseReader(self._vocabulary_of, {}, mistakes)
            answers = Answers(reader.read(list(self._farm.answers)))
        joined = join(self._tables, answers, self._notices)
        self._notices += answers.notices()
        return joined

    def _unused_defaults(self, cases: Stored) -> list[str]:
        def is_used(name: str) -> bool:
            facts = ((reader, reader.find(name)) for reader in self._readers)
            return any(fact and fact.name in reader.completion.used for reader, fact in facts)

        unused = list(self._defaults) if cases else []
        # Rows use their defaults as they are completed, and mostly the first few use them all.
        for batch in divide(cases) if unused else ():
            cases.columns(batch.positions)
            if not (unused := [name for name in unused if not is_used(name)]):
                break
        reason = "This was not used: it only fills gaps, and no case has one that it fits."
        return [str(problem_with(name, DEFAULTS_SOURCE, reason)) for name in unused]


def _later_winning(*layers: Mapping[str, Any]) -> dict[str, Any]:
    """The winners come last, so that they also win over another spelling of their keys."""
    merged: dict[str, Any] = {}
    for layer in layers:
        merged = {key: each for key, each in merged.items() if key not in layer} | dict(layer)
    return merged


def _on_farm(case: Case, readings: dict[str, str], evidence: dict[str, str]) -> Case:
    chosen = tuple(sorted((readings | dict(case.readings)).items()))
    return case._replace(readings=chosen, evidence={**evidence, **case.evidence})
