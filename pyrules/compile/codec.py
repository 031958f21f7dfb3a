"""A compiled law as bytes, and back. Reading it can build the law's own types and nothing else.

A line of JSON lists the plain values. Then come the strings of bytes, and the rows. A row gives
the positions of its parts among what comes before it, so what is shared is written and built once.
Rows of one type and length stand together in a run, which is built with no loop in Python.
"""

from __future__ import annotations

import json
import struct
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from io import BytesIO
from itertools import groupby, islice
from typing import Any

from quicktions import Fraction

from pyrules.law import amounts, conditions, model, statements, triggers, vocabulary, windows
from pyrules.values.readonly import Frozen, ReadOnly


class Deferred(Mapping[Any, Any]):
    """A mapping that stays as bytes until it is first read."""

    def __init__(self, written: bytes) -> None:
        self.written = written

    @classmethod
    def of(cls, mapping: Mapping[Any, Any]) -> Deferred:
        return cls(dumps(mapping))

    def __getitem__(self, key: Any) -> Any:
        return self._content[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._content)

    def __len__(self) -> int:
        return len(self._content)

    @cached_property
    def _content(self) -> Mapping[Any, Any]:
        return ReadOnly(loads(self.written))


def _pairs(parts: tuple[Any, ...]) -> Iterator[tuple[Any, Any]]:
    return zip(parts[::2], parts[1::2], strict=True)


def _builder(record: type[Any]) -> Callable[[tuple[Any, ...]], Any]:
    if issubclass(record, tuple):
        return partial(tuple.__new__, record)

    def build(parts: tuple[Any, ...]) -> Any:
        built = object.__new__(record)  # its own constructor would check every field
        vars(built).update(record.defaults)
        vars(built).update(_pairs(parts))
        return built

    return build


_BUILDERS: dict[type, Callable[[tuple[Any, ...]], Any]] = {
    tuple: tuple,
    frozenset: frozenset,
    int: lambda parts: int.from_bytes(*parts, signed=True),
    Deferred: lambda parts: Deferred(*parts),
    Fraction: lambda parts: Fraction(*parts),
    ReadOnly: lambda parts: ReadOnly(_pairs(parts)),
    **{
        record: _builder(record)
        for module in (amounts, conditions, model, statements, triggers, vocabulary, windows)
        for record in vars(module).values()
        if isinstance(record, type) and (issubclass(record, Frozen) or hasattr(record, "_fields"))
    },
}
_CODES = {each: code for code, each in enumerate(_BUILDERS)}
_PLAIN, _BYTES = 0, 1  # the heights of what has no parts. A row is higher than all its parts


def dumps(root: Any) -> bytes:
    numbers: dict[tuple[Any, ...], int] = {}
    runs: list[tuple[int, ...]] = []  # by number: the height, then a row's type and length
    contents: list[Any] = []

    def numbered(value: Any) -> int:
        run: tuple[int, ...] = (_BYTES if isinstance(value, bytes) else _PLAIN,)
        content = value
        if not (value is None or isinstance(value, str | bytes) or _is_short(value)):
            content = tuple(map(numbered, _parts(value)))
            height = 1 + max([_BYTES, *(runs[part][0] for part in content)])
            run = height, _CODES[type(value)], len(content)
        number = numbers.setdefault((type(value), content), len(runs))  # by type, since True == 1
        if number == len(runs):
            runs.append(run)
            contents.append(content)
        return number

    numbered(root)
    order = sorted(range(len(runs)), key=runs.__getitem__)
    position = {number: at for at, number in enumerate(order)}
    found = {run: [contents[each] for each in own] for run, own in groupby(order, runs.__getitem__)}
    plain, strings = found.pop((_PLAIN,), []), found.pop((_BYTES,), [])
    parts = [position[part] for rows in found.values() for row in rows for part in row]
    shapes = [(*run[1:], len(rows)) for run, rows in found.items()]
    line = json.dumps([plain, list(map(len, strings)), shapes], separators=(",", ":"))
    return b"".join([line.encode(), b"\n", *strings, struct.pack(f"{len(parts)}I", *parts)])


def loads(data: bytes) -> Any:
    stream, builders = BytesIO(data), list(_BUILDERS.values())
    built, sizes, shapes = json.loads(stream.readline())
    built += map(stream.read, sizes)
    parts = map(built.__getitem__, memoryview(data)[stream.tell() :].cast("I"))
    for code, length, rows in shapes:
        cut = islice(zip(*[parts] * length, strict=False), rows) if length else [()]
        built += map(builders[code], cut)
    return built[-1]


def _is_short(value: Any) -> bool:
    """Long masks go as bytes, since decimal takes a time that grows as the square."""
    return isinstance(value, int) and value.bit_length() <= 64


def _parts(value: Any) -> list[Any]:
    if isinstance(value, int):
        return [value.to_bytes(value.bit_length() // 8 + 1, signed=True)]
    if isinstance(value, ReadOnly):
        return [part for pair in value.items() for part in pair]
    if isinstance(value, Deferred):
        return [value.written]
    if isinstance(value, Fraction):
        return [value.numerator, value.denominator]
    if isinstance(value, Frozen):
        own = ((name, getattr(value, name), usual) for name, usual in value.defaults.items())
        return [each for name, part, usual in own if part != usual for each in (name, part)]
    return list(value)
