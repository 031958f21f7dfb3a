"""allowed: from the site alone, the lawful practices and the highest rate for each."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from copy import copy
from functools import cache, reduce
from itertools import product
from operator import or_

from pyrules.asp.programs import Answer
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.groups import step_of
from pyrules.law.conditions import measured_key
from pyrules.law.terms import bits
from pyrules.law.vocabulary import Fact
from pyrules.results.examination import Breach
from pyrules.results.proposals import Opening, Openings
from pyrules.search.check import context_of, unreached
from pyrules.search.ends import deciding_ends
from pyrules.search.planning.cover import Cover, Plan
from pyrules.search.planning.dormant import in_play, silence_of
from pyrules.search.planning.limits import limits, near
from pyrules.search.planning.moves import Freedom, Move, example_for
from pyrules.search.planning.rates import (
    Rates,
    ceilings,
    left_to_apply,
)
from pyrules.search.planning.replays import Replayer, widest, written_over
from pyrules.search.planning.scenes import Scene, tests_of
from pyrules.search.planning.ways import Way, covers, ways
from pyrules.search.reasons import Reasons
from pyrules.values.arithmetic import OPERATIONS
from pyrules.values.domain import NONE, Number, Value, as_range, is_open
from pyrules.values.tuples import NamedTuple


class _Roles(NamedTuple):
    """What the facts of a law are to a practice."""

    chosen: frozenset[str]
    slow: frozenset[str]  # that cannot be had at once
    demanded: frozenset[str]  # approvals that the law asks of everyone
    consents: frozenset[str]
    practices: list[Fact]
    measures_of_rate: frozenset[str]  # the measured facts that some limit on the rate reads


def allowed_as(evaluator: Evaluator, situation: Situation, keep: Collection[str]) -> Openings:
    """For a site with no system yet, tried as this kind. It may rely on a permission not held."""
    law, case = evaluator.law, situation.case
    stated = {name: value for name, value in case.stated.items() if name in law.facts}
    as_kind = evaluator.situate(case._replace(kind=law.vocabulary.kind, stated=stated))
    return allowed(evaluator, as_kind, keep, with_consent=True)


def allowed(
    evaluator: Evaluator,
    situation: Situation,
    keep: Collection[str],
    *,
    brief: bool = False,
    with_consent: bool = False,
) -> Openings:
    """`brief` keeps to the stated form, and seeks what the case denies only as a fallback."""
    law, case, triggers = evaluator.law, situation.case, evaluator.triggers
    stated = {name: value for name, value in case.stated.items() if not law.facts[name].planned}
    case, said = case._replace(stated=stated), triggers.everything ^ triggers.breaches
    scene = Scene.of_case(evaluator, case)
    site = Situation(case, dict(scene.values), scene.space(said), situation.log_row)
    assessment = scene.assess(said)
    # The rate is what is asked for, so it is never held.
    held = {name for name, fact in law.facts.items() if fact.lever in keep} - {law.maximised or ""}
    forms = [name for name in law.ways if not law.facts[name].lever]

    def search_holding(names: set[str]) -> list[_WaySearch]:
        every = ways(evaluator, situation, keep, names.union(forms) if brief else names)
        is_reached = assessment.verdict != "not_applicable"
        return [_WaySearch(way, names, with_consent) for way in every if is_reached]

    denials = _denials(evaluator, situation) if brief else set()
    searches = search_holding(held | denials)
    if denials and not any(search.cover.answers for search in searches):
        searches = search_holding(held)
    ends = deciding_ends(evaluator, situation, lambda each: _tops(situation, searches, each))
    replayer = Replayer(evaluator, situation.log_row)
    by_way = [tuple(search.openings(situation, replayer)) for search in searches]
    is_partial = bool(searches) and not any(by_way)
    blocked_by: list[str] = []
    barriers: tuple[Breach, ...] = ()
    used_up: list[int] = []
    if is_partial:
        warned = [law.remarks[number].citation for number in assessment.warnings]
        blocked_by = _barriers(searches) or warned
        for search in searches:
            search.tolerate_cautions()
        by_way = [tuple(search.openings(situation, replayer)) for search in searches]
        if not any(by_way):
            used_up = sorted(set().union(*(search.used_up for search in searches)))
        if used_up:
            blocked_by = [law.remarks[number].citation for number in used_up]
        elif not any(by_way):
            reasons = Reasons(evaluator, site._replace(space=scene.space()))
            barriers = tuple(map(reasons.breach_of, _barriers(searches)))
    return Openings(
        context_of(evaluator, site, assessment),
        tuple(by_way),
        is_partial,
        tuple(blocked_by),
        barriers,
        unreached(evaluator, site, assessment),
        deciding_ends=ends[0] if ends else (),
        used_up=tuple(used_up),
        has_any_within=bool(ends and ends[1]),
    )


def _denials(evaluator: Evaluator, situation: Situation) -> set[str]:
    """The facts that stand, where they are stated so that they help with no provision."""

    def is_no_help(fact: Fact, value: Value) -> bool:
        cluster = evaluator.spaces.cluster_of.get(fact.name)
        if fact.riskier != "higher" or cluster is None:
            return value == fact.riskier
        cuts = limits(evaluator.law, cluster, situation.values, fact.name)
        return all(as_range(value).low > cut for cut in cuts)

    facts, stated = evaluator.law.facts, situation.case.stated
    return {n for n, value in stated.items() if facts[n].stands and is_no_help(facts[n], value)}


def _tops(situation: Situation, searches: list[_WaySearch], other: Situation) -> set[object]:
    """Each way's top rates where some ranges are narrower, and whether they hold all across."""
    stated = other.case.stated
    trimmed = {name: new for name, new in stated.items() if new is not situation.case.stated[name]}
    ranged = {name for name, value in stated.items() if is_open(value)}
    return {
        (*search.way.options.values(), search.cap(plan), ranged.isdisjoint(plan.provided))
        for search in searches
        for _, _, plan in search.within(trimmed).plans()
    }


