"""What a month's records come to. Expected figures are worked out here, from the law's own."""

from datetime import date, timedelta
from functools import partial

import pytest
from quicktions import Fraction

CHLORIDE = ("chloride", "250 mg/L")
WIDE = "Date,Chloride (mg/L)"
POUNDS = 3.785411784 / 453_592.37  # in a gallon at 1 mg/L


def daily(cells, first="2025-01-01", last="2025-12-31"):
    first, last = date.fromisoformat(first), date.fromisoformat(last)
    return [f"{first + timedelta(at)},{cells}" for at in range((last - first).days + 1)]


january = partial(daily, last="2025-01-31")


def monthly(cells, year=2025):
    return [f"{year}-{month:02}-15,{cells}" for month in range(1, 13)]


def figure(result, fact):
    return next(each for each in result.records.measures if each.fact == fact)


@pytest.mark.parametrize(
    ("limit", "verdict"),
    [
        (("pH", "at most 9"), "c"),
        (("pH", "8.9", "daily maximum"), "v"),
        (("pH", "5", "daily minimum"), "c"),
        (("pH", "5.1", "daily minimum"), "v"),
        (("pH", "at least 6"), "v"),
        (("pH", "6-9"), "v"),
        (("pH", "5-8", "daily minimum"), "v"),
        (("pH", "5-9"), "c"),
        (("pH", "at most 7", "monthly average"), "c"),
        (("pH", "at most 6.99", "monthly average"), "v"),
    ],
)
def test_each_basis(system, verdicts, limit, verdict):
    assert verdicts(system(limit), ["Date,pH (s.u.)", "2025-01-07,5", "2025-01-14,9"]) == verdict


def test_a_figure_is_never_rounded_across_its_limit(system, check):
    rows = [WIDE, "2025-01-07,250", "2025-01-08,250", "2025-01-09,250.001"]
    (result,) = check(system((*CHLORIDE, "monthly average")), rows)
    assert (result.verdict, figure(result, "limits").actual) == ("violation", "250.0003 mg/L")


@pytest.mark.parametrize("limits", [[], [CHLORIDE]])
def test_a_missing_month_is_no_pass(system, verdicts, limits):
    assert verdicts(system(*limits), [WIDE, "2025-01-07,10", "2025-03-04,10"]) == "cuc"


def test_a_missing_parameter_is_no_pass(system, verdicts):
    rows = [f"{WIDE},BOD5 (mg/L)", "2025-01-07,10,5", "2025-02-04,,5"]
    assert verdicts(system(CHLORIDE), rows) == "cu"
    assert verdicts(system(("sodium", "9 mg/L")), rows) == "uu"


def test_a_stated_actual_does_not_hide_the_records(system, verdicts):
    case = system(limits=[{"parameter": "chloride", "limit": "250 mg/L", "actual": "10 mg/L"}])
    rows = [f"{WIDE},BOD5 (mg/L)", "2025-01-07,251,5", "2025-02-04,,5", "2025-03-04,9,5"]
    assert verdicts(case, rows) == "vuc"


def test_a_quarterly_sample_serves_its_quarter(system, verdicts):
    case = system(limits=[{"parameter": "chloride", "limit": "250 mg/L", "sampled": "quarterly"}])
    rows = [f"{WIDE},BOD5 (mg/L)", *monthly(",5")[:4], "2025-02-04,10,"]
    assert verdicts(case, rows) == "cccu"


def test_a_yearly_total_passes_only_in_a_whole_year(system, verdicts):
    case, heading = system(("nitrogen", "120 lb/ac", "yearly total")), "Date,Total N (lb/ac)"
    assert verdicts(case, [heading, *monthly(10), *monthly(10, 2026)]) == "c" * 24
    assert verdicts(case, [heading, *monthly(11)]) == "c" * 10 + "vv"
    assert verdicts(case, [heading, *monthly(1)[:11]]) == "u" * 11
    assert verdicts(case, [heading, *monthly(1)[1:]]) == "u" * 11
    assert verdicts(case, [heading, *monthly(1)[:5], *monthly(1)[6:]]) == "u" * 12
    assert verdicts(case, [heading, *monthly(50)[3:6]]) == "uuv"
    assert verdicts(case, [f"{heading},X", *monthly(1), "2025-03-01,,7"]) == "u" * 12


def test_a_rate_on_some_days_is_not_the_year_s_load(system, verdicts):
    case = system(("nitrogen", "400 lb", "yearly total"))
    assert verdicts(case, ["Date,Total N (lb/day)", *monthly(1)]) == "u" * 12
    assert verdicts(case, ["Date,Total N (lb/day)", *daily(1)]) == "c" * 12
    flows = ["Date,Flow (gpd)", *daily(1000)]
    assert verdicts(case, ["Date,Total N (lb)", *monthly(1)], flows) == "u" * 12


