"""The `pyrules` command. Each module holds one group of commands and is added here."""

from __future__ import annotations

import atexit
import gc
from importlib import import_module
from typing import Any

import click

from pyrules.cli import terminal
from pyrules.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130
# Little that a command builds is garbage, and Python's usual 700 makes it look far too often.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000
# Each command with its module, in the order of use. Only the one that is run gets imported.
MODULES = {
    "new": "reference",
    "check": "checking",
    "fix": "planning",
    "allowed": "planning",
    "explain": "reasoning",
    "program": "reasoning",
    "facts": "reference",
    "law": "ledger",
    "audit": "auditing",
    "compare": "comparing",
    "graph": "exploring",
    "query": "exploring",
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

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)  # spares a last search of everything, as the process ends
        try:
            return super().invoke(ctx)
        except InputError as error:
            terminal.complain(error.problems)
            ctx.exit(BAD_INPUT)
        except KeyboardInterrupt:
            # Left to click, this would exit 1, which means a violation.
            ctx.exit(INTERRUPTED)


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
