"""A table shared among processes gets the same answers. It runs apart from pytest's threads."""

import subprocess
import sys
from pathlib import Path

import pytest

FARM = sorted((Path(__file__).parent.parent / "examples" / "farm").glob("*.csv"))
PROGRAM = """
import resource, sys
from pyrules import Rules
from pyrules.solve.verdicts import sharing

sharing.ROWS_IN_A_BATCH = sharing.ROWS_FOR_A_PROCESS = 1
rules = Rules()
farm = rules.load(sys.argv[1:])
shared = rules.screen(farm, True, processes=2)
assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, "no child ran"
assert None not in shared and shared == rules.screen(farm, True)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Tables are shared out only on Linux.")
def test_several_processes_give_the_answers_of_one():
    command = [sys.executable, "-c", PROGRAM, *FARM]
    finished = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (finished.returncode, finished.stderr) == (0, "")
