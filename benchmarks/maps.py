"""Time `map` against shapely alone reading and cutting the same fields.

    python benchmarks/maps.py [--fields N] [--rounds N]

Exits 1 if a target is missed. Needs Linux or macOS, for the peak memory of a child.
"""

from __future__ import annotations

import argparse
import math
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import numpy
import pyogrio
import shapely

GROWTH = 10
MOST_CUTTINGS, MOST_SLOWDOWN, MOST_MEGABYTES = 3, 12, 1000
FOOT, SIDE = 0.3048, 402.0  # in metres, as Wisconsin Transverse Mercator is
CRS, ORIGIN = "EPSG:3071", (700_000, 440_000)
SETBACKS = {"wells": (100, 250, 300), "conduits": (100, 300)}  # in feet
FARM = """\
farm: Benchmark
boundaries: {file: fields.gpkg}
set: {distance_to_community_well: none, distance_to_flow_channel: none, established_crop: no,
      distance_to_closed_depression: none, drains_to_closed_depression: no, long_term_no_till: no}
layers:
  - {file: rock.gpkg, columns: {CLASS: mapped_depth}}
  - {file: soils.gpkg, columns: {TEXTURE: soil_texture, SLOPE: slope, WATER: depth_to_water_table}}
  - {file: wells.gpkg, is: private_well}
  - {file: conduits.gpkg, is: conduit}
"""
SOILS = [
    (texture, slope, water)
    for texture in ("sand", "sandy loam", "loam", "silt loam", "clay loam")
    for slope in ("0-2 %", "2-6 %", "6-12 %")
    for water in ("1-3 ft", "over 6 ft")
]


def write_farm(folder: Path, count: int) -> Path:
    """A grid of forties. For each: four soils, two patches of rock, a well and half a conduit."""
    random, across = numpy.random.default_rng(count), math.ceil(math.sqrt(count))
    extent = shapely.box(0, 0, across * SIDE, across * SIDE)

    def points(number: int) -> Any:
        return shapely.points(random.uniform(0, across * SIDE, (number, 2)))

    def patches(number: int) -> Any:
        cells = shapely.voronoi_polygons(shapely.multipoints(points(number)), extend_to=extent)
        # Wavy edges give them as many vertices as a survey's have.
        dense = shapely.segmentize(shapely.get_parts(cells), 12)
        return shapely.transform(dense, lambda xy: xy + 8 * numpy.sin(xy[:, ::-1] / 25))

    def write(name: str, shapes: Any, /, **columns: Any) -> None:
        pyogrio.raw.write(
            str(folder / f"{name}.gpkg"),
            shapely.to_wkb(shapely.transform(shapes, lambda xy: xy + ORIGIN)),
            [numpy.array(each, object) for each in columns.values()],
            list(columns),
            geometry_type=shapes[0].geom_type,
            crs=CRS,
        )

    x, y = (each * SIDE for each in numpy.divmod(numpy.arange(count), across))
    fields = shapely.box(x + 10, y + 10, x + SIDE - 10, y + SIDE - 10)
    write("fields", fields, name=[f"Field {at + 1}" for at in range(count)])
    classes = random.choice(["0-2", "2-5", "5-20", "over 20"], 2 * count)
    write("rock", patches(2 * count), CLASS=classes.tolist())
    texture, slope, water = random.choice(SOILS, 4 * count).T.tolist()
    write("soils", patches(4 * count), TEXTURE=texture, SLOPE=slope, WATER=water)
    write("wells", points(count))
    write("conduits", points(count // 2))
    (folder / "farm.yaml").write_text(FARM)
    return folder / "farm.yaml"


def cut_with_shapely(folder: Path) -> float:
    """The yardstick: the same faces and their area, with no law, attributes or output."""

    def read(name: str) -> Any:
        return shapely.from_wkb(pyogrio.raw.read(str(folder / f"{name}.gpkg"))[2])

    rings = [
        shapely.buffer(read(n), feet * FOOT, quad_segs=16) for n in SETBACKS for feet in SETBACKS[n]
    ]
    tree = shapely.STRtree(numpy.concatenate([read("rock"), read("soils"), *rings]))
    area = 0.0
    for field in read("fields"):
        parts = shapely.intersection(tree.geometries[tree.query(field, "intersects")], field)
        lines = shapely.union_all(shapely.get_rings(shapely.get_parts([field, *parts])))
        area += shapely.area(shapely.get_parts(shapely.polygonize([lines]))).sum()
    return area


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fields", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--cut", type=Path, help="run the yardstick on this folder")
    options = parser.parse_args()
    if options.cut:
        print(cut_with_shapely(options.cut))
        return 0
    from commands import measure
    from farm import judge, run_pyrules

    with TemporaryDirectory() as small, TemporaryDirectory() as large:
        farm = write_farm(Path(small), options.fields)
        pairs = [
            (measure([__file__, "--cut", small]), run_pyrules("map", farm))
            for _ in range(options.rounds)
        ]
        cutting, mapping = (median(run.seconds for run in own) for own in zip(*pairs, strict=True))
        print(f"map, {options.fields:,} fields: {mapping:.2f} s")
        met = [judge(f"shapely alone ({cutting:.2f} s)", mapping / cutting, MOST_CUTTINGS)]
        run = run_pyrules("map", write_farm(Path(large), GROWTH * options.fields))
    print(f"map, {GROWTH * options.fields:,} fields: {run.seconds:.2f} s")
    met.append(judge("the time for a tenth as many", run.seconds / mapping, MOST_SLOWDOWN))
    met.append(judge("at the peak", run.megabytes, MOST_MEGABYTES, " MB"))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