def test_a_load_from_flows_and_concentrations(system, check):
    case = system(("chloride", "8.35 lb/day"), ("chloride", "1,000 lb/ac", "yearly total"), acres=4)
    found = check(case, ["Date,Flow (MGD)", *daily(0.01)], [WIDE, *monthly(100)])
    day, year = found[-1].records.measures[:2]
    assert float(day.low) == pytest.approx(10_000 * 100 * POUNDS)
    assert float(year.high) == pytest.approx(365 * 10_000 * 100 * POUNDS / 4)
    assert {each.verdict for each in found} == {"compliant"}


@pytest.mark.parametrize(
    "table",
    [
        lambda flow: ["Date,Cell,Volume (gal)", *january("A,20000"), *january(f"B,{flow - 20000}")],
        lambda flow: ["Date,Cell 1 (gpd),Cell 2 flow (gpd)", *january(f"20000,{flow - 20000}")],
        lambda flow: ["Date,Cell 1 (gal),Cell 2 (gal),Total flow (gal)", *january(f"1,,{flow}")],
        lambda flow: ["Date,Gallons", *january(flow)],
    ],
)
def test_cells_give_the_hydraulic_rate(system, check, table):
    """NR 214.12(3)(e): more soil tests above 10,000 gal/ac/day."""
    case = system(acres=4, extra_soil_tests="no", hydraulic_rate="8,000 gal/ac/day")
    assert check(case, table(40_000))[0].verdict == "compliant"
    (over,) = check(case, table(40_004))
    assert [each.citation for each in over.violations] == ["NR 214.12(3)(e)"]
    assert (figure(over, "hydraulic_rate").low, figure(over, "hydraulic_rate").status) == (
        10_001,
        "exceeded",
    )


def test_the_highest_monthly_flow_decides_the_wells_for_a_year(system, verdicts):
    """NR 214.21(1)(b): wells from 15,000 gpd."""
    case = system(monitoring_wells="no", multi_level_wells="no")
    later = daily(100, "2025-02-01", "2026-01-31")
    assert verdicts(case, ["Date,Flow (gpd)", *january(14_999), *later]) == "c" * 13
    assert verdicts(case, ["Date,Flow (gpd)", *january(15_000), *later]) == "v" * 12 + "c"


def test_a_day_with_no_volume_is_not_a_dry_day(system, verdicts):
    case = system(("flow", "20,000 gpd", "monthly average"))
    rows = ["Date,Flow (gpd)", *january(19_000)[1:]]
    assert verdicts(case, rows) == "u"
    assert verdicts(case | {"idle_days_omitted": "yes"}, rows) == "c"
    assert verdicts(case, ["Date,Cell 1 (gpd),Cell 2 (gpd)", *january("5,?")]) == "u"


def spreading(system, **facts):
    return system(kind="landspreading", acres=10, idle_days_omitted="yes", **facts)


def test_landspreading_adds_up_chloride_over_one_year_and_two(system, check):
    """NR 214.17(4)(d)7.: 170 lb/ac a year, or 340 in two. Each month here brings 16.69 lb/ac."""
    heading, case = "Date,Volume (gal),Chloride (mg/L)", spreading(system, chloride_last_year=0)
    found = check(case, [heading, *monthly("20000,1000"), *monthly("20000,1000", 2026)])
    assert "".join(each.verdict[0] for each in found) == "c" * 22 + "vv"
    assert [each.citation for each in found[-1].violations] == ["NR 214.17(4)(d)7."]
    assert float(figure(found[11], "chloride_this_year").low) == pytest.approx(24e6 * POUNDS)


def test_a_stated_year_s_chloride_does_not_stand_for_missing_records(system, verdicts):
    case = spreading(system, chloride_this_year=50)
    rows = ["Date,Volume (gal),Chloride (mg/L)", *monthly("20000,10")]
    assert verdicts(case, rows) == "c" * 12
    assert verdicts(case, [*rows[:-1], "2025-12-15,20000,"]) == "u" * 12
    assert verdicts(case, [*rows[:-1], "2025-12-15,0,"]) == "c" * 12
    assert verdicts(case | {"acres": "unknown"}, rows) == "u" * 12


def test_landspreading_adds_other_nitrogen_to_the_waste_s(system, verdicts):
    """NR 214.17(4)(d)9. Each month here brings 8.35 lb/ac."""
    case = spreading(system, chloride_this_year=50, crop_nitrogen_need=120)
    rows = ["Date,Rate (gal/ac),Total nitrogen (mg/L)", *monthly("2000,500")]
    assert verdicts(case, rows) == "u" * 12
    assert verdicts(case | {"nitrogen_applied": 110}, rows) == "c" * 12
    assert verdicts(case | {"nitrogen_applied": 100}, rows) == "c" * 11 + "u"
    assert verdicts(case | {"other_nitrogen": 19}, rows) == "c" * 12
    assert verdicts(case | {"other_nitrogen": 20}, rows) == "c" * 11 + "v"


