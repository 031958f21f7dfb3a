"""From a file's bytes to rows of text: encodings, cell formats, formulas and stray quotes."""

import io
import zipfile
from datetime import date, timedelta
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.formatting.rule import Rule
from openpyxl.styles.differential import DifferentialStyle
from openpyxl.styles.numbers import NumberFormat
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from openpyxl.worksheet.formula import ArrayFormula

from pyrules import InputError, Rules
from pyrules.read.from_csv import text_sheet
from pyrules.read.from_xlsx import workbook_sheets
from pyrules.read.sheet import UNCALCULATED, UNREADABLE
from pyrules.read.text import read_text

RULES = Rules()
CALCULATED = (' fullCalcOnLoad="1"', "")


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def workbook(value, style="General", heading="Depth to bedrock (ft)"):
    book = Workbook()
    book.active.append(["Field", heading])
    book.active.append(["A", value])
    book.active["B2"].number_format = style
    return book


def save(book, *edits):
    """Each edit replaces some XML, to give the file that another program would have saved."""
    saved = io.BytesIO()
    book.save(saved)
    with zipfile.ZipFile(saved) as source:
        parts = {
            name: source.read(name).decode().replace(" />", "/>") for name in source.namelist()
        }
    for old, new in edits:
        assert any(old in text for text in parts.values())
        parts = {name: text.replace(old, new) for name, text in parts.items()}
    with zipfile.ZipFile("book.xlsx", "w") as target:
        for name, text in parts.items():
            target.writestr(name, text)
    return "book.xlsx"


def sheet(book, *edits):
    content = io.BytesIO(Path(save(book, *edits)).read_bytes())
    return next(workbook_sheets(content, "book.xlsx", []))


def cell(book, *edits):
    return list(sheet(book, *edits).rows)[1][1]


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        (18, r"0\"", '18"'),
        (18, "0''", "18''"),
        (18, '0"”"', "18”"),
        (1.6, r"0\'", "1.6'"),
        (18.5, r"#\ ?/?\"", '18.5"'),
        (18.5, r'# ??/16 "in"', "18.5 in"),
        (18, r'General" in"', "18 in"),
        (18, r"#,##0\ [$in-409]", "18 in"),
        (18, r'[Blue]_(* 0.0" in"_)', "18 in"),
        (18, '"in "0', "18 in"),
        ("18", r"@\"", '18"'),
        (18, "@", "18"),
        (26, r"0\'\ 0\"", "2' 6\""),
        (2, '[=1]0 "day";0 "days"', "2 days"),
        (18, '[<24]0" in";0" ft"', "18 in"),
        (30, '[<24]0" in";0" ft"', "30 ft"),
        (2, '"<"0', "<2"),
        (20, r'\>0" ft"', ">20 ft"),
        (20, "0+", "20+"),
        (0.5, '[<1]"<1";0', "<1"),
        (-5, '0;"<"0', "<5"),
        (-5, "0;(0)", "-5"),
        (-5, "0;[Red]0", "-5"),
        (0, '0" in";-0" in";"-"', "0 in"),
        (0, '_(* #,##0_);_(* (#,##0);_(* "-"??_);_(@_)', "0"),
        (7, ";;;", "7"),
        (1, '"Yes";;"No"', "Yes"),
        (0, '"Yes";;"No"', "No"),
        (0.07, "0%", "7%"),
        (7, r"0\%", "7%"),
        (12_500, '0.0,"k gal/ac"', "12500 gal/ac"),
        (12_500, '#,##0,",000"', "12500"),
        (12.5, '0.0"K"', "12500"),
        (12.5, '0" thousand gal/ac"', "12500 gal/ac"),
        (2_000_000, '0.0,,"M"', "2000000"),
        (2, '0" M"', "2 M"),
        (2, '0" km"', "2 km"),
        (12_000.5, r"#\ ##0.0", "12000.5"),
        (12_000, "0.00E+00", "12000"),
        (1, "000", "001"),
        (112, '0"-"00', "1-12"),
        (timedelta(hours=36), "[h]:mm", "2160 min"),
        (timedelta(hours=24), '">"[h]:mm', "> 1440 min"),
        (date(2025, 11, 1), "mmm-yy", "November 2025"),
        (date(2025, 11, 9), "mmm-yy", "2025-11-09"),
        (date(2025, 11, 1), "[$-F800]dddd, mmmm dd, yyyy", "2025-11-01"),
    ],
)
def test_a_format_is_honoured(value, style, text):
    assert cell(workbook(value, style)) == text


def test_an_inch_mark_beats_the_heading():
    (case,) = RULES.load([save(workbook(18, r"0\""))]).cases
    assert case.stated["depth_to_bedrock"] == 18


@pytest.mark.parametrize(
    ("value", "style"), [(18, '0 "spades"'), (12_000, "#,##0,"), (1.5, r"0\' ?/12\""), (3, "0°")]
)
def test_a_format_that_cannot_be_honoured_is_refused(value, style):
    (problem,) = RULES.load([save(workbook(value, style))]).problems
    assert (problem.line, problem.column[0]) == (2, "B")


@pytest.mark.parametrize(("style", "is_read"), [(r"0\"", False), ("0.0", True), (None, True)])
def test_conditional_format(style, is_read):
    book = workbook(18)
    look = DifferentialStyle(numFmt=style and NumberFormat(170, style))
    book.active.conditional_formatting.add("D1 B2:B9", Rule("expression", formula=["1"], dxf=look))
    assert cell(book) == "18" if is_read else cell(book).startswith(UNREADABLE)


