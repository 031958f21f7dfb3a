"""A log over a map. The field is a forty, and its ground is drawn in whole acres or circles."""

import math
import random
from datetime import date

import pytest
import shapely
from click.testing import CliRunner
from drawing import ACRE, FORTY, write_farm

from pyrules import InputError, Rules
from pyrules.cli import main
from pyrules.farm import summarise
from pyrules.render.wording.season import season
from pyrules.reports import finding, hauler_sheet

BAN, WELL, YEARLY = "NR 151.075(9)", "NR 151.075(13)(b)", "NR 151.075(10)(b)3."
KEPT = "keeps_off_restricted_ground"
# The west quarter, 10 ac, is under 2 ft. NR 151.075(9) bars it.
WEST = shapely.box(-50, -50, 330, 1400)
SHALLOW = {"shapes": [WEST], "sets": {"depth_to_bedrock": "1 ft"}}
DEEP = {"elsewhere": {"depth_to_bedrock": "10 ft"}}
FARM = {
    "keeps_setbacks": "yes",
    "distance_to_closed_depression": "none",
    "drains_to_closed_depression": "no",
    "soil_texture": "silt loam",
    "depth_to_water_table": "6 ft",
    "slope": "1 %",
    "long_term_no_till": "no",
    "established_crop": "no",
    "a2809_rate": "30,000 gal/ac",
    "manure": "liquid",
    "method": "injected",
    "incorporation_depth": "4 in",
    "pre_tillage": "yes",
    "days_to_planting": "200",
    "treated": "no",
    "time_to_runoff": "none",
}
RULES = Rules()


def farm(folder, rows, layers=(SHALLOW | DEEP,), acres=None, fields=None, **facts):
    """Each row gives its cells by heading. A farm with `acres` has a table of fields."""
    rows = [{"name": "North", "date": "2030-10-01", "rate": 5000} | row for row in rows]
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    lines = [headings, *([str(row.get(each, "")) for each in headings] for row in rows)]
    (folder / "log.csv").write_text("".join(",".join(line) + "\n" for line in lines))
    (folder / "fields.csv").write_text(f"name,acres\nNorth,{acres}\n")
    files = ["fields.csv"] * bool(acres) + ["log.csv"]
    return write_farm(folder, fields, layers, files=files, set=FARM | facts)


def check(*arguments, **keys):
    """Every way of asking must give the same verdicts."""
    workload = RULES.load([farm(*arguments, **keys)])
    results = RULES.check(workload)
    for other in (RULES.screen(workload), RULES.explain(workload), RULES.fix(workload)):
        assert verdicts(other) == verdicts(results)
    return results


def verdicts(results):
    return [each.verdict for each in results]


def cited(violations):
    return [each.citation for each in violations]


@pytest.mark.parametrize(("covered", "over"), [("", 10), (40, 10), (34, 4), (30.5, 0.5)])
@pytest.mark.parametrize("kept", ["yes", "unknown"])
def test_a_row_on_more_acres_than_can_be_lawful_says_by_how_many(tmp_path, covered, over, kept):
    (result,) = check(tmp_path, [{"acres_applied": covered}], **{KEPT: kept})
    assert (result.verdict, cited(result.violations)) == ("violation", [BAN])
    assert result.coverage.acres_over == pytest.approx(over, abs=0.02)
    assert f"{over:g} ac over" in result.summary.lead


@pytest.mark.parametrize("covered", [1, 30])
def test_a_row_that_fits_passes_only_if_it_kept_off(tmp_path, covered):
    said = ("yes", "no", "")
    rows = [
        {"acres_applied": covered, KEPT: each, "date": f"203{year}-10-01"}
        for year, each in enumerate(said)
    ]
    results = check(tmp_path, rows)
    assert verdicts(results) == ["compliant", "undetermined", "undetermined"]
    assert [each.fact for each in results[2].questions] == [KEPT]
    assert cited(results[2].possible_violations)[0] == BAN


def test_a_row_that_is_lawful_everywhere_needs_no_statement(tmp_path):
    layer = SHALLOW | DEEP | {"sets": {"depth_to_bedrock": "4 ft"}}
    assert verdicts(check(tmp_path, [{}], [layer])) == ["compliant"]


