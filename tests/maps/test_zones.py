"""Zones against areas that are known in closed form. The distances are those of NR 151.075(13)."""

from math import pi

import pytest
import shapely
from drawing import ACRE, FORTY, write_farm

import pyrules
from pyrules.read.maps.atlas import Cover
from pyrules.values.domain import Span
from pyrules.values.units import size

CLEAR = {
    "soil_texture": "silt loam",
    "slope": "2 %",
    "depth_to_water_table": "none",
    "distance_to_community_well": "none",
    "distance_to_private_well": "none",
    "distance_to_conduit": "none",
    "distance_to_flow_channel": "none",
    "distance_to_closed_depression": "none",
    "drains_to_closed_depression": "no",
    "long_term_no_till": "no",
    "established_crop": "no",
}
EVERYWHERE = shapely.box(-99, -99, 1419, 1419)
WEST, EAST = shapely.box(-99, -99, 660, 1419), shapely.box(660, -99, 1419, 1419)
MIDDLE = shapely.Point(660, 660)
RULES = pyrules.Rules()


def rock(depth_class, shape=EVERYWHERE):
    return {"shapes": [shape], "sets": {"mapped_depth": depth_class}}


def probed(depth, shape):
    return {"shapes": [shape], "sets": {"depth_to_bedrock": depth}}


def feature(sort, *shapes, **more):
    return {"shapes": list(shapes), "is": sort, **more}


@pytest.fixture
def mapped(tmp_path):
    def forty(*layers, field=FORTY, rules=RULES, **facts):
        if not any("sets" in each for each in layers) and "mapped_depth" not in facts:
            layers = (rock("5-20"), *layers)
        sorts = {f"distance_to_{each['is']}" for each in layers if "is" in each}
        stated = {name: value for name, value in CLEAR.items() if name not in sorts} | facts
        (result,) = rules.map(write_farm(tmp_path, {"North": field}, layers, set=stated))
        assert result.acres == pytest.approx(field.area / ACRE, rel=1e-4)
        return result

    return forty


def covers(acres, square_feet, edge):
    """No less than the true area, and less than a foot more along its edge."""
    return square_feet <= acres * ACRE <= square_feet + edge


@pytest.mark.parametrize(("well", "share"), [(MIDDLE, 1), (shapely.Point(0, 0), 1 / 4)])
def test_a_well_bars_its_circle(mapped, well, share):
    found = mapped(feature("private_well", well), upslope_of_well="no")
    assert covers(found.acres_cannot, share * pi * 250**2, share * 2 * pi * 250)
    assert [zone.status for zone in found.zones] == ["can", "cannot"]
    assert found.zones[1].limited_by == ("NR 151.075(13)(b)",)
    assert found.zones[1].max_rate == {"solid": "0 tons/ac", "liquid": "0 gal/ac"}


def test_a_well_outside_the_field_bars_a_segment(mapped):
    found = mapped(feature("community_well", shapely.Point(660, -800)))
    half_angle = 0.6435011088  # whose cosine is 800 / 1,000
    assert covers(found.acres_cannot, half_angle * 1000**2 - 800 * 600, 2000 * half_angle)


def test_a_hole_is_no_part_of_the_field_and_a_well_in_it_counts(mapped):
    field = FORTY.difference(shapely.box(560, 560, 760, 760))
    found = mapped(feature("private_well", MIDDLE), field=field, upslope_of_well="no")
    assert covers(found.acres_cannot, pi * 250**2 - 200**2, 2 * pi * 250)


def test_a_hole_in_a_layer_lies_elsewhere(mapped):
    shallow = rock("0-2", EVERYWHERE.difference(shapely.box(330, 330, 990, 990)))
    found = mapped(shallow | {"elsewhere": {"mapped_depth": "5-20"}})
    assert (found.acres_can, found.acres_cannot) == pytest.approx((10, 30), abs=0.005)


