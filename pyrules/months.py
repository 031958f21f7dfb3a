"""What a plant's records show for one month."""

from __future__ import annotations

from typing import Literal, TypeAlias

from pyrules.values.domain import Number, Span
from pyrules.values.tuples import NamedTuple

# Where either of two limits will do, keeping to one excuses the other.
Status: TypeAlias = Literal["kept", "exceeded", "open", "excused"]


class Outlook(NamedTuple):
    """What the rest of a month or a year must average, for a limit to be kept."""

    period: Literal["month", "year"]
    days: int  # that are left; for a concentration, those that would be sampled at the same pace
    at_most: Number | None  # on each of those days; None if the limit can no longer be kept
    unit: str
    is_sure: bool  # false if gaps in the records may have used up some of it


class Measure(NamedTuple):
    """One figure from the records, against its limit. Numbers are in `unit`."""

    parameter: str
    basis: str
    well: str | None
    unit: str
    low: Number
    high: Number  # endless (null in JSON) where the records leave it open
    actual: str  # as a case would state it
    limit: str
    at_least: Number | None
    at_most: Number | None
    status: Status
    fact: str  # the list that the limit is in, or the fact that this figure gives
    set_by: Literal["list", "law"] = "list"  # under the law's own limits, a verdict gives `status`
    outlook: Outlook | None = None
    needs: str | None = None  # a fact that is added to the figure, and is not stated
    rounded: Span | None = None  # the figures of `actual`; None if that is unknown


class Month(NamedTuple):
    month: str  # 2025-03
    last_record: str | None
    measures: tuple[Measure, ...]
    carried: tuple[str, ...] = ()  # the facts that an earlier year's records give

    def judged(self, broken: set[str], open_: set[str]) -> Month:
        """Whether a figure keeps to the law is for the evaluator to say.

        These are the facts on which the sure violations rest, and the possible ones.
        """

        def status(each: Measure) -> Status:
            if each.set_by == "list":
                return each.status
            if each.fact in broken:
                return "exceeded"
            return "open" if each.fact in open_ else each.status

        return self._replace(measures=tuple(m._replace(status=status(m)) for m in self.measures))
