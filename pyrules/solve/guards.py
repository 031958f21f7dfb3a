"""Keeps a user's ASP within what clingo and Python can survive."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterator, Sequence

import clingo
from clingo import ast

from pyrules.law.schema import StatementError
from pyrules.law.terms import Term

MOST_RULES = 20_000
DEEPEST_TERM = 50
LARGEST_INTEGER = 2**31 - 1
TOO_LARGE = (
    f"A bare number cannot pass {LARGEST_INTEGER:,}. Write a larger amount in quotes, as "
    '"5,000,000,000".'
)
_NUMERAL = re.compile(
    r'"(?:[^"\\\n]|\\.)*"|%\*[\s\S]*?\*%|%.*|\b(0x[\da-fA-F]+|0o[0-7]+|0b[01]+|[1-9]\d*)'
)
_GROWING: dict[int, Callable[[int, int], int]] = {
    ast.BinaryOperator.Plus: operator.add,
    ast.BinaryOperator.Minus: operator.sub,
    ast.BinaryOperator.Multiplication: operator.mul,
    ast.BinaryOperator.Power: lambda base, power: base ** min(max(power, 0), 32),
}


class RuleCounter(clingo.Observer):
    """clingo cannot be interrupted while it grounds, but an observer's error stops it."""

    def __init__(self) -> None:
        self._rules = 0

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self._rules += 1
        if self._rules > MOST_RULES:
            raise RuntimeError(f"This makes over {MOST_RULES:,} statements. Does a rule never end?")


def in_ascii(text: str) -> str:
    """A stand-in to parse first, with a syntax error wherever code goes beyond ASCII.

    clingo's message about the real text would cut the character in half, and end the process.
    """
    return re.sub(r"[^\0-\x7f]", "`", text)


def long_numerals(text: str) -> Iterator[int]:
    """The lines of numbers that clingo's parser would wrap round without a word."""
    for match in _NUMERAL.finditer(text):
        if match[1] and (len(match[1]) > 40 or int(match[1], 0) > LARGEST_INTEGER):
            yield text.count("\n", 0, match.start()) + 1


class Overflows(ast.Transformer):
    """Finds the lines on which arithmetic over plain numbers would wrap round."""

    def __init__(self) -> None:
        self.lines: list[int] = []

    def visit_BinaryOperation(self, node: ast.AST) -> ast.AST:  # noqa: N802
        self.visit_children(node)
        left, right = _integer(node.left), _integer(node.right)
        work_out = _GROWING.get(node.operator_type)
        if left is None or right is None or work_out is None:
            return node
        if abs(work_out(left, right)) > LARGEST_INTEGER:
            self.lines.append(node.location.begin.line)
        return node


def _integer(term: ast.AST) -> int | None:
    try:
        return clingo.parse_term(str(term), logger=lambda _code, _text: None).number
    except RuntimeError:
        return None


def require_shallow(statements: Sequence[Term]) -> None:
    for statement in statements:
        level = [statement]
        for _ in range(DEEPEST_TERM):
            level = [part for term in level if isinstance(term, tuple) for part in term[1:]]
        if level:
            raise StatementError(f"This is nested over {DEEPEST_TERM} deep.", statement[0])
