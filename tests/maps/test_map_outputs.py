"""`pyrules map`: its text, table, layers and pictures, each read back."""

import csv
import io
import json
import re
import subprocess
import sys
from html.parser import HTMLParser
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
import shapely
from click.testing import CliRunner
from pyogrio import raw
from pyproj import Geod
from shapely.geometry import mapping, shape

import pyrules
from pyrules.cli import main
from pyrules.render.maps.drawing import farm_svg, feature_labels, field_svg
from pyrules.render.maps.layers import WRITERS, Layer, Placemark

EARTH = Geod(ellps="WGS84")
FOOT, ACRE = 0.3048, 4046.8564224
SVG, KML = "{http://www.w3.org/2000/svg}", "{http://www.opengis.net/kml/2.2}"
AWKWARD = '=Süd <b>&"2"</b>'
FARM = """\
farm: Ridge <i>View</i>
boundaries: {file: fields.geojson, name: FIELD}
layers:
  - {file: rock.geojson, sets: {mapped_depth: 0-2}, elsewhere: {mapped_depth: 2-5}}
  - {file: wells.geojson, is: private_well}
set: {soil_texture: silt loam, keeps_setbacks: yes, depth_to_water_table: none, slope: 2,
  distance_to_closed_depression: none, drains_to_closed_depression: no}
"""


def at(east, north):
    """A point so many feet from the farm's corner."""
    x, y, _ = EARTH.fwd(-87.6, 44.5, 0, north * FOOT)
    return EARTH.fwd(x, y, 90, east * FOOT)[:2]


def box(west, south, east, north):
    return shapely.Polygon([at(west, south), at(east, south), at(east, north), at(west, north)])


def ground_acres(geometry):
    return EARTH.geometry_area_perimeter(shapely.orient_polygons(geometry))[0] / ACRE


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    """North is 40 ac, with 10 ac of rock on its west side. The other is 10 ac, around a well."""
    folder = tmp_path_factory.mktemp("farm")
    layers = {
        "fields": [(box(0, 0, 1320, 1320), "North"), (box(2000, 0, 2660, 660), AWKWARD)],
        "rock": [(box(-50, -50, 330, 1400), "")],
        "wells": [(shapely.Point(at(2330, 330)), "")],
    }
    for name, rows in layers.items():
        features = [
            {"type": "Feature", "geometry": mapping(each), "properties": {"FIELD": field}}
            for each, field in rows
        ]
        content = {"type": "FeatureCollection", "features": features}
        (folder / f"{name}.geojson").write_text(json.dumps(content))
    (folder / "farm.yaml").write_text(FARM)
    return folder / "farm.yaml"


@pytest.fixture(scope="module")
def results(farm):
    return pyrules.map(farm)


def run(*arguments, status=0):
    done = CliRunner().invoke(main, ["map", *map(str, arguments)])
    assert done.exit_code == status, done.output
    return done


def read_layer(path, layer=None):
    meta, _, shapes, columns = raw.read(str(path), layer=layer)
    assert meta["crs"] == "EPSG:4326"
    rows = [dict(zip(meta["fields"], row, strict=True)) for row in zip(*columns, strict=True)]
    return list(zip(shapely.from_wkb(shapes), rows, strict=True))


def test_the_text_gives_acres_rates_and_reasons_in_plain_words(farm):
    text = run(farm).stdout
    assert re.search(
        r"^North +40\.0 +30\.0 +0\.0 +10\.0 +15 tons/ac +13,500 gal/ac$", text, re.MULTILINE
    )
    assert re.search(r"^Total +50\.0 ", text, re.MULTILINE)
    # The rock comes before the well's 250 ft, which take 4.5 ac.
    assert re.search(r"10\.0 ac  North: .*?151\.075\(9\).*?4\.5 ac.*?\(13\)\(b\)", text, re.DOTALL)
    assert "\nAssumed: " in text
    assert "\nNot checked: " in text
    assert "_" not in text.replace("Next step: state long_term_no_till", "")  # the name to type


def test_verbose_lists_every_zone(farm, results):
    listed = re.findall(
        r"^  (Zone [A-Z]) +[<\d.]+ ac  (\w+)", run(farm, "--verbose").stdout, re.MULTILINE
    )
    assert listed == [(zone.area, zone.status) for each in results for zone in each.zones]


