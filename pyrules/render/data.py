"""Results as they appear in JSON."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from pyrules.results import Result, plain

if TYPE_CHECKING:
    from pyrules.results.maps import MapResult

JSON_FORMAT = 1


def result_data(results: Iterable[Result | MapResult]) -> list[dict[str, Any]]:
    return list(map(answer_data, results))


def answer_data(answer: Any) -> Any:
    """Of a result, of any other answer, or of a list of either."""
    if hasattr(answer, "answers"):  # of a query, in which each witness's keys stand at the top
        found = [{"shown": each.shown, **each.witness._asdict()} for each in answer.answers]
        return plain(answer._replace(answers=found))
    if hasattr(answer, "to_dict"):
        return _without_nulls(answer.to_dict())
    return list(map(answer_data, answer)) if type(answer) in (list, tuple) else plain(answer)


def program_data(result: Result, program: str) -> dict[str, Any]:
    source = plain(result.source)
    return {"name": result.name, "date": result.date, "source": source, "program": program}


def _without_nulls(value: Any) -> Any:
    if isinstance(value, list):
        return [_without_nulls(part) for part in value]
    if isinstance(value, dict):
        return {
            key: _without_nulls(part)
            for key, part in value.items()
            if key not in ("citation", "opening") or part is not None
        }
    return value
