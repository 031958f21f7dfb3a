"""What some ground could take: its standing, and each form's top rates with their terms."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence

from quicktions import Fraction

from pyrules.case import Case
from pyrules.errors import InputError, Problem
from pyrules.evaluate.evaluator import Evaluator
from pyrules.law import citations
from pyrules.law.terms import bits
from pyrules.law.vocabulary import Fact
from pyrules.results.maps import Offer, Prospect
from pyrules.search.planning.ground import (
    Ground,
    Trials,
    gentlest_practices,
    is_of_site,
    judge_ground,
    site_of,
    standing_of,
    tops_of,
)
from pyrules.search.planning.limits import limits, near
from pyrules.search.planning.rates import ceilings
from pyrules.search.planning.scenes import Scene
from pyrules.search.planning.tops import thresholds
from pyrules.values.domain import NONE, Number, Span, Value, as_range, is_open, tidy
from pyrules.values.units import size

Facts = Mapping[str, Value]
_HAIR = Fraction(1, 1000)  # inside the open end of a range
_FAR = 10**12  # past every figure, in any base unit


class Prospector:
    """For the sites of one farm, which share its defaults."""

    def __init__(self, evaluator_of: Callable[[Case], Evaluator]) -> None:
        self._evaluator_of = evaluator_of
        self._weighed: dict[object, Prospect] = {}
        self._offers: dict[object, list[Offer]] = {}

    def prospect(self, place: Callable[..., Case]) -> Prospect | Problem:
        """`place` gives the ground's case, with any more facts. Like sites are weighed once."""
        case = place()
        evaluator = self._evaluator_of(case)
        site = site_of(evaluator, case)
        scene = Scene.of(evaluator, evaluator.spaces.values(site))
        if not scene.is_possible():
            try:
                evaluator.situate(case)
            except InputError as error:
                return error.problems[0]
        if (
            key := (case.readings, scene.key(evaluator.verdicts.chosen), *case.amounts)
        ) not in self._weighed:
            self._weighed[key] = self._weigh(scene, site, place)
        return self._weighed[key]

    def _weigh(self, scene: Scene, site: Facts, place: Callable[..., Case]) -> Prospect:
        evaluator = scene.evaluator
        law, (picker, forms) = evaluator.law, _forms(evaluator)
        found = scene.assess(evaluator.verdicts.chosen)
        warnings = tuple(law.remarks[number].citation for number in found.warnings)
        if found.verdict == "not_applicable":
            free = tuple((form, NONE) for form in forms)
            return Prospect("can", (), (), free, (), warnings, free, (), found.remarks)
        standing, asked = (
            Ground("cannot")
            if found.verdict == "violation"
            else evaluator.remember(
                ("ground", _alike(scene)), lambda: judge_ground(evaluator, site)
            )
        )
        if standing == "cannot":
            cited = found.violations or found.one_of or found.possible
            none = tuple((form, 0) for form in forms)
            return Prospect("cannot", cited, cited, none, (), (), none, (), found.remarks)
        doubts = _doubts(evaluator, site) if standing == "may" else set()
        if standing == "may" and not asked:
            asked = evaluator.remember(("lifting", _alike(scene)), lambda: _lifting(scene, site))
        # The rates of ground in doubt are those that it would have at best.
        hoped = {name: safest(law.facts[name], site.get(name)) for name in asked}
        site = {**site, **{name: value for name, value in hoped.items() if value is not None}}
        offers: list[Offer] = []
        tops, usual = [], []
        for form in forms:
            own = self._offers_of(evaluator, site, form, place(**{picker: form}).stated)
            figures = [each.top for each in own if each.top != NONE]
            tops.append((form, max(figures, default=NONE if own else 0)))
            usual.append((form, own[0].top if own and own[0].is_usual else 0))
            offers += own
        limiting = sorted(
            doubts or {cited for each in offers for cited in each.limited_by}, key=citations.order
        )
        remarks = map(law.remarks.__getitem__, found.remarks)
        cautions = (each.citation for each in remarks if each.section == "cautions")
        live = scene.standing & evaluator.verdicts.deciding
        undecided = (cluster for cluster, each in scene.outcomes.items() if each.stake & live)
        return Prospect(
            standing,
            tuple(limiting),
            tuple(dict.fromkeys(filter(None, (*limiting, *found.possible, *cautions)))),
            tuple(tops),
            tuple(name for name in law.facts if name in asked),
            warnings,
            tuple(usual),
            tuple(offers) if standing == "can" else (),
            found.remarks,
            frozenset(asked or (name for cluster in undecided for name in cluster.facts)),
        )

    def _offers_of(
        self, evaluator: Evaluator, site: Facts, form: str, stated: Facts
    ) -> list[Offer]:
        """`stated` has any ceilings on that form."""
        facts = evaluator.law.facts
        site = {**site, **{name: each for name, each in stated.items() if is_ceiling(facts[name])}}
        scene = Scene.of(evaluator, evaluator.spaces.values({**site, _forms(evaluator)[0]: form}))
        if (key := (*evaluator.readings.values(), form, _alike(scene))) not in self._offers:
            self._offers[key] = list(_Form(evaluator, site, form).offers())
        return self._offers[key]

    def is_past_all(self, case: Case, fact: Fact, value: Value) -> bool:
        """Whether a value is on the safe side of every figure that the fact is tested against."""
        evaluator = self._evaluator_of(case)
        found = evaluator.remember(
            ("thresholds", fact.name), lambda: thresholds(evaluator, fact.name)
        )
        figures = [each.value * size(each.unit) for each in found]
        if not (figures and isinstance(value, Number)):
            return False
        return value > max(figures) if fact.riskier == "lower" else value < min(figures)

    def held_against(self, case: Case, name: str) -> set[str]:
        """The facts whose values can contradict this one's, and so are narrowed by it."""
        evaluator = self._evaluator_of(case)
        cluster = evaluator.spaces.cluster_of.get(name)
        read = (
            evaluator.law.nodes[test].facts for test in bits(cluster.guarding if cluster else 0)
        )
        return {other for facts in read if name in facts for other in facts} - {name}


