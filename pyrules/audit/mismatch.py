"""Finds parallel provisions that treat one fact with another comparator, figure or exception."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from pyrules.asp.programs import Answer, minimal_answers, programs
from pyrules.audit.classes import rival_classes
from pyrules.audit.clauses import gist, in_order
from pyrules.audit.limits import Bound, bounds_of, demand_of, exceptions_to
from pyrules.audit.rivals import rival_limits
from pyrules.audit.scope import Scope, finding
from pyrules.audit.sides import Sides
from pyrules.audit.universe import Universe
from pyrules.law import citations
from pyrules.law.terms import Term, quote, show
from pyrules.render.wording.values import Wording, sentence
from pyrules.results.findings import Finding, Witness
from pyrules.values.spell import listing, spell_number

Pair = tuple[Bound, Bound]


def analyse(scope: Scope) -> Iterator[Finding]:
    histories = scope.universes(with_history=True)
    universes = scope.universes(with_history=False)
    scope.searched = []  # cases only illustrate: the search is of the text
    sides = Sides()
    chosen = _Comparison(universes, histories, sides, {})
    yield from (chosen.measure(pairs) for pairs in chosen.merged("measure"))
    rivals = [found for universe in universes for found in rival_limits(universe)]
    yield from rivals
    yield from (found for universe in universes for found in rival_classes(universe))
    for pairs in chosen.merged("figure"):
        if untold := [
            pair for pair in pairs if not any(_cited(pair) <= {*each.citations} for each in rivals)
        ]:
            yield chosen.figure(untold)
    yield from chosen.exceptions()
    # A comparator that the text leaves open may part from its parallels under one reading only.
    known = {_cited(pair) for pairs in chosen.merged("edge") for pair in pairs}
    readings = {n: r for each in universes for n, r in each.law.vocabulary.readings.items()}
    cures: dict[frozenset[str], tuple[str, str]] = {}
    for name, reading in readings.items():
        for value, meaning in reading.values.items():
            other = _Comparison(universes, histories, sides, {name: value})
            if other.bounds == chosen.bounds:
                continue
            left = {_cited(pair) for pairs in other.merged("edge") for pair in pairs}
            cures |= dict.fromkeys(known - left, (name, meaning))
            for pairs in other.merged("edge"):
                if known.isdisjoint(map(_cited, pairs)):
                    found = other.edge(pairs, f"If {meaning}, ")
                    scope.turns_on[found.id] = name
                    yield found
    for pairs in chosen.merged("edge"):
        found = chosen.edge(pairs)
        cure, *others = {cures.get(_cited(pair)) for pair in pairs}
        if cure and not others:
            scope.turns_on[found.id], meaning = cure
            ending = f" The difference goes if the text means that {meaning}."
            found = found._replace(text=found.text + ending)
        yield found


class _Comparison:
    """Every provision set against every other, under one set of readings."""

    def __init__(
        self,
        universes: Sequence[Universe],
        histories: Sequence[Universe],
        sides: Sides,
        readings: Mapping[str, str],
    ) -> None:
        self._sides = sides
        self._home: dict[str, Universe] = {}
        self._history: dict[str, Universe] = {}
        for universe, history in zip(universes, histories, strict=True):
            read = universe.under(readings) if readings else universe
            for citation in universe.law.breakable:
                self._home.setdefault(citation, read)
                self._history.setdefault(citation, history)
        self._provisions = sorted(self._home, key=citations.order)
        self.bounds = [
            bound
            for citation in self._provisions
            for bound in bounds_of(
                self._home[citation].law, citation, self._home[citation].evaluator.readings
            )
        ]

    def merged(self, sort: str) -> list[list[Pair]]:
        """The pairs of one sort, gathered so that each difference is told once."""
        groups: dict[object, list[Pair]] = {}
        for _, first, second in self._solve(sort):
            one, other = self.bounds[first], self.bounds[second]
            across = {_section(one), _section(other)}
            key: object = len(across) > 1 and frozenset(citations.parts(s)[0] for s in across)
            if sort == "measure":
                key = one.counts ^ other.counts
            elif sort == "edge" and not key:
                key = frozenset([one.subject, other.subject])
            groups.setdefault(key, []).append((one, other))
        return list(groups.values())

    def edge(self, pairs: list[Pair], opening: str = "") -> Finding:
        strict, lenient = pairs[0]
        clauses = []
        for side, verb in enumerate(("fails", "passes")):
            limits = (f"{self._label(p[side])} of exactly {self._figure(p[side])}" for p in pairs)
            named = listing(list(dict.fromkeys(limits)), "or")
            clauses.append((named, f"{verb} under {_listed(p[side].citation for p in pairs)}"))
        (first, fails), (second, passes) = clauses
        if all(one.subject == other.subject for one, other in pairs):
            second = first  # two kinds may label one fact differently
        words = (
            f"{opening}a {first} {fails}, but {'' if first == second else f'a {second} '}{passes}"
        )
        weight = 35 if opening else 60 if _section(strict) != _section(lenient) else 50
        return self._finding(pairs, words, self._at_limits(strict, lenient), weight, "edge")

    def measure(self, pairs: list[Pair]) -> Finding:
        one, other = pairs[0]
        facts = self._home[one.citation].law.facts
        added = listing([facts[name].label for name in sorted(one.counts - other.counts)])
        alike = [pair for pair in pairs if pair[0].counts == one.counts]
        words = (
            f"the {added} counts toward the limit of {self._figure(one)} on {self._label(one)} in "
            f"{_listed(pair[0].citation for pair in alike)}, but not toward the same limit on "
            f"{self._label(other)} in {_listed(pair[1].citation for pair in alike)}"
        )
        return self._finding(pairs, words, self._apart(one, other), 55, "measure")

    def figure(self, pairs: list[Pair]) -> Finding:
        pairs = [pair for pair in pairs if (pair[0].figure < pair[1].figure) == pair[0].is_ceiling]
        figures: dict[str, dict[str, set[str]]] = {}
        for bound in (bound for pair in pairs for bound in pair):
            cited = figures.setdefault(self._label(bound), {})
            cited.setdefault(self._figure(bound), set()).add(bound.citation)
        told = "; ".join(
            f"for {label}, "
            + " against ".join(
                f"{figure} under {_listed(where)}" for figure, where in cited.items()
            )
            for label, cited in figures.items()
        )
        # Within one section, figures are apt to step with its bands by design.
        weight = 15 if len({_section(bound) for bound in pairs[0]}) == 1 else 25
        words = f"parallel provisions set different figures: {told}"
        return self._finding(pairs, words, self._apart(*pairs[0]), weight, "figure")

    def exceptions(self) -> Iterator[Finding]:
        lacking: dict[str, list[tuple[str, str]]] = {}
        for _, has, lacks, name in self._solve("lacks"):
            lacking.setdefault(name, []).append((self._provisions[has], self._provisions[lacks]))
        for name, pairs in lacking.items():
            has, lacks = pairs[0]
            home = self._home[has]
            test = exceptions_to(home.law, has, home.evaluator.readings)[name]
            claimed = {f"holds(1,{test})": True} if self._home[lacks] is home else {}
            cases = self._sides.cured(home, has, name, {})[1:]
            cases += self._sides.breaking(self._home[lacks], lacks, claimed)
            excuse = Wording(home.law, home.values).state(name, "yes")
            words = (
                f"where {excuse}, there is an exception to {self._told(one for one, _ in pairs)}, "
                f"but none to {self._told(other for _, other in pairs)}"
            )
            cited = [citation for pair in pairs for citation in pair]
            # Leave that one applies for is apt to be narrow by design.
            fact = home.law.facts[name]
            weight = 25 if fact.sort == "permission" and fact.lever else 40
            yield finding("mismatch", cited, _sentence(words), cases, weight, f"exception {name}")

    def _told(self, cited: Iterable[str]) -> str:
        first, *rest = in_order(cited)
        return listing([gist(self._home[first].law, first), *rest])

    def _solve(self, sort: str) -> list[Term]:
        return sorted(atom for atom in self._answer if atom[0] == sort)

    @cached_property
    def _answer(self) -> Answer:
        return next(minimal_answers(programs("audit/mismatch") + "".join(self._facts())))

    def _facts(self) -> Iterator[str]:
        for number, citation in enumerate(self._provisions):
            home, levels = self._home[citation], citations.parts(citation)
            parent, position = quote("".join(levels[:-1])), quote(f"{len(levels)} {levels[-1]}")
            yield f"place({number},{parent},{position})."
            if demand := demand_of(home.law, citation):
                yield f"demand({number},{quote(' '.join(sorted(demand)))})."
                for name in exceptions_to(home.law, citation, home.evaluator.readings):
                    yield f"exception({number},{name})."
                for unit in citations.lineage(citation):
                    for name in exceptions_to(home.law, unit, home.evaluator.readings):
                        yield f"excused({number},{name})."
        for number, bound in enumerate(self.bounds):
            direction = "ceiling" if bound.is_ceiling else "floor"
            edge = "passes" if bound.edge_passes else "fails"
            provision, figure = self._provisions.index(bound.citation), quote(str(bound.figure))
            yield f"limit({number},{provision},{direction},{figure},{edge})."
            unit = quote(self._unit(bound))
            yield f"subject({number},({show(bound.subject)},{unit})). dimension({number},{unit})."
            yield from (f"counts({number},{name})." for name in bound.counts)

    def _apart(self, strict: Bound, lenient: Bound) -> tuple[Witness, ...]:
        universe = self._history[strict.citation]
        if universe is not self._history[lenient.citation]:
            return self._at_limits(strict, lenient)
        between = self._sides.between
        return between(universe, strict, lenient, strict.citation) + between(
            universe, strict, lenient, lenient.citation
        )

    def _at_limits(self, strict: Bound, lenient: Bound) -> tuple[Witness, ...]:
        failing = self._sides.at_limit(self._home[strict.citation], strict, passing=False)
        return failing + self._sides.at_limit(self._home[lenient.citation], lenient, passing=True)

    def _finding(
        self, pairs: list[Pair], words: str, cases: tuple[Witness, ...], weight: int, sort: str
    ) -> Finding:
        cited = sorted({bound.citation for pair in pairs for bound in pair}, key=citations.order)
        subject = f"{sort} {show(pairs[0][0].subject)}"
        return finding("mismatch", cited, _sentence(words), cases, weight, subject)

    def _label(self, bound: Bound) -> str:
        law = self._home[bound.citation].law
        if bound.subject in law.conditions.quantities:
            return law.conditions.quantities[bound.subject][0]
        names = sorted(law.conditions.facts_in(bound.subject))
        return listing([law.facts[name].label for name in names])

    def _unit(self, bound: Bound) -> str:
        """The fact's usual unit, or the figure's where another fact selects the unit."""
        law = self._home[bound.citation].law
        fact = law.facts[min(law.conditions.facts_in(bound.subject))]
        if not fact.unit_fact:
            return fact.unit
        figures = law.conditions.figures
        own = figures.get(law.nodes[bound.test].term[2])
        same = (each.unit for each in figures.values() if each.value == bound.figure)
        return own.unit if own else next(same, "")

    def _figure(self, bound: Bound) -> str:
        law = self._home[bound.citation].law
        own = law.conditions.figures.get(law.nodes[bound.test].term[2])
        return own.written if own else spell_number(bound.figure, self._unit(bound))


def _section(bound: Bound) -> str:
    return "".join(citations.parts(bound.citation)[:2])


def _cited(pair: Pair) -> frozenset[str]:
    return frozenset(bound.citation for bound in pair)


def _listed(cited: Iterable[str]) -> str:
    return listing(sorted(set(cited), key=citations.order))


def _sentence(words: str) -> str:
    return sentence(words.removesuffix("."))
