"""What a server keeps between requests: the law and its audit, and nothing of any user's."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property, lru_cache

from flask import current_app

from pyrules.api import Rules
from pyrules.web.auditing import Auditor

SETS_OF_READINGS = 16


class Library:
    def __init__(self) -> None:
        self.rules = Rules()
        self.auditor = Auditor()
        self._under = lru_cache(SETS_OF_READINGS)(self._make)

    @cached_property
    def _table_rules(self) -> Rules:
        """With a lock of their own, so that a long table does not hold up someone's typing."""
        return Rules()

    def under(self, readings: Mapping[str, str], *, for_tables: bool = False) -> Rules:
        return self._under(tuple(sorted(readings.items())), for_tables)

    def _make(self, readings: tuple[tuple[str, str], ...], for_tables: bool) -> Rules:
        rules = self._table_rules if for_tables else self.rules
        return rules.under(dict(readings)) if readings else rules


def library() -> Library:
    found: Library = current_app.extensions["pyrules"]
    return found
