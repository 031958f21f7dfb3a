"""A seeded log of manure applications on invented fields. The figures are data, not law."""

from __future__ import annotations

import csv
from datetime import date, timedelta
from pathlib import Path
from random import Random

SEED = 151
ROWS_PER_FIELD = 20
ONE_FIELD_SHAPES = ("undated", "with named areas")
FIRST_DAY = date(2021, 9, 1)
DAYS = 5 * 365
TEXTURES = (
    *("silt loam",) * 4,
    *("loam", "loam", "sandy loam", "loamy sand", "sand", "silt", "clay loam", "clay"),
    *("silty clay loam", "sandy clay loam", "silty clay", ""),
)
MAPPED_DEPTHS = ("0-2 ft", "2-5 ft", "2-5 ft", "20-40 in", "40-60 in", "5-20 ft", "> 20 ft", "none")


def write_log(path: Path, rows: int, fields: int | None = None, seed: int = SEED) -> None:
    """Each row repeats its field's facts, and the rows come in no order."""
    random = Random(seed)
    count = fields or max(1, rows // ROWS_PER_FIELD)
    farm = [_field(random, number) for number in range(count)]
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        for number in range(rows):
            field = farm[number] if number < count else random.choice(farm)
            row = field | _application(random)
            if not number:
                writer.writerow(row)
            writer.writerow(row.values())


def write_one_field(path: Path, rows: int, shape: str) -> None:
    """One long log, in a shape that defeats a running total."""
    random = Random(SEED)
    field = _field(random, 0) | {"depth_to_bedrock": "30 in"}
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        for number in range(rows):
            row = field | _application(random)
            if shape == "undated":
                row["date"] = ""
            else:
                row["area"] = f"strip {random.randrange(rows // 10)}" if number % 2 else ""
            if not number:
                writer.writerow(row)
            writer.writerow(row.values())


def _field(random: Random, number: int) -> dict[str, str]:
    def distance(share_near: float, furthest: int) -> str:
        if random.random() < share_near:
            return f"{random.randint(20, furthest)} ft"
        return "" if random.random() < 0.04 else "none"

    def answer(share_yes: float) -> str:
        return _answer(random, share_yes, 0.08)

    probed = f"{random.randint(14, 260)} in"
    return {
        "name": f"Farm {number // 25 + 1} field {number % 25 + 1}",
        "acres": f"{random.uniform(3, 120):.1f}",
        "depth_to_bedrock": random.choices((random.choice(MAPPED_DEPTHS), probed, ""), (11, 8, 1))[
            0
        ],
        "depth_to_water_table": random.choice(
            ("> 6 ft", "> 6 ft", "none", f"{random.randint(12, 120)} in", "1-3 ft", "")
        ),
        "soil_texture": random.choice(TEXTURES),
        "slope": random.choice(("0-2", "2-6", "6-12", f"{random.uniform(0, 14):.1f}", "")),
        "drains_to_closed_depression": answer(0.1),
        "distance_to_community_well": distance(0.1, 6000),
        "distance_to_private_well": distance(0.7, 2500),
        "upslope_of_well": answer(0.3),
        "distance_upslope_of_conduit": distance(0.15, 1500),
        "distance_downslope_of_conduit": distance(0.15, 1500),
        "distance_to_flow_channel": distance(0.2, 900),
        "distance_to_closed_depression": distance(0.2, 900),
        "long_term_no_till": answer(0.2),
    }


def _application(random: Random) -> dict[str, str]:
    liquid = random.random() < 0.7
    method = random.choice(("surface", "incorporated", "injected" if liquid else "incorporated"))
    if random.random() < 0.03:
        method = ""
    worked_in = method in ("incorporated", "injected")
    treated = _answer(random, 0.05, 0.05)
    allowance = f"{random.randint(10, 40) * 1000} gal/ac"
    if not liquid:
        allowance = f"{random.randint(12, 45)} tons/ac"
    return {
        "date": (FIRST_DAY + timedelta(random.randrange(DAYS))).isoformat(),
        "manure": "liquid" if liquid else "solid",
        "method": method,
        "incorporation_time": random.choice(("2", "6", "12", "24", "48", "72", "96", ""))
        if method == "incorporated"
        else "",
        "incorporation_depth": random.choice(("3 in", "4 in", "4 in", "6 in", "8 in", ""))
        if worked_in
        else "",
        "pre_tillage": _answer(random, 0.6, 0.05),
        "established_crop": _answer(random, 0.25, 0.05),
        "rate": _rate(random, liquid),
        "a2809_rate": allowance if random.random() < 0.8 else "",
        "days_to_planting": random.choice(("none", "none", str(random.randint(1, 60)), "")),
        "treated": treated,
        "fecal_coliform": str(random.randint(1, 900) * 1000) if treated == "yes" else "",
        "time_to_runoff": random.choice((*("none",) * 6, str(random.randint(1, 120)), "")),
    }


def _rate(random: Random, liquid: bool) -> str:
    """Planned rates are round, and those worked out from loads are odd."""
    if random.random() < 0.02:
        return ""
    odd = random.random() < 0.4
    if liquid:
        return f"{random.randint(2000, 18000) if odd else random.randint(4, 32) * 500} gal/ac"
    return f"{round(random.uniform(3, 30), 1) if odd else random.randint(1, 6) * 5} tons/ac"


def _answer(random: Random, share_yes: float, share_unknown: float) -> str:
    if random.random() < share_unknown:
        return ""
    return "yes" if random.random() < share_yes else "no"
