"""Compiles the vocabulary of a law, from statements whose names have been checked."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from pyrules.compile.mistakes import StatementError, declared, located, mistake
from pyrules.law.citations import lineage
from pyrules.law.conditions import Figure
from pyrules.law.statements import Statements
from pyrules.law.terms import Term, is_text, show, text
from pyrules.law.vocabulary import (
    TODAY,
    Fact,
    Implication,
    Lever,
    Reading,
    Vocabulary,
    member_name,
)
from pyrules.values.domain import Span
from pyrules.values.parse import parse_value
from pyrules.values.phrases import phrase
from pyrules.values.readonly import ReadOnly
from pyrules.values.types import TYPES
from pyrules.values.units import canonical

_ROLES = ("amount", "day", "area", "covered", "whole")  # of the facts that `log` names
_YES_NO = ("yes", "no")
# The statements of one predicate about one fact, as the text of their other arguments.
_Said: TypeAlias = list[list[str]]


def _flag(_: _Said) -> bool:
    return True


def _last(rows: _Said) -> str:
    return rows[-1][0]


def _each(change: Callable[[str], str] = str) -> Callable[[_Said], tuple[str, ...]]:
    return lambda rows: tuple(change(row[0]) for row in rows)


def _by_first(rows: _Said) -> Mapping[str, str]:
    return ReadOnly((key, value) for key, value in rows)


def _parts_by_first(rows: _Said) -> Mapping[str, tuple[str, ...]]:
    return ReadOnly((key, tuple(parts)) for key, *parts in rows)


def _by_option(rows: _Said) -> Mapping[str, str]:
    """A row that names no option is kept under ""."""
    return _by_first([["", *row][-2:] for row in rows])


def _spans(rows: _Said) -> Mapping[str, Span]:
    return ReadOnly((form, Span(int(least), int(most))) for form, least, most in rows)


def _grouped(pairs: Iterable[tuple[str, Any]], gather: Callable[[Any], Any] = tuple) -> Any:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return ReadOnly((key, gather(values)) for key, values in groups.items())


# For each statement about a fact: the attribute that it sets, and how its rows make the value.
_ATTRIBUTES: dict[str, tuple[str, Callable[[_Said], Any]]] = {
    **{
        name: (name, _flag)
        for name in (
            *("may_be_none", "above_zero", "exact", "planned", "derived"),
            *("gives_way", "open_ended", "zero_is_nothing", "stands"),
        )
    },
    **{
        name: (name, _last)
        for name in ("default", "default_from", "describes", "riskier", "action_if_unknown")
    },
    "moved_by": ("lever", _last),
    "measured_from": ("features", _by_first),
    "nearest_of": ("sides", _each()),
    "surveyed": ("surveyed", _last),
    "worth_finding": ("worth_finding", _last),
    "relief": ("relief", _last),
    "exceptional": ("exceptional", _last),
    "in_plans": ("plan_role", _last),
    "option": ("options", _each()),
    "example": ("examples", _each()),
    "alias": ("aliases", _each()),
    "log_heading": ("log_headings", _each()),
    "unit_heading": ("unit_headings", _each()),
    "vague_heading": ("vague_headings", _each()),
    "also_reads": ("also_reads", _each()),
    "qualifier": ("qualifiers", _each(str.lower)),
    "unclassed": ("unclassed", _each(phrase)),
    "never_presumed": ("never_presumed", lambda rows: frozenset(row[0] for row in rows)),
    "unit_by": ("units", _by_first),
    "says": ("says", _parts_by_first),
    "setting": ("settings", _parts_by_first),
    "rework": ("rework", _by_first),
    "action": ("actions", _by_option),
    "exact_action": ("exact_actions", _by_option),
    "sums_up": ("sums_up", _each()),
    "kept_out_by": ("kept_out_by", _by_first),
    "option_alias": (
        "option_aliases",
        lambda rows: _by_first([[words.lower(), option] for option, words in rows]),
    ),
    "value_alias": (
        "value_aliases",
        lambda rows: _by_first([[phrase(words), value] for words, value in rows]),
    ),
    "plausible": (
        "plausible",
        _spans,
    ),
    "unit_means": ("unit_means", lambda rows: ReadOnly((row[0], row[2]) for row in rows)),
    "read_when": ("read_when", lambda rows: _grouped((other, option) for other, option in rows)),
    "fills": ("fills", lambda rows: _grouped(((row[0], row[1:]) for row in rows), _by_first)),
    "implies": (
        "implies",
        lambda rows: _grouped((phrase(row[0]), Implication(*row[1:])) for row in rows),
    ),
}


def compile_vocabulary(
    kind: str, statements: Statements, figures: Mapping[Term, Figure]
) -> Vocabulary:
    attributes = _attributes(statements, figures)
    facts = {}
    for row, place in statements["fact"].items():
        with located(place):
            facts[row[0]] = _fact(row, attributes)
    for (name, _), place in statements["default"].items():
        try:
            if (written := facts[name].default) and written != TODAY:
                parse_value(facts[name], written)
        except ValueError as error:
            raise mistake(f"The default of {name} is wrong. {error}", place) from None
    facts |= {member.name: member for member in _members(facts, statements)}
    notes = {name: text(words) for name, words in statements["lever_note"]}
    last = {name for (name,) in statements["last_resort"]}
    levers = ReadOnly(
        (name, Lever(name, effort, when, text(words), notes.get(name), name in last))
        for name, effort, when, words in statements["lever"]
    )
    description = next(text(words) for name, words in statements["kind"] if name == kind)
    headings = tuple(text(words) for _, words in sorted(statements["name_heading"]))
    return Vocabulary(kind, description, ReadOnly(facts), levers, _readings(statements), headings)


def without(vocabulary: Vocabulary, statements: Statements, files: Collection[str]) -> Vocabulary:
    """Less the facts, levers and readings that these files declare."""

    def kept(name: str, declarations: Mapping[str, Any]) -> Any:
        dropped = {row[0] for row, place in statements[name].items() if place.file in files}
        return ReadOnly((key, each) for key, each in declarations.items() if key not in dropped)

    return vocabulary._replace(
        facts=kept("fact", vocabulary.facts),
        levers=kept("lever", vocabulary.levers),
        readings=kept("reading", vocabulary.readings),
    )


def _attributes(statements: Statements, figures: Mapping[Term, Figure]) -> dict[str, Any]:
    """By fact, what the statements other than its declaration say of it."""
    found: dict[str, Any] = {row[0]: {} for row in statements["fact"]}
    for statement, (attribute, make) in _ATTRIBUTES.items():
        said = ((name, list(map(text, rest))) for name, *rest in statements[statement])
        for name, value in _grouped(said, make).items():
            found[name][attribute] = value
    for row in statements["log"]:
        for name, role in zip(row, _ROLES, strict=True):
            found[name]["role"] = role
    for (name,) in statements["keeps_off"]:
        found[name]["role"] = "keeps_off"
    for *_, period in statements["window"]:
        if period[0] == "from_day" and period[2:]:
            found[period[2]]["role"] = "year"
    for name, _, picker, _ in statements["unit_means"]:
        found[name]["measured_by"] = picker
    for (zone,) in statements["time_zone"]:
        for attributes in found.values():
            attributes["time_zone"] = text(zone)
    units = sorted({unit for row in statements["provision"] for unit in lineage(text(row[0]))})
    for name in {name for name, _ in statements["exemptible"]}:
        found[name]["citable"] = tuple(units)
    for name, value in _grouped(_shorthands(statements, figures), _by_first).items():
        found[name]["shorthand"] = value
    return found


def _shorthands(
    statements: Statements, figures: Mapping[Term, Figure]
) -> Iterator[tuple[str, list[str]]]:
    for (name, other, term), place in statements["shorthand"].items():
        written = text(term)
        if isinstance(term, tuple):
            with located(place):
                declared(term[0], ["beyond"], "shorthand")
                limits = [figures[declared(each, figures, "figure")] for each in term[1:]]
            written = f"> {max(limits, key=lambda figure: figure.value).written}"
        yield name, [other, written]


def _fact(row: Term, attributes: Mapping[str, Any]) -> Fact:
    name, type_term, sort, label, question = row
    type_name, argument = type_term[:2] if isinstance(type_term, tuple) else (type_term, '""')
    declared(type_name, TYPES, "type")
    own = {"planned": sort == "practice", **attributes[name]}
    if type_name == "number_by":
        own["unit_fact"] = declared(argument, attributes, "fact")
    elif is_text(argument):
        unit = canonical(text(argument)) or text(argument)
        own["unit"] = {"depth": "in", "date": "date"}.get(type_name, unit)
    else:
        raise StatementError(f"the unit {show(argument)} must be a quoted string.")
    if type_name == "yes_no":
        own["options"] = (*_YES_NO, *own.get("options", ()))
        own.setdefault("default", "no" if sort == "permission" else None)
    return Fact(name, type_name, sort, text(label), text(question), **own)


def _members(facts: Mapping[str, Fact], statements: Statements) -> Iterator[Fact]:
    """A list is put to the law as hidden yes-or-no facts."""

    def member(parent: Fact, name: str, **differences: Any) -> Fact:
        blank = replace(parent, name=name, type="yes_no", options=_YES_NO, aliases=(), examples=())
        return replace(blank, member_of=parent.name, **differences)

    for parent in facts.values():
        if parent.type == "limits":
            yield member(parent, member_name(parent.name), riskier="yes")
    for name, term in statements["exemptible"]:
        citation = text(term)
        says = ReadOnly(
            yes=(f"an exemption from {citation} is held",),
            no=(f"no exemption from {citation} is held",),
        )
        own = member_name(name, citation)
        yield member(facts[name], own, citation=citation, default="no", says=says)


def _readings(statements: Statements) -> Mapping[str, Reading]:
    said = ((name, [value, text(meaning)]) for name, value, meaning in statements["reads"])
    values, readings = _grouped(said, _by_first), {}
    for (name, citation, question), place in statements["reading"].items():
        if name not in values:
            raise mistake(f"the reading {name} has no values. Give each with reads.", place)
        readings[name] = Reading(name, text(citation), text(question), values[name])
    return ReadOnly(readings)
