"""What every report shares: escaping, links to the law, and the edition."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from datetime import date
from functools import cache
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup

from pyrules.api import Cases, Rules
from pyrules.case import Source, Workload
from pyrules.errors import InputError, Problem
from pyrules.law import citations
from pyrules.law.model import Law
from pyrules.render import phrases
from pyrules.render.page import INSEPARABLE, printable
from pyrules.results import Note, Violation
from pyrules.search import handover

MOST_ROWS = 5_000


class ReadingUsed(NamedTuple):
    name: str
    value: str
    citation: str
    meaning: str
    is_default: bool


def render(template: str, rules: Rules, kinds: Iterable[str], **content: Any) -> str:
    laws = rules._laws(kinds)
    sections: dict[str, None] = {}

    def address(citation: str, look_up: Callable[[Law, str], str | None] = Law.link) -> str | None:
        found = next(filter(None, (look_up(law, citation) for law in laws)), "")
        # An amendment can give a link too, and only a web address may become one here.
        return found if found.startswith(("https://", "http://")) else None

    def link(citation: str) -> str | None:
        """Also notes the section, whose address is spelt out at the foot for a reader on paper."""
        sections["".join(citations.parts(citation)[:2])] = None
        return address(citation)

    def official_pages() -> list[str]:
        found = map(address, sorted(sections, key=citations.order))
        return list(dict.fromkeys(filter(None, found)))

    def reports() -> list[tuple[str, str]]:
        found = (
            (each, address(each, Law.report)) for each in sorted(sections, key=citations.order)
        )
        return [(section, report) for section, report in found if report]

    shared = {
        "reports": reports,
        "link": link,
        "official_pages": official_pages,
        "edition": handover.edition(rules._knowledge_base),
    }
    page = _environment().get_template(template)
    return page.render(**shared, today=date.today().isoformat(), **content) + "\n"


def workload_of(rules: Rules, cases: Cases) -> Workload:
    workload = cases if isinstance(cases, Workload) else Workload.of(rules.read(cases))
    require_room(len(workload.cases))
    return workload


def require_room(rows: int) -> None:
    if rows > MOST_ROWS:
        raise InputError(
            f"A report holds {MOST_ROWS:,} rows, and this has {rows:,}. Use a workbook or CSV."
        )


def readings_used(rules: Rules, kinds: Iterable[str]) -> dict[str, ReadingUsed]:
    return {
        name: ReadingUsed(name, value, each.citation, each.values[value], value == each.default)
        for evaluator in rules._evaluators(kinds)
        for name, value in evaluator.readings.items()
        for each in [evaluator.law.vocabulary.readings[name]]
    }


def grouped(entries: Iterable[Note | Violation]) -> list[tuple[list[str], str]]:
    """Each distinct text once, after all the citations that it was given under."""
    found: dict[str, dict[str | None, None]] = {}
    for entry in entries:
        found.setdefault(entry.text, {})[entry.citation] = None
    return [(list(filter(None, cited)), text) for text, cited in found.items()]


def place(source: Source, *, in_table: bool = True) -> str:
    where = Problem("", source.file, source.row, sheet=source.sheet, in_table=in_table)
    return str(where)


def _shortened(cited: Iterable[str]) -> list[tuple[str, str]]:
    """Each citation, and how it is written when it follows another of its section."""
    whole = list(dict.fromkeys(cited))
    return [
        (each, phrases.joined_citations(whole[max(at - 1, 0) : at + 1]).rpartition(", ")[2])
        for at, each in enumerate(whole)
    ]


def _as_text(value: object) -> object:
    if isinstance(value, Markup) or not isinstance(value, str):
        return value
    return INSEPARABLE.sub("\N{NO-BREAK SPACE}", printable(value))


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__ or ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "capitalised": phrases.capitalised,
        "counted": phrases.counted,
        "sentence": phrases.sentence,
        "spoken": phrases.spoken,
        "ground_words": phrases.ground_words,
        "grouped": grouped,
        "place": place,
        "shortened": _shortened,
    }
    return environment
