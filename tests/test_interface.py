"""What users' programs rely on. tests/saved/interface.yaml may gain names, and never lose one."""

import dataclasses
import inspect
import json
import pickle
from pathlib import Path

import click
import pytest
import yaml
from click.testing import CliRunner

import pyrules
from pyrules import reports
from pyrules.cli import main
from pyrules.web.server import create_app

ROOT = Path(__file__).resolve().parent.parent
PINNED = yaml.safe_load((ROOT / "tests" / "saved" / "interface.yaml").read_text(encoding="utf-8"))
# Their keys are facts, readings or windows, which differ from case to case.
OPEN_MAPPINGS = {
    "set",
    "provided",
    "provisos",
    "case",
    "way",
    "left",
    "units",
    "read_when",
    "values",
}


def library():
    found = {f"pyrules.{name}": getattr(pyrules, name) for name in pyrules.__all__}
    found |= {f"pyrules.reports.{name}": getattr(reports, name) for name in reports.__all__}
    methods = inspect.getmembers(pyrules.Rules, inspect.isfunction)
    found |= {f"Rules.{name}": method for name, method in methods if not name.startswith("_")}
    return {name: arguments(each) for name, each in found.items()}


def arguments(member):
    """In order: `*` marks one that is only given by name, and `=` one that may be left out."""
    if not (inspect.isfunction(member) or member is pyrules.Rules):
        return []
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + name + "=" * (each.default is not each.empty)
        for name, each in inspect.signature(member).parameters.items()
        if name != "self"
    ]


def options():
    context = click.Context(main)
    found = {}
    for name in main.list_commands(context):
        flags = [each for each in main.get_command(context, name).params if each.opts[0][0] == "-"]
        found[name] = [flag for each in flags for flag in each.opts] + [
            f"{each.opts[0]} {choice}"
            for each in flags
            for choice in getattr(each.type, "choices", ())
        ]
    return found


def routes():
    rules = create_app().url_map.iter_rules()
    return sorted(
        f"{method} {rule}"
        for rule in rules
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if str(rule).startswith(("/api/", "/openapi"))
    )


def key_paths(data, lead=""):
    if isinstance(data, list):
        return {found for each in data for found in key_paths(each, lead)}
    found = set()
    for key, each in data.items() if isinstance(data, dict) else ():
        found.add(lead + key)
        if key not in OPEN_MAPPINGS and not (key == "readings" and isinstance(each, dict)):
            found |= key_paths(each, f"{lead}{key}.")
    return found


def json_keys(command):
    result = CliRunner().invoke(main, [*command.split(), "--format", "json"])
    return key_paths(json.loads(result.stdout))


def test_the_library_is_pinned_whole():
    assert sorted(library()) == sorted(PINNED["library"])


@pytest.mark.parametrize("name", PINNED["library"])
def test_a_call_that_worked_still_does(name):
    pinned, now = PINNED["library"][name], library()[name]
    positional = [each for each in pinned if each[0] != "*"]
    assert now[: len(positional)] == positional
    assert set(pinned) <= set(now)
    assert [each for each in now if each not in pinned and not each.endswith("=")] == []


@pytest.mark.parametrize("command", PINNED["options"])
def test_options(command):
    assert set(PINNED["options"][command]) <= set(options()[command])


def test_routes():
    assert set(PINNED["routes"]) <= set(routes())


@pytest.mark.parametrize("command", PINNED["json"])
def test_json_keys(command, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert set(PINNED["json"][command]) - json_keys(command) == set()


def test_a_result_is_a_frozen_dataclass():
    (result,), (again,) = (pyrules.fix(ROOT / "examples" / "longrie.yaml") for _ in range(2))
    assert result == again == pickle.loads(pickle.dumps(result))
    renamed = dataclasses.replace(result, name="North")
    assert (renamed.name, renamed.repairs) == ("North", result.repairs)
    assert renamed != result
    assert repr(renamed).startswith("FixResult(kind='field', name='North', ")
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.name = "North"
    with pytest.raises(TypeError):
        dataclasses.replace(result, colour="red")
    with pytest.raises(TypeError):
        pyrules.FixResult(kind="field")
