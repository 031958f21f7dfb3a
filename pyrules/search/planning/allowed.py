"""allowed: from the site alone, the lawful practices and the highest rate for each."""

from __future__ import annotations

from dataclasses import replace
from functools import partial, reduce
from itertools import product
from operator import or_
from typing import NamedTuple

from pyrules.asp.programs import Answer
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.groups import step_of
from pyrules.evaluate.stretches import as_span, example, thresholds
from pyrules.law.conditions import measured_key
from pyrules.law.model import Law
from pyrules.law.terms import Term, bits
from pyrules.law.vocabulary import Fact
from pyrules.results import AllowedResult, Note, Practice
from pyrules.search.check import common_parts, out_of_scope
from pyrules.search.ends import at_the_ends
from pyrules.search.planning.cover import Cover, Offer, Plan
from pyrules.search.planning.dormant import in_play
from pyrules.search.planning.moves import Freedom, Move
from pyrules.search.planning.plans import Told, left_open, providable, summarise, tell
from pyrules.search.planning.remaining import left_to_apply
from pyrules.search.planning.ways import Way, ways
from pyrules.search.reasons import Reasons
from pyrules.values.arithmetic import OPERATIONS
from pyrules.values.domain import NONE, Span, Value, is_open
from pyrules.values.spell import Spelt


class _Found(NamedTuple):
    practice: Practice
    demands: frozenset[Term]  # how strict it is, and what it relies on that takes effort
    rare: bool  # whether it relies on something that takes effort


def allowed(
    evaluator: Evaluator, situation: Situation, *, with_consent: bool = False
) -> AllowedResult:
    """`with_consent` lets a way that is otherwise barred rely on a permission not yet held."""
    result = _allowed(evaluator, situation, with_consent)

    def rates(other: Situation) -> tuple[object, str]:
        found = result if other is situation else _allowed(evaluator, other, with_consent)
        ranged = {name for name, value in other.case.stated.items() if is_open(value)}
        tops = {
            (*each.way.values(), each.max_rate, ranged.isdisjoint(each.provided))
            for each in found.practices
        }
        return tops, "the practices and highest rates differ" if tops else "no practice complies"

    return replace(
        result, information=result.information + at_the_ends(evaluator, situation, rates)
    )


def _allowed(evaluator: Evaluator, situation: Situation, with_consent: bool) -> AllowedResult:
    law, case = evaluator.law, situation.case
    stated = {name: value for name, value in case.stated.items() if not law.facts[name].planned}
    site = evaluator.situate(case._replace(stated=stated))._replace(entry=situation.entry)
    assessment = evaluator.assess(site.space)
    searches = (
        []
        if assessment.verdict == "not_applicable"
        else [
            _WaySearch(evaluator, situation, way, with_consent)
            for way in ways(evaluator, situation)
        ]
    )
    practices = [each for search in searches for each in search.practices()]
    cautioned: list[Practice] = []
    blocked_by: list[str] = []
    barriers: list[str] = []
    if searches and not practices:
        warned = [law.remarks[number].citation for number in assessment.warnings]
        blocked_by = _barriers(searches) or warned
        for search in searches:
            search.tolerate_cautions()
        cautioned = [each for search in searches for each in search.practices()]
        barriers = [] if cautioned else _barriers(searches)
    return AllowedResult(
        **common_parts(evaluator, site, assessment),
        practices=tuple(practices),
        partial_practices=tuple(cautioned),
        blocked_by=tuple(blocked_by),
        barriers=tuple(Note(Reasons(evaluator, site).breach(each), each) for each in barriers),
        scope=out_of_scope(evaluator, site, assessment),
    )


def _barriers(searches: list[_WaySearch]) -> list[str]:
    """What bars every way; failing that, what bars each."""
    each = [search.cover.barriers() for search in searches]
    shared = [citation for citation in each[0] if all(citation in other for other in each)]
    return shared or list(dict.fromkeys(citation for found in each for citation in found))