def test_a_well_at_a_corner_bars_a_quarter_circle(tmp_path):
    well = {"shapes": [shapely.Point(0, 0)], "is": "private_well"}
    facts = {"depth_to_bedrock": "10 ft", "upslope_of_well": "no"}
    (result,) = check(tmp_path, [{}], [well], **facts)
    assert WELL in cited(result.violations)
    assert result.coverage.acres_over == pytest.approx(math.pi * 250**2 / 4 / ACRE, abs=0.02)


def test_ground_in_doubt_is_not_cleared_by_keeping_off(tmp_path):
    layer = SHALLOW | DEEP | {"sets": {"depth_to_bedrock": "1-4 ft"}}
    (result,) = check(tmp_path, [{"acres_applied": 35}], [layer], **{KEPT: "yes"})
    assert result.verdict == "undetermined"
    assert [each.fact for each in result.questions] == ["depth_to_bedrock"]


def test_two_bans_that_each_leave_room_are_one_of(tmp_path):
    well = {"shapes": [shapely.Point(1320, 0)], "is": "private_well"}
    corner = math.pi * 250**2 / 4 / ACRE
    tiny = {"shapes": [shapely.box(0, 0, 66, 660)], "sets": {"depth_to_bedrock": "1 ft"}}  # 1 ac
    rows = [{"acres_applied": 38.5}]
    (result,) = check(tmp_path, rows, [tiny | DEEP, well], upslope_of_well="no")
    assert (result.verdict, result.violations) == ("violation", ())
    assert {BAN, WELL} <= set(cited(result.one_of))
    assert result.coverage.acres_over == pytest.approx(1 + corner - 1.5, abs=0.02)


# Table 1 allows 13,500 gal/ac a year on 2 to 3 ft of silt loam.
THIN = (SHALLOW | DEEP | {"sets": {"depth_to_bedrock": "2.5 ft"}},)


def test_earlier_manure_counts_on_each_zone(tmp_path):
    first, second = check(tmp_path, [{"rate": 10000}, {"date": "2030-11-01"}], THIN)
    assert (first.verdict, cited(second.violations)) == ("compliant", [YEARLY])
    assert second.coverage.acres_over == pytest.approx(10, abs=0.02)


@pytest.mark.parametrize("acres", [None, 40])
def test_an_earlier_row_on_part_of_the_field_may_have_missed_the_thin_ground(tmp_path, acres):
    rows = [{"rate": 10000, "acres_applied": 20}, {"date": "2030-11-01"}]
    assert verdicts(check(tmp_path, rows, THIN, acres)) == ["compliant", "undetermined"]


@pytest.mark.parametrize(
    ("listed", "covered", "verdict"),
    [
        (40.8, 30.3, "undetermined"),  # 29.7 of the map's acres, if the table runs large
        (39.2, 29.9, "undetermined"),  # 30.5 of them, if it runs small
        (39.2, 29.3, "compliant"),
        (39.2, 39.2, "violation"),
    ],
)
def test_a_small_difference_in_acres_counts_both_ways(tmp_path, listed, covered, verdict):
    results = check(tmp_path, [{"acres_applied": covered}], acres=listed, **{KEPT: "yes"})
    assert verdicts(results) == [verdict]


@pytest.mark.parametrize(("listed", "verdict"), [(40.8, "compliant"), (80, "undetermined")])
def test_acres_beyond_the_boundary_are_unknown_ground(tmp_path, listed, verdict):
    assert verdicts(check(tmp_path, [{"acres_applied": listed}], THIN, listed)) == [verdict]


def test_a_row_may_name_a_zone(tmp_path):
    areas = [("Zone A", ""), ("Zone B", ""), ("zone a", 35), ("A", "")]
    rows = [
        {"area": area, "acres_applied": size, "date": f"203{year}-10-01"}
        for year, (area, size) in enumerate(areas)
    ]
    results = check(tmp_path, rows)
    assert verdicts(results) == ["compliant", "violation", "violation", "undetermined"]
    assert [each.coverage.zone for each in results] == ["Zone A", "Zone B", None, None]


def test_a_zone_adds_up_however_it_is_spelt_and_only_on_its_own_ground(tmp_path):
    rows = [
        {"area": "Zone A", "rate": 10000},
        {"area": "Zone B", "rate": 10000, "date": "2030-10-10"},
        {"area": "zone b", "date": "2030-11-01"},
    ]
    assert verdicts(check(tmp_path, rows, THIN)) == ["compliant", "compliant", "violation"]


