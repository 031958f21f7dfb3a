"""What an analysis is given to search, and how it reports a finding."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from pyrules.audit.universe import Universe
from pyrules.evaluate.evaluator import Evaluator
from pyrules.law import citations
from pyrules.results.findings import Finding, Witness

_SECTION = re.compile(r"(\b[A-Z]+ \d+\.\d+)(\(?)")


class Scope:
    """The kinds under audit. Their universes are built once and shared by every analysis."""

    def __init__(self, evaluators: Sequence[Evaluator]) -> None:
        self.evaluators = evaluators
        self.deadline: float | None = None  # of the analysis in hand
        self.searched: list[Universe] = []  # by that analysis
        self.bounds = ""  # what else that analysis keeps to
        self.turns_on: dict[str, str] = {}  # by a finding's id, the reading that makes or ends it
        self._universes: dict[tuple[int, bool], Universe] = {}

    def universes(self, *, with_history: bool) -> list[Universe]:
        """One for each kind that has something to break."""
        found = []
        for index, evaluator in enumerate(self.evaluators):
            if evaluator.law.breakable:
                if (index, with_history) not in self._universes:
                    self._universes[index, with_history] = Universe(
                        evaluator, with_history=with_history
                    )
                found.append(self._universes[index, with_history])
                found[-1].deadline = self.deadline
        self.searched = found
        return found


def finding(
    type_name: str,
    cited: Iterable[str],
    text: str,
    witnesses: Iterable[Witness],
    weight: int,
    subject: str = "",
) -> Finding:
    """The id comes from the first citation and `subject`, which must tell its findings apart."""
    ordered = tuple(dict.fromkeys(cited))
    first = min(ordered, key=citations.order)
    name = re.sub(r"[^a-z0-9.]+", "-", f"{type_name} {first} {subject}".lower())
    name = name.replace(".-", "-").strip("-.")
    return Finding(name, type_name, ordered, _tidied(text), tuple(witnesses), weight)


def _tidied(text: str) -> str:
    """Names a section once for each run of its subsections, as a lawyer does."""
    previous = None

    def shorten(match: re.Match[str]) -> str:
        nonlocal previous
        is_repeat, previous = match[1] == previous, match[2] and match[1]
        return match[2] if is_repeat and match[2] else match[0]

    return _SECTION.sub(shorten, text).replace("..", ".")
