"""A soil survey's ranges. Each download is invented, and its depths are in centimetres."""

import csv
import shutil
from itertools import count
from pathlib import Path

import pytest
import shapely
from drawing import write_farm, write_layer, write_zip

from pyrules import InputError, Rules
from pyrules.read.maps import soil_tables
from pyrules.read.maps.soil_survey import survey_cover
from pyrules.values.parse import parse_value

FACTS = Rules().vocabulary().facts
ROCK, WATER, TEXTURE = "depth_to_any_bedrock", "depth_to_water_table", "soil_texture"
# Not in the order of any real download, so that only mstabcol.txt can tell.
TABLES = {
    "comp": "component: note mukey slope_h slope_l slope_r cokey compname compkind comppct_r "
    "drainagecl majcompflag",
    "chorizon": "chorizon: chkey cokey hzname hzdepb_l hzdepb_r hzdept_l hzdept_r",
    "chtexgrp": "chtexturegrp: chtgkey chkey",
    "chtextur": "chtexture: chtgkey lieutex texcl",
    "crstrcts": "corestrictions: cokey resdept_h resdept_r resdept_l reskind",
    "cmonth": "comonth: comonthkey cokey",
    "csmoist": "cosoilmoist: comonthkey soimoiststat soimoistdept_l soimoistdepb_l soimoistdepb_r",
}
DEEP = [("Ap", 0, 20, "Silt loam"), ("Bt", 20, 203, "Clay")]
SHALLOW = [("Ap", 0, 76, "Fine sandy loam"), ("2R", 76, 203, "Bedrock")]


def soil(horizons=DEEP, rock=(), months=(), **columns):
    usual = {"compname": "Alder", "compkind": "Series", "drainagecl": "Well drained"}
    usual |= {"comppct_r": 100, "slope_l": 2, "slope_r": 4, "slope_h": 6}
    return usual | {"note": 'two\r\nlines | "quoted", café'} | columns, horizons, rock, months


def download(folder, units):
    rows = {name: [] for name in TABLES}
    keys = count(1)
    for mukey, soils in units.items():
        for columns, horizons, rock, months in soils:
            cokey = next(keys)
            rows["comp"].append(columns | {"mukey": mukey, "cokey": cokey})
            for name, top, bottom, *textures in reversed(horizons):
                chkey = next(keys)
                depths = {"hzdept_r": top, "hzdepb_r": bottom}
                rows["chorizon"].append({"chkey": chkey, "cokey": cokey, "hzname": name} | depths)
                for texture in textures:
                    group = next(keys)
                    column = "texcl" if texture.endswith(("oam", "lay", "and")) else "lieutex"
                    rows["chtexgrp"].append({"chtgkey": group, "chkey": chkey})
                    rows["chtextur"].append({"chtgkey": group, column: texture})
            for kind, low, high in rock:
                depths = {"resdept_l": low, "resdept_r": 76, "resdept_h": high}
                rows["crstrcts"].append({"cokey": cokey, "reskind": kind} | depths)
            for layers in months:
                month = {"comonthkey": next(keys)}
                rows["cmonth"].append(month | {"cokey": cokey})
                for state, top, bottom in layers:
                    depths = {"soimoistdept_l": top, "soimoistdepb_r": bottom}
                    rows["csmoist"].append(month | {"soimoiststat": state} | depths)
    lines = {"mstabcol": []}
    for file, layout in TABLES.items():
        table, *columns = layout.replace(":", "").split()
        lines["mstabcol"] += sorted((table, at, name) for at, name in enumerate(columns, 1))[::-1]
        lines[file] = [[row.get(name, "") for name in columns] for row in rows[file]]
    for part in ("tabular", "spatial"):
        (folder / "WI000" / part).mkdir(parents=True)
    (folder / "WI000/spatial/soilmu_a_aoi.shp").touch()
    for file, own in lines.items():
        with (folder / f"WI000/tabular/{file}.txt").open("w", newline="", encoding="cp1252") as out:
            csv.writer(out, delimiter="|").writerows(own)
    return folder


