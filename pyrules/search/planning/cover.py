"""Picks moves that block every threat. The search behind both `fix` and `allowed`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from pyrules.asp.programs import Answer, minimal_answers, programs
from pyrules.evaluate.evaluator import Evaluator
from pyrules.law import citations
from pyrules.law.terms import Term, bits
from pyrules.search.planning.dormant import in_play
from pyrules.search.planning.moves import Freedom, Move, moves, unit_threat
from pyrules.values.domain import Value


class Offer(NamedTuple):
    move: Move
    uses: frozenset[Term]
    blocks: int  # among the triggers still at stake


class Plan(NamedTuple):
    """One move for each cluster, merged."""

    set: dict[str, Value]
    provided: dict[str, Value]
    unbounded: tuple[str, ...]

    @classmethod
    def of(cls, offers: Iterable[Offer]) -> Plan:
        chosen = [offer.move for offer in offers]
        written = [value for move in chosen for value in (move.set | move.provided).values()]
        shown = [
            next((each for form, each in move.typical.items() if form in (None, *written)), move)
            for move in chosen
        ]
        return cls(
            {name: value for move in shown for name, value in move.set.items()},
            {name: value for move in shown for name, value in move.provided.items()},
            tuple(name for move in chosen for name in move.unbounded),
        )


class Cover:
    def __init__(
        self,
        evaluator: Evaluator,
        values: Mapping[str, Value],
        freedom: Freedom,
        uses: Callable[[Move], frozenset[Term]],
        tolerated: int = 0,
        heeded: int = 0,
    ) -> None:
        """Triggers: `tolerated` of cautions that may stand, `heeded` of warnings that may not."""
        self._evaluator, triggers = evaluator, evaluator.triggers
        live = in_play(evaluator, values, heeded)
        clusters = map(live.narrow, evaluator.spaces.clusters)
        every = [moves(evaluator, cluster, values, freedom) for cluster in clusters]
        gone = evaluator.verdicts.read_out | live.dormant
        for found in every:
            gone |= reduce(and_, (move.blocks for move in found))
        self.threats = (triggers.threats | heeded | unit_threat(evaluator)) & ~gone & ~tolerated
        self.entries = triggers.entries & ~gone
        self.clusters: list[list[Offer]] = []
        for found in every:
            offers = self._useful(found, uses)
            if len(offers) > 1 or offers[0].blocks or offers[0].uses:
                self.clusters.append(offers)
        # Provisos on the site come first, so that they are as wide as the changes allow.
        self.clusters.sort(key=lambda offers: any(offer.move.set for offer in offers))

    def answers(self, query: str, extra: str = "", threats: int | None = None) -> list[Answer]:
        """The subset-minimal answers of a program in queries/. Like cases share them."""
        facts = " ".join(self._facts(self.threats if threats is None else threats)) + extra
        return self._evaluator.remember(
            (query, facts), lambda: list(minimal_answers(facts + programs("cover", query)))
        )

    def choose(self, clusters: Sequence[Sequence[Offer]]) -> list[Offer] | None:
        """The first offers, in order of preference, that together block every threat."""
        within_reach = [0]
        for offers in reversed(clusters):
            within_reach.insert(0, reduce(or_, (offer.blocks for offer in offers), within_reach[0]))

        def extend(index: int, blocked: int) -> list[Offer] | None:
            if self.threats & ~(blocked | within_reach[index]) or not self.entries & ~blocked:
                return None
            if index == len(clusters):
                return []
            for offer in clusters[index]:
                if (rest := extend(index + 1, blocked | offer.blocks)) is not None:
                    return [offer, *rest]
            return None

        return extend(0, 0)

    def within(self, answer: Answer) -> list[list[Offer]]:
        """For each cluster, the offers that use only what an answer needs."""
        needs = {atom[1] for atom in answer if atom[0] == "needs"}
        return [[offer for offer in offers if offer.uses <= needs] for offers in self.clusters]

    def citations_of(self, triggers: int) -> list[str]:
        cited = self._evaluator.triggers.by_citation
        return sorted((each for each in cited if cited[each] & triggers), key=citations.order)

    def barriers(self) -> list[str]:
        """The provisions that no moves can satisfy: each alone, or else a least set together."""

        def is_barred(chosen: Iterable[str]) -> bool:
            threats = reduce(
                or_, (self._evaluator.triggers.by_citation[each] for each in chosen), 0
            )
            return not self.answers("fix", threats=threats & self.threats)

        together = self.citations_of(self.threats)
        if alone := [citation for citation in together if is_barred([citation])]:
            return alone
        for citation in list(together):
            if is_barred(rest := [other for other in together if other != citation]):
                together = rest
        return together

    def standing_cautions(self) -> int:
        """The triggers of the cautions in the way: those that no move removes, or else all."""
        triggers = self._evaluator.triggers
        under = reduce(or_, (triggers.by_citation[each] for each in self.barriers()), 0)
        cautions: dict[Term, int] = defaultdict(int)
        for index in bits(under & self.threats):
            if (finding := triggers.all[index].finding)[0] == "remarked":
                cautions[finding] |= 1 << index
        fixed = [mask for mask in cautions.values() if not self.answers("fix", threats=mask)]
        return reduce(or_, fixed or cautions.values(), 0)

    def _useful(self, found: list[Move], uses: Callable[[Move], frozenset[Term]]) -> list[Offer]:
        """Drops a move if a preferred one uses no more and does the same."""
        offers: list[Offer] = []
        at_stake = self.threats | self.entries
        seen: dict[int, list[frozenset[Term]]] = {}
        for move in found:
            offer = Offer(move, uses(move), move.blocks & at_stake)
            rivals = seen.setdefault(offer.blocks, [])
            if not any(rival <= offer.uses for rival in rivals):
                rivals.append(offer.uses)
                offers.append(offer)
        return offers

    def _facts(self, threats: int) -> Iterator[str]:
        yield from (f"threat({trigger})." for trigger in bits(threats))
        yield from (f"entry({trigger})." for trigger in bits(self.entries))
        for cluster, offers in enumerate(self.clusters):
            for number, offer in enumerate(offers):
                place = f"{cluster},{number}"
                yield f"move({place})."
                yield from (f"uses({place},{kind}({name}))." for kind, name in sorted(offer.uses))
                if blocked := ";".join(map(str, bits(offer.blocks & (threats | self.entries)))):
                    yield f"blocks({place},({blocked}))."
