"""An amendment as it was written, before it is laid over any law."""

from __future__ import annotations

from pyrules.values.tuples import NamedTuple


class NewFigure(NamedTuple):
    name: str  # without spaces, as clingo prints it
    written: str
    line: int | None
    day: str = ""  # from which it has this value, as written


class Amendment(NamedTuple):
    """Either statements in ASP, or figures by name."""

    name: str  # its file, for messages
    text: str = ""
    figures: tuple[NewFigure, ...] = ()
