"""Puts the application together, and gives it a socket."""

from __future__ import annotations

import mimetypes
from collections.abc import Iterable
from typing import Any

from flask import Flask
from waitress.server import create_server

from pyrules.web import answering, farms, guard, page, reports, verbs
from pyrules.web.library import Library
from pyrules.web.limits import LARGEST_UPLOAD

THREADS = 8
EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def create_app(names: Iterable[str] = ()) -> Flask:
    """`names` are those that a browser may use for this server, beyond loopback's."""
    # Windows takes these from its registry, where a wrong entry would stop the page from loading.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_UPLOAD, MAX_FORM_MEMORY_SIZE=LARGEST_UPLOAD)
    app.extensions["pyrules"] = Library()
    guard.install(app, names)
    answering.install(app)
    for module in (verbs, page, farms, reports):
        app.register_blueprint(module.routes)
    return app


def listen(host: str, port: int, names: Iterable[str] = ()) -> Any:
    """A server that is bound, and answers once it is `run`."""
    return create_server(
        create_app([host, *names]),
        host=host,
        port=port,
        threads=THREADS,
        ident="pyrules",
        # Above the application's limit, so that a near miss gets its message and not a reset.
        max_request_body_size=4 * LARGEST_UPLOAD,
    )


def addresses(server: Any) -> list[str]:
    bound = getattr(server, "effective_listen", None) or [
        (server.effective_host, server.effective_port)
    ]
    hosts = ((EVERY_ADDRESS.get(host, host), port) for host, port in bound)
    return [f"http://{f'[{host}]' if ':' in host else host}:{port}/" for host, port in hosts]
