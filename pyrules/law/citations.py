"""Citations: their spelling, order and nesting."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import cache

from pyrules.errors import InputError, did_you_mean

_SHAPE = re.compile(r"(.*?\d+)(\.\d+)?((?:\(\w+\))*)((?:\w+\.)*)")


@cache
def parts(citation: str) -> tuple[str, ...]:
    """The chapter, section and each level below, which join to the citation again."""
    match = _SHAPE.fullmatch(citation)
    if not match:
        return (citation,)
    chapter, section, brackets, dotted = match.groups()
    levels = re.findall(r"\(\w+\)", brackets) + re.findall(r"\w+\.", dotted)
    return (chapter, *([section] if section else []), *levels)


def section(citation: str) -> str:
    return "".join(parts(citation)[:2])


def lineage(citation: str) -> list[str]:
    """The units that hold `citation`, from its chapter down to itself."""
    levels = parts(citation)
    return ["".join(levels[: depth + 1]) for depth in range(len(levels))]


def is_under(citation: str, unit: str) -> bool:
    return parts(citation)[: len(parts(unit))] == parts(unit)


def address(addresses: Mapping[str, str], citation: str) -> str | None:
    """That of the nearest unit that holds the citation, for which {} stands."""
    units = reversed(lineage(citation))
    found = next((addresses[unit] for unit in units if unit in addresses), None)
    return found and found.replace("{}", citation.replace(" ", "%20"))


@cache
def order(citation: str) -> tuple[tuple[int, str], ...]:
    """Sorts as the code does: section numbers as decimals, lower levels as whole numbers."""
    key = []
    for level in parts(citation):
        number = re.match(r"\(?(\d+)", level)
        key.append((int(number[1]) if number else 0, level))
    return tuple(key)


def resolve(written: str, known: Iterable[str]) -> str:
    """The known citation that `written` means, whatever its spacing, or its unambiguous tail."""

    def squeeze(citation: str) -> str:
        return re.sub(r"^(ss?\.|§)|\s|\.$", "", citation.strip()).lower()

    known, wanted = list(known), squeeze(written)
    exact = [citation for citation in known if squeeze(citation) == wanted]
    tails = [citation for citation in known if wanted and squeeze(citation).endswith(wanted)]
    if exact or len(tails) == 1:
        return (exact or tails)[0]
    if tails:
        raise InputError(f"{written!r} could mean {' or '.join(tails[:3])}. Give it in full.")
    raise InputError(f"{written!r} is not a provision here.{did_you_mean(written, known)}")


def resolve_unit(written: str, provisions: Iterable[str]) -> str:
    """As `resolve`, among some provisions and every unit that holds one."""
    return resolve(written, sorted({unit for each in provisions for unit in lineage(each)}))
