"""The documentation shows what the product does. `python tools/refresh_docs.py` updates it."""

import re
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

import pyrules
from pyrules.compile import KnowledgeBase
from pyrules.compile.schema import SHAPES
from pyrules.read.farm_file import KEYS

ROOT = Path(__file__).resolve().parent.parent
docs = SimpleNamespace(**runpy.run_path(str(ROOT / "tools" / "refresh_docs.py")))
TEXTS = {page: page.read_text(encoding="utf-8") for page in docs.pages()}


def blocks(pattern):
    return [
        pytest.param(block, id=f"{page.name}-{number}")
        for page, text in TEXTS.items()
        for number, block in enumerate(pattern.findall(text), 1)
    ]


@pytest.mark.parametrize("block", blocks(docs.BLOCK))
def test_console_output_is_real(block):
    for command, shown, actual in docs.replay(block):
        assert docs.matches(shown, actual), f"$ {command}\n{actual}"


@pytest.mark.parametrize(
    "block", blocks(re.compile(r"^```python\n(.*?)^```$", re.MULTILINE | re.DOTALL))
)
def test_python_examples_run(block, monkeypatch):
    monkeypatch.chdir(ROOT)
    exec(block, {})


def test_only_an_ellipsis_skips_lines():
    assert docs.matches("a\n...\nd\n", "a\nb\nc\nd\n")
    assert not docs.matches("a\nd\n", "a\nb\nc\nd\n")
    assert not docs.matches("a\n", "a\nb\n")
    assert not docs.matches("...\nb\n", "ab\n")


def anchors(text):
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_between_pages_lead_somewhere():
    for page, text in TEXTS.items():
        for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            if anchor:
                assert anchor in anchors(target.read_text(encoding="utf-8")), (page.name, anchor)


def test_every_statement_is_documented():
    text = TEXTS[ROOT / "docs" / "encoding.md"]
    assert [name for name in SHAPES if f"`{name}(" not in text] == []


def test_every_reading_is_documented():
    text = TEXTS[ROOT / "docs" / "cases.md"]
    rules = pyrules.Rules()
    for kind in KnowledgeBase().kinds:
        for name, reading in rules.vocabulary(kind).readings.items():
            assert [word for word in (name, *reading.values) if f"`{word}`" not in text] == []


def test_the_worked_example_is_the_real_file():
    source = (ROOT / "kb" / "counties" / "kewaunee.lp").read_text(encoding="utf-8")
    assert source in TEXTS[ROOT / "docs" / "encoding.md"]


def test_the_walk_shows_the_real_farm_file_and_its_draft():
    walk, farm = TEXTS[ROOT / "docs" / "walk.md"], ROOT / "examples" / "farm"
    _, keys = (farm / "farm.yaml").read_text(encoding="utf-8").split("\n", 1)
    assert keys in walk
    draft = docs.run(f"pyrules new farm '{farm / 'fields.csv'}' '{farm / 'fall' / 'planned.csv'}'")
    (unused,) = [line for line in draft.splitlines() if "Not used" in line]
    assert unused in walk


def test_the_walk_ends_with_work_for_the_hauler():
    rules = pyrules.Rules()
    jobs = rules.jobs(rules.load([ROOT / "examples" / "farm" / "farm.yaml"])).jobs
    cleared = {job.name: job.is_cleared for job in jobs}
    assert cleared == {"01": True, "02": True, "38/39": False, "Creek": False}


def test_every_key_of_the_farm_file_is_documented():
    assert [key for key in KEYS if f"`{key}`" not in TEXTS[ROOT / "docs" / "farms.md"]] == []


def test_the_readme_links_every_page():
    readme = TEXTS[ROOT / "README.md"]
    assert [page.name for page in docs.pages()[1:] if f"(docs/{page.name}" not in readme] == []
