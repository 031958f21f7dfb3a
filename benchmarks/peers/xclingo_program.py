"""The output of `pyrules program`, put in the syntax that xclingo can trace."""

from __future__ import annotations

import re
from itertools import count

from clingo import ast

_EVERY_PART = "holds(W, Part) : part(C, Part)."
# The same rule, since no condition is a part of itself.
_NO_PART_FAILS = "not lacks(W, C).\nlacks(W, C) :- world(W), part(C, Part), not holds(W, Part)."


def traceable(program: str) -> str:
    """xclingo rejects anonymous variables, and loses trees at pools and conditional literals."""
    names = count()
    program = re.sub(r"\b_\b", lambda _: f"Any{next(names)}", program)
    statements: list[ast.AST] = []
    ast.parse_string(
        program.replace(_EVERY_PART, _NO_PART_FAILS), lambda each: statements.extend(each.unpool())
    )
    lines = [str(each) for each in statements if each.ast_type != ast.ASTType.Comment]
    return "\n".join([*lines, "%!show_trace {violation(1, P)}.\n"])
