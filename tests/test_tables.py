"""Tables as people save them."""

from __future__ import annotations

import csv
import zipfile
from datetime import date, datetime
from pathlib import Path
from typing import Any

import pytest
from openpyxl import Workbook
from quicktions import Fraction

from pyrules.api import Rules
from pyrules.errors import InputError
from pyrules.read import read_data, read_files, read_mapping
from pyrules.values.domain import Span
from pyrules.workload import Workload

FARM = [Path(__file__).parents[1] / "examples/farm" / name for name in ("fields.csv", "log.csv")]
vocabulary_of = Rules().vocabulary


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


def read(*texts: str, encoding: str = "utf-8", **options: Any) -> Workload:
    paths = [Path(f"{number}.csv") for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_bytes(text.encode(encoding))
    return without_headings(read_files(paths, vocabulary_of, **options))


def without_headings(workload: Workload) -> Workload:
    """Less the line that says how the headings were read, which has tests of its own."""
    return workload._replace(notices=[each for each in workload.notices if ': read "' not in each])


def workbook(**sheets: list[list[Any]]) -> Workbook:
    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def values(workload: Workload, fact: str) -> list[object]:
    return [case.stated.get(fact) for case in workload.cases]


@pytest.mark.parametrize(
    ("heading", "cell", "fact", "value"),
    [
        ("Depth to Bedrock (in)", "30", "depth_to_bedrock", 30),
        ("DEPTH_TO_BEDROCK_FT", "1.996", "depth_to_bedrock", Fraction("23.952")),
        ("Injection depth, inches", "4", "incorporation_depth", 4),
        ("Rate (gal/acre)", "12,000", "rate", 12_000),
        ("rate_gal_ac", "12 000", "manure", "liquid"),
        ("Rate (gal/ac or tons/ac)", "15", "manure", None),
        ("A2809 (tons/acre/year)", "25", "a2809_rate", 25),
        ("Manure", "Liquid.", "manure", "liquid"),
        ("Slope %", "6", "slope", 6),
        ("Pre-tillage?", "x", "pre_tillage", "yes"),
        ("Date", "14 Oct 2025", "date", date(2025, 10, 14).toordinal()),
        ("Date", "Tuesday, October 14, 2025", "date", date(2025, 10, 14).toordinal()),
        ("Date", "10/14/2025 2:30 PM", "date", date(2025, 10, 14).toordinal()),
        ("Date", "45944", "date", date(2025, 10, 14).toordinal()),
        ("Texture", "SiL", "soil_texture", "silt_loam"),
        ("Texture", "loamy very fine sand", "soil_texture", "loamy_sand"),
        ("Texture", "Kolberg loam, 2 to 6 percent slopes", "soil_texture", "loam"),
        ("Texture", "Omena sandy loam, clay substratum", "soil_texture", "sandy_loam"),
        ("Texture", "Kolberg loam-Rousseau sand complex", "soil_texture", {"loam", "sand"}),
    ],
)
def test_cell(heading: str, cell: str, fact: str, value: object) -> None:
    workload = read(f'Field,"{heading}"\nA,"{cell}"\n')
    assert (values(workload, fact), workload.problems, workload.notices) == ([value], [], [])


@pytest.mark.parametrize(
    ("heading", "cell", "cause"),
    [
        ("Rate", "12.000 gal/ac", "ambiguous"),
        ("Date", "0225-10-14", "before 1900"),
        ("Date", "14/10/2025", "day first"),
        ("Texture", "slit loam", "not one of"),
        ("Depth to bedrock", "30", "needs a unit"),
        ("Rate", "#DIV/0!", "shows the error"),
        ("Rate", "12,000", "more cells"),
    ],
)
def test_bad_row_is_kept(heading: str, cell: str, cause: str) -> None:
    workload = read(f"Field,{heading}\nA,{cell}\nA,\n")
    (problem,) = workload.problems
    assert str(problem).startswith("0.csv, row 2, column ")
    assert cause in problem.message
    assert [case.unreadable for case in workload.cases] == [True, False]
    assert workload.logs == [[0, 1]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-le"])
def test_untidy_file(encoding: str) -> None:
    text = (
        "Farm log\r\n\r\nField;Acres;Slpoe\r\n01;2,5;\r\n;--;\r\n1;3;\r\nPré;1.200,5;\r\nTotal;9;"
    )
    workload = read(text, encoding=encoding)
    assert [(case.name, case.source.row) for case in workload.cases] == [
        *(("01", 4), ("1", 6), ("Pré", 7))
    ]
    assert values(workload, "acres") == [Fraction(5, 2), 3, Fraction(2401, 2)]
    assert "Did you mean slope?" in workload.notices[0]
    assert "totals" in workload.notices[1]


def test_row_of_units() -> None:
    workload = read("Field,Bedrock,Private well\n,(ft),yd\nA,3,100\n")
    (case,) = workload.cases
    assert case.stated == {"depth_to_bedrock": 36, "distance_to_private_well": 3_600}
    assert case.source.row == 3


def test_join() -> None:
    fields = "Field,Area,Bedrock (ft),Slope\nA,,6,2\nA,Knoll,1,\nA,Dip,?,\nB,,x,\nC,,4,\n"
    log = "Field,Area,Rate\na,,1\nA,knoll,1\nA,Dip,1\nB,,1\nD,,1\n"
    workload = read(log, fields)
    assert values(workload, "depth_to_bedrock") == [None, 12, None, None, None, 48]
    assert values(workload, "slope")[:3] == [2, 2, 2]
    assert [case.unreadable for case in workload.cases] == [False] * 3 + [True, False, False]
    assert workload.logs == [[0, 1, 2], [3], [4], [5]]
    assert '"D"' in workload.notices[0]


@pytest.mark.parametrize(
    ("applied", "depth", "slope"),
    [("36", 72, 2), ("36.5", Span(12, 72), 2), ("", Span(12, 72), 2)],
)
def test_a_row_that_may_cover_a_riskier_area_takes_it_in(applied, depth, slope) -> None:
    fields = "Field,Area,Acres,Bedrock (ft),Slope\nA,,40,6,2\nA,Knoll,4,1,1\n"
    stated = read(f"Field,Acres applied,Rate\nA,{applied},1\n", fields).cases[0].stated
    assert (stated["depth_to_bedrock"], stated["slope"]) == (depth, slope)


def test_only_an_area_names_a_part_of_a_field() -> None:
    workload = read("Field,Bedrock (in),Crop\nB,48,corn\n", "Field,Rate\nB,9000 gal/ac\n")
    assert (values(workload, "crop"), list(workload.notices)) == (["corn"], [])


def test_a_misspelt_field_gets_a_hint() -> None:
    workload = read("Field,Slope\nOrchard,1\n", "Field,Rate\nOrchrad,1\n")
    assert 'did you mean "Orchard"?' in workload.notices[0]


def test_field_listed_twice() -> None:
    workload = read("Field,Slope\nA,1\nA,9\n", "Field,Rate\nA,1\n")
    assert all(case.unreadable for case in workload.cases)


def test_amounts_follow_the_form() -> None:
    log = "Field,Rate,Units\nA,9000,gal/ac\nA,15,tons\n"
    assert values(read("Field,A2809 (gal/ac)\nA,14000\n", log), "a2809_rate") == [14_000, None]
    applications = [{"rate": "9000 gal/ac"}, {"rate": "15 tons/ac"}]
    cases = read_data({"a2809_rate": "14000 gal/ac", "applications": applications}, vocabulary_of)
    assert [case.stated.get("a2809_rate") for case in cases] == [14_000, None]
    assert cases[0].log == cases[1].log is not None
    assert read("Manure,Rate (gal/ac)\nsolid,15\n").cases[0].unreadable


def test_kinds() -> None:
    workload = read("Kind,Name,Slope,Freeboard (in)\nabsorption pond,P,,18\n,A,2,\npnod,B,,\n")
    assert [case.stated for case in workload.cases][:2] == [{"freeboard": 18}, {"slope": 2}]
    assert [problem.line for problem in workload.problems] == [4]


def test_mapping_and_defaults() -> None:
    Path("map.yaml").write_text("format: 1\nTract: name\nDTB: depth_to_bedrock\nDriver: ignore\n")
    workload = read(
        "Tract,DTB (in),Driver,Slope\nA,30,Al,2\n",
        columns=read_mapping("map.yaml"),
        defaults={"slope": "9", "treated": "no"},
    )
    assert workload.cases[0].stated == {"depth_to_bedrock": 30, "slope": 2, "treated": "no"}
    assert [notice.split(": This was ")[0] for notice in workload.notices] == ["--set: slope"]
    with pytest.raises(InputError, match="Did you mean slope"):
        read("Slope,S\n1,2\n", columns={"S": "slop"})


def test_workbook_matches_text() -> None:
    fields, log = (list(csv.reader(path.read_text().splitlines())) for path in FARM)
    workbook(Fields=[*fields], Log=[*log]).save("farm.xlsx")
    book, text = read_files(["farm.xlsx"], vocabulary_of), read_files(FARM, vocabulary_of)
    assert [case.stated for case in book.cases] == [case.stated for case in text.cases]
    assert (book.problems, without_headings(book).notices) == ([], [])


def test_workbook_cells() -> None:
    rows: list[list[Any]] = [[1, datetime(2025, 10, 14, 9), 0.07, True], ["B", None, "=1+1"]]
    book = workbook(Log=[["Field", "Date", "Slope", "Treated"], *rows])
    book["Log"]["A2"].number_format, book["Log"]["C2"].number_format = "00", "0%"
    book.save("log.xlsx")
    workload = read_files(["log.xlsx"], vocabulary_of)
    day = date(2025, 10, 14).toordinal()
    assert workload.cases[0][1:3] == ("01", {"date": day, "slope": 7, "treated": "yes"})
    assert "sheet Log, row 3, column C (Slope): This formula" in str(workload.problems[0])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("Colour,Shape\nred,9\n", "No heading"),
        ("Field,Slope\n", "no rows"),
        ('Field,Slope\n"A,1\nB,2\n', "not closed"),
        ("Field,Slope,slope\nA,1,2\n", "as column B"),
        ("Field,Slope" + "\n" * 5_000_001, "over the limit"),
        ("PK\x03\x04", "damaged"),
    ],
    ids=range(7),
)
def test_whole_file_faults(text: str, cause: str) -> None:
    with pytest.raises(InputError, match=cause):
        read(text)


def test_zip_bomb() -> None:
    with zipfile.ZipFile("bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 20_000_000)
    with pytest.raises(InputError, match="zip bomb"):
        read_files(["bomb.xlsx"], vocabulary_of)
