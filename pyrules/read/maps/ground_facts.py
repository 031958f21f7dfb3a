"""What a layer's `sets`, `columns` and `elsewhere` say of the ground, read as cells are."""

from __future__ import annotations

from collections.abc import Container, Mapping
from typing import TYPE_CHECKING

from pyrules.errors import InputError, at_a_terminal
from pyrules.read.cells import Style, parse_cell
from pyrules.read.completion import known
from pyrules.read.facts import FactReader
from pyrules.read.heading_units import BRACKETS, unit_for
from pyrules.read.mapping import columns_in
from pyrules.read.maps.records import Records
from pyrules.read.meanings import Meaning, reconcile
from pyrules.read.tree import Located, Mistakes, Node, shorten, texts_in
from pyrules.values.domain import Value
from pyrules.values.parse import NoUnitError
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

_MOST_MISTAKES = 8  # of one attribute


class Mapped(NamedTuple):
    attribute: Located
    fact: Fact
    unit: str | None


class GroundFacts:
    def __init__(self, reader: FactReader, mistakes: Mistakes) -> None:
        self._reader, self._mistakes = reader, mistakes

    def fixed(self, node: Node, key: str, notices: list[str]) -> dict[str, Value]:
        if node.content and not isinstance(node.content, dict):
            self._mistakes.add("Write lines of `fact: value` here.", node.line, key)
        stated: dict[str, Value] = {}
        for name, each in node.content.items() if isinstance(node.content, dict) else ():
            if fact := self._fact(name, each.line, stated):
                text = " or ".join(texts_in(each, name, self._mistakes))
                try:
                    if not text:
                        raise ValueError("Give it a value.")
                    self._add(stated, fact, self._meaning(fact, text, None, notices))
                except ValueError as error:
                    self._mistakes.add(str(error), each.line, fact.name)
        return stated

    def mapping(self, node: Node, fixed: Container[str]) -> list[Mapped]:
        found: dict[str, Mapped] = {}
        for attribute, target in columns_in(node, self._mistakes)[0].items():
            assert isinstance(attribute, Located)
            match = BRACKETS.fullmatch(target)
            name, unit = (match[1], match[2].strip()) if match else (target, None)
            if target != "ignore" and (fact := self._fact(name, attribute.line, found, fixed)):
                unit = (unit or unit_for(fact, attribute)) if fact.numeric else None
                found[fact.name] = Mapped(attribute, fact, unit)
        return list(found.values())

    def of_each(
        self,
        records: Records,
        fixed: Mapping[str, Value],
        mapping: list[Mapped],
        notices: list[str],
    ) -> list[dict[str, Value]]:
        """A fact is None where its attribute is empty."""
        if not len(records.shapes):
            return []
        columns = [records.texts(records.column(each.attribute)) for each in mapping]
        meanings = [
            self._meanings(records, each, texts, notices)
            for each, texts in zip(mapping, columns, strict=True)
        ]
        rows = list(zip(*columns, strict=True)) or [()] * len(records.shapes)
        said = {row: dict(fixed) for row in rows}
        for row, stated in said.items():
            for each, own, text in zip(mapping, meanings, row, strict=True):
                try:
                    self._add(stated, each.fact, own.get(text, Meaning(None)))
                except ValueError as error:
                    raise InputError(f"In {records.label(rows.index(row))}: {error}") from None
        return [said[row] for row in rows]

    def _meanings(
        self, records: Records, mapped: Mapped, texts: list[str], notices: list[str]
    ) -> dict[str, Meaning]:
        attribute, fact, unit = mapped
        holders: dict[str, list[int]] = {}
        for at, text in enumerate(texts):
            holders.setdefault(text, []).append(at)
        meanings, faults, empty = {}, [], []
        for text, which in holders.items():
            try:
                meanings[text] = meaning = self._meaning(fact, text, unit, notices)
            except ValueError as error:
                faults.append(f"In {records.label(which)}: {error}")
            else:
                empty += [] if meaning.parsed and known(meaning.parsed.value) is not None else which
        for message in faults[:_MOST_MISTAKES]:
            self._mistakes.add(message, attribute.line, attribute)
        if empty:
            notices.append(f"{shorten(attribute)} gives no {fact.name} in {records.label(empty)}.")
        return meanings

    def _meaning(self, fact: Fact, text: str, unit: str | None, notices: list[str]) -> Meaning:
        try:
            meaning = parse_cell(self._reader.facts, fact, text, unit, Style())
        except ValueError as error:
            if isinstance(cause := error.__context__, NoUnitError):
                other = at_a_terminal(f"under `columns` as `{fact.name} (UNIT)`", "choose its unit")
                advice = f"Write it with the value, or {other}."
                raise ValueError(f"{cause} {advice}") from None
            raise
        if doubt := meaning.doubt:
            if doubt.topic == "unclassed" and not fact.open_ended:
                options = ", ".join(fact.options)
                raise ValueError(f"{shorten(text)!r} is no known class. Choose from {options}.")
            notices.append(doubt.message)
        return meaning

    def _add(self, stated: dict[str, Value], fact: Fact, meaning: Meaning) -> None:
        value = known(meaning.parsed.value) if meaning.parsed else None
        if value is not None or fact.name not in stated:
            stated[fact.name] = value
        reconcile(self._reader.facts, stated, meaning.implied)

    def _fact(self, name: str, line: int | None, *taken: Container[str]) -> Fact | None:
        fact = self._reader.find(name)
        if fact is None or fact.hidden:
            hint = self._reader.hint(name) or at_a_terminal(
                f" See `pyrules facts {self._reader.kind}`."
            )
            message = f"There is no such fact.{hint}"
        elif fact.picker or fact.planned or fact.role or fact.type in ("limits", "citations"):
            message = "A layer cannot give this. State it in a table, or under `set`."
        elif any(fact.name in each for each in taken):
            message = "This layer gives this twice. Keep one."
        else:
            return fact
        self._mistakes.add(message, line, name)
        return None
