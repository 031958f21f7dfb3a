"""Seeded complete cases, each on a field of its own. The figures are data, not law."""

from __future__ import annotations

import csv
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import TypeAlias

Row: TypeAlias = dict[str, str | int]

SEED = 151
DEPTHS = ("depth_to_bedrock", "incorporation_depth")  # in inches; the rest are in the usual unit
TEXTURES = (
    *("sand", "loamy_sand", "sandy_loam", "loam", "silt_loam", "silt", "sandy_clay_loam"),
    *("clay_loam", "silty_clay_loam", "sandy_clay", "silty_clay", "clay"),
)
SHARE_AT_EDGES = 0.3


def draw(count: int, seed: int = SEED) -> Iterator[Row]:
    random = Random(seed)
    return (_row(random, number) for number in range(count))


def with_units(row: Row) -> Row:
    return row | {fact: f"{row[fact]} in" for fact in DEPTHS}


def write_table(path: Path, rows: Iterable[Row]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        for number, row in enumerate(rows):
            if not number:
                writer.writerow(f"{fact} (in)" if fact in DEPTHS else fact for fact in row)
            writer.writerow(row.values())


def _row(random: Random, index: int) -> Row:
    def number(low: int, high: int, edges: Sequence[int]) -> int:
        if random.random() < SHARE_AT_EDGES:
            return random.choice(edges) + random.randint(-1, 1)
        return random.randint(low, high)

    def maybe(share: float, high: int, *edges: int) -> int | str:
        return number(1, high, edges) if random.random() < share else "none"

    def answer(share_yes: float) -> str:
        return "yes" if random.random() < share_yes else "no"

    liquid = random.random() < 0.7
    methods = ("surface", "incorporated", "injected" if liquid else "incorporated", "grazing")
    if liquid:
        rate = number(2_000, 22_000, (6_750, 10_000, 13_500, 20_000, 27_000))
    else:
        rate = number(3, 25, (15,))
    this_week = random.randint(1, rate) if random.random() < 0.2 else 0
    this_year = this_week + (random.randint(1, rate) if random.random() < 0.3 else 0)
    return {
        "name": f"Field {index + 1}",
        "depth_to_bedrock": number(14, random.choice((60, 260)), (24, 36, 60, 240)),
        "depth_to_water_table": "none",  # sub. (3) is outside the comparison
        "soil_texture": random.choice(TEXTURES),
        "slope": number(0, 14, (6,)),
        "drains_to_closed_depression": answer(0.15),
        "distance_to_community_well": maybe(0.1, 6_000, 1_000),
        "distance_to_private_well": maybe(0.7, 2_500, 250, 300),
        "upslope_of_well": answer(0.3),
        "distance_upslope_of_conduit": maybe(0.15, 1_500, 300),
        "distance_downslope_of_conduit": maybe(0.15, 1_500, 100),
        "distance_to_flow_channel": maybe(0.2, 900, 100),
        "distance_to_closed_depression": maybe(0.2, 900, 100),
        "long_term_no_till": answer(0.2),
        "established_crop": answer(0.25),
        "pre_tillage_waiver": answer(0.05),
        "manure": "liquid" if liquid else "solid",
        "method": random.choices(methods, (10, 10, 10, 1))[0],
        "incorporation_time": number(1, 96, (24, 72)),
        "incorporation_depth": number(2, 8, (4, 6)),
        "pre_tillage": answer(0.6),
        "rate": rate,
        "earlier_this_week": this_week,
        "earlier_this_year": this_year,
        "a2809_rate": number(rate, 3 * rate, (rate + this_year,)),
        "days_to_planting": maybe(0.6, 60, 10),
        "treated": answer(0.1),
        "fecal_coliform": number(1_000, 900_000, (500_000,)),
        "time_to_runoff": maybe(0.3, 120, 24),
    }
