"""What `check` should say of a case."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations

from .cases import Domains, is_complete, law_of, read_case
from .enforcement import ENFORCEMENT
from .evaluation import evaluator
from .search import Completions, chosen, completions, twins
from .values import Interval
from .vocabulary import READINGS, Law

Readings = Mapping[str, str]


@dataclass
class Opinion:
    verdict: str
    violations: set[str]
    # Each single change of reading that changes the verdict, as (name, value, verdict).
    readings: set[tuple[str, str, str]]
    possible_violations: set[str] = field(default_factory=set)
    questions: set[str] = field(default_factory=set)
    one_of_size: int = 0

    def settled(self, changes: Iterable[tuple]) -> set[tuple]:
        """Without the readings under which the stated facts would contradict each other."""
        unsettled = {name for name, _, verdict in self.readings if verdict == "impossible"}
        return {change for change in changes if change[0] not in unsettled}


def judge(case: Mapping, readings: Readings) -> Opinion:
    law, domains = law_of(case), read_case(case)
    judge_by = by_evaluation if is_complete(domains) else by_search
    return judge_by(law, domains, with_defaults(law, readings))


def verdict_of(law: Law, domains: Domains, readings: Readings) -> str:
    search = completions(law)
    with search.of(domains):
        return searched_verdict(search, with_defaults(law, readings))


def must_comply(case: Mapping) -> str:
    verdict = verdict_of(ENFORCEMENT, read_case(case, ENFORCEMENT), {})
    return {"violation": "yes", "compliant": "no", "undetermined": "undetermined"}[verdict]


def one_must_break(case: Mapping, readings: Readings, citations: set[str]) -> bool:
    law = law_of(case)
    search = completions(law)
    kept = [search.kept[cited] for cited in citations if cited in search.kept]
    with search.of(read_case(case)):
        return not search.can(*chosen(with_defaults(law, readings)), *kept)


def with_defaults(law: Law, readings: Readings) -> Readings:
    return {name: readings.get(name, READINGS[name][0]) for name in law.readings}


def changed_verdicts(
    readings: Readings, verdict: str, verdict_under: Callable[[Readings], str]
) -> Iterator[tuple[str, str, str]]:
    for name, value in readings.items():
        (other,) = set(READINGS[name]) - {value}
        changed = verdict_under({**readings, name: other})
        if changed != verdict:
            yield name, other, changed


@cache
def evaluator_of(law: Law):
    return evaluator([law.possible, law.reached, law.caution, *law.broken.values()])


def by_evaluation(law: Law, domains: Domains, readings: Readings) -> Opinion:
    values = {
        name: domain.low if isinstance(domain, Interval) else next(iter(domain))
        for name, domain in domains.items()
    }

    def evaluate(readings: Readings) -> tuple[str, list[bool]]:
        values.update((name, value != READINGS[name][0]) for name, value in readings.items())
        possible, reached, caution, *broken = evaluator_of(law)(values)
        if not possible:
            return "impossible", [False] * len(broken)
        if any(broken):
            return "violation", broken
        if caution:
            return "undetermined", broken
        return "compliant" if reached else "not_applicable", broken

    verdict, broken = evaluate(readings)
    return Opinion(
        verdict,
        {cited for cited, is_broken in zip(law.broken, broken, strict=True) if is_broken},
        set(changed_verdicts(readings, verdict, lambda other: evaluate(other)[0])),
    )


def searched_verdict(search: Completions, readings: Readings) -> str:
    assumed = chosen(readings)
    may_keep = search.can(search.lawful, *assumed)
    if search.can(search.violated, *assumed):
        return "undetermined" if may_keep else "violation"
    if not may_keep:
        return "impossible"
    if search.can(search.caution, *assumed):
        return "undetermined"
    return "compliant" if search.can(search.reached, *assumed) else "not_applicable"


def by_search(law: Law, domains: Domains, readings: Readings) -> Opinion:
    search = completions(law)
    with search.of(domains):
        verdict = searched_verdict(search, readings)
        changes = changed_verdicts(readings, verdict, lambda other: searched_verdict(search, other))
        opinion = Opinion(verdict, set(), set(changes))
        if verdict not in ("violation", "undetermined"):
            return opinion
        search.add(chosen(readings))
        breakable = {cited for cited in law.broken if search.can(search.broken[cited])}
        opinion.violations = {cited for cited in breakable if not search.can(search.kept[cited])}
        opinion.possible_violations = breakable - opinion.violations
        if verdict == "violation" and not opinion.violations:
            opinion.one_of_size = smallest_cover(search, breakable)
    if verdict == "undetermined":
        opinion.questions = twins(law).decisive_facts(domains, readings)
    return opinion


def smallest_cover(search: Completions, citations: set[str]) -> int:
    """The size of the smallest set of these citations that no completion keeps in full."""

    def covers(subset) -> bool:
        return not search.can(*(search.kept[cited] for cited in subset))

    # A citation that is the only one broken in some completion is in every cover.
    needed = {cited for cited in citations if not covers(citations - {cited})}
    rest = citations - needed
    return next(
        len(needed) + size
        for size in range(len(rest) + 1)
        if any(covers(needed.union(extra)) for extra in combinations(rest, size))
    )
