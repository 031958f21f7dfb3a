"""The reports that are handed over. Expected figures are those of NR 151.075."""

import csv
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from click.testing import CliRunner

from pyrules import InputError, Rules
from pyrules.cli import main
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
    "already_applied": "",
}
LATE = {"name": "Late", "incorporation_time": "48 h"}
MARKUP = '<script>alert("x")</script><img src=x> {{ 7*7 }} &amp;'
RULES = Rules()


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self.attributes, self.pieces = html, set(), [], []
        self.feed(html)
        self.text = " ".join("".join(self.pieces).split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes
        self.pieces.append(" " * (tag in ("td", "th", "dd", "div", "li", "br")))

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
    return Page(hauler_sheet(rules, rules.load([saved(*changes)])))


def test_a_finding_holds_what_a_reviewer_needs():
    page = Page(finding(RULES.under({"week": "calendar"}), GOOD | LATE))
    for words in (
        "Violation",
        "Depth to bedrock 30 in",
        "Time to incorporation is 48 h, over the limit of 24 h.",
        "A week runs from Sunday to Saturday. Not the default. week=calendar",
        "band_edge=both",
        "County ordinances.",
        "Not legal advice.",
    ):
        assert words in page.text
    assert ("href", f"{OFFICIAL}NR%20151.075(10)(b)2.") in page.attributes
    assert re.search(r"pyrules \d\S+, knowledge base [0-9a-f]{12}, no amendments", page.text)
    assert "Distance to a community well" not in page.text  # keeps_setbacks does not state one
    assert "NR 214" not in Page(finding(RULES, GOOD)).text  # no reading of a law that was not used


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
        ("fix", "Incorporate it within 24 h"),
        ("allowed", "13,500 gal/ac"),
        ("explain", "The lines beneath it say why"),
    ],
)
def test_other_commands_add_their_answer(command, words):
    assert run(command, saved(LATE), "--output", "report.html").exit_code == 0
    assert words in Page(Path("report.html").read_text(encoding="utf-8")).text


def test_the_sheet_gives_a_job_with_what_it_relies_on():
    cleared = sheet({}).section("cleared")
    assert "North 40 ac 2026-05-04 liquid 5,000 gal/ac incorporated 4 in 12 h" in cleared
    assert "Pre-till to 2 in below the manure." in cleared
    # Over Table 1's 13,500 gal/ac, only the time to planting saves it.
    assert "planting" not in cleared
    assert "within 5 days of planting" in sheet({"rate": "20000 gal/ac"}).section("cleared")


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
    assert not re.search("Done 40|Idle|Grazed", sheet({}, done, idle, grazed).text)
    earlier = {"date": "2026-05-01", "rate": "28000 gal/ac", "already_applied": "yes"}
    page = sheet(earlier, {})
    assert "North 2026-05-04" in page.section("held")
    assert "2026-05-01" not in page.text


def test_the_sheet_keeps_the_hauler_off_an_area_that_is_not_cleared():
    knoll = {"area": "Knoll", "depth_to_bedrock": "1 ft", "date": "", "rate": ""}
    page = sheet({"area": "Flat"}, knoll)
    assert "Keep off: Knoll." in page.section("cleared")


def test_setbacks_are_those_that_bind_each_job():
    left = {"name": "Left", "depth_to_bedrock": "10 ft", "rate": "9 tons/ac", "method": "surface"}
    page = sheet({}, left | {"a2809_rate": ""})
    setbacks = page.section("setbacks")
    for figure in ("1,000 ft", "250 ft", "300 ft upslope or 100 ft downslope"):
        assert figure in setbacks
    assert "On Left: Within 100 ft of a closed depression" in setbacks
    assert "setback_edge=inside" in page.text


def test_the_sheet_names_a_reading_that_a_job_rests_on():
    assert "surface_cap" not in sheet({}).text
    assert re.search(
        r"For North: [^.]*surface_cap=exempt_only", sheet({"rate": "9000 gal/ac"}).text
    )


def test_an_amendment_is_followed_and_declared():
    Path("wider.yaml").write_text("community_well_setback: 1,500 ft")
    page = sheet({}, rules=Rules(amendments=["wider.yaml"]))
    assert "1,500 ft" in page.section("setbacks")
    assert "1,000 ft" not in page.text
    assert "This is not the law as published. It was amended by wider.yaml." in page.text


def test_the_audit_tells_a_proof_from_a_time_out():
    witness = Witness({"kind": "field", "slope": "7%"}, {}, "violation", ("NR 151.075(15)",))
    found = Finding("gap-1", "gap", ("NR 151.075(12)",), "Nothing covers it.", (witness,), 1)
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