@pytest.mark.parametrize(
    ("areas", "size", "expected"),
    [
        (("East", "West"), 15, ["compliant", "compliant"]),
        (("East", "West"), 20, ["undetermined", "violation"]),
        (("", ""), 20, ["undetermined", "undetermined"]),  # they may be two passes on one half
        (("East", "East"), 20, ["compliant", "compliant"]),
    ],
)
def test_the_areas_of_one_day_must_fit_together(tmp_path, areas, size, expected):
    rows = [{"area": area, "acres_applied": size} for area in areas]
    assert verdicts(check(tmp_path, rows, **{KEPT: "yes"})) == expected


@pytest.mark.parametrize(
    ("day", "verdict"), [("2030-11-01", "undetermined"), ("2032-11-01", "compliant")]
)
def test_the_areas_of_one_year_cannot_all_pass_if_they_do_not_fit(tmp_path, day, verdict):
    rows = [
        {"area": "East", "acres_applied": 20},
        {"area": "West", "acres_applied": 20, "date": day},
    ]
    assert verdicts(check(tmp_path, rows, **{KEPT: "yes"})) == [verdict] * 2


def test_the_map_gives_a_distance_so_only_the_side_is_asked_for(tmp_path):
    # It is 200 ft from the field: past the 100 ft downslope, and within the 300 ft upslope.
    sinkhole = {"shapes": [shapely.Point(-200, 660)], "is": "conduit"}
    (result,) = check(tmp_path, [{}], [sinkhole], depth_to_bedrock="10 ft")
    assert [each.fact for each in result.questions] == ["upslope_of_conduit"]


@pytest.mark.parametrize(
    ("covered", "flags", "status"), [(35, [], 1), (20, [], 3), (20, ["--set", f"{KEPT}=yes"], 0)]
)
def test_the_exit_status_is_the_same_in_every_format(tmp_path, covered, flags, status):
    path = str(farm(tmp_path, [{"acres_applied": covered}]))
    for form in ([], ["-v"], ["--format", "csv"], ["--format", "json"], ["--report", "hauler"]):
        assert CliRunner().invoke(main, ["check", path, *flags, *form]).exit_code == status


def test_cases_are_not_handed_out_without_their_map(tmp_path):
    with pytest.raises(InputError, match="load"):
        RULES.read(farm(tmp_path, [{}]))


def test_a_field_with_no_boundary_is_judged_without_the_map(tmp_path):
    workload = RULES.load([farm(tmp_path, [{"name": "South"}], **{KEPT: "yes"})])
    (result,) = RULES.check(workload)
    assert (result.verdict, result.coverage) == ("undetermined", None)
    assert any("no boundary" in each and "South" in each for each in workload.notices)
    # North is in no table, and its acres still count.
    summary = summarise(RULES, workload, RULES.screen(workload, with_questions=True))
    assert summary.acres == pytest.approx({"can": 30, "cannot": 10, "may": 0}, abs=0.02)
    assert "Judged without the map, having no boundary: South." in season(summary).closing


def printed(*arguments):
    return " ".join(CliRunner().invoke(main, list(map(str, arguments))).stdout.split())


@pytest.mark.parametrize("name", ["North40", "North-40", "Nrth 40"])
def test_a_slip_for_a_boundary_is_a_bad_row(tmp_path, name):
    workload = RULES.load([farm(tmp_path, [{"name": name}], fields={"North 40": FORTY})])
    (problem,) = workload.problems
    assert 'but one is "North 40"' in problem.message
    assert (RULES.screen(workload), RULES.map(workload)) == ([None], [])


@pytest.mark.parametrize(
    ("row", "default", "told"),
    [
        ({"depth_to_bedrock": "10 ft"}, {}, "table's"),
        ({"mapped_depth": "5-20"}, {}, "table's"),
        ({}, {"depth_to_bedrock": "10 ft"}, "default"),
        ({"depth_to_bedrock": "1 ft"}, {}, None),
        ({}, {"mapped_depth": "5-20"}, None),
    ],
)
def test_overriding_a_riskier_layer_is_told(tmp_path, row, default, told):
    path = farm(tmp_path, [row], [{"shapes": [WEST], "sets": {"mapped_depth": "0-2"}}], **default)
    said = f"{told} depth to bedrock overrides a riskier one on the map: North (10.0 ac)"
    workload = RULES.load([path])
    notes = (note.text for note in RULES.check(workload)[0].assumed)
    for text in (*map(" ".join, (workload.notices, notes)), printed("map", path)):
        assert said in text if told else "overrides" not in text
    assert (said in printed("check", path)) == bool(told)


