"""A standalone program for one case, which stock clingo can solve."""

from __future__ import annotations

from pyrules.asp.programs import query
from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.law.terms import bits, show
from pyrules.search.solving import group_facts, law_facts

_HEADER = """\
% Each answer is one completion of the case, and shows the provisions that it breaks.
%   clingo --enum-mode=cautious FILE   the violations in every completion
%   clingo --enum-mode=brave FILE      those in at least one
"""


def program(evaluator: Evaluator, situation: Situation) -> str:
    law, space = evaluator.law, situation.space
    completions, each_group = query("completions").split("#program group(g).")
    lines = [_HEADER, query("semantics"), "%%% The law", *law_facts(law), "", completions]
    lines += ["%%% The case", "world(1).", "read(1, Name, Value) :- chosen(Name, Value)."]
    lines += [f"chosen({name}, {value})." for name, value in evaluator.readings.items()]
    lines.append(":- chosen(Name, One), chosen(Name, Other), One < Other.")
    for test in bits(space.settled):
        fixed = f"holds(1, {test})." if space.passed >> test & 1 else f":- holds(1, {test})."
        lines.append(f"{fixed}  % {show(law.nodes[test].term)}")
    for number, group in enumerate(space.groups):
        lines += [f"% Open: {', '.join(group.facts)}", f"used({number})."]
        lines.append(" ".join(group_facts(number, group)))
    # The rules that the evaluator triggers group by group, here for all groups at once.
    rules = each_group.replace("{ used(g) }.", "#defined used/1.")
    lines += [
        rules.replace("(g", "(G").replace(" g,", " G,"),
        "#show violation(P) : violation(1, P).",
    ]
    return "\n".join(lines) + "\n"
