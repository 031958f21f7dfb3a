"""The page's routes for a whole farm. Nothing is kept, so each request brings the files."""

from __future__ import annotations

from collections import defaultdict
from io import BytesIO
from typing import Any

from flask import Blueprint, Response, request

from pyrules.api import Rules
from pyrules.api.shortfalls import screen_with_shortfalls
from pyrules.case import Case, Source, folded
from pyrules.columns import spread
from pyrules.errors import InputError, Problem
from pyrules.farm.ground import unspread
from pyrules.farm.summary import small_print, summarise
from pyrules.law.vocabulary import Vocabulary
from pyrules.render.wording.season import season
from pyrules.render.wording.shortfalls import RowReasons, row_reason
from pyrules.render.written import written_case
from pyrules.results import Screening, plain
from pyrules.results.shortfalls import Shortfall
from pyrules.values.spell import spell, spell_days
from pyrules.web.answering import WORKBOOK, answer, attachment, problem_data
from pyrules.web.asking import Asked
from pyrules.web.limits import MOST_ROWS
from pyrules.web.plants import plant_data

BAD_FIELD = "Its row in the table of fields has a mistake."

routes = Blueprint("farms", __name__, url_prefix="/page/farm")


@routes.post("/results")
def results() -> Response:
    asked = Asked()
    workload = asked.workload(MOST_ROWS)
    shortfalls, gathered = list[Shortfall](), RowReasons(len(workload.cases))
    cells = screen_with_shortfalls(asked.rules, workload, shortfalls.extend, with_questions=True)
    found = spread(cells, len(workload.cases))
    farm = summarise(asked.rules, workload, found, shortfalls)
    summary = plain(farm._replace(fields=())) | {"words": plain(season(farm))}
    gathered.add(shortfalls)
    reasons = gathered.by_position
    idle = unspread(asked.rules, workload)
    problems = [*workload.problems, *(each for each in found if isinstance(each, Problem))]
    faults = defaultdict(list)
    for problem in problems:
        place = Source(problem.file, problem.sheet, problem.line)
        faults[place].append(str(problem._replace(file=None, sheet=None, line=None)))
    rows = []
    for position, (row, each) in enumerate(zip(workload.cases, found, strict=True)):
        if isinstance(each, Screening):
            own = _findings(each) | {"reason": row_reason(each, reasons[position])}
        else:
            own = {"verdict": None, "reason": " ".join(faults[row.source]) or BAD_FIELD}
        rows.append(
            {
                "position": position,
                "ground": idle.get(row.source),
                **_heading(asked.rules, row),
                **own,
            }
        )
    notices = list(workload.notices)
    plant = plant_data(asked.rules, workload)
    return answer(
        rows=rows, summary=summary, plant=plant, problems=problem_data(problems), notices=notices
    )


@routes.post("/case")
def case() -> Response:
    """One row as a case, with the rest of its field's log, since earlier manure counts."""
    from pyrules.search.planning.ground import is_of_site

    asked, position = Asked(), request.args.get("position", -1, type=int)
    workload = asked.workload(MOST_ROWS)
    log = next((log for log in workload.logs if position in log), None)
    if log is None:
        raise InputError("These files have no such row.")
    kind = workload.cases[position].kind
    log = [each for each in log if workload.cases[each].kind == kind]
    rows = [workload.cases[each] for each in log]
    vocabulary = asked.rules.vocabulary(kind)
    return answer(
        case=written_case(vocabulary, rows),
        application=log.index(position),
        picks=[{role: _picks(vocabulary, row, role) for role in ("day", "area")} for row in rows],
        of_site=[name for name, fact in vocabulary.facts.items() if is_of_site(fact)],
    )


@routes.post("/workbook")
def workbook() -> Response:
    from pyrules.render.sheets.rows import screening_table
    from pyrules.render.sheets.workbook import write_workbook

    asked, file = Asked(), BytesIO()
    workload = asked.workload(MOST_ROWS)
    reasons = RowReasons(len(workload.cases))
    cells = screen_with_shortfalls(asked.rules, workload, reasons.add)
    found = spread(cells, len(workload.cases))
    problems = [*workload.problems, *(each for each in found if isinstance(each, Problem))]
    notes = small_print(asked.rules, workload, found)
    idle, footprints = unspread(asked.rules, workload), asked.rules._footprint_columns(workload)
    table = screening_table(workload, cells, idle, reasons.by_position, footprints)
    write_workbook(file, table, notes, problems)
    return attachment(file.getvalue(), "results.xlsx", WORKBOOK)


@routes.post("/map")
def zones() -> Response:
    from pyrules.render.maps import words

    asked = Asked()
    workload = asked.workload(MOST_ROWS)
    results = asked.rules.map(workload)
    named = {folded(each.name or "") for each in workload.stored.labels()}
    fields = [
        {
            **plain({key: getattr(each, key) for key in ("name", "geometry", "features", "gains")}),
            "acres": words.totals([each]),
            "is_in_sheets": folded(each.name) in named,
            "zones": [
                plain(zone._replace(facts={}, citations=tuple(words.cited(zone))))
                | {"rates": words.rates(zone)}
                for zone in each.zones
            ],
        }
        for each in results
    ]
    small_print = words.RATES, words.assumed_line(results), words.not_checked_line(results)
    return answer(
        fields=fields,
        acres=words.totals(results),
        statuses=words.STATUSES,
        small_print=list(filter(None, small_print)),
        problems=problem_data(workload.problems),
    )


def _picks(vocabulary: Vocabulary, case: Case, role: str) -> dict[str, Any]:
    """What an answer must say to be for this row's day, or its area."""
    name = vocabulary.roles.get(role, "")
    return {name: spell(vocabulary.facts[name], case.stated[name])} if name in case.stated else {}


def _stated(vocabulary: Vocabulary, case: Case, name: str | None) -> str:
    if not name or name not in case.stated:
        return ""
    fact = vocabulary.facts[name]
    return str(
        spell(fact, case.stated[name], fact.units.get(str(case.stated.get(fact.unit_fact or ""))))
    )


def _heading(rules: Rules, case: Case) -> dict[str, Any]:
    vocabulary, leading = rules.vocabulary(case.kind), rules.leading_facts(case.kind)
    return {
        "name": case.name,
        "kind": case.kind,
        "date": spell_days(case.playing("day")) or None,
        "area": case.playing("area"),
        "source": plain(case.source),
        "applied": case.applied,
        "rate": _stated(vocabulary, case, leading.maximised),
        "depth": _stated(vocabulary, case, leading.charted),
    }


def _findings(found: Screening) -> dict[str, Any]:
    return {
        "verdict": found.verdict,
        "violations": found.violations,
        "one_of": found.one_of,
        "possible_violations": found.possible_violations,
        "cautions": found.cautions,
        "warnings": found.warnings,
        "readings": [each.name for each in found.readings],
        "notices": found.notices,
        "questions": found.questions if found.verdict == "undetermined" else (),
        "is_mapped": found.coverage is not None,
    }
