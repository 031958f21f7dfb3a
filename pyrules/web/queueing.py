"""Gives requests their turns, in queues of a fixed length, and drops those whose client has left.

A request that waits holds a thread. There are more threads than places, so the page's files,
/api/health and a refusal never wait.
"""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from flask import Flask, g, request
from werkzeug.exceptions import ServiceUnavailable

from pyrules.evaluate.stopping import watcher
from pyrules.web.limits import MOST_QUICK_OBJECTS, PLACES

_BETWEEN_LOOKS = 0.1  # seconds, at whether a waiting client is still there
_UNQUEUED = ("static", "page.index", "verbs.health", None)


class Queue:
    def __init__(self, places: int, *, in_turn: bool = True) -> None:
        self._places, self._in_turn = places, in_turn
        self._moved = threading.Condition()
        self._tickets: list[object] = []

    @contextmanager
    def turn(self, stop_if_unwanted: Callable[[], None]) -> Iterator[None]:
        ticket = object()
        with self._moved:
            if len(self._tickets) >= self._places:
                raise ServiceUnavailable("The server is busy with other work.", retry_after=1)
            self._tickets.append(ticket)
        try:
            with self._moved:
                stop_if_unwanted()
                while self._in_turn and self._tickets[0] is not ticket:
                    self._moved.wait(_BETWEEN_LOOKS)
                    stop_if_unwanted()
            yield
        finally:
            with self._moved:
                self._tickets.remove(ticket)
                self._moved.notify_all()


def install(app: Flask, closing: threading.Event) -> None:
    # Those who ask for the audit only wait for another process, so they can do that together.
    queues = {name: Queue(places, in_turn=name != "audit") for name, places in PLACES.items()}

    @app.before_request
    def wait_for_a_turn() -> None:
        if request.endpoint in _UNQUEUED:
            return
        has_left = request.environ.get("waitress.client_disconnected", lambda: False)

        def stop_if_unwanted() -> None:
            if closing.is_set() or has_left():
                raise ServiceUnavailable("The server stopped before this was done.")

        g.queue, g.held = _queue_name(), ExitStack()
        g.held.enter_context(queues[g.queue].turn(stop_if_unwanted))
        g.held.callback(watcher.reset, watcher.set(stop_if_unwanted))

    @app.teardown_request
    def make_way(_: BaseException | None) -> None:
        g.pop("held", ExitStack()).close()


def is_long() -> bool:
    """Whether this request is in the queue for long work."""
    return bool(g.get("queue") == "long")


def _queue_name() -> str:
    if request.path.endswith("/audit"):
        return "audit"
    # Each case and each application is an object, so this sizes a request without parsing it.
    if request.is_json and request.get_data().count(b"{") <= MOST_QUICK_OBJECTS:
        return "quick"
    return "long" if request.method == "POST" else "quick"
