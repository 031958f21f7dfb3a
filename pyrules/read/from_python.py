"""Python data as a tree."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, datetime
from decimal import Decimal
from numbers import Real

from pyrules.read.tree import DEEPEST_NESTING, TOO_DEEP, Mistakes, Node, put


def python_tree(data: object, mistakes: Mistakes) -> Node:
    # Each container is converted once, so data that shares its parts cannot blow up. It is kept
    # beside its node so that its id is not reused.
    converted: dict[int, tuple[object, Node]] = {}

    def convert(item: object, key: str | None, depth: int) -> Node:
        if depth > DEEPEST_NESTING:
            raise mistakes.fatal(TOO_DEEP)
        if id(item) in converted:
            return converted[id(item)][1]
        if isinstance(item, Mapping):
            entries: dict[str, Node] = {}
            for name, value in item.items():
                put(entries, str(name), convert(value, str(name), depth + 1), mistakes)
            node = Node(entries)
        elif isinstance(item, list | tuple | set | frozenset):
            node = Node([convert(value, key, depth + 1) for value in item])
        else:
            try:
                return Node(scalar_text(item))
            except ValueError as error:
                mistakes.add(str(error), fact=key)
                return Node("")
        converted[id(item)] = item, node
        return node

    return convert(data, None, 0)


def scalar_text(value: object) -> str:
    """A Python value as a person would have written it."""
    if value is None:
        return ""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return repr(float(value))  # 4.35 as it was typed, not its binary neighbour
    if isinstance(value, datetime) and value.tzinfo:
        return value.isoformat()
    if isinstance(value, date):
        return date.isoformat(value)  # leaves out a datetime's time of day
    if isinstance(value, Real | Decimal):
        try:
            return str(value)
        except ValueError:
            raise ValueError("The number is too large to be a real measurement.") from None
    raise ValueError(f"Cannot read a {type(value).__name__}. Give text, a number or a date.")
