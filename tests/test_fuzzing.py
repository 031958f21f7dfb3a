"""Whatever is read gives a result or an InputError, and nothing hangs.

FUZZ=40 pytest tests/test_fuzzing.py draws 40 times the examples, and --hypothesis-seed others.
"""

import csv
import io
import json
import os
import re
import signal
import zipfile
from contextlib import contextmanager
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from quicktions import Fraction

from pyrules import InputError, Rules
from pyrules.cli import main
from pyrules.ledger import compare_text
from pyrules.read import read_mapping

EXAMPLES = Path(__file__).parents[1] / "examples"
MULTIPLE = int(os.environ.get("FUZZ", "1"))
HANG_SECONDS = 30  # of processor time, so that a busy machine cannot fail a test
RULES = Rules()
FACTS = {kind: RULES.vocabulary(kind).facts for kind in RULES.kinds()}
VERBS = ("check", "fix", "allowed", "explain")


def examples(count):
    return settings(
        max_examples=count * MULTIPLE,
        derandomize=MULTIPLE == 1,
        database=None,
        deadline=None,
        phases=[Phase.explicit, Phase.generate],  # shrinking a solver's input takes minutes
        suppress_health_check=list(HealthCheck),
    )


@pytest.fixture(autouse=True)
def _in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@contextmanager
def result_or_refusal():
    def give_up(*_):
        pytest.fail("This hangs.")

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    try:
        yield
    except InputError as error:
        refusal = error.problems
    else:
        return
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
    assert refusal
    assert all(problem.message for problem in refusal)


def answer(source, verb="check", rules=RULES):
    for result in getattr(rules, verb)(source, on_problem=lambda _: None):
        json.dumps(result.to_dict(), allow_nan=False, ensure_ascii=False).encode()


def answer_files(files, verb="check", columns=None):
    for name, content in files.items():
        Path(name).write_bytes(content)
    with result_or_refusal():
        workload = RULES.load(list(files), columns=columns)
        RULES.screen(workload, with_questions=True)
        answer(workload, verb)


# Values

ODD = (
    *("", "?", "none", "nan", "inf", "-0", "1/0", "0:0", "1e400", "1e-31", "9" * 400, "9" * 5000),
    *("\u0663", "\u00b2", "\u2460", "\uff11\uff12", "\u00bd", "\u0130", "\u00df", "\u202e", "\0"),
    *("\u2028", "\x85", "\ufeff", "\U0001f404", "\ud800", "\n", '"', "'", "\\", "{0}", "%s", "{"),
    *("=1+1", "#N/A", "[", "[]", "[,]", "- ", ": ", "*a", "&a ", "<<: ", "---\n", "!!set ", "|"),
    *(
        "0001-01-01",
        "9999-12-31",
        "0000-00-00",
        "10000-01-01",
        "2/29/2025",
        "NR 214",
        "NR 214.12(",
        "(",
        ")",
    ),
)
NUMBERS = ("0", "1", "2", "3", "5", "24", "250", "6,750", "0.001", "1/3", "1e-30", "1e15", "9999")
DATES = ("1900-01-01", "2018-06-30", "2024-02-29", "2025-08-31", "2025-09-01", "2199-12-31")
odd_texts = st.sampled_from(ODD) | st.text(max_size=8)


