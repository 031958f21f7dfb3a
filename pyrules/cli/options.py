"""The options that commands share."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, TypeAlias

import click

from pyrules.api import Rules

if TYPE_CHECKING:
    from pathlib import Path

Command: TypeAlias = Callable[..., None]
Paths: TypeAlias = tuple[str, ...]


class _File(click.Path):
    def convert(self, value: Any, *context: Any, **named: Any) -> str:
        """Answers call `./log.csv` just `log.csv`. A step up stays, since it may follow a link."""
        name: str = os.fspath(value)
        return name if os.pardir in name else os.path.normpath(name)


# The readers report a missing file, along with the mistakes in the other files.
FILE = _File()

amendments = click.option(
    "--amend",
    "amendments",
    metavar="FILE",
    multiple=True,
    type=FILE,
    help="Load an amendment over the rules.",
)
packs = click.option(
    "--rules",
    "packs",
    metavar="FOLDER",
    multiple=True,
    type=FILE,
    help="Load a pack of your own rules.",
)


def _assignments(
    context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> dict[str, str]:
    assignments: dict[str, str] = {}
    for assignment in given:
        name, _, value = (part.strip() for part in assignment.partition("="))
        if not name or not value:
            raise click.BadParameter(f"write {option.metavar}, not {assignment!r}.")
        if assignments.setdefault(name, value) != value:
            raise click.BadParameter(f"{name!r} is given two different values.")
    return assignments


def _defaults(
    context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> dict[str, str | list[str]]:
    # Not parsed as YAML, which would refuse `> 20 ft`.
    return {
        fact: [item.strip() for item in value[1:-1].split(",")]
        if value.startswith("[") and value.endswith("]")
        else value
        for fact, value in _assignments(context, option, given).items()
    }


def with_rules(command: Command) -> Command:
    """Add the options that choose the law, and hand the command the `rules` that they describe."""

    @click.option(
        "--reading",
        "readings",
        metavar="NAME=VALUE",
        multiple=True,
        callback=_assignments,
        help="Read an unclear passage another way. `pyrules facts` lists the readings.",
    )
    @amendments
    @packs
    @click.option(
        "--as-of", metavar="DATE", help="Judge ground, and whatever has no date, by this day's law."
    )
    @wraps(command)
    def run(
        readings: dict[str, str],
        amendments: Paths,
        packs: Paths,
        as_of: str | None,
        **arguments: Any,
    ) -> None:
        command(rules=Rules(readings, amendments, packs, as_of), **arguments)

    return run


def _columns(
    context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> dict[str, str]:
    columns: dict[str, str] = {}
    for assignment in given:
        # A heading may hold an equals sign, and a fact's name cannot.
        heading, _, fact = (part.strip() for part in assignment.rpartition("="))
        if not heading or not fact:
            raise click.BadParameter(f"write {option.metavar}, not {assignment!r}.")
        if columns.setdefault(heading, fact) != fact:
            raise click.BadParameter(f"{heading!r} is given two different facts.")
    return columns


def with_columns(command: Command) -> Command:
    """Add --column and --mapping, and hand the command the `columns` that they describe."""

    @click.option(
        "--column",
        "columns",
        metavar="HEADING=FACT",
        multiple=True,
        callback=_columns,
        help="Say which fact a table's column holds.",
    )
    @click.option(
        "--mapping", metavar="FILE", type=FILE, help="A saved list of `heading: fact` lines."
    )
    @wraps(command)
    def run(columns: dict[str, str], mapping: str | None, **arguments: Any) -> None:
        if mapping:
            from pyrules.read import read_mapping

            columns = {**read_mapping(mapping), **columns}
        command(columns=columns, **arguments)

    return run


def formats(*others: str) -> Callable[[Command], Command]:
    return click.option(
        "--format",
        "output_format",
        type=click.Choice(["text", "json", *others]),
        default="text",
        help="How to write the answer.",
    )


def output_to(description: str) -> Callable[[Command], Command]:
    return click.option(
        "--output", "-o", metavar="FILE", type=FILE, callback=_path, help=description
    )


def _path(context: click.Context, option: click.Parameter, given: str | None) -> Path | None:
    if given is None:
        return None
    from pathlib import Path

    return Path(given)


files = click.argument("files", metavar="[FILE]...", nargs=-1, type=FILE)
defaults = click.option(
    "--set",
    "defaults",
    metavar="FACT=VALUE",
    multiple=True,
    callback=_defaults,
    help="Fill in a fact wherever it is not stated. With no FILE, these facts are the case.",
)
output = output_to("Write a row for each application to FILE.xlsx or .csv, or a report to .html.")
verbose = click.option(
    "--verbose", "-v", is_flag=True, help="Spell out every duty, question and possible violation."
)
