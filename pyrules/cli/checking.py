"""The command that gives verdicts."""

from __future__ import annotations

import gc
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.cli.cases import Run, read_cases
from pyrules.cli.output import require_room, send_document, send_results, send_table, settle_format
from pyrules.columns import (
    Cells,
    at,
    column_of_objects,
    distinct,
    each,
    spread,
    take,
    where,
    without_collection,
)
from pyrules.errors import InputError, Problem
from pyrules.results import CheckResult, Screening, Verdict

if TYPE_CHECKING:
    from pathlib import Path

    from pyrules.api.shortfalls import Gather
    from pyrules.results.farm import SmallPrint
    from pyrules.results.shortfalls import Shortfall

# The first of these verdicts that occurs decides the status.
EXIT_STATUSES = {"violation": 1, "undetermined": 3}
MOST_REPAIRED = 20  # cases; a search for repairs takes far longer than a check


@click.command()
@options.files
@options.formats("csv", "html")
@click.option(
    "--report",
    type=click.Choice(["finding", "hauler"]),
    help="Write this report in HTML: a reviewer's finding, or a hauler's sheet.",
)
@options.output
@options.defaults
@options.with_columns
@options.verbose
@options.with_rules
def check(
    rules: Rules,
    files: options.Paths,
    output_format: str,
    report: str | None,
    output: Path | None,
    defaults: dict[str, Any],
    columns: dict[str, str],
    verbose: bool,
) -> None:
    """Say what each case breaks, or might break.

    A table (CSV, TSV or XLSX) gets a summary by cause, and --verbose gives every row.

    Exit status: 0 compliant or not applicable, 1 violation, 2 bad input, 3 undetermined.
    """
    output_format = settle_format(output_format, output)
    if report:
        if output_format not in ("text", "html"):
            raise InputError(f"--report writes HTML, not {output_format.upper()}.")
        output_format = "html"
    run = Run(read_cases(rules, files, defaults, columns))
    require_room(output_format, len(run.workload.cases))
    if report == "hauler":
        verdicts = _for_hauler(rules, run, output)
    elif run.workload.tabular and not verbose and output_format not in ("json", "html"):
        verdicts = _summarise(rules, run) if output_format == "text" else _list(rules, run, output)
    else:
        verdicts = _check_in_full(rules, run, output_format, output, verbose or bool(report))
    run.finish(next((status for name, status in EXIT_STATUSES.items() if name in verdicts), 0))


def _verdicts(results: Sequence[CheckResult]) -> set[Verdict]:
    return {result.verdict for result in results if result.applied}


def _for_hauler(rules: Rules, run: Run, output: Path | None) -> set[Verdict]:
    from pyrules.reports import hauler_sheet

    with run.progress() as advance:
        found = column_of_objects(rules.screen(run.workload, on_progress=advance))
    sheet = hauler_sheet(rules, run.workload)
    run.problems += _problems(run, found)
    send_document(sheet, output)
    return _screened_verdicts(run, found)


def _problems(run: Run, found: Cells) -> list[Problem]:
    rows = where(each(isinstance, found, Problem), len(run.workload.cases))
    return [at(found, row) for row in rows]


def _screened_verdicts(run: Run, found: Cells) -> set[Verdict]:
    applied = where(run.workload.stored.label_columns().applied, len(run.workload.cases))
    own = distinct(take(found, applied)) if len(applied) else ()
    return {one.verdict for one in own if isinstance(one, Screening)}


def _screen(rules: Rules, run: Run, gather: Gather, with_questions: bool) -> Cells:
    from pyrules.api.shortfalls import screen_with_shortfalls

    with run.progress() as advance, without_collection():
        found = screen_with_shortfalls(rules, run.workload, gather, with_questions, advance)
        gc.freeze()  # all this lasts as long as the command, so it need never be searched
    run.problems += _problems(run, found)
    return found


def _summarise(rules: Rules, run: Run) -> set[Verdict]:
    from pyrules.farm.summary import summarise
    from pyrules.render.text.farm import farm_text

    shortfalls: list[Shortfall] = []
    found = _screen(rules, run, shortfalls.extend, with_questions=True)
    with terminal.progress() as tell:
        tell("Adding up the acres...")
        summary = summarise(rules, run.workload, spread(found, len(run.workload.cases)), shortfalls)
    terminal.show(farm_text(summary))
    return set(summary.verdicts)


def _list(rules: Rules, run: Run, output: Path | None) -> set[Verdict]:
    from pyrules.farm.ground import unspread
    from pyrules.render.sheets.rows import screening_table
    from pyrules.render.wording.shortfalls import RowReasons

    def small_print() -> SmallPrint:
        from pyrules.farm import summary

        return summary.small_print(rules, workload, spread(found, len(workload.cases)))

    workload, reasons = run.workload, RowReasons(len(run.workload.cases))
    found = _screen(rules, run, reasons.add, with_questions=False)
    idle, footprints = unspread(rules, workload), rules._footprint_columns(workload)
    table = screening_table(workload, found, idle, reasons.by_position, footprints)
    send_table(table, output, run.problems, small_print)
    return _screened_verdicts(run, found)


def _check_in_full(
    rules: Rules, run: Run, output_format: str, output: Path | None, verbose: bool
) -> set[Verdict]:
    is_short = output_format == "text" and not verbose
    with_repairs = is_short and len(run.workload.cases) <= MOST_REPAIRED
    with_repairs = with_repairs and not any(case.records for case in run.workload.cases)
    with run.progress() as advance:
        results = rules.check(
            run.workload, with_repairs=with_repairs, on_progress=advance, on_problem=run.on_problem
        )
    results = run.with_standings(rules, results)
    has_records = any(each.records for each in results)
    if output_format == "json":
        run.show_data(results=rules.data(results))
    elif has_records and not verbose and output_format in ("text", "html"):
        from pyrules.cli import months

        if is_short:
            months.show_checks(results)
        else:
            months.send_report(rules, run, results, output)
    elif output_format == "html":
        run.send_finding(rules, results, output)
    elif output_format == "text":
        from pyrules.render.text.check import check_text

        terminal.show(check_text(results, verbose=verbose))
    else:
        from pyrules.render.sheets.rows import check_table

        table = check_table(run.workload, results)
        if has_records:
            from pyrules.render.sheets.months import with_measures

            table = with_measures(table, results)
        send_results(table, output, run.problems, results)
    return _verdicts(results)
