"""Gathers a field's faces by their answers, and does away with slivers."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

import shapely

SQUARE_FEET_IN_AN_ACRE = 43_560
# A piece is a sliver if it is under this many square feet, or on average under this many feet wide.
SMALLEST, NARROWEST = 200, 1

Answer = TypeVar("Answer", bound=Hashable)


def merged(
    shapes: Any, answers: Sequence[Answer], is_as_strict: Callable[[Answer, Answer], bool]
) -> dict[Answer, shapely.Geometry]:
    """A sliver joins a neighbour that is at least as strict, and otherwise stays as it is."""
    faces: dict[Answer, list[int]] = defaultdict(list)
    for face, answer in enumerate(answers):
        faces[answer].append(face)
    wholes: dict[Answer, shapely.Geometry] = {
        answer: shapely.coverage_union_all(shapes[own]) for answer, own in faces.items()
    }
    pieces, owners = shapely.get_parts(list(wholes.values()), return_index=True)
    areas = shapely.area(pieces)
    is_sliver = (areas < SMALLEST) | (2 * areas < NARROWEST * shapely.length(pieces))
    if len(wholes) == 1 or not is_sliver.any():
        return wholes
    joined = [list(wholes)[owner] for owner in owners]
    for piece in sorted(is_sliver.nonzero()[0], key=areas.__getitem__):
        touching = shapely.intersects(pieces, pieces[piece]) & ~is_sliver
        stricter = [at for at in touching.nonzero()[0] if is_as_strict(joined[at], joined[piece])]
        borders = shapely.length(shapely.intersection(pieces[stricter], pieces[piece]))
        if borders.any():
            joined[piece] = joined[stricter[borders.argmax()]]
    return {
        answer: shapely.coverage_union_all(pieces[[each == answer for each in joined]])
        for answer in dict.fromkeys(joined)
    }
