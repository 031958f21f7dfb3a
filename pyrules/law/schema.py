"""The statements that a knowledge base may hold, and the checks on their shapes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import TypeAlias

from pyrules.errors import did_you_mean
from pyrules.law.terms import Term, is_text, show, text

# One letter per argument: s is a quoted string, n a name, i a whole number, t any term.
SHAPES: dict[str, tuple[str, ...]] = {
    # Files
    "governs": ("n",),
    "extends": ("n",),
    "local": ("t",),
    # Vocabulary
    "kind": ("ns",),
    "lever": ("nins",),
    "lever_note": ("ns",),
    "belongs_to": ("nn",),
    "candidate": ("nn",),
    "exemptible": ("ns",),
    "granted_by": ("ns",),
    "lapsed": ("n",),
    "defined_as": ("nt",),
    "fact": ("ntnss",),
    "option": ("nt",),
    "never_presumed": ("nn",),
    "unit_by": ("nns",),
    "may_be_none": ("n",),
    "above_zero": ("n",),
    "exact": ("n",),
    "default": ("ns",),
    "default_from": ("nn",),
    "shorthand": ("nnt",),
    "fills": ("ntns",),
    "gives_way": ("n",),
    "example": ("ns",),
    "read_when": ("nnn",),
    "moved_by": ("nn",),
    "riskier": ("nn",),
    "says": ("nns",),
    "action": ("nt", "nns"),
    "action_if_unknown": ("ns",),
    "rework": ("nns",),
    "not_audited": ("n",),
    "planned": ("n",),
    "way": ("n",),
    "maximised": ("n",),
    "charted": ("n",),
    "impossible": ("ts",),
    "settles": ("snnt",),
    # How people write
    "alias": ("ns",),
    "log_heading": ("ns",),
    "unit_heading": ("ns",),
    "vague_heading": ("ns",),
    "name_heading": ("is",),
    "option_alias": ("nts",),
    "value_alias": ("nss",),
    "qualifier": ("ns",),
    "implies": ("nsns", "nsnsn"),
    "also_reads": ("nn",),
    "open_ended": ("n",),
    "unclassed": ("ns",),
    "zero_is_nothing": ("n",),
    "plausible": ("nnii",),
    "unit_means": ("nsnn",),
    "time_zone": ("s",),
    # The hauler's sheet
    "sheet_column": ("ns",),
    "sheet_setbacks": ("n",),
    "sheet_if_none": ("ns",),
    # Logs
    "log": ("nnnnn",),
    "uncounted": ("nn",),
    "past": ("n",),
    "worked_out": ("nt",),
    "total": ("nn",),
    "total_of": ("nt",),
    "counted_if": ("nn",),
    "share": ("nnn",),
    "window": ("nnt", "nt"),
    "log_sets": ("nn",),
    # Derivations
    "entry": ("ntt",),
    "step": ("tstst",),
    "derives": ("nt",),
    "derived": ("nt",),
    "derived_from": ("nn",),
    "also_shown": ("tn",),
    "describes": ("nn",),
    # Provisions
    "provision": ("sns",),
    "link": ("ss",),
    "reported": ("ss",),
    "ours": ("t",),
    "effective": ("ss",),
    "cites": ("ss",),
    "figure": ("tss",),
    "quantity": ("nst",),
    "means": ("nst",),
    "pattern": ("tt",),
    "reading": ("nss",),
    "reads": ("nns",),
    "reaches": ("st",),
    "applies": ("st",),
    "unless": ("st",),
    "requires": ("st",),
    "prohibits": ("st",),
    "offers": ("st",),
    "attested": ("snn",),
    "caution": ("stt",),
    "caught_by": ("ss",),
    "note": ("nstt",),
}
_WANTED = {"s": "a quoted string", "n": "a name", "i": "a whole number"}

# The arguments of each statement, by predicate, in the order written.
Statements: TypeAlias = defaultdict[str, list[Term]]


class StatementError(Exception):
    """A mistake in a statement. `token` is text to look for, to find its file and line."""

    def __init__(self, message: str, token: Term) -> None:
        super().__init__(message)
        self.token = token[0] if isinstance(token, tuple) else str(token)


def declared(term: Term, known: Collection[Term], what: str) -> Term:
    """`term`, if it is one of `known`."""
    if term not in known:
        hint = did_you_mean(text(term), map(text, known))
        raise StatementError(f"{text(term)} is not a declared {what}.{hint}", term)
    return term


def sort_statements(terms: Iterable[Term]) -> Statements:
    statements: Statements = defaultdict(list)
    for term in terms:
        name, *arguments = term if isinstance(term, tuple) else (term,)
        shapes = SHAPES[declared(name, SHAPES, "statement")]
        shape = next((shape for shape in shapes if len(shape) == len(arguments)), None)
        if shape is None:
            raise StatementError(f"{name} takes {len(shapes[0])} arguments.", name)
        for letter, argument in zip(shape, arguments, strict=True):
            if letter != "t" and letter != _letter(argument):
                message = f"in {name}, {show(argument)} must be {_WANTED[letter]}."
                raise StatementError(message, argument)
        statements[name].append(tuple(arguments))
    return statements


def _letter(term: Term) -> str:
    if isinstance(term, str):
        return "s" if is_text(term) else "n"
    return "i" if isinstance(term, int) else "t"
