"""The ledger, and its comparison with invented texts."""

from __future__ import annotations

import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from quicktions import Fraction

from pyrules import InputError, Rules
from pyrules.cli import main
from pyrules.compile import KnowledgeBase, LawFile
from pyrules.law.model import Law
from pyrules.ledger import TextComparison, compare_text, provisions
from pyrules.ledger.prose import figures_in

INVENTED = """
kind(pond, "A pond.").
kind(ditch, "A ditch.").
fact(gap, number("ft"), measurement, "the gap", "How wide is the gap?").
link("XY 1", "https://example.org/1").
reading(edge, "XY 1.01", "Is the edge in?"). reads(edge, (inside; outside), "so").
provision("XY 1.01", heading, "Gaps.").
reaches("XY 1.01", always).
provision("XY 1.01(1)", decided, "Keep {least_gap} away for an eight-year term.").
figure(least_gap, "24 in", "XY 1.01(1)").
pattern(excused(unit), all(meets(unit), read_as(edge, inside))).
requires("XY 1.01(1)", any(at_least(gap, least_gap), excused("XY 1.01(2)"))).
provision("XY 1.01(2)", decided, "Or keep to the table.").
offers("XY 1.01(2)", always).
figure(table_9(sand), "700 gal/ac", "XY 1.01(2)").
provision("XY 1.01(3)", not_obtained, "Unread.").
"""
TEXT = """Chapter XY 1

XY 1.01 XY 1.01 Gaps.
XY 1.01(1) (1) Keep 2\u00a0feet from a \u201cwell\u201d
for 8 years, under s. XY 2.07 (3) (b) 2.
XY 1.01 Note Note: Call within 9 days.
XY 1.01(2) (2) Or do one of the things in Table 9.
XY 1.01 History History: eff. 7-1-90.
"""


@pytest.fixture(scope="module")
def laws() -> list[Law]:
    files = [LawFile("invented.lp", INVENTED)]
    return [KnowledgeBase(files=files).law(kind) for kind in ("pond", "ditch")]


def compare(laws: list[Law], folder: Path, text: str, encoding: str = "utf-8") -> TextComparison:
    (folder / "text.txt").write_bytes(text.encode(encoding))
    return compare_text(laws, folder / "text.txt")


def test_an_entry_gathers_every_kind_and_sees_through_patterns(laws: list[Law]) -> None:
    _, first, second, _ = provisions(laws)
    assert first.kinds == ("pond", "ditch")
    assert first.url == "https://example.org/1"
    assert first.figures == (("least_gap", "24 in", "XY 1.01(1)", "text"),)
    assert first.rules == (("requires", 'any(at_least(gap, least_gap), excused("XY 1.01(2)"))'),)
    assert first.readings == ("edge",)
    assert (first.cites, second.cited_by) == ((second.citation,), (first.citation,))


def test_a_citation_selects_the_units_beneath(laws: list[Law]) -> None:
    assert len(provisions(laws, "xy 1")) == 4
    assert [entry.citation for entry in provisions(laws, "XY1.01 (2)")] == ["XY 1.01(2)"]
    with pytest.raises(InputError, match="not a provision"):
        provisions(laws, "XY 1.01(9)")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_matching_text(laws: list[Law], tmp_path: Path, encoding: str) -> None:
    found = compare(laws, tmp_path, TEXT.replace("\n", "\r\n"), encoding)
    assert found[:3] == (3, (), ())
    assert [each.citation for each in found.not_compared] == ["XY 1.01(2)"]


@pytest.mark.parametrize(
    ("old", "new", "official", "ours"),
    [
        ("2\u00a0feet", "3 feet", ("3 feet",), ("24 in",)),
        ("2\u00a0feet", "2 inches", ("2 inches",), ("24 in",)),
        ("2\u00a0feet", "away", (), ("24 in",)),
        ("8 years", "8 years and ten days", ("ten days",), ()),
        ("8 years", "six years", ("six years",), ("eight-year",)),
    ],
)
def test_a_changed_figure(
    laws: list[Law], tmp_path: Path, old: str, new: str, official: object, ours: object
) -> None:
    found = compare(laws, tmp_path, TEXT.replace(old, new))
    assert found.differences == (("XY 1.01(1)", official, ours),)


