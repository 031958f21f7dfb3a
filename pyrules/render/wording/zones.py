"""Puts a field's zones into words, and into longitude and latitude."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any

import shapely

from pyrules.case import Case
from pyrules.law.model import Law
from pyrules.law.vocabulary import Fact
from pyrules.maps.zoning import Hope, Patch, ZonedField, Zoner
from pyrules.read.maps.atlas import Atlas
from pyrules.render.phrases import sentence, spoken
from pyrules.render.wording.coverage import assumed_of
from pyrules.render.wording.values import Wording
from pyrules.render.written import written_case
from pyrules.results import CheckResult, Note, Question
from pyrules.results.maps import Assumption, Feature, Gain, GeoJSON, MapResult, Offer, Zone
from pyrules.results.summary import Point
from pyrules.values.domain import NONE, Number, Value
from pyrules.values.spell import listing, spell_number
from pyrules.values.units import size

Rates = Iterable[tuple[str, Number]]


def hoped(fact: Fact, past_class: bool, gains: Sequence[str]) -> str:
    when = "where the map's class proves too cautious" if past_class else "at best"
    return f"{when}, {fact.worth_finding} would {listing(gains)}"


class MapWording:
    def __init__(
        self, law: Law, atlas: Atlas, zoner: Zoner, check: Callable[[Case], CheckResult]
    ) -> None:
        self._law, self._atlas, self._zoner, self._check = law, atlas, zoner, check
        self._vocabulary = vocabulary = law.vocabulary.public
        self._units = vocabulary.facts[vocabulary.roles["amount"]].units
        self._labels = vocabulary.features
        self._checks: dict[object, CheckResult] = {}
        self._terms = cache(self._terms_of)

    def field(self, field: ZonedField) -> MapResult:
        features = list(self._zoner.features(field))
        outline, *drawn = self._geometries(
            [field.boundary.shape, *(each.shape for each in field.patches)]
            + [shape for _, shape in features]
        )
        checks = [self._checked(field, each) for each in field.patches]
        zones = tuple(map(self._zone, field.patches, checks, drawn))
        can, may, cannot = (
            sum((zone.acres for zone in zones if zone.status == status), 0.0)
            for status in ("can", "may", "cannot")
        )
        notes = (*self._assumed(field), *(note for each in checks for note in each.assumed))
        assumed = tuple(dict.fromkeys(notes))
        return MapResult(
            field.boundary.name,
            field.boundary.source,
            can + may + cannot,
            can,
            may,
            cannot,
            zones,
            tuple(map(self._gain, self._zoner.hopes(field))),
            tuple(
                Feature(sort, self._labels[sort], geometry)
                for (sort, _), geometry in zip(features, drawn[len(zones) :], strict=True)
            ),
            outline,
            assumed,
            tuple(dict.fromkeys(note for each in checks for note in each.not_checked)),
            tuple(dict.fromkeys(topic for each in checks for topic in each.unchecked_topics)),
            self._in_short(assumed, field.boundary.name),
        )

    def _in_short(self, notes: Iterable[Note], field: str) -> tuple[Assumption, ...]:
        caveats = {
            each.said(field): Assumption(each.text, tuple(each.places(field)))
            for each in self._atlas.caveats
        }
        return tuple(caveats.get(each.text, Assumption(spoken(each.in_short))) for each in notes)

    def _checked(self, field: ZonedField, patch: Patch) -> CheckResult:
        """Zones with the same findings share their wording, unless it may quote a value."""
        stated, prospect = patch.case.stated, patch.prospect
        is_quoting = prospect.warnings or (prospect.status == "can" and not prospect.offers)
        key = (
            prospect.status == "cannot" and prospect.limited_by,
            prospect.remarks,
            frozenset(stated.items() if prospect.warnings else stated),
            is_quoting and patch.mapped.covered,
            frozenset(field.ground.given.items()),
        )
        if key not in self._checks:
            self._checks[key] = self._check(patch.case)
        return self._checks[key]

    def _zone(self, patch: Patch, checked: CheckResult, geometry: GeoJSON) -> Zone:
        prospect, facts = patch.prospect, self._law.facts
        unreached = tuple(cited for each in _unreached(checked) for cited in each.citations)
        return Zone(
            patch.name,
            patch.acres,
            prospect.status,
            written_case(self._vocabulary, [patch.case]),
            prospect.citations or unreached,
            self._spelt(prospect.tops),
            geometry,
            self._reason(patch, checked),
            self._figures(prospect.tops),
            prospect.limited_by or unreached,
            tuple(Question(name, facts[name].question) for name in self._asked(patch)),
            checked.warnings,
            self._figures(prospect.usual),
        )

    def _asked(self, patch: Patch) -> list[str]:
        return list(dict.fromkeys(map(self._zoner.to_ask, patch.prospect.questions)))

    def _reason(self, patch: Patch, checked: CheckResult) -> str:
        prospect = patch.prospect
        if prospect.status == "cannot":
            broken = checked.violations or checked.one_of
            barred = " ".join(dict.fromkeys(each.summary for each in broken))
            return barred or "No way of spreading is lawful here."
        if prospect.status == "may" and prospect.questions:
            labels = [_sought(self._law.facts[name]) for name in self._asked(patch)]
            return sentence(f"it turns on {listing(labels)}")
        if prospect.status == "may":
            return " ".join(each.text for each in checked.cautions) or "No way is sure to comply."
        return self._terms(prospect.offers) or " ".join(each.text for each in _unreached(checked))

    def _terms_of(self, offers: Sequence[Offer]) -> str:
        forms = self._law.facts[self._vocabulary.roles["form"]].options
        by_form = {form: list(own) for form, own in groupby(offers, lambda each: each.form)}
        return " ".join(
            sentence(f"{spoken(form)}: {'; '.join(self._offered(by_form.get(form, ())))}")
            for form in (forms if offers else ())
        )

    def _offered(self, offers: Sequence[Offer]) -> Iterator[str]:
        """A higher rate is given with only what it asks beyond the one before."""
        wording, before = Wording(self._law, {}), set[str]()
        for offer in offers:
            said = {
                each: wording.action(*each, was_stated=False)
                for each in (*offer.ways, *offer.steps)
            }
            # A step that says more of a way, or of another step, takes its place.
            fuller = {
                one: said[step]
                for one in said
                for step in offer.steps
                if self._sums_up(step[0], *one)
            }
            ways, steps = (
                [fuller.get(one, said[one]) for one in each] for each in (offer.ways, offer.steps)
            )
            terms = [" or ".join(sorted(ways, key=len))] * bool(ways)
            terms += [each for each in dict.fromkeys(steps) if each not in ways]
            more = [each for each in terms if each not in before]
            rate = self._spelt([(offer.form, offer.top)])[offer.form] or "the plan's rate"
            yield rate + (f" if you {'also ' * bool(before)}{listing(more)}" if more else "")
            before.update(terms)
        if not offers:
            yield "none"

    def _sums_up(self, name: str, other: str, option: Value) -> bool:
        fact = self._law.facts[name]
        return other in fact.sums_up and option in fact.read_when.get(other, ())

    def _spelt(self, rates: Rates) -> dict[str, str | None]:
        return {f: None if top == NONE else spell_number(top, self._units[f]) for f, top in rates}

    def _figures(self, rates: Rates) -> dict[str, float | None]:
        return {f: None if top == NONE else float(top / size(self._units[f])) for f, top in rates}

    def _gain(self, hope: Hope) -> Gain:
        cleared = sum(patch.acres for patch, _ in hope.changes if patch.prospect.status != "can")
        faster = sum(patch.acres for patch, _ in hope.changes if patch.prospect.status == "can")
        tops = self._spelt(
            (form, max(dict(new.usual)[form] or dict(new.tops)[form] for _, new in hope.changes))
            for form in self._units
        )
        rates = listing([top for top in tops.values() if top]) if any(tops.values()) else ""
        gains = [f"clear {cleared:,.1f} ac"] * bool(cleared)
        raised = f"raise the rate on {faster:,.1f} ac" + f", to as much as {rates}" * bool(rates)
        gains += [raised] * bool(faster)
        said = hoped(hope.fact, hope.past_class, gains)
        return Gain(hope.fact.name, cleared, faster, tops, sentence(said), hope.past_class)

    def _assumed(self, field: ZonedField) -> Iterator[Note]:
        yield from map(Note, assumed_of(self._vocabulary, self._atlas, field.boundary.name))
        if acres := field.disputed:
            yield Note(f"On {acres:,.1f} ac the soil survey is contradicted, and gives way.")

    def _geometries(self, shapes: list[Any]) -> list[GeoJSON]:
        turned = shapely.orient_polygons(self._atlas.to_degrees(shapes))
        return [json.loads(each) for each in shapely.to_geojson(turned)]


def _sought(fact: Fact) -> str:
    return fact.worth_finding if fact.worth_finding and fact.options else fact.label


def _unreached(checked: CheckResult) -> Sequence[Point]:
    return checked.summary.causes if checked.verdict == "not_applicable" else ()
