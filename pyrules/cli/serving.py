"""The command that serves the page and the JSON API."""

from __future__ import annotations

import logging

import click

from pyrules.cli import terminal
from pyrules.errors import InputError


@click.command()
@click.option("--port", type=click.IntRange(0, 65_535), default=8151, help="0 takes any free one.")
@click.option("--host", default="127.0.0.1", help="The address to listen on. There is no log-in.")
@click.option(
    "--allow-host",
    "names",
    metavar="NAME",
    multiple=True,
    help="Another name or address by which browsers may reach this server.",
)
def serve(port: int, host: str, names: tuple[str, ...]) -> None:
    """Serve a web page and a JSON API on this computer."""
    from pyrules.web.server import addresses, listen

    # Requests queue for the solver by design, so a queue is nothing to warn of.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        server = listen(host, port, names)
    except (OSError, ValueError) as error:
        reason = str(getattr(error, "strerror", None) or error).rstrip(".")
        advice = "Choose another --port or --host."
        raise InputError(f"Cannot listen on {host}, port {port}: {reason}. {advice}") from None
    terminal.show(f"pyrules is at {addresses(server)[0]} (Ctrl+C stops it)\n")
    server.run()
