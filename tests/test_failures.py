"""A run that cannot finish says so in one line, and never with the status of a verdict."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from pyrules.api import Rules
from pyrules.cli import main

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and signals")
ROOT = Path(__file__).parent.parent
VIOLATION = "Field,Depth to bedrock (in),Manure\nA,12,liquid\n"


@pytest.fixture(autouse=True)
def _in_folder_with_a_log(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("log.csv").write_text(VIOLATION)


def run(arguments, before="", **options):
    """`before` is Python that sets the scene in the new process."""
    program = f"import os, resource, signal\n{before}\nfrom pyrules.cli import main\nmain()"
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": ""}
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    options["env"] = environment | options.get("env", {})
    command = [sys.executable, "-B", "-c", program, *arguments.split()]
    return subprocess.run(command, text=True, check=False, **options)


def assert_unfinished(process, cause):
    (line,) = process.stderr.splitlines()
    assert process.returncode == 4
    assert cause in line


def files():
    return sorted(path.name for path in Path().iterdir())


@pytest.mark.parametrize(
    "arguments", ["check log.csv", "new --format xlsx", "serve --port 0", "--version", "fix --help"]
)
def test_full_disk(arguments):
    with Path("/dev/full").open("w") as full:
        assert_unfinished(run(arguments, stdout=full), "No space left")


@pytest.mark.parametrize("arguments", ["check missing.yaml", "check --nonsense"])
def test_no_room_even_to_complain(arguments):
    with Path("/dev/full").open("w") as full:
        assert run(arguments, stderr=full).returncode == 4


def test_disk_that_fills_partway_through_unbuffered_output():
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    with Path("out.json").open("w") as file:
        process = run("facts --format json", limit, stdout=file, env={"PYTHONUNBUFFERED": "1"})
    assert_unfinished(process, "standard output: File too large")


@pytest.mark.parametrize("arguments", ["check log.csv", "--help"])
def test_closed_pipe(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    process = run(arguments, stdout=writer)
    os.close(writer)
    assert_unfinished(process, "Broken pipe")


def test_closed_output():
    assert_unfinished(run("check log.csv", preexec_fn=lambda: os.close(1)), "standard output")


def test_closed_standard_error_costs_no_answer():
    process = run("check log.csv --format csv", preexec_fn=lambda: os.close(2))
    assert process.returncode == 1
    assert "violation" in process.stdout


@pytest.mark.parametrize(
    ("error", "cause"),
    [("KeyError('x')", "KeyError"), ("EOFError('a\\nb')", "a b"), ("MemoryError()", "memory")],
)
def test_unexpected_exception(error, cause):
    before = f"import pyrules\ndef fail(*_): raise {error}\npyrules.Rules.load = fail"
    assert_unfinished(run("check log.csv", before), cause)


@pytest.mark.parametrize("name", ["out.xlsx", "out.csv", "out.html"])
def test_disk_that_fills_leaves_the_old_output(name):
    Path(name).write_text("old")
    limit = "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    assert_unfinished(run(f"check log.csv -o {name}", limit), f"{name}: File too large")
    assert (files(), Path(name).read_text()) == (["log.csv", name], "old")


@pytest.mark.parametrize("name", ["out.xlsx", "out.csv"])
def test_sigterm_leaves_no_part_file(name):
    Path(name).write_text("old")
    before = (
        "from pyrules.render.sheets import spreadsheet, workbook\n"
        "stop = lambda *_: signal.raise_signal(signal.SIGTERM)\n"
        "spreadsheet.csv_chunks = workbook._fill = stop"
    )
    process = run(f"check log.csv -o {name}", before)
    assert (process.returncode, process.stderr) == (128 + signal.SIGTERM, "")
    assert (files(), Path(name).read_text()) == (["log.csv", name], "old")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("kept.csv", "read-only"),
        ("link.csv", "read-only"),
        ("folder.csv", "a folder"),
        ("pipe.csv", "not an ordinary file"),
        ("astray.csv", "No such file"),
        ("x" * 300 + ".csv", "too long"),
    ],
    ids=lambda value: value[:12],
)
def test_output_is_tried_before_the_work(monkeypatch, name, cause):
    Path("kept.csv").write_text("old")
    Path("kept.csv").chmod(0o444)
    Path("link.csv").symlink_to("kept.csv")
    Path("astray.csv").symlink_to("nowhere/out.csv")
    Path("folder.csv").mkdir()
    os.mkfifo("pipe.csv")
    before = files()
    monkeypatch.setattr(Rules, "load", None)
    result = CliRunner().invoke(main, ["check", "log.csv", "-o", name])
    assert result.exit_code == 2
    assert cause in result.stderr
    assert (files(), Path("kept.csv").read_text()) == (before, "old")


def test_launcher_that_cannot_start():
    shutil.copy(ROOT / "run.py", ".")
    process = subprocess.run(
        [sys.executable, "run.py", "--help"], capture_output=True, text=True, check=False
    )
    assert_unfinished(process, "pyproject.toml")


def test_a_broken_installation_is_no_violation(tmp_path):
    (tmp_path / "yaml.py").write_text("raise ImportError('half installed')")
    done = subprocess.run(
        [sys.executable, "-m", "pyrules", "check", ROOT / "examples" / "longrie.yaml"],
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (tmp_path, ROOT)))},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (done.returncode, done.stderr.count("\n")) == (4, 1)
    assert "half installed" in done.stderr
