"""The command that plans a season."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pyrules.api import Rules
from pyrules.api.scheduling import PLAN_SECONDS
from pyrules.cli import options, terminal
from pyrules.cli.cases import Run, read_cases
from pyrules.cli.output import settle_format
from pyrules.cli.writing import replacing
from pyrules.errors import InputError
from pyrules.render.page import printable

if TYPE_CHECKING:
    from pyrules.results.schedule import PlanResult

LAYERS = ("geojson", "gpkg", "zip", "kml")


@click.command()
@click.argument("files", metavar="FARM [FILE]...", nargs=-1, required=True, type=options.FILE)
@options.formats("csv", "html", "geojson")
@options.output_to(
    "Write the plan as a log to FILE.csv or .xlsx, the hauler's sheet to .html, "
    "or each zone's rate to .geojson, .gpkg, .kml or .zip (a shapefile)."
)
@click.option("--every-reading", is_flag=True, help="Give a plan that no other reading would fail.")
@click.option(
    "--time-limit",
    metavar="SECONDS",
    type=click.FloatRange(0, 86_400),
    default=PLAN_SECONDS,
    show_default=True,
    help="Stop each solve after this long, with the best plan so far.",
)
@options.defaults
@options.with_columns
@click.option("--verbose", "-v", is_flag=True, help="Give every reason, unlock and duty.")
@options.with_rules
def plan(
    rules: Rules,
    files: options.Paths,
    output_format: str,
    output: Path | None,
    every_reading: bool,
    time_limit: float,
    defaults: dict[str, Any],
    columns: dict[str, str],
    verbose: bool,
) -> None:
    """Choose the fields and rates that place the most manure at the least cost.

    FARM is a farm file whose `plan` gives the days, the sources and the equipment.
    """
    output_format = settle_format(output_format, output, ("csv", "xlsx", "html", *LAYERS))
    run = Run(read_cases(rules, files, defaults, columns))
    if output_format in LAYERS and run.workload.atlas is None:
        raise InputError("A layer of rates needs a farm file that gives `boundaries`.")
    with terminal.progress() as tell:
        tell("Planning...")
        result = rules.plan(run.workload, every_reading=every_reading, seconds=time_limit)
    if output_format == "json":
        run.show_data(**rules.data(result.to_dict()))
    elif output is None and output_format != "text":
        terminal.show_document(_content(rules, result, output_format).decode())
    else:
        from pyrules.render.text.plan import plan_text

        terminal.show(plan_text(result, verbose=verbose))
        if output:
            content = _content(rules, result, output_format)
            with replacing(output) as file:
                file.write(content)
            terminal.show(f"Wrote {printable(str(output))}\n")
    run.finish()


def _content(rules: Rules, result: PlanResult, output_format: str) -> bytes:
    if output_format == "html":
        from pyrules.reports import plan_sheet

        return plan_sheet(rules, result).encode("utf-8", "replace")
    if output_format in LAYERS:
        from pyrules.render.maps.layers import WRITERS
        from pyrules.render.maps.prescription import prescription

        if not (layer := prescription(result)).rows:
            raise InputError("The plan puts no manure on a mapped field, so there is no layer.")
        return WRITERS[output_format](layer)
    from pyrules.render.sheets.plan_log import plan_csv, plan_rows

    rows = plan_rows(result, rules.vocabulary())
    if output_format == "csv":
        return plan_csv(rows).encode("utf-8", "replace")
    from pyrules.render.sheets.workbook import plain_workbook

    return plain_workbook("Plan", rows)
