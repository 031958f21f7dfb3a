"""What every report shares: escaping, links to the law, and the edition."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from functools import cache, partial
from typing import Any

import jinja2
from markupsafe import Markup

from pyrules.api import Cases, Rules
from pyrules.case import Source
from pyrules.errors import InputError, Problem
from pyrules.law import citations
from pyrules.render import phrases
from pyrules.render.page import INSEPARABLE, printable
from pyrules.render.wording.plain_words import plain_words
from pyrules.results import Note, Violation
from pyrules.workload import Workload

MOST_ROWS = 5_000


def render(
    template: str, rules: Rules, kinds: Iterable[str], today: date | None = None, **content: Any
) -> str:
    addresses = cache(partial(rules.addresses, kinds=list(kinds)))
    sections: dict[str, None] = {}

    def address(citation: str) -> str | None:
        return _on_the_web(addresses(citation).official)

    def link(citation: str) -> str | None:
        """Also notes the section, whose address is spelt out at the foot for a reader on paper."""
        sections[citations.section(citation)] = None
        return address(citation)

    def official_pages() -> list[str]:
        found = map(address, sorted(sections, key=citations.order))
        return list(dict.fromkeys(filter(None, found)))

    def reports() -> list[tuple[str, str]]:
        cited = sorted(sections, key=citations.order)
        found = ((each, _on_the_web(addresses(each).report)) for each in cited)
        return [(section, report) for section, report in found if report]

    shared = {
        "reports": reports,
        "link": link,
        "official_pages": official_pages,
        "edition": rules.edition(),
    }
    page = _environment().get_template(template)
    return page.render(**shared, today=(today or date.today()).isoformat(), **content) + "\n"


def workload_of(rules: Rules, cases: Cases) -> Workload:
    workload = rules._workload(cases)
    require_room(len(workload.cases))
    return workload


def require_room(rows: int) -> None:
    if rows > MOST_ROWS:
        raise InputError(
            f"A report holds {MOST_ROWS:,} rows, and this has {rows:,}. Use a workbook or CSV."
        )


def grouped(entries: Iterable[Note | Violation]) -> list[tuple[list[str], str]]:
    """Each distinct text once, after all the citations that it was given under."""
    found: dict[str, dict[str | None, None]] = {}
    for entry in entries:
        found.setdefault(plain_words(entry.text), {})[entry.citation] = None
    return [(list(filter(None, cited)), text) for text, cited in found.items()]


def place(source: Source, *, in_table: bool = True) -> str:
    where = Problem("", source.file, source.row, sheet=source.sheet, in_table=in_table)
    return str(where)


def _on_the_web(address: str | None) -> str | None:
    """An amendment can give a link too, and only a web address may become one here."""
    return address if address and address.startswith(("https://", "http://")) else None


def _shortened(cited: Iterable[str]) -> list[tuple[str, str]]:
    """Each citation, and how it is written when it follows another of its section."""
    whole = list(dict.fromkeys(cited))
    return list(zip(whole, phrases.shortened(whole), strict=True))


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
