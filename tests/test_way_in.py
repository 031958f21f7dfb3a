"""What real logs say, however they say it, comes to the right facts or is refused."""

from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from quicktions import Fraction

from pyrules.api import Rules
from pyrules.errors import InputError, did_you_mean
from pyrules.values.domain import NONE, Span
from pyrules.values.parse import parse_value
from pyrules.values.spell import describe, spell

RULES = Rules()
FACTS = RULES.vocabulary().facts
EITHER = frozenset({"surface", "incorporated"})


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def load(*texts, suffix="csv", **options):
    paths = [Path(f"{number}.{suffix}") for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, encoding="utf-8")
    return RULES.load(paths, **options)


def one_cell(heading, cell, target=None):
    return load(f'Field,"{heading}"\nA,"{cell}"\n', columns={heading: target} if target else None)


def stated(workload):
    assert not workload.problems
    return workload.cases[0].stated


def day(text):
    return date.fromisoformat(text).toordinal()


def days(first, last):
    return Span(day(first), day(last))


@pytest.mark.parametrize(
    ("heading", "cell", "facts"),
    [
        ("Days to incorporation", "3", {"incorporation_time": 72}),
        ("Minutes until incorporated", "90", {"incorporation_time": Fraction(3, 2)}),
        ("Weeks to planting", "2", {"days_to_planting": 336}),
        ("Feet to bedrock", "3", {"depth_to_bedrock": 36}),
        ("Bedrock depth in feet", "3", {"depth_to_bedrock": 36}),
        ("GW Depth (ft)", "8", {"depth_to_water_table": 96}),
        ("% slope", "4", {"slope": 4}),
        ("Gal/Ac", "9,000", {"rate": 9000, "manure": "liquid"}),
        ("Tons per acre", "40", {"rate": 40, "manure": "solid"}),
        ("Manure (tons/ac)", "40", {"rate": 40, "manure": "solid"}),
        ("1000 gal/ac", "9", {"rate": 9000, "manure": "liquid"}),
        ("Rate (x1,000 gal/acre)", "9", {"rate": 9000, "manure": "liquid"}),
        ("Rate, thousand gallons per acre", "9", {"rate": 9000, "manure": "liquid"}),
        ("Rate", "8k gal/ac", {"rate": 8000, "manure": "liquid"}),
        ("Rate", "9 1000 gal/ac", {"rate": 9000, "manure": "liquid"}),
        ("Rate", "3000 US gallons/ac", {"rate": 3000, "manure": "liquid"}),
        ("Gal/load", "7300", {"spreader_volume": 7300, "manure": "liquid"}),
        ("Area (acres)", "40", {"acres": 40}),
        ("Fecal coliform (CFU/mL)", "4000", {"fecal_coliform": 400_000, "manure": "liquid"}),
        ("Fecal coliform", "400 MPN/g TS", {"fecal_coliform": 400, "manure": "solid"}),
        ("Method", "Knife injection", {"method": "injected"}),
        ("Method", "Dragline - low disturbance injection", {"method": "injected"}),
        ("Method", "Surface broadcast", {"method": "surface"}),
        ("Method", "Broadcast, not incorporated", {"method": "surface"}),
        ("Method", "Broadcast and incorporated", {"method": "incorporated"}),
        ("Method", "Dragline", {}),
        ("Method", "Broadcast w/o incorporation", {}),
        ("Manure type", "Liquid", {"manure": "liquid"}),
        ("Manure type", "Bedded pack", {"manure": "solid"}),
        ("Manure type", "Dairy slurry", {"manure_type": "dairy_slurry", "manure": "liquid"}),
        ("Manure type", "Main pit", {}),
        ("Waste type", "Dairy slurry", {"manure": "liquid"}),
        ("Type", "Solid", {"manure": "solid"}),
        ("Predominant Soil", "MK-SIL", {"soil_texture": "silt_loam"}),
        ("Soil", "GRV-L", {"soil_texture": "loam"}),
        ("Soil", "loam/sand", {"soil_texture": {"loam", "sand"}}),
        ("Soil", "Carbondale muck, 0 to 2 percent slopes", {}),
        ("Soil", "Kolberg loam-Rock outcrop complex", {}),
        ("Soil condition", "Frozen", {"frozen_or_snow": "yes", "frozen_ground": "yes"}),
        ("Soil condition", "Wet, frozen", {"frozen_or_snow": "yes", "frozen_ground": "yes"}),
        ("Soil condition", "Snow-covered", {"frozen_or_snow": "yes"}),
        ("Ground", "Frozen", {"frozen_or_snow": "yes", "frozen_ground": "yes"}),
        ("Frozen", "Y", {"frozen_or_snow": "yes", "frozen_ground": "yes"}),
        ("Frozen", "N", {"frozen_ground": "no"}),
        ("Area", "Whole field", {}),
        *[("Slope", null, {}) for null in ("NULL", "NaN", "<Null>", "<NA>", "TBD", "no data")],
        ("Date (dd/mm/yyyy)", "05/02/2026", {"date": day("2026-02-05")}),
        ("Date D.M.Y", "5.2.26", {"date": day("2026-02-05")}),
        ("Date (yy/mm/dd)", "26/02/05", {"date": day("2026-02-05")}),
        ("Date", "2026-04-01T01:30:00Z", {"date": day("2026-03-31")}),
        ("Date", "2026-03-31 20:30-05:00", {"date": day("2026-03-31")}),
        ("Date (UTC)", "4/1/2026 1:30 AM", {"date": day("2026-03-31")}),
        ("Date", "2026-04-01 01:30", {"date": day("2026-04-01")}),
        ("Date", "Nov 2025", {"date": days("2025-11-01", "2025-11-30")}),
        ("Date", "2028-02", {"date": days("2028-02-01", "2028-02-29")}),
        ("Date", "Oct 1-3, 2025", {"date": days("2025-10-01", "2025-10-03")}),
        ("Date", "10/1/2025-10/3/2025", {"date": days("2025-10-01", "2025-10-03")}),
    ],
)
def test_a_cell(heading, cell, facts):
    assert stated(one_cell(heading, cell)) == facts


