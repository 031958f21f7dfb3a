"""Puts changes and provisos into words, for both repairs and practices."""

from __future__ import annotations

from collections.abc import Collection

from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.render.wording.checks import remark_notes
from pyrules.render.wording.values import Wording, sentence
from pyrules.results.proposals import Replay
from pyrules.values.domain import Citations, Limits, Value
from pyrules.values.spell import listing


class PlanWording:
    def __init__(self, law: Law, replay: Replay, stated: Collection[str] = ()) -> None:
        self.wording = wording = Wording(law, replay.after)
        self._replay, self._stated = replay, stated
        written, provided = {**replay.changes, **replay.following}, replay.provided
        self.set = {name: wording.spell(name, value) for name, value in written.items()}
        self.provided = {name: wording.spell(name, value) for name, value in provided.items()}
        self.provisos = {name: wording.state(name, value) for name, value in provided.items()}
        self.cautions = remark_notes(wording, replay.cautions)

    def steps(self, names: Collection[str] | None = None) -> list[str]:
        """For these changes, or for all."""
        facts, before, changes = self.wording.law.facts, self._replay.before, self._replay.changes
        # What is known to be wrong comes before care over what nobody has reported.
        called_for = {facts[name].lever for name in changes if before[name] != facts[name].anything}
        ordered = sorted(changes, key=lambda name: facts[name].lever not in called_for)
        steps = {name: self._step(name, changes[name], before[name]) for name in ordered}
        # "Incorporate it" goes without saying beside "incorporate it within a day".
        return [
            step
            for name, step in steps.items()
            if names is None or name in names
            if not any(other.startswith(f"{step} ") for other in steps.values())
        ]

    def summary(self, steps: list[str], *, is_past: bool = False) -> str:
        words = listing(steps) or "change nothing"
        if is_past:
            words = f"it would have been lawful to {words}" if steps else "it was lawful"
        if self.provisos:
            words += f", provided that {listing(list(self.provisos.values()))}"
        if not self.cautions:
            return sentence(words)
        cited = listing(list(dict.fromkeys(each.citation or "" for each in self.cautions)))
        return f"{sentence(words)} The verdict stays undetermined, under {cited}."

    def _step(self, name: str, new: Value, old: Value) -> str:
        if isinstance(new, Limits) and isinstance(old, Limits):
            cut = [row for row in old.rows if row.exceeded is not False]
            return listing([f"bring {row.parameter} to {row.kept}" for row in cut])
        if isinstance(new, Citations) and isinstance(old, Citations):
            new = Citations(new.units[len(old.units) :])
        if isinstance(new, Citations):
            new = Citations(tuple(sorted(new.units, key=citations.order)))
        return self.wording.action(name, new, was_stated=name in self._stated)
