"""One entry for each unit, gathered across every kind of case."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeVar

from pyrules.law import citations
from pyrules.law.conditions import Figure
from pyrules.law.model import PLACEHOLDER, Law
from pyrules.law.terms import show, text
from pyrules.ledger.rules import WrittenRules
from pyrules.values.tuples import NamedTuple

Item = TypeVar("Item")


class StatedFigure(NamedTuple):
    name: str
    value: str  # as written
    citation: str  # a summary may name another unit's figure
    source: str = "text"  # or `reported`, or `ours` for one that no law sets


class StatedRule(NamedTuple):
    role: str
    condition: str  # as written


class Event(NamedTuple):
    event: str  # effective, revised or repealed
    date: str  # or `unknown`


class Entry(NamedTuple):
    citation: str
    status: str
    summary: str
    url: str | None
    kinds: tuple[str, ...]
    figures: tuple[StatedFigure, ...]
    rules: tuple[StatedRule, ...]
    readings: tuple[str, ...]
    cites: tuple[str, ...]
    cited_by: tuple[str, ...] = ()
    report: str | None = None  # a second-hand account. With no official page, `url` is this too.
    history: tuple[Event, ...] = ()


def provisions(laws: Iterable[Law], citation: str | None = None) -> list[Entry]:
    """Every unit once, in the code's order; or just `citation` and the units beneath it."""
    entries: dict[str, Entry] = {}
    for law in laws:
        for entry in _entries(law):
            entries[entry.citation] = _merge(entries.get(entry.citation, entry), entry)
    ordered = [entries[unit] for unit in sorted(entries, key=citations.order)]
    cited_by = _grouped((cited, entry.citation) for entry in ordered for cited in entry.cites)
    wanted = None if citation is None else resolve(citation, entries)
    return [
        entry._replace(cited_by=tuple(cited_by[entry.citation]))
        for entry in ordered
        if wanted is None or citations.is_under(entry.citation, wanted)
    ]


def resolve(written: str, units: Iterable[str]) -> str:
    """A chapter or section may be asked for though only the units beneath it are summarised."""
    known = dict.fromkeys(above for unit in units for above in citations.lineage(unit))
    return citations.resolve(written, known)


def _entries(law: Law) -> Iterator[Entry]:
    statements = law.statements
    figures = {
        figure.name: StatedFigure(
            figure.name, figure.written, figure.citation, _source(law, figure)
        )
        for figure in (law.conditions.figures[row[0]] for row in statements["figure"])
    }
    own_figures = _grouped((figure.citation, figure) for figure in figures.values())
    rules = WrittenRules(law)
    cites = _grouped(law.cites)
    readings = _grouped((each.citation, name) for name, each in law.vocabulary.readings.items())
    summaries = {text(unit): text(summary) for unit, _, summary in statements["provision"]}

    for unit, provision in law.provisions.items():
        named = [figures[name] for name in PLACEHOLDER.findall(summaries[unit]) if name in figures]
        found = rules.names_in(unit)
        yield Entry(
            *provision,
            url=law.link(unit) or law.report(unit),
            report=law.report(unit),
            history=tuple(map(Event._make, law.history.get(unit, ()))),
            kinds=(law.vocabulary.kind,),
            figures=(*own_figures[unit], *named),
            rules=tuple(StatedRule(role, show(term, ", ")) for role, term in rules.of[unit]),
            readings=(*readings[unit], *found["read_as"]),
            cites=tuple(cited for cited in cites[unit] + found["meets"] if cited != unit),
        )


def _source(law: Law, figure: Figure) -> str:
    if figure.name in law.our_figures:
        return "ours"
    return "reported" if law.report(figure.citation) else "text"


def _merge(first: Entry, second: Entry) -> Entry:
    return first._replace(
        url=first.url or second.url,
        report=first.report or second.report,
        history=first.history or second.history,
        kinds=_distinct(first.kinds + second.kinds),
        figures=_distinct(first.figures + second.figures),
        rules=_distinct(first.rules + second.rules),
        readings=_distinct(first.readings + second.readings),
        cites=_distinct(sorted(first.cites + second.cites, key=citations.order)),
    )


def _distinct(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(dict.fromkeys(items))


def _grouped(pairs: Iterable[tuple[str, Item]]) -> defaultdict[str, list[Item]]:
    groups: defaultdict[str, list[Item]] = defaultdict(list)
    for key, item in pairs:
        groups[key].append(item)
    return groups