def test_a_channel_bars_a_strip_with_round_ends(mapped):
    found = mapped(feature("flow_channel", shapely.LineString([(300, 300), (780, 940)])))
    assert covers(found.acres_cannot, 800 * 200 + pi * 100**2, 2 * 800 + 2 * pi * 100)


@pytest.mark.parametrize(
    ("facts", "others", "is_cleared"),
    [
        ({}, [], False),
        ({"distance_to_private_well": "none"}, [], True),
        ({"keeps_setbacks": "yes"}, [], True),
        ({}, [feature("private_well", shapely.Point(-900, 0))], True),
    ],
)
def test_a_layer_of_some_wells_bars_ground_and_clears_none(mapped, facts, others, is_cleared):
    found = mapped(feature("private_well", MIDDLE, holds="some"), *others, **facts)
    assert covers(found.acres_cannot, pi * 250**2, 2 * pi * 250)
    # A well is a conduit too, and which side of it is uphill is not known.
    assert found.acres_can == pytest.approx((40 - pi * 300**2 / ACRE) * is_cleared, abs=0.05)


@pytest.mark.parametrize(
    "layer", [feature("conduit", MIDDLE, holds="most"), rock("2-5") | {"holds": "some"}]
)
def test_holds_is_all_or_some_and_only_of_features(mapped, layer):
    with pytest.raises(pyrules.InputError, match="holds"):
        mapped(layer)


def test_accuracy_puts_a_ring_in_doubt(mapped):
    line = shapely.LineString([(660, -500), (660, 1900)])
    found = mapped(feature("flow_channel", line, accuracy="30 ft"))
    assert covers(found.acres_cannot, 2 * 70 * 1320, 2 * 1320)
    assert covers(found.acres_cannot + found.acres_may, 2 * 130 * 1320, 2 * 1320)


@pytest.mark.parametrize(
    ("side", "barred", "restricted"), [("unknown", 100, 300), ("yes", 300, 300), ("no", 100, 100)]
)
def test_the_uphill_side_of_a_conduit_is_open_until_stated(mapped, side, barred, restricted):
    found = mapped(feature("conduit", MIDDLE), upslope_of_conduit=side)
    assert covers(found.acres_cannot, pi * barred**2, 2 * pi * barred)
    assert covers(found.acres - found.acres_can, pi * restricted**2, 2 * pi * restricted)
    gains = {gain.fact: gain.acres for gain in found.gains}
    assert gains.get("upslope_of_conduit", 0) == pytest.approx(found.acres_may)


def test_a_layer_can_state_the_uphill_side(mapped):
    uphill = {"shapes": [WEST], "sets": {"upslope_of_conduit": "yes"}}
    uphill["elsewhere"] = {"upslope_of_conduit": "no"}
    found = mapped(rock("5-20"), uphill, feature("conduit", MIDDLE))
    assert covers(found.acres_cannot, pi * (300**2 + 100**2) / 2, pi * 400)
    assert found.acres_may == 0


def test_a_feature_keeps_its_setback_whatever_is_stated(mapped):
    found = mapped(feature("conduit", MIDDLE), keeps_setbacks="yes", distance_to_conduit="none")
    assert covers(found.acres - found.acres_can, pi * 300**2, 2 * pi * 300)


def test_classes_that_overlap_leave_the_overlap_in_doubt(mapped):
    found = mapped(rock("0-2", shapely.box(-99, -99, 990, 1419)), rock("5-20", EAST))
    acres = found.acres_can, found.acres_may, found.acres_cannot
    assert acres == pytest.approx((10, 10, 20), abs=0.005)
    gains = {gain.past_class: round(gain.acres, 2) for gain in found.gains}
    assert gains == {False: 10, True: 20}