@pytest.mark.parametrize(
    ("heading", "target", "value"),
    [
        ("Days until worked", "incorporation_time", 72),
        ("Wait_days", "incorporation_time", 72),
        ("Min depth in feet", "depth_to_bedrock", 36),
        ("ProbeDepthFt", "depth_to_bedrock", 36),
        ("Slurry (1000 gal/ac)", "rate", 3000),
        ("Thousand gallons", "rate", 3000),
        ("Lag (estimated)", "incorporation_time", 3),
        ("So far this week", "earlier_this_week", 3),
    ],
)
def test_a_mapped_heading_keeps_its_unit(heading, target, value):
    assert stated(one_cell(heading, "3", target))[target] == value


@pytest.mark.parametrize(
    ("heading", "cell", "target", "cause"),
    [
        ("Slurry 100 gal/ac", "90", "rate", "not a unit"),
        ("Slurry x1000", "9", "rate", "not a unit"),
        ("Gal per load", "7300", "rate", "not a unit"),
        ("Steepness in degrees", "5", "slope", "wrong unit"),
        ("Area", "39.5", None, "looks like a size"),
        ("Soil condition", "Icy", None, "not one of"),
        ("Date (mm/dd/yyyy)", "14/10/2025", None, "says month first"),
        ("Date", "Nov-25", None, "Cannot read"),
        ("Mapped depth", "3-7", None, "not one of"),
    ],
)
def test_what_cannot_be_honoured_is_refused(heading, cell, target, cause):
    (problem,) = one_cell(heading, cell, target).problems
    assert cause in problem.message


