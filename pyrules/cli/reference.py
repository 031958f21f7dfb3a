"""The commands that say what a case may hold."""

from __future__ import annotations

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal

kind_argument = click.argument("kind", default="field")


@click.command()
@kind_argument
@options.formats()
@options.with_rules
def new(rules: Rules, kind: str, output_format: str) -> None:
    """Print a commented case to fill in."""
    from pyrules.render.template import blank_case, template_yaml

    vocabulary = rules.vocabulary(kind)
    if output_format == "json":
        terminal.show_json(case=blank_case(vocabulary), template=template_yaml(vocabulary))
    else:
        terminal.show_document(template_yaml(vocabulary))


@click.command()
@kind_argument
@options.formats("schema")
@options.with_rules
def facts(rules: Rules, kind: str, output_format: str) -> None:
    """List the facts, levers and readings of a kind of case.

    `--format schema` gives a JSON Schema for case files.
    """
    from pyrules.render.schema import schema_json
    from pyrules.render.vocabulary import vocabulary_data, vocabulary_text

    vocabulary = rules.vocabulary(kind)
    if output_format == "json":
        terminal.show_json(**vocabulary_data(vocabulary), kinds=rules.kinds())
    elif output_format == "schema":
        terminal.show_document(schema_json(vocabulary))
    else:
        terminal.show(vocabulary_text(vocabulary, rules.kinds()))