def test_a_pond_in_a_layer_of_surface_water_is_barred(tmp_path):
    layers = [{"shapes": [WEST], "is": "surface_water"}]
    (result,) = check(tmp_path, [{}], layers, depth_to_bedrock="30 ft")
    assert cited(result.violations) == ["NR 151.04(4)"]
    assert result.coverage.acres_over == pytest.approx(10, abs=0.02)


@pytest.mark.parametrize(
    ("rates", "covered", "verdict", "shared"),
    [
        ([13_000] * 2, 28, "violation", 6),  # 28 + 28 - 40, less the 10 ac that are barred anyway
        ([13_000] * 2, 12, "undetermined", 0),
        ([6_000] * 2, 28, "compliant", None),
    ],
)
def test_passes_that_must_overlap_add_up(tmp_path, rates, covered, verdict, shared):
    """On 30 in of silt loam, NR 151.075(10)(b)3. allows 13,500 gal/ac in a year."""
    rows = [
        {"date": f"2030-05-0{day}", "rate": rate, "acres_applied": covered}
        for day, rate in enumerate(rates, 1)
    ]
    layers = [SHALLOW | {"elsewhere": {"depth_to_bedrock": "30 in"}}]
    first, last = check(tmp_path, rows, layers, **{KEPT: "yes"})
    assert (first.verdict, last.verdict) == ("compliant", verdict)
    assert last.coverage.acres_overlapping == pytest.approx(shared, abs=0.02)
    assert cited(last.violations) == [YEARLY] * (verdict == "violation")
    assert [each.fact for each in last.questions] == ["area"] * (verdict == "undetermined")
    sheet = hauler_sheet(RULES, tmp_path / "farm.yaml", today=date(2030, 1, 1))
    assert ("overlap an earlier pass" in sheet) == (shared is not None)


def test_ground_under_a_caution_names_the_fact_that_lifts_it(tmp_path):
    path = farm(tmp_path, [{}], permitted_farm="yes")
    assert "Next step: state in_swqma for North." in printed("map", path)


def test_map_and_check_close_alike(tmp_path):
    sinkhole = {"shapes": [shapely.Point(660, 660)], "is": "conduit"}
    path = farm(tmp_path, [{"acres_applied": 38}], [sinkhole], depth_to_bedrock="10 ft")
    assert "It turns on finding which side of the conduit is uphill" in printed("map", path)
    assert "which side is uphill is not known" in printed("explain", path).replace("│ ", "")
    for verb in ("map", "check"):
        assert "Not checked: NRCS 590; CAFO permits; county rules." in printed(verb, path)


def test_what_goes_unchecked_on_any_part_is_told(tmp_path):
    """Subs. (7) and (8) may bear on the thin strip alone, which is not where the row fails."""
    well = {"shapes": [shapely.Point(1320, 0)], "is": "private_well"}
    workload = RULES.load([farm(tmp_path, [{}], [*THIN, well], upslope_of_well="no")])
    summary = summarise(RULES, workload, RULES.screen(workload, with_questions=True))
    for told in (summary.small_print, *RULES.check(workload)):
        assert "NR 151.075(7)" in cited(told.not_checked)


def test_a_bad_row_leaves_the_others_answered(tmp_path):
    rows = [{"rate": "lots", "date": "2031-10-01"}, {}]
    workload = RULES.load([farm(tmp_path, rows)])
    assert verdicts(RULES.check(workload)) == verdicts(RULES.fix(workload)) == ["violation"]
    assert "10 ac over" in " ".join(finding(RULES, workload).split())


def test_allowed_takes_the_maps_facts_and_gives_net_acres(tmp_path):
    (result,) = RULES.allowed(farm(tmp_path, [{}]))
    assert result.net_acres == pytest.approx((30, 0, 10), abs=0.02)
    assert result.practices
    assert not any("depth_to_bedrock" in each.provided for each in result.practices)


