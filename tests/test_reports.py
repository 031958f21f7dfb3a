"""The reports that are handed over. Expected figures are those of NR 151.075."""

import csv
import re
from datetime import date
from html.parser import HTMLParser
from pathlib import Path

import pytest
from click.testing import CliRunner
from quicktions import Fraction

from pyrules import InputError, Rules
from pyrules.cli import main
from pyrules.compile import KnowledgeBase
from pyrules.law.model import PLACEHOLDER
from pyrules.reports import audit_report, document, finding, hauler_sheet
from pyrules.results.findings import Audit, Finding, Search, Witness

OFFICIAL = "https://docs.legis.wisconsin.gov/document/administrativecode/"
GOOD = {
    "name": "North",
    "date": "2026-05-04",
    "acres": "40",
    "area": "",
    "depth_to_bedrock": "30 in",
    "depth_to_water_table": "6 ft",
    "soil_texture": "silt loam",
    "slope": "1",
    "keeps_setbacks": "yes",
    "distance_to_closed_depression": "500 ft",
    "long_term_no_till": "no",
    "established_crop": "no",
    "method": "incorporated",
    "incorporation_time": "12 h",
    "incorporation_depth": "4 in",
    "pre_tillage": "yes",
    "rate": "5000 gal/ac",
    "a2809_rate": "30000 gal/ac",
    "days_to_planting": "5",
    "treated": "no",
    "time_to_runoff": "none",
    "already_applied": "no",
    "acres_applied": "",
    "spreader_volume": "",
}
LATE = {"name": "Late", "incorporation_time": "48 h"}
MARKUP = '<script>alert("x")</script><img src=x> {{ 7*7 }} &amp;'
RULES = Rules()
TODAY = date(2026, 1, 1)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self.attributes, self.pieces = html, set(), [], []
        self.feed(html)
        self.text = " ".join("".join(self.pieces).split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes
        self.pieces.append(" " * (tag in ("td", "th", "dd", "div", "li", "br", "p", "h3", "h4")))

    def handle_data(self, data):
        self.pieces.append(data)

    def section(self, name):
        found = re.search(rf'<section id="{name}".*?</section>', self.html, re.DOTALL)
        return Page(found[0]).text if found else ""


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(*changes):
    with Path("log.csv").open("w", newline="") as file:
        csv.writer(file).writerows([GOOD, *((GOOD | change).values() for change in changes)])
    return "log.csv"


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def sheet(*changes, rules=RULES):
    return Page(hauler_sheet(rules, rules.load([saved(*changes)]), today=TODAY))


def outcomes(case):
    (rulings,) = RULES.provisions(case)
    return {each.citation.removeprefix("NR 151.075"): each.outcome for each in rulings}


def test_a_finding_holds_what_a_reviewer_needs():
    page = Page(finding(RULES.under({"week": "calendar"}), GOOD | LATE))
    for words in (
        "VIOLATION",
        "Depth to bedrock 30 in",
        "Time to incorporation is 48 h, over the limit of 24 h.",
        "A week runs from Sunday to Saturday. Not the default. week=calendar",
        "County ordinances.",
        "Not legal advice.",
    ):
        assert words in page.text
    assert ("href", f"{OFFICIAL}NR%20151.075(10)(b)2.") in page.attributes
    assert re.search(r"pyrules \d\S+, knowledge base [0-9a-f]{12}, no amendments", page.text)
    assert "Distance to a community well over" not in page.text  # keeps_setbacks does not state one
    assert "NR 214" not in Page(finding(RULES, GOOD)).text  # no reading of a law that was not used


@pytest.mark.parametrize("change", [{}, LATE, {"depth_to_water_table": ""}, {"method": "grazing"}])
def test_a_finding_opens_with_the_words_of_check(change):
    summary = RULES.check(GOOD | change)[0].summary
    opening = Page(finding(RULES, GOOD | change).partition("</section>")[0]).text
    for words in (summary.headline, summary.lead, *(point.text for point in summary.causes)):
        assert words in opening


def test_each_provision_that_applies_has_its_outcome():
    met = ("(3)", "(9)", "(10)(b)1.", "(10)(b)3.", "(13)(a)", "(13)(b)", "(13)(c)", "(13)(d)")
    assert outcomes(GOOD | LATE) == {
        "(10)(b)2.": "not_met",
        **dict.fromkeys((*met, "(10)(c)"), "met"),
        **dict.fromkeys(("(2)", "(4)", "(5)", "(6)", "(16)"), "unconfirmed"),
    }
    assert outcomes(GOOD | {"established_crop": "yes"})["(10)(b)1."] == "exempt"
    assert outcomes(GOOD | {"depth_to_bedrock": "25 ft"}) == {}


@pytest.mark.parametrize(
    ("change", "unit", "outcome"),
    [
        ({"depth_to_water_table": ""}, "(3)", "open"),
        ({"depth_to_water_table": "2-6 ft"}, "(3)", "open"),
        ({"keeps_setbacks": ""}, "(13)(b)", "open"),
        ({"shallow_soil_identified": "yes"}, "(5)", "unconfirmed"),
        ({"shallow_soil_identified": "yes", "boreholes_backfilled": "yes"}, "(5)", "met"),
        ({"boreholes_backfilled": "no"}, "(5)", "not_met"),
    ],
)
def test_silence_is_never_met(change, unit, outcome):
    assert outcomes(GOOD | change)[unit] == outcome


def test_a_pond_with_nothing_stated_meets_nothing():
    (rulings,) = RULES.provisions({"kind": "absorption_pond"})
    assert {each.outcome for each in rulings} == {"open", "unconfirmed"}


def test_a_figure_does_not_settle_a_matter_of_judgement():
    (rulings,) = RULES.provisions({"kind": "absorption_pond", "hydraulic_rate": "8000 gal/ac/day"})
    assert {each.citation: each.outcome for each in rulings}["NR 214.12(3)(e)"] == "unconfirmed"


def test_a_finding_gives_actual_against_limit_and_the_evidence():
    Path("letter.yaml").write_text(
        "depth_to_bedrock: 40 in\ndistance_to_private_well: 275 ft\nkeeps_setbacks: yes\n"
        "evidence: {depth_to_bedrock: '<b>probed</b> in May'}\n"
    )
    text = Page(finding(RULES, RULES.load(["letter.yaml"]))).text
    assert re.search(r"\(13\)\(b\) . Met [^?]*? 275 ft, over the minimum of 250 ft", text)
    assert 'over 1,000 ft (taken from "keeping the setbacks")' in text
    assert "Depth to bedrock 40 in <b>probed</b> in May" in text
    assert "Distance to a private well 275 ft letter.yaml, line 2" in text


def test_only_readings_that_bear_are_shown_as_each_case_was_read():
    high = GOOD | {"rate": "9000 gal/ac"}  # over 6,750, which may bind all that is not injected
    own = high | {"name": "Own", "readings": {"surface_cap": "every_surface"}}
    found = [[each[:2] for each in one.readings] for one in RULES.records([GOOD, high, own])]
    assert found == [[], [("surface_cap", "exempt_only")], [("surface_cap", "every_surface")]]
    # Saturday and Sunday share a rolling week, but no calendar week.
    log = RULES.load([saved({"date": "2026-05-02"}, {"date": "2026-05-03", "rate": "9 gal/ac"})])
    assert [each.name for each in RULES.records(log)[1].readings] == ["week"]


def test_each_result_is_shown_with_its_own_facts_despite_bad_rows():
    clash = {"name": "Clash", "rate": "9 tons/ac", "method": "injected"}
    second = {"date": "2026-05-05", "rate": "700 gal/ac"}
    file = saved({}, {"name": "Bad", "slope": "steep"}, clash, LATE, second)
    answer = run("check", file, "--format", "html")
    top, first, late, last = (Page(part).text for part in answer.stdout.split("<article"))
    assert answer.exit_code == 2
    assert re.search("not answered.*row 3.*steep.*row 4", top)
    assert "Rate 5,000 gal/ac" in first
    assert "Time to incorporation 48 h" in late
    assert re.search("Rate 700 gal/ac.*earlier this week 5,000 gal/ac", last)


def test_every_stated_permit_limit_is_shown():
    limits = [
        {"parameter": "chloride", "limit": "250 mg/L", "actual": "310 mg/L"},
        {"parameter": "nitrogen", "limit": "10 mg/L", "actual": "8 mg/L"},
    ]
    page = Page(finding(RULES, {"kind": "absorption_pond", "limits": limits}))
    assert "nitrogen at 8 mg/L" in page.text


def test_the_digest_follows_the_knowledge_base():
    from pyrules.api.reporting import edition
    from pyrules.compile import KnowledgeBase, LawFile

    one, moved, changed = (
        edition(KnowledgeBase(files=[LawFile(*file)]))
        for file in (("a", "x."), ("b", "x."), ("a", "y."))
    )
    assert one == moved != changed


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("fix", "To comply"),
        ("allowed", "13,500 gal/ac"),
        ("explain", "The lines beneath a mark say why"),
    ],
)
def test_other_commands_add_their_answer(command, words):
    assert run(command, saved(LATE), "--output", "report.html").exit_code == 0
    assert words in Page(Path("report.html").read_text(encoding="utf-8")).text


