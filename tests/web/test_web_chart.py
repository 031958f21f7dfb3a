"""The chart's steps follow the law's text, and agree with `check` at and around every edge."""

import pytest
from quicktions import Fraction

import pyrules

RULES = pyrules.Rules()
FIELD = {
    "depth_to_bedrock": "20-40 in",
    "depth_to_water_table": "none",
    "soil_texture": "sandy loam",
    "keeps_setbacks": "yes",
    "distance_to_closed_depression": "none",
    "drains_to_closed_depression": "no",
    "time_to_runoff": "none",
    "long_term_no_till": "yes",
    "established_crop": "no",
    "days_to_planting": "none",
    "treated": "no",
    "manure": "liquid",
    "method": "surface",
    "rate": "8,000 gal/ac",
    "a2809_rate": "40,000 gal/ac",
}
INJECTED = {"method": "injected", "incorporation_depth": "4 in", "pre_tillage": "yes"}


def test_the_surface_caps_on_no_till_land():
    """Sub. (9) bars under 2 ft. (10)(c) and (11)(c) allow 6,750 gal/ac, and (12)(b) 10,000."""
    [chart] = RULES.chart(FIELD)
    assert [
        (step.over.high, step.reached, step.lawful and step.lawful.high, step.limited_by)
        for step in chart.steps
    ] == [
        (24, True, None, ("NR 151.075(9)",)),
        (36, True, 6_750, ("NR 151.075(10)(c)",)),
        (60, True, 6_750, ("NR 151.075(11)(c)",)),
        (240, True, 10_000, ("NR 151.075(12)(b)",)),
        (None, False, None, ()),
    ]
    assert chart.across.stated == (20, 40, "20-40 in")
    assert chart.up.stated == (8_000, 8_000, "8,000 gal/ac")


def test_a_rate_that_turns_on_an_open_fact_is_never_shown_as_lawful():
    [chart] = RULES.chart({**FIELD, "depth_to_water_table": "unknown"})
    assert [step.lawful for step in chart.steps] == [None] * 5
    assert chart.steps[1].possible.high == 6_750


def test_there_is_no_chart_without_a_unit_or_for_a_kind_with_no_rate():
    [chart] = RULES.chart({"depth_to_bedrock": "3 ft"})
    assert (chart.steps, [each.fact for each in chart.questions]) == ((), ["manure"])
    with pytest.raises(pyrules.InputError, match="no chart"):
        RULES.chart({"kind": "livestock_operation"})


@pytest.mark.parametrize("readings", [{}, {"band_edge": "deeper"}])
@pytest.mark.parametrize(
    "changes",
    [
        INJECTED,
        {**INJECTED, "soil_texture": ["sand", "clay"], "a2809_rate": "9,000-30,000 gal/ac"},
        {**INJECTED, "earlier_this_week": "2,000 gal/ac", "earlier_this_year": "9,000 gal/ac"},
        {"manure": "solid", "rate": "10 tons/ac", "a2809_rate": "22.5 tons/ac"},
    ],
)
def test_check_agrees_with_every_step(changes, readings):
    rules, case = RULES.under(readings), {**FIELD, **changes}
    [chart] = rules.chart(case)
    hair = Fraction(1, 100)
    rates = [hair, *(Fraction(tick.at) + more for tick in chart.up.ticks for more in (0, hair))]
    assert len(rates) > 1
    for step in chart.steps:
        low, high = Fraction(step.over.low), Fraction(step.over.high or 1_000)
        depths = [low] if low == high else [low + hair, high - hair]
        depths += [] if step.over.text.startswith("over") else [low]
        depths += [] if "under" in step.over.text else [high]
        for depth, rate in ((depth, rate) for depth in depths for rate in rates):
            point = {"depth_to_bedrock": f"{float(depth)} in", "rate": float(rate)}
            lawful, possible = (
                each and rate <= (each.high or rate) for each in (step.lawful, step.possible)
            )
            expected = "compliant" if lawful else "undetermined" if possible else "violation"
            verdict = rules.check({**case, **point})[0].verdict
            assert verdict == (expected if step.reached else "not_applicable"), point
