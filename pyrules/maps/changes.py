"""Where a field's top rates differ between two laws, each of which cuts its own zones."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import shapely

from pyrules.maps.merging import SQUARE_FEET_IN_AN_ACRE
from pyrules.maps.zoning import Patch


def faster_acres(before: Sequence[Patch], after: Sequence[Patch]) -> float:
    """Those that can take manure under both, and some form of it at a higher rate afterward."""
    square_feet = sum(
        float(shapely.area(shapely.intersection(old.shape, new.shape)))
        for old, new in product(before, after)
        if old.prospect.status == new.prospect.status == "can"
        and new.prospect.is_faster(old.prospect)
    )
    return round(square_feet / SQUARE_FEET_IN_AN_ACRE, 2)
