"""fix: the least changes that make a case compliant."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import chain, islice, takewhile

from pyrules.asp.programs import Answer
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.stretches import stretches_of, unite
from pyrules.law.terms import Term
from pyrules.results.proposals import Remedies, Remedy, Replay, Rework
from pyrules.search.check import examine
from pyrules.search.planning.cover import Cover, Plan
from pyrules.search.planning.dormant import in_play, silence_of
from pyrules.search.planning.moves import Freedom, Move
from pyrules.search.planning.replays import Replayer, widest, written_over
from pyrules.search.planning.scenes import Scene
from pyrules.search.planning.seasons import is_in_the_way
from pyrules.search.planning.ways import hoped_for
from pyrules.values.domain import is_open

_FEW = 5  # this many repairs are shown whole, however alike


def fix(
    evaluator: Evaluator,
    situation: Situation,
    keep: Collection[str],
    limit: int | None,
    brief: bool,
) -> Remedies:
    examined = examine(evaluator, situation, brief=brief)
    found = Remedies(examined, any(situation.values[name] == "yes" for name in evaluator.law.past))
    if examined.verdict in ("compliant", "not_applicable") or not situation.case.applied:
        return found
    scene, replayer = Scene.of(evaluator, situation.values), Replayer(evaluator, situation.log_row)
    # An exemption is asked for only from what is known to be broken, never from an unknown.
    breaches = examined.violations or (examined.possible if examined.one_of else ())
    broken = [each.citation for each in breaches]
    hopeful: tuple[Remedy, ...] = ()
    if hoped := hoped_for(scene, situation.case.stated):
        values = evaluator.spaces.values({**situation.case.stated, **hoped})
        best = _RepairSearch(scene.with_values(values), situation, replayer, keep, broken).best(
            limit
        )
        hopeful = tuple(takewhile(lambda each: hoped.keys() & each.replay.provided, best[0]))
        if brief and len(hopeful) == limit:
            return found._replace(whole=hopeful, number=best[1])
    search = _RepairSearch(scene, situation, replayer, keep, broken)
    whole, number = search.best(limit)
    if hopeful or whole:
        return found._replace(whole=(*hopeful, *whole)[:limit], number=number + len(hopeful))
    barriers = tuple(search.cover.barriers())
    # Put up with only those cautions that stand in the way, as each comes to light.
    while not search.answers and (more := search.cover.standing_cautions()):
        search = _RepairSearch(scene, situation, replayer, keep, broken, search.tolerated | more)
    partial = (
        each for each in search.best(limit)[0] if each.replay.changes or each.replay.provided
    )
    return found._replace(partial=tuple(partial), number=number, blocked_by=barriers)


class _RepairSearch:
    def __init__(
        self,
        scene: Scene,
        situation: Situation,
        replayer: Replayer,
        keep: Collection[str],
        broken: Collection[str],
        tolerated: int = 0,
        heeded: int = 0,
    ) -> None:
        self._scene, self._situation, self._replayer = scene, situation, replayer
        self._keep, self.tolerated, self._heeded, self._raised = keep, tolerated, heeded, 0
        self._evaluator = evaluator = scene.evaluator
        self._facts, self._levers = evaluator.law.facts, evaluator.law.vocabulary.levers
        self._broken = broken
        # A fact of the site that nobody has looked at can be relied on, but not changed.
        settable = frozenset(
            name
            for name, fact in self._facts.items()
            if fact.lever
            and fact.lever not in keep
            and (fact.citation is None or fact.citation in broken)
            and (fact.sort != "measurement" or situation.values[name] != fact.anything)
            and (fact.type != "date" or is_in_the_way(scene, name))
        )
        ranged = {name for name, value in situation.case.stated.items() if is_open(value)}
        silence = silence_of(evaluator, situation.values)
        open_facts = in_play(evaluator, silence).providable
        exemptions = {name for name in settable if self._facts[name].citation}
        if exemptions:
            # Where some provisions can be met and others cannot, only the latter are exempted.
            unaided = Freedom(settable - exemptions, open_facts, frozenset(keep))
            cover = Cover(scene, "fix", unaided, silence, tolerated)
            if not cover.answers:
                barred = cover.barriers()
                settable -= {
                    name for name in exemptions if self._facts[name].citation not in barred
                }
        freedom = Freedom(settable, open_facts, frozenset(keep))
        self._ranged = ranged
        self.cover = Cover(scene, "fix", freedom, silence, tolerated, heeded)
        self.answers = sorted(self.cover.answers, key=self._rank)

    def best(self, limit: int | None) -> tuple[tuple[Remedy, ...], int]:
        """The first repairs, and how many there are. Those that go against no warning lead."""
        repairs = tuple(islice(self.repairs(varied=limit is not None), limit))
        count = len(self.answers)
        if self._raised & ~self._heeded:
            heeded = self._heeded | self._raised
            heeding = _RepairSearch(
                self._scene,
                self._situation,
                self._replayer,
                self._keep,
                self._broken,
                self.tolerated,
                heeded,
            )
            leading, count = heeding.best(limit)
            self.answers = [a for a in self.answers if not any(a <= b for b in heeding.answers)]
            repairs = tuple(islice(chain(leading, self.repairs(varied=limit is not None)), limit))
            count += len(self.answers)
        return repairs, len(repairs) if limit is None else count

    def repairs(self, *, varied: bool) -> Iterator[Remedy]:
        """Best first. `varied` skips those that ask the same effort as one already given."""
        given, twins, at_ends = set(), set[Answer](), []
        for answer in self.answers:
            effort = frozenset(self._efforts(answer))
            if varied and (effort in given or answer in twins) and len(self.answers) > _FEW:
                continue
            repair = self._repair(answer)
            if repair and repair.replay.at_ends:
                at_ends.append(repair)
            elif repair:
                given.add(effort)
                alike = {} if answer in twins else dict(self._twins(answer, repair.replay))
                yield repair._replace(twins=tuple(alike.values()), is_twin=answer in twins)
                twins.update(alike)
        yield from at_ends[:1] if varied else at_ends

    def _twins(self, answer: Answer, replay: Replay) -> Iterator[tuple[Answer, Replay]]:
        """Those that make the same changes, and rely on one costly fact in place of another."""
        for other in self.answers:
            swapped = (need for _, need in answer ^ other)
            is_swap = len(answer - other) == len(other - answer) == 1
            if is_swap and all(need[0] == "proviso" and self._price(*need) for need in swapped):
                twin = self._replay(self.cover.moves(other))
                if twin and twin.is_twin_of(replay):
                    yield other, twin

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
        names = self._evaluator.keep("levers, then facts", lambda: [*self._levers, *self._facts])
        return (
            any(kind == "proviso" and name in self._ranged for kind, name in needs),
            any(
                kind == "lever" and self._levers[name].available == "later" for kind, name in needs
            ),
            sum(self._price(*need) for need in needs),
            len(needs),
            sorted(names.index(name) for _, name in needs),
        )

    def _repair(self, answer: Answer) -> Remedy | None:
        replay = self._replay(self.cover.moves(answer))
        if replay is None:
            return None
        self._raised |= sum(map(self._evaluator.triggers.warnings.__getitem__, replay.warnings))
        levers = tuple(name for name in self._levers if ("needs", ("lever", name)) in answer)
        choices = frozenset(name for name in replay.changes if self._facts[name].type == "choice")
        rivals = map(self._replay, self.cover.rivals(answer, choices) if choices else ())
        alternatives = (each for each in rivals if each and each.provided == replay.provided)
        return Remedy(levers, replay, tuple(alternatives), tuple(self._reworks(levers, replay)))

    def _replay(self, moves: list[Move] | None) -> Replay | None:
        if moves is None:
            return None
        plan, scene, stated = Plan.of(moves), self._scene, self._situation.case.stated
        replayer, books = self._replayer, self._evaluator.books
        if books and books.day in plan.set:
            replayer, totals = replayer.on_day(plan.set[books.day])
            scene = scene.changed(totals)
        after = written_over(scene, plan)
        if (provided := widest(scene, plan, after)) != plan.provided:
            plan, after = plan._replace(provided=provided), after.changed(provided)
        return replayer.replay(scene, plan, after, stated, partial=bool(self.tolerated))

    def _reworks(self, levers: tuple[str, ...], replay: Replay) -> Iterator[Rework]:
        evaluator = self._evaluator
        for name in self._situation.case.stated:
            fact = self._facts[name]
            for lever in (lever for lever in levers if lever in fact.rework):
                scene = self._scene.with_values({**replay.after, name: fact.anything})
                cluster = evaluator.spaces.cluster_of[name]
                parts = stretches_of(evaluator.law, cluster, scene.values, name)
                safe = [
                    part
                    for part, _ in parts
                    if scene.changed({name: part}).verdict() == "compliant"
                ]
                if 0 < len(safe) < len(parts):
                    yield Rework(name, lever, unite(safe))
