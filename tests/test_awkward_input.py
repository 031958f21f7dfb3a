"""Input on which a library's behaviour, or an extreme value, could lead the readers astray."""

import io
import zipfile
from datetime import date
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from pyrules import InputError, Rules

RULES = Rules()


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def workbook(*rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def load(book, *edits):
    """Each edit replaces some XML, to give the file that another program would have saved."""
    saved = io.BytesIO()
    book.save(saved)
    with zipfile.ZipFile(saved) as source:
        parts = {name: source.read(name).decode() for name in source.namelist()}
    for old, new in edits:
        (name,) = (name for name, text in parts.items() if old in text)
        parts[name] = parts[name].replace(old, new)
    with zipfile.ZipFile("book.xlsx", "w") as target:
        for name, text in parts.items():
            target.writestr(name, text)
    return RULES.load(["book.xlsx"])


def values(workload, fact):
    return [case.stated.get(fact) for case in workload.cases]


def test_merged_name_keeps_a_log_together():
    book = workbook(["Field", "Rate"], ["A", 5], [None, 6], [], ["B", 7], [None, 8])
    book.active.merge_cells("A2:A4")
    workload = load(book)
    assert [case.name for case in workload.cases] == ["A", "A", "B", None]
    assert workload.logs[0] == [0, 1]


def test_heading_merged_over_a_row_of_units():
    book = workbook(["Field", "Manure", "Depth to bedrock"], [None, None, "ft"], ["A", "solid", 3])
    book.active.merge_cells("A1:A2")
    book.active.merge_cells("B1:B2")
    assert values(load(book), "depth_to_bedrock") == [36]


def test_placeholder_is_not_a_result():
    book = workbook(["Field", "Earlier this year"], ["A", "=9000+9000"])
    zero = ("<v />", "<v>0</v>")
    (problem,) = load(book, zero).problems
    assert "no saved result" in problem.message
    calculated = load(book, zero, (' fullCalcOnLoad="1"', ""))
    assert (calculated.problems, values(calculated, "earlier_this_year")) == ([], [0])


@pytest.mark.parametrize("style", ['0 "days"', r"0\ \d\a\y\s", '0.0" days";-0.0" days"'])
def test_unit_in_a_number_format(style):
    book = workbook(["Field", "Incorporation time"], ["A", 2], ["B", "48 h"])
    book.active["B2"].number_format = style
    shown, typed = values(load(book), "incorporation_time")
    assert shown == typed


def test_rows_out_of_order_are_not_dropped():
    book = workbook(["Field", "Rate"], ["A", 5], ["A", 6])
    with pytest.raises(InputError, match="damaged"):
        load(book, ('<row r="3"', '<row r="2"'))


def test_wrong_dimensions_and_hidden_cells_lose_nothing():
    book = workbook(["Field", "Rate_x000D_\n"], ["A", 5], ["A", 6])
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["B"].hidden = True
    assert values(load(book, ('ref="A1:B3"', 'ref="A1:A1"')), "rate") == [5, 6]


def test_dates_counted_from_1904():
    book = workbook(["Field", "Date"], ["A", date(2025, 10, 14)])
    book.epoch = CALENDAR_MAC_1904
    assert values(load(book), "date") == [date(2025, 10, 14).toordinal()]


def test_yaml_merges_and_documents():
    Path("cases.yaml").write_text(
        "- &a {slope: 1}\n- &b {slope: 2}\n- {<<: [*a, *b]}\n- {slope: 3, <<: *a}\n"
        "---\nslope: 010\n"
    )
    assert values(RULES.load(["cases.yaml"]), "slope") == [1, 2, 1, 3, 10]


def test_last_day_of_the_calendar():
    with pytest.raises(InputError, match="after 2199"):
        RULES.check({"kind": "ridge_and_furrow", "permit_notice_on": "9999-12-31"})


NESTED_COMMENT = '%* %* *% " *% \N{LATIN SMALL LETTER E WITH ACUTE} "'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("local(n(0)). local(n(X + 1)) :- local(n(X)).", "over 20,000 statements"),
        ("local(n(0)). local(n(f(X))) :- local(n(X)).", "over 20,000 statements"),
        (f'prohibits("NR 151.075(9)", {"fails(" * 900}always{")" * 900}).', "nested over 50"),
        ('pattern(p(x), p(fails(x))). prohibits("NR 151.075(9)", p(always)).', "of itself"),
        (NESTED_COMMENT, "lexer error"),
    ],
    ids=["counting", "growing", "deep", "pattern", "comment"],
)
def test_runaway_amendment(text, cause):
    Path("change.lp").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=rf"change\.lp.*{cause}"):
        Rules(amendments=["change.lp"]).check({"slope": 1})


def test_stray_character_in_a_query():
    Path("query.lp").write_text(NESTED_COMMENT, encoding="utf-8")
    with pytest.raises(InputError, match="lexer error"):
        RULES.query("query.lp")


def test_unreadable_default():
    Path("change.lp").write_text('default(rate, "x").')
    with pytest.raises(InputError, match="default of rate"):
        Rules(amendments=["change.lp"]).check({"slope": 1})


def test_unknown_total_is_not_cut_into_stretches():
    site = {"depth_to_bedrock": "30 in", "manure": "solid", "a2809_rate": 30, "treated": "no"}
    site |= {"established_crop": "no", "days_to_planting": "none"}
    log = [{"date": "2025-10-01"}, {"date": "2025-10-02", "rate": 5}]
    _, later = RULES.check(site | {"applications": log})
    assert "NR 151.075(10)(a)2." in [each.citation for each in later.possible_violations]
    assert later.stretches == ()
