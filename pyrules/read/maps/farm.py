"""The `boundaries` and `layers` of a farm file."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from quicktions import Fraction

from pyrules.case import Case
from pyrules.errors import InputError, Problem, did_you_mean
from pyrules.read.facts import FactReader
from pyrules.read.farm_file import FarmFile
from pyrules.read.maps import shapes
from pyrules.read.maps.atlas import Atlas, Boundary, Caveat, Cover, Features
from pyrules.read.maps.boundaries import read_boundaries
from pyrules.read.maps.bundles import Shelf, refusing_damage
from pyrules.read.maps.formats import Opener
from pyrules.read.maps.ground_facts import GroundFacts
from pyrules.read.maps.plane import MILE, Plane, offline, system_of
from pyrules.read.maps.precedence import narrowed
from pyrules.read.maps.records import Layer, Records
from pyrules.read.tree import Located, Mistakes, Node, shorten, text_in, texts_in
from pyrules.values.domain import Value
from pyrules.values.parse import parse_value
from pyrules.values.tuples import NamedTuple
from pyrules.values.units import size

SOIL_SURVEY = "soil_survey"
_BOUNDARY_KEYS = ("file", "layer", "crs", "name")
_LAYER_KEYS = ("file", "layer", "crs", "sets", "columns", "elsewhere", "is", "accuracy", "holds")
_ROUGHEST_MILES = 5
_FOR_FEATURES = "This is only for a layer that `is` a sort of feature."


class Entry(NamedTuple):
    """One file, as the farm file lists it."""

    file: Located
    path: str
    layer: str
    crs: str
    nodes: Mapping[str, Node]  # for every key, given or not


def read_atlas(
    farm: FarmFile, reader: FactReader, blank: Case, reach: float, notices: list[str]
) -> Atlas:
    """One InputError gives every mistake."""
    with offline(), ExitStack() as stack:
        return _Reading(farm, reader, Shelf(stack, farm.sent), reach, notices).atlas(blank)


class _Reading:
    def __init__(
        self, farm: FarmFile, reader: FactReader, shelf: Shelf, reach: float, notices: list[str]
    ) -> None:
        self._farm, self._reader, self._shelf = farm, reader, shelf
        self._reach, self._notices = reach, notices
        self._mistakes = Mistakes(farm.label)
        self._facts = GroundFacts(reader, self._mistakes)
        self._sorts = {sort: fact for fact in reader.facts.values() for sort in fact.features}
        self._around: shapes.Surroundings | None = None
        self._covers: list[Cover] = []
        self._features: list[Features] = []
        self._elsewhere: dict[str, Value] = {}
        self._caveats: list[Caveat] = []
        self._astray: list[Problem] = []  # of layers that are nowhere near the fields
        self._blamed: Problem | None = None  # given in their place, if no layer is near
        self._is_located = self._has_crs = False

    def atlas(self, blank: Case) -> Atlas:
        layers = self._farm.sections.get("layers", Node([]))
        if "boundaries" not in self._farm.sections:
            raise self._mistakes.fatal("Layers need the fields' `boundaries`.", layers.line)
        found = self._boundaries(self._farm.sections["boundaries"])
        if found:
            self._around = shapes.Surroundings(found[0], [each.shape for each in found[1]])
        for node in layers.content if isinstance(layers.content, list) else [layers]:
            if entry := self._entry(node, "layers", _LAYER_KEYS):
                with self._about(entry) as notices:
                    self._add_layer(entry, notices)
        is_doubted = not self._is_located and len(self._astray) > (0 if self._has_crs else 1)
        for problem in [self._blamed] if is_doubted and self._blamed else self._astray:
            self._mistakes.add_problem(problem)
        if self._mistakes or not found:
            raise self._mistakes.error()
        # A polygon that gives no value must not pass for ground that lies elsewhere.
        covers = [
            cover._replace(facts=[self._without_blanks(each) for each in cover.facts])
            for cover in self._covers
        ]
        defaults = self._reader.completion.plain
        return Atlas(
            found[1],
            [narrowed(each, self._reader.facts, defaults) for each in covers],
            self._elsewhere,
            self._features,
            self._reach,
            found[0].to_degrees,
            blank,
            self._reader.completion,
            tuple(self._shelf.paths),
            tuple(self._caveats),
        )

    def _without_blanks(self, facts: Mapping[str, Value]) -> Mapping[str, Value]:
        return {n: each for n, each in facts.items() if each is not None or n in self._elsewhere}

    def _entry(self, node: Node, section: str, keys: Sequence[str]) -> Entry | None:
        mistakes = self._mistakes
        given = node.content if isinstance(node.content, dict) else {"file": node}
        for key in (key for key in given if key not in keys):
            hint = did_you_mean(shorten(key), keys) or f" Choose from {', '.join(keys)}."
            mistakes.add(f"There is no such key under {section}.{hint}", given[key].line, key)
        nodes = {key: given.get(key, Node("", node.line)) for key in keys}
        file, layer, crs = (text_in(nodes[key], key, mistakes) for key in keys[:3])
        written = Located.at(file, mistakes, nodes["file"].line)
        if not file:
            mistakes.add("Give one `file`.", node.line, section)
        elif "://" in file or file.startswith(("/vsi", "//", "\\\\")):
            mistakes.add("Only local files are opened. Download it first.", written.line, file)
        elif (path := self._farm.path_of(written, mistakes)) and given.keys() <= set(keys):
            return Entry(written, path, layer, crs, nodes)
        return None

    @contextmanager
    def _about(self, entry: Entry) -> Iterator[list[str]]:
        """Says of each notice and refusal which file it concerns."""
        notices: list[str] = []
        name = shorten(entry.file, 200) + (f", layer {shorten(entry.layer)}" if entry.layer else "")
        try:
            with refusing_damage():
                yield notices
        except InputError as error:
            is_astray = isinstance(error, shapes.NowhereNearError)
            add = self._astray.append if is_astray else self._mistakes.add_problem
            for each in error.problems:
                said = self._named(entry, str(each)) if each.file else f"{name}: {each}"
                add(Problem(said, self._farm.label, entry.file.line))
        self._notices += (f"{name}: {each}" for each in notices)

    def _named(self, entry: Entry, text: str) -> str:
        """A file that was sent goes by its name, and not by where it is kept."""
        return text if self._farm.sent is None else text.replace(entry.path, entry.file)

    def _opener(self, entry: Entry, notices: list[str]) -> Opener:
        return Opener(self._shelf, self._shelf.bundle(entry.path, entry.file), notices)

    def _boundaries(self, node: Node) -> tuple[Plane, list[Boundary]] | None:
        if entry := self._entry(node, "boundaries", _BOUNDARY_KEYS):
            named_by = texts_in(entry.nodes["name"], "name", self._mistakes)
            with self._about(entry) as notices:
                layer = self._opener(entry, notices).layer(entry.layer)
                system = system_of(layer, entry.crs)
                found = read_boundaries(layer, system, named_by, entry.file, notices)
                longitude, latitude = found[0].middle
                message = (
                    f"{shorten(entry.file, 200)}: No layer has anything within "
                    f"{shapes.NEAR_MILES} miles of these boundaries. In {system.name} they lie at "
                    f"latitude {latitude:.2f}, longitude {longitude:.2f}. "
                    f"Check their {'`crs`' if entry.crs else 'coordinate system'}."
                )
                self._blamed = Problem(message, self._farm.label, entry.file.line)
                self._has_crs = bool(entry.crs)
                return found
        return None

    def _add_layer(self, entry: Entry, notices: list[str]) -> None:
        nodes = entry.nodes
        fixed = self._facts.fixed(nodes["sets"], "sets", notices)
        mapping = self._facts.mapping(nodes["columns"], fixed)
        self._add_elsewhere(nodes["elsewhere"], notices)
        sort = self._sort(nodes["is"])
        accuracy = self._accuracy(nodes["accuracy"], sort)
        is_partial = self._is_partial(nodes["holds"], sort)
        is_cover = bool(nodes["sets"].content or nodes["columns"].content)
        if not (is_cover or nodes["is"].content):
            raise InputError("Say what this layer tells, with `is`, `sets` or `columns`.")
        if sort == SOIL_SURVEY and is_cover:
            raise InputError("A soil survey takes no `sets` or `columns`. List it again for those.")
        if self._around is None:
            return
        if sort == SOIL_SURVEY:
            self._covers.append(self._survey(entry, notices))
            return
        layer = self._opener(entry, notices).layer(entry.layer)
        advice = (
            f" If there are none, put `{self._sorts[sort].name}: none` under `set`." if sort else ""
        )
        before = len(self._caveats)
        records = self._near(layer, entry, notices, accuracy, advice)
        if sort:
            is_whole = len(self._caveats) == before
            self._features.append(
                Features(sort, list(records.shapes), accuracy, is_whole, is_partial)
            )
            inside = {name: "yes" for name, f in self._reader.facts.items() if f.surveyed == sort}
            if areas := [each for each in records.shapes if inside and each.area]:
                self._covers.append(Cover(areas, [inside] * len(areas)))
        if is_cover:
            records = shapes.polygons(records, "a layer with `sets` or `columns`", notices)
            facts = self._facts.of_each(records, fixed, mapping, notices)
            self._covers.append(Cover(list(records.shapes), facts))

    def _near(
        self, layer: Layer, entry: Entry, notices: list[str], accuracy: float = 0, advice: str = ""
    ) -> Records:
        assert self._around is not None
        shapes.require_features(layer, notices, advice)
        system = system_of(layer, entry.crs)
        # A ring is drawn up to a foot wide of its distance.
        records = self._around.read(layer, system, self._reach + accuracy + 1, notices)
        self._is_located, file = True, shorten(entry.file)
        if layer.unplaced:
            lost = f"{layer.unplaced:,} with no geometry, which could lie anywhere"
            self._caveats.append(Caveat(f"Of the features in {file}, the map lacks {lost}"))
        if outliers := self._around.outliers(layer, system):
            notices.append(f"{outliers}.")
            self._caveats.append(Caveat(f"Part of {file} lies {outliers}"))
        return records

    def _survey(self, entry: Entry, notices: list[str]) -> Cover:
        from pyrules.read.maps.soil_survey import survey_cover

        def read_polygons(path: str, member: str | None = None) -> tuple[list[Any], dict[str, Any]]:
            if self._farm.sent is not None and Path(path) != Path(entry.path):
                raise InputError("Send the whole soil survey as one zip.")
            opener = self._opener(entry._replace(path=path), notices)
            layer = opener.member(member) if member else opener.layer(entry.layer)
            records = shapes.polygons(self._near(layer, entry, notices), "soils", notices)
            return list(records.shapes), {name: records.values(name) for name in records.columns}

        self._shelf.bundle(entry.path, entry.file)  # which refuses a zip that is too large
        remarks: list[str] = []
        cover = survey_cover(entry.path, self._reader.facts, read_polygons, remarks)
        self._notices += (self._named(entry, each) for each in remarks)
        return cover

    def _add_elsewhere(self, node: Node, notices: list[str]) -> None:
        for name, value in self._facts.fixed(node, "elsewhere", notices).items():
            if self._elsewhere.setdefault(name, value) != value:
                message = "Another layer's `elsewhere` gives this another value. Keep one."
                self._mistakes.add(message, node.line, name)

    def _sort(self, node: Node) -> str | None:
        written = text_in(node, "is", self._mistakes)
        sort = "_".join(written.lower().replace("-", " ").split())
        if sort in (sorts := (*self._sorts, SOIL_SURVEY)):
            return sort
        if sort:
            hint = did_you_mean(shorten(sort), sorts) or f" Choose from {', '.join(sorts)}."
            self._mistakes.add(f"{shorten(written)} is no sort of layer.{hint}", node.line, "is")
        return None

    def _is_partial(self, node: Node, sort: str | None) -> bool:
        text = text_in(node, "holds", self._mistakes).lower()
        if text and sort not in self._sorts:
            self._mistakes.add(_FOR_FEATURES, node.line, "holds")
        elif text not in ("", "all", "some"):
            self._mistakes.add("Choose from all, some.", node.line, "holds")
        return text == "some"

    def _accuracy(self, node: Node, sort: str | None) -> float:
        if not (text := text_in(node, "accuracy", self._mistakes)):
            return 0
        try:
            if sort not in self._sorts:
                raise ValueError(_FOR_FEATURES)
            value, _ = parse_value(self._sorts[sort], text.removeprefix("±")) or (None, None)
            if isinstance(value, int | Fraction) and value / size("ft") <= _ROUGHEST_MILES * MILE:
                return float(value / size("ft"))
            raise ValueError(f"Give one distance of at most {_ROUGHEST_MILES} miles, as in 30 ft.")
        except ValueError as error:
            self._mistakes.add(str(error), node.line, "accuracy")
        return 0
