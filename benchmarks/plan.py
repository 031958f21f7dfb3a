"""Time a season's plan against `allowed`, and weigh it against filling the nearest fields first.

    python benchmarks/plan.py [--fields N] [--rounds N] [--write FOLDER]

Exits 1 if a target is missed. Needs Linux or macOS, for the peak memory of a child.
"""

from __future__ import annotations

import argparse
import csv
import random
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from farm import GROWTH, MOST_SLOWDOWN, judge, run_pyrules

MOST_ALLOWEDS = 3
MOST_MEGABYTES = 500
GALLONS_FOR_A_FIELD = {"roomy": 250_000, "short of ground": 750_000}
LEAST, MOST, STEP = 5_000, 20_000, 500
SPREADING, HAULING = 0.012, 0.002  # dollars for a gallon, and for a gallon over a mile
DEPTHS = ("0-2 ft", "2-5 ft", "30 in", "4 ft", "5-20 ft", "12 ft", "over 20 ft", "over 20 ft")
FARM = f"""\
farm: Benchmark
files: [fields.csv, log.csv]
set:
  keeps_setbacks: yes
  distance_to_closed_depression: none
  drains_to_closed_depression: no
  depth_to_water_table: over 5 ft
  long_term_no_till: no
  established_crop: no
  treated: no
  time_to_runoff: none
  method: injected
  incorporation_depth: 4 in
  pre_tillage: yes
plan:
  from: 2026-10-01
  to: 2026-11-15
  haul_cost: {HAULING} $/gal/mi
  sources:
    - name: Pit
      manure: liquid
      amount: GALLONS gal
      load: 7300 gal
  equipment:
    - name: Injector
      method: injected
      incorporation_depth: 4 in
      rate: {LEAST}-{MOST} gal/ac
      cost: {SPREADING} $/gal
"""


def write_farm(folder: Path, fields: int, gallons: int) -> Path:
    """A third of the fields have had some manure this crop year."""
    draw = random.Random(fields)
    ground = ["name,acres,depth_to_bedrock,soil_texture,slope,a2809_rate (gal/ac),haul_distance"]
    log = ["name,date,rate (gal/ac)"]
    for at in range(fields):
        acres, depth = round(draw.uniform(8, 90), 1), draw.choice(DEPTHS)
        texture = draw.choice(("sandy loam", "loam", "silt loam", "clay loam", "clay"))
        allowance, miles = draw.randrange(8_000, 22_000, 100), round(draw.uniform(0.2, 8), 1)
        ground.append(f"F{at},{acres},{depth},{texture},{draw.randint(0, 5)},{allowance},{miles}")
        if at % 3 == 0:
            log.append(f"F{at},2026-09-{draw.randint(1, 20):02},{draw.randrange(2000, 6000, 500)}")
    for name, lines in (("fields.csv", ground), ("log.csv", log)):
        (folder / name).write_text("\n".join(lines) + "\n")
    (folder / "farm.yaml").write_text(FARM.replace("GALLONS", str(gallons * fields)))
    return folder / "farm.yaml"


def nearest_first(farm: Path, gallons: float) -> tuple[float, float, int]:
    """The gallons, cost and rate at whichever one rate does best, with `check` as the judge."""
    import pyrules

    def rows(name: str) -> list[dict[str, Any]]:
        return list(csv.DictReader(farm.with_name(name).read_text().splitlines()))

    rules, found = pyrules.Rules(), []
    fields = sorted(rows("fields.csv"), key=lambda each: float(each["haul_distance"]))
    for rate in range(LEAST, MOST + 1, STEP):
        trial = farm.with_name("trial.csv")
        lines = (f"{each['name']},2026-10-01,{rate}\n" for each in fields)
        trial.write_text("name,date,rate (gal/ac)\n" + "".join(lines))
        screened: list[Any] = rules.screen(rules.load([farm, trial]))[-len(fields) :]
        left, cost = gallons, 0.0
        for field, own in zip(fields, screened, strict=True):
            if own.verdict in ("compliant", "not_applicable") and not own.warnings:
                amount = min(left, rate * float(field["acres"]))
                left -= amount
                cost += amount * (SPREADING + HAULING * float(field["haul_distance"]))
        found.append((gallons - left, cost, rate))
    return max(found, key=lambda each: (round(each[0]), -each[1]))


def compare(farm: Path) -> None:
    import pyrules

    plan = pyrules.plan(farm)
    (source,) = plan.sources
    placed, cost, rate = nearest_first(farm, source.placed + source.left_over)
    print(f"  the plan: {source.placed:,.0f} gal for ${plan.cost:,.0f}; optimal: {plan.optimal}")
    print(f"  nearest first, at {rate:,} gal/ac: {placed:,.0f} gal for ${cost:,.0f}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fields", type=int, default=40)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--write", type=Path, help="only write the first farm to this folder")
    options = parser.parse_args()
    if options.write:
        print(write_farm(options.write, options.fields, GALLONS_FOR_A_FIELD["roomy"]))
        return 0
    met = []
    with TemporaryDirectory() as folder:
        farms = {}
        for label, gallons in GALLONS_FOR_A_FIELD.items():
            own = [Path(folder, f"{label}, {size}") for size in ("small", "large")]
            for each in own:
                each.mkdir()
            farms[label] = farm = write_farm(own[0], options.fields, gallons)
            run_pyrules("check", farm)  # only warms the caches
            pairs = [
                (run_pyrules("allowed", farm), run_pyrules("plan", farm))
                for _ in range(options.rounds)
            ]
            allowed, plan = (median(e.seconds for e in runs) for runs in zip(*pairs, strict=True))
            print(f"plan, {options.fields:,} fields, {label}: {plan:.2f} s")
            met.append(judge(f"allowed ({allowed:.2f} s)", plan / allowed, MOST_ALLOWEDS))
            run = run_pyrules("plan", write_farm(own[1], GROWTH * options.fields, gallons))
            print(f"plan, {GROWTH * options.fields:,} fields, {label}: {run.seconds:.2f} s")
            met.append(judge("the time for a tenth as many", run.seconds / plan, MOST_SLOWDOWN))
            met.append(judge("at the peak", run.megabytes, MOST_MEGABYTES, " MB"))
        # Last, since a child's peak memory starts from that of its parent.
        for label, farm in farms.items():
            print(f"{options.fields:,} fields, {label}:")
            compare(farm)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