def safest(fact: Fact, value: Value) -> Value:
    """None if the fact is settled already, or has no safer side."""
    if fact.riskier is None:
        return None
    if fact.options:
        left = fact.options if value is None else value if isinstance(value, frozenset) else ()
        return next((each for each in fact.options if each in left and each != fact.riskier), None)
    span = fact.anything if value is None else value
    if not isinstance(span, Span):
        return None
    if fact.riskier == "higher":
        return span.low + _HAIR * span.low_open
    return _FAR if span.high == NONE else span.high - _HAIR * span.high_open


def just_past(fact: Fact, value: Value) -> Value:
    """The nearest value on the safer side of a range. None if there is no such side."""
    if not isinstance(value, Span):
        return None
    if fact.riskier == "lower" and value.high != NONE:
        return value.high + _HAIR
    return value.low - _HAIR if fact.riskier == "higher" and value.low > 0 else None


def _forms(evaluator: Evaluator) -> tuple[str, Sequence[str]]:
    picker = evaluator.law.facts[evaluator.law.maximised or ""].unit_fact or ""
    return picker, evaluator.law.facts[picker].options


def _alike(scene: Scene) -> object:
    return scene.key(scene.evaluator.verdicts.deciding | ceilings(scene.evaluator))


def _lifting(scene: Scene, site: Facts) -> tuple[str, ...]:
    """Where only a caution stands in the way: the open facts of which any one could lift it."""
    evaluator = scene.evaluator
    live = scene.standing & evaluator.verdicts.chosen & evaluator.triggers.by_section["cautions"]
    names = (
        name for one, each in scene.outcomes.items() if each.stake & live for name in one.facts
    )
    facts = (evaluator.law.facts[name] for name in names if is_open(scene.values[name]))
    hoped = {each.name: safest(each, site.get(each.name)) for each in facts if is_of_site(each)}
    return tuple(
        name
        for name, value in hoped.items()
        if value is not None and standing_of(evaluator, {**site, name: value}) == "can"
    )


def _doubts(evaluator: Evaluator, site: Facts) -> set[str]:
    """What stands in the way of every gentle practice; failing that, of any."""
    tops = tops_of(evaluator, site, gentlest_practices(evaluator))
    cited = [set(each.lawful.citations) for each in tops] or [set()]
    return set.intersection(*cited) or set.union(*cited)