def test_a_day_s_loads_add_up_and_a_year_s_whey(system, verdicts):
    """NR 214.17(4)(d)5.: 13,500 gal/ac a day. Subd. 10.: 13,600 a year from whey's third."""
    case, heading = spreading(system, chloride_this_year=50, rate=1), "Date,Volume (gal)"
    assert verdicts(case, [heading, "2025-06-02,70000", "2025-06-02,65000"]) == "c"
    assert verdicts(case, [heading, "2025-06-02,70000", "2025-06-02,65001"]) == "v"
    whey = case | {"untested_whey": "yes", "whey_year": 3}
    assert verdicts(whey, [heading, *monthly(12_000)]) == "c" * 11 + "v"


@pytest.mark.parametrize(
    ("kind", "verdict"),
    [
        ("subsurface_absorption", "violation"),
        *((kind, "undetermined") for kind in ("ridge_and_furrow", "spray_irrigation")),
        *((kind, "undetermined") for kind in ("overland_flow", "sludge_spreading")),
    ],
)
def test_every_kind_takes_records(system, check, kind, verdict):
    (result,) = check(system(CHLORIDE, kind=kind), [WIDE, "2025-01-07,900"])
    assert result.verdict == verdict
    told = [each.text for each in (*result.cautions, *result.violations)]
    assert any("chloride at 900 mg/L, against 250 mg/L" in text for text in told)


def test_ridge_and_furrow_has_a_hydraulic_rate(system, check):
    limit = ("hydraulic rate", "5,000 gal/ac/day", "monthly average")
    case = system(limit, kind="ridge_and_furrow", acres=2, hydraulic_rate=4000)
    assert check(case, ["Date,Flow (gpd)", *january(10_000)])[0].verdict == "compliant"
    (over,) = check(case, ["Date,Flow (gpd)", *january(10_002)])
    assert [each.citation for each in over.cautions] == ["NR 214.13(2)"]


WELLS = "Date,Well,Parameter,Result,Unit"


def reached(result):
    over = (each for each in result.records.measures if each.status != "kept")
    return {(each.well, each.basis[0]) for each in over}


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("Arsenic,0.99,ug/L", ""),
        ("Arsenic,<1,ug/L", ""),
        ("Arsenic,0.001,mg/L", "p"),
        ("Arsenic,10,ug/L", "pe"),
        ("Chloride,124,mg/L", ""),
        ("Chloride,125,mg/L", "p"),
        ("Chloride,126,mg/L", "p"),
        ("Chloride,249,mg/L", "p"),
        ("Chloride,250,mg/L", "pe"),
        ("Chloride,251,mg/L", "pe"),
        ("Nitrate (as N),10,mg/L", "pe"),
    ],
)
def test_each_well_is_judged_against_the_standards(system, check, cells, expected):
    """NR 140.10 and 140.14(1): a standard counts once it is attained."""
    clean = cells.split(",")[0] + ",0,mg/L"
    (result,) = check(system(), [WELLS, f"2025-01-07,MW-1,{clean}", f"2025-01-07,MW-2,{cells}"])
    assert reached(result) == {("MW-2", each) for each in expected}
    assert result.verdict == ("undetermined" if expected else "compliant")
    assert ("NR 140.24(1)" in [each.citation for each in result.cautions]) == bool(expected)


def test_the_permit_s_own_standard_and_the_design_management_zone(system, check):
    rows = ["Date,MW-1 chloride (mg/L),MW-2 chloride (mg/L)", "2025-01-07,260,260"]
    own = [{"parameter": "chloride", "limit": "270 mg/L", "well": "mw 2"}]
    (result,) = check(system(preventive_action_limits=own, wells_inside_zone="MW-1"), rows)
    assert reached(result) == {("MW-1", "p"), ("MW-2", "e")}


def test_a_well_is_not_the_discharge(system, verdicts):
    well = "2025-01-07,MW-1,Chloride,10,mg/L"
    assert verdicts(system(CHLORIDE), [WELLS, well]) == "u"
    assert verdicts(system(CHLORIDE), [WELLS, well, "2025-01-07,,Chloride,200,mg/L"]) == "u"
    assert verdicts(system(CHLORIDE), [WELLS, well, "2025-01-07,effluent,Chloride,200,mg/L"]) == "c"


