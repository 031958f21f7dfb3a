"""The neighbouring rules are opt-in, and repairs hold for the cases that opt in."""

from pathlib import Path

import pytest
import yaml

import pyrules

ROOT = Path(__file__).resolve().parent.parent


def load(path):
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)


def opted_in_violations():
    for folder in ("nr243", "nr151_other"):
        for path in sorted((ROOT / "tests" / "cases" / folder).glob("*.yaml")):
            document, seen = load(path), set()
            for entry in document["cases"]:
                if entry.get("verdict") == "violation" and entry["provision"] not in seen:
                    seen.add(entry["provision"])
                    yield pytest.param(document["base"] | entry["facts"], id=entry["name"])


@pytest.mark.parametrize("case", list(opted_in_violations()))
def test_repairs_replay_as_compliant(case):
    (result,) = pyrules.fix(case)
    assert result.repairs or result.blocked_by
    for repair in result.repairs:
        (replayed,) = pyrules.check({**case, **repair.set, **repair.provided})
        assert replayed.verdict == "compliant", repair.text


@pytest.mark.parametrize("unknown", [(), ("frozen_ground", "snow_depth", "in_swqma", "dry_matter")])
def test_a_permitted_farm_is_never_told_to_spread_on_the_surface_in_february(unknown):
    case = load(ROOT / "examples" / "permitted-dairy.yaml") | dict.fromkeys(unknown, "unknown")
    (result,) = pyrules.allowed(case)
    ways = {(each.way["manure"], each.way["method"]) for each in result.practices}
    assert ("liquid", "injected") in ways
    assert ("liquid", "surface") not in ways
    for practice in result.practices:
        (replayed,) = pyrules.check({**case, **practice.set, **practice.provided})
        assert replayed.verdict == "compliant", practice.text


@pytest.mark.parametrize(
    ("facts", "listed"),
    [
        ({}, ["Any CAFO permit", "County ordinances."]),
        ({"permitted_farm": "no", "county": "Door"}, ["County ordinances: none"]),
        ({"permitted_farm": "yes", "county": "Kewaunee"}, ["The permit's own", "The county's"]),
    ],
)
def test_permits_and_counties_are_listed_as_far_as_they_are_unchecked(facts, listed):
    (result,) = pyrules.check(load(ROOT / "examples" / "kewaunee.yaml") | facts)
    texts = [note.text for note in result.not_checked]
    about = [text for text in texts if "permit" in text or "ordinances" in text]
    assert len(about) == len(listed)
    assert all(any(text.startswith(start) for text in about) for start in listed)