def read(path, **attributes):
    """The facts of the first polygon, and the notices."""
    attributes = attributes or {"MUKEY": ["7"], "MUSYM": ["AlB"]}
    notices = []
    cover = survey_cover(str(path), FACTS, lambda *_: (["polygon"], attributes), notices)
    assert cover.is_survey
    (facts,) = cover.facts
    return {name: each for name, each in facts.items() if each != FACTS[name].anything}, notices


def value(name, text):
    return parse_value(FACTS[name], text).value if text else None


LITHIC = [("Lithic bedrock", 51, 102)]
MOIST = [("Moist", 0, 203)]
OTHER = {"compkind": "Miscellaneous area", "drainagecl": ""}


@pytest.mark.parametrize(
    ("soils", "name", "expected"),
    [
        ([soil()], "slope", "2-6 %"),
        ([soil(comppct_r=95), soil(comppct_r=5, slope_h=12.5)], "slope", "2-12.5 %"),
        ([soil(slope_l="", slope_h="")], "slope", None),
        # Rounded outward: 102 cm is a little over 40 in, and 203 cm a little under 80.
        ([soil(SHALLOW, LITHIC)], ROCK, "20-41 in"),
        ([soil()], ROCK, "at least 79 in"),
        ([soil(rock=[("Fragipan", 30, 50)])], ROCK, "at least 79 in"),
        ([soil(rock=[("Undefined", 51, 60)])], ROCK, "at least 20 in"),
        ([soil(rock=[("Paralithic bedrock", "", "")])], ROCK, None),
        ([soil(SHALLOW)], ROCK, None),
        ([soil(comppct_r=97), soil(SHALLOW, LITHIC, comppct_r=3)], ROCK, "at least 20 in"),
        ([soil(comppct_r=97), soil([], comppct_r=3)], ROCK, None),
        ([soil(comppct_r=85)], ROCK, None),
        (
            [soil(SHALLOW, LITHIC, comppct_r=90), soil([], compname="Rock outcrop", comppct_r=10)],
            ROCK,
            "0-41 in",
        ),
        ([soil(compname="Pits", **OTHER)], ROCK, None),
        ([soil(compname="Pits", **OTHER)], TEXTURE, None),
        ([soil([], compname="Water", **OTHER)], "open_water", "yes"),
        ([soil([], compname="Water (less than 40 acres)", **OTHER)], "open_water", "yes"),
        ([soil([], compname="Miscellaneous water", **OTHER)], "open_water", "yes"),
        ([soil(comppct_r=10), soil([], compname="Water", comppct_r=90)], "open_water", "yes"),
        ([soil(months=[MOIST])], WATER, "at least 79 in"),
        ([soil(months=[[("Moist", 0, 102)]])], WATER, "at least 40 in"),
        ([soil(SHALLOW, LITHIC)], WATER, "at least 29 in"),
        ([soil(drainagecl="Poorly drained", months=[MOIST])], WATER, None),
        # 61 cm stands for 24 in, at which spreading is barred.
        ([soil(months=[MOIST, [("Moist", 0, 76), ("Wet", 61, 203)]])], WATER, "at least 24 in"),
        # Perched, so the apparent water table may be far below.
        ([soil(months=[[("Wet", 31, 50), ("Moist", 50, 203)]])], WATER, "at least 12 in"),
        ([soil()], TEXTURE, "silt loam"),
        ([soil([("A", 0, 20, "Loam", "Loamy fine sand")])], TEXTURE, "loam or loamy sand"),
        ([soil(comppct_r=97), soil(SHALLOW, comppct_r=3)], TEXTURE, "silt loam or sandy loam"),
        ([soil([("Oa", 0, 8, "Muck"), ("C", 8, 203, "Loam")])], TEXTURE, None),
        ([soil([("Bt", 20, 203, "Clay")])], TEXTURE, None),
        (
            [soil([("Oi", 0, 3, "Slightly decomposed plant material"), ("A", 3, 20, "Loam")])],
            TEXTURE,
            "loam",
        ),
    ],
)
def test_a_range_takes_in_every_soil_of_the_unit(tmp_path, soils, name, expected):
    far = [soil(SHALLOW, [("Lithic bedrock", 0, 10)], slope_h=90)]
    facts, notices = read(download(tmp_path, {"6": far, "7": soils}))
    assert facts.get(name) == value(name, expected)
    assert (FACTS[name].label in "".join(notices)) == (expected is None)


