"""Puts a field's zones into words, and into longitude and latitude."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import shapely

from pyrules.case import Case
from pyrules.law.vocabulary import Vocabulary
from pyrules.maps.zoning import Hope, Patch, ZonedField, Zoner
from pyrules.read.maps.atlas import Atlas
from pyrules.render.wording.values import sentence
from pyrules.render.written import written_case
from pyrules.results import CheckResult, Note, Question
from pyrules.results.maps import Feature, Gain, GeoJSON, MapResult, Zone
from pyrules.values.domain import NONE, Number
from pyrules.values.spell import listing, spell_number
from pyrules.values.units import size


def map_result(
    vocabulary: Vocabulary,
    atlas: Atlas,
    field: ZonedField,
    zoner: Zoner,
    checked: Callable[[Case], CheckResult],
) -> MapResult:
    zones = tuple(_zone(vocabulary, atlas, each, checked) for each in field.patches)
    acres = {
        status: sum(zone.acres for zone in zones if zone.status == status)
        for status in ("can", "may", "cannot")
    }
    labels = {
        sort: label for fact in vocabulary.facts.values() for sort, label in fact.features.items()
    }
    whole = checked(field.patches[0].case)
    return MapResult(
        field.boundary.name,
        field.boundary.source,
        sum(acres.values()),
        acres["can"],
        acres["may"],
        acres["cannot"],
        zones,
        tuple(_gain(vocabulary, each) for each in zoner.hopes(field)),
        tuple(
            Feature(sort, labels[sort], _geometry(atlas, shape))
            for sort, shape in zoner.features(field)
        ),
        _geometry(atlas, field.boundary.shape),
        (*_assumed(atlas, labels, field), *whole.assumed),
        whole.not_checked,
    )


def _zone(
    vocabulary: Vocabulary, atlas: Atlas, patch: Patch, checked: Callable[[Case], CheckResult]
) -> Zone:
    prospect, units = patch.prospect, vocabulary.facts[vocabulary.roles["amount"]].units
    figures = {form: top if 0 < top < NONE else None for form, top in prospect.tops}
    questions = tuple(
        Question(name, vocabulary.facts[name].question) for name in prospect.questions
    )
    found = checked(patch.case) if prospect.status == "cannot" or prospect.warnings else None
    if found and prospect.status == "cannot":
        text = " ".join(dict.fromkeys(each.summary for each in found.violations or found.one_of))
    elif prospect.status == "may":
        text = sentence(
            f"it turns on {listing([vocabulary.facts[n].label for n in prospect.questions])}"
        )
    else:
        text = sentence(_rates(vocabulary, prospect.tops))
    return Zone(
        patch.name,
        patch.acres,
        prospect.status,
        written_case(vocabulary, [patch.case]),
        prospect.citations,
        {form: top and spell_number(top, units[form]) for form, top in figures.items()},  # type: ignore[misc]
        _geometry(atlas, patch.shape),
        text,
        {form: float(top / size(units[form])) if top else None for form, top in figures.items()},
        prospect.limited_by,
        questions,
        found.warnings if found else (),
    )


def _rates(vocabulary: Vocabulary, tops: Iterable[tuple[str, Number]]) -> str:
    units = vocabulary.facts[vocabulary.roles["amount"]].units
    said = (
        f"no figure limits {form}"
        if top == NONE
        else f"{form} up to {spell_number(top, units[form])}"
        for form, top in tops
        if top
    )
    return "; ".join(said)


def _gain(vocabulary: Vocabulary, hope: Hope) -> Gain:
    units = vocabulary.facts[vocabulary.roles["amount"]].units
    cleared = sum(patch.acres for patch, _ in hope.changes if patch.prospect.status != "can")
    faster = sum(patch.acres for patch, _ in hope.changes if patch.prospect.status == "can")
    tops = {form: max(dict(after.tops)[form] for _, after in hope.changes) for form in units}
    gains = [f"clear {cleared:,.1f} ac"] * bool(cleared)
    gains += [f"raise the rate on {faster:,.1f} ac ({_rates(vocabulary, tops.items())})"] * bool(
        faster
    )
    return Gain(
        hope.fact.name,
        cleared,
        faster,
        {
            form: spell_number(top, units[form]) if 0 < top < NONE else None
            for form, top in tops.items()
        },
        sentence(f"at best, {hope.fact.worth_finding} would {listing(gains)}"),
    )


def _assumed(atlas: Atlas, labels: Mapping[str, str], field: ZonedField) -> Iterable[Note]:
    if sorts := list(dict.fromkeys(labels[each.sort] for each in atlas.features)):
        yield Note(f"The layers are taken to hold every {listing(sorts)}.")
    if field.disputed:
        yield Note(f"On {field.disputed:,.1f} ac the soil survey is contradicted, and gives way.")


def _geometry(atlas: Atlas, shape: Any) -> GeoJSON:
    turned: GeoJSON = json.loads(
        shapely.to_geojson(shapely.orient_polygons(atlas.to_degrees(shape)))
    )
    return turned
