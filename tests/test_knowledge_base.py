"""A mistake in the knowledge base must stop the load: left alone, it would read as compliance."""

import ast
from pathlib import Path

import pytest

import pyrules
from pyrules.solve.loading import LawFile, load, read_files

VOCABULARY = LawFile(
    "vocabulary.lp",
    """\
kind(pond, "a pond").
fact(freeboard, depth, measurement, "freeboard", "How much freeboard is there?").
fact(liner, choice, measurement, "liner", "What is the pond lined with?").
option(liner, (clay; concrete)).
""",
)
RULES = """\
% An invented rule.
provision("NR 1.01(1)", decided, "Keep {least_freeboard} of freeboard.").
figure(least_freeboard, "1 ft", "NR 1.01(1)").
reaches("NR 1.01(1)", always).
requires("NR 1.01(1)", at_least(freeboard, least_freeboard)).
"""
PLANTED_LINE = RULES.count("\n") + 1
# A statement with one mistake, and the word that the message must name.
MISTAKES = {
    "predicate": ('prohibts("NR 1.01(1)", always).', "prohibts"),
    "predicate in a body": ('unless("NR 1.01(1)", always) :- optoin(liner, clay).', "optoin"),
    "constant": ('unless("NR 1.01(1)", alwys).', "alwys"),
    "fact": ('unless("NR 1.01(1)", is(linr, clay)).', "linr"),
    "option": ('unless("NR 1.01(1)", is(liner, concret)).', "concret"),
    "comparison": ('unless("NR 1.01(1)", at_mots(freeboard, least_freeboard)).', "at_mots"),
    "figure": ('unless("NR 1.01(1)", at_most(freeboard, least_freebord)).', "least_freebord"),
    "figure in a summary": ('provision("NR 1.01(2)", heading, "{least_bord}").', "least_bord"),
    "citation": ('prohibits("NR 1.01(7)", always).', "NR 1.01(7)"),
    "citation in meets": ('unless("NR 1.01(1)", meets("NR 1.01(7)")).', "NR 1.01(7)"),
    "citation of a figure": ('figure(most_freeboard, "9 ft", "NR 1.01(7)").', "NR 1.01(7)"),
    "citation of an offer": ('offers("NR 1.01(7)", always).', "NR 1.01(7)"),
    "syntax": ('unless("NR 1.01(1)" always).', "syntax"),
}


def test_the_invented_rule_loads():
    assert list(load("pond", [VOCABULARY, LawFile("rules.lp", RULES)]).provisions) == ["NR 1.01(1)"]


@pytest.mark.parametrize(("statement", "word"), MISTAKES.values(), ids=MISTAKES)
def test_a_misspelling_is_reported_with_its_file_and_line(statement, word):
    with pytest.raises(pyrules.KnowledgeBaseError) as caught:
        load("pond", [VOCABULARY, LawFile("rules.lp", RULES + statement)])
    (problem,) = caught.value.problems
    assert (problem.file, problem.line) == ("rules.lp", PLANTED_LINE)
    assert word in problem.message


def test_a_folder_with_no_rules_is_refused(tmp_path):
    with pytest.raises(pyrules.KnowledgeBaseError, match="no knowledge base"):
        read_files(tmp_path)


@pytest.mark.parametrize("files", [[], [LawFile("empty.lp", "")], [VOCABULARY]])
def test_an_empty_knowledge_base_is_refused(files):
    with pytest.raises(pyrules.InputError):
        load("pond", files)


def imported_packages(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module.partition(".")[0]


def test_only_the_solve_package_imports_clingo():
    package = Path(pyrules.__file__).parent
    importers = [path for path in package.rglob("*.py") if "clingo" in imported_packages(path)]
    assert {path.relative_to(package).parts[0] for path in importers} == {"solve"}
