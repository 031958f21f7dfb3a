"""The command that maps a farm."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.cli.cases import Run, read_cases
from pyrules.cli.output import send_document, settle_format
from pyrules.cli.writing import replacing, require_apart
from pyrules.render.page import printable
from pyrules.render.phrases import sentence

if TYPE_CHECKING:
    from pyrules.results.maps import MapResult

SUFFIXES = ("html", "svg", "csv", "geojson", "gpkg", "zip", "kml")


@click.command()
@click.argument("files", metavar="FARM [FILE]...", nargs=-1, required=True, type=options.FILE)
@options.formats("csv", "geojson", "html", "svg")
@options.output_to(
    "Write a map to FILE.html or .svg, a row for each zone to .csv, "
    "or a layer to .geojson, .gpkg, .kml or .zip (a shapefile)."
)
@options.defaults
@options.with_columns
@click.option("--verbose", "-v", is_flag=True, help="List every zone.")
@options.with_rules
def map(  # noqa: A001
    rules: Rules,
    files: options.Paths,
    output_format: str,
    output: Path | None,
    defaults: dict[str, Any],
    columns: dict[str, str],
    verbose: bool,
) -> None:
    """Cut each field into zones that can, may and cannot take manure.

    FARM is a farm file that gives `boundaries` and `layers`.
    """
    output_format = settle_format(output_format, output, SUFFIXES)
    run = Run(read_cases(rules, files, defaults, columns))
    atlas, farm = run.workload.atlas, run.workload.farm
    if atlas and output:
        require_apart(output, atlas.paths)
    with terminal.progress() as tell:
        results = rules.map(run.workload, on_progress=lambda done: tell(f"Field {done:,}"))
    if output_format == "json":
        run.show_data(results=rules.data(results))
    elif results:  # otherwise every field has a bad row, and an empty map would say nothing
        assert farm is not None
        content = _content(rules, run, farm.name, results, output_format, verbose)
        if output_format == "text":
            terminal.show(str(content))
        elif isinstance(content, str):
            send_document(content, output)
        elif output is None:
            terminal.show_document(content.decode())
        else:
            with replacing(output) as file:
                file.write(content)
            terminal.show(f"Wrote {printable(str(output))}\n")
    run.finish()


def _content(
    rules: Rules,
    run: Run,
    farm: str,
    results: Sequence[MapResult],
    output_format: str,
    verbose: bool,
) -> str | bytes:
    if output_format == "text":
        from pyrules.render.maps.text import map_text

        return map_text(farm, results, rules.vocabulary().facts, verbose=verbose)
    if output_format == "html":
        from pyrules.reports import map_report

        return map_report(rules, results, farm, run.problems)
    if output_format == "svg":
        from pyrules.render.maps.drawing import farm_svg

        return farm_svg(farm, results, _small_print(rules, results))
    from pyrules.render.maps.layers import WRITERS
    from pyrules.render.maps.rows import zone_layer, zone_table
    from pyrules.render.sheets.spreadsheet import csv_chunks

    if output_format == "csv":
        return "".join(csv_chunks(zone_table(results)))
    return WRITERS[output_format](zone_layer(results, _small_print(rules, results)))


def _small_print(rules: Rules, results: Sequence[MapResult]) -> str:
    """For a file that will be passed on with nothing beside it."""
    from pyrules.render.maps import words

    amended = ", ".join(name for name, _ in rules.edition().amendments)
    readings = rules.readings_used([rules.vocabulary().kind]).values()
    parts = (
        amended and f"This is not the law as published. It was amended by {amended}.",
        "Not legal advice.",
        *(
            sentence(f"{each.citation} is taken to mean that {each.meaning}")
            for each in readings
            if not each.is_default
        ),
        words.assumed_line(results),
        words.not_checked_line(results),
    )
    return " ".join(filter(None, parts))
