"""Everything that is prepared once for a kind of case, and the verdict that it gives."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from pyrules.asp.programs import Answer, programs
from pyrules.case import Case
from pyrules.errors import InputError
from pyrules.law import citations
from pyrules.law.conditions import measured_key
from pyrules.law.model import Law
from pyrules.law.terms import Term, text
from pyrules.results import ReadingEffect, Verdict
from pyrules.solve.amounts.bookkeeping import Bookkeeping
from pyrules.solve.amounts.logs import Entry
from pyrules.solve.completions.space import Space, Spaces
from pyrules.solve.grounds import Grounds
from pyrules.solve.session import Session
from pyrules.values.domain import Value, is_open

Remembered = TypeVar("Remembered")
MOST_REMEMBERED = 2_000


class Assessment(NamedTuple):
    """What queries/check.lp says of a space."""

    verdict: Verdict
    violations: tuple[str, ...]  # broken in every completion
    possible: tuple[str, ...]  # in some, not all
    remarks: tuple[int, ...]  # made in some completion
    sure_remarks: frozenset[int]  # made in all
    readings: tuple[ReadingEffect, ...]
    can_be_clean: bool
    compelled: frozenset[str]  # "yes", "no" or both
    warnings: tuple[int, ...]  # remarks: those made in all completions, and not caught


class Situation(NamedTuple):
    case: Case
    values: dict[str, Value]
    space: Space
    entry: Entry | None = None  # its row in a log


class Solvers:
    """The groundings of one law, made when first needed. Every set of readings shares them."""

    def __init__(self, law: Law) -> None:
        self.law = law
        self.spaces = Spaces(law)
        self.vocabulary = law.vocabulary.public
        self.memory: OrderedDict[Hashable, Any] = OrderedDict()  # least lately used first
        self.bookkeeping = Bookkeeping(law, law.log) if law.log else None

    @cached_property
    def checking(self) -> Session:
        return Session(self.law, programs("check"))

    @cached_property
    def asking(self) -> Session:
        return Session(self.law, programs("neighbours", "questions"), worlds=2, with_lines=True)

    @cached_property
    def explaining(self) -> Session:
        return Session(self.law, programs("explain"))

    @cached_property
    def grounds(self) -> Grounds:
        return Grounds(self.law)

    @property
    def has_grounds(self) -> bool:
        return "grounds" in vars(self)


class Engine:
    def __init__(self, solvers: Solvers, readings: Mapping[str, str]) -> None:
        self.solvers, self.law, self.spaces = solvers, solvers.law, solvers.spaces
        self.readings = {
            name: readings.get(name, reading.default)
            for name, reading in self.law.vocabulary.readings.items()
        }
        self._read_as = " ".join(self.readings.values())

    @property
    def grounds(self) -> Grounds:
        return self.solvers.grounds

    @cached_property
    def read_out(self) -> int:
        return self.grounds.read_out(self.readings)

    def remember(self, key: Hashable, work_out: Callable[[], Remembered]) -> Remembered:
        """One bounded cache for every set of readings, so that a server's memory stays level."""
        memory, key = self.solvers.memory, (self._read_as, key)
        answer: Remembered = memory.pop(key) if key in memory else work_out()
        memory[key] = answer
        if len(memory) > MOST_REMEMBERED:
            memory.popitem(last=False)
        return answer

    @cached_property
    def windows(self) -> list[ReadingEffect]:
        """The other readings of a log's weeks and years. They change amounts, not rules."""
        books, declared = self.solvers.bookkeeping, self.law.vocabulary.readings
        return [
            ReadingEffect(name, value, "undetermined", declared[name].values[value])
            for name, value in (books.windows if books else ())
            if value and value != self.readings[name]
        ]

    def window_effects(
        self, values: Mapping[str, Value], entry: Entry | None, verdict: Verdict
    ) -> tuple[ReadingEffect, ...]:
        """Those that would change the verdict on a row of a log."""
        books, effects = self.solvers.bookkeeping, []
        if entry is None or books is None:
            return ()
        for effect in self.windows:
            readings, form = {**self.readings, effect.name: effect.value}, values.get(books.form)
            if other := entry.earlier(readings, form if isinstance(form, str) else None):
                found = self.assess(self.spaces.space({**values, **other})).verdict
                effects += [effect._replace(verdict=found)] * (found != verdict)
        return tuple(effects)

    def situate(self, case: Case, entry: Entry | None = None) -> Situation:
        if entry:
            case = case._replace(stated=entry.stated | entry.earlier(self.readings))
        values = self.spaces.values(case.stated)
        space = self.spaces.space(values)
        if space.conflicts:
            self.spaces.refuse_conflicts(case, space)
        for name, measures in self.spaces.measures.items():
            if name in case.stated and not measures.isdisjoint(case.stated):
                derived = self.derive(name, space)
                if derived and not is_open(values[name]) and derived != values[name]:
                    given = ", ".join(each for each in case.stated if each in measures)
                    message = f"This says {values[name]}, but {given} make it {derived}."
                    raise InputError([case.problem(message, name, case.lines.get(name))])
                if derived:  # the measurements say more: they show what could be changed
                    values[measured_key(name)] = "yes"
                    space = self.spaces.space(values)
        return Situation(case, values, space, entry)

    def confirmed(
        self, situation: Situation, effects: tuple[ReadingEffect, ...], verdict: Verdict
    ) -> tuple[ReadingEffect, ...]:
        """Under another reading, a stated term may stand where its measurements now settle it."""
        stated, values = situation.case.stated, situation.values
        if not any(name in stated and values[measured_key(name)] for name in self.law.definitions):
            return effects
        found = []
        for effect in effects:
            other, changed = (
                Engine(self.solvers, {**self.readings, effect.name: effect.value}),
                effect,
            )
            with suppress(InputError):  # the statement is then wrong, and the definition decides
                changed = effect._replace(
                    verdict=other.assess(other.situate(situation.case).space).verdict
                )
            found += [changed] * (changed.verdict != verdict)
        return tuple(found)

    def derive(self, name: str, space: Space) -> str | None:
        """What a fact's definition makes it, if the measurements settle that."""
        session, body = self.solvers.explaining, self.law.definitions[name]
        possible = [
            answer
            for answer, truth in (("yes", 1), ("no", 0))
            if session.is_possible(
                session.assume(space, self.readings, {f"truth({body},{truth})": True})
            )
        ]
        return possible[0] if len(possible) == 1 else None

    def assess(self, space: Space) -> Assessment:
        return self.remember(("assess", space.key), lambda: self._assess(space))

    def _assess(self, space: Space) -> Assessment:
        shown = self.solvers.checking.consequences(
            self.solvers.checking.assume(space, self.readings)
        )
        assert shown is not None, "a space without conflicts has a completion"
        verdict = _verdict(shown, "chosen")
        effects = (
            ReadingEffect(name, value, _verdict(shown, ("reading", name, value)), meaning)
            for name, reading in self.law.vocabulary.readings.items()
            for value, meaning in reading.values.items()
            if value != self.readings[name]
        )
        broken = sorted(
            ((text(atom[1]), ("absent", atom) in shown) for atom in shown if atom[0] == "broken"),
            key=lambda entry: citations.order(entry[0]),
        )
        remarks = sorted(atom[1] for atom in shown if atom[0] == "remarked")
        sure = [number for number in remarks if ("absent", ("remarked", number)) not in shown]
        violations = tuple(citation for citation, spared in broken if not spared)
        return Assessment(
            verdict,
            violations,
            tuple(citation for citation, spared in broken if spared),
            tuple(remarks),
            frozenset(sure),
            tuple(effect for effect in effects if effect.verdict != verdict),
            ("clean", "chosen") in shown,
            frozenset(atom[1] for atom in shown if atom[0] == "compelled"),
            tuple(number for number in sure if self.law.is_warning(number, violations)),
        )


def _verdict(shown: Answer, variant: Term) -> Verdict:
    if ("clean", variant) not in shown:
        return "violation"
    if ("violated", variant) in shown or ("cautioned", variant) in shown:
        return "undetermined"
    return "compliant" if ("reached", variant) in shown else "not_applicable"
