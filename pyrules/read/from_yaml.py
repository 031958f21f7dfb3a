"""YAML as a tree.

It is built from the parser's events, because the C composer recurses without a limit and crashes
on deep nesting, and because aliases must be counted as they are met.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

import yaml

from pyrules.read.tree import DEEPEST_NESTING, TOO_DEEP, Mistakes, Node, put, shorten

MOST_ALIASED_VALUES = 500_000

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("~", "null", "Null", "NULL")
_MERGE_KEY = "<<"
_QUOTE_ADVICE = "YAML needs quotes around a value that starts with >."
# Two of our forms, a leading ">" and a lone "?", are syntax to YAML.
_CLASHING_VALUE = r"\b(\w+):[ \t]+(>=?[ \t]*\.?\d(?:[^#,}\]]|,\d)*|\?(?=[ \t]*(?:$|[#,}])))"


def yaml_trees(text: str, mistakes: Mistakes) -> list[Node]:
    """One tree for each document."""
    try:
        try:
            return _Builder(text, mistakes).documents()
        except yaml.YAMLError:
            # Read on past these, so that the file's other mistakes are reported too.
            return _Builder(_quote_clashes(text, mistakes), mistakes).documents()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        lines = text.split("\n")
        message = f"This is not valid YAML: {error.problem}."
        if "nesting depth" in message:  # the parser looks ahead, so its own limit can come first
            message = TOO_DEEP
        elif line and line <= len(lines) and re.match(r" *\t", lines[line - 1]):
            message += " Indent with spaces, not tabs."
        else:
            message += " Check the indentation, and quote any value with a colon or bracket in it."
        raise mistakes.fatal(message, line) from None
    except yaml.YAMLError:
        raise mistakes.fatal("This holds a character that YAML does not allow.") from None


def _quote_clashes(text: str, mistakes: Mistakes) -> str:
    lines = text.split("\n")
    for index, line in enumerate(lines):
        for match in reversed(list(re.finditer(_CLASHING_VALUE, line))):
            before, value = line[: match.start(2)], match[2].rstrip()
            if re.search(r"(^|\s)#|: +(\"[^\"]*|'[^']*)$", before):
                continue  # inside a comment or a quoted value
            if value != "?":
                advice = f'{_QUOTE_ADVICE} Write "{shorten(value)}", or use over or at least.'
                mistakes.add(advice, index + 1, match[1])
            # The value is reported already, so it is left out rather than checked again.
            lines[index] = f'{before}"" {lines[index][match.end(2) :]}'
    return "\n".join(lines)


class _Builder:
    def __init__(self, text: str, mistakes: Mistakes) -> None:
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=_LOADER)
        self._mistakes = mistakes
        self._anchors: dict[str, tuple[Node, int]] = {}  # each with the values it expands to
        self._values = 0
        self._aliased_values = 0
        self._empty_blocks: list[tuple[int | None, str]] = []

    def documents(self) -> list[Node]:
        documents = [
            self._node(next(self._events), 0)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        # Held until now, since after a syntax error `_quote_clashes` reports the same lines.
        for line, key in self._empty_blocks:
            self._mistakes.add(f"{_QUOTE_ADVICE} Add them, or use over or at least.", line, key)
        return documents

    def _node(self, event: yaml.Event, depth: int) -> Node:
        line = event.start_mark.line + 1 if event.start_mark else None
        if depth > DEEPEST_NESTING:
            raise self._mistakes.fatal(TOO_DEEP, line)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", line)
        tag = getattr(event, "tag", None)
        if tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|bool|seq|map)", tag):
            self._mistakes.add("YAML tags are not read. Quote a value that starts with !.", line)
        values_before = self._values
        self._values += 1
        if isinstance(event, yaml.ScalarEvent):
            node = Node("" if not event.style and event.value in _NULLS else event.value, line)
        elif isinstance(event, yaml.MappingStartEvent):
            node = Node(self._mapping(depth + 1, flow=bool(event.flow_style)), line)
        else:
            items = []
            while not isinstance(item := next(self._events), yaml.SequenceEndEvent):
                items.append(self._node(item, depth + 1))
            node = Node(items, line)
        if isinstance(event, yaml.NodeEvent) and event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before
        return node

    def _alias(self, anchor: str, line: int | None) -> Node:
        if anchor not in self._anchors:
            message = f"The alias *{shorten(anchor)} needs a finished &{shorten(anchor)} above it."
            raise self._mistakes.fatal(message, line)
        node, values = self._anchors[anchor]
        self._values += values
        self._aliased_values += values
        if self._aliased_values > MOST_ALIASED_VALUES:
            message = f"The aliases expand to over {MOST_ALIASED_VALUES:,} values. Use fewer."
            raise self._mistakes.fatal(message, line)
        return node

    def _mapping(self, depth: int, *, flow: bool) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        previous = None
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key, line = self._node(event, depth)
            event = next(self._events)
            content = self._node(event, depth).content
            if not isinstance(key, str):
                self._mistakes.add("A key must be the name of a fact.", line)
            elif flow and previous and content == "" and re.match(r"\d{3}\b", key):
                message = "Inside { } a comma ends the value. Quote the number or drop its comma."
                self._mistakes.add(message, line, previous)
                entries[previous] = Node("", line)
            else:
                # YAML takes ">5" for the heading of an empty block of text.
                if content == "" and isinstance(event, yaml.ScalarEvent) and event.style == ">":
                    self._empty_blocks.append((line, key))
                put(entries, key, Node(content, line), self._mistakes)
                previous = key
        return self._merged(entries)

    def _merged(self, entries: dict[str, Node]) -> dict[str, Node]:
        if merge := entries.pop(_MERGE_KEY, None):
            for source in merge.content if isinstance(merge.content, list) else [merge]:
                if isinstance(source.content, dict):
                    entries = source.content | entries
                else:
                    self._mistakes.add("Only a mapping can be merged with <<.", merge.line)
        return entries