def test_a_soil_that_is_wet_to_the_surface_is_not_left_to_elsewhere(tmp_path):
    path = download(tmp_path, {"7": [soil(months=[[("Wet", 0, 203)]])]})
    cover = survey_cover(str(path), FACTS, lambda *_: (["polygon"], {"mukey": [7]}), [])
    assert cover.facts[0][WATER] == FACTS[WATER].anything


def test_a_download_reads_alike_however_it_is_given(tmp_path):
    folder = download(tmp_path / "wss", {"7": [soil(SHALLOW, LITHIC)]})
    archive = shutil.make_archive(tmp_path / "wss", "zip", folder)
    for path in (archive, tmp_path, folder, folder / "WI000"):
        facts, notices = read(path)
        assert (facts[ROCK], notices) == (value(ROCK, "20-41 in"), [])


@pytest.mark.parametrize(
    ("name", "share", "status"),
    [("Water", 30, "may"), ("Water", 2, "can"), ("Waterloo", 60, "can")],
)
def test_a_unit_that_is_partly_water_is_in_doubt(tmp_path, name, share, status):
    folder = download(
        tmp_path / "wss", {"1": [soil(comppct_r=100 - share), soil(compname=name, comppct_r=share)]}
    )
    (polygons := folder / "WI000/spatial/soilmu_a_aoi.shp").unlink()
    write_layer(polygons, [shapely.box(-50, -50, 1400, 1400)], MUKEY=["1"])
    rest = {"depth_to_bedrock": "30 ft", WATER: "10 ft"}
    (field,) = Rules().map(
        write_farm(tmp_path, layers=[{"file": "wss", "is": "soil_survey"}], set=rest)
    )
    assert [zone.status for zone in field.zones] == [status]


@pytest.mark.parametrize("file", ["wss.zip", "wss"])
def test_a_farm_file_maps_a_download(tmp_path, file):
    wet = [[("Wet", 61, 203)]]
    units = {"1": [soil()], "2": [soil(months=wet)], "3": [soil([], compname="Water", **OTHER)]}
    folder = download(tmp_path / "wss", units)
    (polygons := folder / "WI000/spatial/soilmu_a_aoi.shp").unlink()
    strips = [shapely.box(w, -50, e, 1400) for w, e in ((-50, 660), (660, 1155), (1155, 1400))]
    write_layer(polygons, strips, MUKEY=list(units))
    write_zip(tmp_path / "wss.zip", folder)
    rest = {"mapped_depth": "5-20", "keeps_setbacks": "yes", "drains_to_closed_depression": "no"}
    rest |= {"distance_to_closed_depression": "none"}
    farm = write_farm(tmp_path, layers=[{"file": file, "is": "soil_survey"}], set=rest)
    (field,) = Rules().map(farm)
    acres = field.acres_can, field.acres_may, field.acres_cannot
    assert acres == pytest.approx((20, 15, 5), abs=0.05)
    # A stated water table settles the wet soil. NR 151.04(4) still bars the water.
    (tmp_path / "t.csv").write_text(f"name,{WATER}\nNorth,over 3 ft\n")
    rules = Rules()
    for source in ([farm, tmp_path / "t.csv"], None), ([farm], {WATER: "over 3 ft"}):
        (field,) = rules.map(workload := rules.load(*source))
        assert (field.acres_can, field.acres_cannot) == pytest.approx((35, 5), abs=0.05)
        assert field.zones[-1].citations == ("NR 151.04(4)",)
        assert "set aside" not in " ".join(workload.notices)
    # This default is within neither bound: at least 79 in on 20 ac, and at least 24 in on 15.
    notices = rules.load([farm], {WATER: "12 in"}).notices
    assert any("water table is set aside" in e and "North (35.0 ac)" in e for e in notices)


