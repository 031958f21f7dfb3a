"""The law for each kind of case: loaded if it was saved, and otherwise compiled."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from datetime import date
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from pyrules.asp.programs import folder
from pyrules.compile import codec, saved, triggers
from pyrules.errors import InputError, KnowledgeBaseError, did_you_mean
from pyrules.law.model import Law
from pyrules.law.statements import LawFile, Pack
from pyrules.values.readonly import ReadOnly

if TYPE_CHECKING:
    from pyrules.compile.sources import Sources
    from pyrules.law.amendment import Amendment

_SAVED_FIELDS = [field.name for field in fields(Law) if field.name != "find_triggers"]
_WORKED_OUT = ("triggers", "clusters", "decisive")


def read_files(directory: str | os.PathLike[str] | None = None) -> tuple[LawFile, ...]:
    directory = directory or folder("kb")
    if not (found := os.path.isdir(directory) and saved.contents(directory, ".lp")):
        # An empty knowledge base finds no violations, which would read as compliance.
        raise KnowledgeBaseError(f"There is no knowledge base in {directory}.")
    return tuple(LawFile(path, data.decode().replace("\r\n", "\n")) for path, data in found)


class KnowledgeBase:
    """The files of kb/ and of any packs, under some amendments."""

    def __init__(
        self,
        amendments: Sequence[Amendment] = (),
        files: Sequence[LawFile] | None = None,
        packs: Sequence[Pack] = (),
        as_of: str = "",
    ) -> None:
        """`files` stand in for kb/, and their laws are not saved."""
        self.amendments, self.packs, self.as_of = tuple(amendments), tuple(packs), as_of
        self.files = read_files() if files is None else tuple(files)
        self._is_saved = files is None
        self._laws: dict[str, Law] = {}

    @property
    def kinds(self) -> tuple[str, ...]:
        return self._kinds[0]

    @property
    def usual_kind(self) -> str:
        return self._kinds[1]

    @cached_property
    def _kinds(self) -> tuple[tuple[str, ...], str]:
        found: tuple[tuple[str, ...], str] | None
        found = saved.load(saved.key(self._key)) if self._is_saved else None
        if found is None:
            found = self._sources().kinds, self._sources().usual_kind
            if self._is_saved:
                saved.save(saved.key(self._key), found)
        return found

    def law(self, kind: str) -> Law:
        if kind not in self.kinds:
            hint = did_you_mean(kind, self.kinds) or f" The kinds are {', '.join(self.kinds)}."
            raise InputError(f"{kind!r} is not a kind of case.{hint}")
        if kind not in self._laws:
            self._laws[kind] = self._saved_law(kind) if self._is_saved else self._compile(kind)
        return self._laws[kind]

    def changed_by(self, amendment: Amendment) -> dict[str, Law]:
        """The laws that one more amendment changes, by kind. They are not saved."""
        from pyrules.compile.amending import amended
        from pyrules.compile.compiler import compile_statements

        sources = self._sources()
        before, after = (
            amended(sources, self.amendments + more, self.as_of) for more in ((), (amendment,))
        )
        if self._is_saved and not triggers.solved:
            triggers.solved.update(saved.load(saved.key("shapes")) or {})
        return {
            kind: compile_statements(kind, statements, sources.extensions(kind))
            for kind, statements in after.items()
            if statements != before[kind]
        }

    @cached_property
    def _key(self) -> str:
        return saved.key(*(part for file in self.files for part in file), repr(self.packs))

    def _sources(self) -> Sources:
        from pyrules.compile.sources import sources_of

        return sources_of(self.files, self.packs)

    def _compile(self, kind: str) -> Law:
        from pyrules.compile.amending import amended
        from pyrules.compile.compiler import compile_statements

        sources = self._sources()
        statements = (
            amended(sources, self.amendments, self.as_of)[kind]
            if self.amendments or self.as_of
            else sources.statements(kind)
        )
        return compile_statements(kind, statements, sources.extensions(kind))

    def _saved_law(self, kind: str) -> Law:
        # A change that is still to come may be past tomorrow. kb/ itself has none.
        day = str(date.today()) if self.amendments or self.packs else ""
        name = saved.key(self._key, kind, repr(self.amendments), day, self.as_of)
        if found := saved.load(name):
            parts, known = found
            law = Law(**parts, find_triggers=triggers.triggers_of)
            vars(law).update(
                zip(_WORKED_OUT, known, strict=True)
            )  # as if they had been found already
            return law
        law = self._compile(kind)
        if saved.is_writable():
            # Shapes are saved too, so that the next amendment pays only for what it changes.
            shapes = saved.key("shapes")
            triggers.solved.update(saved.load(shapes) or {})
            with suppress(KnowledgeBaseError):  # too many: left for whoever needs them to meet
                saved.save(name, (_to_save(law), attrgetter(*_WORKED_OUT)(law)))
                saved.save(shapes, ReadOnly(triggers.solved))
        return law


def _to_save(law: Law) -> ReadOnly[str, Any]:
    """What few commands read is put off."""
    later, base = codec.Deferred.of, law.base_vocabulary
    return ReadOnly(
        {name: getattr(law, name) for name in _SAVED_FIELDS},
        statements=ReadOnly((name, later(rows)) for name, rows in law.statements.items()),
        base_vocabulary=base._replace(facts=later(base.facts)),
        derivations=tuple(each._replace(tables=later(each.tables)) for each in law.derivations),
    )