def test_the_sheet_gives_a_job_with_what_it_relies_on():
    cleared = sheet({}).section("cleared")
    assert "5,000 gal/ac North Mon May 4, 2026 Total 200,000 gal Acres 40 Method" in cleared
    assert "No deeper than 4 in Work in within 12 h" in cleared
    assert "2 in below the manure." in cleared
    # Over Table 1's 13,500 gal/ac, only the time to planting saves it.
    assert "planting" not in cleared
    assert "within 5 days of planting" in sheet({"rate": "20000 gal/ac"}).section("cleared")


def test_jobs_are_grouped_by_rate_with_totals_and_loads():
    tanker = {"name": "East", "acres_applied": "10", "spreader_volume": "7300 gal"}
    solid = {"name": "West", "rate": "9 tons/ac", "a2809_rate": "20 tons/ac"}
    rows = ({}, solid, {"name": "Low", "rate": "3000 gal/ac"}, tanker)
    cleared = sheet(*rows).section("cleared")
    assert re.search("5,000 gal/ac North.*East.*3,000 gal/ac Low.*9 tons/ac West", cleared)
    assert "Total 50,000 gal Loads of 7,300 gal 6.8 Acres 10" in cleared
    assert "Total 360 tons" in cleared
    assert RULES.jobs(RULES.load(["log.csv"]), today=TODAY).jobs[3].loads == Fraction(500, 73)