@st.composite
def fitting(draw, fact):
    """A value of the right shape, often at an extreme."""
    if fact.type == "date":
        return draw(st.sampled_from(DATES))
    if fact.type == "citations":
        return draw(st.lists(st.sampled_from([*fact.citable, "NR 214.12(1)"]), max_size=2))
    if fact.type == "limits":
        amounts = st.sampled_from(NUMBERS).map("{} mg/L".format) | st.sampled_from(NUMBERS)
        limit = {"parameter": st.just("BOD"), "limit": amounts}
        return draw(
            st.lists(st.fixed_dictionaries(limit, optional={"actual": amounts}), max_size=2)
        )
    if fact.options:
        options = st.sampled_from(fact.options)
        return draw(options if fact.exact else options | st.lists(options, max_size=3))
    if not fact.numeric:
        return draw(odd_texts)
    numbers = [each for each in NUMBERS if fact.type != "whole" or each.isdecimal()]
    low, high = sorted(draw(st.tuples(*[st.integers(0, len(numbers) - 1)] * 2)))
    shapes = ["{0}{2}", "{1}{2}"]
    shapes += [] if fact.exact else ["over {0}{2}", "at most {1}{2}", "0 to {1}{2}"]
    shapes += ["none"] * fact.may_be_none
    unit = draw(st.sampled_from(list(fact.units.values()) or [fact.unit]))
    return draw(st.sampled_from(shapes)).format(numbers[low], numbers[high], f" {unit}").strip()