def with_formula(markup, *edits):
    return cell(workbook(7), ('<c r="B2" t="n"><v>7</v></c>', markup), *edits)


@pytest.mark.parametrize("edits", [(), (CALCULATED,)])
@pytest.mark.parametrize(
    "markup",
    [
        '<c r="B2"><f>1+1</f><v/></c>',
        '<c r="B2"><f>1+1</f></c>',
        '<c r="B2" t="str"><f>1+1</f></c>',
        '<c t="e"><f>1+1</f></c>',
        '<c r="B2" t="b"><f t="shared" si="0"/></c>',
        '<c r="B2" t="inlineStr"><f>1+1</f></c>',
    ],
)
def test_formula_with_no_result(markup, edits):
    assert with_formula(markup, *edits) == UNCALCULATED


@pytest.mark.parametrize(
    ("kind", "saved", "text"),
    [("n", "0", "0"), ("str", "0", "0"), ("str", "", ""), ("b", "0", "no")],
)
def test_placeholder_is_a_result_only_once_calculated(kind, saved, text):
    markup = f'<c r="B2" t="{kind}"><f>A1</f><v>{saved}</v></c>'
    by_sheet = ("</sheetData>", '</sheetData><sheetCalcPr fullCalcOnLoad="true"/>')
    assert with_formula(markup, CALCULATED) == text
    assert with_formula(markup) == UNCALCULATED
    assert with_formula(markup, CALCULATED, by_sheet) == UNCALCULATED
    assert with_formula(markup, (CALCULATED[0], ' calcCompleted="0"')) == UNCALCULATED


def test_every_cell_of_an_array_formula_lacks_its_result():
    book = workbook(ArrayFormula("B2:B4", "=D2:D4*2"))
    for row in (["B"], ["C", 0], ["D", 0]):
        book.active.append(row)
    assert [row[1] for row in sheet(book).rows][1:] == [*[UNCALCULATED] * 3, "0"]


def test_a_sheet_knows_its_epoch():
    book = workbook(43_223)
    assert date.fromordinal(sheet(book).epoch + 43_223) == date(2018, 5, 3)
    book.epoch = CALENDAR_MAC_1904
    assert date.fromordinal(sheet(book).epoch + 43_223) == date(2022, 5, 4)


def test_strict_workbook():
    usual = "schemas.openxmlformats.org/spreadsheetml/2006/main"
    with pytest.raises(InputError, match="Save it as an ordinary"):
        RULES.load([save(workbook(1), (usual, "purl.oclc.org/ooxml/spreadsheetml/main"))])


def read_csv(data):
    notices = []
    return list(text_sheet(io.BytesIO(data), "a.csv", len, notices).rows), notices


@pytest.mark.parametrize(
    ("rows", "column"),
    [
        ('A,25 ft,"wet\nB,10 in,ok\nC,25 ft,tile 6"\n', "C"),
        ('A,25 ft,"wet\rB,10 in,6"\r', "C"),
        ('"A,25 ft,wet\r\nB",10 in,ok\r\n', "A"),
        ('A,"25 ft,wet\nB,10 in,6"\n', "B"),
    ],
)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_rows_inside_a_cell_draw_a_notice(rows, column, delimiter):
    _, (notice,) = read_csv(f"Field,Depth,Notes\n{rows}".replace(",", delimiter).encode())
    assert notice.startswith(f"a.csv, row 2, column {column}: ")


def test_a_note_of_several_lines_draws_none():
    assert read_csv(b'Field,Depth,Notes\nA,2,"wet corner,\nsee map"\nB,3,"a, b, c"\n')[1] == []


UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
MARKED = ("Andr\xe9", "\xe9", "18\u201d", "2\u20135 ft", "\xbd", "\xbe in", "5\xb0", "plain")


@pytest.mark.parametrize(
    ("start", "encoding", "words"),
    [
        *((start, encoding, MARKED) for encoding in UNICODE for start in ("", "\ufeff")),
        ("", "cp1252", MARKED),
        ("", "mac-roman", ("Fran\xe7ois", "\xc5se 18\u201d")),
    ],
)
def test_short_files_in_each_encoding(start, encoding, words):
    for word in words:
        for end in ("", "\n"):
            text = f"BMP\n{word}{end}"  # which begins as a bitmap does
            Path("a").write_bytes(data := (start + text).encode(encoding))
            assert read_text("a", "a") == text
            assert read_csv(data)[0] == [["BMP"], [word]]


def test_a_late_accent():
    assert read_csv(b"Field\n" + b"North\n" * 200_000 + b"Andr\xe9")[0][-1] == ["Andr\xe9"]


def test_binary_file():
    with pytest.raises(InputError, match="binary"):
        read_csv(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_a_bare_serial_is_counted_from_1904():
    book = workbook(43_223, heading="Date")
    book.epoch = CALENDAR_MAC_1904
    assert RULES.load([save(book)]).cases[0].stated["date"] == date(2022, 5, 4).toordinal()


def test_a_refused_format_gives_its_reason():
    (problem,) = RULES.load([save(workbook(12_000, "#,##0,"))]).problems
    assert problem.message.startswith("This holds 12000, but its format shows it as 12.")


def test_the_notice_of_a_stray_quote_reaches_the_user():
    Path("a.csv").write_text('Field,Slope,Notes\nA,2,"wet\nB,3,6"\n')
    assert any("look like rows" in notice for notice in RULES.load(["a.csv"]).notices)
