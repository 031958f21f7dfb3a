"""fix: the least changes that make a case compliant."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import fields
from itertools import chain, islice

from pyrules.asp.programs import Answer
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.stretches import stretches_of, unite
from pyrules.law.terms import Term
from pyrules.results import FixResult, Repair
from pyrules.search.check import check
from pyrules.search.planning.cover import Cover, Offer, Plan
from pyrules.search.planning.moves import Freedom, Move
from pyrules.search.planning.plans import Told, left_open, providable, summarise, tell
from pyrules.values.domain import is_open
from pyrules.values.spell import listing

_FEW = 5  # this many repairs are shown whole, however alike


def fix(
    evaluator: Evaluator,
    situation: Situation,
    keep: Collection[str],
    limit: int | None,
    brief: bool,
) -> FixResult:
    checked = check(evaluator, situation, brief=brief)
    parts = {field.name: getattr(checked, field.name) for field in fields(checked)}
    if checked.verdict in ("compliant", "not_applicable") or not checked.applied:
        return FixResult(
            **parts,
            repairs=(),
            blocked_by=(),
            complete=True,
            already_applied=_is_past(evaluator, situation),
            repair_count=0,
        )
    search = RepairSearch(evaluator, situation, keep)
    repairs, count = search.best(limit)
    barriers = () if repairs else tuple(search.cover.barriers())
    partial: tuple[Repair, ...] = ()
    if not repairs:
        # Put up with only those cautions that stand in the way, as each comes to light.
        while not search.answers and (more := search.cover.standing_cautions()):
            search = RepairSearch(evaluator, situation, keep, search.tolerated | more)
        partial = tuple(each for each in search.best(limit)[0] if each.set or each.provided)
    return FixResult(
        **parts,
        repairs=repairs,
        partial_repairs=partial,
        blocked_by=barriers,
        complete=len(repairs) == count,
        already_applied=_is_past(evaluator, situation),
        repair_count=count,
    )


def _is_past(evaluator: Evaluator, situation: Situation) -> bool:
    return any(situation.values[name] == "yes" for name in evaluator.law.past)


class RepairSearch:
    def __init__(
        self,
        evaluator: Evaluator,
        situation: Situation,
        keep: Collection[str],
        tolerated: int = 0,
        heeded: int = 0,
    ) -> None:
        self._evaluator, self._situation, self.tolerated = evaluator, situation, tolerated
        self._keep, self._heeded, self._raised = keep, heeded, 0
        self._facts, self._levers = evaluator.law.facts, evaluator.law.vocabulary.levers
        assessment = evaluator.assess(situation.space)
        # An exemption is asked for only from what is known to be broken, never from an unknown.
        broken = assessment.violations or (assessment.possible if assessment.one_of else ())
        # A fact of the site that nobody has looked at can be relied on, but not changed.
        settable = frozenset(
            name
            for name, fact in self._facts.items()
            if fact.lever
            and fact.lever not in keep
            and (fact.citation is None or fact.citation in broken)
            and (fact.sort != "measurement" or situation.values[name] != fact.anything)
        )
        ranged = {name for name, value in situation.case.stated.items() if is_open(value)}
        open_facts = providable(evaluator, situation.values)
        exemptions = {name for name in settable if self._facts[name].citation}
        if exemptions:
            # Where some provisions can be met and others cannot, only the latter are exempted.
            unaided = Freedom(settable - exemptions, open_facts)
            cover = Cover(evaluator, situation.values, unaided, self._uses, tolerated)
            if not cover.answers("fix"):
                barred = cover.barriers()
                settable -= {
                    name for name in exemptions if self._facts[name].citation not in barred
                }
        freedom = Freedom(settable, open_facts)
        self._ranged = ranged
        self.cover = Cover(evaluator, situation.values, freedom, self._uses, tolerated, heeded)
        self.answers = sorted(self.cover.answers("fix"), key=self._rank)

    def best(self, limit: int | None) -> tuple[tuple[Repair, ...], int]:
        """The first repairs, and how many there are. Those that go against no warning lead."""
        repairs = tuple(islice(self.repairs(varied=limit is not None), limit))
        count = len(self.answers)
        if self._raised & ~self._heeded:
            heeded = self._heeded | self._raised
            heeding = RepairSearch(
                self._evaluator, self._situation, self._keep, self.tolerated, heeded
            )
            leading, count = heeding.best(limit)
            self.answers = [a for a in self.answers if not any(a <= b for b in heeding.answers)]
            repairs = tuple(islice(chain(leading, self.repairs(varied=limit is not None)), limit))
            count += len(self.answers)
        return repairs, len(repairs) if limit is None else count

    def repairs(self, *, varied: bool) -> Iterator[Repair]:
        """Best first. `varied` skips those that ask the same effort as one already given."""
        given = set()
        for answer in self.answers:
            effort = frozenset(self._efforts(answer))
            if varied and effort in given and len(self.answers) > _FEW:
                continue
            if repair := self._repair(answer):
                given.add(effort)
                yield repair

    def _uses(self, move: Move) -> frozenset[Term]:
        levers = [("lever", self._facts[name].lever) for name in move.set]
        return frozenset([*levers, *(("proviso", name) for name in move.provided)])

    def _efforts(self, answer: Answer) -> Iterator[Term]:
        """The levers, and the provisos that cost as much as one or narrow a stated range."""
        for _, (kind, name) in answer:
            if kind == "lever" or name in self._ranged or self._price(kind, name):
                yield kind, name

    def _price(self, kind: str, name: str) -> int:
        lever = self._levers.get(name if kind == "lever" else self._facts[name].lever or "")
        return lever.effort if lever and (kind == "lever" or lever.available == "later") else 0

    def _rank(self, answer: Answer) -> tuple[object, ...]:
        needs = [atom[1] for atom in answer]
        names = [*self._levers, *self._facts]
        return (
            any(kind == "proviso" and name in self._ranged for kind, name in needs),
            any(
                kind == "lever" and self._levers[name].available == "later" for kind, name in needs
            ),
            sum(self._price(*need) for need in needs),
            len(needs),
            sorted(names.index(name) for _, name in needs),
        )

    def _repair(self, answer: Answer) -> Repair | None:
        clusters = self.cover.within(answer)
        offers = self.cover.choose(clusters)
        told = self._tell(offers)
        if offers is None or told is None:
            return None
        self._raised |= sum(map(self._evaluator.triggers.warnings.__getitem__, told.warnings))
        levers = tuple(name for name in self._levers if ("needs", ("lever", name)) in answer)
        is_later = any(self._levers[name].available == "later" for name in levers)
        return Repair(
            levers=levers,
            set=told.set,
            provided=told.provided,
            text=summarise(
                told.steps.values(),
                told.provisos.values(),
                past=_is_past(self._evaluator, self._situation),
            )
            + left_open(told.cautions),
            available="later" if is_later else "now",
            readings=told.readings,
            notes=(
                *(f"Warning ({cited}): {text}" for text, cited in told.warnings.values()),
                *self._other_ways(clusters, offers, told),
                *self._to_rework(levers, told),
                *filter(None, (self._levers[name].note for name in levers)),
            ),
            steps=tuple(told.steps.values()),
            provisos=told.provisos,
            cautions=told.cautions,
            warnings=tuple(told.warnings.values()),
        )

    def _tell(self, offers: list[Offer] | None) -> Told | None:
        if offers is None:
            return None
        situation = self._situation
        return tell(
            self._evaluator,
            situation.values,
            Plan.of(offers),
            situation.case.stated,
            situation.entry,
            partial=bool(self.tolerated),
        )

    def _other_ways(
        self, clusters: list[list[Offer]], offers: list[Offer], told: Told
    ) -> Iterator[str]:
        """Another option of a choice that does as well with the same levers and numbers."""
        for index, chosen in enumerate(offers):
            picks = [name for name in chosen.move.set if self._facts[name].type == "choice"]
            for rival in clusters[index] if picks else ():
                if rival is chosen or rival.move.set.keys() != chosen.move.set.keys():
                    continue
                other = self._tell(
                    self.cover.choose([*clusters[:index], [rival], *clusters[index + 1 :]])
                )
                if other and other.provided == told.provided:
                    steps = [
                        step for step in other.steps.values() if step not in told.steps.values()
                    ]
                    yield from [f"You may {listing(steps)} instead."] if steps else []

    def _to_rework(self, levers: tuple[str, ...], told: Told) -> Iterator[str]:
        """Stated figures that a lever puts out of date, with what each must still come to."""
        evaluator = self._evaluator
        for name in self._situation.case.stated:
            fact = self._facts[name]
            for lever in (lever for lever in levers if lever in fact.rework):
                values = {**told.values, name: fact.anything}
                parts = stretches_of(evaluator.law, evaluator.spaces.cluster_of[name], values, name)
                spaces = (
                    (cell, evaluator.spaces.space({**values, name: cell})) for cell, _ in parts
                )
                safe = [
                    cell for cell, space in spaces if evaluator.assess(space).verdict == "compliant"
                ]
                if 0 < len(safe) < len(parts):
                    yield fact.rework[lever].replace("{}", told.wording.describe(name, unite(safe)))
