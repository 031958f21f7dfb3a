"""JSON as a tree. A YAML parser would refuse its tabs and its escaped surrogate pairs."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from pyrules.read.tree import DEEPEST_NESTING, TOO_DEEP, Mistakes, Node, put

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}]+')


def json_tree(text: str, mistakes: Mistakes, *, required: bool) -> Node | None:
    """The tree. Text that is not JSON is an error if JSON is `required`, else gives None."""
    try:
        # This only checks the syntax: the standard parser keeps no line numbers.
        json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        if not required:
            return None
        hint = ""
        if re.search(r"\d,\d{3}", text[max(error.pos - 2, 0) : error.pos + 3]):
            hint = " Put quotes around a number that has a comma in it."
        elif text.startswith(("//", "/*", "#"), error.pos):
            hint = " JSON has no comments: remove it, or use YAML."
        elif text.startswith(("}", "]"), error.pos) and text[: error.pos].rstrip().endswith(","):
            hint = " Remove the comma before the closing bracket."
        raise mistakes.fatal(f"This is not valid JSON: {error.msg}.{hint}", error.lineno) from None
    except RecursionError:
        raise mistakes.fatal(TOO_DEEP) from None
    tokens = _tokens(text)
    return _node(*next(tokens), tokens, mistakes, 0)


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for match in _TOKEN.finditer(text):
        if match[0] == "\n":
            line += 1
        else:
            yield match[0], line


def _node(
    token: str, line: int, tokens: Iterator[tuple[str, int]], mistakes: Mistakes, depth: int
) -> Node:
    if depth > DEEPEST_NESTING:
        raise mistakes.fatal(TOO_DEEP, line)
    if token == "[":
        items = []
        while (item := next(tokens))[0] != "]":
            items.append(_node(*item, tokens, mistakes, depth + 1))
        return Node(items, line)
    if token == "{":
        entries: dict[str, Node] = {}
        while (key := next(tokens))[0] != "}":
            node = _node(next(tokens)[0], key[1], tokens, mistakes, depth + 1)
            put(entries, _scalar(key[0]), node, mistakes)
        return Node(entries, line)
    return Node(_scalar(token), line)


def _scalar(token: str) -> str:
    if not token.startswith('"'):
        return "" if token == "null" else token
    if "\\" not in token:
        return token[1:-1]
    text: str = json.loads(token)
    return text.encode(errors="replace").decode()  # a lone surrogate could not be printed