@st.composite
def spoilt(draw, text, pieces=odd_texts):
    """The text, with a few stretches cut out, doubled or replaced."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from((0, 0, 1, 2, 5, 40)))
        text = text[:start] + draw(pieces | st.just(text[start:end] * 2)) + text[end:]
    return text


python_values = st.recursive(
    st.one_of(
        odd_texts,
        st.floats(),
        st.integers(),
        st.dates(),
        st.sampled_from((None, True, b"1", 1j, Decimal("sNaN"), Fraction(1, 3), time(), date.max)),
    ),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(odd_texts, inner, max_size=2),
    max_leaves=4,
)


def misfitting(fact):
    return fitting(fact).map(str).flatmap(spoilt) | python_values


@st.composite
def some_facts(draw, kind, values=fitting, most=6):
    names = draw(st.lists(st.sampled_from(list(FACTS[kind])), min_size=1, max_size=most))
    return {name: draw(values(FACTS[kind][name])) for name in names}


STARTS = [
    case
    for path in sorted(EXAMPLES.glob("*.yaml"))
    for loaded in [yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)]
    for case in (loaded if isinstance(loaded, list) else [loaded])
] + [{"kind": kind} for kind in FACTS]


@st.composite
def cases(draw):
    case = draw(st.sampled_from(STARTS))
    kind = case.get("kind", "field")
    case = case | draw(some_facts(kind))
    if kind == "field" and draw(st.booleans()):
        usual = {name: fitting(FACTS[kind][name]) for name in ("date", "rate")}
        rows = st.builds(dict.__or__, st.fixed_dictionaries(usual), some_facts(kind, most=2))
        case["applications"] = draw(st.lists(rows, max_size=3))
    return case


def encoded(text, encoding="utf-8"):
    return text.encode(encoding, "replace")


@examples(150)
@given(st.data(), st.sampled_from(list(FACTS)))
def test_values(data, kind):
    case = {"kind": kind} | data.draw(some_facts(kind, misfitting, most=2))
    with result_or_refusal():
        RULES.read(case)


@pytest.mark.parametrize("verb", VERBS)
@examples(8)
@given(case=cases())
def test_extreme_cases(verb, case):
    with result_or_refusal():
        answer(case, verb)


@examples(15)
@given(cases(), st.sampled_from(("kind", "name", "applications", "format", "cases")), python_values)
def test_layout_of_python_data(case, key, value):
    for source in (case | {key: value}, [case, value], {key: value}):
        with result_or_refusal():
            answer(source)


@examples(25)
@given(st.data(), cases(), st.sampled_from(("utf-8", "utf-8", "utf-16", "cp1252")))
def test_case_files(data, case, encoding):
    texts = {"case.json": json.dumps(case, indent=1), "case.yaml": yaml.safe_dump(case)}
    for name, text in texts.items():
        answer_files({name: encoded(data.draw(spoilt(text)), encoding)})


# Tables

LOG_FACTS = ("date", "rate", "manure", "method", "depth_to_bedrock", "area", "acres", "crop_year")


@st.composite
def tables(draw, misfits=odd_texts):
    facts = FACTS["field"]
    chosen = st.sampled_from(LOG_FACTS) | st.sampled_from(list(facts))
    names = draw(st.lists(chosen, min_size=1, max_size=6, unique=True))
    cells = [st.sampled_from(("A", "A", "B", "", "Total")), *(fitting(facts[n]) for n in names)]
    rows = draw(st.lists(st.tuples(*cells), min_size=1, max_size=4))
    table = [["name", *names], *([str(cell).replace("'", "") for cell in row] for row in rows)]
    for _ in range(draw(st.integers(0, 2))):
        row = draw(st.sampled_from(table))
        row[draw(st.integers(0, len(row) - 1))] = draw(misfits)
    return table


def delimited(table, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(table)
    return text.getvalue()


@examples(10)
@given(st.data(), tables(), tables(), st.sampled_from(",;\t"), st.sampled_from(VERBS))
def test_text_tables(data, first, second, delimiter, verb):
    text = delimited(first, delimiter)
    encoding = data.draw(st.sampled_from(("utf-8", "utf-16", "utf-16-be", "cp1252")))
    text = data.draw(st.just(text) | spoilt(text))
    answer_files({"a.csv": encoded(text, encoding), "b.csv": encoded(delimited(second))}, verb)


def workbook_parts(rows, formats=(), merged=(), epoch=None):
    book = Workbook()
    book.epoch = epoch or book.epoch
    book.properties.created = datetime(2026, 1, 1)
    for row in rows:
        book.active.append(row)
    for cell, style in formats:
        book.active[cell].number_format = style
    for cells in merged:
        book.active.merge_cells(cells)
    saved = io.BytesIO()
    book.save(saved)
    with zipfile.ZipFile(saved) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), encoded(text), zipfile.ZIP_DEFLATED)
    return saved.getvalue()


SHEET = "xl/worksheets/sheet1.xml"
STYLES = ("0%", "000", '0 "ft"', "[h]:mm", "h:mm", "yyyy-mm-dd", "@", "#,##0;(#,##0)", '"')
MARKUP = (
    *("<", "&", "&#0;", "<!DOCTYPE a [<!ENTITY b 'c'>]>", '<row r="0"/>', '<row r="1e3"/>', "</c>"),
    *('<c r="XFD1"><v>1</v></c>', '<c t="s"><v>9</v></c>', "<f/>", "<v>1e999</v>", "-1", "99999"),
    *('<mergeCell ref="A1:XFD1048576"/>', '<mergeCell ref="B9:A0"/>'),
)
typed_cells = st.one_of(
    odd_texts.map(lambda text: ILLEGAL_CHARACTERS_RE.sub("", encoded(text).decode())),
    st.floats(allow_nan=False, allow_infinity=False),
    st.sampled_from((True, -1, 60, 10**20, date.min, date.max, time(3, 1), timedelta(hours=30))),
)


@examples(20)
@given(st.data(), tables(typed_cells))
def test_workbooks(data, table):
    for row in table:
        row[:] = (
            re.sub(r"[\0-\x1f\ud800-\udfff]", "", cell) if isinstance(cell, str) else cell
            for cell in row
        )
    styled = st.tuples(st.sampled_from(("A2", "B2", "C2")), st.sampled_from(STYLES))
    merged = st.lists(st.sampled_from(("A1:A2", "A2:A4", "A1:C1", "B2:C3")), max_size=1)
    parts = workbook_parts(table, data.draw(st.lists(styled, max_size=2)), data.draw(merged))
    del parts["docProps/core.xml"]  # it holds the time of saving, which would unsettle the seed
    name = data.draw(st.just(SHEET) | st.sampled_from(sorted(parts)))
    damage = data.draw(st.sampled_from(("none", "markup", "markup", "missing", "bytes")))
    if damage == "markup":
        parts[name] = data.draw(spoilt(parts[name], st.sampled_from(MARKUP)))
    elif damage == "missing":
        del parts[name]
    content = zipped(parts)
    if damage == "bytes":
        content = data.draw(spoilt(content, st.binary(max_size=4)))
    answer_files({"book.xlsx": content})


@examples(15)
@given(st.data(), st.sampled_from(list(FACTS["field"])))
def test_mappings(data, fact):
    text = f"format: 1\nTract: name\nDTB: depth_to_bedrock (in)\nOther: {fact}\n"
    Path("columns.yaml").write_bytes(encoded(data.draw(spoilt(text))))
    columns = None
    with result_or_refusal():
        columns = read_mapping("columns.yaml")
    answer_files({"a.csv": b"Tract,DTB,Other\nA,30,1\n"}, columns=columns)


# Amendments and the official text

AMENDMENTS = sorted((EXAMPLES / "amendments").glob("*.lp"))
STATEMENTS = (
    *('repeal("NR 151.075").', 'replace("NR 151.015(17)").', "governs(site).", ":- a.", "{a}."),
    *('requires("NR 151.075(9)", meets("NR 151.075(9)")).', "means(a, b, a).", "figure(1, 2, 3)."),
    *("pattern(p(x), p(x)).", 'prohibits("NR 151.075(9)", p(rate)).', "#const a=1.", "#show a/0."),
    *("quantity(week_total, 1, sum(week_total, rate)).", "all()", "X", "1/0", "@f()", "-", "%*"),
    *('provision("NR 151.075(9)", decided, "{").', 'default(rate, "x").', "#external a.", "&a{}."),
)
FIGURES = ("ban_depth", "silurian_rule_start", "winter_end", "whole_allowance", "steep_slope")


def answer_amended(name, text):
    Path(name).write_bytes(encoded(text))
    with result_or_refusal():
        answer(EXAMPLES / "longrie.yaml", rules=Rules(amendments=[name]))


@examples(3)
@given(st.data(), st.sampled_from(AMENDMENTS), st.lists(st.sampled_from(STATEMENTS), max_size=2))
def test_amended_statements(data, path, statements):
    lines = [line for line in path.read_text(encoding="utf-8").split("\n") if line[:1] != "%"]
    text = "\n".join(lines + statements)
    pieces = odd_texts | st.sampled_from(STATEMENTS)
    answer_amended("change.lp", data.draw(st.just(text) | spoilt(text, pieces)))


@examples(2)
@given(
    st.sampled_from(FIGURES),
    st.builds("{} {}".format, st.sampled_from(NUMBERS), st.sampled_from(("ft", "%", "")))
    | st.sampled_from((*DATES, "February 29", "May 0"))
    | odd_texts,
)
def test_amended_figures(name, value):
    answer_amended("change.yaml", f"{name}: {value}\n")


OFFICIAL = """\
NR 151.075(9) (9) Not on less than 2 feet, or twenty-four inches, from July 1, 2018.
NR 151.075(10)(b)3. 3. A 10-year, 24-hour storm, 3:1 and 6 percent of 6,750 gallons per acre.
Table 1
Sand 6,750 6,750 13,500
NR 151.075 Note Note: 5 to 20 feet.
"""


@examples(20)
@given(spoilt(OFFICIAL, odd_texts | st.sampled_from(NUMBERS + DATES)))
def test_official_text(text):
    Path("law.txt").write_bytes(encoded(text))
    with result_or_refusal():
        compare_text(RULES._laws(), "law.txt")


@examples(2)
@given(cases(), tables(), st.sampled_from(VERBS), st.sampled_from(("text", "json", "csv")))
def test_commands_show_extremes(case, table, verb, style):
    for name, text in (("a.json", json.dumps(case)), ("a.csv", delimited(table))):
        Path(name).write_bytes(encoded(text))
        with result_or_refusal():
            done = CliRunner().invoke(main, [verb, name, "--format", style], catch_exceptions=False)
            assert done.exit_code in (0, 1, 2, 3)
