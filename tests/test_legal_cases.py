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
    "compelled_by": lambda result: [e["citation"] for e in result["enforcement"]["reasons"]],
    "turns_on": lambda result: [entry["name"] for entry in result["readings"]],
}
# Each must include the citations that are expected.
INCLUDING = ("duties", "not_checked", "powers", "judgements", "deadlines", "information")
OTHER_KEYS = ("name", "provision", "facts", "readings", "verdict", "refused", "must_comply", "says")


def load_cases():
    for path in sorted(CASES.rglob("*.yaml")):
        document = yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)
        for entry in document["cases"]:
            facts = {**document.get("base", {}), **entry.get("facts", {})}
            yield pytest.param(facts, entry, id=f"{path.stem}: {entry['name']}")


@pytest.mark.parametrize(("facts", "expected"), list(load_cases()))
def test_legal_case(facts, expected):
    assert expected["provision"]
    assert set(expected) <= {*EXACT, *INCLUDING, *OTHER_KEYS}
    if expected.get("refused"):
        with pytest.raises(pyrules.InputError):
            pyrules.check(facts)
        return
    result = pyrules.check(facts, expected.get("readings"))[-1].to_dict()
    assert result["verdict"] == expected["verdict"]
    if "must_comply" in expected:
        assert result["enforcement"]["must_comply"] == expected["must_comply"]
    for words in expected.get("says", []):  # such as a deadline's date
        assert words in str(result)
    for key, found in EXACT.items():
        if key in expected or key == "violations":
            assert set(found(result)) == set(expected.get(key, [])), key
    for key in INCLUDING:
        assert set(expected.get(key, [])) <= {entry.get("citation") for entry in result[key]}, key
