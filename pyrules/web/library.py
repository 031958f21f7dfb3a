"""What a server keeps between requests: the law and its audit, and nothing of any user's."""

from __future__ import annotations

import threading
from collections.abc import Mapping
from functools import cached_property

from flask import current_app

from pyrules.api import Rules
from pyrules.web.auditing import Auditor

SETS_OF_READINGS = 16


class Library:
    def __init__(self) -> None:
        self.rules = Rules()
        self.auditor = Auditor()
        self._lock = threading.Lock()
        self._kept: dict[object, Rules] = {}

    @cached_property
    def _table_rules(self) -> Rules:
        """With a lock of their own, so that a long table does not hold up someone's typing."""
        return Rules()

    def under(self, readings: Mapping[str, str], *, for_tables: bool = False) -> Rules:
        key = (for_tables, *sorted(readings.items()))
        with self._lock:
            if len(self._kept) > SETS_OF_READINGS:
                self._kept.clear()  # the law stays loaded and grounded
            if key in self._kept:
                return self._kept[key]
        rules = (self._table_rules if for_tables else self.rules).under(readings)
        with self._lock:
            return self._kept.setdefault(key, rules)


def library() -> Library:
    found: Library = current_app.extensions["pyrules"]
    return found
