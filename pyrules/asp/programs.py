"""The programs of queries/, and the plainest ways to run one."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from pyrules.errors import KnowledgeBaseError
from pyrules.law import terms
from pyrules.law.conditions import Condition
from pyrules.law.terms import Term

if TYPE_CHECKING:
    import clingo

PACKAGE = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
_SUBSET_MINIMAL = ["--heuristic=Domain", "--enum-mode=domRec", "--dom-mod=false,show"]

Answer = frozenset[Term]


@cache
def folder(name: str) -> str:
    """kb/ or queries/: inside the package when installed, beside it in a checkout."""
    inside = os.path.join(PACKAGE, name)
    return inside if os.path.isdir(inside) else os.path.join(os.path.dirname(PACKAGE), name)


@cache
def query(name: str) -> str:
    with open(os.path.join(folder("queries"), f"{name}.lp"), encoding="utf-8") as file:
        return file.read()


def programs(*names: str) -> str:
    return "".join(f"{query(name)}\n#program base.\n" for name in names)


def condition_facts(nodes: Iterable[Condition]) -> Iterator[str]:
    """Conditions, numbered in order, in the form that queries/semantics.lp reads."""
    for number, node in enumerate(nodes):
        if node.gate == "test":
            yield f"test({number})."
        elif node.gate == "reading":
            yield f"reading({number},{node.term[1]},{node.term[2]})."
        else:
            parts = "".join(f" part({number},{part})." for part in node.parts)
            yield f"gate({number},{node.gate}).{parts}"
        if node.gate == "when":
            yield f"guard({number},{node.parts[0]}). body({number},{node.parts[1]})."


def new_control(
    program: str, arguments: Sequence[str] = (), functions: object = None
) -> clingo.Control:
    """A grounded program. clingo only logs a misspelt predicate, so any message is an error."""
    import clingo

    messages: list[str] = []
    control = clingo.Control(["0", *arguments], logger=lambda _, text: messages.append(text))
    try:
        control.add(program)
        control.ground([("base", [])], functions)
    except RuntimeError as error:
        messages.append(str(error))
    if messages:
        raise KnowledgeBaseError("\n".join(messages))
    return control


@lru_cache(100_000)
def decode(symbol: clingo.Symbol) -> Term:
    return terms.parse(str(symbol))[0]


def minimal_answers(program: str) -> Iterator[Answer]:
    """Each answer whose shown atoms include no other answer's."""
    control = new_control(program, _SUBSET_MINIMAL)
    last = None
    with control.solve(yield_=True) as handle:
        for model in handle:
            if (answer := frozenset(map(decode, model.symbols(shown=True)))) == last:
                return  # with nothing left to minimise, clingo would go on through every model
            yield (last := answer)
