"""Lays an amendment over the statements of every kind."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from pyrules.errors import KnowledgeBaseError, Problem, did_you_mean
from pyrules.law import citations
from pyrules.law.amendment import Amendment
from pyrules.law.model import ROLES
from pyrules.law.schema import StatementError, Statements, declared, sort_statements
from pyrules.law.terms import Term, is_text, quote, show, text
from pyrules.values.parse import parse_figure
from pyrules.values.units import dimension

Laws = Mapping[str, Statements]  # by kind

_ORDERS = ("repeal", "replace")
# Which argument of a statement names the unit that it belongs to.
_RULES = dict.fromkeys((*ROLES, "offers", "attested", "caution"), 0) | {"note": 1}
_OWNED = _RULES | {"provision": 0, "cites": 0, "effective": 0, "exemptible": 1, "granted_by": 1}
_OWNED |= dict.fromkeys(("settles", "reported", "caught_by"), 0)
_CITED = _OWNED | {"figure": 2, "reading": 1} | dict.fromkeys(_ORDERS, 0)
_RESTATED = ("figure", "pattern", "means", "quantity", "provision", "defined_as", "default")
_NEVER = ("fails", "always")


def with_figures(laws: Laws, amendment: Amendment) -> Laws:
    known = {show(row[0]): row for law in laws.values() for row in law["figure"]}
    problems = []
    for name, written, line in amendment.figures:
        if name in known:
            mistake = _figure_mistake(text(known[name][1]), written)
        else:
            mistake = f"This is not a figure of the law.{did_you_mean(name, known)}"
        if mistake:
            problems.append(Problem(mistake, amendment.name, line, name))
    if problems:
        raise KnowledgeBaseError(problems)
    values = {figure.name: quote(figure.written) for figure in amendment.figures}
    amended = {kind: _copy(law) for kind, law in laws.items()}
    for law in amended.values():
        law["figure"] = [
            (name, values.get(show(name), written), citation)
            for name, written, citation in law["figure"]
        ]
    return amended


def with_statements(laws: Laws, terms: Sequence[Term]) -> Laws:
    written = _sorted(terms)
    amended = dict(laws)
    for kind, changes in _share_out(laws, written).items():
        amended[kind] = _apply(laws[kind], changes)
    return amended


def _copy(law: Statements) -> Statements:
    return defaultdict(list, {name: list(rows) for name, rows in law.items()})


def _figure_mistake(old: str, new: str) -> str | None:
    try:
        unit = parse_figure(new)[1]
    except ValueError as error:
        return str(error)
    if dimension(unit) != dimension(parse_figure(old)[1]):
        return f"{new} does not measure the same thing as {old}, which it replaces. Check the unit."
    return None


def _sorted(terms: Sequence[Term]) -> Statements:
    orders = [term for term in terms if isinstance(term, tuple) and term[0] in _ORDERS]
    written = sort_statements(term for term in terms if term not in orders)
    for name, *arguments in orders:
        if len(arguments) != 1 or not is_text(arguments[0]):
            raise StatementError(f"{name} takes one citation, in quotes.", name)
        written[name].append(tuple(arguments))
    if written.get("kind"):
        raise StatementError("an amendment cannot add a kind of case.", "kind")
    if not written.keys() - {"governs", "local"}:
        raise StatementError("This amends nothing.", "governs")
    for name in _RESTATED:
        keys = [_key(name, row) for row in written[name]]
        for key in keys:
            if keys.count(key) > 1:
                raise StatementError(f"the {name} {text(key)} is given twice.", key)
    return written


def _key(name: str, row: Term) -> Term:
    """What a statement declares. A pattern is known by its name, whatever its parameters."""
    return row[0][0] if name == "pattern" and isinstance(row[0], tuple) else row[0]


def _units(law: Statements) -> set[str]:
    return {unit for row in law["provision"] for unit in citations.lineage(text(row[0]))}


def _share_out(laws: Laws, written: Statements) -> dict[str, Statements]:
    """The statements that each kind takes: those about what it holds, and the new names."""
    governed = _governed(laws, written)
    units = {kind: _units(laws[kind]) for kind in governed or laws}
    for name in _ORDERS:
        for (citation,) in written[name]:
            declared(text(citation), sorted(set().union(*units.values())), "provision")
    rows = [(name, row) for name in written if name != "governs" for row in written[name]]
    homes = [_homes(laws, units, name, row) for name, row in rows]
    touched = governed or {kind for kinds in homes for kind in kinds} or _nearest(laws, written)
    shares: dict[str, Statements] = {kind: defaultdict(list) for kind in touched}
    for (name, row), kinds in zip(rows, homes, strict=True):
        for kind in kinds or touched:
            shares[kind][name].append(row)
    return shares


def _governed(laws: Laws, written: Statements) -> set[str]:
    members = {kind: {kind} for kind in laws}
    for law in laws.values():
        for kind, family in law["belongs_to"]:
            members.setdefault(family, set()).add(kind)
    names = (declared(name, members, "kind") for (name,) in written["governs"])
    return {kind for name in names for kind in members[name]}


def _homes(laws: Laws, units: Mapping[str, set[str]], name: str, row: Term) -> list[str]:
    if name in _RESTATED:
        key = _key(name, row)
        holders = [
            kind for kind in units if any(_key(name, old) == key for old in laws[kind][name])
        ]
        if holders:
            return holders
    if name in _CITED:
        lineage = citations.lineage(text(row[_CITED[name]]))
        # Sharing a chapter says too little about whom a new section binds.
        for unit in reversed(lineage[1:] or lineage):
            if holders := [kind for kind in units if unit in units[kind]]:
                return holders
    return []


def _nearest(laws: Laws, written: Statements) -> set[str]:
    """For a wholly new section: the kinds that declare the most of the facts that it names."""
    words = _words(row for rows in written.values() for row in rows)
    shared = {kind: len(words & {row[0] for row in law["fact"]}) for kind, law in laws.items()}
    if not (most := max(shared.values())):
        first = next(rows[0][0] for rows in written.values() if rows)
        message = "this names nothing in the law. Check the name, or add governs(KIND)."
        raise StatementError(message, first)
    return {kind for kind, count in shared.items() if count == most}


def _leaves(term: Term) -> Iterator[Term]:
    if isinstance(term, tuple):
        for part in term:
            yield from _leaves(part)
    else:
        yield term
        yield from re.findall(r"\{(\w+)\}", str(term))


def _words(rows: Iterable[Term]) -> set[Term]:
    return set(_leaves(tuple(rows)))


def _apply(old: Statements, changes: Statements) -> Statements:
    law = _copy(old)
    repealed = [text(citation) for (citation,) in changes.pop("repeal", [])]
    replaced = {citation for (citation,) in changes.pop("replace", [])}

    def is_repealed(citation: Term) -> bool:
        return any(citations.is_under(text(citation), unit) for unit in repealed)

    for name, at in _OWNED.items():
        law[name] = [
            row
            for row in law[name]
            if not is_repealed(row[at]) and not (name in _RULES and row[at] in replaced)
        ]
    law["caught_by"] = [row for row in law["caught_by"] if not is_repealed(row[1])]
    for name, unit in old["granted_by"]:
        if is_repealed(unit) and all(row[0] != name for row in changes.get("granted_by", ())):
            _lapse(law, name, unit)
    for name, rows in changes.items():
        for row in rows:
            _put(law[name], name, row)
    if repealed or replaced:
        _tie_off(law, old, changes)
    return law


def _lapse(law: Statements, permission: Term, unit: Term) -> None:
    """A permission goes with the unit that grants it. A case may still state it, to no effect."""

    def without(term: Term) -> Term:
        if term in (("is", permission, "yes"), ("stated", permission)):
            return _NEVER
        if term == ("is", permission, "no"):
            return "always"
        return tuple(map(without, term)) if isinstance(term, tuple) else term

    for name in (*_RULES, "means", "pattern"):
        law[name] = list(map(without, law[name]))
    words = quote(f"{text(unit)} is repealed, so {permission} lifts nothing.")
    law["note"].append(("information", '""', ("stated", permission), words))
    law["lapsed"].append((permission,))


def _put(rows: list[Term], name: str, row: Term) -> None:
    for index, old in enumerate(rows if name in _RESTATED else ()):
        if _key(name, old) == _key(name, row):
            if name == "figure" and (mistake := _figure_mistake(text(old[1]), text(row[1]))):
                raise StatementError(mistake, row[1])
            if name == "figure" and old[2] != row[2]:
                message = (
                    f"{show(row[0])} is already a figure of {text(old[2])}. "
                    "Cite that unit to change it there, or choose another name."
                )
                raise StatementError(message, row[0])
            rows[index] = row
            return
    if row not in rows:
        rows.append(row)


def _tie_off(law: Statements, old: Statements, changes: Statements) -> None:
    """What remains may still lean on a dropped unit: its figures last, and its routes close."""
    gone = {row[0] for row in old["provision"]} - {row[0] for row in law["provision"]}
    aside = ("figure", "cites", "local")
    used = _words(row for name, rows in law.items() if name not in aside for row in rows)
    law["figure"] = [
        row
        for row in law["figure"]
        if row[2] not in gone or next(_leaves(row[0])) in used or row in changes["figure"]
    ]
    kept = {row[0] for row in law["figure"]}
    law["ours"] = [row for row in law["ours"] if row[0] in kept]
    offering = {row[0] for row in law["offers"]}
    closed = dict.fromkeys(row[0] for row in old["offers"] if row[0] not in offering)
    law["offers"] += [(citation, _NEVER) for citation in closed if citation in used]
    law["reaches"] = law["reaches"] or [(old["reaches"][0][0], _NEVER)]
    cited = {row[at] for name, at in _CITED.items() for row in law.get(name, ())}
    law["provision"] += [(citation, "heading", '"Repealed."') for citation in sorted(gone & cited)]
