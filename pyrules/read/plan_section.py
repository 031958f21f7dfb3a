"""The `plan` of a farm file: the days, the manure to be placed, and the machines."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from quicktions import Fraction

from pyrules.case import Amount
from pyrules.errors import InputError, did_you_mean
from pyrules.law.vocabulary import Vocabulary
from pyrules.read.cells import could_be_day_first
from pyrules.read.facts import Entry, FactReader
from pyrules.read.farm_file import FarmFile
from pyrules.read.tree import Located, Mistakes, Node, shorten, text_in, texts_in
from pyrules.values.domain import NONE, Number, Span, Value, as_range, tidy
from pyrules.values.parse import parse_figure, parse_value
from pyrules.values.spell import spell_number
from pyrules.values.tuples import NamedTuple
from pyrules.values.types import ValueType
from pyrules.values.units import canonical, dimension, size

LONGEST_WINDOW = 366
MOST_LISTED = 20  # sources, or machines
USUAL_RATES = 2
_LARGEST = 10**10  # of any amount or price, which the solver's arithmetic can still hold
_USUAL_STEPS = {"gal": 500}  # and 1 of any other unit
_KEYS = (
    *("from", "to", "planting", "rates", "haul_cost"),
    *("sources", "equipment", "pin", "leave_out"),
)


class Said(NamedTuple):
    """The facts that a source or a machine gives its applications."""

    facts: tuple[tuple[str, Value], ...] = ()
    amounts: tuple[Amount, ...] = ()

    @property
    def given(self) -> dict[str, Value]:
        return dict(self.facts)


class Supply(NamedTuple):
    name: str
    form: str
    unit: str  # of `amount` and `load`
    amount: Number
    load: Number | None
    step: Number
    haul_cost: Number  # for one unit over one mile
    said: Said


class Machine(NamedTuple):
    name: str
    form: str | None  # None if it spreads any
    rates: Span
    cost: Number  # for one unit
    cost_per_acre: Number
    said: Said

    def spreads(self, supply: Supply) -> bool:
        return self.form in (None, supply.form)


class Pin(NamedTuple):
    """A field that must be spread in full. What is None is left to the plan."""

    field: Located
    source: str | None
    machine: str | None
    rate: Number | None


class Request(NamedTuple):
    first: int
    last: int
    planting: int | None
    rates: int
    supplies: tuple[Supply, ...]
    machines: tuple[Machine, ...]
    pins: tuple[Pin, ...]
    left_out: tuple[Located, ...]
    reversible: tuple[tuple[str, int], ...] = ()  # dates that may have been meant day first, by key


def read_plan(farm: FarmFile | None, vocabulary: Vocabulary, worked_out: frozenset[str]) -> Request:
    """`worked_out` are the facts that the plan itself gives each application."""
    if farm is None or "plan" not in farm.sections:
        raise InputError(
            "A plan is made from a farm file whose `plan` gives from, to, sources and equipment."
        )
    return _Reader(farm, vocabulary, worked_out).request(farm.sections["plan"])


class _Reader:
    def __init__(self, farm: FarmFile, vocabulary: Vocabulary, worked_out: frozenset[str]) -> None:
        self._mistakes, self._worked_out = Mistakes(farm.label), worked_out
        self._facts = FactReader(vocabulary, {}, self._mistakes)
        roles = vocabulary.roles
        self._day, self._rate = vocabulary.facts[roles["day"]], vocabulary.facts[roles["amount"]]
        self._picker = roles["form"]
        self._units = {form: unit.partition("/")[0] for form, unit in self._rate.units.items()}

    def request(self, node: Node) -> Request:
        given = self._mapping(node, "plan", ("from", "to", "sources", "equipment"))
        self._refuse_others(given, _KEYS, "A plan")
        days = {key: self._date(given, key) for key in ("from", "to", "planting")}
        first, last, planting = days.values()
        reversible = tuple(
            (key, day)
            for key, day in days.items()
            if day and could_be_day_first(self._text(given, key))
        )
        if first and last and not 0 <= last - first < LONGEST_WINDOW:
            fault = "before `from`" if last < first else "over a year after `from`"
            order = " The month is read first." if reversible else ""
            self._mistakes.add(f"This is {fault}. Check both dates.{order}", given["to"].line, "to")
        rates = self._number(given, "rates", ValueType("rates", "whole", above_zero=True))
        hauls = self._hauls(given.get("haul_cost"))
        supplies = [self._supply(each, hauls) for each in self._listed(given, "sources")]
        self._raise()
        forms = {each.form for each in supplies}
        if hauls and (odd := [each for each in supplies if each.form not in hauls]):
            message = f"{shorten(odd[0].name)} is in {odd[0].unit}. List a price for each unit."
            self._mistakes.add(message, given["haul_cost"].line, "haul_cost")
        machines = [self._machine(each, supplies) for each in self._listed(given, "equipment")]
        self._raise()
        for form in sorted(f for f in forms if all(m.form not in (None, f) for m in machines)):
            message = f"None of this spreads {form} manure, in {self._rate.units[form]}."
            self._mistakes.add(message, given["equipment"].line, "equipment")
        pins = [self._pin(each, supplies, machines) for each in _items(given.get("pin"))]
        left_out = texts_in(given.get("leave_out", Node("")), "leave_out", self._mistakes)
        self._raise()
        assert first
        assert last
        parts = tuple(supplies), tuple(machines), tuple(pins), tuple(left_out)
        return Request(first, last, planting, int(rates or USUAL_RATES), *parts, reversible)

    def _raise(self) -> None:
        if self._mistakes:
            raise self._mistakes.error()

    def _mapping(self, node: Node, key: str, required: Sequence[str]) -> dict[str, Node]:
        if not isinstance(node.content, dict):
            raise self._mistakes.fatal(f"Under {key}, write `key: value` pairs.", node.line)
        given = {name: each for name, each in node.content.items() if each.content}
        if missing := [each for each in required if each not in given]:
            self._mistakes.add(f"This needs {' and '.join(missing)}.", node.line, key)
        return given

    def _refuse_others(self, given: Mapping[str, Node], keys: Sequence[str], what: str) -> None:
        for key in (each for each in given if each not in keys):
            hint = did_you_mean(shorten(key), keys) or f" It takes {', '.join(keys)}."
            self._mistakes.add(f"{what} has no such key.{hint}", given[key].line, key)

    def _listed(self, given: Mapping[str, Node], key: str) -> list[dict[str, Node]]:
        required = ("name", "amount") if key == "sources" else ("name",)
        items = [self._mapping(each, key, required) for each in _items(given.get(key))]
        if len(items) > MOST_LISTED:
            raise self._mistakes.fatal(f"List at most {MOST_LISTED} under {key}.", given[key].line)
        seen = set()
        for node in (each["name"] for each in items if "name" in each):
            if (name := text_in(node, "name", self._mistakes)) in seen:
                self._mistakes.add(f"{shorten(name)} is listed twice.", node.line, key)
            seen.add(name)
        return items

    def _text(self, given: Mapping[str, Node], key: str) -> str:
        return text_in(given.get(key, Node("")), key, self._mistakes)

    def _parsed(self, given: Mapping[str, Node], key: str, sort: ValueType) -> tuple[Any, Any]:
        """The value, and the form that its unit implies."""
        try:
            if not (text := self._text(given, key)):
                return None, None
            if parsed := parse_value(sort, text):
                return parsed
            raise ValueError("A plan needs a value here.")
        except ValueError as error:
            self._mistakes.add(str(error), given[key].line, key)
            return None, None

    def _date(self, given: Mapping[str, Node], key: str) -> int | None:
        day: int | None = self._parsed(given, key, replace(self._day, exact=True))[0]
        return day

    def _number(self, given: Mapping[str, Node], key: str, sort: ValueType) -> Number | None:
        number: Number | None = self._parsed(given, key, replace(sort, exact=True))[0]
        if number and number > _LARGEST:
            self._mistakes.add(f"This is over the limit of {_LARGEST:,}.", given[key].line, key)
        return number

    def _price(self, node: Node, key: str, *per: str) -> tuple[Number, str | None]:
        """Dollars for one of each unit, and the form. "" stands for a unit of manure."""
        text = text_in(node, key, self._mistakes)
        figure, *units = text.replace("$", "").replace(" per ", "/").split("/")
        units = units or [each for each in per if each]
        examples = ("/".join(("0.01 $", *(e or unit for e in per))) for unit in ("gal", "ton"))
        try:
            (price, unit), form = parse_figure(figure), None
            if unit or not 0 <= price <= _LARGEST:
                raise ValueError
            for written, wanted in zip(units, per, strict=True):
                unit = canonical(written) or ""
                like = {dimension(own): (name, own) for name, own in self._units.items()}
                if not wanted:
                    form, wanted = like[dimension(unit)]  # noqa: PLW2901
                if dimension(unit) != dimension(wanted):
                    raise ValueError
                price = Fraction(price) * Fraction(size(wanted)) / Fraction(size(unit))
        except (ValueError, KeyError):
            message = f"Write a price such as {' or '.join(dict.fromkeys(examples))}."
            self._mistakes.add(message, node.line, key)
            return 0, None
        return price, form

    def _hauls(self, node: Node | None) -> dict[str | None, Number]:
        prices = (self._price(each, "haul_cost", "", "mi") for each in _items(node))
        return {form: price for price, form in prices}

    def _said(self, given: Mapping[str, Node], keys: Sequence[str]) -> tuple[Said, Value]:
        """With the form, if they state or imply it."""
        entries = []
        for name, node in ((name, node) for name, node in given.items() if name not in keys):
            fact = self._facts.find(name)
            if fact and fact.name in self._worked_out:
                self._mistakes.add("The plan works this out. Leave it out here.", node.line, name)
            elif not fact and (hint := did_you_mean(shorten(name), keys)):
                self._mistakes.add(f"There is no such key.{hint}", node.line, name)
            elif isinstance(node.content, list):
                entries.append(Entry(name, [*texts_in(node, name, self._mistakes)], node.line))
            else:
                entries.append(Entry(name, self._text(given, name), node.line))
        stated, _, amounts, plain = self._facts.complete(self._facts.read(entries), {})
        return Said(tuple(plain.items()), tuple(amounts)), stated.get(self._picker)

    def _settled(self, given: Mapping[str, Node], forms: Mapping[str, Any]) -> str | None:
        """The one form that some keys imply."""
        said = [(key, form) for key, form in forms.items() if isinstance(form, str)]
        for key, form in said[1:]:
            if form != said[0][1]:
                message = f"This is for {form} manure, but {said[0][0]} is for {said[0][1]}."
                self._mistakes.add(message, given[key].line, key)
        return said[0][1] if said else None

    def _supply(self, given: dict[str, Node], hauls: Mapping[str | None, Number]) -> Supply:
        said, stated = self._said(given, ("name", "amount", "load", "step"))
        bulk = replace(self._rate, units=self._units, exact=True)
        sorts = {"amount": bulk, "load": bulk, "step": replace(self._rate, exact=True)}
        read = {key: self._parsed(given, key, sort) for key, sort in sorts.items()}
        form = self._settled(given, {self._picker: stated} | {k: v[1] for k, v in read.items()})
        amount, load, step = (value for value, _ in read.values())
        if amount and (form is None or amount > _LARGEST):
            units = " or ".join(self._units.values())
            message = f"This is over the limit of {_LARGEST:,}." if form else f"Say {units}."
            self._mistakes.add(message, given["amount"].line, "amount")
        unit = self._units.get(form or "", "")
        step = step or _USUAL_STEPS.get(unit, 1)
        name = self._text(given, "name")
        return Supply(name, form or "", unit, amount, load, step, hauls.get(form, 0), said)

    def _machine(self, given: dict[str, Node], supplies: Sequence[Supply]) -> Machine:
        said, stated = self._said(given, ("name", "rate", "cost", "cost_per_acre"))
        rates, by_rate = self._parsed(given, "rate", self._rate)
        cost, by_cost = self._price(given["cost"], "cost", "") if "cost" in given else (0, None)
        node = given.get("cost_per_acre")
        per_acre = self._price(node, "cost_per_acre", "ac")[0] if node else 0
        form = self._settled(given, {self._picker: stated, "rate": by_rate, "cost": by_cost})
        span = as_range(rates) if rates else Span(0, NONE, low_open=True)
        machine = Machine(self._text(given, "name"), form, span, cost, per_acre, said)
        own = list(filter(machine.spreads, supplies))
        if not own:
            message = f"{shorten(machine.name)} is for {form} manure, and no source is."
            self._mistakes.add(message, given["name"].line, "equipment")
        elif rates and len({each.form for each in own}) > 1:
            units = " or ".join(self._rate.units.values())
            self._mistakes.add(f"Say {units}.", given["rate"].line, "rate")
        for supply in own:
            if not span.holds(least_rate(machine, supply)):
                step = spell_number(supply.step, self._rate.units[supply.form])
                message = f"No step of {step} lies in this. Give {shorten(supply.name)} a `step`."
                self._mistakes.add(message, given["rate"].line, "rate")
            for name in sorted(supply.said.given.keys() & said.given.keys()):
                if supply.said.given[name] != said.given[name]:
                    message = f"{shorten(supply.name)} states this otherwise. Keep one."
                    self._mistakes.add(message, given["name"].line, name)
        return machine

    def _pin(self, node: Node, supplies: Sequence[Supply], machines: Sequence[Machine]) -> Pin:
        whole = Node({"name": node}, node.line) if isinstance(node.content, str) else node
        given = self._mapping(whole, "pin", ("name",))
        self._refuse_others(given, ("name", "source", "equipment", "rate"), "A pin")
        listed = {"source": [e.name for e in supplies], "equipment": [e.name for e in machines]}
        for key, names in listed.items():
            if (name := self._text(given, key)) and name not in names:
                self._mistakes.add(f"Choose from {', '.join(names)}.", given[key].line, key)
        source, machine = (self._text(given, key) or None for key in listed)
        rate, form = self._parsed(given, "rate", replace(self._rate, exact=True))
        own = [e for e in supplies if source in (None, e.name) and form in (None, e.form)]
        fits = [each.name for each in own if not (rate or 0) % each.step]
        if rate and len(fits) != 1:
            fault = "Name the source too." if fits else "No source is measured in this unit."
            if own and not fits:
                step = spell_number(own[0].step, self._rate.units[own[0].form])
                fault = f"Give a multiple of {step}, or give {shorten(own[0].name)} another `step`."
            self._mistakes.add(fault, given["rate"].line, "rate")
        field = Located.at(self._text(given, "name"), self._mistakes, node.line)
        return Pin(field, fits[0] if rate and fits else source, machine, rate)


def least_rate(machine: Machine, supply: Supply) -> Number:
    """The first of the source's steps that is not below the machine's range."""
    steps = max(1, ceil(Fraction(machine.rates.low) / Fraction(supply.step)))
    is_short = machine.rates.low_open and steps * supply.step == machine.rates.low
    return tidy((steps + is_short) * supply.step)


def _items(node: Node | None) -> list[Node]:
    return [] if node is None else node.content if isinstance(node.content, list) else [node]