def test_a_row_of_units_is_honoured_in_full():
    text = "Field,Date,Rate,Incorporation time\n,dd/mm/yyyy,1000 gal/ac,days\nA,05/02/2026,9,3\n"
    facts = {"date": day("2026-02-05"), "rate": 9000, "manure": "liquid", "incorporation_time": 72}
    assert stated(load(text)) == facts


def test_day_first_is_judged_over_the_whole_column():
    workload = load("Field,Date\n" + "A,05/02/2026\nA,03/03/2026\n" * 1_500 + "A,14/10/2025\n")
    assert [case.unreadable for case in workload.cases] == [True, False] * 1_500 + [True]


def test_a_datetime_with_a_zone_is_put_on_its_local_day():
    (case,) = RULES.read({"date": datetime(2026, 4, 1, 1, 30, tzinfo=UTC)})
    assert case.stated == {"date": day("2026-03-31")}


def test_a_size_is_the_fields_or_the_ground_covered():
    facts = stated(load("Fld,Ac\nA,40\n", "Fld,Date,Ac\nA,2025-10-01,30\n"))
    assert (facts["acres"], facts["acres_applied"]) == (40, 30)


@pytest.mark.parametrize(
    ("hours", "method"), [("4", "incorporated"), ("", "surface"), ("0", EITHER)]
)
def test_broadcast_with_hours_was_worked_in(hours, method):
    row = load(f"Method,Hours to incorporation\nBroadcast,{hours}\n")
    (case,) = RULES.read({"method": "broadcast", "incorporation_time": hours})
    assert stated(row)["method"] == case.stated["method"] == method


def test_hours_beside_surface_are_reported():
    workload = load("Field,Method,Incorporation time\nA,surface,4\n")
    assert stated(workload)["method"] == "surface"
    assert "not used on rows where method is surface" in workload.notices[0]


@pytest.mark.parametrize("order", [("time", "depth"), ("depth", "time")])
def test_values_passed_over_are_reported_in_the_order_of_their_columns(order):
    cells = {"time": "4 h", "depth": "4 in"}
    headings, row = ",".join(f"Incorporation {n}" for n in order), ",".join(map(cells.get, order))
    first, second = load(f"Field,Method,{headings}\nA,surface,{row}\n").notices[:2]
    assert order[0] in first
    assert order[1] in second


def test_words_that_disagree_are_refused():
    (problem,) = load("Manure,Manure type\nsolid,Liquid\n").problems
    assert "manure is liquid, but it is given as solid" in problem.message


def test_frozen_on_a_row_beats_the_field():
    facts = stated(load("Field,Frozen or snow\nA,N\n", "Field,Date,Frozen\nA,2026-01-05,Y\n"))
    assert (facts["frozen_ground"], facts["frozen_or_snow"]) == ("yes", "yes")


def test_an_exact_name_beats_an_alias():
    case = "permitted_farm: yes\nfrozen_ground: yes\nmanure: liquid\nmethod: surface\n"
    (result,) = RULES.check(load(case, suffix="yaml"))
    assert "NR 243.14(7)(a)" in [each.citation for each in result.violations]
    assert stated(load("Predominant soil,Soil texture\nsand,clay\n")) == {"soil_texture": "clay"}


def test_a_limits_unit_does_not_make_tons_into_gallons():
    tables = "Field,A2809 rate (gal/ac)\nA,20000\n", "Field,Rate\nA,40\nA,9000\n"
    assert [case.stated.get("manure") for case in load(*tables).cases] == [None, "liquid"]
    assert stated(load(*tables, defaults={"manure": "solid"})) == {"rate": 40, "manure": "solid"}
    assert "a2809_rate" not in stated(load("Field,A2809\nA,15000\n", "Field,Tons/ac\nA,40\n"))


def test_a_count_per_gram_is_not_for_liquid():
    with pytest.raises(InputError, match="fecal_coliform: Its unit means that manure is solid"):
        RULES.read({"rate": "9000 gal/ac", "fecal_coliform": "400,000 CFU/g dry"})


