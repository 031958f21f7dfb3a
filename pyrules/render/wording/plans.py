"""Puts changes and provisos into words, for both repairs and practices."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from pyrules.evaluate.groups import step_of
from pyrules.law import citations
from pyrules.law.model import PLACEHOLDER, Law
from pyrules.law.vocabulary import Fact
from pyrules.render.phrases import sentence
from pyrules.render.wording.checks import remark_notes
from pyrules.render.wording.values import Wording
from pyrules.results.proposals import Replay
from pyrules.values.domain import NONE, Citations, Limits, Span, Value, as_range
from pyrules.values.parse import parse_value
from pyrules.values.spell import limited, listing, spell_number

MAY_HOLD = "(if not already so)"


class PlanWording:
    def __init__(self, law: Law, replay: Replay, stated: Collection[str] = ()) -> None:
        self.wording = wording = Wording(law, replay.after)
        self._law, self._replay, self._stated = law, replay, stated
        written, provided = {**replay.changes, **replay.following}, replay.provided
        self.set = {name: wording.spell(name, value) for name, value in written.items()}
        self.provided = {name: wording.spell(name, value) for name, value in provided.items()}
        self.provisos = {name: self._narrowed(name, value) for name, value in provided.items()}
        self.cautions = remark_notes(wording, replay.cautions)

    def steps(self, names: Collection[str]) -> dict[str, str]:
        """For these changes, less those that go without saying beside another."""
        said = {other for name in names for other in self._law.facts[name].sums_up}
        return {
            name: self._step(name, new, self._replay.before[name])
            for name, new in self._replay.changes.items()
            if name in names and name not in said
        }

    def repair_steps(self) -> list[str]:
        """What is known to be wrong comes before care over what nobody has reported."""
        steps = self.steps(self._replay.changes)
        unsure = [steps.pop(name) for name in list(steps) if self._may_hold(name)]
        return [*steps.values(), *([f"{listing(unsure)} {MAY_HOLD}"] if unsure else [])]

    def conditions(self, twins: Sequence[Replay], ceiling: str | None = None) -> dict[str, str]:
        """The provisos in fewer words, by fact. A twin's own is offered beside this one's.

        A `ceiling` is a fact that is relied on to be the top rate.
        """
        law, provided, words = self._law, self._replay.provided, dict(self.provisos)
        for name, needed in provided.items():
            words[name] = self._either(self._choices(name, twins))
            if name == ceiling or self._covers_the_rate(
                law.facts[name], self._without_known_top(name, needed)
            ):
                words[name] = f"the {law.facts[name].label} is not exceeded"
        for fact in law.facts.values():
            if fact.shorthand and (covered := list(self._covered_by(fact)))[1:]:
                words = {name: text for name, text in words.items() if name not in covered}
                words[fact.name] = self.wording.state(fact.name, "yes")
        return words

    def settings(self, twins: Sequence[Replay]) -> dict[str, str]:
        """Shorter words for the conditions that say what the ground is."""
        every = (self._choices(name, twins) for name in self._replay.provided)
        return {
            self._either(choices): words
            for choices in every
            if (words := self.wording.setting([dict([each]) for each in choices]))
        }

    def only_at(self) -> str:
        facts, provided = self._law.facts, self._replay.provided
        ends = [
            f"{facts[name].label} is exactly {self.wording.describe(name, provided[name])}"
            for name in self._replay.at_ends
        ]
        return listing(ends) if ends else ""

    def _choices(self, name: str, twins: Sequence[Replay]) -> list[tuple[str, Value]]:
        provided = self._replay.provided
        others = (twin.provided for twin in twins if name not in twin.provided)
        return [
            (name, provided[name]),
            *((n, one[n]) for one in others for n in one.keys() - provided),
        ]

    def _either(self, choices: Sequence[tuple[str, Value]]) -> str:
        return " or ".join(self.wording.in_turn(choices, self._narrowed))

    def _narrowed(self, name: str, needed: Value) -> str:
        return self.wording.state(name, self._without_known_top(name, needed))

    def _without_known_top(self, name: str, needed: Value) -> Value:
        """The top of a stated range goes without saying."""
        whole = self._replay.before[name]
        if not isinstance(whole, Span) or whole.high == NONE or name in self._replay.at_ends:
            return needed
        span = as_range(needed)
        is_shared = (span.high, span.high_open) == (whole.high, whole.high_open)
        return span._replace(high=NONE, high_open=True) if is_shared else needed

    def summary(self, words: str) -> str:
        if not self.cautions:
            return sentence(words)
        cited = listing(list(dict.fromkeys(each.citation or "" for each in self.cautions)))
        return f"{sentence(words)} The verdict stays undetermined, under {cited}."

    def _may_hold(self, name: str) -> bool:
        """Whether the case is silent on it, and on all that it would be part of."""
        fact = self._law.facts[name]
        related = {*fact.read_when, *fact.sums_up} & self._replay.changes.keys()
        return fact.sort != "permission" and {name, *related}.isdisjoint(self._stated)

    def _covers_the_rate(self, fact: Fact, needed: Value) -> bool:
        rate = self._law.facts.get(self._law.maximised or "")
        if rate is None or not rate.unit_fact or fact.unit_fact != rate.unit_fact:
            return False
        is_floor = isinstance(needed, Span) and needed.high == NONE and not needed.low_open
        return is_floor and as_range(needed).low == self._replay.after[rate.name]

    def _covered_by(self, shorthand: Fact) -> Iterator[str]:
        """The provisos that would be met by stating the shorthand."""
        for name, written in shorthand.shorthand.items():
            if name in self._replay.provided and name not in self._stated:
                parsed, needed = parse_value(self._law.facts[name], written), self._replay.provided
                if parsed and isinstance(span := needed[name], Span) and span.high == NONE:
                    yield from [name] * (span.low <= as_range(parsed.value).low)

    def _step(self, name: str, new: Value, old: Value) -> str:
        fact = self._law.facts[name]
        if isinstance(new, Limits) and isinstance(old, Limits):
            cut = [row for row in old.rows if row.exceeded is not False]
            return listing([f"bring {limited(row)} to {row.kept}" for row in cut])
        if isinstance(new, Citations) and isinstance(old, Citations):
            new = Citations(new.units[len(old.units) :])
        if isinstance(new, Citations):
            new = Citations(tuple(sorted(new.units, key=citations.order)))
        was_stated = name in self._stated
        step = self._exactly(fact, new) or self.wording.action(name, new, was_stated=was_stated)
        return step + self.wording.floor(name, self._replay.floors.get(name))

    def _exactly(self, fact: Fact, new: Value) -> str | None:
        if not (words := fact.exact_actions.get(new if isinstance(new, str) else "")):
            return None
        words = self._law.fill(words).replace("{}", self.wording.describe(fact.name, new))
        for name in PLACEHOLDER.findall(words):
            if name == "next":
                exact = self.wording.describe(fact.name, as_range(new).high + step_of(fact))
            else:
                amount = self.wording.amounts.of(name)
                span = amount.span
                if not (span and span.high != NONE and all(map(self._is_read, amount.facts))):
                    return None
                exact = spell_number(span.high, amount.unit)
            words = words.replace(f"{{{name}}}", exact)
        return words

    def _is_read(self, name: str) -> bool:
        read_when = self._law.facts[name].read_when
        return all(self._replay.after[other] in options for other, options in read_when.items())
