"""When an answer must say that a unit was not in force, or that today's text was used."""

from __future__ import annotations

from collections.abc import Iterator

from pyrules.compile.dating import Calendar, spell_day, usual_day
from pyrules.compile.mistakes import located
from pyrules.law import citations
from pyrules.law.statements import Place, Statements, conditions_over
from pyrules.law.terms import Term, text
from pyrules.values.tuples import NamedTuple


class Notice(NamedTuple):
    section: str
    citation: str
    text: str
    topic: str  # for the short answer
    condition: Term
    place: Place


def date_notices(rows: Statements, calendar: Calendar) -> list[Notice]:
    """In the words that `on_dates` gives for each occasion."""
    notices = []
    occasions = _Occasions(rows, calendar).all() if calendar.fact else ()
    for occasion, unit, day, condition, place in occasions:
        for _, *words in (row for row in rows["on_dates"] if row[0] == occasion):
            section, note, topic = (
                text(each).replace("{unit}", unit).replace("{day}", spell_day(day or 1))
                for each in words
            )
            notices.append(Notice(section, unit, note, topic, condition, place))
    return notices


class _Occasions:
    def __init__(self, rows: Statements, calendar: Calendar) -> None:
        self._rows, self._calendar = rows, calendar
        self._named = {name: term for name, _, term in rows["means"]}
        demands = ("requires", "prohibits", "attested")
        self._demanding = [text(row[0]) for name in demands for row in rows[name]]
        noted = (row[1:] for row in rows["note"] if row[0] in ("cautions", "warnings"))
        self._doubting = [(text(unit), term) for unit, term, _ in (*rows["caution"], *noted)]

    def all(self) -> Iterator[tuple[str, str, int | None, Term, Place]]:
        calendar = self._calendar
        for unit, (day, place) in calendar.starts.items():
            if calendar.is_first(unit):
                above = ["", *citations.lineage(unit)][-2]
                early = ("all", calendar.before(day), self._bearing(unit))
                yield (
                    "not_yet",
                    unit,
                    calendar.day(day),
                    calendar.while_in_force(above, early),
                    place,
                )
        for unit, (day, place) in calendar.ends.items():
            late = ("all", calendar.since(day), *self._scope(unit, unit))
            yield "repealed", unit, calendar.day(day), late, place
        for (written,), place in self._rows["copies_current"].items():
            with located(place):
                recent = calendar.figure(written, "")
            undated = dict.fromkeys(self._undated_sections(), (None, place))
            for unit, (revised, at) in (undated | calendar.revisions).items():
                bears = calendar.while_in_force(unit, self._bearing(unit))
                older = ("all", calendar.before(revised or recent), bears)
                yield "revised" if revised else "undated", unit, calendar.day(revised), older, at
                if not revised:
                    newer = ("all", ("stated", calendar.fact), calendar.since(recent), bears)
                    yield "undated_lately", unit, None, newer, at
            is_undated = ("fails", ("stated", calendar.fact))
            if self._rows["as_of"]:
                yield "as_of", "", usual_day(self._rows), is_undated, place
            elif coming := calendar.next_change():
                yield "no_date", "", coming, is_undated, place

    def _undated_sections(self) -> Iterator[str]:
        for unit in filter(None, (*self._demanding, *(unit for unit, _ in self._doubting))):
            if self._calendar.starts.keys().isdisjoint(above := citations.lineage(unit)):
                yield above[:2][-1]

    def _bearing(self, unit: str) -> Term:
        """Where the unit would make a demand of a case, or else raise a doubt, whatever the day."""
        if any(citations.is_under(each, unit) for each in self._demanding):
            return ("all", *self._scope(unit, unit))
        own = (each for each in self._doubting if citations.is_under(each[0], unit))
        return ("any", *(("all", term, *self._scope(citation, unit)) for citation, term in own))

    def _scope(self, citation: str, dated: str) -> list[Term]:
        """Whom a unit binds. What the `dated` unit offers is taken without its dates."""

        def undated(term: Term) -> Term:
            if not isinstance(term, tuple):
                return undated(self._named[term]) if term in self._named else term
            if term[0] not in ("all", "any", "fails", "meets"):
                return term
            if term[0] == "meets" and citations.is_under(text(term[1]), dated):
                offered = (body for unit, body in self._rows["offers"] if unit == term[1])
                return ("any", *map(undated, offered))
            return (term[0], *map(undated, term[1:]))

        return list(map(undated, conditions_over(self._rows, "applies", citation)))
