"""What a request asks: its options, and its cases from JSON or from uploaded files."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable
from typing import Any

from flask import request
from werkzeug.exceptions import RequestEntityTooLarge, UnsupportedMediaType

from pyrules.errors import InputError, Problem, did_you_mean
from pyrules.read.tree import TOO_DEEP, shorten, stated_twice
from pyrules.values.tuples import NamedTuple
from pyrules.web import uploads
from pyrules.web.library import library
from pyrules.web.limits import ADVICE, MOST_CASES
from pyrules.web.queueing import is_long
from pyrules.workload import Workload


class Option(NamedTuple):
    fits: Callable[[Any], bool]
    wanted: str
    schema: dict[str, Any]
    description: str


def _texts(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)


def _named_texts(value: Any) -> bool:
    return isinstance(value, dict) and _texts(list(value.values()))


_TEXT = {"type": "string"}
_NAMED = ("an object whose values are text", {"type": "object", "additionalProperties": _TEXT})
OPTIONS = {
    # Never text, which the library would take for the path of a file.
    "case": Option(
        lambda value: isinstance(value, dict | list),
        "an object of facts, or a list of them",
        {"type": ["object", "array"], "items": {"type": "object"}},
        "A case or a list of cases, as in a case file. /api/facts lists the facts.",
    ),
    "readings": Option(_named_texts, *_NAMED, "As --reading: a value for each reading's name."),
    "set": Option(_named_texts, *_NAMED, "As --set: fills facts wherever they are not stated."),
    "columns": Option(_named_texts, *_NAMED, "As --column: a fact for each heading of a table."),
    "keep": Option(
        _texts, "a list of levers", {"type": "array", "items": _TEXT}, "Levers to leave alone."
    ),
    "all": Option(
        lambda value: isinstance(value, bool),
        "true or false",
        {"type": "boolean"},
        "Give every least repair.",
    ),
    "every_reading": Option(
        lambda value: isinstance(value, bool),
        "true or false",
        {"type": "boolean"},
        "Give a plan that no other reading would fail.",
    ),
    "citation": Option(
        lambda value: isinstance(value, str), "text", _TEXT, "Explain just this provision."
    ),
}
SHARED = ("case", "readings", "set", "columns")


class Asked:
    """`extras` are the options that this route takes beyond the shared ones."""

    def __init__(self, *extras: str) -> None:
        self.options = _options((*SHARED, *extras))
        self.files = request.files.getlist("file")
        self.readings: dict[str, str] = self.options.get("readings", {})
        self.rules = library().under(self.readings, for_tables=is_long())

    def workload(self, most: int = MOST_CASES) -> Workload:
        defaults, case = self.options.get("set", {}), self.options.get("case")
        if (case is None) == (not self.files):
            raise InputError('Send either "case", or files in parts named "file".')
        if self.files:
            columns = self.options.get("columns", {})
            return uploads.load(self.rules, self.files, defaults, columns, most)
        assert isinstance(case, dict | list)
        if len(case) > most:
            raise RequestEntityTooLarge(f"This is over the limit of {most:,} cases. {ADVICE}")
        workload = Workload.of(self.rules.read(case, defaults))
        uploads.require_few(workload, most)
        return workload


def _options(known: tuple[str, ...]) -> dict[str, Any]:
    if request.mimetype == "multipart/form-data":
        # Some clients send JSON as a file, and readings that went unread would be a wrong answer.
        part = request.files.get("options")
        options = _parse(part.read() if part else request.form.get("options", "{}"))
        if stray := {*request.form, *request.files} - {"file", "options"}:
            message = 'Name each part "file" or "options".'
            raise InputError([Problem(message, fact=shorten(min(stray)))])
    elif request.is_json:
        options = _parse(request.get_data())
    else:
        raise UnsupportedMediaType("Send application/json, or multipart/form-data with files.")
    if not isinstance(options, dict):
        raise InputError('Send an object, such as {"case": {...}}.')
    problems = []
    for name, value in options.items():
        if name not in known:
            hint = did_you_mean(shorten(name), known) or f" It takes {', '.join(known)}."
            problems.append(Problem(f"This route has no such option.{hint}", fact=shorten(name)))
        elif value is not None and not OPTIONS[name].fits(value):
            problems.append(Problem(f"This must be {OPTIONS[name].wanted}.", fact=name))
    if problems:
        raise InputError(problems)
    return {name: value for name, value in options.items() if value is not None}


def _parse(text: str | bytes) -> Any:
    try:
        # Numbers stay as written, so that none is rounded across a threshold.
        return json.loads(
            text, object_pairs_hook=_once_each, parse_float=str, parse_int=str, parse_constant=str
        )
    except InputError:
        raise
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except ValueError as error:
        raise InputError(f"This is not valid JSON: {error}.") from None


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(twice, _)] = Counter(name for name, _ in pairs).most_common(1)
        raise InputError([Problem(stated_twice(None), fact=shorten(twice))])
    return found