def test_the_sheet_is_named_for_the_farm_and_spares_the_hauler_the_law():
    Path("farm.yaml").write_text(f"farm: Ridge <View>\nfiles: [{saved({}, LATE)}]")
    page = Page(run("check", "farm.yaml", "--report", "hauler").stdout)
    shown = Page(page.html.partition("</head>")[2]).text
    assert shown.startswith("Ridge <View>: hauler's sheet")
    assert not re.search(r"NR \d|knowledge base|http|\w_\w", shown)


def test_the_sheet_never_lists_a_past_application():
    earlier = {"date": "2025-11-03", "already_applied": ""}
    page = sheet(
        earlier | {"name": "Gone"},
        earlier | {"name": "Month", "date": "2025-10-01 to 2025-10-31"},
        earlier | {"name": "Overdue", "already_applied": "no"},
        {"name": "Done", "already_applied": "yes"},
        {"name": "Now", "date": "2026-01-01", "already_applied": "", "depth_to_bedrock": "25 ft"},
    )
    assert not re.search("Gone|Month|Done", page.text)
    assert re.search("Overdue.*Its day has passed.*Now", page.section("cleared"))
    assert re.search("1 application already spread.*2 applications dated", page.section("left-out"))


def test_the_sheet_never_clears_a_row_that_does_not_comply():
    doubtful = {"name": "Doubtful", "depth_to_bedrock": "1-3 ft"}
    winter = {"name": "Winter", "date": "2026-01-10"}
    bad = {"name": "Bad", "slope": "steep"}
    clash = {"name": "Clash", "rate": "9 tons/ac", "method": "injected"}
    held = [each | {"rate": "777 gal/ac"} for each in (LATE, doubtful, winter, bad)] + [clash]
    page = sheet({}, *held)
    for row in held:
        assert row["name"] in page.section("held")
        assert row["name"] not in page.section("cleared")
    assert "777 gal" not in page.text
    assert "No application is cleared" in sheet(LATE).text


