"""One entry for each unit, gathered across every kind of case."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeVar

from pyrules.law import citations
from pyrules.law.conditions import Figure
from pyrules.law.model import PLACEHOLDER, ROLES, Law
from pyrules.law.terms import Term, show, substitute, text

Item = TypeVar("Item")


class StatedFigure(NamedTuple):
    name: str
    value: str  # as written
    citation: str  # a summary may name another unit's figure
    source: str = "text"  # or `reported`, or `ours` for one that no law sets


class StatedRule(NamedTuple):
    role: str
    condition: str  # as written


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
        for figure in law.conditions.figures.values()
    }
    own_figures = _grouped((figure.citation, figure) for figure in figures.values())
    rules = _grouped(
        (text(unit), (role, term))
        for role in (*ROLES, "offers", "caution")
        for unit, term, *_ in statements[role]
    )
    for unit, fact, wanted in statements["attested"]:
        rules[text(unit)].append(("attested", ("is", fact, wanted)))
    for section, unit, term, _ in statements["note"]:
        if section == "warnings":
            rules[text(unit)].append(("warning", term))
    cites = _grouped(law.cites)
    readings = _grouped((each.citation, name) for name, each in law.vocabulary.readings.items())
    summaries = {text(unit): text(summary) for unit, _, summary in statements["provision"]}
    references = _References(law)

    for unit, provision in law.provisions.items():
        named = [figures[name] for name in PLACEHOLDER.findall(summaries[unit]) if name in figures]
        found = _grouped(pair for _, term in rules[unit] for pair in references.within(term))
        yield Entry(
            *provision,
            url=law.link(unit) or law.report(unit),
            report=law.report(unit),
            kinds=(law.vocabulary.kind,),
            figures=(*own_figures[unit], *named),
            rules=tuple(StatedRule(role, _written(term)) for role, term in rules[unit]),
            readings=(*readings[unit], *found["read_as"]),
            cites=tuple(cited for cited in cites[unit] + found["meets"] if cited != unit),
        )


def _source(law: Law, figure: Figure) -> str:
    if figure.name in law.our_figures:
        return "ours"
    return "reported" if law.report(figure.citation) else "text"


class _References:
    """Finds the readings and provisions in a condition, through patterns and named conditions."""

    def __init__(self, law: Law) -> None:
        self._named = {name: term for name, _, term in law.statements["means"]}
        self._patterns = {head[0]: (head[1:], body) for head, body in law.statements["pattern"]}

    def within(self, term: Term, inside: tuple[Term, ...] = ()) -> Iterator[tuple[str, str]]:
        name, *arguments = term if isinstance(term, tuple) else (term,)
        if term in inside or name in ("is", "stated"):
            return  # loading does not look for cycles in an offer that nothing meets
        if name in ("meets", "read_as") and arguments:
            yield name, text(arguments[0])
            return
        if arguments and name in self._patterns:
            parameters, body = self._patterns[name]
            arguments = [substitute(body, dict(zip(parameters, arguments, strict=False)))]
        elif term in self._named:
            arguments = [self._named[term]]
        for argument in arguments:
            yield from self.within(argument, (*inside, term))


def _written(term: Term) -> str:
    if isinstance(term, tuple):
        return f"{term[0]}({', '.join(map(_written, term[1:]))})"
    return show(term)


def _merge(first: Entry, second: Entry) -> Entry:
    return first._replace(
        url=first.url or second.url,
        report=first.report or second.report,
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
