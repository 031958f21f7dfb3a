"""Writes a plan over a case, and has the evaluator confirm it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import cache

from quicktions import Fraction

from pyrules.evaluate.evaluator import Evaluator
from pyrules.evaluate.log_rows import LogRow
from pyrules.evaluate.stretches import stretches_of, unite
from pyrules.evaluate.verdicts import Assessment
from pyrules.law.conditions import measured_key, stated_key
from pyrules.law.ends import included_ends
from pyrules.law.lists import kept_to
from pyrules.law.model import Law
from pyrules.results import ReadingEffect
from pyrules.results.proposals import Replay
from pyrules.search.planning.cover import Plan
from pyrules.search.planning.scenes import Scene
from pyrules.values.domain import Citations, Limits, Span, Value, as_range


class Replayer:
    """For one row."""

    def __init__(self, evaluator: Evaluator, log_row: LogRow | None) -> None:
        self._evaluator, self._log_row = evaluator, log_row
        self._other_totals = cache(self._find_other_totals)
        self._rank = evaluator.keep(
            "fact ranks", lambda: {name: at for at, name in enumerate(evaluator.law.facts)}
        ).__getitem__

    def on_day(self, day: Value) -> tuple[Replayer, dict[str, Value]]:
        """For the same row on another day, with the totals that its log gives it then."""
        row = self._log_row
        if row is None or row.logs is None:
            return self, {}
        logs, place = row.logs.with_day(row.row, day)
        row = row._replace(logs=logs, row=place)
        return Replayer(self._evaluator, row), row.earlier(self._evaluator.readings)

    def replay(
        self, before: Scene, plan: Plan, after: Scene, stated: Collection[str], *, partial: bool
    ) -> Replay | None:
        """None unless the changed case is compliant or, if `partial`, only cautioned."""
        if not after.is_possible():
            return None
        law, found = self._evaluator.law, after.assess()
        if found.possible or found.verdict != ("undetermined" if partial else "compliant"):
            return None
        effects = [*found.readings, *self._window_effects(after, plan, found.verdict)]
        changes = _as_written(law, before.values, plan, sorted(plan.set, key=self._rank))
        made = (law.remarks[number] for number in found.remarks if partial)
        # The top of a figure that is worked out is its likeliest value, and no knife edge.
        measured = plan.provided.keys() - {each.fact for each in law.derivations}
        ends = included_ends(law.facts, {name: before.values[name] for name in sorted(measured)})
        return Replay(
            before.values,
            after.values,
            changes,
            self._following(before, after, changes, stated),
            {name: plan.provided[name] for name in sorted(plan.provided, key=self._rank)},
            tuple(each for each in effects if not partial or each.verdict == "violation"),
            tuple(each for each in made if each.section == "cautions"),
            found.warnings,
            tuple(name for name, at in ends if as_range(plan.provided[name]) == Span(at, at)),
            floors(after, changes, found),
        )

    def _window_effects(self, after: Scene, plan: Plan, verdict: str) -> list[ReadingEffect]:
        """Of the other readings of a week or a year, which change the totals and not the rules."""
        books, effects = self._evaluator.books, []
        for effect, totals in self._other_totals(after.values.get(books.form)) if books else ():
            other = after.changed(totals).verdict()
            # A total that is relied on to be low enough is in doubt under every reading.
            is_relied_on = not plan.provided.keys().isdisjoint(totals)
            if other != verdict and (other == "violation" or not is_relied_on):
                effects.append(effect._replace(verdict=other))
        return effects

    def _find_other_totals(self, form: Value) -> list[tuple[ReadingEffect, dict[str, Value]]]:
        log_row, readings = self._log_row, self._evaluator.readings
        if log_row is None or log_row.logs is None:
            return []
        own, found = log_row.earlier(readings, form), []
        for effect in log_row.logs.books.other_windows(readings):
            other = log_row.earlier({**readings, effect.name: effect.value}, form)
            if moved := {name: total for name, total in other.items() if total != own[name]}:
                found.append((effect, moved))
        return found

    def _following(
        self, before: Scene, after: Scene, changes: Mapping[str, Value], stated: Collection[str]
    ) -> dict[str, Value]:
        evaluator, law = self._evaluator, self._evaluator.law
        following: dict[str, Value] = {}
        for name, inputs, _ in evaluator.books.formulas if evaluator.books else ():
            # An amount that is set outright is no longer worked out from its first input.
            if name in changes and inputs.issubset(stated):
                planned = (each for each in inputs if law.facts[each].planned)
                following[min(planned, key=self._rank)] = None
        for name in law.definitions:
            # A fact that was stated beside its measurements must follow them.
            if name in stated and after.values[measured_key(name)]:
                derived = evaluator.derive(name, after.space())
                following |= {name: derived} if derived != before.values[name] else {}
        return following


def written_over(scene: Scene, plan: Plan) -> Scene:
    changes = plan.set | plan.provided
    flags = {flag: "yes" for flag in map(stated_key, changes) if flag in scene.values}
    return scene.changed(changes | flags)


def widest(before: Scene, plan: Plan, after: Scene) -> dict[str, Value]:
    """The plan's provisos, each choice with every option that does as well."""
    provided = dict(plan.provided)
    for name, needed in plan.provided.items():
        options = before.values[name]
        if after.evaluator.law.facts[name].type == "choice" and isinstance(options, frozenset):
            kept, wanted = [needed], after.assess()
            for option in options - (needed if isinstance(needed, frozenset) else {needed}):
                other = after.changed({name: option})
                kept += [option] if other.is_possible() and _does_as_well(other, wanted) else []
            provided[name] = unite(kept)
            after = after.changed({name: provided[name]})
    return provided


def floors(scene: Scene, names: Iterable[str], wanted: Assessment) -> dict[str, Span]:
    """A figure that is riskier when higher is told as an upper limit, but a lower one can fail too.

    Manure that is worked in sooner keeps more of its nitrogen, so less of it may be spread.
    """
    law, found = scene.evaluator.law, {}
    for name in names:
        value = scene.values[name]
        is_limit = law.facts[name].riskier == "higher" and name != law.maximised
        if not (is_limit and isinstance(value, int | Fraction) and value):
            continue
        below = scene.changed({name: Span(0, value)})
        if not _does_as_well(below, wanted):
            parts = stretches_of(law, scene.evaluator.spaces.cluster_of[name], below.values, name)
            bad = [e for e, _ in parts if not _does_as_well(scene.changed({name: e}), wanted)]
            if bad:
                found[name] = as_range(bad[-1])
    return found


def _does_as_well(scene: Scene, wanted: Assessment) -> bool:
    found = scene.assess()
    is_alike = found.verdict == wanted.verdict and not found.possible
    return is_alike and set(found.warnings) <= set(wanted.warnings)


def _as_written(
    law: Law, values: Mapping[str, Value], plan: Plan, names: list[str]
) -> dict[str, Value]:
    """The changes, with a list in place of its hidden facts."""
    changes: dict[str, Value] = {}
    for name in names:
        fact = law.facts[name]
        listed = changes.get(fact.member_of or "") or values.get(fact.member_of or "")
        if fact.member_of is None:
            changes[name] = plan.set[name]
        elif isinstance(listed, Limits):
            changes[fact.member_of] = kept_to(listed)
        elif fact.citation:
            held = listed.units if isinstance(listed, Citations) else ()
            changes[fact.member_of] = Citations((*held, fact.citation))
    return changes
