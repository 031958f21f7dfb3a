"""The routes behind the page: opening and saving cases, farms, and reports."""

import io
import re
from pathlib import Path

import openpyxl
import pytest

import pyrules
from pyrules.compile import KnowledgeBase
from pyrules.render.wording.plain_words import plain_words

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
MARKUP = '<b id="planted">A & B</b>'


def check(client, case):
    results = client.post("/api/check", json={"case": case}).json["results"]
    return [{**each, "source": None} for each in results]


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_an_example_means_the_same_in_the_form_and_once_saved(client, upload, path):
    results = upload("/api/check", {path.name: path.read_bytes()}).json["results"]
    cases = client.get(f"/page/example?name={path.stem}").json["cases"]
    assert check(client, cases) == [{**each, "source": None} for each in results]
    saved = client.post("/page/save", json={"case": cases[0]}).text
    assert upload("/page/open", {"saved.yaml": saved}).json["cases"] == cases[:1]


def test_a_shorthand_is_not_spelt_out_in_the_form(client):
    [case] = client.get("/page/example?name=longrie").json["cases"]
    assert (case["keeps_setbacks"], case["distance_to_private_well"]) == ("yes", "400 ft")
    assert "distance_to_community_well" not in case


@pytest.mark.parametrize(
    "extra",
    [b"", b'2025-10-19,01,40,liquid,injected,"1,000",,deep,Y,195,N,none,N\n'],
    ids=["sound", "after a bad row"],
)
def test_every_row_of_a_farm_keeps_its_verdict_as_a_case(client, upload, farm, extra):
    farm["log.csv"] += extra
    rows = upload("/page/farm/results", farm).json["rows"]
    bad = [row["reason"] for row in rows if not row["verdict"]]
    assert (len(rows) - len(bad), len(bad)) == (7, bool(extra))
    assert all("Injection depth" in reason for reason in bad)
    for row in (each for each in rows if each["verdict"]):
        opened = upload(f"/page/farm/case?position={row['position']}", farm).json
        result = check(client, opened["case"])[opened["application"]]
        assert (result["verdict"], result["date"]) == (row["verdict"], row["date"])
        for key in ("violations", "possible_violations"):
            assert [each["citation"] for each in result[key]] == row[key]


def test_headings_can_be_matched_even_if_none_is_known(upload):
    files = {"mine.csv": "Paddock,Dirt\nA,12\nB,400\n"}
    assert upload("/page/farm/results", files).status_code == 400
    columns = upload("/page/farm/columns", files).json["columns"]
    assert [(each["heading"], each["samples"], each["target"]) for each in columns] == [
        ("Paddock", ["A", "B"], None),
        ("Dirt", ["12", "400"], None),
    ]
    matches = {"Paddock": "name", "Dirt": "depth_to_bedrock (in)"}
    rows = upload("/page/farm/results", files, columns=matches).json["rows"]
    assert [(row["name"], row["verdict"]) for row in rows] == [
        ("A", "violation"),
        ("B", "not_applicable"),
    ]


def test_headings_are_those_of_the_tables_own_kind(upload):
    files = {"yard.csv": "kind,storage overflow\nlivestock operation,yes\n"}
    columns = upload("/page/farm/columns", files).json["columns"]
    assert [each["target"] for each in columns] == ["kind", "storage_overflow"]


def test_the_blank_workbook_has_only_known_headings(client, upload):
    files = {"farm.xlsx": client.get("/page/farm/blank").data}
    columns = upload("/page/farm/columns", files).json["columns"]
    assert "depth_to_bedrock" in [each["target"] for each in columns]
    assert [each["heading"] for each in columns if not each["target"]] == []


def test_a_name_stays_text_in_the_workbook_and_the_reports(client, upload):
    content = upload("/page/farm/workbook", {"a.csv": "Field,Depth to bedrock\n=1+1,1 ft\n"}).data
    cells = list(openpyxl.load_workbook(io.BytesIO(content))["Results"].rows)[1]
    assert (cells[0].value, cells[0].data_type, cells[3].value) == ("=1+1", "s", "violation")
    case = {"name": MARKUP, "depth_to_bedrock": "1 ft", "rate": "900 gal/ac"}
    for report in ("finding", "hauler"):
        page = client.post(f"/page/report/{report}", json={"case": case}).text
        assert "A &amp; B" in page
        assert "<b id" not in page


def test_the_page_holds_no_law_and_writes_no_markup():
    folder = Path(pyrules.__file__).parent / "web"
    sources = "".join(
        path.read_text(encoding="utf-8")
        for path in folder.rglob("*")
        if path.suffix in (".py", ".js")
    )
    rules = pyrules.Rules()
    facts = {name for kind in rules.kinds() for name in rules.vocabulary(kind).facts if "_" in name}
    assert facts.intersection(re.findall(r"\w+", sources)) <= {"already_applied"}  # a key of `fix`
    assert not re.search(r"NR \d+\.\d|innerHTML|outerHTML|insertAdjacentHTML", sources)


