"""Two laws of one kind as a single law, in which equal conditions have one number."""

from __future__ import annotations

import copy
from collections import defaultdict
from dataclasses import replace

from pyrules.law.conditions import Condition
from pyrules.law.model import Law
from pyrules.law.terms import Term, bits, quote
from pyrules.solve.engine import Engine
from pyrules.values.arithmetic import COMPARISONS

# Statements that shape a case's amounts before any rule reads them, so that no search covers them.
_BEFORE_SOLVING = (
    *("entry", "step", "derives", "derived", "derived_from"),
    *("total", "total_of", "counted_if", "share", "window", "uncounted", "worked_out", "log_sets"),
)


class MergedLaw:
    """Each citation is prefixed with its side. The earlier law's conditions are numbered first."""

    def __init__(self, before: Engine, after: Engine) -> None:
        self.law = law = _shell(before.law, after.law)
        self.sides: list[str] = []  # the facts that queries/compare.lp reads
        self._numbers: dict[Term, int] = {}
        self._outlines: list[set[Term]] = []
        self._impossible: list[set[int]] = []
        old = self._add("before", before)
        self.earlier_nodes = len(law.nodes)
        self._add("after", after)
        used = {part for node in law.nodes for part in node.parts}
        used |= {rule.condition for rule in law.rules} | {each.condition for each in law.remarks}
        law.used = sum(1 << number for number in used)
        law.statements["not_audited"] = self._left_alone()
        old_rows, new_rows = before.law.statements, after.law.statements
        self.amounts_changed = any(old_rows[name] != new_rows[name] for name in _BEFORE_SOLVING)
        self.is_same = self._outlines[0] == self._outlines[1]
        self.redefined = [name for name, body in law.definitions.items() if old.get(name) != body]
        self.facts_changed = self._impossible[0] != self._impossible[1] or any(
            vars(replace(fact, citable=[])) != vars(replace(law.facts[name], citable=[]))
            for name, fact in before.law.facts.items()
        )

    def _left_alone(self) -> list[Term]:
        """Facts that only rescale another are not searched, unless the amendment reads them."""
        nodes, held = self.law.nodes, self.law.statements["not_audited"]
        fresh = nodes[self.earlier_nodes :]
        beside = (nodes[part] for node in fresh for part in node.parts)
        touched = {name for node in (*fresh, *beside) if node.gate == "test" for name in node.facts}
        return held if touched.isdisjoint(name for (name,) in held) else []

    def _add(self, side: str, engine: Engine) -> dict[str, int]:
        source, law = engine.law, self.law
        numbers: list[int] = []
        for node in source.nodes:
            numbers.append(self._number(node, numbers, engine))
        outline: set[Term] = set()
        for citation, provision in source.provisions.items():
            prefixed = f"{side} {citation}"
            law.provisions[prefixed] = provision
            self.sides.append(f"side({quote(prefixed)},{side},{quote(citation)}).")
        law.breakable += [f"{side} {citation}" for citation in source.breakable]
        for rule in source.rules:
            moved = rule._replace(condition=numbers[rule.condition])
            outline.add(moved)
            law.rules.append(moved._replace(citation=f"{side} {rule.citation}"))
        for remark in source.remarks:
            if remark.section == "cautions":
                condition, citation = numbers[remark.condition], remark.citation
                outline.add((citation, condition))
                self.sides.append(f"warns({len(law.remarks)},{side}).")
                law.remarks.append(
                    remark._replace(citation=f"{side} {citation}", condition=condition)
                )
        impossible = [
            each._replace(tests=sum({1 << numbers[test] for test in bits(each.tests)}))
            for each in source.impossibilities
        ]
        law.impossibilities += [each for each in impossible if each not in law.impossibilities]
        self._impossible.append({each.tests for each in impossible})
        self._outlines.append(outline)
        definitions = {name: numbers[body] for name, body in source.definitions.items()}
        law.definitions |= definitions
        return definitions

    def _number(self, node: Condition, numbers: list[int], engine: Engine) -> int:
        if node.gate == "reading":  # settled here, since each side has its own readings
            is_chosen = engine.readings[node.term[1]] == node.term[2]
            node = Condition("all" if is_chosen else "any", (), node.term)
        elif node.gate != "test":
            node = node._replace(parts=tuple(numbers[part] for part in node.parts))
        elif node.term[0] in (*COMPARISONS, "during"):
            node = node._replace(term=self._by_value(node.term, engine.law))
        key = (node.gate, node.term if node.gate == "test" else node.parts)
        if key not in self._numbers:
            self._numbers[key] = len(self.law.nodes)
            self.law.nodes.append(node)
        return self._numbers[key]

    def _by_value(self, term: Term, source: Law) -> Term:
        """Names each figure by its value, so that the two sides' names cannot clash."""
        figures, quantities = source.conditions.figures, source.conditions.quantities
        if term in figures:
            name = f"#{figures[term].value}"
            self.law.conditions.figures.setdefault(name, figures[term])
            return name
        if term in quantities:
            return self._by_value(quantities[term][1], source)
        if isinstance(term, tuple):
            return (term[0], *(self._by_value(part, source) for part in term[1:]))
        return term


def _shell(before: Law, after: Law) -> Law:
    """A law with the facts of both, and no rules yet."""
    law = copy.copy(after)
    law.facts = before.facts | after.facts
    law.vocabulary = after.vocabulary._replace(facts=law.facts)
    law.statements = defaultdict(list, after.statements)
    law.conditions = copy.copy(after.conditions)
    law.conditions.vocabulary = law.vocabulary
    law.conditions.figures = dict(after.conditions.figures)
    law.nodes = law.conditions.nodes = []
    law.rules, law.remarks, law.impossibilities, law.breakable = [], [], [], []
    law.provisions, law.definitions = {}, {}
    return law
