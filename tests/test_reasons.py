"""A result holds its reasons as data, from which its words are made."""

import json
import subprocess
import sys
from pathlib import Path

from quicktions import Fraction

import pyrules

SITE = {
    "depth_to_bedrock": "30 in",
    "soil_texture": "silt loam",
    "manure": "liquid",
    "method": "surface",
    "long_term_no_till": "yes",
    "rate": "9,000.5 gal/ac",
}


def broken(citation, **changes):
    (result,) = pyrules.check(SITE | changes)
    return next(each for each in result.violations if each.citation == citation)


def comparisons(violation):
    return [cause.test for cause in violation.reasons if cause.test.limit]


def test_a_rate_over_its_limit_gives_both_numbers_and_the_excess():
    violation = broken("NR 151.075(10)(c)")
    (test,) = comparisons(violation)
    assert (test.actual.name, test.actual.unit) == ("rate", "gal/ac")
    assert test.actual.low == test.actual.high == Fraction(18001, 2)
    assert (test.limit.sort, test.limit.low, test.limit.unit) == ("figure", 6750, "gal/ac")
    assert test.limit.citation.startswith("NR 151.075(10)(c)")
    assert test.excess[:2] == (Fraction(4501, 2),) * 2
    assert violation.text == f"{violation.summary} Here {'; '.join(violation.clauses)}."


def test_each_side_keeps_its_own_unit_and_the_excess_has_that_of_the_actual():
    (test,) = comparisons(broken("NR 151.075(9)", depth_to_bedrock="10-20 in"))
    assert (test.actual.low, test.actual.high, test.actual.unit) == (10, 20, "in")
    assert (test.limit.low, test.limit.unit) == (2, "ft")
    assert test.excess[:2] == (-14, -4)


def test_reasons_are_strict_json_though_a_range_has_no_end():
    (result,) = pyrules.check(SITE | {"rate": "over 7000 gal/ac"})
    data = json.loads(json.dumps(result.to_dict(), allow_nan=False))
    amounts = [cause["test"]["actual"] for each in data["violations"] for cause in each["reasons"]]
    rate = next(each for each in amounts if each["name"] == "rate")
    assert (rate["low"], rate["low_open"], rate["high"]) == (7000, True, None)


def test_a_stretch_holds_its_part_of_the_range():
    (result,) = pyrules.check(SITE | {"depth_to_bedrock": "20-30 in"})
    part = result.stretches[0].part
    assert (part.low, part.high, part.high_open, part.unit) == (20, 24, True, "in")


def test_no_solver_is_loaded_to_word_a_breach_once_the_law_is_saved():
    example = Path(__file__).parent.parent / "examples" / "longrie.yaml"
    script = "import sys, pyrules; pyrules.check(sys.argv[1]); sys.exit('clingo' in sys.modules)"
    runs = [subprocess.run([sys.executable, "-c", script, example], check=False) for _ in range(2)]
    assert runs[-1].returncode == 0
