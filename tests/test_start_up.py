"""What keeps one `check` quick. Its time is measured in benchmarks/commands.py."""

import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"
HEAVY = (
    *("flask", "highspy", "jinja2", "networkx", "numpy", "openpyxl", "shapely", "clingo.ast"),
    *("csv", "multiprocessing", "subprocess", "tempfile", "zipfile", "importlib.metadata"),
    *("pyrules.audit", "pyrules.compile.compiler", "pyrules.evaluate.rows", "pyrules.farm"),
    *("pyrules.ledger", "pyrules.maps", "pyrules.read.table", "pyrules.reports", "pyrules.web"),
    *("hashlib", "pathlib", "pyrules.results.findings", "pyrules.results.reports"),
)


@pytest.mark.parametrize(
    ("example", "needless"), [("longrie.yaml", HEAVY), ("first-look.yaml", (*HEAVY, "clingo"))]
)
def test_one_check_imports_nothing_heavy(example, needless):
    command = [sys.executable, "-X", "importtime", "-m", "pyrules", "check", EXAMPLES / example]
    subprocess.run(command, capture_output=True, check=False)  # so that the law is saved
    lines = subprocess.run(command, capture_output=True, text=True, check=False).stderr.splitlines()
    imported = {line.rpartition("|")[2].strip() for line in lines}
    assert "pyrules.render.text.check" in imported
    assert imported.isdisjoint(needless), imported.intersection(needless)
