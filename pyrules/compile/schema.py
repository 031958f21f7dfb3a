"""The statements that a knowledge base may hold, and the checks on their arguments."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TypeAlias

from pyrules.compile.mistakes import StatementError, declared, located
from pyrules.law.model import ENFORCEMENT_SECTIONS, SECTIONS, STATUSES
from pyrules.law.statements import Place, Statements
from pyrules.law.terms import Term, is_text, show, text
from pyrules.law.vocabulary import SORTS
from pyrules.values.arithmetic import COMPARISONS

# One word per argument, and a bar between a statement's forms. `text`, `name`, `number` and `term`
# say only how it is written. Any other word says what it must name: an `option` is one of the fact
# before it, a `form` one that picks that fact's unit, and a `value` one of the reading before it.
_FORMS = {
    # Files
    "governs": "name",
    "extends": "name",
    "local": "term",
    # Vocabulary
    "kind": "name text",
    "lever": "name number availability text",
    "lever_note": "lever text",
    "last_resort": "lever",
    "usual_kind": "name",
    "belongs_to": "name name",
    "candidate": "name name",
    "exemptible": "fact provision",
    "granted_by": "fact provision",
    "lapsed": "fact",
    "defined_as": "fact term",
    "fact": "name term sort text text",
    "option": "fact term",
    "never_presumed": "fact option",
    "unit_by": "fact form text",
    "may_be_none": "fact",
    "above_zero": "fact",
    "exact": "fact",
    "default": "fact text",
    "default_from": "fact fact",
    "shorthand": "fact fact term",
    "fills": "fact option fact text",
    "gives_way": "fact",
    "measured_from": "fact name text",
    "nearest_of": "fact fact",
    "surveyed": "fact name",
    "worth_finding": "fact text",
    "relief": "fact text",
    "exceptional": "fact text",
    "keeps_off": "fact",
    "in_plans": "fact name",
    "example": "fact text",
    "read_when": "fact fact option",
    "moved_by": "fact lever",
    "riskier": "fact direction",
    "says": "fact option text | fact option text text",
    "setting": "fact option text | fact option text text",
    "action": "fact term | fact option text",
    "exact_action": "fact text | fact option text",
    "sums_up": "fact fact",
    "kept_out_by": "fact option lever",
    "stands": "fact",
    "action_if_unknown": "fact text",
    "rework": "fact lever text",
    "not_audited": "fact",
    "planned": "fact",
    "way": "fact",
    "maximised": "fact",
    "charted": "fact",
    "impossible": "term text",
    "settles": "provision fact option term",
    # How people write
    "alias": "fact text",
    "log_heading": "fact text",
    "unit_heading": "fact text",
    "vague_heading": "fact text",
    "name_heading": "number text",
    "option_alias": "fact option text",
    "value_alias": "fact text text",
    "qualifier": "fact text",
    "implies": "fact text fact text | fact text fact text fact",
    "also_reads": "fact fact",
    "open_ended": "fact",
    "unclassed": "fact text",
    "zero_is_nothing": "fact",
    "plausible": "fact form number number",
    "unit_means": "fact text fact option",
    "time_zone": "text",
    # The hauler's sheet
    "sheet_column": "fact text",
    "sheet_setbacks": "lever",
    "sheet_if_none": "fact text",
    # Logs
    "log": "fact fact fact fact fact",
    "uncounted": "fact option",
    "past": "fact",
    "worked_out": "fact term",
    "total": "fact window",
    "total_of": "fact term",
    "counted_if": "fact fact",
    "share": "fact fact window",
    "window": "reading value term | name term",
    "log_sets": "fact option",
    # A plant's records
    "records": "name window",
    "record_heading": "name text",
    "record_word": "name text",
    "record_fact": "name fact",
    "parameter": "name text",
    "parts": "name term",
    "stands_for": "name name",
    "uneven": "name",
    "recorded": "fact name term term",
    "well_limits": "fact text | fact text fact",
    "well_standard": "fact name figure",
    "no_standard": "name",
    # Derivations
    "entry": "name term term",
    "step": "term text term text term",
    "derives": "fact step",
    "derived": "fact step",
    "derived_from": "fact fact",
    "also_shown": "step fact",
    "describes": "fact fact",
    # Provisions
    "provision": "text status text",
    "link": "text text",
    "reported": "provision text",
    "ours": "figure",
    "effective": "text term",
    "revised": "text term",
    "repealed": "text term",
    "becomes": "figure text text",
    "on_dates": "name section text text",
    "on_silence": "name section text",
    "as_of": "text",
    "copies_current": "text",
    "cites": "provision text",
    "figure": "term text provision",
    "heading": "name term text",
    "quantity": "name text term",
    "means": "name text term",
    "pattern": "term term",
    "reading": "name provision text",
    "reads": "reading name text",
    "reaches": "provision term",
    "applies": "provision term",
    "unless": "provision term",
    "requires": "provision term",
    "prohibits": "provision term",
    "offers": "provision term",
    "attested": "provision fact option",
    "caution": "provision term term",
    "caught_by": "provision provision",
    "note": "section text term term",
    # The short answer
    "gist": "provision text",
    "topic": "text text",
    "only_checked": "text text",
    "family": "quantity text",
    # The audit
    "term": "provision text text",
    "at_stake": "text text",
    "headed": "provision comparison figure",
    "expressly_covers": "provision fact option text",
    "also_limits": "provision fact",
    "phrase": "fact text | fact option text",
    "strip": "fact",
    "costly": "fact",
    "paraphrased": "text",
    "paraphrased_table": "text",
    "read_officially": "text",
    "former_id": "text text",
    "withdrawn": "text text",
}
SHAPES = {name: [form.split() for form in forms.split("|")] for name, forms in _FORMS.items()}

_STRING, _NAME, _NUMBER = "a quoted string", "a name", "a whole number"
_WRITTEN_AS = {"text": _STRING, "provision": _STRING, "number": _NUMBER}  # the rest are names
_WRITTEN_AS |= dict.fromkeys(("term", "option", "step", "figure"), "")
# Each of these declares its first argument, which no other statement of its kind may.
_DECLARING = (
    *("fact", "provision", "figure", "step", "reading", "lever"),
    *("means", "quantity", "pattern", "defined_as"),
)

Rows: TypeAlias = dict[tuple[Term, ...], Place]


def sort_statements(terms: Mapping[Term, Place]) -> dict[str, Rows]:
    """By predicate, with every predicate present. Checks how each argument is written."""
    statements: dict[str, Rows] = {name: {} for name in SHAPES}
    for term, place in terms.items():
        name, *row = term if isinstance(term, tuple) else (term,)
        with located(place):
            for word, argument in zip(_shape(name, row), row, strict=True):
                wanted = _WRITTEN_AS.get(word, _NAME)
                if wanted and wanted != _written_as(argument):
                    raise StatementError(f"in {name}, {show(argument)} must be {wanted}.")
        statements[name][tuple(row)] = place
    return statements


def check_names(statements: Statements) -> None:
    """Whatever a statement names outside a condition or a formula must be declared, and once."""
    names = _Names(statements)
    for name, rows in statements.items():
        seen = set()
        for row, place in rows.items():
            with located(place):
                names.check(_shape(name, row), row)
                if name in _DECLARING and (key := declares(name, row)) in seen:
                    raise StatementError(f"the {name} {text(key)} is given twice.")
            seen.add(declares(name, row))


def declares(name: str, row: Term) -> Term:
    """What a statement declares. A pattern is known by its name, whatever its parameters."""
    return row[0][0] if name == "pattern" and isinstance(row[0], tuple) else row[0]


class _Names:
    def __init__(self, statements: Statements) -> None:
        self._known: dict[str, Collection[Term]] = {
            name: dict.fromkeys(row[0] for row in statements[name])
            for name in (
                "fact",
                "lever",
                "reading",
                "provision",
                "step",
                "figure",
                "window",
                "quantity",
            )
        }
        self._known |= {"status": STATUSES, "section": SECTIONS + ENFORCEMENT_SECTIONS}
        self._known |= {"sort": SORTS, "availability": ("now", "later"), "comparison": COMPARISONS}
        self._types = {row[0]: row[1] for row in statements["fact"]}
        self._options = {name: ["yes", "no"] * (of == "yes_no") for name, of in self._types.items()}
        for name, option in statements["option"]:
            self._options.setdefault(name, []).append(text(option))
        self._values = statements["reads"]

    def check(self, shape: list[str], row: Term) -> None:
        owner = ""  # the last fact or reading
        for word, argument in zip(shape, row, strict=True):
            if word in self._known:
                declared(argument, self._known[word], word)
                owner = argument if word in ("fact", "reading") else owner
            elif word == "value":
                values = [value for name, value, _ in self._values if name == owner]
                declared(argument, values, f"value of {owner}")
            elif word == "direction":
                declared(argument, self._options[owner] or ("higher", "lower"), word)
            elif word in ("option", "form"):
                is_picked = word == "form" and self._types[owner][:1] == ("number_by",)
                fact = self._types[owner][1] if is_picked else owner
                declared(text(argument), self._options.get(fact, ()), f"option of {fact}")


def _shape(name: str, row: Collection[Term]) -> list[str]:
    shapes = SHAPES[declared(name, SHAPES, "statement")]
    for shape in shapes:
        if len(shape) == len(row):
            return shape
    raise StatementError(f"{name} takes {len(shapes[0])} arguments.")


def _written_as(term: Term) -> str | None:
    if isinstance(term, str):
        return _STRING if is_text(term) else _NAME
    return _NUMBER if isinstance(term, int) else None
