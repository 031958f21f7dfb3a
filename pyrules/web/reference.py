"""What the page needs to show the law and the audit. These routes serve it alone."""

from __future__ import annotations

from collections import Counter

from flask import Blueprint, Response

from pyrules.law import citations
from pyrules.ledger import Entry
from pyrules.ledger.catalogue import EVERY_STATUS, NOT_ENCODED
from pyrules.ledger.searching import Searchable, search
from pyrules.render.wording.rules import figure_tables, worded_rules
from pyrules.results import plain
from pyrules.web.answering import answer
from pyrules.web.library import asked_audit, library
from pyrules.web.verbs import parameter, still_auditing

routes = Blueprint("reference", __name__, url_prefix="/page")


@routes.get("/law/contents")
def contents() -> Response:
    """The chapters that say most about the usual kind of case come first."""
    rules = library().rules
    entries, usual = rules.find(), rules.vocabulary().kind
    counts = Counter(entry.status for entry in entries)
    weights = Counter(citations.parts(each.citation)[0] for each in entries if usual in each.kinds)
    summaries = {entry.citation: entry.summary for entry in entries}
    encoded = (entry.citation for entry in entries if entry.status != NOT_ENCODED)
    sections = Counter(citations.section(unit) for unit in encoded)
    return answer(
        statuses={status: counts[status] for status in EVERY_STATUS if counts[status]},
        sections=[
            {"citation": name, "summary": summaries.get(name), "units": sections[name]}
            for name in sorted(sections, key=lambda name: -weights[citations.parts(name)[0]])
        ],
    )


@routes.get("/law/search")
def search_law() -> Response:
    found = library().rules.find(parameter("words"), parameter("status") or None)
    return answer(provisions=[_brief(entry) for entry in found])


@routes.get("/law/provision")
def provision() -> Response:
    from pyrules.render.drawing.interactions import data

    rules = library().rules
    catalogue = rules.catalogue
    unit = catalogue.resolve(parameter("citation"))
    entries, own = catalogue.entries, catalogue.entries.get(unit)
    is_outside = own is not None and own.status == NOT_ENCODED
    beneath = [] if is_outside else [each for each in rules.law(unit) if each.citation != unit]
    return answer(
        citation=unit,
        entry=plain(own),
        above=[each for each in citations.lineage(unit)[:-1] if each in entries],
        beneath=[_brief(entry) for entry in beneath],
        cited_by=[_brief(entries[each]) for each in own.cited_by] if own else [],
        rules=plain(worded_rules(catalogue.written, unit, {})),
        tables=plain(figure_tables(catalogue.written, unit)),
        graph=None if is_outside else data(rules.graph(unit)),
    )


@routes.get("/readings")
def readings() -> Response:
    declared = library().readings.values()
    return answer(readings=[{**each._asdict(), "values": dict(each.values)} for each in declared])


@routes.get("/findings/audit")
def search_audit() -> Response:
    _, audit = asked_audit()
    if audit is None:
        return still_auditing()
    findings = {
        each.id: Searchable(each.citations, each.text, each.type) for each in audit.findings
    }
    return answer(ids=search(parameter("words"), findings))


def _brief(entry: Entry) -> dict[str, str]:
    return {"citation": entry.citation, "status": entry.status, "summary": entry.summary}
