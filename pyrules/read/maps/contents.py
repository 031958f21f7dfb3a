"""What a map file holds, so that a person can say what each layer is."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import partial

from pyrules.errors import InputError
from pyrules.read.maps.bundles import Shelf, refusing_damage
from pyrules.read.maps.formats import Opener
from pyrules.read.maps.plane import offline
from pyrules.read.maps.records import Layer
from pyrules.read.tree import shorten
from pyrules.values.tuples import NamedTuple

SAMPLES, LOOKED_AT = 3, 50


class Content(NamedTuple):
    layer: str  # empty if the file has just this one
    features: int
    has_system: bool  # otherwise it may need a `crs`
    attributes: Mapping[str, tuple[str, ...]]  # each with some of its values


def contents(name: str, sent: Mapping[str, str]) -> list[Content]:
    with offline(), ExitStack() as stack, refusing_damage():
        shelf = Shelf(stack, sent)
        opener = Opener(shelf, shelf.bundle(sent[name], name), [])
        offers = opener.offers()
        return [
            _content(*each)
            for each in (offers if offers[1:] else [("", partial(opener.layer, ""))])
        ]


def _content(name: str, open_layer: Callable[[], Layer]) -> Content:
    try:
        layer = open_layer()
        records = layer.fetch(None, LOOKED_AT)
    except InputError:
        if not name:
            raise
        return Content(name, 0, True, {})  # the others may be sound, and choosing it tells why
    values = {each: dict.fromkeys(filter(None, records.texts(each))) for each in records.columns}
    samples = {each: tuple(map(shorten, list(own)[:SAMPLES])) for each, own in values.items()}
    return Content(name, int(layer.size), bool(layer.crs or layer.whole), samples)
