"""Zones of random farms, against `check` and `allowed` at random points."""

import random
from collections import Counter
from functools import cache

import pytest
import shapely
from drawing import FORTY, feet_between, in_degrees, write_farm
from shapely.geometry import shape

import pyrules
from pyrules.values.domain import hull

RULES = pyrules.Rules()
FARM = {
    "slope": "2 %",
    "depth_to_water_table": "none",
    "distance_to_flow_channel": "none",
    "distance_to_closed_depression": "none",
    "drains_to_closed_depression": "no",
    "long_term_no_till": "no",
    "established_crop": "no",
}
GENTLE = {
    "manure": "liquid",
    "method": "injected",
    "incorporation_depth": "3 in",
    "pre_tillage": "yes",
    "time_to_runoff": "none",
    "a2809_rate": "99,000 gal/ac",
}
SETBACKS = {"community_well": 1000, "private_well": 250, "conduit": 100}  # NR 151.075(13), in feet
SEEDS = range(4)


@pytest.fixture(scope="module")
def farm(tmp_path_factory):
    @cache
    def drawn(seed):
        """Stripes of rock one way and of soil the other, with features in and about the field."""
        dice = random.Random(seed)
        stripes = [shapely.box(x, -99, x + 400, 1500) for x in range(-99, 1400, 400)]
        depths = dice.sample(["0-2", "2-5", "5-20", "over_20"], 4)
        soils = dice.sample(["sand", "sandy loam", "loam", "clay"], 4)
        covers = {
            "mapped_depth": dict(zip(depths, stripes, strict=True)),
            "soil_texture": dict(
                zip(soils, shapely.transform(stripes, lambda xy: xy[:, ::-1]), strict=True)
            ),
        }
        features = {
            sort: [shapely.Point(dice.uniform(-200, 1500), dice.uniform(0, 1320)) for _ in "abc"]
            for sort in ("private_well", "conduit")
        }
        features["community_well"] = [shapely.Point(-700, dice.uniform(0, 1320))]
        layers = [{"shapes": each, "is": sort} for sort, each in features.items()]
        layers += [
            {"shapes": list(own.values()), "attributes": {"A": list(own)}, "columns": {"A": fact}}
            for fact, own in covers.items()
        ]
        (result,) = RULES.map(write_farm(tmp_path_factory.mktemp("farm"), None, layers, set=FARM))
        return result, covers, features

    return drawn


def points(dice, features):
    """Some anywhere, and some within 2 ft of the edge of a setback."""
    found = [shapely.Point(dice.uniform(0, 1320), dice.uniform(0, 1320)) for _ in range(30)]
    for sort, own in features.items():
        for each in own * 8:
            feet = dice.choice([SETBACKS[sort], 300]) + dice.choice([-2, -0.05, 1])
            ring = each.buffer(feet, quad_segs=256).exterior
            found.append(ring.interpolate(dice.random(), normalized=True))
    return [each for each in found if FORTY.buffer(-1).contains(each)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_zone_agrees_with_check_on_each_points_own_distances(farm, seed):
    result, covers, features = farm(seed)
    seen, exact = Counter(), 0
    for point in points(random.Random(seed), features):
        (zone,) = (one for one in result.zones if shape(one.geometry).covers(in_degrees(point)))
        feet = {sort: min(feet_between(point, e) for e in own) for sort, own in features.items()}
        site = FARM | {f"distance_to_{sort}": f"{each:.3f} ft" for sort, each in feet.items()}
        site |= {f: name for f, own in covers.items() for name in own if own[name].covers(point)}
        rate = zone.usual_rate["liquid"] if zone.status == "can" else 1
        (found,) = RULES.check(site | GENTLE | {"rate": f"{rate or 50_000} gal/ac"})
        own = {"violation": "cannot", "undetermined": "may"}.get(found.verdict, "can")
        ranks = ["can", "may", "cannot"]
        assert ranks.index(zone.status) >= ranks.index(own), site
        seen[zone.status] += 1
        if site["mapped_depth"] != "over_20" and any(feet[s] <= SETBACKS[s] for s in feet):
            assert zone.status == "cannot", site
        (true,), (said,) = RULES.read(site), RULES.read(zone.facts)
        is_true = all(hull([each, true.stated[n]]) == each for n, each in said.stated.items())
        exact += is_true and zone.status == own
        assert (is_true and zone.status == own) or is_at_an_edge(result, point), (site, zone.facts)
    assert len(seen) == 3
    assert exact > 0.8 * seen.total()


def is_at_an_edge(result, point):
    """Within a foot of another zone, to which rounding may have given it."""
    around = in_degrees(point.buffer(1))
    return sum(shape(zone.geometry).intersects(around) for zone in result.zones) > 1


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_a_zones_rates_are_those_that_allowed_gives_for_its_facts(farm, seed):
    for zone in farm(seed)[0].zones:
        (allowed,) = RULES.allowed(zone.facts)
        assert bool(allowed.blocked_by) == (zone.status == "cannot")
        for form, top in zone.top_rate.items():
            tops = [each.top_rate for each in allowed.practices if each.way["manure"] == form]
            highest = max(filter(None, tops), default=0 if allowed.blocked_by else None)
            assert top == highest, (form, zone.facts)