class _WaySearch:
    def __init__(
        self, evaluator: Evaluator, situation: Situation, way: Way, with_consent: bool
    ) -> None:
        self._evaluator, self._situation = evaluator, situation
        self._way, self._values, stated, self._dropped, self._earlier = way
        values = self._values
        self._facts = evaluator.law.facts
        levers = evaluator.law.vocabulary.levers
        self._slow = {
            name
            for name, fact in self._facts.items()
            if fact.lever and levers[fact.lever].available == "later"
        }
        settable = frozenset(
            name
            for name, fact in self._facts.items()
            if name not in self._way and (fact.planned or (fact.lever and fact.sort == "optional"))
        )
        # An approval that the law asks of everyone is a step of any practice, not a way around it.
        demanded = {
            evaluator.law.nodes[rule.condition].term
            for rule in evaluator.law.rules
            if rule.role == "requires"
        }
        settable |= {
            name for name in self._slow if ("is", name, "yes") in demanded and values[name] == "no"
        }
        open_facts = providable(evaluator, values) - settable
        ranged = {name for name, value in stated.items() if is_open(value)}
        # A stated range is narrowed only for a way that cannot be had across the whole of it.
        freedoms = [Freedom(settable, open_facts - ranged), Freedom(settable, open_facts)]
        if with_consent:
            facts_held = (fact for fact in self._facts.values() if fact.sort == "permission")
            consents = {fact.name for fact in facts_held if fact.lever and not fact.member_of}
            consents -= stated.keys()  # one that is stated as not held has been refused
            freedoms.append(Freedom(settable | consents, open_facts))
        self._ceilings = {
            number: triggers
            for number, triggers in evaluator.triggers.warnings.items()
            if evaluator.law.maximised
            in evaluator.law.conditions.facts_under(evaluator.law.remarks[number].condition)
        }
        self._freedoms, self._tolerated = list(dict.fromkeys(freedoms)), 0
        self._search()

    def tolerate_cautions(self) -> None:
        """Searches again, putting up with only those cautions that stand in the way."""
        while not self._answers and (more := self.cover.standing_cautions()):
            self._tolerated |= more
            self._search()

    def _search(self) -> None:
        # A ceiling that is too open to keep under for sure is only checked on replay.
        for heeded, freedom in product((sum(self._ceilings.values()), 0), self._freedoms):
            self.cover = Cover(
                self._evaluator, self._values, freedom, _uses, self._tolerated, heeded
            )
            self._planned = [
                index
                for index, offers in enumerate(self.cover.clusters)
                if any(offer.move.set for offer in offers)
            ]
            facts = "".join(f"planned({index})." for index in self._planned)
            self._answers = self.cover.answers("allowed", facts)
            if self._answers:
                break

    def practices(self) -> list[Practice]:
        found = [each for each in map(self._practice, self._answers) if each]
        found.sort(
            key=lambda each: (
                each.rare,
                len(each.practice.steps),
                len(each.practice.provided),
                each.practice.text,
            )
        )
        # The main ones are those that no other covers once ordinary provisos are taken as met.
        ordinary = [each for each in found if not each.rare] or found
        main: dict[frozenset[Term], _Found] = {}
        for each in ordinary:
            if not any(other.demands < each.demands for other in ordinary):
                main.setdefault(each.demands, each)
        return [each.practice._replace(main=main.get(each.demands) is each) for each in found]

    def _practice(self, answer: Answer) -> _Found | None:
        clusters = self.cover.within(answer)
        for index in self._planned:
            strict = sum(1 << atom[2] for atom in answer if atom[:2] == ("strict", index))
            clusters[index] = [
                offer for offer in clusters[index] if offer.blocks & self.cover.threats == strict
            ]
        offers = self.cover.choose(clusters)
        if offers is None:
            return None
        plan = Plan.of(offers)
        whole = plan._replace(set=self._whole(plan))
        told = tell(
            self._evaluator,
            self._values,
            whole,
            (),
            self._situation.entry,
            partial=bool(self._tolerated),
        )
        if told is None or not self._ceilings.keys().isdisjoint(told.warnings):
            return None
        rate = self._evaluator.law.maximised
        is_capped = rate is not None and rate in plan.set and rate not in plan.unbounded
        steps = [told.steps[name] for name in told.steps if name in plan.set and name != rate]
        rate_text = self._rate_text(told, plan, is_capped=is_capped)
        way = [told.wording.state(name, value) for name, value in self._way.items()]
        lead = f"Where {' and '.join(way)}: " if way else ""
        words = summarise(
            [*steps, *([f"keep to {rate_text}"] if is_capped else [])], told.provisos.values()
        ) + left_open(told.cautions)
        cleared: dict[str, Spelt] = {
            name: "unknown" for name in self._dropped if name not in told.provided
        }
        if self._situation.case.log is None:  # a log works its shares out again on replay
            shares = {name: part for name, part in self._earlier.items() if part != NONE}
            cleared |= {name: told.wording.spell(name, part) for name, part in shares.items()}
        practice = Practice(
            way=self._way,
            set=cleared | dict(told.set),
            provided=told.provided,
            text=lead + words[0].lower() + words[1:] if lead else words,
            max_rate=str(told.set[rate]) if rate and is_capped else None,
            limited_by=self._limits(told) if is_capped else (),
            citations=self._answered(offers),
            readings=told.readings,
            steps=tuple(steps),
            provisos=told.provisos,
            rate_text=rate_text,
            left=self._left(told, plan),
            rate_rests_on=self._deciding(plan),
            main=False,
            cautions=told.cautions,
        )
        slow = {("slow", name) for name in plan.provided if name in self._slow}
        demands = frozenset(atom for atom in answer if atom[0] == "strict") | slow
        return _Found(practice, demands, bool(slow))

    def _deciding(self, plan: Plan) -> tuple[str, ...]:
        """The provisos on facts that some limit on the rate reads."""
        law, rate = self._evaluator.law, self._evaluator.law.maximised
        read: set[str] = set()
        for citation in law.breakable if plan.provided else ():
            facts = self._evaluator.remember(("reads", citation), partial(_facts_of, law, citation))
            read |= facts if rate in facts else set()
        measured = (name for name in plan.provided if self._facts[name].type != "yes_no")
        return tuple(name for name in measured if name in read)

    def _whole(self, plan: Plan) -> dict[str, Value]:
        """The plan's choices, with an example for each practice that it leaves free."""
        chosen: dict[str, Value] = {**self._way, **plan.set}
        # Writing both a fact and its measurements could make them contradict each other.
        idle = {
            each
            for name, measures in self._evaluator.spaces.measures.items()
            for each in ([name] if self._values[measured_key(name)] else measures)
        }
        for name, fact in self._facts.items():
            is_read = all(chosen.get(other) in wanted for other, wanted in fact.read_when.items())
            if fact.sort == "practice" and name not in chosen and is_read and name not in idle:
                value = self._freest(fact, {**self._values, **chosen})
                chosen |= {} if value is None else {name: value}
        return chosen

    def _freest(self, fact: Fact, values: dict[str, Value]) -> Value:
        """An example, moved past every threshold so that it shows no care is needed."""
        evaluator, value = self._evaluator, example(fact, values)
        cluster = evaluator.spaces.cluster_of.get(fact.name)
        if cluster and fact.riskier == "higher" and fact.name != evaluator.law.maximised:
            cuts = thresholds(
                evaluator.law, in_play(evaluator, values).narrow(cluster), values, fact.name
            )
            if cuts and value is not None and as_span(value).high <= cuts[-1]:
                return cuts[-1] + step_of(fact)
        return value

    def _rate_text(self, told: Told, plan: Plan, *, is_capped: bool) -> str:
        rate = self._evaluator.law.maximised
        if rate is None or rate not in told.set:
            return ""
        if is_capped:
            return told.wording.describe(rate, told.values[rate])
        linked = self._evaluator.spaces.cluster_of[rate].facts
        labels = [self._facts[name].label for name in plan.provided if name in linked]
        return f"the {labels[0]}" if labels else "none set here"

    def _left(self, told: Told, plan: Plan) -> dict[str, str | None]:
        """What may still go on this way, once the row's own manure has."""
        situation, books = self._situation, self._evaluator.books
        if books is None or not (situation.case.log is not None or self._earlier):
            return {}
        values, stated = dict(told.values), situation.case.stated
        applied = as_span(stated[books.amount]).high if books.amount in stated else 0
        if stated.get(books.form) != self._way.get(books.form):
            for share, allowance, _ in books.shares if applied else ():
                more = OPERATIONS["quotient"](applied, as_span(situation.values[allowance]).low)
                values[share] = as_span(values[share]).high + more
            applied = 0
        return left_to_apply(self._evaluator, values, applied, plan.provided)

    def _limits(self, told: Told) -> tuple[str, ...]:
        """What a slightly higher rate could break."""
        evaluator = self._evaluator
        rate = evaluator.law.maximised or ""
        most = as_span(told.values[rate]).high
        values = {**told.values, rate: Span(most, most + step_of(self._facts[rate]))}
        alive = (
            ~evaluator.triggers.blocked(evaluator.spaces.space(values))
            & ~evaluator.verdicts.read_out
        )
        alive &= ~self._tolerated
        warned = (
            evaluator.law.remarks[at].citation for at, on in self._ceilings.items() if on & alive
        )
        return tuple(self.cover.citations_of(alive) or dict.fromkeys(warned))

    def _answered(self, offers: list[Offer]) -> tuple[str, ...]:
        """The provisions that would be at stake but for the practice's own choices."""
        by_site = reduce(or_, (offer.blocks for offer in offers if not offer.move.set), 0)
        cited = self.cover.citations_of(self.cover.threats & ~by_site)
        reach = (self._evaluator.triggers.all[index].citation for index in bits(self.cover.entries))
        return tuple(cited or dict.fromkeys(reach))


def _facts_of(law: Law, citation: str) -> frozenset[str]:
    conditions = (rule.condition for rule in law.rules_over(citation))
    return frozenset().union(*map(law.conditions.facts_under, conditions))


def _uses(move: Move) -> frozenset[Term]:
    return frozenset(("proviso", name) for name in move.provided)
