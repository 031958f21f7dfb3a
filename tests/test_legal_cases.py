"""Runs the legal cases in tests/cases/, whose expectations come from the law's text."""

from pathlib import Path

import pytest
import yaml

import pyrules

CASES = Path(__file__).parent / "cases"
# Each must equal what is expected, as a set.
EXACT = {
    "violations": lambda result: [entry["citation"] for entry in result["violations"]],
    "possible_violations": lambda result: [e["citation"] for e in result["possible_violations"]],
    "one_of": lambda result: [entry["citation"] for entry in result["one_of"]],
    "cautions": lambda result: [entry["citation"] for entry in result["cautions"]],
    "questions": lambda result: [entry["fact"] for entry in result["questions"]],
    "turns_on": lambda result: [entry["name"] for entry in result["readings"]],
}
# Each must include the citations that are expected.
INCLUDING = ("duties", "not_checked")
OTHER_KEYS = ("name", "provision", "facts", "readings", "verdict")


def load_cases():
    for path in sorted(CASES.rglob("*.yaml")):
        document = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
        for entry in document["cases"]:
            facts = {**document.get("base", {}), **entry.get("facts", {})}
            yield pytest.param(facts, entry, id=f"{path.stem}: {entry['name']}")


@pytest.mark.parametrize(("facts", "expected"), load_cases())
def test_legal_case(facts, expected):
    assert expected["provision"]
    assert set(expected) <= {*EXACT, *INCLUDING, *OTHER_KEYS}
    result = pyrules.check(facts, expected.get("readings"))[-1].to_dict()
    assert result["verdict"] == expected["verdict"]
    for key, found in EXACT.items():
        if key in expected or key == "violations":
            assert set(found(result)) == set(expected.get(key, [])), key
    for key in INCLUDING:
        assert set(expected.get(key, [])) <= {entry.get("citation") for entry in result[key]}, key
