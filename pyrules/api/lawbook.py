"""What every verb starts from: the law under some readings, and cases read against it."""

from __future__ import annotations

import copy
import threading
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date
from os import PathLike
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar

from pyrules.case import Case
from pyrules.compile import KnowledgeBase
from pyrules.errors import InputError, Problem, at_a_terminal, require_known
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.evaluate.workloads import situations
from pyrules.law.model import Law
from pyrules.law.vocabulary import Fact, Vocabulary
from pyrules.read import read_data, read_files
from pyrules.read.tree import Located, problem_with
from pyrules.values.dates import parse_date
from pyrules.values.domain import Number, tidy
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import size
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.read.files import Monthly
    from pyrules.read.records.samples import Records

# A case as a mapping, a list of them, the paths of files, or cases that were already read.
Cases: TypeAlias = (
    Mapping[str, Any]
    | Sequence[Mapping[str, Any]]
    | str
    | PathLike[str]
    | Sequence[PathLike[str]]
    | list[Case]
    | Workload
)
Readings: TypeAlias = Mapping[str, str] | None
Progress: TypeAlias = Callable[[int], None] | None  # told how many rows are done
Complaint: TypeAlias = Callable[[Problem], None] | None  # takes a bad row, which is then skipped
Answered = TypeVar("Answered")


class LeadingFacts(NamedTuple):
    charted: str | None  # the measurement along which a chart runs
    ways: tuple[str, ...]  # the choices that make one practice differ from another
    maximised: str | None  # the amount whose top is sought