def test_probing_overrides_the_class_either_way(mapped):
    deep, thin = shapely.box(0, 0, 660, 330), shapely.box(660, 0, 1320, 660)
    classes = rock("0-2", WEST), rock("5-20", EAST)
    found = mapped(*classes, probed("8 ft", deep), probed("18 in", thin))
    assert (found.acres_can, found.acres_cannot) == pytest.approx((15, 25), abs=0.01)
    assert [zone.status for zone in found.zones] == ["can", "cannot"]  # like answers are merged


def test_a_class_for_the_whole_field_counts(mapped):
    assert mapped(mapped_depth="0-2").acres_cannot == pytest.approx(40, abs=0.005)


def test_probing_could_raise_the_rate_on_sand(mapped):
    """Table 1 gives sand 6,750 gal/ac down to 5 ft, and 13,500 below."""
    found = mapped(probed("4-8 ft", EVERYWHERE), soil_texture="sand")
    (zone,), (gain,) = found.zones, found.gains
    assert (zone.max_rate["liquid"], gain.max_rate["liquid"]) == ("6,750 gal/ac", "13,500 gal/ac")
    assert gain.faster_acres == pytest.approx(40, abs=0.005)


def test_probing_could_clear_ground_that_only_the_map_bars(mapped):
    """Sub. (9) bars under 2 ft. From there, Table 1 gives silt loam 13,500 gal/ac."""
    (gain,) = mapped(rock("0-2", WEST), rock("over 20", EAST)).gains
    assert (gain.past_class, gain.max_rate["liquid"]) == (True, "13,500 gal/ac")
    assert gain.acres == pytest.approx(20, abs=0.005)
    assert not mapped(probed("18 in", EVERYWHERE)).gains


def test_a_higher_rate_comes_with_its_terms(mapped):
    (zone,) = mapped(probed("4 ft", EVERYWHERE), a2809_rate="16,000 gal/ac").zones
    assert (zone.usual_rate["liquid"], zone.top_rate["liquid"]) == (13_500, 16_000)
    assert "13,500 gal/ac if you inject it or work it in within 24 h, go no deeper" in zone.text
    assert "16,000 gal/ac if you also spread within 10 days of planting" in zone.text


def test_deep_ground_has_no_figure_and_the_small_print_covers_every_zone(mapped):
    found = mapped(probed("30 ft", shapely.box(-99, -99, 990, 1419)), rock("2-5"))
    assert found.zones[0].top_rate == {"solid": None, "liquid": None}
    assert found.zones[0].text == "Not reached, because depth to bedrock is 30 ft, over 20 ft."
    assert "NR 151.075(7)" in {note.citation for note in found.not_checked}
    assert any("map's class" in note.text for note in found.assumed)


def test_an_amendment_redraws_the_map(mapped, tmp_path):
    (path := tmp_path / "wider.yaml").write_text("private_well_setback: 400 ft\n")
    found = mapped(feature("private_well", MIDDLE), rules=RULES.amended(path))
    assert covers(found.acres_cannot, pi * 400**2, 2 * pi * 400)


@pytest.mark.parametrize("surveyed", [(0, 1), (1, 3), (4.5, 7), (7, 30), (25, 30)])
@pytest.mark.parametrize("depth", ["0-2 ft", "1-5 ft", "2.5-5 ft", "4-25 ft"])
def test_a_surveys_rock_never_eases_another_sources_depth(tmp_path, depth, surveyed):
    workload = RULES.load(write_farm(tmp_path, layers=[probed(depth, EVERYWHERE)], set=CLEAR))
    (alone,) = RULES.map(workload)[0].zones
    atlas, span = workload.atlas, Span(*(int(feet * 2) * size("ft") / 2 for feet in surveyed))
    survey = Cover([atlas.boundaries[0].shape.buffer(9)], [{"depth_to_any_bedrock": span}], True)
    atlas.covers.append(survey)
    (zone,) = RULES.map(workload)[0].zones
    assert "depth_to_any_bedrock" in zone.facts
    assert (zone.status, zone.max_rate, zone.text) == (alone.status, alone.max_rate, alone.text)
