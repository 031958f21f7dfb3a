"""The command that audits the law."""

from __future__ import annotations

import errno
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from pyrules.api import AUDIT_SECONDS, Rules
from pyrules.cli import options, terminal
from pyrules.cli.cases import Run, read_cases
from pyrules.cli.output import send_document, settle_format
from pyrules.cli.writing import require_apart
from pyrules.errors import InputError, Problem
from pyrules.render.phrases import counted
from pyrules.render.text.audit import audit_text, cure_files, witness_files
from pyrules.results.findings import TYPES, Audit

_FOLDER = click.Path(path_type=Path, file_okay=False)
_FILE_ENDING = re.compile(r"\.[a-z]{3,}$", re.IGNORECASE)  # a citation's last level is shorter


@click.command()
@click.argument("subjects", metavar="[CITATION | ID] [FARM]...", nargs=-1)
@click.option("--type", "types", multiple=True, type=click.Choice(TYPES), help="Run only these.")
@click.option("--prove", is_flag=True, help="Prove the cures that are shown, a second or two each.")
@click.option(
    "--witnesses", metavar="DIR", type=_FOLDER, help="Write each witness there as a case file."
)
@click.option(
    "--cures",
    metavar="DIR",
    type=_FOLDER,
    help="Prove them, and write each there as an amendment.",
)
@click.option(
    "--time-limit",
    "seconds",
    type=click.FloatRange(0, 86_400),
    default=AUDIT_SECONDS,
    help="Seconds for each analysis.",
)
@options.formats("csv", "markdown", "html")
@options.output_to("Write a report to FILE.html, or a row for each finding to FILE.csv.")
@options.defaults
@options.with_columns
@options.with_rules
def audit(
    *,
    rules: Rules,
    subjects: tuple[str, ...],
    types: tuple[str, ...],
    prove: bool,
    witnesses: Path | None,
    cures: Path | None,
    seconds: float,
    output_format: str,
    output: Path | None,
    defaults: dict[str, Any],
    columns: dict[str, str],
) -> None:
    """Search every possible case for gaps, clashes and oddities in the law.

    With CITATION or a finding's ID, show only those findings, and prove their cures. With FARM, a
    farm file or tables of fields, say how many of its acres each finding touches.
    """
    output_format = settle_format(output_format, output, ["html", "csv"])
    files = [each for each in subjects if _FILE_ENDING.search(each) or Path(each).is_file()]
    named = [each for each in subjects if each not in files]
    if named[1:]:
        raise click.UsageError(f"Give one citation or id, in quotes if it has a space: {named}.")
    if output:
        require_apart(output, files)
    finding = next((each for each in named if each.partition("-")[0] in TYPES), None)
    run = Run(read_cases(rules, files, defaults, columns, required=False))
    with terminal.progress() as tell:
        found = rules.audit(
            types or TYPES,
            None if finding else next(iter(named), None),
            seconds,
            lambda name: tell(f"Searching: {name}"),
            farm=run.workload if files or defaults else None,
            finding=finding,
            prove_cures=bool(prove or cures or named),
        )
    written = [_write(witness_files(found), witnesses, "case file")] if witnesses else []
    written += [_write(cure_files(found), cures, "amendment")] if cures else []
    _show(rules, found, output_format, output, " ".join(written))
    run.finish()


def _show(
    rules: Rules, found: Audit, output_format: str, output: Path | None, written: str
) -> None:
    if output_format == "json":
        terminal.show_json(**rules.data(found))
    elif output_format == "html":
        from pyrules.reports import audit_report

        send_document(audit_report(rules, found), output)
    elif output_format == "csv":
        from pyrules.render.sheets.findings import findings_csv

        send_document(findings_csv(found), output)
        cut_short = (each.type for each in found.searches if each.status != "complete")
        terminal.complain(Problem(f"{each} timed out, so there may be more.") for each in cut_short)
    elif output_format == "markdown":
        from pyrules.render.text.audit_page import audit_markdown

        terminal.show_document(audit_markdown(found))
    else:
        terminal.show(audit_text(found, written))


def _write(made: Iterable[tuple[str, str]], folder: Path, noun: str) -> str:
    files = list(made)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, text in files:
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):  # no fault of the input
            error.filename = folder
            raise
        raise InputError(f"Cannot write to {folder}: {error.strerror}.") from None
    return f"Wrote {counted(len(files), noun)} to {folder}."
