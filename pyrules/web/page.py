"""What the page needs beyond the API. These routes serve it alone, and may change."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, current_app, request

from pyrules.api import Rules
from pyrules.asp.programs import folder
from pyrules.errors import InputError, has_terminal, unseen_file
from pyrules.law.vocabulary import Fact
from pyrules.read.drafts import read_draft
from pyrules.read.from_python import python_tree
from pyrules.read.suffixes import is_table
from pyrules.read.tree import Mistakes
from pyrules.render.text.vocabulary import SORTS, accepted_values, vocabulary_data
from pyrules.render.wording.plain_words import in_plain_words
from pyrules.render.written import case_yaml, written_case
from pyrules.web import verbs
from pyrules.web.answering import answer, attachment
from pyrules.web.asking import Asked
from pyrules.web.library import library
from pyrules.web.limits import LARGEST_UPLOAD
from pyrules.web.uploads import on_disk, received
from pyrules.web.verbs import parameter
from pyrules.workload import Workload

FARM_FILE = "farm.yaml"  # as farm-store.js names it

routes = Blueprint("page", __name__)

for verb in (verbs.check, verbs.fix, verbs.allowed, verbs.explain, verbs.chart):
    routes.add_url_rule(f"/page/ask/{verb.__name__}", view_func=verb, methods=["POST"])


@routes.before_app_request
def address_reader() -> None:
    if request.path.startswith("/page/"):
        has_terminal.set(False)
        unseen_file.set("" if request.endpoint == "page.open_file" else FARM_FILE)


@routes.teardown_app_request
def forget_reader(_: BaseException | None) -> None:
    has_terminal.set(True)
    unseen_file.set("")


@routes.after_app_request
def reword(response: Response) -> Response:
    """Whatever any of the page's routes says is read by someone who types no names."""
    if request.path.startswith("/page/") and response.mimetype == "application/json":
        response.set_data(json.dumps(in_plain_words(response.json), separators=(",", ":")))
    return response


@routes.get("/")
def index() -> Response:
    return current_app.send_static_file("index.html")


@routes.get("/page/start")
def start() -> Response:
    from pyrules.render import phrases
    from pyrules.render.text import audit, ledger, report
    from pyrules.render.wording import finding_types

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
        "audit_groups": finding_types.GROUPS,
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
        implied = {each.fact for each in fact.implies.get("yes", ())} - {fact.name}
        entry |= {"dont_know": _dont_know(fact), "implies": sorted(implied & {*vocabulary.facts})}
        words = [fact.name.replace("_", " "), fact.name, fact.label, fact.question, *fact.aliases]
        entry["found_by"] = " ".join(
            [*words, *map(" ".join, fact.says.values()), *entry["options"]]
        )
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
    try:
        workload = asked.workload()
        if workload.problems:
            raise InputError(workload.problems)
    except InputError:
        if draft := _draft(asked):
            return answer(cases=[draft])
        raise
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


def _dont_know(fact: Fact) -> str | list[str]:
    """Silence is often taken for no, so a yes or a no that is not known is stated as either."""
    is_open = fact.sort in ("measurement", "practice") and not (fact.default or fact.never_presumed)
    return list(fact.options) if fact.type == "yes_no" and not is_open else "unknown"


def _draft(asked: Asked) -> dict[str, Any] | None:
    for file in asked.files:
        file.seek(0)
    with on_disk(received(asked.files)) as sent:
        paths = list(sent.values())
        if len(paths) != 1 or is_table(paths[0]):
            return None
        return read_draft(paths[0], asked.rules.vocabulary)


def _examples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(folder("examples")).glob("*.yaml"))}


def _written(rules: Rules, workload: Workload) -> list[dict[str, Any]]:
    def cases() -> Iterator[dict[str, Any]]:
        for log in workload.logs:
            rows = [workload.cases[position] for position in log]
            for kind in dict.fromkeys(row.kind for row in rows):
                own = [row for row in rows if row.kind == kind]
                yield written_case(rules.vocabulary(kind), own)

    return list(cases())
