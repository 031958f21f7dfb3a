"""What fills the gaps in a case, whether it came from a row or a case file."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterable, Mapping, Sequence
from operator import is_not
from typing import TYPE_CHECKING

from quicktions import Fraction

from pyrules.case import Amount
from pyrules.columns import Cells, each
from pyrules.errors import KnowledgeBaseError
from pyrules.read.meanings import UNKNOWN, Meaning
from pyrules.values.domain import Value, hull
from pyrules.values.parse import parse_value
from pyrules.values.spell import describe

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Fact

Stated = dict[str, Value]


class Completion:
    """Each of these fills only what those before it leave open.

    1. Amounts that were applied, whose units settle the form.
    2. Defaults.
    3. Shorthands.
    4. Limits on amounts, which say least about the form: a field has one whatever is spread.
    """

    def __init__(self, facts: Mapping[str, Fact], defaults: Mapping[str, Meaning]) -> None:
        self._facts = facts
        self.used: set[str] = set()  # of the defaults
        self._limits = {n for n, fact in facts.items() if fact.picker and fact.riskier == "lower"}
        self._applied = [name for name, fact in facts.items() if fact.plausible]
        self._marks = {  # amounts that lie alike among these are completed alike
            name: sorted([0, *(end for span in fact.plausible.values() for end in span[:2])])
            for name, fact in facts.items()
            if fact.picker
        }
        self.plain: Stated = {}
        self._implied = {name: meaning.implied for name, meaning in defaults.items()}
        self._amounts: list[Amount] = []
        self._default_limits: list[Amount] = []
        for name, meaning in defaults.items():
            value, form = meaning.parsed or (None, None)
            if picker := facts[name].picker:
                amounts = self._default_limits if name in self._limits else self._amounts
                amounts.append((name, picker, value, form))
            else:
                self.plain[name] = value
        self._shorthands = [name for name, fact in facts.items() if fact.shorthand or fact.fills]
        self._filled: dict[tuple[str, Value], Stated] = {}
        self._giving_way = {name for name, fact in facts.items() if fact.gives_way}
        # A measurement that classes a choice is better evidence of it than a shorthand is.
        self._measures = {n: f.describes for n, f in facts.items() if f.describes and f.numeric}
        # So is a distance whose side is unknown: a shorthand would put it on the harmless one.
        self._sides = {name: fact.sides for name, fact in facts.items() if fact.sides}

    def apply(
        self,
        stated: Stated,
        layers: Iterable[Sequence[Amount]],
        lines: dict[str, int] | None = None,
        taken: dict[str, Amount] | None = None,
    ) -> Stated:
        """`layers` are the amounts of the application, then of its field.

        `lines` is added to, and `taken` is given the amounts that were used.
        """
        waiting: list[Amount] = []
        used: list[Amount] = []
        for amounts in layers:
            used += self._fill(stated, amounts, waiting, lines)
        stated = _known(stated)
        if self._implied:
            self._add_defaults(stated)
        for name in self._shorthands:
            if name in stated:
                self._expand(stated, name, lines)
        used += self._fill(stated, waiting, None, lines)
        stated = _known(stated)
        self.used.update(each[0] for each in self._fill(stated, self._default_limits, None, lines))
        if taken is not None:
            taken |= {amount[0]: amount for amount in used if stated.get(amount[0]) is amount[2]}
        return stated

    def looked_at(self, stated: Mapping[str, Cells]) -> list[Cells]:
        """Rows that agree in these, and in their amounts' `traits`, are completed alike."""
        defaults = {
            *self._implied,
            *(each.fact for said in self._implied.values() for each in said),
        }
        shorthands = [self._facts[n] for n in self._shorthands if n in stated or n in defaults]
        read = {fact.picker for fact in self._facts.values()} | {each.name for each in shorthands}
        filled = {name for each in shorthands for own in each.fills.values() for name in own}
        filled |= {name for each in shorthands for name in each.shorthand}
        filled |= defaults | set((*self._measures, *self._sides) if shorthands else ())
        return [
            cells if name in read else each(is_not, cells, None)
            for name, cells in stated.items()
            if name in read or name in filled
        ]

    def traits(self, amount: Amount | None) -> Hashable:
        if amount is None:
            return None
        name, _, value, form = amount
        if type(value) is not int and type(value) is not Fraction:
            return name, form, value is UNKNOWN
        marks = self._marks[name]
        return name, form, None, bisect_left(marks, value) + bisect_right(marks, value)

    def _add_defaults(self, stated: Stated) -> None:
        for name, value in self.plain.items():
            if name not in stated:
                self.used.add(name)
                if value not in (None, UNKNOWN):
                    stated[name] = value
                for other, said, beside, _ in self._implied[name]:
                    if not beside:
                        stated.setdefault(other, said)
        self.used.update(each[0] for each in self._fill(stated, self._amounts, None, None))

    def _expand(self, stated: Stated, name: str, lines: dict[str, int] | None) -> None:
        key = name, stated[name]
        if (filled := self._filled.get(key)) is None:
            filled = self._filled[key] = self._filled_by(*key)
        if name in self._giving_way and not stated.keys().isdisjoint(filled):
            del stated[name]
            return
        measured = [choice for measure, choice in self._measures.items() if measure in stated]
        if self._facts[name].shorthand:
            measured += (side for each in self._sides.keys() & stated for side in self._sides[each])
        for target, value in filled.items():
            if target not in stated and target not in measured:
                stated[target] = value
                if lines and name in lines:
                    lines[target] = lines[name]

    def _filled_by(self, name: str, value: Value) -> Stated:
        if isinstance(value, frozenset):  # one of several options: whatever takes in them all
            first, *others = (self._filled_by(name, option) for option in value)
            hulls = {t: hull([v, *(each.get(t) for each in others)]) for t, v in first.items()}
            return {target: each for target, each in hulls.items() if each is not None}
        written = self._facts[name].filled_by(str(value))
        try:
            parsed = {each: parse_value(self._facts[each], text) for each, text in written.items()}
        except ValueError as error:
            raise KnowledgeBaseError(f"What {name} fills in is wrong. {error}") from None
        return {target: each.value for target, each in parsed.items() if each}

    def _fill(
        self,
        stated: Stated,
        amounts: Sequence[Amount],
        waiting: list[Amount] | None,
        lines: dict[str, int] | None,
    ) -> list[Amount]:
        """Add the amounts that are missing and fit the form, which their units may settle."""
        added = []
        for amount in amounts:
            name, picker, value, form = amount
            if name in stated:
                continue
            given = stated.get(picker)
            if waiting is not None and name in self._limits and (waiting or type(given) is not str):
                waiting.append(amount)
                continue
            if form and given != form:
                if allows(given, form) and self._settles(stated, amounts, name, form):
                    stated[picker] = form
                    if lines and name in lines:
                        lines[picker] = lines[name]
                elif value != 0:  # nothing is nothing in any unit
                    continue
            elif (
                not form
                and name in self._limits
                and not self._facts[name].is_plausible(value, given)
            ):
                continue  # a bare 15,000 is no limit on tons
            stated[name] = value
            added.append(amount)
        return added

    def _settles(self, stated: Stated, amounts: Sequence[Amount], name: str, form: str) -> bool:
        if len(amounts) > 1 and any(a[0] == name and a[3] not in (None, form) for a in amounts):
            return False  # it is given for both forms
        # A bare 40 is not made into gallons by a limit that happens to be in gallons.
        return name not in self._limits or all(
            self._facts[each].is_plausible(stated.get(each), form) for each in self._applied
        )


def allows(given: Value, form: str) -> bool:
    return not given or given == form or (isinstance(given, frozenset) and form in given)


def unit_clash(
    picker: Fact, option: str, stated: Value, cause: str | None, line: int | None = None
) -> str:
    """The message for a unit that implies `option`, where `cause` or the user said otherwise."""
    clash = f"the unit of {cause} means" if cause else f"{picker.name} is"
    return (
        f"Its unit means that {picker.name} is {describe(picker, option)}, but {clash} "
        f"{describe(picker, stated)}{f' (line {line})' if line else ''}. Change one of them."
    )


def known(value: Value) -> Value:
    return None if value is UNKNOWN else value


def _known(stated: Stated) -> Stated:
    return {name: value for name, value in stated.items() if value is not UNKNOWN}
