"""Keeps other sites from using the server through a visitor's browser."""

from __future__ import annotations

import re
from collections.abc import Iterable

from flask import Flask, Response, request
from werkzeug.exceptions import Forbidden

LOOPBACK = ("localhost", "127.0.0.1", "::1")
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::\d+)?")


def install(app: Flask, names: Iterable[str]) -> None:
    allowed = {name.lower().strip("[]") for name in (*LOOPBACK, *names)}

    @app.before_request
    def refuse_strangers() -> None:
        # A site can point its own name at this computer, and would then count as our origin.
        host = request.headers.get("Host", "").lower()
        match = _HOST.fullmatch(host)
        if not match or (match[1] or match[2]) not in allowed:
            raise Forbidden("This server does not go by that name. Whoever runs it can allow it.")
        origin = request.headers.get("Origin")
        if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}"):
            raise Forbidden("This server answers only its own page.")

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