def test_a_well_s_result_with_no_standard_or_a_standard_with_no_result(system, verdicts):
    assert verdicts(system(), [WELLS, "2025-01-07,MW-1,Sulfate,900,mg/L"]) == "u"
    assert verdicts(system(), [WELLS, "2025-01-07,MW-1,pH,7,"]) == "c"
    case = system(preventive_action_limits=[{"parameter": "sulfate", "limit": "125 mg/L"}])
    assert verdicts(case, [WIDE, "2025-01-07,1"]) == "u"
    rows = [WELLS, "2025-01-07,MW-1,Sulfate,9,mg/L", "2025-01-07,MW-2,pH,7,"]
    assert verdicts(case, rows[:2]) + verdicts(case, rows) == "cu"


def test_what_the_rest_of_a_month_must_average(system, rules, load, verdicts):
    case = system((*CHLORIDE, "monthly average"))
    rows = [WIDE, *daily(280, "2025-06-01", "2025-06-10")]
    (result,) = rules.fix(load(case, rows))
    assert figure(result, "limits").outlook == ("month", 20, 235, "mg/L", True)
    for level, verdict in ((235, "c"), (235.01, "v")):
        assert verdicts(case, rows + daily(level, "2025-06-11", "2025-06-30")) == verdict
    (lost,) = rules.fix(load(case, [WIDE, *daily(751, "2025-06-01", "2025-06-10")]))
    assert figure(lost, "limits").outlook.at_most is None


def test_what_the_rest_of_a_year_must_average(system, rules, load):
    case = system(("flow", "400,000 gal/yr", "yearly total"))
    rows = ["Date,Flow (gpd)", *daily(1200, last="2025-09-22")]
    *earlier, last = rules.fix(load(case, rows))
    room = Fraction(400_000 - 265 * 1200, 100)
    assert figure(last, "limits").outlook == ("year", 100, room, "gal/day", True)
    assert not any(figure(each, "limits").outlook for each in earlier)
    assert not figure(rules.fix(load(case, rows[:5] + rows[6:]))[-1], "limits").outlook.is_sure


def test_a_landspreading_log_adds_up_chloride_and_a_lower_rate_repairs_it(system, rules, tmp_path):
    """NR 214.17(4)(d)7. Each row is 100.14 lb/ac, and 69.86 more is 6,975 gal/ac."""
    facts = system(kind="landspreading", chloride_last_year=300)
    del facts["limits"]
    shared = ",".join(f'"{each}"' for each in facts.values())
    rows = [f"{shared},2025-0{month}-01,10000,1200" for month in (5, 6)]
    path = tmp_path / "log.csv"
    path.write_text("\n".join([",".join([*facts, "Date,Rate (gal/ac),Chloride (mg/L)"]), *rows]))
    first, second = rules.fix(path)
    assert (first.verdict, second.verdict) == ("compliant", "violation")
    assert second.repairs[0].set == {"rate": "6,975 gal/ac"}


def test_a_stated_year_s_chloride_is_carried_into_the_next(system, verdicts):
    """NR 214.17(4)(d)7.: 150 lb/ac and then 200.3 is over both 170 and 340."""
    site = system(kind="landspreading", acres=20, idle_days_omitted="yes", chloride_last_year=0)
    rows = ["Date,Volume (gal),Chloride (mg/L)"]
    rows += (f"{year}-{month:02}-01,0," for year in (2023, 2024) for month in range(1, 13))
    rows += ["2024-03-05,200000,2400"]
    assert verdicts(site, rows) == "c" * 24
    assert verdicts(site | {"chloride_this_year": 150}, rows) == "c" * 14 + "v" * 10


@pytest.mark.parametrize("basis", ["daily maximum", "monthly average"])
def test_a_quarter_s_sample_gives_the_loads_of_all_its_months(system, verdicts, basis):
    """At 200 mg/L, 10,000 gal hold 16.7 lb and 50,000 hold 83.5."""
    limit = {"parameter": "chloride", "limit": "20 lb/day", "basis": basis, "sampled": "quarterly"}
    days = ((1, 31, 10_000), (2, 28, 10_000), (3, 31, 50_000))
    flows = (f"2025-0{m}-{day:02},{gpd}" for m, last, gpd in days for day in range(1, last + 1))
    tables = ["Date,Flow (gpd)", *flows], ["Date,Chloride (mg/L)", "2025-01-15,200"]
    assert verdicts(system(limits=[limit]), *tables) == "ccv"


def test_nitrogen_in_solids_is_marked_and_said_to_be_unchecked(system, check):
    site = system(kind="landspreading", industrial_waste="solid", chloride_this_year=1)
    rows = ["Date,Nitrogen (lb/ac)", *(f"2025-{month:02}-01,25" for month in range(1, 13))]
    last = check(site | {"crop_nitrogen_need": 100, "other_nitrogen": 0}, rows)[-1]
    assert [each.status for each in last.records.measures] == ["exceeded"]
    assert "NR 214.17(4)(e)2." in [each.citation for each in last.not_checked]
