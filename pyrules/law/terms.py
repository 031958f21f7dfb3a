"""ASP terms as plain Python values.

A constant is a `str`, a quoted string is a `str` that keeps its quotes, and `f(a, b)` is the tuple
`("f", "a", "b")`. Parsing clingo's printed form is several times faster than walking its symbols.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeAlias

# Terms are taken apart by position, and `schema.py` checks their shapes once at the boundary.
Term: TypeAlias = Any
NEVER = ("fails", "always")
ADVISING = "advising"  # a text in two parts: what is found, and what to do about it

_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[^\s(),"]*\(|\)|[^\s(),"]+')
_ESCAPE = re.compile(r"\\(.)")


def parse(source: str) -> list[Term]:
    """The ground terms in `source`, which clingo printed."""
    stack: list[list[Term]] = [[]]
    for token in _TOKEN.findall(source):
        if token == ")":
            finished = tuple(stack.pop())
            stack[-1].append(finished)
        elif token[-1] == "(":
            stack.append([token[:-1]])
        else:
            stack[-1].append(int(token) if token.isdigit() else token)
    return stack[0]


def show(term: Term, comma: str = ",") -> str:
    if isinstance(term, tuple):
        return f"{term[0]}({comma.join([show(part, comma) for part in term[1:]])})"
    return str(term)


def is_text(term: Term) -> bool:
    return isinstance(term, str) and term.startswith('"')


def text(term: Term) -> str:
    """The content of a quoted string. A tuple of strings is joined."""
    if isinstance(term, tuple) and term[0] == ADVISING:
        return " ".join(map(text, term[1:]))
    if isinstance(term, tuple) and not term[0]:
        return "".join(map(text, term[1:]))
    if not is_text(term):
        return show(term)
    return _ESCAPE.sub(lambda match: "\n" if match[1] == "n" else match[1], term[1:-1])


def quote(content: str) -> str:
    return '"' + content.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def substitute(term: Term, bindings: Mapping[Term, Term]) -> Term:
    if isinstance(term, tuple):
        return (term[0], *(substitute(part, bindings) for part in term[1:]))
    return bindings.get(term, term)


def bits(mask: int) -> Iterator[int]:
    """The positions of the set bits. Sets of conditions are kept as masks."""
    position = -1
    while mask:
        step = (mask & -mask).bit_length()
        position += step
        yield position
        mask >>= step  # which keeps it short
