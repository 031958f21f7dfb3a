"""The API's description. Its schemas are worked out from the library's own types."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from quicktions import Fraction

from pyrules.errors import Problem
from pyrules.law.vocabulary import Lever, Reading
from pyrules.ledger import Entry
from pyrules.months import Month
from pyrules.render.data import JSON_FORMAT
from pyrules.render.numbers import Numbers, beside, is_quantity
from pyrules.results import AllowedResult, CheckResult, ExplainResult, FixResult
from pyrules.results.charts import ChartResult
from pyrules.results.findings import Audit
from pyrules.results.maps import GeoJSON, MapResult
from pyrules.results.schedule import PlanResult
from pyrules.web.asking import OPTIONS, SHARED

Schema = dict[str, Any]

SCALARS = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
SCALARS[Fraction] = "number"
EXAMPLE = {"case": {"kind": "field", "name": "North 40"}}
VERBS: dict[str, tuple[str, type, tuple[str, ...]]] = {
    "check": ("The verdict on each case", CheckResult, ()),
    "fix": ("The smallest changes that make a case compliant", FixResult, ("keep", "all")),
    "allowed": ("The lawful practices on a site", AllowedResult, ("keep",)),
    "explain": ("Why, as a graph from the verdict down to facts", ExplainResult, ("citation",)),
    "chart": ("The highest lawful rate along a measurement", ChartResult, ()),
    "map": ("The zones of each field of a farm", MapResult, ()),
    "plan": ("The fields and rates for a season's manure", PlanResult, ("every_reading",)),
}
OF_FARMS = ("map", "plan")  # which take a farm file or its zip, and so no `case`
REFUSALS = {
    "503": "The queue is full. Ask again.",
    "400": "Bad input, with the command line's messages",
    "403": "A foreign Host or Origin",
    "413": "Over a limit on size",
    "415": "Neither JSON nor a form with files",
}


class _Graphs:
    """Stands for networkx in annotations, since its classes take a parameter only in its stubs."""

    class DiGraph(list[str]):
        pass


def _hints(record: type) -> dict[str, Any]:
    """With the names that the results import only for type checkers."""
    return get_type_hints(
        record, localns={"networkx": _Graphs, "GeoJSON": GeoJSON, "Month": Month, "Workload": Any}
    )


class _Schemas:
    def __init__(self) -> None:
        self.named: dict[str, Schema] = {}

    def of(self, hint: Any) -> Schema:
        origin, parts = get_origin(hint) or hint, get_args(hint)
        if hint is Any:
            return {}
        if hint in SCALARS:
            return {"type": SCALARS[hint]}
        if origin is Literal:
            return {"enum": list(parts)}
        if origin in (Union, UnionType):
            return {"anyOf": [self.of(part) for part in parts]}
        if origin in (tuple, list):
            return {"type": "array", "items": self.of(parts[0])}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.of(parts[1])}
        if origin is _Graphs.DiGraph:
            return self.record(nodes=list[dict[str, Any]], edges=list[dict[str, Any]])
        if hint.__name__ not in self.named:
            self.named[hint.__name__] = self.record(**_hints(hint))
        return {"$ref": f"#/components/schemas/{hint.__name__}"}

    def record(self, **hints: Any) -> Schema:
        """A key that may be null may also be left out."""
        properties = {name: self.of(hint) for name, hint in hints.items()}
        for name, hint in hints.items():
            if is_quantity(name, hints):
                properties |= self._numbers(name, hint)
        return {
            "type": "object",
            "properties": properties,
            "required": [name for name, hint in hints.items() if NoneType not in get_args(hint)],
        }

    def _numbers(self, name: str, hint: Any) -> Schema:
        """Those beside a quantity's text, in its shape."""
        is_mapping = get_origin(hint) is Mapping
        if not (is_mapping or hint in (str, str | None)):
            return {}
        parts = map(self.of, _hints(Numbers).values())
        return {
            key: {"type": "object", "additionalProperties": part} if is_mapping else part
            for key, part in zip(beside(name), parts, strict=True)
        }

    def reply(self, description: str, /, **hints: Any) -> Schema:
        schema = self.record(format=int, **hints)
        schema["properties"]["format"] = {"const": JSON_FORMAT}
        return {"description": description, "content": {"application/json": {"schema": schema}}}