def test_json_has_each_field_with_its_zones(farm):
    answer = json.loads(run(farm, "--format", "json").stdout)
    north = answer["results"][0]
    acres = [north[name] for name in ("acres", "acres_can", "acres_may", "acres_cannot")]
    assert (north["name"], answer["problems"]) == ("North", [])
    assert acres == pytest.approx([40, 30, 0, 10], abs=0.05)
    for zone in north["zones"]:
        assert {"area", "status", "facts", "citations", "max_rate"} <= zone.keys()
        assert ground_acres(shape(zone["geometry"])) == pytest.approx(zone["acres"], abs=0.01)


def test_csv_has_a_row_for_each_zone_and_runs_no_formula(farm, results):
    rows = list(csv.DictReader(io.StringIO(run(farm, "--format", "csv").stdout)))
    assert len(rows) == sum(len(each.zones) for each in results)
    assert {row["name"] for row in rows} == {"North", f"'{AWKWARD}"}
    assert [(row["status"], row["max_solid"], row["max_liquid"]) for row in rows[:2]] == [
        ("can", "15", "13500"),
        ("cannot", "0", "0"),
    ]


@pytest.mark.parametrize("suffix", ["geojson", "gpkg", "zip"])
def test_a_layer_reads_back(farm, results, tmp_path, suffix):
    run(farm, "--output", path := tmp_path / f"zones.{suffix}")
    rows = read_layer(path)
    assert [(row["field"], row["zone"], row["status"], row["reason"][:200]) for _, row in rows] == [
        (each.name, zone.area, zone.status, zone.text[:200])
        for each in results
        for zone in each.zones
    ]
    for geometry, row in rows:
        assert ground_acres(geometry) == pytest.approx(row["acres"], abs=0.01)
    assert [(row["max_solid"], row["max_liquid"]) for _, row in rows[:2]] == [(15, 13500), (0, 0)]
    assert rows[1][1]["citations"] == "NR 151.075(9)"
    assert list(tmp_path.iterdir()) == [path]


def test_geojson_goes_to_standard_output_too(farm, tmp_path):
    run(farm, "--output", path := tmp_path / "zones.geojson")
    assert run(farm, "--format", "geojson").stdout_bytes == path.read_bytes()


def test_kml_has_a_folder_for_each_field_and_a_style_for_each_status(farm, results, tmp_path):
    run(farm, "--output", path := tmp_path / "zones.kml")
    root = ElementTree.parse(path).getroot()
    colours = {
        each.get("id"): each.findtext(f"{KML}PolyStyle/") for each in root.iter(f"{KML}Style")
    }
    assert colours["cannot"].endswith("d7")  # KML puts red last
    for index, (folder, result) in enumerate(zip(root.iter(f"{KML}Folder"), results, strict=True)):
        styles = [each.text for each in folder.iter(f"{KML}styleUrl")]
        assert styles == [f"#{zone.status}" for zone in result.zones]
        acres = [ground_acres(geometry) for geometry, _ in read_layer(path, index)]
        assert acres == pytest.approx([zone.acres for zone in result.zones], abs=0.01)
    data = {each.get("name"): each[0].text for each in root.find(f".//{KML}ExtendedData")}
    assert (data["field"], float(data["max_liquid"])) == ("North", 13500)
    assert "<" not in "".join(root.itertext())  # a viewer would take it for HTML


def test_a_shapefile_takes_any_attributes(tmp_path):
    attributes = {
        "prescription_one": "é" * 200,
        "prescription_two": "13,500 gal/ac " * 30,
        "rate": None,
    }
    rows = [(mapping(box(0, 0, 100, 100)), attributes)]
    path = tmp_path / "plan.zip"
    path.write_bytes(WRITERS["zip"](Layer("plan", rows, lambda _: Placemark("", "", ""), {})))
    with ZipFile(path) as archive:
        assert archive.namelist() == [f"plan.{end}" for end in ("cpg", "dbf", "prj", "shp", "shx")]
    ((_, row),) = read_layer(path)
    assert list(row) == ["prescripti", "prescript2", "rate"]
    assert re.fullmatch(r"é{100,} \.\.\.", row["prescripti"])
    assert set(row["prescript2"].split()) == {"13,500", "gal/ac", "..."}


@pytest.mark.parametrize(
    ("name", "complaint"), [("wells.geojson", "overwrite the input"), ("zones.shp", ".zip")]
)
def test_a_bad_output_is_refused(farm, name, complaint):
    before = {each: each.read_bytes() for each in farm.parent.iterdir()}
    assert complaint in run(farm, "--output", farm.with_name(name), status=2).stderr
    assert {each: each.read_bytes() for each in farm.parent.iterdir()} == before


def test_a_bad_row_is_reported_and_the_other_fields_are_mapped(farm, tmp_path):
    (table := tmp_path / "fields.csv").write_text("name,slope\nNorth,steep\n")
    done = run(farm, table, "--format", "html", status=2)
    assert "steep" in done.stderr
    assert "steep" in done.stdout
    assert done.stdout.count('class="field"') == 1