def test_part_of_a_download_is_refused(tmp_path):
    (download(tmp_path, {"7": [soil()]}) / "WI000/spatial/soilmu_a_aoi.shp").unlink()
    for path in (tmp_path, tmp_path / "WI000/spatial"):
        with pytest.raises(InputError, match="only part of a soil survey"):
            read(path)


def test_a_unit_with_no_rows_is_unknown(tmp_path):
    facts, (notice,) = read(download(tmp_path, {"6": [soil()]}))
    assert facts == {}
    assert "AlB" in notice


@pytest.mark.parametrize(
    ("file", "lost"),
    [
        ("crstrcts", {ROCK}),
        ("csmoist", {WATER}),
        ("cmonth", {WATER}),
        ("chtextur", {TEXTURE}),
        ("chorizon", {ROCK, WATER, TEXTURE}),
        ("comp", {ROCK, WATER, TEXTURE, "slope"}),
    ],
)
def test_a_missing_table_is_not_an_empty_one(tmp_path, file, lost):
    (download(tmp_path, {"7": [soil()]}) / f"WI000/tabular/{file}.txt").unlink()
    facts, (notice,) = read(tmp_path)
    assert facts.keys() == {ROCK, WATER, TEXTURE, "slope"} - lost
    assert f"lacks {file}.txt" in notice


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("mstabcol", "", "no tabular/mstabcol.txt"),
        ("mstabcol", "component|1|mukey\n", "does not place cokey"),
        ("crstrcts", "1|102|76\n", "Row 1 of tabular/crstrcts.txt has 3 columns"),
        ("comp", '"cut short', "comp.txt cannot be read"),
    ],
)
def test_a_damaged_table_is_refused(tmp_path, file, text, cause):
    (download(tmp_path, {"7": [soil()]}) / f"WI000/tabular/{file}.txt").write_text(text)
    with pytest.raises(InputError, match=cause):
        read(tmp_path)


def test_an_oversized_table_is_refused_unread(tmp_path):
    with (download(tmp_path, {"7": [soil()]}) / "WI000/tabular/comp.txt").open("r+b") as table:
        table.truncate(soil_tables.MOST_TABLE_BYTES + 1)
    with pytest.raises(InputError, match=r"comp\.txt is over 50 MB"):
        read(tmp_path)


def test_spot_symbols_are_said_to_be_unread(tmp_path):
    spots = download(tmp_path, {"7": [soil()]}) / "WI000/spatial/soilsf_t_aoi.txt"
    spots.write_text('"WI000"|1|"SNK"|"Sinkhole"|A hollow.|"1"\n')
    assert "spot symbols are not read: sinkhole" in read(tmp_path)[1][0]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Alder silt loam, 2 to 6 percent slopes", {TEXTURE: "silt loam", "slope": "2-6 %"}),
        ("Alder-Rock outcrop complex, 6 to 12 percent slopes", {"slope": "6-12 %"}),
        ("Birch muck", {}),
        ("Water", {"open_water": "yes"}),
        (None, {}),
    ],
)
def test_a_summary_layer_gives_only_what_is_in_its_names(tmp_path, name, expected):
    columns = {"muname": [name], "brockdepmi": [76.0], "wtdepannmin": [float("nan")]}
    facts, (notice,) = read(tmp_path / "soils.gpkg", **columns)
    assert facts == {fact: value(fact, text) for fact, text in expected.items()}
    assert "bound nothing" in notice


def test_another_layer_is_no_soil_survey():
    with pytest.raises(InputError, match="no Web Soil Survey download"):
        read(Path("fields.geojson"), FIELD_NAME=["North"])
