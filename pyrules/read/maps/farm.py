"""The `boundaries` and `layers` of a farm file."""

from __future__ import annotations

from pyrules.case import Case
from pyrules.errors import InputError
from pyrules.read.facts import FactReader
from pyrules.read.farm_file import FarmFile
from pyrules.read.maps.atlas import Atlas


def read_atlas(
    farm: FarmFile, reader: FactReader, blank: Case, reach: float, notices: list[str]
) -> Atlas:
    raise InputError("Maps cannot be read yet.")
