"""The commands that say what could be done."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

import click

from pyrules.api import BEST_FEW, Rules
from pyrules.cli import options, terminal
from pyrules.cli.cases import Run, read_cases
from pyrules.cli.output import require_room, send_results, settle_format

keeping = click.option(
    "--keep",
    metavar="LEVER",
    multiple=True,
    help="Leave this as it is. `pyrules facts` lists the levers.",
)


def _kept(rules: Rules, run: Run, keep: tuple[str, ...], kinds: set[str]) -> list[str]:
    """In words: the levers that the flags and the farm file keep."""
    names = dict.fromkeys((*keep, *(run.workload.farm.keep if run.workload.farm else ())))
    levers = {
        n: each.text for kind in sorted(kinds) for n, each in rules.vocabulary(kind).levers.items()
    }
    return [levers.get(name, name) for name in names]


@click.command()
@options.files
@click.option("--all", "show_all", is_flag=True, help="Give every least repair.")
@keeping
@options.formats("csv", "html")
@options.output
@options.defaults
@options.with_columns
@options.verbose
@options.with_rules
def fix(
    rules: Rules,
    files: options.Paths,
    show_all: bool,
    keep: tuple[str, ...],
    output_format: str,
    output: Path | None,
    defaults: dict[str, Any],
    columns: dict[str, str],
    verbose: bool,
) -> None:
    """Find the smallest changes that make a case compliant.

    A table gets the best repair for each row, and --verbose gives the whole answer.
    """
    output_format = settle_format(output_format, output)
    run = Run(read_cases(rules, files, defaults, columns))
    require_room(output_format, len(run.workload.cases))
    brief = run.workload.tabular and not (verbose or show_all or output_format in ("json", "html"))
    with run.progress() as advance:
        results = rules.fix(
            run.workload,
            keep=keep,
            limit=None if show_all else 1 if brief else BEST_FEW,
            brief=brief,
            on_progress=advance,
            on_problem=run.on_problem,
        )
    results = run.with_standings(rules, results)
    kept = _kept(rules, run, keep, {each.kind for each in results})
    if output_format == "json":
        run.show_data(results=rules.data(results))
    elif output_format == "html":
        run.send_finding(rules, results, output)
    elif output_format == "text" and brief:
        from pyrules.render.text.farm_repairs import repairs_text

        terminal.show(repairs_text(results, kept=kept))
    elif output_format == "text":
        from pyrules.render.text.fix import fix_text

        text = partial(fix_text, kept=kept, show_all=show_all, verbose=verbose)
        if any(each.records for each in results) and not verbose:
            from pyrules.cli.months import show_fixes

            show_fixes(results, text)
        else:
            terminal.show(text(results))
    else:
        from pyrules.api.shortfalls import screen_with_shortfalls
        from pyrules.render.sheets.rows import fix_table
        from pyrules.render.wording.shortfalls import RowReasons

        reasons = RowReasons(len(run.workload.cases))
        if brief:
            screen_with_shortfalls(rules, run.workload, reasons.add, False, None)
        table = fix_table(run.workload, results, reasons.by_position)
        if any(each.records for each in results):
            from pyrules.render.sheets.months import with_measures

            table = with_measures(table, results)
        send_results(table, output, run.problems, results)
    run.finish()


@click.command()
@options.files
@click.option("--all", "show_all", is_flag=True, help="Add variants, last resorts and other forms.")
@keeping
@options.formats("csv", "html")
@options.output
@options.defaults
@options.with_columns
@options.verbose
@options.with_rules
def allowed(
    rules: Rules,
    files: options.Paths,
    show_all: bool,
    keep: tuple[str, ...],
    output_format: str,
    output: Path | None,
    defaults: dict[str, Any],
    columns: dict[str, str],
    verbose: bool,
) -> None:
    """List the ways to spread on a site, with highest rates.

    JSON always holds every practice.
    """
    output_format = settle_format(output_format, output)
    run = Run(read_cases(rules, files, defaults, columns))
    require_room(output_format, len(run.workload.cases))
    brief = output_format == "text" and not (verbose or show_all)
    with run.progress() as advance:
        results = rules.allowed(
            run.workload, keep, brief=brief, on_progress=advance, on_problem=run.on_problem
        )
    results = run.with_standings(rules, results)
    if output_format == "json":
        run.show_data(results=rules.data(results))
    elif output_format == "html":
        run.send_finding(rules, results, output)
    elif brief and run.workload.tabular:
        from pyrules.render.text.farm_practices import practices_text

        terminal.show(practices_text(run.workload, results))
    elif output_format == "text":
        from pyrules.render.text.allowed import allowed_text

        kept = _kept(rules, run, keep, {each.kind for each in results})
        terminal.show(allowed_text(results, kept=kept, show_all=show_all, verbose=verbose))
    else:
        from pyrules.render.sheets.rows import allowed_table

        facts = rules.vocabulary().facts
        pickers = (fact.unit_fact for fact in facts.values() if fact.role == "amount")
        forms = [form for picker in pickers if picker for form in facts[picker].options]
        table = allowed_table(run.workload, results, forms)
        send_results(table, output, run.problems, results)
    run.finish()
