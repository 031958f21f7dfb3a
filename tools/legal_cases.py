"""Reads the legal cases in tests/cases/, and says where an answer departs from one."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from string import Template
from typing import Any, NamedTuple, TypeAlias

import yaml

CASES = Path(__file__).resolve().parent.parent / "tests" / "cases"
Answer: TypeAlias = Mapping[str, Any]  # a result of `check`, as in JSON


def _each(section: str, key: str) -> Callable[[Answer], set[str]]:
    return lambda answer: {entry[key] for entry in answer.get(section, ())}


# Each must equal what is expected.
_EXACT: dict[str, Callable[[Answer], set[str]]] = {
    "violations": _each("violations", "citation"),
    "possible_violations": _each("possible_violations", "citation"),
    "one_of": _each("one_of", "citation"),
    "cautions": _each("cautions", "citation"),
    "warnings": _each("warnings", "citation"),
    "questions": _each("questions", "fact"),
    "turns_on": _each("readings", "name"),
    "compelled_by": lambda answer: _each("reasons", "citation")(answer.get("enforcement", {})),
}
# Each must include the citations that are expected.
_INCLUDING = ("duties", "not_checked", "powers", "judgements", "deadlines", "information")
NOTE_KEYS = frozenset(
    {*_INCLUDING, "cautions", "warnings", "compelled_by", "must_comply", "says", "omits"}
)
_KEYS = {*_EXACT, *NOTE_KEYS, "name", "provision", "facts", "readings", "verdict", "refused"}
_KEYS |= {"summary", "explains"}


class LegalCase(NamedTuple):
    name: str
    provision: str
    facts: dict[str, Any]
    readings: dict[str, str]
    expected: dict[str, Any]
    table: str = ""  # shared by the rows of one table

    def faults(
        self, answer: Answer | None, summary: str = "", explanation: Answer | None = None
    ) -> Iterator[str]:
        """`answer` is None if the facts were refused. `summary` is that of the provision.

        `explanation` is a result of `explain`, which only a case with `explains` needs.
        """
        expected = self.expected
        if (answer is None) != ("refused" in expected):
            yield "the facts were refused" if answer is None else "the facts were not refused"
        if answer is None or "refused" in expected:
            return
        if answer["verdict"] != expected["verdict"]:
            yield f"the verdict is {answer['verdict']}"
        must_comply = answer.get("enforcement", {}).get("must_comply")
        if expected.get("must_comply", must_comply) != must_comply:
            yield f"must_comply is {must_comply}"
        for key, find in _EXACT.items():
            if (key in expected or key == "violations") and (
                (found := find(answer)) != set(expected.get(key, ()))
            ):
                yield f"{key} has {sorted(map(str, found))}"
        for key in _INCLUDING:
            for citation in set(expected.get(key, ())) - _each(key, "citation")(answer):
                yield f"{key} lacks {citation}"
        said = "\n".join(_strings(answer))
        yield from (f"never says {w!r}" for w in expected.get("says", ()) if w not in said)
        yield from (f"says {w!r}" for w in expected.get("omits", ()) if w in said)
        yield from (f"summary lacks {w!r}" for w in expected.get("summary", ()) if w not in summary)
        shown = "\n".join(_strings(explanation))
        yield from (f"never explains {w!r}" for w in expected.get("explains", ()) if w not in shown)


def read_cases(folder: Path = CASES) -> Iterator[LegalCase]:
    for path in sorted(folder.rglob("*.yaml")):
        document = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
        for written in document["cases"]:
            for entry in _rows(written):
                name, table = f"{path.stem}: {entry['name']}", f"{path.stem}: {written['name']}"
                if unknown := entry.keys() - _KEYS:
                    raise ValueError(f"{name}: {min(unknown)} is not a key of a case.")
                facts = {**document.get("base", {}), **entry.get("facts", {})}
                readings = entry.get("readings", {})
                yield LegalCase(name, entry["provision"], facts, readings, entry, table)


def _rows(entry: dict[str, Any]) -> list[dict[str, Any]]:
    """A case with a table stands for one case a row. The first row names the columns."""
    if "table" not in entry:
        return [entry]
    columns, *rows = entry.pop("table")
    return [_filled(entry, dict(zip(columns, row, strict=True))) for row in rows]


def _filled(part: Any, row: Mapping[str, str]) -> Any:
    if isinstance(part, dict):
        return {_filled(key, row): _filled(value, row) for key, value in part.items()}
    if isinstance(part, list):
        return [_filled(value, row) for value in part]
    return Template(part).substitute(row)


def _strings(part: Any) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, Mapping | list):
        for value in part.values() if isinstance(part, Mapping) else part:
            yield from _strings(value)
