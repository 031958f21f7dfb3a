"""The `pyrules` command. Each module holds one group of commands and is added here."""

from __future__ import annotations

from typing import Any

import click

from pyrules.cli import checking, ledger, planning, reasoning, reference, terminal
from pyrules.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        """In the order of use, not of the alphabet."""
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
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
    commands=[
        reference.new,
        checking.check,
        planning.fix,
        planning.allowed,
        reasoning.explain,
        reasoning.program,
        reference.facts,
        ledger.law,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="pyrules-wi", prog_name="pyrules")
def main() -> None:
    """Check a manure application against Wisconsin's NR 151.075. This is not legal advice.

    Start with `pyrules new > field.yaml`, fill in what you know, and run
    `pyrules check field.yaml`.
    """
