"""The `pyrules` command. Each module holds one group of commands and is added here."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import Any

import click

from pyrules.cli import terminal
from pyrules.errors import InputError, Problem

BAD_INPUT = 2
UNFINISHED = 4
INTERRUPTED = 130
# Each command with its module, in the order of use. Only the one that is run gets imported.
MODULES = {
    "new": "reference",
    "check": "checking",
    "fix": "planning",
    "allowed": "planning",
    "map": "mapping",
    "plan": "scheduling",
    "explain": "reasoning",
    "program": "reasoning",
    "facts": "reference",
    "law": "ledger",
    "audit": "auditing",
    "compare": "comparing",
    "graph": "exploring",
    "query": "exploring",
    "test": "testing",
    "serve": "serving",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in MODULES:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{MODULES[cmd_name]}"), cmd_name)
        return command

    def main(self, *arguments: Any, **options: Any) -> Any:
        terminal.prepare()
        with _own_status():  # even click's complaint about an option may fail to be written
            return super().main(*arguments, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _own_status():  # --help and --version are answered here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _own_status():
            try:
                return super().invoke(ctx)
            except InputError as error:
                terminal.complain(error.problems)
                ctx.exit(BAD_INPUT)


@contextmanager
def _own_status() -> Iterator[None]:
    """Left to click or to Python, any failure would exit 1, which means a violation."""
    try:
        yield
    except (click.ClickException, click.exceptions.Exit):
        raise
    except (KeyboardInterrupt, click.Abort):
        sys.exit(INTERRUPTED)
    except Exception as error:  # noqa: BLE001
        with suppress(OSError):
            if os.environ.get("PYRULES_TRACEBACK"):
                import traceback

                traceback.print_exc()
            terminal.complain([Problem(f"pyrules could not finish: {_cause(error)}")])
        terminal.abandon()
        sys.exit(UNFINISHED)


def _cause(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "it ran out of memory."
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    words = " ".join(f"{type(error).__name__}: {error}".split())
    return f"{words[:300].rstrip('.:')}. Set PYRULES_TRACEBACK=1 to see where."


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="pyrules-wi", prog_name="pyrules")
def main() -> None:
    """Check fields and waste systems against Wisconsin's NR 151 and NR 214. Not legal advice.

    Start with `pyrules new > field.yaml`, fill in what you know, and run
    `pyrules check field.yaml`.
    """