@cache
def document() -> str:
    schemas = _Schemas()
    schemas.of(Problem)
    schemas.named["Problem"]["properties"]["text"] = {"type": "string"}
    refusals = {
        status: schemas.reply(words, problems=list[Problem]) for status, words in REFUSALS.items()
    }
    refused = {status: {"$ref": f"#/components/responses/{status}"} for status in refusals}
    paths: Schema = {}
    for name, (summary, result, extras) in VERBS.items():
        keys: dict[str, Any] = {"results": list[result]}  # type: ignore[valid-type]
        if result is PlanResult:  # there is one, so its keys stand at the top
            keys = {key: hint for key, hint in _hints(result).items() if key != "log"}
        reply = schemas.reply(summary, **keys, problems=list[Problem], notices=list[str])
        operation: Schema = {"operationId": name, "summary": summary, "requestBody": _body(extras)}
        if name in OF_FARMS:
            del operation["requestBody"]["content"]["application/json"]
        paths[f"/api/{name}"] = {"post": {**operation, "responses": {"200": reply, **refused}}}
    for name, (summary, parameter, hints) in _lookups().items():
        query = [{"name": parameter, "in": "query", "schema": {"type": "string"}}]
        responses = {"200": schemas.reply(summary, **hints), "403": refused["403"]}
        responses |= {"503": refused["503"]} if parameter else {}
        responses |= {"400": refused["400"]} if parameter else {}
        operation = {"operationId": name, "summary": summary, "responses": responses}
        paths[f"/api/{name}"] = {"get": {**operation, "parameters": query if parameter else []}}
    running = schemas.reply("The audit is still running. Ask again.", running=bool)
    paths["/api/audit"]["get"]["responses"]["202"] = running
    about = "Checks cases against Wisconsin's NR 151 and NR 214. This is not legal advice."
    return json.dumps(
        {
            "openapi": "3.1.0",
            "info": {"title": "pyrules", "version": version("pyrules-wi"), "description": about},
            "paths": paths,
            "components": {"schemas": schemas.named, "responses": refusals},
        },
        indent=2,
    )


def _lookups() -> dict[str, tuple[str, str | None, dict[str, Any]]]:
    records = list[dict[str, Any]]
    vocabulary = {"kind": str, "description": str, "facts": records, "kinds": list[str]}
    return {
        "facts": (
            "The facts, levers and readings of a kind of case",
            "kind",
            {**vocabulary, "levers": list[Lever], "readings": list[Reading]},
        ),
        "law": ("A provision and those beneath it", "citation", {"provisions": list[Entry]}),
        "graph": (
            "How provisions bear on one another",
            "citation",
            {"citation": str | None, "common_facts": list[str], "nodes": records, "edges": records},
        ),
        "audit": (
            "Gaps, clashes and oddities in the law. Repeat ?reading=name=value for each reading.",
            "reading",
            get_type_hints(Audit),
        ),
        "health": ("Answers if the server is up", None, {}),
    }


def _body(extras: tuple[str, ...]) -> Schema:
    def options(names: tuple[str, ...]) -> Schema:
        properties = {
            name: {**OPTIONS[name].schema, "description": OPTIONS[name].description}
            for name in names
        }
        return {"type": "object", "properties": properties, "additionalProperties": False}

    files = {"type": "array", "items": {"type": "string", "format": "binary"}}
    form = {"file": files, "options": options((*SHARED[1:], *extras))}
    return {
        "required": True,
        "content": {
            "application/json": {
                "schema": {**options((*SHARED, *extras)), "required": ["case"]},
                "example": EXAMPLE,
            },
            "multipart/form-data": {
                "schema": {"type": "object", "properties": form, "required": ["file"]}
            },
        },
    }
