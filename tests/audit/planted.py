"""A tiny knowledge base in which a test plants a fault."""

from pyrules.audit.run import audit
from pyrules.audit.scope import Scope
from pyrules.compile import KnowledgeBase, LawFile
from pyrules.evaluate.evaluator import Evaluator
from pyrules.render.wording.findings import worded_audit
from pyrules.results.findings import Finding

VOCABULARY = """
kind(plot, "a plot").
fact(soil, number("ft"), measurement, "soil depth", "How deep?").
fact(ground, choice, measurement, "ground", "Which ground?").
option(ground, (sand; loam; clay)).
fact((frozen; cropped), yes_no, measurement, "state of the land", "Is it so?").
fact((tilled; treated), yes_no, practice, "work done", "Was it done?").
fact(rate, number("gal/ac"), practice, "rate", "How much?").
above_zero(rate).
maximised(rate).
figure(two, "2 ft", "X 1.1"). figure(three, "3 ft", "X 1.1"). figure(five, "5 ft", "X 1.1").
figure(low, "100 gal/ac", "X 1.1"). figure(high, "200 gal/ac", "X 1.1").
provision("X 1.1", heading, "Plots.").
provision(("X 1.1(1)"; "X 1.1(2)"; "X 1.1(3)"), decided, "A rule.").
provision(("X 1.1(1)(a)"; "X 1.1(1)(b)"; "X 1.1(2)(a)"; "X 1.1(2)(b)"), decided, "A part.").
reaches("X 1.1", always).
"""


def scope(rules: str) -> Scope:
    law = KnowledgeBase(files=[LawFile("planted.lp", VOCABULARY + rules)]).law("plot")
    return Scope([Evaluator(law, {})])


def findings(analysis: str, rules: str) -> tuple[Finding, ...]:
    found = worded_audit(audit(scope(rules).evaluators, [analysis], 60))
    assert [search.status for search in found.searches] == ["complete"]
    return found.findings
