"""The commands that say what a case may hold."""

from __future__ import annotations

import os
from pathlib import Path

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.errors import InputError
from pyrules.render.page import printable

kind_argument = click.argument("kind", default="")


@click.command()
@kind_argument
@click.option("--all", "show_all", is_flag=True, help="Add the facts of the opt-in rules.")
@options.formats("xlsx")
@click.option("--output", "-o", metavar="FILE", type=options.FILE, help="Write a new FILE.xlsx.")
@options.with_rules
def new(rules: Rules, kind: str, show_all: bool, output_format: str, output: Path | None) -> None:
    """Print a commented case to fill in.

    `--format xlsx` gives a workbook, with units and drop-downs.
    """
    from pyrules.render.text.template import blank_case, template_yaml

    vocabulary = rules.vocabulary(kind, whole=show_all)
    template = template_yaml(vocabulary, len(rules.vocabulary(kind).facts) - len(vocabulary.facts))
    if output or output_format == "xlsx":
        from pyrules.render.sheets.blank_workbook import blank_workbook

        is_usual = vocabulary.kind == rules.vocabulary().kind
        _send_workbook(blank_workbook(vocabulary, is_usual=is_usual), output_format, output)
    elif output_format == "json":
        terminal.show_json(case=blank_case(vocabulary), template=template)
    else:
        terminal.show_document(template)


def _send_workbook(workbook: bytes, output_format: str, output: Path | None) -> None:
    from pyrules.cli.output import replacing, require_writable

    if output is None:
        terminal.show_workbook(workbook)
        return
    if output.suffix.lower() != ".xlsx" or output_format == "json":
        raise InputError("Here --output writes a workbook, whose name ends in .xlsx.")
    # It may be one that has since been filled in.
    if os.path.lexists(output):
        raise InputError(f"{output} already exists. Choose another name.")
    require_writable(output)
    with replacing(output) as file:
        file.write(workbook)
    terminal.show(f"Wrote {printable(str(output))}\n")


@click.command()
@kind_argument
@options.formats("schema")
@options.with_rules
def facts(rules: Rules, kind: str, output_format: str) -> None:
    """List the facts, levers and readings of a kind of case.

    `--format schema` gives a JSON Schema for case files.
    """
    from pyrules.render.schema import schema_json
    from pyrules.render.text.vocabulary import vocabulary_data, vocabulary_text

    vocabulary = rules.vocabulary(kind)
    if output_format == "json":
        terminal.show_json(**vocabulary_data(vocabulary), kinds=rules.kinds())
    elif output_format == "schema":
        terminal.show_document(schema_json(vocabulary))
    else:
        terminal.show(vocabulary_text(vocabulary, rules.kinds()))
