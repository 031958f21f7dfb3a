"""A draft of a farm file. Only what the sheets already say is in force: the rest is comments."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence

from pyrules.law.vocabulary import Fact, Vocabulary
from pyrules.read.survey import Column
from pyrules.render.page import WIDEST, printable, wrap
from pyrules.render.text.template import guidance
from pyrules.values.units import canonical

_PLAIN = re.compile(r"[A-Za-z][\w ./%()-]*[\w%)]")
_LONGEST_SAMPLE = 24
_MOST_OPTIONS = 12


def farm_file_yaml(
    name: str, sheets: Mapping[str, Sequence[Column]], vocabulary: Vocabulary, asked: Sequence[str]
) -> str:
    """`sheets` are by the path to write. `asked` are the facts most worth stating, best first."""
    lines = [
        "# What the sheets leave out, said once. Give this file to any command in their place.",
        "# A line that starts with # does nothing. Remove the # from those that you fill in.",
        "format: 1",
        f"farm: {_text(name)}",
        f"files: [{', '.join(map(_text, sheets))}]",
        "",
        "# Which fact each heading holds. Check these. `pyrules facts` lists the facts.",
        "columns:",
    ]
    for path, columns in sheets.items():
        by_heading = {column.heading: column for column in columns}
        # Where two sheets of a workbook take one heading differently, one line cannot say both.
        agreed = (c for c in by_heading.values() if all(_agrees(c, other) for other in columns))
        own = [line for column in agreed for line in _column(column, vocabulary.facts)]
        if own:
            lines += [f"  {_text(path)}:", *(f"    {line}" for line in own)]
    lines += ["", "# Facts of the whole farm, for wherever a sheet is silent.", "set:"]
    for fact in map(vocabulary.facts.__getitem__, asked):
        lines += [*wrap(_asking(fact), WIDEST, "  ## ", "  ## "), f"  # {fact.name}:"]
    lines += [
        "",
        "# Changes that you will not make, as in [treatment, no_till]. They are called levers.",
        "keep: []",
    ]
    return "\n".join(lines) + "\n"


def _agrees(one: Column, other: Column) -> bool:
    return one.heading != other.heading or one.target == other.target


def _column(column: Column, facts: Mapping[str, Fact]) -> Iterator[str]:
    heading, fact = _text(column.heading), facts.get(column.target or "")
    shown = ", ".join(
        " ".join(printable(each).split())[:_LONGEST_SAMPLE] for each in column.samples
    )
    if column.target is None:
        meant = " or ".join(_with_unit(facts[name]) for name in column.candidates) or "FACT"
        yield f"# {heading}: {meant}   # Not used. It holds {shown or 'nothing'}."
    elif column.candidates:
        advice = f"If these are a map's classes, write {' or '.join(column.candidates)} instead."
        yield f"{heading}: {column.target}   # {advice}"
    elif fact and fact.type == "depth" and not column.unit and re.fullmatch(r"[\d., ]+", shown):
        yield f"# {heading}: {_with_unit(fact)}   # It holds {shown}, with no unit."
    elif column.is_inferred and fact and fact.type != "date":
        unit = column.unit and (canonical(column.unit) or column.unit)
        yield f"{heading}: {_text(f'{fact.name} ({unit})' if unit else fact.name)}"


def _with_unit(fact: Fact) -> str:
    return f"{fact.name} (in or ft?)" if fact.type == "depth" else fact.name


def _asking(fact: Fact) -> str:
    if len(fact.options) > _MOST_OPTIONS:
        return f"{fact.question} `pyrules facts` lists the choices."
    return guidance(fact)


def _text(text: str) -> str:
    is_plain = _PLAIN.fullmatch(text) and text.lower() != "null"
    return text if is_plain else json.dumps(text, ensure_ascii=not text.isprintable())