def test_a_limit_may_be_per_100_ml():
    limit = {"parameter": "coliform", "limit": "400 CFU/100 mL", "actual": "5 CFU/mL"}
    (case,) = RULES.read({"kind": "absorption_pond", "limits": [limit]})
    assert case.stated["limits"].rows[0].exceeded is True


def test_a_zero_in_a_log_is_no_application():
    workload = load("Field,Gal/ac,Tons/ac\nA,0,0\nA,0,15\n")
    found = [(case.applied, case.stated["rate"]) for case in workload.cases]
    assert (found, workload.problems) == ([(False, 0), (True, 15)], [])
    assert [case.applied for case in RULES.read({"applications": [{"rate": 0}]})] == [False]
    with pytest.raises(InputError, match="more than zero"):
        RULES.read({"rate": 0})


@pytest.mark.parametrize(
    ("written", "depth"),
    [
        ("0-2", Span(0, 24, False, True)),
        ("2\u20135 ft", Span(24, 60, True, True)),
        ("5 to 20 feet", Span(60, 240, True, True)),
        ("over 5", Span(60, NONE, True)),
        (">20 ft", Span(240, NONE, True)),
        (["0-2", "2-5"], Span(0, 60, False, True)),
    ],
)
def test_a_mapped_class_leaves_out_its_ends(written, depth):
    assert RULES.read({"mapped_depth": written})[0].stated["depth_to_bedrock"] == depth


def test_the_shallowest_class_is_the_ban():
    (result,) = RULES.check({"mapped_depth": "0-2 ft", "method": "injected"})
    assert "NR 151.075(9)" in [each.citation for each in result.violations]
    assert any("map's class" in each.text for each in result.assumed)


def test_a_stated_depth_takes_the_place_of_the_class():
    mapped, probed = "Field,Mapped depth\nA,0-2\n", "Field,Bedrock (in)\nA,30\n"
    for workload in (
        load("Field,Mapped depth,Bedrock (in)\nA,0-2,30\n"),
        load(mapped, "Field,Date,Bedrock (in)\nA,,30\n"),
        load(probed, "Field,Date,Mapped depth\nA,,0-2\n"),
        load(mapped, defaults={"depth_to_bedrock": "30 in"}),
        load("mapped_depth: 0-2", suffix="yaml", defaults={"depth_to_bedrock": "30 in"}),
    ):
        assert stated(workload) == {"depth_to_bedrock": 30}


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("2 to under 5 ft", Span(24, 60, False, True)),
        ("over 2 ft and at most 5 ft", Span(24, 60, True)),
        ("> 20 in and < 5 ft", Span(20, 60, True, True)),
        ("between 2 and 5 ft", Span(24, 60)),
        ("20 ft or more", Span(240, NONE)),
    ],
)
def test_half_open_ranges(written, value):
    assert parse_value(FACTS["depth_to_bedrock"], written).value == value


@pytest.mark.parametrize(
    "span",
    [
        days("2025-11-01", "2025-11-30"),
        Span(day("2026-04-16"), NONE, False, True),
        Span(0, day("2026-04-16")),
    ],
)
def test_a_run_of_days_reads_back(span):
    for words in (spell, describe):
        assert parse_value(FACTS["date"], words(FACTS["date"], span)).value == span


def test_one_line_says_how_the_headings_were_read():
    (line,) = load("Fld,Slope (%),Gal/Ac,Days to incorporation\nA,2,9000,3\n").notices
    assert line == (
        '0.csv: read "Fld" as name, "Gal/Ac" as rate (gal/ac), '
        '"Days to incorporation" as incorporation_time (days).'
    )


def test_a_vague_heading_is_not_guessed():
    workload = load("Field,Soil depth (in),Type,Acres\nA,0-6,grid,40\n")
    assert stated(workload) == {"acres": 40}
    assert "If it is depth_to_bedrock" in workload.notices[0]


@pytest.mark.parametrize("heading", ["notes", "target_rate", "days_to_harvest", "depth", "gate"])
def test_a_hint_is_close_or_left_out(heading):
    assert did_you_mean(heading, FACTS) == ""


