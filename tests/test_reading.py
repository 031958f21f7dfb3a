"""Reading cases from YAML, JSON and Python data."""

import io
from datetime import date, datetime
from pathlib import Path

import pytest
from quicktions import Fraction

from pyrules.case import Case
from pyrules.errors import InputError
from pyrules.law.vocabulary import Fact, Vocabulary
from pyrules.read import read_data, read_files
from pyrules.values.domain import NONE, Span

ABOUT = ("measurement", "label", "Question?")
UNITS = {"liquid": "gal/ac", "solid": "tons/ac"}
FACTS = [
    Fact("depth", "depth", *ABOUT, unit="in", aliases=["soil depth"]),
    Fact("well", "number", *ABOUT, unit="ft", may_be_none=True),
    Fact("slope", "number", *ABOUT, unit="%"),
    Fact("date", "date", *ABOUT),
    Fact("manure", "choice", *ABOUT, options=["solid", "liquid"]),
    Fact("rate", "number_by", *ABOUT, unit_fact="manure", units=UNITS),
    Fact("total", "number_by", *ABOUT, unit_fact="manure", units=UNITS),
    Fact("clear", "yes_no", *ABOUT, options=["yes", "no"], shorthand={"well": "none"}),
]
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


def vocabulary_of(kind: str) -> Vocabulary:
    if kind not in ("", "field"):
        raise InputError("There is no such kind.")
    return Vocabulary("field", "a field", {fact.name: fact for fact in FACTS}, {}, {})


def read(folder: Path, text: str | bytes, name: str = "case.yaml") -> list[Case]:
    path = folder / name
    path.write_bytes(text.encode() if isinstance(text, str) else text)
    return list(read_files([path], vocabulary_of).cases)


def test_a_case(tmp_path: Path) -> None:
    text = "format: 1\nname: 010\ndepth: 2-5 ft\nrate: 6,750 gal/ac\nclear: yes\nslope: ?\ndate:\n"
    (case,) = read(tmp_path, text)
    assert (case.kind, case.name) == ("field", "010")
    assert case.stated == {
        "depth": Span(24, 60),
        "rate": 6750,
        "manure": "liquid",
        "clear": "yes",
        "well": NONE,
    }
    assert case.lines == {"depth": 3, "rate": 4, "manure": 4, "clear": 5, "well": 5}


def test_applications_add_to_and_override_the_field(tmp_path: Path) -> None:
    text = "slope: 2\nclear: yes\napplications:\n- slope: 3\n- {well: 1, slope: unknown}\n"
    first, second = read(tmp_path, text)
    assert first.stated == {"slope": 3, "clear": "yes", "well": NONE}
    assert second.stated == {"clear": "yes", "well": 12}
    assert (first.source.row, second.source.row) == (4, 5)


def test_anchors_and_merge_keys(tmp_path: Path) -> None:
    cases = read(tmp_path, "format: 1\ncases:\n- &a {slope: 2, well: 1}\n- {slope: 3, <<: *a}\n")
    assert cases[1].stated == {"slope": 3, "well": 12}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(tmp_path: Path, encoding: str) -> None:
    (case,) = read(tmp_path, "name: Côté\r\nSoil Depth: 2\u20135 ft\r\n".encode(encoding))
    assert (case.name, case.stated) == ("Côté", {"depth": Span(24, 60)})


def test_json_on_standard_input(monkeypatch: pytest.MonkeyPatch) -> None:
    text = b'[{\n\t"name": "\\ud83d\\udc04",\n\t"slope":4.35, "well": null, "clear": false}]'
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text)))
    (case,) = read_files(["-"], vocabulary_of).cases
    assert (case.name, case.lines["slope"]) == ("\N{COW}", 3)
    assert case.stated == {"slope": Fraction("4.35"), "clear": "no"}


def test_every_mistake_is_reported_at_once(tmp_path: Path) -> None:
    text = "depth: 30\nslop: 2\nwell: > 20 ft\ndepth: 3 ft\nmanure: solid\nrate: 1 gal/ac\n"
    with pytest.raises(InputError, match="Did you mean slope") as caught:
        read(tmp_path, text + "applications: [{}, {total: 6,750}]\n")
    places = [(problem.line, problem.fact) for problem in caught.value.problems]
    assert places == [
        (1, "depth"),
        (2, "slop"),
        (3, "well"),
        (4, "depth"),
        (6, "rate"),
        (7, "total"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ("# nothing\n", "empty"),
        (b"PK\x03\x04\x00", "binary"),
        (b"#" * 10_000_001, "10 MB"),
        ("words", "mapping"),
        ("format: 2", "Upgrade"),
        ("kind: pond", "line 1: kind: There is no such kind"),
        ("well: >5\nslope: 2", "quotes"),
        ("{well: >= 1,000 ft, slope: 2}", "quotes"),
        ("depth: 2 ft\nsoil depth: 3 ft", "twice"),
        ('{"slope": 1, "slope": 2}', "twice"),
        ("rate: 1 gal/ac\ntotal: 2 tons/ac", "unit of rate means liquid"),
        ("slope: {a: 1}", "plain value"),
        ("slope: .nan", "Cannot read"),
        ("slope: !!python/name:x y", "tags"),
        ("applications:\n\t- slope: 1", "tabs"),
        ("applications: [{name: x}]", "belongs to the case"),
        ("&a [*a]", "alias"),
        (BOMB, "aliases expand"),
        ("[" * 100_000, "nested"),
        ("a: " + "[" * 100_000, "nested"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_bad_files(tmp_path: Path, text: str | bytes, message: str) -> None:
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_bad_json_and_missing_files(tmp_path: Path) -> None:
    with pytest.raises(InputError, match=r"line 2: This is not valid JSON.*comma"):
        read(tmp_path, '{\n"rate": 6,750}', "case.json")
    with pytest.raises(InputError, match="Cannot read the file"):
        read_files([tmp_path / "absent.yaml"], vocabulary_of)


def test_python_values() -> None:
    data = {"slope": 4.35, "clear": False, "date": datetime(2026, 5, 4, 9), "well": None}
    (case,) = read_data(data, vocabulary_of)
    day = date(2026, 5, 4).toordinal()
    assert case.stated == {"slope": Fraction("4.35"), "clear": "no", "date": day}


@pytest.mark.parametrize("value", [float("inf"), -1, 10**5000, object(), True], ids=type)
def test_bad_python_values(value: object) -> None:
    with pytest.raises(InputError, match="slope"):
        read_data({"slope": value}, vocabulary_of)


def test_defaults_fill_only_what_is_not_stated() -> None:
    defaults = {"slope": "5", "manure": "liquid"}
    first, second = read_data([{"slope": 1}, {"rate": "2 tons/ac"}], vocabulary_of, defaults)
    assert first.stated == {"slope": 1, "manure": "liquid"}
    assert second.stated == {"slope": 5, "rate": 2, "manure": "solid"}


def test_bad_defaults() -> None:
    with pytest.raises(InputError, match=r"(?s)--set: depth: .*unit.*--set: slop: .*mean slope"):
        read_data({}, vocabulary_of, {"depth": "3", "slop": "1"})