def test_the_sheet_leaves_out_what_gets_no_manure_and_still_counts_it():
    done = {"name": "Done", "already_applied": "yes"}
    idle = {"name": "Idle", "date": "", "rate": ""}
    grazed = {"name": "Grazed", "method": "grazing"}
    assert not re.search("Done|Idle|Grazed", sheet({}, done, idle, grazed).text)
    earlier = {"date": "2026-05-01", "rate": "28000 gal/ac", "already_applied": "yes"}
    page = sheet(earlier, {})
    assert "North The rate is too high." in page.section("held")
    assert "May 1," not in page.text


def test_the_sheet_keeps_the_hauler_off_an_area_that_is_not_cleared():
    knoll = {"area": "Knoll", "depth_to_bedrock": "1 ft", "date": "", "rate": ""}
    page = sheet({"area": "Flat"}, knoll)
    assert "Keep off: Knoll." in page.section("cleared")
    # The total for all 40 acres would be too much for what is left of them.
    Path("fields.csv").write_text("name,area,depth_to_bedrock\nNorth,,30 in\nNorth,Knoll,28 in\n")
    workload = RULES.load(["fields.csv", saved({"depth_to_bedrock": ""})])
    cleared = Page(hauler_sheet(RULES, workload, today=TODAY)).section("cleared")
    assert "Keep off: Knoll." in cleared
    assert "Total" not in cleared


def test_setbacks_are_those_that_bind_each_job():
    left = {"name": "Left", "depth_to_bedrock": "10 ft", "rate": "9 tons/ac", "method": "surface"}
    page = sheet({}, left | {"a2809_rate": ""})
    setbacks = page.section("setbacks")
    for figure in ("1,000 ft", "250 ft", "300 ft upslope or 100 ft downslope"):
        assert figure in setbacks
    assert "On Left: Within 100 ft of a closed depression" in setbacks


def test_a_reported_setback_is_given_where_no_provision_covers_it():
    assert "within 50 ft of a well" in sheet({"depth_to_bedrock": "25 ft"}).section("setbacks")
    assert "within 50 ft" not in sheet({}).text


def test_an_amendment_is_followed_and_declared():
    Path("wider.yaml").write_text("community_well_setback: 1,500 ft")
    page = sheet({}, rules=Rules(amendments=["wider.yaml"]))
    assert "1,500 ft" in page.section("setbacks")
    assert "1,000 ft" not in page.text
    assert (
        "This is not the law as published. It was added to or amended by wider.yaml." in page.text
    )


def test_the_audit_tells_a_proof_from_a_time_out():
    witness = Witness({"kind": "field", "slope": "7%"}, {}, "violation", ("NR 151.075(15)",))
    said = "Nothing covers it."
    found = Finding("gap-1", "gap", ("NR 151.075(12)",), said, (witness,), 1, opening=said)
    searches = (Search("dead", "complete", "all", 0), Search("cliff", "timed_out", "all", 0))
    page = Page(audit_report(RULES, Audit((found,), searches)))
    for words in ("Nothing covers it.", "slope: 7%", "Dead: proved that", "Cliff: timed out"):
        assert words in page.text
    assert ("href", f"{OFFICIAL}NR%20151.075(12)") in page.attributes


def test_the_audit_is_written_to_a_file():
    assert run("audit", "--type", "reference", "--output", "audit.html").exit_code == 0
    assert "Reference:" in Page(Path("audit.html").read_text(encoding="utf-8")).text