def _barriers(searches: list[_WaySearch]) -> list[str]:
    """What bars every way by itself; failing that, what bars each."""
    each = [search.cover.barriers() for search in searches]
    shared = [
        citation for citation in each[0] if all(one.cover.cannot_meet(citation) for one in searches)
    ]
    return shared or list(dict.fromkeys(citation for found in each for citation in found))


class _WaySearch:
    def __init__(self, way: Way, held: set[str], with_consent: bool) -> None:
        self.way, self._tolerated = way, 0
        self._evaluator = evaluator = way.scene.evaluator
        self._rate, values = evaluator.law.maximised or "", way.scene.values
        self._roles = roles = evaluator.keep("roles in a practice", lambda: _roles(evaluator))
        # An approval that the law asks of everyone is a step of any practice, not a way around it.
        settable = roles.chosen.union([name for name in roles.demanded if values[name] == "no"])
        settable, self._held = settable - held, held & way.stated.keys()
        self._silence = silence_of(evaluator, values)
        self._live = in_play(evaluator, self._silence)
        open_facts = self._live.providable - settable
        ranged = {name for name, value in way.stated.items() if is_open(value)}
        # A stated range is narrowed only for a way that cannot be had across the whole of it.
        freedoms = [Freedom(settable, open_facts - ranged), Freedom(settable, open_facts)]
        if with_consent:  # one that is stated as not held has been refused
            asked = roles.consents.difference(way.stated, held)
            freedoms.append(Freedom(settable | asked, open_facts))
        self._freedoms = list(dict.fromkeys(freedoms))
        self._narrower: dict[object, _WaySearch | None] = {}
        self.used_up: set[int] = set()  # the warnings that left no room for a lawful practice
        self._heeded: int
        self.cover: Cover
        self._search()

    def within(self, narrower: Mapping[str, Value]) -> _WaySearch:
        way = self.way
        own = {name: narrower[name] for name in (narrower.keys() & way.stated) - way.earlier.keys()}
        if not own:
            return self
        scene = way.scene.changed(own)
        # Most ends bear on no trigger that could limit a practice.
        bearing = self._evaluator.verdicts.deciding | ceilings(self._evaluator)
        if not self._narrower:
            self._narrower[way.scene.key(bearing)] = None
        if (key := scene.key(bearing)) not in self._narrower:
            self._narrower[key] = other = copy(self)
            other.way, other._narrower = way._replace(scene=scene), {}
            other._search(like=self.cover)
        return self._narrower[key] or self

    def tolerate_cautions(self) -> None:
        """Searches again, putting up with only those cautions that stand in the way."""
        while not self.cover.answers and (more := self.cover.standing_cautions()):
            self._tolerated |= more
            self._search()

    def plans(self) -> Iterator[tuple[Answer, list[Move], Plan]]:
        for answer in self.cover.answers:
            if (moves := self.cover.moves(answer)) is not None:
                yield answer, moves, Plan.of(moves)

    def cap(self, plan: Plan) -> Value:
        return None if self._rate in plan.unbounded else plan.set.get(self._rate)

    def openings(self, situation: Situation, replayer: Replayer) -> Iterator[Opening]:
        found = (self._opening(situation, replayer, *each) for each in self.plans())
        return filter(None, found)

    def _search(self, like: Cover | None = None) -> None:
        @cache
        def cover(heeded: int, freedom: Freedom) -> Cover:
            scene = self.way.scene
            return Cover(scene, "allowed", freedom, self._silence, self._tolerated, heeded, like)

        # A ceiling that is too open to keep under for sure is only checked on replay.
        first, *_, last = tries = list(product((ceilings(self._evaluator), 0), self._freedoms))
        # The last is the most lenient, so where it finds nothing, none between can.
        is_hopeful = (like or cover(*first)).answers or cover(*last).answers
        chosen = next((each for each in tries if is_hopeful and cover(*each).answers), last)
        self._heeded, self.cover = chosen[0], cover(*chosen)

    def _opening(
        self,
        situation: Situation,
        replayer: Replayer,
        answer: Answer,
        moves: list[Move],
        plan: Plan,
    ) -> Opening | None:
        evaluator, way, triggers = self._evaluator, self.way, self._evaluator.triggers
        # Limits must hold whatever is done about the rest, so the examples are left out of them.
        whole, planned = plan._replace(set=self._whole(plan)), written_over(way.scene, plan)
        threats = triggers.threats & ~self._tolerated
        top_rate, limited_by, turned = None, 0, 0
        if self.cap(plan) is not None:
            top_rate, limited_by, turned = self._top(planned, threats | self._heeded)
            whole.set[self._rate] = top_rate
            at_top = planned.changed({self._rate: top_rate})
            whole = whole._replace(provided=widest(way.scene, plan, at_top))
        after = written_over(planned, whole)
        replay = replayer.replay(way.scene, whole, after, (), partial=bool(self._tolerated))
        if not replay:
            return None
        if passed := {at for at in replay.warnings if triggers.warnings[at] & ceilings(evaluator)}:
            self.used_up |= passed
            return None
        linked = (name for name in plan.provided if after.rated and name in after.rated.facts)
        slow = {("slow", name) for name in plan.provided if name in self._roles.slow}
        # A log works its shares out again on replay.
        shares = way.earlier if situation.case.log is None else {}
        given, needed = situation.case.stated, {**way.options, **plan.set}
        facts = evaluator.law.facts
        unmet = [facts[n] for n, new in needed.items() if not _meets(facts[n], given.get(n), new)]
        return Opening(
            way.options,
            replay,
            needed=frozenset(plan.set),
            dropped=tuple(name for name in way.dropped if name not in plan.provided),
            shares={name: part for name, part in shares.items() if part != NONE},
            top_rate=top_rate,
            limited_by=triggers.citations(limited_by),
            rate_given_by=next(linked, None) if top_rate is None else None,
            rate_rests_on=tuple(n for n in plan.provided if n in self._roles.measures_of_rate),
            left=self._left(situation, planned, plan, threats | self._heeded),
            citations=self._answered(moves),
            demands=frozenset(atom for atom in answer if atom[0] == "strict") | slow,
            is_rare=bool(slow),
            is_other_form=any(fact.name in given and not fact.lever for fact in unmet),
            is_denied=any(fact.name in given and fact.stands for fact in unmet),
            pulls=frozenset(fact.lever for fact in unmet if fact.lever),
            capped=self._capped(after, plan, turned),
        )

    def _top(self, after: Scene, threats: int) -> tuple[Number, int, int]:
        """The top rate as it would be written, the triggers that limit it, and their tests."""
        at, is_included, limiting, turned = Rates(after).lawful(threats)
        if at is None or at == NONE:  # it is bound only by how its open facts go together
            return as_range(after.values[self._rate]).high, limiting, turned
        written = near(at, self._evaluator.law.facts[self._rate])
        return at if is_included and at in written else written[0], limiting, turned

    def _capped(self, after: Scene, plan: Plan, turned: int) -> tuple[str, bool] | None:
        """A figure that is merely relied on sets the rate only where nothing else does."""
        evaluator = self._evaluator
        relied_on = reduce(or_, (tests_of(evaluator, name) for name in plan.provided), 0)
        turned = turned & ~relied_on or turned
        for total in reversed(evaluator.books.totals) if evaluator.books else ():
            if turned & tests_of(evaluator, total.fact):
                return total.over, bool(after.values[total.fact])
        return None

    def _whole(self, plan: Plan) -> dict[str, Value]:
        """The plan's choices, with an example for each practice that it leaves free."""
        chosen: dict[str, Value] = {**self.way.options, **plan.set}
        values = self.way.scene.values
        # Writing both a fact and its measurements could make them contradict each other.
        idle = {
            each
            for name, measures in self._evaluator.spaces.measures.items()
            for each in ([name] if values[measured_key(name)] else measures)
        }
        for fact in self._roles.practices:
            is_free = (
                fact.name not in chosen and fact.name not in idle and fact.name not in self._held
            )
            if is_free and all(chosen.get(name) in read for name, read in fact.read_when.items()):
                value = self._freest(fact, {**values, **chosen})
                chosen |= {} if value is None else {fact.name: value}
        return chosen

    def _freest(self, fact: Fact, values: dict[str, Value]) -> Value:
        """An example, moved past every threshold so that it shows no care is needed."""
        evaluator, value = self._evaluator, example_for(fact, values)
        cluster = evaluator.spaces.cluster_of.get(fact.name)
        if cluster and fact.riskier == "higher" and fact.name != self._rate:
            cuts = limits(evaluator.law, cluster.narrowed(self._live.tests), values, fact.name)
            if cuts and value is not None and as_range(value).high <= cuts[-1]:
                return cuts[-1] + step_of(fact)
        return value

    def _left(
        self, situation: Situation, after: Scene, plan: Plan, threats: int
    ) -> dict[str, Number]:
        """What may still go on this way, once the row's own manure has."""
        books, stated = self._evaluator.books, situation.case.stated
        if not (books and after.rated and (situation.case.log is not None or self.way.earlier)):
            return {}
        # An endless figure that is merely relied on, such as an allowance, limits nothing known.
        relied_on = plan.provided.keys() & after.rated.facts
        known: dict[str, Value] = {
            name: NONE for name in relied_on if as_range(plan.provided[name]).high == NONE
        }
        totals = {name: after.values[name] for name in books.windows_of}
        known |= {name: as_range(total).high for name, total in totals.items() if is_open(total)}
        applied = as_range(stated[books.amount]).high if books.amount in stated else 0
        if stated.get(books.form) != self.way.options.get(books.form):
            for share, allowance, _ in books.shares if applied else ():
                more = OPERATIONS["quotient"](applied, as_range(situation.values[allowance]).low)
                known[share] = as_range(after.values[share]).high + more
                known.pop(allowance, None)  # a share of it is gone, however large it is
            applied = 0
        return left_to_apply(after.changed(known) if known else after, threats, applied)

    def _answered(self, moves: list[Move]) -> tuple[str, ...]:
        """The provisions that would be at stake but for the practice's own choices."""
        triggers = self._evaluator.triggers
        by_site = reduce(or_, (move.blocks for move in moves if not move.set), 0)
        cited = triggers.citations(self.cover.threats & triggers.threats & ~by_site)
        reach = (triggers.all[index].citation for index in bits(self.cover.entries))
        return cited or tuple(dict.fromkeys(reach))


