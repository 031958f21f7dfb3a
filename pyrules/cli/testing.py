"""The command that runs a pack's cases."""

from __future__ import annotations

import click

from pyrules.api import Rules
from pyrules.cli import options, terminal
from pyrules.render.text.trials import trial_text


@click.command()
@click.argument("folder", type=options.FILE)
@click.option("--verbose", "-v", is_flag=True, help="List every provision that no case tries.")
@options.formats()
@options.with_rules
def test(rules: Rules, folder: str, verbose: bool, output_format: str) -> None:
    """Run the cases of a rule pack, and list the provisions that none breaks or meets.

    FOLDER may also hold cases alone, or be one file of them. `pyrules new pack` starts a pack.
    """
    trial = rules.test(folder)
    if output_format == "json":
        terminal.show_json(**trial.to_dict())
    else:
        terminal.show(trial_text(trial, verbose=verbose))
    click.get_current_context().exit(1 if trial.failures else 0)
