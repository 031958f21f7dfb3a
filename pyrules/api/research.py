"""The verbs that study the law itself."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import cached_property
from os import PathLike
from typing import TYPE_CHECKING, cast

from pyrules.api.lawbook import Cases, Lawbook, only
from pyrules.errors import require_known

if TYPE_CHECKING:
    import networkx

    from pyrules.api.rules import Rules
    from pyrules.ledger import Entry, TextComparison
    from pyrules.ledger.catalogue import Catalogue
    from pyrules.results.answers import QueryResult
    from pyrules.results.findings import Audit

AUDIT_SECONDS = 60


class Research(Lawbook):
    def law(self, citation: str | None = None) -> list[Entry]:
        """What the knowledge base holds for a unit and those beneath it, or for every unit."""
        from pyrules.ledger import provisions

        return provisions(self._laws(), citation)

    def find(self, words: str = "", status: str | None = None) -> list[Entry]:
        """The units that match a citation or some words, with those that are only cited."""
        return self.catalogue.find(words, status)

    @cached_property
    def catalogue(self) -> Catalogue:
        from pyrules.ledger.catalogue import Catalogue

        return Catalogue(self._laws())

    def against(self, path: str | PathLike[str], citation: str | None = None) -> TextComparison:
        """The units and figures in which a saved copy of the official text differs."""
        from pyrules.ledger import compare_text

        return compare_text(self._laws(), path, citation)

    def audit(
        self,
        types: Collection[str] | None = None,
        citation: str | None = None,
        seconds: float = AUDIT_SECONDS,
        on_start: Callable[[str], None] | None = None,
        *,
        farm: Cases | None = None,
        finding: str | None = None,
        prove_cures: bool = False,
        mark_changes: bool = True,
    ) -> Audit:
        """Gaps, clashes and oddities. Each analysis gets `seconds`, and is named to `on_start`.

        With no `types`, all are sought. With `farm`, each finding says how many of its acres it
        touches. `finding` is an id, old or new. Under amendments or packs, `mark_changes` audits
        the shipped law too, to compare.
        """
        from pyrules.api.auditing import Auditor, only_finding
        from pyrules.results.findings import TYPES

        types = TYPES if types is None else [types] if isinstance(types, str) else types
        for name in types:
            require_known(name, TYPES, "a type of finding")
        with self._lock:
            auditor = Auditor(cast("Rules", self), seconds, on_start)
            types = types if finding is None else auditor.types_of(finding)
            found = auditor.search(types, citation, None if farm is None else self._workload(farm))
            found = auditor.marked(found, citation) if mark_changes else found
            found = found if finding is None else only_finding(found, finding)
            return auditor.proved(found) if prove_cures else found

    def graph(self, citation: str | None = None) -> networkx.MultiDiGraph[str]:
        """How the provisions bear on one another."""
        from pyrules.ledger.interactions import interactions

        return interactions(self._laws(), citation)

    def query(
        self,
        path: str | PathLike[str],
        case: Cases | None = None,
        kind: str | None = None,
        limit: int = 10,
        seconds: float = 30,
        *,
        with_relief: bool = True,
    ) -> QueryResult:
        """Runs a file of ASP over every possible case of a kind, or every completion of `case`.

        Unless `with_relief`, only over those that hold no variance or exemption.
        """
        from pyrules.query import run_query
        from pyrules.render.wording.answers import worded_query

        with self._lock:
            evaluator, situation = (
                (self._evaluator(kind), None)
                if case is None
                else only(self._each(case, lambda *both: both), "A query takes")
            )
            return worded_query(run_query(evaluator, path, situation, limit, seconds, with_relief))
