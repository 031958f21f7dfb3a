"""Cases that were read, spelt out again as they would stand in a file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from pyrules.case import Case
from pyrules.law.vocabulary import Vocabulary
from pyrules.values.spell import Spelt, spell


def written_case(vocabulary: Vocabulary, log: Sequence[Case]) -> dict[str, Any]:
    """One case from the rows of one field. Several rows become its `applications`."""
    rows: list[dict[str, Any]] = [_written_facts(vocabulary, case) for case in log]
    head: dict[str, Any] = {
        "kind": vocabulary.kind,
        **({"name": log[0].name} if log[0].name else {}),
    }
    if readings := {name: each for name, each in log[0].readings if name in vocabulary.readings}:
        head["readings"] = readings
    for row, case in zip(rows, log, strict=True):
        if case.evidence:
            row["evidence"] = {
                n: text for n, text in case.evidence.items() if n in vocabulary.facts
            }
    if len(rows) == 1:
        return {**head, **rows[0]}
    shared = {
        name: value
        for name, value in rows[0].items()
        if not (name in vocabulary.facts and vocabulary.facts[name].planned)
        and all(row.get(name) == value for row in rows)
    }
    own = [{name: value for name, value in row.items() if name not in shared} for row in rows]
    return {**head, **shared, "applications": own}


def case_yaml(case: Mapping[str, Any], readings: Mapping[str, str]) -> str:
    import yaml

    chosen = {**case.get("readings", {}), **readings}
    whole = {**case, "readings": chosen} if chosen else dict(case)
    return yaml.safe_dump(whole, sort_keys=False, allow_unicode=True)


def _written_facts(vocabulary: Vocabulary, case: Case) -> dict[str, Spelt]:
    written: dict[str, Spelt] = {}
    for name, fact in vocabulary.facts.items():
        # A bad row's amount is not believed, so it counts as unknown against the later ones.
        if name in case.stated and not (case.unreadable and fact.planned and fact.numeric):
            form = case.stated.get(fact.unit_fact or "")
            unit = fact.units.get(form) if isinstance(form, str) else None
            written[name] = spell(fact, case.stated[name], unit)
    # What a shorthand filled in is left to it, so that changing the shorthand still counts.
    filled = case.stand_ins(vocabulary.facts)
    return {name: value for name, value in written.items() if name not in filled}