def test_a_farm_without_boundaries_is_refused(tmp_path):
    (case := tmp_path / "field.yaml").write_text("depth_to_bedrock: 3 ft\n")
    assert "boundaries" in run(case, status=2).stderr


def drawn_zones(root):
    def filled(path):
        rings = [
            shapely.Polygon([point.split(",") for point in ring.strip("M").split()])
            for ring in path.split("z")[:-1]
        ]
        ground = shapely.Polygon()
        for ring in rings:
            ground ^= shapely.make_valid(ring)
        return ground

    paths = root.iter(f"{SVG}path")
    return [filled(each.get("d")) for each in paths if each.get("class", "").startswith("zone")]


def test_a_field_is_drawn_to_scale_with_north_up(results):
    root = ElementTree.fromstring(field_svg(results[0]))
    (feet,) = [each[1] for text in root.itertext() if (each := re.fullmatch(r"(\d+) ft", text))]
    per_unit = int(feet) / float(root.find(f".//{SVG}rect[@class='scale']").get("width"))
    can, rock = drawn_zones(root)
    west, top, east, bottom = rock.bounds
    assert [(east - west) * per_unit, (bottom - top) * per_unit] == pytest.approx(
        [330, 1320], rel=0.01
    )
    assert rock.centroid.x < can.centroid.x
    taller, shorter = (
        drawn_zones(ElementTree.fromstring(farm_svg("", results)))[n] for n in (0, 2)
    )
    assert taller.bounds[1] < shorter.bounds[1] - 100  # their south sides are level


def test_each_letter_is_in_its_zone_or_points_into_it(results):
    for result in results:
        root = ElementTree.fromstring(field_svg(result))
        dots = [(float(e.get("cx")), float(e.get("cy"))) for e in root.iter(f"{SVG}circle")]
        for zone, ground in zip(result.zones, drawn_zones(root), strict=True):
            letters = [each for each in root.iter(f"{SVG}text") if each.text == zone.letters]
            assert letters
            for letter in letters:
                middle = float(letter.get("y")) - 0.35 * float(letter.get("font-size"))
                spots = [(float(letter.get("x")), middle)] if letter.get("stroke") else dots
                assert ground.intersects(shapely.MultiPoint(spots))


def test_the_picture_needs_no_colour_and_keeps_names_as_text(farm, results, tmp_path):
    run(farm, "--output", path := tmp_path / "map.svg")
    root = ElementTree.parse(path).getroot()
    hatchings = [each.find(f"{SVG}path").get("d") for each in root.iter(f"{SVG}pattern")]
    assert len(set(hatchings)) == len(hatchings) >= 2
    texts = [each.text for each in root.iter(f"{SVG}text")]
    assert {"North", AWKWARD, "No manure", "Private well", "N"} <= set(texts)
    assert texts[0].startswith("Ridge <i>View</i>")
    assert "Not checked" in " ".join(texts)
    assert feature_labels(results) == ["private well"]


def test_a_file_that_travels_alone_says_when_the_law_was_read_another_way(farm):
    plain, other = (
        json.loads(run(farm, "--format", "geojson", *flags).stdout)["description"]
        for flags in ([], ["--reading", "band_edge=deeper"])
    )
    assert "is taken to mean" in other
    assert "is taken to mean" not in plain


def test_the_page_loads_nothing_and_gives_each_field_its_reasons(farm, results):
    page, tags = run(farm, "--format", "html").stdout, []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page)
    assert not {tag for tag, _ in tags} & {"script", "link", "img", "image", "iframe", "b", "i"}
    ids = [attributes["id"] for _, attributes in tags if "id" in attributes]
    assert len(set(ids)) == len(ids)
    assert set(re.findall(r"url\((.*?)\)", page)) <= {f"#{each}" for each in ids}
    overview, north, other = page.replace("\N{NO-BREAK SPACE}", " ").split('class="field"')
    assert [part.count("<svg") for part in (overview, north, other)] == [1, 1, 1]
    assert all(said in north for said in ("13,500 gal/ac", "151.075(9)", results[0].zones[1].text))
    assert "(13)(b)" in other


def test_importing_everything_leaves_pythons_map_alone_and_loads_no_map_library():
    program = (
        "import sys, builtins, pyrules.cli.mapping, pyrules.reports\n"
        "from pyrules import *\n"
        "print(map is builtins.map, {'shapely', 'pyproj', 'pyogrio', 'numpy'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stdout.split() == [b"True", b"set()"]
