"""How much a map file may hold."""

from __future__ import annotations

import zipfile

from pyrules.errors import InputError

MOST_BOUNDARIES = 20_000
MOST_FEATURES = 500_000  # of one layer, in the part that is read
MOST_VERTICES = 20_000_000  # likewise
MOST_CELLS = 50_000_000  # features times attributes, in a text format
MOST_MEMBERS = 20_000  # of a zip or a folder
LARGEST_UNPACKED_MB = 2_000
LARGEST_TEXT_MB = 250  # GeoJSON, KML and CSV have no index, so they are read whole

_CLIP = "Clip it to the land around the farm."


def require_small_zip(archive: zipfile.ZipFile) -> None:
    """By the sizes that it declares, beyond which `zipfile` unpacks nothing."""
    members = archive.infolist()
    require_few(len(members), MOST_MEMBERS, "files")
    unpacked = sum(each.file_size for each in members)
    require_few(unpacked / 1e6, LARGEST_UNPACKED_MB, "MB once unpacked")


def require_small_text(size: int) -> None:
    advice = "Save it as a GeoPackage, of which only the part near the farm is read."
    require_few(size / 1e6, LARGEST_TEXT_MB, "MB for a map in a text format", advice)


def require_few_features(count: int) -> None:
    require_few(count, MOST_FEATURES, "features")


def require_few_vertices(count: float) -> None:
    require_few(count, MOST_VERTICES, "vertices")


def require_few(count: float, most: int, what: str, advice: str = _CLIP) -> None:
    if count > most:
        raise InputError(f"This is over the limit of {most:,} {what}. {advice}")