class Lawbook:
    def __init__(
        self,
        readings: Readings = None,
        amendments: Sequence[str | PathLike[str]] = (),
        packs: Sequence[str | PathLike[str]] = (),
        as_of: str | date | None = None,
    ) -> None:
        """`packs` are folders of rules to load beside kb/. `amendments` are laid over them all.

        Whatever has no date of its own, such as ground, meets the law `as_of` a day, or today's.
        """
        try:
            self._as_of = str(date.fromordinal(parse_date(str(as_of)))) if as_of else ""
        except ValueError as error:
            raise InputError([Problem(str(error), fact="as_of")]) from None
        amendments = [amendments] if isinstance(amendments, str | PathLike) else amendments
        packs = [packs] if isinstance(packs, str | PathLike) else packs
        laid_over, beside = [], []
        if amendments:
            from pyrules.read.amendments import read_amendment

            laid_over = [read_amendment(path) for path in amendments]
        if packs:
            from pyrules.read.packs import read_packs

            beside = read_packs(packs)
        self._paths, self._packs = tuple(amendments), tuple(packs)
        self._knowledge_base = KnowledgeBase(laid_over, packs=beside, as_of=self._as_of)
        self._lock = threading.RLock()  # a clingo Control serves one caller at a time
        self._by_default: dict[str, Evaluator] = {}  # shared with the same law read otherwise
        self._choose(readings or {})

    def amended(self, amendment: str | PathLike[str]) -> Self:
        """These rules with one more amendment laid over them."""
        return type(self)(self._readings, (*self._paths, amendment), self._packs, self._as_of)

    def with_pack(self, folder: str | PathLike[str]) -> Self:
        """These rules with one more pack loaded."""
        return type(self)(self._readings, self._paths, (*self._packs, folder), self._as_of)

    def under(self, readings: Readings) -> Self:
        """The same law under other readings, without loading it again."""
        other = copy.copy(self)
        other._choose(readings or {})
        return other

    def kinds(self) -> list[str]:
        return list(self._knowledge_base.kinds)

    def vocabulary(self, kind: str | None = None, *, whole: bool = True) -> Vocabulary:
        """The facts, levers and readings. Unless `whole`, not those of the opt-in rules.

        With no `kind`, those of a case that names none.
        """
        law = self._evaluator(kind).law
        return (law.vocabulary if whole else law.base_vocabulary).public

    def leading_facts(self, kind: str | None = None) -> LeadingFacts:
        law = self._evaluator(kind).law
        return LeadingFacts(law.charted, tuple(law.ways), law.maximised)

    def read(self, source: Cases, defaults: Mapping[str, str] | None = None) -> list[Case]:
        """`defaults` fill facts wherever they are not stated."""
        workload = self._workload(source, defaults)
        if workload.atlas:  # the cases alone would be judged without its wells and its rock
            raise InputError("A farm file with a map is read with `load`, which keeps the map.")
        return list(workload.cases)

    def load(
        self,
        paths: Sequence[str | PathLike[str]],
        defaults: Mapping[str, str] | None = None,
        columns: Mapping[str, str] | None = None,
        *,
        sent: Mapping[str, str] | None = None,
    ) -> Workload:
        """Reads files together, so that tables are joined. `columns` maps headings to facts.

        With `sent`, a farm file may name only its keys, each of which stands for a path.
        """
        paths = [paths] if isinstance(paths, str | PathLike) else paths
        workload = read_files(
            paths, self.vocabulary, defaults, columns, sent, self._reach, self._months
        )
        has_ground = workload.tabular or workload.atlas
        if has_ground and not self._as_of and (day := self._evaluator(None).law.next_change):
            notice = (
                f"The law changes on {day}. Ground, maps and undated rows meet today's law, "
                "whatever date is set"
                f"{at_a_terminal(': add --as-of DATE to see them under a later one')}."
            )
            return workload._replace(notices=[*workload.notices, notice])
        return workload

    def _months(self, system: Case, records: Records) -> Monthly:
        from pyrules.evaluate.records.months import Months

        evaluator = self._evaluator(system.kind).unless_chosen(system.readings)
        months = Months(system, records, evaluator.law.vocabulary.public, evaluator.readings)
        return months.cases(), months.problems, months.notices

    def _map_distances(self) -> dict[str, tuple[str, list[Number]]]:
        """By sort of feature: the fact that it gives, and where the law's tests of that turn."""
        from pyrules.search.planning.tops import thresholds

        evaluator = self._evaluator(None)

        def distances(fact: Fact) -> list[Number]:
            found = (
                each for name in (fact.name, *fact.sides) for each in thresholds(evaluator, name)
            )
            return sorted({tidy(each.value * size(each.unit)) for each in found if each.value})

        def work_out() -> dict[str, tuple[str, list[Number]]]:
            facts = evaluator.law.facts.values()
            return {sort: (fact.name, distances(fact)) for fact in facts for sort in fact.features}

        with self._lock:
            return evaluator.remember("map distances", work_out)

    def _reach(self) -> float:
        distances = (each for _, own in self._map_distances().values() for each in own)
        return float(max(distances, default=0) / size("ft"))

    def _choose(self, readings: Mapping[str, str]) -> None:
        known: dict[str, list[str]] = {}
        for kind in (self._knowledge_base.usual_kind, *self._knowledge_base.kinds):
            if readings.keys() <= known.keys():
                break  # other kinds need not be loaded
            with self._lock:
                declared = self._knowledge_base.law(kind).vocabulary.readings
            known |= {name: list(each.values) for name, each in declared.items()}
        for name, value in readings.items():
            require_known(name, known, "a reading")
            require_known(value, known[name], f"a value of the reading {name}")
        self._readings = dict(readings)
        self._by_kind: dict[str, Evaluator] = {}

    def _evaluator(self, kind: str | None) -> Evaluator:
        with self._lock:
            kind = kind or self._knowledge_base.usual_kind
            if kind not in self._by_default:
                self._by_default[kind] = Evaluator(self._knowledge_base.law(kind))
            if kind not in self._by_kind:
                self._by_kind[kind] = self._by_default[kind].under(self._readings)
            return self._by_kind[kind]

    def _evaluators(self, kinds: Iterable[str] | None = None) -> list[Evaluator]:
        return list(map(self._evaluator, self._knowledge_base.kinds if kinds is None else kinds))

    def _laws(self, kinds: Iterable[str] | None = None) -> list[Law]:
        return [evaluator.law for evaluator in self._evaluators(kinds)]

    def _kept(self, cases: Workload, keep: Collection[str]) -> list[str]:
        """These levers, and those that the farm file keeps."""
        kept = [keep] if isinstance(keep, str) else list(keep)
        kept += cases.farm.keep if cases.farm else ()
        if not (kept and cases.cases):
            return []
        laws = self._laws(dict.fromkeys(cases.cases[log[0]].kind for log in cases.logs))
        laws += self._laws(kind for law in laws for kind in law.candidates)
        levers = [each for law in laws for each in law.vocabulary.levers]
        for lever in kept:
            try:
                moving = (law.facts[lever].lever for law in laws if lever in law.facts)
                if lever not in levers and (own := next(filter(None, moving), None)):
                    raise InputError(f"{lever} is a fact. The lever that changes it is {own}.")
                require_known(lever, levers, "a lever")
            except InputError as error:
                if isinstance(lever, Located):
                    raise InputError([problem_with(lever, "keep", str(error))]) from None
                raise
        return list(map(str, kept))

    def _workload(self, source: Cases, defaults: Mapping[str, str] | None = None) -> Workload:
        paths: list[Any] = list(source) if isinstance(source, list | tuple) else [source]
        # Text in a list is never a path, since a list of cases may have come from a stranger.
        if isinstance(source, str) or (paths and all(isinstance(e, PathLike) for e in paths)):
            source = self.load(paths, defaults)
            if source.problems:
                raise InputError(source.problems)
        if isinstance(source, Workload):
            return source
        if isinstance(source, list) and source and all(isinstance(each, Case) for each in source):
            return Workload.of(source)
        return Workload.of(read_data(source, self.vocabulary, defaults))

    def _each(
        self,
        source: Cases,
        answer: Callable[[Evaluator, Situation], Answered],
        on_progress: Progress = None,
        on_problem: Complaint = None,
    ) -> list[Answered]:
        """An answer for each readable case, in input order."""
        return list(self._answers(self._workload(source), answer, on_progress, on_problem).values())

    def _answers(
        self,
        workload: Workload,
        answer: Callable[[Evaluator, Situation], Answered],
        on_progress: Progress,
        on_problem: Complaint,
        wanted: Collection[int] | None = None,
    ) -> dict[int, Answered]:
        """By position, in order. Cases that are not `wanted` only count toward totals."""
        problems: list[Problem] = []
        answers: dict[int, Answered] = {}
        with self._lock:
            for position, evaluator, situation in situations(workload, self._evaluator, wanted):
                if isinstance(situation, InputError):
                    for problem in situation.problems:
                        (on_problem or problems.append)(problem)
                    continue
                if not problems:
                    answers[position] = answer(evaluator, situation)
                if on_progress:
                    on_progress(len(answers))
        if problems:
            raise InputError(dict.fromkeys(problems))
        return {position: answers[position] for position in sorted(answers)}


def only(answers: list[Answered], lead: str) -> Answered:
    if len(answers) != 1:
        raise InputError(f"{lead} one application, and this has {len(answers)}.")
    return answers[0]
