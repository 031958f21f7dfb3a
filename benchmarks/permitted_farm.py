"""Time the planning commands on a permitted farm, against one check of a single case.

    python benchmarks/permitted_farm.py [ROUNDS]

The farm is invented: 40 fields with county and A2809 facts, and a log of 200 rows, of which half
are still to be spread. Exits 1 if a target is missed.
"""

from __future__ import annotations

import csv
import random
import sys
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from commands import EXAMPLES, measure

FIELDS, ROWS = 40, 200
BASELINE = "one check"
# Each command's arguments, and the highest ratio that passes.
TARGETS = {
    "allowed": (["allowed"], 15),
    "fix": (["fix"], 10),
    "hauler": (["check", "--report", "hauler"], 10),
}
DEFAULT_ROUNDS = 5
FIRST_DAY = date(2025, 9, 15)
DEPTHS = {"0-2 ft": 2, "2-5 ft": 14, "5-20 ft": 16, "over 20 ft": 8}  # with their weights
TEXTURES = ("loam", "silt loam", "sandy loam", "clay loam", "loamy sand")
CROPS = ("Corn silage", "Corn silage", "Corn grain", "Alfalfa")
Row = dict[str, object]


def field(number: int, chance: random.Random) -> Row:
    crop = chance.choice(CROPS)
    return {
        "Field Name": f"K-{number:02}",
        "Acres": round(chance.uniform(15, 90), 1),
        "County": "Kewaunee",
        "Slope (%)": chance.choice((1, 2, 4, 9)),
        "Depth to bedrock": chance.choices(list(DEPTHS), list(DEPTHS.values()))[0],
        "Crop": crop,
        "Previous crop": chance.choice(CROPS[:3]),
        "Soil texture": chance.choice(TEXTURES),
        "Established crop": "Y" if crop == "Alfalfa" else "N",
        "Long term no-till": "N",
        "Keeps setbacks": "Y",
        "Depth to water table": "over 3 ft",
        "Distance to closed depression": "none",
        "Drains to closed depression": "N",
        "Permitted farm": "Y",
        "In SWQMA": "N",
        "Organic matter": round(chance.uniform(2.1, 4.5), 1),
        "Treated": "N",
    }


def application(land: Row, is_done: bool, chance: random.Random) -> Row:
    method = chance.choices(("Injected", "Incorporated", "Surface"), (6, 2, 2))[0]
    days = chance.randrange(45) if is_done else 215 + chance.randrange(30)
    return {
        "Date": FIRST_DAY + timedelta(days),
        "Field": land["Field Name"],
        "Manure": "Liquid",
        "Rate": f"{chance.randrange(1000, 5000, 50)} gal/ac",
        "Frozen or snow": "N",
        "Method": method,
        "Manure type": "dairy slurry",
        "Manure nitrogen": "22 lb/1000 gal",
        "Incorporation depth": "" if method == "Surface" else f"{chance.choice((4, 4, 6))} in",
        "Incorporation time": f"{chance.choice((4, 24, 48))} h" if method == "Incorporated" else "",
        "Pre-tillage": chance.choice("YYYN"),
        "Days to planting": 250 - days,
        "Already applied": "Y" if is_done else "N",
    }


def write_farm(folder: Path) -> list[str]:
    """The paths of the table of fields and of the log."""
    chance = random.Random(1)
    fields = [field(number + 1, chance) for number in range(FIELDS)]
    log = [application(fields[row % FIELDS], row < ROWS // 2, chance) for row in range(ROWS)]
    tables = {folder / "fields.csv": fields, folder / "log.csv": log}
    for path, rows in tables.items():
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
    return list(map(str, tables))


def main(rounds: int) -> int:
    with TemporaryDirectory() as folder:
        files = write_farm(Path(folder))
        commands = {BASELINE: ["check", str(EXAMPLES / "longrie.yaml")]}
        commands |= {name: [*arguments, *files] for name, (arguments, _) in TARGETS.items()}
        # The first round only warms the caches.
        _, *runs = [
            {name: measure(["-m", "pyrules", *arguments]) for name, arguments in commands.items()}
            for _ in range(rounds + 1)
        ]
    seconds = {name: median(run[name].seconds for run in runs) for name in commands}
    print(f"{FIELDS} fields, {ROWS} rows ({BASELINE}: {seconds[BASELINE] * 1000:.0f} ms)")
    passed = True
    for name, (_, target) in TARGETS.items():
        ratio = seconds[name] / seconds[BASELINE]
        peak = max(run[name].megabytes for run in runs)
        passed &= ratio <= target
        print(
            f"  {name:<8}{seconds[name] * 1000:6.0f} ms{peak:5.0f} MB{ratio:7.2f}x "
            f"(target {target}x) {'met' if ratio <= target else 'MISSED'}"
        )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else DEFAULT_ROUNDS))
