"""A plan's rate for each zone, as a layer for a tractor's display."""

from __future__ import annotations

from pyrules.render.maps.layers import Attributes, Layer, Placemark
from pyrules.results.schedule import PlanResult
from pyrules.values.parse import parse_figure

_COLOURS = {"spread": "#2e9e44"}


def prescription(plan: PlanResult) -> Layer:
    """Ground that is to get nothing has no polygon. A part-done zone is drawn whole."""
    rows = []
    for each in plan.applications:
        if each.geometry:
            rate, unit = parse_figure(each.rate)
            attributes: Attributes = {
                "field": each.name,
                "zone": each.area,
                "rate": float(rate),
                "unit": unit,
                "acres": each.acres,
                "acres_left": each.acres_left,
                "source": each.source,
                "equipment": each.equipment,
                "first_day": each.date,
                "last_day": each.until,
            }
            rows.append((each.geometry, attributes))
    described = " ".join(("Not legal advice.", *plan.notes))
    return Layer("prescription", rows, _placemark, _COLOURS, described)


def _placemark(row: Attributes) -> Placemark:
    name = f"{row['field']} {row['zone']}: {row['rate']:,g} {row['unit']}"
    return Placemark(name, str(row["field"]), "spread")
