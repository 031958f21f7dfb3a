"""Finds provisions, options and exceptions that make no difference in any case."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.audit.clauses import gist, labels
from pyrules.audit.outline import decided, facts_read, options
from pyrules.audit.probe import Probe
from pyrules.audit.scope import Scope, finding
from pyrules.audit.universe import Universe
from pyrules.law import citations
from pyrules.law.terms import quote
from pyrules.results.findings import Finding
from pyrules.values.domain import is_open

Part = tuple[str, str]  # a provision, and its option or exception in words; "" for the whole


def analyse(scope: Scope) -> Iterator[Finding]:
    dead: dict[Part, tuple[Probe, int | None]] = {}
    alive: set[Part] = set()
    for universe in scope.universes(with_history=True):
        probe = Probe(universe, "dead")
        for part, condition in _parts(universe):
            atom = f"matters({quote(part[0])}{'' if condition is None else f',{condition}'})"
            if any(reread.is_possible({atom: True}) for reread in probe.readings()):
                alive.add(part)
            else:
                dead.setdefault(part, (probe, condition))
    # Kinds share provisions, and one that matters to any kind is alive.
    dead = {part: found for part, found in dead.items() if part not in alive}
    for (citation, name), (probe, condition) in dead.items():
        if not name or (citation, "") not in dead:  # a dead provision's parts go without saying
            yield _finding(probe, citation, name, condition)


def _parts(universe: Universe) -> Iterator[tuple[Part, int | None]]:
    law = universe.law

    def named(role: str, condition: int) -> str:
        if cited := law.nodes[condition].citation:
            return f"{role} in {cited}"
        return f"{role} that turns on {labels(law, law.conditions.facts_under(condition))}"

    for citation in decided(law):
        rules = law.rules_over(citation)
        # A fact that the search holds still could bring the provision to life.
        read = facts_read(law, rules) & law.facts.keys()
        if any(name in universe.fixed or not is_open(universe.values[name]) for name in read):
            continue
        yield (citation, ""), None
        for option in options(law, citation):
            yield (citation, named("option", option)), option
        for rule in rules:
            facts = law.conditions.facts_under(rule.condition) & law.facts.keys()
            if rule.role == "unless" and not any(law.facts[name].member_of for name in facts):
                yield (rule.citation, named("exception", rule.condition)), rule.condition


def _finding(probe: Probe, citation: str, name: str, condition: int | None) -> Finding:
    law, cited = probe.law, [citation]
    wishes = {f"out_of_scope({quote(citation)})": False}
    if condition is None:
        words = f"No possible case breaks {gist(law, citation)}, so it has no effect."
    else:
        words = f"Under {gist(law, citation)}, no case needs the {name}: it changes no verdict."
        wishes[f"holds(1,{condition})"] = True
        cited += filter(None, [law.nodes[condition].citation])
    shown = [probe.example({}, wishes).witness]
    return finding(
        "dead", sorted(cited, key=citations.order), words, shown, 45 if name else 60, name
    )
