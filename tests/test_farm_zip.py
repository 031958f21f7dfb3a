"""A farm saved as one zip, and the answers in its farm file."""

import json
import stat
import tempfile
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from pyrules import InputError, Rules
from pyrules.cli import main
from pyrules.read import farm_zip

RIDGE_VIEW = Path(__file__).parent.parent / "examples" / "ridge-view"
RULES = Rules()
FARM = "farm: Ledge\nfiles: [a.csv]\n"
SHEET = "Field,Depth to bedrock\nNorth,1 ft\n"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))


def zipped(files):
    with zipfile.ZipFile("farm.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return "farm.zip"


@pytest.mark.parametrize("verb", ["check", "map"])
def test_a_zipped_folder_gives_the_folders_answer(verb, tmp_path, monkeypatch):
    files = {f"ridge/{path.name}": path.read_bytes() for path in RIDGE_VIEW.iterdir()}
    zipped({**files, "__MACOSX/ridge/._farm.yaml": b"\0\5farm:"})
    monkeypatch.chdir(RIDGE_VIEW)
    packed, loose = (
        json.loads(CliRunner().invoke(main, [verb, path, "--format", "json"]).stdout)
        for path in (str(tmp_path / "farm.zip"), "farm.yaml")
    )
    assert packed == loose
    assert list((tmp_path / "temporary").iterdir()) == []


@pytest.mark.parametrize("key", ["files: [{}]", "boundaries: {}", "boundaries: {{file: {}}}"])
@pytest.mark.parametrize("name", ["a.csv", "../a.csv", "{}/a.csv"])
def test_a_farm_file_names_nothing_outside_its_zip(key, name, tmp_path):
    Path("a.csv").write_text(SHEET)
    written = key.format(json.dumps(name.format(tmp_path)))
    with pytest.raises(InputError, match="was not sent or zipped"):
        RULES.load([zipped({"farm.yaml": f"farm: Ledge\n{written}\n"})])


def test_a_members_name_is_never_a_path(tmp_path):
    files = {"farm.yaml": FARM, "a.csv": SHEET, "../../b.csv": "", f"{tmp_path}/c.csv": ""}
    assert [each.verdict for each in RULES.check(zipped(files))] == ["violation"]
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["farm.zip", "temporary"]


def test_a_bad_zip_is_refused_with_the_cause(monkeypatch):
    link = zipfile.ZipInfo("a.csv")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    monkeypatch.setattr(farm_zip, "LARGEST_UNPACKED_MB", 1)
    for files, message in (
        ({"a.csv": SHEET}, "this has none"),
        ({"a.yaml": FARM, "b.yaml": FARM}, "several: a.yaml, b.yaml"),
        ({"farm.yaml": FARM, link: "b.csv"}, "a.csv is a link"),
        ({"farm.yaml": FARM, "a.csv": SHEET, "./a.csv": SHEET}, "a.csv twice"),
        ({"farm.yaml": FARM, "a.csv": bytes(1_000_000)}, "limit of 1 MB"),
        ({f"{number}.csv": "" for number in range(1_001)}, "limit of 1,000 files"),
        ({"farm.yaml": FARM, "a.csv": "nothing,known\n1,2\n"}, "^a.csv: No heading"),
    ):
        with pytest.raises(InputError, match=message):
            RULES.load([zipped(files)])
    Path("farm.zip").write_bytes(Path("farm.zip").read_bytes()[:40])
    with pytest.raises(InputError, match="cannot be read as a zip"):
        RULES.load(["farm.zip"])


FIELDS = "Field,Area,Depth to bedrock\nNorth,,1-30 ft\nNorth,Knoll,1-3 ft\nSouth,,1 ft\nEast,,\n"
LOG = (
    "Field,Area,Date,Rate\nNorth,,2026-05-01,900 gal/ac\nNorth,Knoll,2026-05-02,900 gal/ac\n"
    "South,,2026-05-03,900 gal/ac\nEast,,2026-05-04,900 gal/ac\nEast,,2026-05-05,900 gal/ac\n"
)


def answered(answers, **sheets):
    sheets = {f"{name}.csv": text for name, text in sheets.items()}
    farm = f"farm: Ledge\nfiles: {list(sheets)}\nanswers: {answers}\n"
    workload = RULES.load([zipped({"farm.yaml": farm, **sheets})])
    verdicts = [each.verdict for each in RULES.check(workload)]
    assert verdicts == [each.verdict for each in RULES.screen(workload)]
    return verdicts, " ".join(workload.notices)


def test_an_answer_fills_a_gap_or_narrows_a_range_and_never_overrules_a_sheet():
    """NR 151.075 bars manure on under 2 ft, and does not reach over 20 ft."""
    deep = [{"name": name, "depth_to_bedrock": "25 ft"} for name in ("north", "South", "East")]
    verdicts, notices = answered(deep, fields=FIELDS)
    assert verdicts == ["not_applicable", "undetermined", "violation", "not_applicable"]
    assert 'says otherwise than the answer on depth to bedrock for "South"' in notices
    # A row that names no area may lie on the knoll.
    verdicts, _ = answered(deep, fields=FIELDS, log=LOG)
    assert verdicts == ["undetermined", "undetermined", "violation", *["not_applicable"] * 2]


def test_an_answer_may_be_for_one_area_or_one_day():
    answers = [
        {"name": "North", "area": "knoll", "depth_to_bedrock": "18 in"},
        {"name": "East", "date": "2026-05-05", "method": "grazing"},
        {"name": "West", "slope": "2 %"},
    ]
    verdicts, notices = answered(answers, fields=FIELDS, log=LOG)
    assert verdicts == ["undetermined", "violation", "violation", "undetermined", "not_applicable"]
    assert 'An answer for "West" fits no row' in notices


def test_an_answer_may_give_an_amount():
    log = "Field,Date,Depth to bedrock,Rate\nA,2026-05-01,10 ft,9000 gal/ac\n"
    farm = "farm: Ledge\nfiles: [a.csv]\nanswers: [{name: A, a2809_rate: 8000 gal/ac}]"
    [case] = RULES.load([zipped({"farm.yaml": farm, "a.csv": log})]).cases
    assert (
        case.stated["a2809_rate"]
        == RULES.read({"a2809_rate": "8000 gal/ac"})[0].stated["a2809_rate"]
    )
