"""A row for each zone, as a table or as a layer."""

from __future__ import annotations

from collections.abc import Sequence

from pyrules.case import Label
from pyrules.render.maps import words
from pyrules.render.maps.layers import Attributes, Layer, Placemark
from pyrules.render.numbers import of_figure
from pyrules.render.phrases import merged
from pyrules.render.sheets.rows import Table
from pyrules.results.maps import MapResult, Zone

_REASON = "reason"
_COLOURS = {"can": "#2e9e44", "may": "#f2b705", "cannot": "#d7261e"}


def zone_table(results: Sequence[MapResult]) -> Table:
    forms = words.forms(results)
    rows, units = [], []
    for result in results:
        notes = " ".join(merged(result.not_checked)), " ".join(merged(result.assumed))
        for zone in result.zones:
            cells = dict(zip(_headings(forms), map(_written, _cells(zone, forms)), strict=True))
            reason = cells.pop(_REASON)
            asked = "; ".join(question.fact for question in zone.questions)
            label = Label(result.name, None, zone.area, *result.source, True)
            rows.append((label, (*cells.values(), asked, *notes), reason))
            units.append(tuple(of_figure(zone.max_rate[form]).unit for form in forms))
    headings = (each for each in _headings(forms) if each != _REASON)
    measured = tuple(f"max_{form}_unit" for form in forms)
    return Table.of_rows(
        (*headings, "questions", "not_checked", "assumed"), rows, (), measured, units
    )


def zone_layer(results: Sequence[MapResult], small_print: str = "") -> Layer:
    forms = words.forms(results)
    names = ("field", "zone", *_headings(forms))
    rows = [
        (zone.geometry, dict(zip(names, (each.name, zone.area, *_cells(zone, forms)), strict=True)))
        for each in results
        for zone in each.zones
    ]
    return Layer("zones", rows, _placemark, _COLOURS, small_print)


def _headings(forms: Sequence[str]) -> tuple[str, ...]:
    tops = (f"{lead}_{form}" for lead in ("max", "any") for form in forms)
    return ("status", "acres", *tops, "rates", "citations", _REASON, "warnings")


def _cells(zone: Zone, forms: Sequence[str]) -> tuple[str | float | None, ...]:
    return (
        zone.status,
        round(zone.acres, 4),
        *(zone.top_rate[form] for form in forms),
        *(zone.usual_rate[form] for form in forms),
        words.rates(zone),
        "; ".join(zone.citations),
        zone.text,
        " ".join(merged(zone.warnings)),
    )


def _written(cell: str | float | None) -> str:
    return "" if cell is None else cell if isinstance(cell, str) else f"{cell:.15g}"


def _placemark(attributes: Attributes) -> Placemark:
    field, status = str(attributes["field"]), str(attributes["status"])
    meaning = next(said for each, said in words.STATUSES.items() if each == status)
    warned = ", with a warning" if attributes["warnings"] and status == "can" else ""
    return Placemark(f"{field} {attributes['zone']}: {meaning}{warned}", field, status)