def test_added_and_unread_units_are_missing(laws: list[Law], tmp_path: Path) -> None:
    found = compare(laws, tmp_path, TEXT + "XY 1.01(2m)(a)1. 1. New.\nXY 1.01(3) (3) Found.")
    assert found.missing == (("XY 1.01(2m)(a)1.", "New."), ("XY 1.01(3)", "Found."))


@pytest.mark.parametrize(("cell", "differences"), [("700", 0), ("750", 1)])
def test_a_printed_table(laws: list[Law], tmp_path: Path, cell: str, differences: int) -> None:
    found = compare(laws, tmp_path, f"XY 1.01(2) (2) See:\nTable 9\n2 to 3 feet\nSand {cell}")
    assert (len(found.differences), found.not_compared) == (differences, ())


@pytest.mark.parametrize(
    ("prose", "values"),
    [
        ("one foot, then 2 to 3 feet", [12, 24, 36]),
        ("3 horizontal to one vertical, or 2:1", [3, 2]),
        ("a 10-year, 24-hour storm", [10, 24]),
        ("twenty-five percent of two hundred fifty gallons", [25, 250]),
        ("one-half inch or 1 1/2 inches", [Fraction(1, 2), Fraction(3, 2)]),
        ("5 in a row", [5]),
        ("ss. 281.16 (3) and 281.98, Stats., subds. 2. and 3., ch. NR 140, A2809, BOD5", []),
        ("by October 1, 2002, under sub. (4) (b) 2. or 30 days", [720]),
    ],
)
def test_figures_in_prose(prose: str, values: list[object]) -> None:
    assert [mention.value for mention in figures_in(prose)] == values


@pytest.mark.parametrize("content", [b"", b"Chapter XY 1\nXY 1.01 Note Note: no.", b"%PDF\0"])
def test_a_file_with_no_unit_is_bad_input(tmp_path: Path, content: bytes) -> None:
    (tmp_path / "text.txt").write_bytes(content)
    result = CliRunner().invoke(main, ["law", "--against", str(tmp_path / "text.txt")])
    assert result.exit_code == 2
    assert "text.txt" in result.stderr


def test_the_command_answers_with_exit_0_despite_differences() -> None:
    text = "NR 151.075(9) (9) Not on 7 feet.\nNR 151.075(99) (99) New."
    result = CliRunner().invoke(main, ["law", "--against", "-", "--format", "json"], input=text)
    answer = json.loads(result.stdout)
    assert result.exit_code == 0
    assert answer["missing"] == [{"citation": "NR 151.075(99)", "text": "New."}]
    assert answer["differences"][0]["only_in_text"] == ["7 feet"]


def test_the_command_shows_a_unit() -> None:
    result = CliRunner().invoke(main, ["law", "NR", "151.075", "(9)"])
    assert "less_than(depth_to_bedrock, ban_depth)" in result.stdout


def test_every_unit_has_an_official_link() -> None:
    assert [entry.citation for entry in provisions(Rules()._laws()) if not entry.url] == []


def test_the_coverage_table_is_current() -> None:
    saved = (Path(__file__).parent.parent / "docs" / "coverage.md").read_text(encoding="utf-8")
    result = CliRunner().invoke(main, ["law", "--format", "markdown"])
    assert result.stdout == saved, "Run: python tools/refresh_docs.py"


def test_a_lone_digit_is_a_figure():
    assert [mention.written for mention in figures_in("at least 5 feet")] == ["5 feet"]


def test_figures_that_no_law_sets_are_shown_as_ours():
    (entry,) = Rules().law("NR 151.075(7)")
    assert {figure.source for figure in entry.figures} == {"ours"}
    assert CliRunner().invoke(main, ["law", "NR 151.075(7)"]).stdout.count("our own figure") == 3


@pytest.mark.parametrize(
    "unit", ["Kewaunee County ch. 30", "Brown County Animal Waste Ordinance", "NRCS 590"]
)
def test_a_report_is_never_called_official_text(unit):
    text = CliRunner().invoke(main, ["law", unit]).stdout
    assert "A report, not the text" in text
    assert "Official" not in text
