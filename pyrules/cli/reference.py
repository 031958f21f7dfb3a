"""The commands that say what a case may hold."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.errors import InputError
from pyrules.read.cases import MARK
from pyrules.render.page import printable

# The usual name of each, its place among the examples, and what to do next.
_FOLDERS = {
    "pack": ("my-pack", "packs/starter", "Try `pyrules test {0}`, then add `--rules {0}`."),
    "examples": ("examples", "", "Its README.md says what each file shows."),
}

kind_argument = click.argument("kind", default="")


@click.command()
@kind_argument
@click.argument("sheets", nargs=-1, type=options.FILE)
@click.option("--all", "show_all", is_flag=True, help="Add the facts of the opt-in rules.")
@options.formats("xlsx")
@options.output_to("Write a new FILE.xlsx, or a farm's FILE.yaml.")
@options.with_rules
def new(
    rules: Rules,
    kind: str,
    sheets: options.Paths,
    show_all: bool,
    output_format: str,
    output: Path | None,
) -> None:
    """Print a commented case to fill in.

    `--format xlsx` gives a workbook, with units and drop-downs.
    `pyrules new farm SHEETS...` drafts a farm file from your own sheets.
    `pyrules new pack FOLDER` starts a pack of your own rules.
    `pyrules new examples` writes the example files into a folder.
    """
    from pyrules.render.text.template import blank_case, template_yaml

    if kind == MARK:
        _new_farm(rules, sheets, output_format, output)
        return
    if kind in _FOLDERS:
        _new_folder(kind, [*sheets, str(output)] if output else sheets, output_format)
        return
    if sheets:
        raise click.UsageError(f"Only `pyrules new {MARK}` takes sheets.")
    vocabulary = rules.vocabulary(kind, whole=show_all)
    template = template_yaml(vocabulary, len(rules.vocabulary(kind).facts) - len(vocabulary.facts))
    if output or output_format == "xlsx":
        from pyrules.render.sheets.blank_workbook import blank_workbook

        workbook = blank_workbook(vocabulary, is_usual=vocabulary.kind == rules.vocabulary().kind)
        if output is None:
            terminal.show_workbook(workbook)
        elif output.suffix.lower() != ".xlsx" or output_format == "json":
            raise InputError("Here --output writes a workbook, whose name ends in .xlsx.")
        else:
            _write_new(workbook, output)
    elif output_format == "json":
        terminal.show_json(case=blank_case(vocabulary), template=template)
    else:
        terminal.show_document(template)


def _new_farm(rules: Rules, sheets: options.Paths, output_format: str, output: Path | None) -> None:
    from pyrules.farm.drafting import draft_farm_file

    if output_format == "xlsx" or (output and output.suffix.lower() not in (".yaml", ".yml")):
        raise InputError("A farm file is YAML, so its name ends in .yaml.")
    draft = draft_farm_file(rules, list(map(Path, sheets)), output.parent if output else Path())
    if output:
        _write_new(draft.encode("utf-8", "replace"), output)
    elif output_format == "json":
        terminal.show_json(template=draft)
    else:
        terminal.show_document(draft)


def _new_folder(kind: str, folders: Sequence[str], output_format: str) -> None:
    from pyrules.api.examples import copy_examples

    if len(folders) > 1 or output_format == "xlsx":
        raise click.UsageError(f"This writes one folder: `pyrules new {kind} FOLDER`.")
    usual, part, advice = _FOLDERS[kind]
    folder = folders[0] if folders else usual
    copy_examples(folder, part)
    if output_format == "json":
        terminal.show_json(folder=folder)
    else:
        terminal.show(f"Wrote {{0}}. {advice}\n".format(printable(folder)))


def _write_new(content: bytes, output: Path) -> None:
    from pyrules.cli.writing import replacing, require_writable

    # It may be one that has since been filled in.
    if os.path.lexists(output):
        raise InputError(f"{output} already exists. Choose another name.")
    require_writable(output)
    with replacing(output) as file:
        file.write(content)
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
        terminal.show_json(**rules.data(vocabulary_data(vocabulary)), kinds=rules.kinds())
    elif output_format == "schema":
        terminal.show_document(schema_json(vocabulary))
    else:
        terminal.show(vocabulary_text(vocabulary, rules.kinds()))
