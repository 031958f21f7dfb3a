"""Has clingo find the triggers of each finding: the least sets of outcomes that establish it.

A finding's conditions are numbered afresh, so that its program depends on their shape alone.
Findings of one shape share their answers, in one law or in many.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from pyrules.asp.programs import condition_facts, minimal_answers, programs
from pyrules.errors import KnowledgeBaseError
from pyrules.law.conditions import Condition
from pyrules.law.model import Law, Rule
from pyrules.law.terms import Term, bits, quote
from pyrules.law.triggers import Trigger, TriggerTable

MOST_TRIGGERS = 50_000
_MOST_SHAPES = 1_000
_TOO_MANY = f"The law can be broken in over {MOST_TRIGGERS:,} ways."

# By the digest of a shape: the masks of each trigger, in the shape's own numbers.
# The least lately used comes first.
solved: dict[str, tuple[tuple[int, int], ...]] = {}


def triggers_of(law: Law) -> TriggerTable:
    found: list[Trigger] = []
    for finding, citation, rules in _findings(law):
        numbers, shape = _shape(law.nodes, rules)
        in_law = [1 << number for number in numbers].__getitem__
        found += (
            Trigger(finding, citation, sum(map(in_law, bits(true))), sum(map(in_law, bits(false))))
            for true, false in _solve(shape)
        )
        if len(found) > MOST_TRIGGERS:
            raise KnowledgeBaseError(_TOO_MANY)
    readings = sum(1 << number for number, node in enumerate(law.nodes) if node.gate == "reading")

    def order(trigger: Trigger) -> tuple[object, ...]:
        """The evaluator is quickest where those of one finding and reading lie together."""
        _, citation, true, false = trigger
        return citation, true & readings, false & readings, true, false

    return TriggerTable.of(sorted(found, key=order))


def _findings(law: Law) -> Iterator[tuple[Term, str, list[Rule]]]:
    """Each with its citation and the rules that bear on it. A remark is a rule of its own."""
    for citation in law.breakable:
        yield ("broken", quote(citation)), citation, list(law.rules_over(citation))
    reaches = [rule for rule in law.rules if rule.role == "reaches"]
    for citation in dict.fromkeys(rule.citation for rule in reaches):
        own = [rule for rule in reaches if rule.citation == citation]
        yield ("reached", quote(citation)), citation, own
    for name, body in law.definitions.items():
        yield ("defined", name), "", [Rule("remark", "", body)]
    for number, remark in enumerate(law.remarks):
        over = law.rules_over(remark.citation) if remark.scoped else ()
        rules = [rule for rule in over if rule.role in ("applies", "unless")]
        rules.append(Rule("remark", remark.citation, remark.condition))
        yield ("remarked", number), remark.citation, rules


def _shape(nodes: Sequence[Condition], rules: list[Rule]) -> tuple[list[int], str]:
    """The law's number for each condition under the rules, and what queries/triggers.lp reads."""
    numbers: dict[int, int] = {}
    own: list[Condition] = []

    def renumbered(number: int) -> int:
        if number not in numbers:
            node = nodes[number]
            gate = "test" if node.gate == "reading" else node.gate
            own.append(Condition(gate, tuple(map(renumbered, node.parts)), None))
            numbers[number] = len(own) - 1
        return numbers[number]

    stated = [f"{rule.role}(it,{renumbered(rule.condition)})." for rule in rules]
    return list(numbers), "\n".join(
        [*condition_facts(own), *stated, "scoped(it,it). under(it,it)."]
    )


def _solve(shape: str) -> tuple[tuple[int, int], ...]:
    from hashlib import sha256

    digest = sha256(shape.encode()).hexdigest()
    masks = solved.pop(digest, None)
    if masks is None:
        answers = minimal_answers(shape + programs("semantics", "triggers"))
        masks = tuple(
            (_mask(answer, "true"), _mask(answer, "false"))
            for answer in islice(answers, MOST_TRIGGERS + 1)
        )
        if len(masks) > MOST_TRIGGERS:  # so these are not all, and must not be kept
            raise KnowledgeBaseError(_TOO_MANY)
    solved[digest] = masks
    for oldest in list(solved)[:-_MOST_SHAPES]:
        solved.pop(oldest, None)
    return masks


def _mask(answer: frozenset[Term], wanted: str) -> int:
    return sum(1 << number for _, number, truth in answer if truth == wanted)
