"""A case to fill in. It states nothing, so that no example is ever mistaken for a fact."""

from __future__ import annotations

from pyrules.law.vocabulary import OPEN_SORTS, Fact, Vocabulary
from pyrules.render.page import WIDEST, wrap
from pyrules.render.phrases import sentence, spoken
from pyrules.render.text.vocabulary import WAYS_TO_WRITE, accepted_values, facts_by_sort


def blank_case(vocabulary: Vocabulary) -> dict[str, str | None]:
    open_facts = (fact.name for fact in vocabulary.facts.values() if fact.sort in OPEN_SORTS)
    return {"kind": vocabulary.kind, "name": _name(vocabulary), **dict.fromkeys(open_facts)}


def template_yaml(vocabulary: Vocabulary, left_out: int) -> str:
    lines = [
        *_comment(f"A case for pyrules: {vocabulary.description}."),
        *_comment(WAYS_TO_WRITE),
        f"kind: {vocabulary.kind}",
        f"name: {_name(vocabulary)}",
    ]
    for heading, facts in facts_by_sort(vocabulary).items():
        lines += ["", f"### {heading}"]
        for fact in facts:
            key = f"{fact.name}:" if fact.sort in OPEN_SORTS else f"# {fact.name}:"
            lines += ["", *_comment(guidance(fact)), key]
    if left_out:
        more = f"--all adds {left_out} facts, for rules and figures that are opt-in."
        lines += ["", *_comment(more)]
    return "\n".join([*lines, ""])


def _name(vocabulary: Vocabulary) -> str:
    return f"My {spoken(vocabulary.kind)}"


def guidance(fact: Fact) -> str:
    parts = [fact.question, sentence(accepted_values(fact))]
    if fact.examples and not fact.options and fact.examples != ("none",):
        parts.append(f"For example: {' or '.join(fact.examples)}.")
    for other, options in fact.read_when.items():
        parts.append(f"Read only when {other} is {' or '.join(map(spoken, options))}.")
    return " ".join(parts)


def _comment(text: str) -> list[str]:
    return wrap(text, WIDEST, "# ", "# ")
