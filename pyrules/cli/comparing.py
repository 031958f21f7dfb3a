"""The command that weighs an amendment."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.cli.cases import Run, read_cases
from pyrules.cli.output import send_document, settle_format
from pyrules.errors import InputError

UNPROVED = 3


@click.command()
@click.argument("files", metavar="REFORM [CASES]...", nargs=-1, type=options.FILE)
@options.formats("csv")
@options.output_to("Write the effects to FILE.csv.")
@click.option("--by-field", is_flag=True, help="In CSV, give each field's effects, not the totals.")
@options.defaults
@options.with_columns
@click.option("--no-audit", is_flag=True, help="Do not audit both laws, which is the slow part.")
@options.verbose
@options.with_rules
def compare(
    *,
    rules: Rules,
    files: options.Paths,
    output_format: str,
    output: Path | None,
    by_field: bool,
    defaults: dict[str, Any],
    columns: dict[str, str],
    no_audit: bool,
    verbose: bool,
) -> None:
    """Prove a reform stricter, looser, mixed or the same, and measure it on CASES.

    REFORM is an amendment, or the folder of a pack. Without one, it is the last pack of --rules.

    Exit status: 0 proved, 2 bad input, 3 unproved.
    """
    from pyrules.render.text.comparison import FEW, comparison_data, comparison_text

    output_format = settle_format(output_format, output, ["csv"])
    if by_field and output_format != "csv":
        raise click.UsageError("--by-field goes with --format csv. JSON always has field_effects.")
    if files and (not rules._packs or _is_reform(rules, files[0])):
        name, later, files = files[0], rules._reformed(files[0]), files[1:]
    elif rules._packs:
        name, later, rules = str(rules._packs[-1]), rules, rules._without_last_pack()
    else:
        raise click.UsageError("Give a REFORM: an amendment, or the folder of a pack.")
    if output_format == "csv" and not (files or defaults):
        raise click.UsageError("CSV gives the effects on CASES. Name a farm file, log or case.")
    run = Run(read_cases(rules._reader(later), files, defaults, columns, required=False))
    with_audit = not no_audit and output_format != "csv"  # which has no place for it
    is_few = len(run.workload.cases) - len(run.problems) <= FEW
    with_cases = output_format == "json" or verbose or is_few
    comparison = rules._compared(name, later, run.workload, with_audit, run.on_problem, with_cases)
    if output_format == "json":
        run.show_data(**later.data(comparison_data(comparison)))
    elif output_format == "csv":
        from pyrules.render.sheets.effects import effects_csv

        send_document(effects_csv(comparison, by_field=by_field), output)
    else:
        terminal.show(comparison_text(comparison, verbose=verbose))
    run.finish(UNPROVED if comparison.law.relation == "unproved" else 0)


def _is_reform(rules: Rules, path: str) -> bool:
    """An amendment in YAML is told from a case or a farm file by naming a figure of the law."""
    from pyrules.read.amendments import read_amendment
    from pyrules.read.suffixes import is_table

    if Path(path).is_dir():
        return True
    if path == "-" or is_table(path):
        return False
    try:
        amendment = read_amendment(path)
    except InputError:
        return False  # reading it as cases says what is wrong with it
    known = {"".join(each.name.split()) for entry in rules.law() for each in entry.figures}
    return not amendment.figures or any(each.name in known for each in amendment.figures)
