"""Lets whoever asked for long work end it, at points where no cache or solver is half changed."""

from __future__ import annotations

from collections.abc import Callable
from contextvars import ContextVar

# Raises if the work is no longer wanted. Each thread has its own.
watcher: ContextVar[Callable[[], None]] = ContextVar("watcher", default=lambda: None)


def stop_if_unwanted() -> None:
    watcher.get()()
