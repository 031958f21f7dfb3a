"""Finds cases in reach for which a set of alternative units, or a table, has no entry."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.audit.clauses import circumstances, gist, in_order, meaning
from pyrules.audit.outline import Family, families, nodes_under
from pyrules.audit.probe import Example, Probe, violation
from pyrules.audit.scope import Scope, finding
from pyrules.audit.witnesses import witness
from pyrules.law import citations
from pyrules.law.conditions import options_tested
from pyrules.law.model import Law
from pyrules.law.terms import quote, text
from pyrules.render.wording.values import Wording
from pyrules.results.findings import Finding
from pyrules.values.spell import listing


def analyse(scope: Scope) -> Iterator[Finding]:
    for universe in scope.universes(with_history=False):
        law = universe.law
        found = families(law)
        probe = Probe(universe, "gap", _facts(found))
        shown = probe.ever()
        for number in sorted(atom[1] for atom in shown if atom[0] == "hole"):
            if not _is_for_special_cases(probe, found, int(number)):
                yield _hole(probe, found, int(number))
        # The columns of one table share their guards, and so their missing rows.
        tables: dict[tuple[int, ...], list[tuple[str, int]]] = {}
        for _, citation, table in (atom for atom in shown if atom[0] == "no_row"):
            guards = tuple(law.nodes[row].parts[0] for row in law.nodes[int(table)].parts)
            tables.setdefault(guards, []).append((text(citation), int(table)))
        for guards, uses in sorted(tables.items()):
            uses.sort(key=lambda use: (citations.order(use[0]), use[1]))
            yield _missing_rows(scope, probe, guards, uses)


def _is_for_special_cases(probe: Probe, found: list[Family], number: int) -> bool:
    """Units that all pass the ordinary case by, as rules for rare weather do, leave no gap."""
    universe, family = probe.universe, found[number]
    values = universe.spaces.values({})
    for name in family.facts & universe.law.facts.keys():
        values[name] = next(universe.ordinary(name, values), values[name])
    space = universe.spaces.space(values)._replace(groups=())
    assumed = probe.session.assume(space, universe.evaluator.readings, {f"named({number})": True})
    return not _parallels(found, family) and not probe.session.is_possible(assumed)


def _fellows(found: list[Family], unit: str) -> list[str]:
    return [
        each for family in found if unit in family.units for each in family.units if each != unit
    ]


def _parallels(found: list[Family], family: Family) -> list[str]:
    parents = _fellows(found, family.parent)
    alike = (other for other in found if other.parent in parents and other.facts == family.facts)
    return [unit for other in alike for unit in other.units]


def _facts(found: list[Family]) -> Iterator[str]:
    for number, family in enumerate(found):
        yield f"family({number},{quote(family.parent)})."
        yield from (f"kin({number},{quote(unit)})." for unit in family.units)
        yield from (f"parallel({number},{quote(unit)})." for unit in _parallels(found, family))


def _hole(probe: Probe, found: list[Family], number: int) -> Finding:
    law, family = probe.law, found[number]
    apart = {f"out_of_scope({quote(unit)})": True for unit in _fellows(found, family.parent)}
    hole = {f"hole({number})": True}
    example = probe.example(hole, apart)
    where = circumstances(law, example, family.facts) or "nothing more is stated"
    # The parallel units that would take this case, were it under their parent.
    others = [
        rule.citation
        for rule in law.rules
        if rule.role == "applies"
        and rule.citation in _parallels(found, family)
        and not probe.is_possible({**hole, f"holds(1,{rule.condition})": False})
    ]
    if others:
        words = (
            f"{gist(law, family.parent)} has no rule where {where}, though "
            f"{listing(in_order(others))} {'do' if len(others) > 1 else 'does'} have one."
        )
        cited = [family.parent, *in_order(others)]
    else:
        units = listing([gist(law, unit) for unit in family.units])
        words = f"Where {where}, the law reaches the case but none of {units} applies."
        cited = list(family.units)
    subject = "-".join(sorted(family.facts))
    # Named after the unit with the hole, so that a new parallel unit does not rename it.
    named = finding("gap", cited[:1], words, [example.witness], 85, subject)
    return named._replace(citations=tuple(cited))


def _missing_rows(
    scope: Scope, probe: Probe, guards: tuple[int, ...], uses: list[tuple[str, int]]
) -> Finding:
    law, (citation, table) = probe.law, uses[0]
    wishes = {f"holds(1,{table})": False, violation(citation): True}
    # With the rest of its condition met, the verdict turns on the missing row alone.
    for node in law.nodes:
        if node.gate == "all" and table in node.parts:
            wishes |= {f"holds(1,{part})": True for part in node.parts if part != table}
    example = probe.example({f"no_row({quote(citation)},{table})": True}, wishes)
    facts = frozenset().union(*map(law.conditions.facts_under, guards))
    cited = in_order(each for each, _ in uses)
    words = (
        f"The table used by {listing(cited)} has no row where {_unlisted(law, guards, example)}."
    )
    leaves = (law.nodes[each] for guard in guards for each in nodes_under(law, guard))
    names = sorted({node.term[1] for node in leaves if node.gate == "reading"})
    shown = [example.witness]
    if names:
        in_use = {name: probe.universe.evaluator.readings[name] for name in names}
        words += f" The text gives no answer; here {meaning(law, in_use)}."
        others = (each.changed for each in probe.readings() if each.changed.keys() & in_use)
        replayed = (witness(probe.universe, example.values, changed) for changed in others)
        shown += [each for each in replayed if each.verdict != example.witness.verdict][:1]
    found = finding("gap", cited, words, shown, 75, "-".join(["table", *sorted(facts)]))
    if shown[1:]:
        scope.turns_on[found.id] = names[0]
    return found


def _unlisted(law: Law, guards: tuple[int, ...], example: Example) -> str:
    """Every missing option if the rows go by one choice, or else the example's own facts."""
    facts = frozenset().union(*map(law.conditions.facts_under, guards))
    rows = [law.nodes[guard] for guard in guards]
    tests = [row.term for row in rows if row.gate == "test" and row.term[0] == "is"]
    if len(facts) > 1 or not tests:
        return circumstances(law, example, facts)
    fact, wording = law.facts[tests[0][1]], Wording(law, example.values)
    listed = {option for test in tests for option in options_tested(test)}
    missing = [wording.describe(fact.name, each) for each in fact.options if each not in listed]
    return f"{fact.label} is {listing(missing, 'or')}"
