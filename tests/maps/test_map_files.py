"""Reading a farm's boundaries and layers. Lengths and areas are those that were drawn."""

import json
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy
import pyogrio
import pyproj
import pytest
import shapely
from click.testing import CliRunner
from drawing import (
    ACRE,
    FOOT,
    FORTY,
    GEOD,
    feet_between,
    in_degrees,
    in_feet,
    write_farm,
    write_layer,
    write_zip,
)
from shapely import Point, box

from pyrules import InputError, Rules
from pyrules.cli import main
from pyrules.read.maps import limits

ROOT = Path(__file__).parents[2]
RULES = Rules()
MILE = 5280
WELL = Point(1420, 660)  # 100 ft east of the forty
BOW_TIE = shapely.Polygon([(0, 0), (1320, 1320), (1320, 0), (0, 1320)])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def load(folder):
    def load(*layers, sent=None, **keys):
        return RULES.load([write_farm(folder, layers=layers, **keys)], sent=sent)

    return load


@pytest.fixture
def refusal(load):
    def refusal(*layers, **keys):
        with pytest.raises(InputError) as caught:
            load(*layers, **keys)
        return str(caught.value)

    return refusal


@pytest.fixture
def address():
    """Of a listener, which nothing may call."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.getsockname()[1]}/wells.geojson"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def wells(file="wells.geojson", shapes=None, **keys):
    return {"file": file, "is": "private_well", **({"shapes": shapes} if shapes else {}), **keys}


def acres(workload):
    return {each.name: round(each.shape.area / ACRE, 3) for each in workload.atlas.boundaries}


def gaps(workload):
    field, (layer,) = workload.atlas.boundaries[0].shape, workload.atlas.features
    return sorted(round(field.distance(each), 2) for each in layer.shapes)


def said(workload):
    return "\n".join(workload.notices)


def write_raw(path, shapes, crs="EPSG:4326", geometry_type="Unknown"):
    packed = shapely.to_wkb(numpy.array(shapes, object))
    pyogrio.raw.write(str(path), packed, [], [], geometry_type=geometry_type, crs=crs)


def kml(body):
    return f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{body}</Document></kml>'


def placemark(point):
    place = in_degrees(point)
    return (
        f"<Placemark><Point><coordinates>{place.x}, {place.y},9</coordinates></Point></Placemark>"
    )


@pytest.mark.parametrize(
    ("suffix", "crs"),
    [
        *[(each, "EPSG:4326") for each in ("geojson", "kml", "kmz")],
        ("geojson", "EPSG:3857"),
        ("shp", "EPSG:2288"),  # in survey feet
        ("zip", "EPSG:3071"),
        ("gpkg", "EPSG:5070"),
        ("gpkg", "EPSG:4269"),
        ("gdb", "EPSG:26916"),
    ],
)
def test_every_format_and_system_is_measured_on_the_ground(load, suffix, crs):
    write_layer(f"fields.{suffix}", [FORTY - box(0, 0, 660, 660)], crs=crs, Name=["Peña"])
    write_layer(f"wells.{suffix}", [WELL, Point(2 * MILE, 0)], crs=crs)
    found = load(wells(f"wells.{suffix}"), boundaries={"file": f"fields.{suffix}"})
    assert (acres(found), gaps(found), found.notices) == ({"Peña": 30}, [100], [])


def test_the_plane_is_true_to_its_edge_and_no_farm_goes_beyond(load, refusal):
    fields = {str(x): box(x * MILE, 0, x * MILE + 1000, 1000) for x in (-59, 0, 58)}
    atlas = load(fields=fields).atlas
    for each in atlas.boundaries:
        drawn = in_degrees(fields[each.name])
        area, length = GEOD.geometry_area_perimeter(drawn)
        assert each.shape.area == pytest.approx(abs(area) / FOOT**2, rel=1e-4)
        assert each.shape.length == pytest.approx(length / FOOT, rel=4e-5)
        assert (
            in_feet(atlas.to_degrees([each.shape])[0]).hausdorff_distance(fields[each.name]) < 0.01
        )
    assert "over 60 miles" in refusal(fields={"A": FORTY, "B": box(125 * MILE, 0, 126 * MILE, 99)})


def test_a_long_edge_keeps_to_its_parallel(load, folder):
    north = Point(660, 1420)
    latitude = in_degrees(north).y
    write_raw(folder / "wells.gpkg", [shapely.LineString([(-92, latitude), (-86, latitude)])])
    expected = feet_between(north, Point(660, 1320))
    assert gaps(load(wells("wells.gpkg"))) == [pytest.approx(expected, abs=0.03)]


@pytest.mark.parametrize("suffix", ["geojson", "gpkg"])
def test_only_what_is_within_reach_and_accuracy_is_kept(load, suffix):
    points = [Point(1320 + feet, 660) for feet in (999, 1090, 1200)]
    assert gaps(load(wells(f"w.{suffix}", points))) == [999]
    assert gaps(load(wells(f"w.{suffix}", accuracy="30.48 m"))) == [999, 1090]


def test_a_layer_is_chosen_by_name_in_a_zipped_geodatabase(load, refusal, folder):
    (folder / "download" / "data").mkdir(parents=True)
    for name, shape in (("SHALLOW", box(0, 0, 99, 99)), ("DEEP", FORTY)):
        write_layer("download/data/state.gdb", [shape], layer=name, crs="EPSG:3071")
    write_zip("state.zip", "download")
    entry = {"file": "state.zip", "sets": {"mapped_depth": "0-2"}}
    (cover,) = load({**entry, "layer": "shallow"}).atlas.covers
    assert [round(each.area) for each in cover.shapes] == [99 * 99]
    assert "Name one with `layer`: SHALLOW, DEEP" in refusal(entry)
    assert "Did you mean SHALLOW?" in refusal({**entry, "layer": "SHALOW"})


def test_every_folder_of_kml_is_read(load, folder):
    inner = f"<Folder><name>Old</name>{placemark(Point(-50, 9))}</Folder>"
    (folder / "w.kml").write_text(kml(f"<Folder>{placemark(WELL)}{inner}</Folder>"))
    assert gaps(load(wells("w.kml"))) == [50, 100]
    assert gaps(load(wells("w.kml", layer="Old"))) == [50]


@pytest.mark.parametrize(
    "text",
    [
        "Wells\n\nNo;Lat;Long\n1;{y};{x}\n;;\n",
        'LONGITUDE (DD),Latitude\n"{x}","{y}"\n',
        "lat;lon\n{y:.12E};{x:.12E}\n",
        "lat\tlon\n{y} N\t{west} W\n",
        "lat,lon\n44° {minutes}',{x}\n",
    ],
)
@pytest.mark.parametrize("mark", ".,")
def test_points_as_people_type_them(load, refusal, folder, text, mark):
    place = in_degrees(WELL)
    figures = {"x": place.x, "y": place.y, "west": -place.x, "minutes": place.y % 1 * 60}
    (folder / "w.csv").write_text(text.format(**figures).replace(".", mark), "utf-8")
    if mark == "," and text.startswith("lat,"):
        assert "row 2: This row has more cells" in refusal(wells("w.csv"))
    else:
        assert gaps(load(wells("w.csv"))) == [100]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("-87.6,44.5", "the axes are swapped, in row 3"),
        ("44.5,87.6", "the longitude lacks its sign, in row 3"),
        ("445,-87.6", "not degrees, in row 3"),
        ("0,0", "row 3: This has no place"),
        ("44.5,", "row 3: The longitude is missing"),
        ("44.5 W,-87.6", "row 3: 44.5 W is not a latitude"),
    ],
)
def test_one_mistyped_point_is_not_passed_over(refusal, folder, row, cause):
    (folder / "w.csv").write_text(f"lat,lon\n44.5,-87.6\n{row}\n")
    assert cause in refusal(wells("w.csv"))


def test_a_point_with_no_place_is_refused_in_a_csv(refusal, folder):
    (folder / "w.csv").write_text("well,lat,lon\nYard,44.5,-87.6\nHouse,,\n")
    assert "row 3: This has no place" in refusal(wells("w.csv"))


def test_a_layer_that_lacks_a_feature_is_not_taken_to_hold_every_one(load):
    (field,) = RULES.map(load(wells("gap.gpkg", [WELL, None])))
    assumed = " ".join(note.text for note in field.assumed)
    assert "lacks 1 with no geometry" in assumed
    assert "hold every" not in assumed


@pytest.mark.parametrize("suffix", ["csv", "shp"])
@pytest.mark.parametrize("miles", [6.9, 69])
def test_a_lone_far_point_draws_a_notice(load, suffix, miles):
    assert "perhaps mistyped" in said(load(wells(f"w.{suffix}", [WELL, Point(0, miles * MILE)])))


def test_a_layer_of_a_wide_region_stays_quiet(load):
    grid = [Point(x * 25 * MILE, y * 25 * MILE) for x in range(-5, 5) for y in range(-5, 5)]
    assert said(load(wells("w.csv", grid))) == ""


def test_boundaries_far_from_every_layer_take_the_blame(refusal):
    far = [Point(0, 100 * MILE)]
    message = refusal(wells("a.csv", far), wells("b.csv", far))
    assert "fields.geojson: No layer has anything within 30 miles" in message
    assert "a.csv" not in message
    assert "a.csv: This lies nowhere near" in refusal(wells("a.csv", far), wells("b.csv", [WELL]))


def test_a_misplaced_decimal_point_draws_a_notice(load, folder):
    (folder / "w.csv").write_text("lat,lon\n44.5,-87.6\n44.5,-8.76\n")
    assert "perhaps mistyped: row 3." in said(load(wells("w.csv")))


@pytest.mark.filterwarnings("ignore:'crs' was not provided")
def test_a_geopackage_may_state_no_system(refusal, folder):
    write_raw(folder / "w.gpkg", [in_degrees(WELL)], crs=None)
    assert "states no coordinate system" in refusal(wells("w.gpkg"))


def test_fields_are_named_and_joined(load, refusal):
    shapes = [FORTY, box(1320, 0, 2640, 1320), box(0, 2000, 660, 2660)]
    write_layer("a.gpkg", shapes, FIELD_NAME=["Home", "HOME ", "Back"], Crop=["a", "b", None])
    assert acres(load(boundaries="a.gpkg")) == {"Home": 80, "Back": 10}
    assert "Crop is empty in feature 3" in refusal(boundaries={"file": "a.gpkg", "name": "crop"})
    assert "It has FIELD_NAME, Crop." in refusal(boundaries={"file": "a.gpkg", "name": "Fld"})
    write_layer("b.shp", shapes[:2], TRACTNBR=[71.0, 71.0], CLUNBR=[1, 2])
    assert acres(load(boundaries="b.shp")) == {"71-1": 40, "71-2": 40}
    write_layer("c.gpkg", shapes, Crop=list("abc"))
    assert "which attribute names a field. It has Crop." in refusal(boundaries="c.gpkg")
    write_layer("d.gpkg", [FORTY]).rename("Home place!.gpkg")
    assert acres(load(boundaries="Home place!.gpkg")) == {"Home place!": 40}


def test_overlaps_and_unmatched_names_draw_notices(load, folder):
    (folder / "t.csv").write_text("name,slope\nnorth,2\nSou,3\n")
    fields = {"North": FORTY, "South": box(0, -1320, 1320, 33), "East": box(1320, 33, 1999, 99)}
    notices = said(load(fields=fields, files=["t.csv"]))
    assert "counts in both: North and South by 1.00 ac." in notices
    assert "no map, for Sou. Did you mean South?" in notices
    assert "no table names South, East" in notices


def test_an_invalid_ring_is_mended(load):
    found = load(fields={"Tie": BOW_TIE, "Twice": shapely.MultiPolygon([FORTY, box(9, 9, 99, 99)])})
    assert acres(found) == pytest.approx({"Tie": 20, "Twice": 40}, abs=0.01)
    assert "mended an invalid shape (self-intersection), in features 1, 2" in said(found)


def test_heights_collections_and_open_rings(load, folder):
    ring = [[*each, 200, 7] for each in in_degrees(FORTY).exterior.coords[:-1]]
    (folder / "f.json").write_text(json.dumps({"type": "Polygon", "coordinates": [ring]}))
    nested = shapely.GeometryCollection([shapely.MultiPoint([WELL, (-50, 9)]), box(-99, 0, -70, 9)])
    write_raw(folder / "w.gpkg", [shapely.force_3d(in_degrees(nested), 200)])
    found = load(wells("w.gpkg"), boundaries="f.json")
    assert (acres(found), gaps(found)) == ({"f": 40}, [50, 70, 100])
    assert not shapely.has_z(found.atlas.features[0].shapes).any()
    assert "a ring that was not closed" in said(found)


@pytest.mark.parametrize(
    ("part", "cause"),
    [("dbf", "lacks f.dbf"), ("shx", "lacks f.shx"), ("prj", "states no coordinate system")],
)
def test_a_shapefile_needs_its_parts(refusal, folder, part, cause):
    write_layer("f.shp", [FORTY], crs="EPSG:3071")
    (folder / f"f.{part}").unlink()
    assert cause in refusal(boundaries="f.shp")


def test_crs_is_for_a_file_that_states_none(load, refusal, folder):
    write_layer("f.shp", [FORTY], crs="EPSG:3071")
    assert acres(load(boundaries={"file": "f.shp", "crs": 3071})) == {"f": 40}
    assert "The file says that it is in" in refusal(boundaries={"file": "f.shp", "crs": 26916})
    (folder / "f.prj").unlink()
    assert acres(load(boundaries={"file": "f.shp", "crs": "epsg:3071"})) == {"f": 40}
    assert "do not fit WGS 84" in refusal(boundaries={"file": "f.shp", "crs": 4326})
    assert "as a code" in refusal(boundaries={"file": "f.shp", "crs": "+init=./own:1"})
    assert "no known coordinate" in refusal(boundaries={"file": "f.shp", "crs": 999999})


def test_an_old_datum_draws_a_notice(load):
    write_layer("w.gpkg", [WELL], crs="EPSG:4267")
    assert "North American Datum 1927, may put it off" in said(load(wells("w.gpkg")))


def test_what_is_not_boundaries_is_refused(refusal, folder):
    write_layer("points.gpkg", [WELL])
    assert "holds points, and boundaries must be polygons" in refusal(boundaries="points.gpkg")
    write_layer("swaths.gpkg", [box(0, y, 60, y + 9) for y in range(0, 900, 9)], Field=["A"] * 100)
    assert "swaths" in refusal(boundaries="swaths.gpkg")
    write_raw(folder / "swapped.gpkg", [box(44.5, -87.6, 44.51, -87.59)])
    assert "axes are swapped" in refusal(boundaries="swapped.gpkg")
    assert "axes are swapped" in refusal(wells("swapped.gpkg"))


@pytest.mark.parametrize("suffix", ["geojson", "shp", "gpkg", "gdb"])
def test_a_layer_that_tells_nothing_says_so(load, refusal, suffix):
    far = [Point(x * MILE, 0) for x in (-200, 200)]
    assert "nowhere near the fields" in refusal(wells(f"far.{suffix}", far))
    county = load(wells(f"county.{suffix}", [Point(20 * MILE, 0)]))
    assert gaps(county) == []
    assert "nothing in it is within" in said(county)
    assert "has no geometry" in said(load(wells(f"gap.{suffix}", [WELL, None])))


def test_an_empty_layer_is_refused(refusal, folder):
    write_raw(folder / "w.shp", [], geometry_type="Point")
    assert "no features. If there are none, put `distance_to_private_well: none`" in refusal(
        wells("w.shp")
    )


def test_attributes_are_read_as_cells_are(load):
    halves = [box(0, 0, 660, 1320), box(660, 0, 1320, 1320)]
    found = load(
        {
            "shapes": halves,
            "attributes": {"D": [2.5, numpy.nan], "CLASS": ["2 to 5 ft", ""]},
            "columns": {"d": "depth_to_bedrock (ft)", "CLASS": "mapped_depth"},
            "sets": {"slope": "3%"},
            "elsewhere": {"mapped_depth": "over 5"},
        }
    )
    assert found.atlas.covers[0].facts == [
        {"slope": 3, "depth_to_bedrock": 30, "mapped_depth": "2-5"},
        {"slope": 3, "mapped_depth": None},  # and so not over 5
    ]
    assert found.atlas.elsewhere == {"mapped_depth": "over_5"}
    assert "CLASS gives no mapped_depth in feature 2" in said(found)


def test_a_texture_that_is_not_known_is_left_open_as_in_a_table(load):
    found = load({"shapes": [FORTY], "attributes": {"T": ["pudding"]}, "columns": {"T": "texture"}})
    assert found.atlas.covers[0].facts == [{}]
    assert "'pudding' names no soil texture" in said(found)


def test_every_mistake_has_its_line(folder):
    write_layer("f.geojson", [FORTY], CLASS=["shallowish"], DEPTH=[3])
    lines = {
        "columns: {CLASS: mapped_depth}": "In feature 1",
        "columns: {CLASS: in_swqma}": "In feature 1",
        "columns: {DEPTH: depth_to_bedrock}": "`depth_to_bedrock (UNIT)`",
        "columns: {DEPTH: a2809_rate (gal/ac)}": "A layer cannot give this",
        "sets: {rate: 5000 gal/ac}": "A layer cannot give this",
        "sets: {slop: 2}": "Did you mean slope?",
        "sets: {slope: 2}, accuracy: 3 ft": "only for a layer that `is`",
        "is: private_wel": "Did you mean private_well?",
        "is: conduit, accuracy: 10-30 ft": "Give one distance",
        "is: conduit, acuracy: 3 ft": "Did you mean accuracy?",
        "elsewhere: {slope: 2}": "Say what this layer tells",
        "is: conduit, elsewhere: {slope: 3}": "another value",
    }
    layers = "".join(f"  - {{file: f.geojson, {each}}}\n" for each in lines)
    (folder / "farm.yaml").write_text(f"farm: A\nboundaries: f.geojson\nlayers:\n{layers}")
    with pytest.raises(InputError) as caught:
        RULES.load(["farm.yaml"])
    assert [each.line for each in caught.value.problems] == list(range(4, 4 + len(lines)))
    for problem, cause in zip(caught.value.problems, lines.values(), strict=True):
        assert cause in problem.message


@pytest.mark.parametrize("suffix", ["vrt", "geojson", "json", "kml", "kmz", "gpkg", "zip", "shp"])
def test_a_file_that_points_at_another_is_refused_by_any_name(refusal, folder, suffix):
    real = write_layer(folder / "real.geojson", [WELL])
    write_layer("w.shp", [WELL])
    layer = f'<OGRVRTLayer name="real"><SrcDataSource>{real}</SrcDataSource></OGRVRTLayer>'
    (folder / f"w.{suffix}").write_text(f"<OGRVRTDataSource>{layer}</OGRVRTDataSource>")
    assert any(each in refusal(wells(f"w.{suffix}")) for each in ("is not", "as a zip"))


def test_no_address_is_followed(refusal, folder, address):
    assert "Only local files" in refusal(wells(address))
    assert "Only local files" in refusal(wells(f"/vsicurl/{address}"))
    link = f"<NetworkLink><Link><href>{address}</href></Link></NetworkLink>"
    (folder / "w.kml").write_text(kml(placemark(WELL) + link))
    assert "network link" in refusal(wells("w.kml"))
    crs = {"type": "link", "properties": {"href": address}}
    (folder / "w.json").write_text(json.dumps({**in_degrees(WELL).__geo_interface__, "crs": crs}))
    assert "link to one is not followed" in refusal(wells("w.json"))


def test_a_geopackage_may_not_borrow_a_table(refusal):
    write_layer("w.gpkg", [WELL])
    with closing(sqlite3.connect("w.gpkg")) as database, database:
        database.execute("PRAGMA writable_schema = ON")
        sql = "CREATE VIRTUAL TABLE other USING VirtualOGR('fields.geojson')"
        database.execute(
            "INSERT INTO sqlite_master VALUES ('table', 'other', 'other', 0, ?)", [sql]
        )
    assert "virtual table" in refusal(wells("w.gpkg"))


def test_proj_is_offline_while_reading(folder, monkeypatch):
    states, project = [], pyproj.Proj.__call__

    def spy(*arguments, **options):
        states.append(pyproj.network.is_network_enabled())
        return project(*arguments, **options)

    farm = write_farm(folder)
    monkeypatch.setattr(pyproj.Proj, "__call__", spy)
    pyproj.network.set_network_enabled(True)  # nothing here needs a grid
    try:
        RULES.load([farm])
        assert (set(states), pyproj.network.is_network_enabled()) == ({False}, True)
    finally:
        pyproj.network.set_network_enabled()


def test_only_the_files_that_were_sent_are_opened(load, refusal):
    write_layer("f.shp", [FORTY])
    sent = {f"f.{each}": f"f.{each}" for each in ("shp", "shx", "dbf")}
    assert "states no coordinate system" in refusal(boundaries="f.shp", sent=sent)
    sent["f.prj"] = "f.prj"
    kept = {name: shutil.copy(name, f"upload{at}") for at, name in enumerate(sent)}
    assert acres(load(boundaries="f.shp", sent=kept)) == {"f": 40}
    assert "was not sent" in refusal(wells(shapes=[WELL]), boundaries="f.shp", sent=kept)


@pytest.mark.parametrize("part", ["shp", "shx", "dbf"])
def test_a_shapefile_that_is_cut_short_is_refused(refusal, folder, part):
    write_layer("w.shp", [WELL] * 9, Owner=["A"] * 9)
    file = folder / f"w.{part}"
    file.write_bytes(file.read_bytes()[:-30])
    assert "cut short" in refusal(wells("w.shp"))


def test_a_damaged_shape_is_not_passed_over(refusal, folder):
    write_layer("w.shp", [box(1400, 0, 1500, 99), FORTY])
    damaged = bytearray((folder / "w.shp").read_bytes())
    damaged[148:152] = (9999).to_bytes(4, "little")  # the first shape's count of points
    (folder / "w.shp").write_bytes(damaged)
    assert "cannot be read" in refusal(wells("w.shp"))
    assert "cannot be read" in refusal(boundaries="w.shp")


def test_a_download_that_left_features_out_is_refused(refusal, folder):
    document = json.loads(write_layer("w.geojson", [WELL]).read_text())
    (folder / "w.geojson").write_text(json.dumps({**document, "exceededTransferLimit": True}))
    assert "left features out" in refusal(wells("w.geojson"))


@pytest.mark.parametrize(
    ("limit", "most", "suffix", "words"),
    [
        *[("MOST_FEATURES", 50, each, "50 features") for each in ("geojson", "csv", "gpkg")],
        *[("MOST_VERTICES", 50, each, "50 vertices") for each in ("kml", "shp")],
        ("LARGEST_UNPACKED_MB", 0.001, "zip", "MB once unpacked"),
        ("LARGEST_UNPACKED_MB", 0.001, "kmz", "MB once unpacked"),
        ("LARGEST_TEXT_MB", 0.003, "geojson", "MB for a map in a text format"),
    ],
)
def test_limits(refusal, monkeypatch, limit, most, suffix, words):
    monkeypatch.setattr(limits, limit, most)
    assert words in refusal(wells(f"w.{suffix}", [WELL] * 99))


def test_the_limit_on_features_is_for_the_part_near_the_farm(load, monkeypatch):
    monkeypatch.setattr(limits, "MOST_FEATURES", 50)
    assert gaps(load(wells("w.gpkg", [WELL, *[Point(9 * MILE, 0)] * 299]))) == [100]


def test_no_part_of_a_map_is_overwritten(folder):
    (folder / "t.csv").write_text("name,slope\nNorth,2\n")
    write_farm(folder, layers=[wells("w.csv", [WELL])], files=["t.csv"])
    result = CliRunner().invoke(main, ["check", "farm.yaml", "--output", "w.csv"])
    assert (result.exit_code, "would overwrite" in result.output) == (2, True)


def test_without_the_extra_one_line_says_how_to_get_it(folder):
    write_farm(folder)
    program = "import sys; sys.modules['pyogrio'] = None; from pyrules.cli import main; main()"
    command = [sys.executable, "-c", program, "check", folder / "farm.yaml"]
    done = subprocess.run(command, capture_output=True, text=True, check=False, cwd=ROOT)
    (line,) = done.stderr.splitlines()
    assert (done.returncode, "pip install 'pyrules-wi[maps]'" in line) == (2, True)
