"""Any mix of files as one workload."""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from typing import TYPE_CHECKING

from pyrules.batches import divide
from pyrules.case import Case, Chain, Listed, Workload
from pyrules.errors import InputError, Problem
from pyrules.read.cases import CaseReader, documents_of
from pyrules.read.facts import DEFAULTS_SOURCE, FactReader, check_defaults
from pyrules.read.text import file_label
from pyrules.read.tree import Mistakes, shorten

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Vocabulary
    from pyrules.read.table import Kinds, Table

TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")


def read_files(
    paths: Iterable[str | os.PathLike[str]],
    vocabulary_of: Callable[[str], Vocabulary],
    defaults: Mapping[str, str] | None = None,
    columns: Mapping[str, str] | None = None,
) -> Workload:
    """The cases in YAML, JSON, CSV, TSV and XLSX files. `columns` maps headings to facts.

    A table's bad rows are in the workload's `problems`. One InputError gives every other mistake.
    """
    with _without_collection():
        reading = _Reading(vocabulary_of, defaults or {}, columns or {})
        for path in paths:
            reading.add(os.fspath(path))
        return reading.finish()


@contextmanager
def _without_collection() -> Iterator[None]:
    """Rows hold no cycles, and searching a million of them for some would double the time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class _Reading:
    def __init__(
        self,
        vocabulary_of: Callable[[str], Vocabulary],
        defaults: Mapping[str, str],
        columns: Mapping[str, str],
    ) -> None:
        self._vocabulary_of, self._defaults, self._columns = vocabulary_of, defaults, columns
        self._parts: list[list[Case] | Table] = []
        self._tables: list[Table] = []
        self._readers: list[FactReader] = []
        self._kinds: Kinds | None = None
        self._faults: list[Problem] = []
        self._notices: list[str] = []
        self._seen: set[str] = set()

    def add(self, path: str) -> None:
        try:
            if _is_table(path):
                self._add_tables(path)
            else:
                mistakes = Mistakes(file_label(path))
                reader = CaseReader(self._vocabulary_of, self._defaults, mistakes)
                try:
                    self._parts.append(reader.read(documents_of(path, mistakes), alone=False))
                finally:
                    self._readers += reader.readers.values()
                    self._notices += mistakes.notices.values()
        except InputError as error:
            if type(error) is not InputError:
                raise  # a broken knowledge base is no mistake of this file
            self._faults += error.problems

    def _add_tables(self, path: str) -> None:
        from pyrules.read.table import Kinds
        from pyrules.read.tables import read_tables

        if (real := os.path.realpath(path)) in self._seen:  # its manure would count double
            self._notices.append(f"{path}: named twice, and read once.")
            return
        self._seen.add(real)
        self._kinds = self._kinds or Kinds(self._vocabulary_of, self._defaults, self._columns)
        for table in read_tables(path, self._kinds, self._notices):
            self._parts.append(table)
            self._tables.append(table)
            self._readers += (layout.reader for layout in table.layouts.values())

    def finish(self) -> Workload:
        mistakes = self._kinds.mistakes if self._kinds else Mistakes()
        check_defaults(self._defaults, self._readers, mistakes)
        if self._faults or mistakes:
            # A mistake in --set comes back once for each file.
            raise InputError(dict.fromkeys([*self._faults, *mistakes.error().problems]))
        if self._tables:
            workload = self._with_tables()
        else:
            lists = (part for part in self._parts if isinstance(part, list))
            workload = Workload.of(list(chain.from_iterable(lists)))
        notices = (
            *self._notices,
            *mistakes.notices.values(),
            *self._unused_defaults(workload),
        )
        return workload._replace(notices=list(dict.fromkeys(notices)))

    def _with_tables(self) -> Workload:
        from pyrules.read.joining import join
        from pyrules.read.tables import check_columns

        self._notices += check_columns(self._columns, self._tables)
        rows = join(self._tables, self._notices)
        parts = [Listed(part) if isinstance(part, list) else rows[part] for part in self._parts]
        problems = [
            problem
            for table in self._tables
            for problem in sorted(table.problems, key=lambda problem: problem.line or 0)
        ]
        filled = [part for part in parts if part]
        cases = filled[0] if len(filled) == 1 else Chain(filled)
        return Workload(cases, problems, tabular=True)

    def _unused_defaults(self, workload: Workload) -> list[str]:
        def is_used(name: str) -> bool:
            facts = ((reader, reader.find(name)) for reader in self._readers)
            return any(fact and fact.name in reader.completion.used for reader, fact in facts)

        unused = list(self._defaults)
        # Rows use their defaults as they are completed, and mostly the first few use them all.
        for batch in divide(*workload.stored.kinds_and_logs()) if unused else ():
            workload.stored.columns(batch.positions)
            if not (unused := [name for name in unused if not is_used(name)]):
                break
        reason = "was not used: it only fills gaps, and no case has one that it fits"
        return [f"{DEFAULTS_SOURCE} {shorten(name)} {reason}." for name in unused]


def _is_table(path: str) -> bool:
    if not path.lower().endswith(".txt"):
        return path.lower().endswith(TABLE_SUFFIXES)
    # Excel saves tab-separated text under this name, and Notepad saves YAML under it.
    try:
        with open(path, "rb") as stream:  # noqa: PTH123
            start = stream.read(4_096).replace(b"\0", b"")
    except OSError:
        return False
    return sum(map(start.count, (b"\t", b",", b";"))) > start.count(b":")