@pytest.mark.parametrize(
    ("fact", "text", "doubt"),
    [
        ("slope", "0.08", "If 8% is meant"),
        ("dry_matter", "0.06", "If 6% is meant"),
        ("depth_to_bedrock", "None", "missing value"),
        ("soil_texture", "muck", "left open"),
        ("rate", "40 gal/ac", "Check the unit"),
    ],
)
def test_a_doubt_is_told_once(fact, text, doubt):
    table = load(f"Field,{fact}\n" + f"A,{text}\n" * 3)
    cases = load(f"- {fact}: {text}\n" * 3, suffix="yaml")
    for workload in (table, cases):
        (notice,) = workload.notices
        assert doubt in notice


def test_a_pond_beside_a_log_is_still_judged(tmp_path):
    """NR 214.12(1)(a) keeps a pond 500 ft from a house, and no log of manure speaks for ponds."""
    ground, log = tmp_path / "ground.csv", tmp_path / "log.csv"
    log.write_text("name,date,rate\nNorth,2026-05-01,3000 gal/ac\n")
    for fields in ("", "North,field,,30 ft\nSouth,field,,30 ft\n"):
        headings = "name,kind,distance_to_dwelling,depth_to_bedrock\n"
        ground.write_text(f"{headings}Pond,absorption_pond,100 ft,\n{fields}")
        rules = Rules()
        found = {each.name: each for each in rules.check(rules.load([ground, log]))}
        assert (found["Pond"].verdict, found["Pond"].applied) == ("violation", True)
    assert not found["South"].applied


def test_a_clash_with_the_form_that_a_unit_settles_names_that_unit():
    with pytest.raises(InputError, match="dry_matter and the unit of rate"):
        Rules().check({"dry_matter": "30 %", "rate": "5,000 gal/ac"})


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("Hours to incorporation", "24/48"), ("Injection depth (in)", "6/8"), ("Loads", "60/41")],
)
def test_a_slash_between_two_values_is_no_division(heading, cell):
    (problem,) = one_cell(heading, cell).problems
    assert "no ordinary fraction" in problem.message
    assert stated(one_cell("Injection depth (in)", "3 1/2")) == {"incorporation_depth": 3.5}


def test_a_unit_above_the_headings_is_honoured_or_reported():
    rows = "Field,Date,Rate\nA,5/4/2026,20\n"
    assert stated(load(f",,1000 gal/ac\n{rows}"))["rate"] == 20_000
    assert "speaks of 1000 gal/ac" in load(f"Rates in 1000 gal/ac\n{rows}").notices[0]
    assert not load(f"Manure log for the crop year\n{rows}").notices[1:]


@pytest.mark.parametrize(
    ("log", "said"),
    [
        ("Rate\nA,5/4/2026,20", "20 gal/ac, which is unlikely"),
        ('Rate\nA,5/4/2026,"14-15,000"', "starts at 14 gal/ac, which is unlikely"),
        ("Loads,Spreader volume,Notes\nA,5/4/2026,100,7,300", "7 gal, which is unlikely"),
        ("Total gallons,Rate,Notes\nA,5/4/2026,580,000,14500", "a number that a comma split"),
        ("Hours to incorporation\nA,5/4/2026,72", "not used on rows where method is injected"),
        ("Area,Acres\nA,5/4/2026,North,30\nA,5/6/2026,South,30", "add up to more than the field"),
        ("Crop year\nA,5/4/2026,26", "26 does not fit the date"),
        ("Crop year\nA,5/4/2026,2025", "2025 does not fit the date"),
        ("Acres\nA,5/4/2026,400", "400 ac is well over the field size of 40 ac"),
    ],
)
def test_a_value_that_does_not_fit_its_field_is_reported(log, said):
    workload = load("Field,Acres,Manure,Method\nA,40,liquid,injected\n", f"Field,Date,{log}\n")
    assert said in " ".join(map(str, (*workload.notices, *workload.problems)))


