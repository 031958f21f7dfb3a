"""Runs the legal cases in tests/cases/, whose expectations come from the law's text."""

from functools import cache

import pytest

import pyrules
from tools.legal_cases import LegalCase, read_cases


@cache
def summaries():
    return {entry.citation: entry.summary for entry in pyrules.Rules().law()}


def faults(case):
    try:
        answer = pyrules.check(case.facts, case.readings)[-1].to_dict()
    except pyrules.InputError:
        if "refused" not in case.expected:
            raise
        answer = None
    summary = summaries()[case.provision] if "summary" in case.expected else ""
    explanation = None
    if "explains" in case.expected:
        explanation = pyrules.Rules(case.readings).explain(case.facts)[-1].to_dict()
    return list(case.faults(answer, summary, explanation))


@pytest.mark.parametrize("case", list(read_cases()), ids=lambda case: case.name)
def test_legal_case(case):
    assert faults(case) == []


@pytest.mark.parametrize(
    "wrong",
    [
        {"verdict": "compliant"},
        {"violations": []},
        {"refused": "yes"},
        {"must_comply": "no"},
        {"questions": ["slope"]},
        {"duties": ["NR 151.075(9)"]},
        {"says": ["3 ft of soil over"]},
        {"omits": ["2 ft of soil over"]},
        {"summary": ["3 ft"]},
        {"explains": ["3 ft of soil over"]},
    ],
    ids=lambda wrong: next(iter(wrong)),
)
def test_a_wrong_expectation_fails(wrong):
    facts = {"depth_to_bedrock": "1 ft", "method": "surface"}
    right = {"verdict": "violation", "violations": ["NR 151.075(9)"]}
    assert len(faults(LegalCase("", "NR 151.075(9)", facts, {}, right | wrong))) == 1