@pytest.mark.parametrize("row", [{}, {"rate": 40000}, {"rate": 40000, "acres_applied": 20}])
def test_a_repair_written_over_its_row_complies(tmp_path, row):
    (result,) = RULES.fix(farm(tmp_path, [row]))
    assert result.repairs
    for repair in result.repairs:
        changes = {n: str(v).replace(",", "") for n, v in {**repair.set, **repair.provided}.items()}
        assert verdicts(RULES.check(farm(tmp_path, [row | changes]))) == ["compliant"]


def test_the_haulers_map_is_drawn_for_the_jobs_own_rate(tmp_path):
    rows = [{"rate": 14000, "acres_applied": 25}, {"date": "2032-10-01", "rate": 14000}]
    path, today = farm(tmp_path, rows, THIN, **{KEPT: "yes"}), date(2030, 1, 1)
    cleared, held = RULES.jobs(path, today=today).jobs
    assert (cleared.map.acres_can, cleared.map.acres_cannot) == pytest.approx((30, 10), abs=0.02)
    assert "more acres" in held.held_because
    assert hauler_sheet(RULES, path, today=today).count("<title>Map of North") == 1


def test_compare_gives_the_acres_lost_and_the_rows_that_change(tmp_path):
    (amendment := tmp_path / "ban.yaml").write_text("ban_depth: 3 ft")
    found = RULES.compare(amendment, farm(tmp_path, [{"area": "Zone B"}], THIN), with_audit=False)
    (north,) = found.acres
    assert (*north.before, *north.after) == pytest.approx((40, 0, 0, 30, 0, 10), abs=0.02)
    assert [verdicts(each) for each in found.changed_cases] == [["compliant", "violation"]]


@pytest.mark.parametrize("feet", [400, 1500])
def test_each_law_cuts_its_own_zones(tmp_path, feet):
    (amendment := tmp_path / "wells.yaml").write_text(f"community_well_setback: {feet} ft")
    well = {"shapes": [shapely.Point(-900, 660)], "is": "community_well"}
    facts = {"depth_to_bedrock": "10 ft", "upslope_of_well": "no"}
    path = farm(tmp_path, [{}], [well], **facts)
    (north,) = RULES.compare(amendment, path, with_audit=False).acres
    circles = (shapely.Point(-900, 660).buffer(radius, 256) for radius in (1000, feet))
    barred = [each.intersection(FORTY).area / ACRE for each in circles]
    assert [north.before.cannot, north.after.cannot] == pytest.approx(barred, abs=0.05)


def test_a_map_read_for_shorter_setbacks_is_refused(tmp_path):
    (amendment := tmp_path / "wells.yaml").write_text("community_well_setback: 9000 ft")
    with pytest.raises(InputError, match="longer setbacks"):
        RULES.amended(amendment).check(RULES.load([farm(tmp_path, [{}])]))


def test_strips_agree_with_checking_each_alone(tmp_path):
    """Four strips of 10 ac, each checked as a plain case, say what the row's verdict must be."""
    choose = random.Random(5).choice
    for _ in range(12):
        depths = [choose(["1 ft", "2.5 ft", "4 ft", "1-4 ft", "10 ft", "30 ft"]) for _ in range(4)]
        rate, covered, kept = choose([5000, 14000, 20000]), choose([5, 15, 25, 35]), choose("yn")
        strips = [shapely.box(330 * at - 0.001, -9, 330 * at + 330.001, 1329) for at in range(4)]
        layer = {
            "shapes": strips,
            "attributes": {"D": depths},
            "columns": {"D": "depth_to_bedrock"},
        }
        row = {"rate": rate, "acres_applied": covered, KEPT: kept}
        plain = FARM | {"rate": rate, "date": "2030-10-01"}
        alone = verdicts(RULES.check([plain | {"depth_to_bedrock": each} for each in depths]))
        barred, doubtful = 10 * alone.count("violation"), 10 * alone.count("undetermined")
        (result,) = RULES.check(farm(tmp_path, [row], [layer]))
        fits = not (barred or doubtful) or (kept == "y" and covered <= 40 - barred - doubtful)
        assert (result.verdict == "violation") == (covered > 40 - barred)
        assert fits or result.verdict in ("violation", "undetermined")
        assert not fits or kept == "n" or result.verdict in ("compliant", "not_applicable")
