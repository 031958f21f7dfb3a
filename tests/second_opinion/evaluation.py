"""Translate Z3 formulas to plain Python, since a complete case needs no search."""

from collections.abc import Callable, Mapping, Sequence

import z3

INFIX = {
    z3.Z3_OP_AND: " and ",
    z3.Z3_OP_OR: " or ",
    z3.Z3_OP_EQ: " == ",
    z3.Z3_OP_LE: " <= ",
    z3.Z3_OP_LT: " < ",
    z3.Z3_OP_GE: " >= ",
    z3.Z3_OP_GT: " > ",
    z3.Z3_OP_ADD: " + ",
}
TEMPLATES = {
    z3.Z3_OP_TRUE: "True",
    z3.Z3_OP_FALSE: "False",
    z3.Z3_OP_NOT: "(not {0})",
    z3.Z3_OP_IMPLIES: "(not {0} or {1})",
    z3.Z3_OP_ITE: "({1} if {0} else {2})",
}


def to_python(term: z3.ExprRef) -> str:
    operator = term.decl().kind()
    if operator == z3.Z3_OP_UNINTERPRETED:
        return f"values[{term.decl().name()!r}]"
    if operator == z3.Z3_OP_DT_CONSTRUCTOR:
        return repr(term.decl().name())
    if operator == z3.Z3_OP_ANUM:
        # Fails on a fraction, which Python would otherwise round to a float.
        return str(int(term.as_string()))
    arguments = [to_python(child) for child in term.children()]
    if operator in INFIX:
        return f"({INFIX[operator].join(arguments)})"
    return TEMPLATES[operator].format(*arguments)


def evaluator(formulas: Sequence[z3.BoolRef]) -> Callable[[Mapping], list[bool]]:
    return eval(f"lambda values: [{', '.join(map(to_python, formulas))}]")