def _meets(fact: Fact, stated: Value, needed: Value) -> bool:
    """Whether what the case states may be as careful as a practice needs."""
    if stated is None or not (fact.numeric and fact.riskier):
        return covers(stated, needed)
    own, limit = as_range(stated), as_range(needed)
    return own.low <= limit.high if fact.riskier == "higher" else own.high >= limit.low


def _roles(evaluator: Evaluator) -> _Roles:
    law = evaluator.law
    facts, levers = law.facts.values(), law.vocabulary.levers
    slow = {fact.name for fact in facts if fact.lever and levers[fact.lever].available == "later"}
    required = {law.nodes[rule.condition].term for rule in law.rules if rule.role == "requires"}
    read: set[str] = set()
    for citation in law.breakable:
        conditions = (rule.condition for rule in law.rules_over(citation))
        own = frozenset().union(*map(law.conditions.facts_under, conditions))
        read |= own if law.maximised in own else set()
    chosen = (fact for fact in facts if fact.planned or (fact.lever and fact.sort == "optional"))
    chosen = (fact for fact in chosen if fact.type != "date")  # the day is part of the question
    permissions = (fact for fact in facts if fact.sort == "permission")
    return _Roles(
        chosen=frozenset(fact.name for fact in chosen).difference(law.ways),
        slow=frozenset(slow),
        demanded=frozenset(name for name in slow if ("is", name, "yes") in required),
        consents=frozenset(fact.name for fact in permissions if fact.lever and not fact.member_of),
        practices=[fact for fact in facts if fact.sort == "practice"],
        measures_of_rate=frozenset(
            fact.name for fact in facts if fact.name in read and fact.type != "yes_no"
        ),
    )
