"""A CSV of points, with a column of latitudes and one of longitudes."""

from __future__ import annotations

import io
import re
from itertools import islice

import shapely

from pyrules.errors import InputError, Problem
from pyrules.read.from_csv import text_sheet
from pyrules.read.headings import simple
from pyrules.read.maps import limits
from pyrules.read.maps.bundles import Member
from pyrules.read.maps.records import Layer, Records
from pyrules.read.tree import shorten

_NOTE = r"(?:dd|deg|degrees|dec|decimal|decimaldegrees|wgs84|nad83|[ne]|amt)*"
# Surest first, and longitude before latitude.
_HEADINGS = [
    [re.compile(each) for each in pair]
    for pair in (
        (f"(?:longitude|long?|lng){_NOTE}", f"(?:latitude|lat){_NOTE}"),
        (
            f".*(?:longitude{_NOTE})|(?:gps|dd|well)long?",
            f".*(?:latitude{_NOTE})|(?:gps|dd|well)lat",
        ),
        ("(?:point)?x(?:coord)?|easting", "(?:point)?y(?:coord)?|northing"),
    )
]
_NUMBER = r"(\d+(?:\.\d*)?)"
_ANGLE = re.compile(
    rf"""([-+NSEW]?) ?{_NUMBER}(?:[° ] ?{_NUMBER}(?:[' ] ?{_NUMBER}(?:"|'')?|')?|°)? ?([NSEW]?)"""
)
_MARKS = str.maketrans("\u2212\u2013\u2032\u2019\u2033\u201d\u00ba,", "--''\"\"°.")
_ROWS_ABOVE = 30


def points_layer(member: Member, file: str, notices: list[str]) -> Layer:
    data = io.BytesIO(member.whole_text())
    rows = enumerate(text_sheet(data, file, lambda row: len(_axes(row)), notices).rows, 1)
    titles = next((row for _, row in islice(rows, _ROWS_ABOVE) if _axes(row)), None)
    if titles is None:
        raise InputError("A CSV of points needs one column headed latitude and one longitude.")
    axes = _axes(titles)
    filled = ((number, row) for number, row in rows if "".join(row).strip() and row != titles)
    body = dict(islice(filled, limits.MOST_FEATURES + 1))
    named = [dict(zip(map(str.strip, titles), row, strict=False)) for row in body.values()]
    records = Records.of(named, list(body), "row")
    problems = []
    for at, (number, row) in enumerate(body.items()):
        try:
            if "".join(row[len(titles) :]).strip():
                raise ValueError("This row has more cells than there are headings.")
            records.shapes[at] = _point(*("".join(row[each : each + 1]).strip() for each in axes))
        except ValueError as error:
            problems.append(Problem(str(error), file, number, in_table=True))
    if problems:
        raise InputError(problems[:20])
    return Layer.of(records, None)


def _axes(titles: list[str]) -> list[int]:
    keys = [simple(each[:100]) for each in titles]
    for pair in _HEADINGS:
        found = [[at for at, key in enumerate(keys) if each.fullmatch(key)] for each in pair]
        if any(found):
            return [own[0] for own in found] if all(len(own) == 1 for own in found) else []
    return []


def _point(longitude: str, latitude: str) -> shapely.Point:
    if longitude or latitude:
        place = _coordinate(longitude, "longitude", "EW"), _coordinate(latitude, "latitude", "NS")
        if any(place):  # 0, 0 is how exports say "not known"
            return shapely.Point(place)
    raise ValueError("This has no place, and so could lie anywhere. Give its coordinates.")


def _coordinate(text: str, axis: str, sides: str) -> float:
    plain = " ".join(text[:100].upper().translate(_MARKS).split())
    if re.fullmatch(rf"[-+]?{_NUMBER}E[-+]\d\d?", plain):
        return float(plain)
    if match := _ANGLE.fullmatch(plain):
        before, *figures, after = match.groups("")
        degrees, minutes, seconds = (float(each or 0) for each in figures)
        side = before + after
        is_sound = max(minutes, seconds) < 60 and "." not in "".join([*filter(None, figures)][:-1])
        if is_sound and side in ("", "+", "-", *sides, f"-{sides[1]}"):
            size = degrees + minutes / 60 + seconds / 3600
            return size if side in ("", "+", sides[0]) else -size
    found = f"{shorten(text)} is not a {axis}" if text else f"The {axis} is missing"
    raise ValueError(f"{found}. Write decimal degrees, negative to the west and south.")
