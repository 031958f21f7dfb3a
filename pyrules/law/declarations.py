"""Builds a vocabulary from its statements."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from pyrules.law.citations import lineage
from pyrules.law.schema import StatementError, Statements, declared
from pyrules.law.terms import Term, text
from pyrules.law.vocabulary import NUMERIC_TYPES, Fact, Implication, Lever, Reading, Vocabulary
from pyrules.values.domain import Span
from pyrules.values.phrases import phrase

_TYPES = (*NUMERIC_TYPES, "yes_no", "choice", "text", "citations", "limits")
_SORTS = ("measurement", "practice", "permission", "scope", "duty", "optional", "opt_in")
_ROLES = ("amount", "day", "area", "covered", "whole")  # of the facts that `log` names


def build_vocabulary(kind: str, statements: Statements) -> Vocabulary:
    levers = {
        name: Lever(name, effort, declared(when, ("now", "later"), "availability"), text(words))
        for name, effort, when, words in statements["lever"]
    }
    facts: dict[str, Fact] = {}
    for row in statements["fact"]:
        if row[0] in facts:
            raise StatementError(f"the fact {row[0]} is declared twice.", row[0])
        facts[row[0]] = _fact(*row)
    for name, words in statements["lever_note"]:
        levers[name] = levers[declared(name, levers, "lever")]._replace(note=text(words))
    _describe_values(facts, statements)
    _describe_uses(facts, levers, statements)
    _add_members(facts, statements)
    _describe_headings(facts, statements)
    _describe_words(facts, statements)

    readings = {
        name: Reading(name, text(citation), text(question), {})
        for name, citation, question in statements["reading"]
    }
    for name, value, meaning in statements["reads"]:
        readings[declared(name, readings, "reading")].values[value] = text(meaning)
    description = next(text(words) for name, words in statements["kind"] if name == kind)
    names = tuple(text(words) for _, words in sorted(statements["name_heading"]))
    return Vocabulary(kind, description, facts, levers, readings, names)


def _fact(name: str, type_term: Term, sort: str, label: Term, question: Term) -> Fact:
    type_name, argument = type_term[:2] if isinstance(type_term, tuple) else (type_term, '""')
    declared(type_name, _TYPES, "type")
    fact = Fact(name, type_name, declared(sort, _SORTS, "sort"), text(label), text(question))
    if type_name == "number_by":
        fact.unit_fact = argument
    else:
        fact.unit = {"depth": "in", "date": "date"}.get(type_name, text(argument))
    if type_name == "yes_no":
        fact.options = ["yes", "no"]
    if sort == "permission" and type_name == "yes_no":
        fact.default = "no"
    fact.planned = sort == "practice"
    return fact


def member_name(name: str, citation: str = "exceeded") -> str:
    """The name of the hidden yes-or-no fact that stands for one thing a list can say."""
    return f"{name}__" + re.sub(r"\W", "_", citation.lower())


def _add_members(facts: dict[str, Fact], statements: Statements) -> None:
    def add(parent: Fact, name: str, **differences: Any) -> None:
        member = replace(parent, name=name, type="yes_no", options=["yes", "no"], aliases=[])
        facts[name] = replace(member, member_of=parent.name, examples=[], **differences)

    for parent in [fact for fact in facts.values() if fact.type == "limits"]:
        add(parent, member_name(parent.name), riskier="yes")
    units = {unit for row in statements["provision"] for unit in lineage(text(row[0]))}
    for name, term in statements["exemptible"]:
        parent, citation = _find(facts, name), text(term)
        parent.citable = parent.citable or sorted(units)
        says = {
            "yes": f"an exemption from {citation} is held",
            "no": f"no exemption from {citation} is held",
        }
        add(parent, member_name(name, citation), citation=citation, default="no", says=says)


def _find(facts: dict[str, Fact], name: str) -> Fact:
    return facts[declared(name, facts, "fact")]


def _option(facts: dict[str, Fact], name: str, value: str) -> str:
    return str(declared(text(value), _find(facts, name).options, f"option of {name}"))


def _describe_values(facts: dict[str, Fact], statements: Statements) -> None:
    fact, option = partial(_find, facts), partial(_option, facts)
    for flag in ("may_be_none", "above_zero", "exact", "planned", "gives_way"):
        for (name,) in statements[flag]:
            setattr(fact(name), flag, True)
    for name, role in zip(chain(*statements["log"]), _ROLES, strict=False):
        fact(name).role = role
    for name, value in statements["option"]:
        fact(name).options.append(text(value))
    for name, value in statements["never_presumed"]:
        fact(name).never_presumed.add(option(name, value))
    for name, value, other, words in statements["fills"]:
        fact(name).fills.setdefault(option(name, value), {})[fact(other).name] = text(words)
    for name, value, unit in statements["unit_by"]:
        fact(name).units[option(fact(name).unit_fact or name, value)] = text(unit)
    for name, words in statements["default"]:
        fact(name).default = text(words)
    for name, other in statements["describes"]:
        fact(name).describes = fact(other).name
    for name, _ in statements["derived"]:
        fact(name).derived = True
    for name, other in statements["default_from"]:
        fact(name).default_from = fact(other).name


def _describe_headings(facts: dict[str, Fact], statements: Statements) -> None:
    for statement, attribute in (
        ("alias", "aliases"),
        ("log_heading", "log_headings"),
        ("unit_heading", "unit_headings"),
        ("vague_heading", "vague_headings"),
    ):
        for name, words in statements[statement]:
            getattr(_find(facts, name), attribute).append(text(words))
    for name, unit, picker, value in statements["unit_means"]:
        _find(facts, name).unit_means[text(unit)] = _option(facts, picker, value)
        facts[name].measured_by = picker
    for (zone,) in statements["time_zone"]:
        for fact in facts.values():
            fact.time_zone = text(zone)


def _describe_words(facts: dict[str, Fact], statements: Statements) -> None:
    fact, option = partial(_find, facts), partial(_option, facts)
    for flag in ("open_ended", "zero_is_nothing"):
        for (name,) in statements[flag]:
            setattr(fact(name), flag, True)
    for name, value, words in statements["option_alias"]:
        fact(name).option_aliases[text(words).lower()] = option(name, value)
    for name, words, value in statements["value_alias"]:
        fact(name).value_aliases[phrase(text(words))] = text(value)
    for name, words in statements["qualifier"]:
        fact(name).qualifiers.append(text(words).lower())
    for name, words in statements["unclassed"]:
        fact(name).unclassed.append(phrase(text(words)))
    for name, words, other, value, *beside in statements["implies"]:
        implied = Implication(fact(other).name, text(value), *(fact(each).name for each in beside))
        fact(name).implies.setdefault(phrase(text(words)), []).append(implied)
    for name, other in statements["also_reads"]:
        fact(name).also_reads.append(fact(other).name)
    for name, value, least, most in statements["plausible"]:
        fact(name).plausible[option(fact(name).unit_fact or name, value)] = Span(least, most)


def _describe_uses(
    facts: dict[str, Fact], levers: dict[str, Lever], statements: Statements
) -> None:
    fact, option = partial(_find, facts), partial(_option, facts)
    for name, words in statements["example"]:
        fact(name).examples.append(text(words))
    for name, other, value in statements["read_when"]:
        fact(name).read_when.setdefault(other, []).append(option(other, value))
    for name, lever in statements["moved_by"]:
        fact(name).lever = declared(lever, levers, "lever")
    for name, way in statements["riskier"]:
        fact(name).riskier = declared(way, fact(name).options or ("higher", "lower"), "direction")
    for name, value, words in statements["says"]:
        fact(name).says[option(name, value)] = text(words)
    for name, *value, words in statements["action"]:
        fact(name).actions[option(name, value[0]) if value else ""] = text(words)
    for name, words in statements["action_if_unknown"]:
        fact(name).action_if_unknown = text(words)
    for name, lever, words in statements["rework"]:
        fact(name).rework[declared(lever, levers, "lever")] = text(words)
