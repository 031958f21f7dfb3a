"""One kind's law under one set of readings, ready to assess cases."""

from __future__ import annotations

import copy
from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from pyrules.case import Case, Chosen
from pyrules.errors import InputError
from pyrules.evaluate.bookkeeping import Bookkeeping
from pyrules.evaluate.certainty import is_certain
from pyrules.evaluate.clusters import Space
from pyrules.evaluate.log_rows import LogRow
from pyrules.evaluate.spaces import Spaces
from pyrules.evaluate.triggers import Triggers
from pyrules.evaluate.verdicts import Assessment, Verdicts
from pyrules.law.conditions import measured_key
from pyrules.law.model import Law
from pyrules.results import ReadingEffect
from pyrules.values.domain import Value, is_open
from pyrules.values.tuples import NamedTuple

if TYPE_CHECKING:
    from pyrules.evaluate.rows import RowAssessor

Remembered = TypeVar("Remembered")
MOST_REMEMBERED = 2_000


class Situation(NamedTuple):
    """One case, with all that is known of it."""

    case: Case
    values: dict[str, Value]
    space: Space
    log_row: LogRow | None = None  # its row in a log


class Evaluator:
    def __init__(self, law: Law, readings: Mapping[str, str] | None = None) -> None:
        self.law, self.spaces = law, Spaces(law)
        self.books = Bookkeeping(law, law.log, self.spaces.derivations) if law.log else None
        # These two are shared with the same law under other readings.
        self._kept: dict[Hashable, Any] = {}
        self.memory: OrderedDict[Hashable, Any] = OrderedDict()  # least lately used first
        self._read(readings or {})

    def under(self, readings: Mapping[str, str]) -> Evaluator:
        """With these readings in place of its own."""
        other = copy.copy(self)
        other._read({**self._chosen, **readings})
        return other

    def unless_chosen(self, readings: Chosen) -> Evaluator:
        """With a case's own readings, where none was chosen over them."""
        return self.under({**dict(readings), **self._chosen}) if readings else self

    def _read(self, readings: Mapping[str, str]) -> None:
        self._chosen, declared = dict(readings), self.law.vocabulary.readings
        self.readings = {name: readings.get(name, each.default) for name, each in declared.items()}
        self._read_as = " ".join(self.readings.values())
        vars(self).pop("verdicts", None)

    @cached_property
    def triggers(self) -> Triggers:
        return self.keep("triggers", lambda: Triggers(self.law))

    @cached_property
    def verdicts(self) -> Verdicts:
        return self.remember("verdicts", lambda: Verdicts(self.law, self.triggers, self.readings))

    def keep(self, key: Hashable, work_out: Callable[[], Remembered]) -> Remembered:
        """For what is made once for a law, whatever the readings."""
        if key not in self._kept:
            self._kept[key] = work_out()
        found: Remembered = self._kept[key]
        return found

    def remember(self, key: Hashable, work_out: Callable[[], Remembered]) -> Remembered:
        """One bounded cache for every set of readings, so that a server's memory stays level."""
        memory, key = self.memory, (self._read_as, key)
        answer: Remembered = memory.pop(key) if key in memory else work_out()
        memory[key] = answer
        if len(memory) > MOST_REMEMBERED:
            memory.popitem(last=False)
        return answer

    def situate(self, case: Case, log_row: LogRow | None = None) -> Situation:
        """Raises InputError if the facts contradict each other."""
        if log_row:
            case = case._replace(stated=log_row.stated | log_row.earlier(self.readings))
        values = self.spaces.values(case.stated)
        space = self.spaces.space(values)
        self.spaces.refuse_conflicts(case, space)
        for name in self.doubly_stated(case.stated):
            derived = self.derive(name, space)
            if derived and not is_open(values[name]) and derived != values[name]:
                given = ", ".join(
                    each for each in case.stated if each in self.spaces.measures[name]
                )
                message = f"This says {values[name]}, but {given} make it {derived}."
                raise InputError([case.problem(message, name, case.lines.get(name))])
            if derived:  # the measurements say more: they show what could be changed
                values[measured_key(name)] = "yes"
                space = self.spaces.space(values)
        return Situation(case, values, space, log_row)

    def doubly_stated(self, stated: Mapping[str, object]) -> list[str]:
        """The defined facts that are given both outright and by their measurements."""
        measures = self.spaces.measures
        return [
            name for name in measures if name in stated and not measures[name].isdisjoint(stated)
        ]

    def derive(self, name: str, space: Space) -> str | None:
        """What a fact's definition makes it, if the measurements settle that."""
        triggers = self.triggers
        own = triggers.by_finding["defined", name] & self.verdicts.chosen & ~triggers.blocked(space)
        return "no" if not own else "yes" if is_certain(own, triggers.choices(space)) else None

    def assess(self, space: Space) -> Assessment:
        def work_out() -> Assessment:
            standing = self.triggers.everything ^ self.triggers.blocked(space)
            found: Assessment = self.verdicts.assess(standing, self.triggers.choices(space))
            return found

        return self.remember(("assess", space.key), work_out)

    def assess_whole(self, situation: Situation) -> Assessment:
        """As `assess`, and also under the readings that change the case's own values."""
        found, log_row = self.assess(situation.space), situation.log_row
        if log_row and log_row.turns_on_windows(self.readings):
            found = self.rows(-1).assess({**situation.values}, [log_row.row], log_row.logs).found
        if any(
            situation.values[measured_key(n)] for n in self.doubly_stated(situation.case.stated)
        ):
            effects = (self._confirmed(situation.case, effect) for effect in found.readings)
            found = found._replace(readings=tuple(e for e in effects if e.verdict != found.verdict))
        return found

    def rows(self, wanted: int) -> RowAssessor:
        """For many rows at once, and only the findings of some triggers."""
        from pyrules.evaluate.rows import RowAssessor

        parts = (self.spaces, self.triggers, self.readings, self.books)
        return self.remember(("rows", wanted), lambda: RowAssessor(*parts, wanted))

    def _confirmed(self, case: Case, effect: ReadingEffect) -> ReadingEffect:
        """Under another reading, a stated term may stand where its measurements now settle it."""
        other = self.under({effect.name: effect.value})
        with suppress(InputError):  # the statement is then wrong, and the definition decides
            return effect._replace(verdict=other.assess(other.situate(case).space).verdict)
        return effect
