"""Parses ASP into clingo's syntax trees, and turns clingo's complaints into problems."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from clingo import ast
from clingo.ast import AST

from pyrules.errors import KnowledgeBaseError, Problem
from pyrules.law.statements import LawFile, Place

# Sought even in comments: the parser would open an included file before we saw the statement,
# and it takes a NUL for the end of the text.
_REFUSED = ("#script", "#include", "\0")
_LOCATION = re.compile(r"<string>:(\d+):[\d:-]+ (?:\w+: )?")  # in clingo's messages
_BEYOND_ASCII = 'Go beyond ASCII only in a string or a comment. Are the quotes plain (")?'


def parse(file: LawFile, lines_before: int = 0) -> list[AST]:
    """The statements of a file, less its comments, as if it began after `lines_before` lines."""
    lines = file.text.split("\n")
    for number, line in enumerate(lines, 1):
        if directive := next((each for each in _REFUSED if each in line), None):
            raise KnowledgeBaseError([Problem(f"{directive!r} is not allowed.", file.name, number)])
    last = file.text.rstrip().count("\n") + 1  # clingo puts the end of a file on the line after

    def place_of(line: int) -> Place:
        return Place(file.name, min(line - lines_before, last))

    def explained(problem: Problem) -> Problem:
        if "lexer" in problem.message and not lines[(problem.line or 1) - 1].isascii():
            return problem._replace(message=f"lexer error. {_BEYOND_ASCII}")
        return problem

    def parsed(text: str) -> list[AST]:
        statements: list[AST] = []
        messages: list[str] = []
        try:
            ast.parse_string(
                "\n" * lines_before + text,
                statements.append,
                logger=lambda _, message: messages.append(message),
            )
        except RuntimeError as error:
            found = problems(messages or [str(error)], place_of, file.name)
            raise KnowledgeBaseError(dict.fromkeys(map(explained, found))) from None
        return statements

    if not file.text.isascii():
        # clingo's message about a stray character would cut it in half, and end the process.
        parsed("".join(each if each.isascii() else "`" for each in file.text))
    _, *statements = parsed(file.text)  # the first is the implied `#program base.`
    return [each for each in statements if each.ast_type != ast.ASTType.Comment]


def problems(
    messages: Iterable[str], place_of: Callable[[int], Place], file: str | None
) -> list[Problem]:
    """`file` takes the blame for a message that gives no line."""
    found = []
    for message in messages:
        words = " ".join(_LOCATION.sub("", message).replace("[#inc_base];", "").split())
        location = _LOCATION.search(message)
        found.append(
            Problem(words, *place_of(int(location[1]))) if location else Problem(words, file)
        )
    return found