class _Form:
    """The rates of one form on one site."""

    def __init__(self, evaluator: Evaluator, site: Facts, form: str) -> None:
        self._evaluator, self._form, law = evaluator, form, evaluator.law
        self._picker = picker = _forms(evaluator)[0]
        self._rate = law.facts[law.maximised or ""]
        self._trials = Trials(evaluator)
        self._practices = [
            each
            for each in gentlest_practices(evaluator)
            if each[picker] == form and self._trials.top({**site, **each})
        ]
        self._site = site

    def offers(self) -> Iterator[Offer]:
        """The usual rate, then any higher one on terms that not every farm can meet."""
        law = self._evaluator.law
        special = {name for name, fact in law.facts.items() if fact.stands}
        levers = law.vocabulary.levers
        rare = {n for n in special if (lever := law.facts[n].lever) and levers[lever].last_resort}
        best: Number = 0
        for left_out in (special, rare, set()):
            if best == NONE or (best and not left_out):
                return
            tried = [{n: v for n, v in p.items() if n not in left_out} for p in self._practices]
            tops = [self._top(each) for each in tried]
            top, limited_by = max(tops, key=lambda each: each[0], default=(0, ()))
            if top > best:
                ways = [each for each, own in zip(tried, tops, strict=True) if own[0] == top]
                steps = dict.fromkeys(step for each in ways for step in self._steps(each, top))
                yield Offer(
                    self._form,
                    best := top,
                    limited_by,
                    tuple((n, p[n]) for p in ways for n in law.ways if n != self._picker)
                    * (len(ways) < len(tried)),
                    tuple(steps),
                    left_out is special,
                )

    def _top(self, practice: Facts) -> tuple[Number, tuple[str, ...]]:
        """As `allowed` gives it: under any warning if it can be, and as it would be written."""
        found = self._trials.top({**self._site, **self._relied_on(practice), **practice})
        if found is None or not found.lawful.exists:
            return 0, ()
        limit = found.unwarned if found.unwarned.exists else found.lawful
        if limit.value is None or (at := tidy(limit.value * size(limit.unit))) > _FAR**0.75:
            return NONE, ()
        written = near(at, self._rate)
        return at if not at or (limit.included and at in written) else written[0], limit.citations

    def _relied_on(self, practice: Facts) -> dict[str, Value]:
        """A ceiling that may come to nothing is left to the plan, as `allowed` leaves it."""
        evaluator, relied = self._evaluator, dict[str, Value]()
        for derivation in evaluator.law.derivations:
            if derivation.fact not in self._site:
                values = evaluator.spaces.values({**self._site, **practice})
                figures = (values[name] for name in derivation.hidden)
                spans = [Span(0, NONE) if each is None else as_range(each) for each in figures]
                if all(each.low == 0 < each.high for each in spans):
                    relied[derivation.fact] = min(_FAR, *(each.high for each in spans))
        return relied

    def _steps(self, practice: Facts, top: Number) -> Iterator[tuple[str, Value]]:
        """What the rate needs of the practice, each eased as far as it can be."""
        evaluator, law = self._evaluator, self._evaluator.law
        for name in [each for each in practice if each not in (*law.ways, self._rate.name)]:
            rest = {other: value for other, value in practice.items() if other != name}
            if self._top(rest)[0] >= top:
                practice = rest
                continue
            fact, eased = law.facts[name], list[Value]()
            if fact.numeric:
                values = evaluator.spaces.values({**self._site, **practice})
                cuts = limits(law, evaluator.spaces.cluster_of[name], values, name)
                is_upper = fact.riskier == "higher"
                inside = (near(cut, fact)[:2] if is_upper else near(cut, fact)[-2:] for cut in cuts)
                eased += sorted(
                    {each for own in inside for each in own if each > 0}, reverse=is_upper
                )
            holds = (each for each in eased if self._top({**rest, name: each})[0] >= top)
            practice = {**rest, name: next(holds, practice[name])}
            yield name, practice[name]


def is_ceiling(fact: Fact) -> bool:
    return bool(fact.unit_fact) and fact.riskier == "lower"
