"""What the page needs beyond the API. These routes serve it alone, and may change."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, current_app

from pyrules.api import Rules
from pyrules.asp.programs import folder
from pyrules.errors import InputError
from pyrules.read.from_python import python_tree
from pyrules.read.tree import Mistakes
from pyrules.render.text.vocabulary import SORTS, accepted_values, vocabulary_data
from pyrules.render.written import case_yaml, written_case
from pyrules.web.answering import answer, attachment
from pyrules.web.asking import Asked
from pyrules.web.library import library
from pyrules.web.limits import LARGEST_UPLOAD
from pyrules.web.verbs import parameter
from pyrules.workload import Workload

routes = Blueprint("page", __name__)


@routes.get("/")
def index() -> Response:
    return current_app.send_static_file("index.html")


@routes.get("/page/start")
def start() -> Response:
    from pyrules.render import phrases
    from pyrules.render.text import audit, ledger, report

    words = {
        "verdicts": {name: text.capitalize() for name, (text, _) in phrases.VERDICTS.items()},
        "must_comply": phrases.MUST_COMPLY,
        "notes": {
            "duties": report.DUTIES,
            "judgements": report.JUDGEMENTS,
            "powers": report.POWERS,
        },
        "sorts": SORTS,
        "standings": phrases.STANDINGS,
        "not_applied": phrases.NOT_APPLIED,
        "sources": ledger.SOURCES,
        "statuses": ledger.MEANINGS,
        "audit_caveat": audit.CAVEAT,
    }
    usual = library().rules.vocabulary().kind
    kinds = sorted(library().rules.kinds(), key=lambda kind: kind != usual)
    return answer(kinds=kinds, examples=list(_examples()), words=words, largest=LARGEST_UPLOAD)


@routes.get("/page/form")
def form() -> Response:
    rules = library().rules
    vocabulary = rules.vocabulary(parameter("kind", ""))
    data, main = vocabulary_data(vocabulary), rules.leading_facts(vocabulary.kind)
    for entry in data["facts"]:
        fact = vocabulary.facts[entry["name"]]
        entry |= {"accepts": accepted_values(fact), "planned": fact.planned}
        entry |= {"unit_fact": fact.unit_fact, "aliases": fact.aliases}
    leading = [name for name in (main.charted, *main.ways, main.maximised) if name]
    return answer(**data, leading=leading, has_chart=bool(main.charted and main.maximised))


@routes.get("/page/example")
def example() -> Response:
    # The name only picks from a list. It never becomes part of a path.
    path = _examples().get(parameter("name"))
    if path is None:
        raise InputError("There is no such example.")
    rules = library().rules
    return answer(cases=_written(rules, rules.load([path])))


@routes.post("/page/open")
def open_file() -> Response:
    asked = Asked()
    workload = asked.workload()
    if workload.problems:
        raise InputError(workload.problems)
    return answer(cases=_written(asked.rules, workload))


@routes.post("/page/save")
def save_file() -> Response:
    """The case is not checked first, so that work with a mistake in it can still be kept."""
    asked = Asked()
    case = asked.options.get("case")
    if not isinstance(case, dict):
        raise InputError('Send one case, as {"case": {...}}.')
    python_tree(case, Mistakes())  # refuses deep nesting
    kinds = [each for each in asked.rules.kinds() if each == case.get("kind")]
    bearing = asked.rules.vocabulary(*kinds).readings
    readings = {name: value for name, value in asked.readings.items() if name in bearing}
    return attachment(case_yaml(case, readings), "case.yaml", "application/yaml")


def _examples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder("examples").glob("*.yaml"))}


def _written(rules: Rules, workload: Workload) -> list[dict[str, Any]]:
    def cases() -> Iterator[dict[str, Any]]:
        for log in workload.logs:
            rows = [workload.cases[position] for position in log]
            for kind in dict.fromkeys(row.kind for row in rows):
                own = [row for row in rows if row.kind == kind]
                yield written_case(rules.vocabulary(kind), own)

    return list(cases())