@pytest.mark.parametrize(
    "arguments",
    [("check",), ("check", "--report", "hauler"), ("fix",), ("allowed",), ("explain",)],
    ids=" ".join,
)
def test_user_text_stays_text_and_nothing_is_loaded(arguments):
    named = {"name": MARKUP, "area": MARKUP}
    file = saved(named, named | {"area": MARKUP * 2} | LATE, {"name": "Bad", "slope": MARKUP})
    page = Page(run(*arguments, file, "--format", "html").stdout)
    assert MARKUP in page.text
    assert page.tags.isdisjoint({"script", "img", "link", "iframe", "object", "embed", "base"})
    assert not re.search(r"url\(|@import", page.html)
    names = {name for name, _ in page.attributes}
    assert "src" not in names
    links = [to for name, to in page.attributes if name == "href"]
    assert all(to.startswith(("https://docs.legis.wisconsin.gov/", "#")) for to in links)


def test_an_amendment_cannot_make_a_link_run_a_script():
    Path("link.lp").write_text('governs(field).\nlink("NR 151.075(10)", "javascript:alert(1)").')
    page = Page(finding(Rules(amendments=["link.lp"]), GOOD | LATE))
    assert "NR 151.075(10)(b)2." in page.text
    assert not any("javascript" in (value or "") for _, value in page.attributes)


def test_report_options_that_do_not_go_together_are_refused():
    for extra in (("--format", "json"), ("--output", "sheet.xlsx")):
        answer = run("check", saved({}), "--report", "hauler", *extra)
        assert (answer.exit_code, answer.stdout) == (2, "")
    assert run("check", saved(LATE), "--report", "hauler").exit_code == 1


def test_a_report_has_a_limit(monkeypatch):
    monkeypatch.setattr(document, "MOST_ROWS", 1)
    with pytest.raises(InputError, match="this has 2"):
        finding(RULES, [GOOD, GOOD])


def test_a_repair_that_leaves_a_caution_is_not_called_compliant():
    Path("doubt.lp").write_text('caution("NR 151.075(9)", at_most(slope, steep_slope), "Unread.").')
    text = Page(run("fix", saved(LATE), "--amend", "doubt.lp", "--format", "html").stdout).text
    assert re.search("To remove every violation.*within 24 h.*still be undetermined.*Unread", text)
    assert "To comply" not in text


def test_a_caution_that_distance_avoids_is_a_setback():
    near = "less_than(distance_to_flow_channel, upslope_setback)"
    Path("doubt.lp").write_text(f'caution("NR 151.075(9)", {near}, "Wet.").')
    rules = Rules(amendments=["doubt.lp"])
    workload = rules.load([saved({})], {"distance_to_flow_channel": "400 ft"})
    assert "Wet." in Page(hauler_sheet(rules, workload)).section("setbacks")


def test_the_sheet_holds_a_job_that_is_listed_twice():
    page = sheet({"rate": "1000 gal/ac"}, {"rate": "1000 gal/ac"})
    assert "more than once" in page.section("held")
    assert not page.section("cleared")


def test_the_sheet_gives_first_a_reason_that_a_lower_rate_would_not_cure():
    near = {"distance_to_closed_depression": "50 ft", "time_to_runoff": "1 h"}
    held = sheet(near | {"rate": "30000 gal/ac"}).section("held")
    assert "closed depression" in held
    assert "too high" not in held


def test_no_reason_on_the_haulers_sheet_names_a_fact_or_a_page():
    """A caution that tells the planner what to do must set that apart, with `advising`."""
    law = KnowledgeBase().law("field")
    doubts = [each for each in law.remarks if each.section in ("cautions", "warnings")]
    shown = [each.in_short for each in doubts] + [law.provisions[c].summary for c in law.breakable]
    assert any("https://" in each.text for each in doubts)
    assert not [text for text in shown if re.search(r"_|://", PLACEHOLDER.sub("", text))]