def test_the_same_is_reported_of_a_case():
    assert "unlikely" in load("manure: liquid\nrate: 20", suffix="yaml").notices[0]
    with pytest.raises(InputError, match="does not fit the date"):
        RULES.read({"date": "2026-05-04", "crop_year": 26})


def test_names_that_look_like_slips_draw_a_notice():
    def notices(*names):
        return load("Field,Date\n" + "".join(f"{name},5/4/2026\n" for name in names)).notices

    assert '"North 40" and "Nroth 40"' in notices("North 40", "Nroth 40")[0]
    assert not notices("North 40", "North 41", "South 40", "East", "West", "10", "1")


def test_ground_that_is_not_frozen_may_be_under_snow():
    workload = load("Site,Frozen\nA,N\nB,Y\n", defaults={"kind": "landspreading"})
    assert [case.stated.get("frozen_or_snow") for case in workload.cases] == [None, "yes"]


@pytest.mark.parametrize(
    ("heading", "cell", "fact", "value"),
    [
        ("Rate ('000 gal/ac)", "20", "rate", 20_000),
        ("Rate (gal/ac)", "12.5k", "rate", 12_500),
        ("Texture", "Sandy Loam (SL)", "soil_texture", "sandy_loam"),
        ("Method", "Not injected", "method", None),
        ("Time to runoff", "No", "time_to_runoff", NONE),
    ],
)
def test_more_ordinary_cells(heading, cell, fact, value):
    assert stated(one_cell(heading, cell)).get(fact) == value


@pytest.mark.parametrize("unit", ["100 gal/ac", "M gal/ac"])
def test_a_hint_never_changes_the_scale(unit):
    assert "Did you mean" not in one_cell(f"Rate ({unit})", "20").problems[0].message


@pytest.mark.parametrize(
    ("listed", "slip"),
    [
        ("Pit Field", "Pit fld"),
        ("07", "7"),
        ("K-1", "K 1"),
        ("East", "East 20"),
        ("East", "Eats"),
        ("Home", "Home & Back"),
        ("K-14", "K-41"),
    ],
)
def test_a_slip_in_a_name_does_not_hide_manure_from_the_total(tmp_path, listed, slip):
    """Table 1 allows silt loam 13,500 gal/ac a year, so two passes of 9,000 may be too much."""
    (tmp_path / "fields.csv").write_text(f"name,depth_to_bedrock\n{listed},30 in\n")
    rows = f"name,date,rate\n{slip},2026-05-01,9000 gal/ac\n{listed},2026-06-01,9000 gal/ac\n"
    (tmp_path / "log.csv").write_text(rows)
    facts = {
        "soil_texture": "silt loam",
        "depth_to_water_table": "9 ft",
        "keeps_setbacks": "yes",
        "method": "injected",
        "incorporation_depth": "4 in",
        "pre_tillage": "yes",
        "a2809_rate": "30000 gal/ac",
    }
    files = [tmp_path / "fields.csv", tmp_path / "log.csv"]
    assert RULES.check(RULES.load(files, facts))[1].verdict == "undetermined"
    (tmp_path / "log.csv").write_text(rows.replace(f"\n{slip},", "\nOther,"))
    assert RULES.check(RULES.load(files, facts))[1].verdict == "compliant"


def test_a_map_given_alone_asks_for_a_farm_file(tmp_path):
    (tmp_path / "fields.gpkg").write_bytes(b"SQLite format 3\0")
    with pytest.raises(InputError, match="Name it in a farm file"):
        Rules().check(tmp_path / "fields.gpkg")


@pytest.mark.parametrize("heading", ["Frozen/Snow", "Snow", "Snow cover"])
def test_a_column_on_snow_is_not_passed_over(heading):
    rows = f"Field,depth_to_bedrock,method,{heading}\nA,4 ft,surface,Y\n"
    (result,) = Rules().check(load(rows))
    assert "NR 151.075(7)" in [each.citation for each in result.cautions]