def test_a_case_with_mistaken_values_opens_as_it_was_saved(client, upload):
    case = {
        "kind": "field",
        "depth_to_bedrock": "18",
        "evidence": {"slope": "Paced"},
        "applications": [{"date": "soon", "rate": "lots"}, {"rate": "900 gal/ac"}],
    }
    readings = {"band_edge": "deeper"}
    saved = client.post("/page/save", json={"case": case, "readings": readings}).text
    opened = upload("/page/open", {"saved.yaml": saved}).json
    assert opened["cases"] == [{**case, "readings": readings}]


@pytest.mark.parametrize(
    "text",
    ["slop: 3", "slope: {a: b}", "slope: 1\nslope: 2", "kind: moon", "readings: {week: long}", ""],
)
def test_a_file_that_the_form_has_no_place_for_is_refused(upload, text):
    assert upload("/page/open", {"case.yaml": text}).status_code == 400


@pytest.mark.parametrize("kind", pyrules.Rules().kinds())
def test_every_dont_know_can_be_checked_and_saved(client, upload, kind):
    facts = client.get(f"/page/form?kind={kind}").json["facts"]
    either = {each["name"]: each["dont_know"] for each in facts if each["dont_know"] != "unknown"}
    case = {"kind": kind, **either}
    saved = client.post("/page/save", json={"case": case}).text
    assert upload("/page/open", {"saved.yaml": saved}).json["cases"] == [case]
    assert check(client, case)[0]["verdict"] == "undetermined"


def test_names_are_spelt_with_spaces_but_not_files_or_quotations():
    shown = plain_words("my_log.csv: 'north_forty' is no a2809_rate.")
    assert shown == "my_log.csv: 'north_forty' is no a2809 rate."


@pytest.mark.parametrize(
    ("files", "options", "on_the_page", "in_the_api"),
    [
        (
            {"a.csv": "Field,Slope\nA,3\n"},
            {"set": {"depth_to_bedrock": "3"}},
            '"depth to bedrock: ',
            '"--set: ',
        ),
        ({"a.csv": "Field,Depth to bedrock\nA,12\n"}, {}, "use the column matching.", "--column"),
        ({"a.csv": "Colour,Taste\nred,12\n"}, {}, "fact. Name a column with", "`pyrules facts`"),
        ({"a.yaml": "colour: red\n"}, {}, "colour: ", "`pyrules facts field`"),
        (
            {"farm.yaml": "farm: F\nfiles: [a.csv]\n"},
            {},
            '"a.csv is missing. Drop',
            "farm.yaml, line 2: ",
        ),
    ],
)
def test_a_message_is_written_for_whoever_reads_it(upload, files, options, on_the_page, in_the_api):
    shown = upload("/page/farm/results", files, **options).text
    assert on_the_page in shown
    assert not re.search("--[a-z]|`pyrules", shown)
    assert in_the_api in upload("/api/check", files, **options).text


def test_advice_for_a_terminal_is_left_off_the_page(client):
    [result] = client.post("/page/ask/check", json={"case": {"kind": "site"}}).json["results"]
    assert result["cautions"][0]["text"] == "No system is chosen, so nothing was checked."
    assert "`pyrules allowed`" in check(client, {"kind": "site"})[0]["cautions"][0]["text"]


def test_no_remark_of_the_law_names_a_flag_but_at_a_terminal():
    laws = map(KnowledgeBase().law, pyrules.Rules().kinds())
    texts = {re.sub(r"{at a terminal:.*?}", "", each.text) for law in laws for each in law.remarks}
    assert [each for each in texts if re.search("--[a-z]|`pyrules", each)] == []


def test_the_page_is_told_no_flag_or_underscored_name_and_the_api_still_is(client, upload):
    case = {"kind": "absorption_pond", "name": "north_pond", "seeking_exemption": "yes"}
    [result] = client.post("/page/ask/check", json={"case": case}).json["results"]
    assert result["name"] == "north_pond"
    assert "state system status" in str(result)
    assert "state system_status" in str(check(client, case))
    finding = client.post("/page/report/finding", json={"case": case}).text
    assert ("north_pond" in finding, "state system status" in finding) == (True, True)
    refusal = upload("/page/open", {"a.csv": "Field,Depth to bedrock\nA,12\n"}).json
    assert "heading" in refusal["problems"][0]["text"]
    assert not re.search("--|_", refusal["problems"][0]["text"])
