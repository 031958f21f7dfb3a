"""A mistake in a statement, and how it gets its file and line."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from pyrules.errors import KnowledgeBaseError, Problem, did_you_mean
from pyrules.law.statements import Place
from pyrules.law.terms import Term, text


class StatementError(Exception):
    """Raised within `located`, which knows the statement. `term` is the part that is wrong."""

    def __init__(self, message: str, term: Term = None) -> None:
        super().__init__(message)
        self.term = term


def mistake(message: str, place: Place) -> KnowledgeBaseError:
    return KnowledgeBaseError([Problem(message, *place)])


@contextmanager
def located(place: Place, only_in: Term = None) -> Iterator[None]:
    """With `only_in`, a mistake in any other term is left to the statement that supplied it."""
    try:
        yield
    except StatementError as error:
        if only_in is not None and not _occurs(error.term, only_in):
            raise
        raise mistake(str(error), place) from None


def declared(term: Term, known: Collection[Term], what: str) -> Term:
    """`term`, if it is one of `known`."""
    if term not in known:
        hint = did_you_mean(text(term), map(text, known))
        raise StatementError(f"{text(term)} is not a declared {what}.{hint}", term)
    return term


def check_arity(term: Term, least: int, most: int | None) -> None:
    count = len(term) - 1
    if count < least or (most is not None and count > most):
        wanted = least if least == most else f"at least {least}"
        raise StatementError(f"{term[0]} takes {wanted} arguments, not {count}.", term)


def _occurs(part: Term, term: Term) -> bool:
    return part == term or (isinstance(term, tuple) and any(_occurs(part, each) for each in term))
