"""`pyrules query`: its answers are real cases, and its mistakes are located."""

import json
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

import pyrules
from pyrules.cli import main
from pyrules.errors import InputError
from pyrules.query.predicates import OFFERED

ROOT = Path(__file__).resolve().parent.parent
EXAMPLES = ROOT / "queries" / "examples"
PAGE = (ROOT / "docs" / "research.md").read_text(encoding="utf-8")
RULES = pyrules.Rules()


@pytest.fixture
def write(tmp_path):
    def written(text):
        path = tmp_path / "mine.lp"
        path.write_text(text, encoding="utf-8")
        return str(path)

    return written


def test_answers_are_distinct_and_the_checker_agrees():
    result = RULES.query(EXAMPLES / "sole_violation.lp")
    assert result.status == "complete"
    assert len({answer.shown for answer in result.answers}) == len(result.answers) > 1
    for shown, witness in result.answers:
        (checked,) = RULES.check(witness.case)
        assert tuple(f'violation("{each.citation}")' for each in checked.violations) == shown


def test_a_new_amount_is_exact(write):
    query = ':- not more_than(slope, "41%"). :- not less_than(slope, "43%"). #show a.'
    (answer,) = RULES.query(write(query)).answers
    assert 41 < float(answer.witness.case["slope"].rstrip("%")) < 43


def test_tons_are_not_compared_with_gallons(write):
    query = ':- not at_most(rate, "3 tons/ac"). #show M : value(manure, M).'
    assert [answer.shown for answer in RULES.query(write(query)).answers] == [("solid",)]


def test_own_names_do_not_disturb_the_law(write):
    query = "#const all = 2. violated(1). world(all). :- not lawful. #show world/1."
    assert [answer.shown for answer in RULES.query(write(query)).answers] == [("world(2)",)]


def test_every_value_can_be_asked_for(write):
    result = RULES.query(write("#show value/2. :- not value(_, _). #show meets/1."), limit=2)
    assert (result.status, len(result.answers)) == ("limited", 2)


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("*.yaml")), ids=lambda p: p.stem)
def test_completions_keep_the_sure_violations(write, path):
    case = RULES.read(path)[:1]
    result = RULES.query(write(""), case, limit=3)
    assert result.status in ("complete", "limited")
    assert result.answers
    sure = {each.citation for each in RULES.check(case)[0].violations}
    assert all(sure <= set(answer.witness.violations) for answer in result.answers)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (":- not lawfull.", "Did you mean lawful/0"),
        (":- value(manur, liquid).", "Did you mean manure"),
        (":- value(manure, liqid).", "Did you mean liquid"),
        (':- violation("NR 151.075(99)").', "not a provision"),
        (':- at_most(depth_to_bedrock, "3 h").', "the same thing"),
        (":- at_most(depth_to_bedrock, ban_dept).", "Did you mean ban_depth"),
        (":- not not not.", "syntax error"),
        (":- lawful", "syntax error"),
        ("p(X) :- lawful.", "unsafe"),
        ("lawful.", "The law decides"),
        (":- value(manure, “liquid”).", "only in a string"),
        ('#include "other.lp".', "not allowed"),
        ("#script (python) #end.", "not allowed"),
        ("#minimize { 1 : lawful }.", "only rules"),
    ],
)
def test_mistakes_are_located(write, line, words):
    with pytest.raises(InputError, match=rf"mine\.lp, line 2: .*{words}"):
        RULES.query(write(f"% A comment.\n{line}\n"))


def test_a_mistake_exits_2(write):
    assert CliRunner().invoke(main, ["query", write(":- oops.")]).exit_code == 2


def test_the_time_limit_stops_grounding(write):
    arguments = ["query", write("n(0). n(X+1) :- n(X)."), "--time-limit=1", "--format=json"]
    result = CliRunner().invoke(main, arguments)
    assert (result.exit_code, json.loads(result.output)["status"]) == (3, "timed_out")


def test_the_page_is_true(monkeypatch):
    monkeypatch.chdir(ROOT)
    docs = runpy.run_path("tools/refresh_docs.py")
    assert [name for name in OFFERED if f"`{name}" not in PAGE] == []
    assert all(path.read_text(encoding="utf-8") in PAGE for path in EXAMPLES.iterdir())
    for command, shown in re.findall(r"```shell-session\n\$ (.*?)\n(.*?)```", PAGE, re.DOTALL):
        assert docs["matches"](shown, docs["run"](command)), command


def test_completions_stay_inside_stated_ranges(write):
    case = {"depth_to_bedrock": "10-20 in", "slope": "30-40%", "depth_to_water_table": "50-60 in"}
    result = RULES.query(write(""), case, limit=5)
    assert result.answers
    for _, witness in result.answers:
        for name, low, high in (("slope", 30, 40), ("depth_to_water_table", 50, 60)):
            number, unit = re.fullmatch(r"([\d.]+) ?(.*)", witness.case[name]).groups()
            assert low <= float(number) * (12 if unit == "ft" else 1) <= high
        assert "NR 151.075(9)" in witness.violations


def test_an_answer_says_first_that_it_relies_on_a_variance(write):
    query = """:- not lawful. :- not meets("NR 151.075(1)").
        :- not less_than(depth_to_bedrock, "2 ft")."""
    lines = CliRunner().invoke(main, ["query", write(query)]).output.splitlines()
    assert lines[1].startswith("  Relies on variances: NR 151.075")


@pytest.mark.parametrize(
    "number", ["2147483648", "4294967396", "0x100000064", "65536*65536", "2**32", "big+big"]
)
def test_a_number_that_would_wrap_is_refused(tmp_path, number):
    path = tmp_path / "large.lp"
    path.write_text(f"#const big = 2147483647.\n:- not more_than(fecal_coliform, {number}).")
    with pytest.raises(pyrules.InputError, match="line 2: A bare number cannot pass"):
        pyrules.Rules().query(path)


@pytest.mark.parametrize(
    "rule",
    [
        "m(X*X) :- n(X).",
        "#show X**2 : n(X).",
        ":- n(X), X*X = 0.",
        "{ m(X*X) : n(X) }.",
        "m(S) :- S = #sum { 2000000000,1 : n(_); 2000000000,2 : n(_) }.",
        "1 #sum { 2000000000,1 : m(1); 2000000000,2 : m(2) } :- n(_).",
    ],
)
def test_arithmetic_on_variables_cannot_wrap(write, rule):
    with pytest.raises(InputError, match="line 2: A bare number cannot pass"):
        RULES.query(write(f"n(65536).\n{rule}"), kind="site")


def test_a_worker_that_dies_is_no_fault_of_the_input(write, monkeypatch):
    run = subprocess.run
    dying = [sys.executable, "-c", "import os; os._exit(9)"]
    monkeypatch.setattr(subprocess, "run", lambda _, **options: run(dying, **options))
    result = CliRunner().invoke(main, ["query", write(":- lawful.")])
    assert result.exit_code == 4
    assert "the solver stopped" in " ".join(result.stderr.split())
    assert "Traceback" not in result.stderr
