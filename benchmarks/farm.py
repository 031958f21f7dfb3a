"""Time whole farms, as ratios taken in one run.

    python benchmarks/farm.py [--rows N] [--rounds N] [--million]
    python benchmarks/farm.py --write FILE [--rows N] [--fields N]

Exits 1 if a target is missed. Needs Linux or macOS, for the peak memory of a child.
"""

from __future__ import annotations

import argparse
import csv
import os
import platform
import sys
import time
from collections import deque
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from commands import Run, measure
from farm_log import ONE_FIELD_SHAPES, write_log, write_one_field

ROWS = 100_000
GROWTH = 10
ONE_FIELD_ROWS = 5_000
MOST_READER_PASSES = 10
MOST_SLOWDOWN = 12
MOST_MEGABYTES = 1000


def run_pyrules(*arguments: str | Path) -> Run:
    return measure(["-m", "pyrules", *map(str, arguments)])


def reader_seconds(log: Path) -> float:
    """Over about as long as a check takes, since one short pass may catch the machine idle."""
    start = time.process_time()
    for _ in range(MOST_READER_PASSES):
        with log.open(newline="", encoding="utf-8") as file:
            deque(csv.DictReader(file), maxlen=0)
    return (time.process_time() - start) / MOST_READER_PASSES


def judge(what: str, figure: float, target: int, unit: str = "x") -> bool:
    met = figure <= target
    print(f"  {figure:,.1f}{unit} {what} (target {target:,}{unit}) {'met' if met else 'MISSED'}")
    return met


def time_check(log: Path, rows: int, rounds: int) -> tuple[bool, float]:
    pairs = [
        (reader_seconds(log), run_pyrules("check", log, "--format", "csv")) for _ in range(rounds)
    ]
    reading = median(seconds for seconds, _ in pairs)
    checking = median(run.seconds for _, run in pairs)
    peak = max(run.megabytes for _, run in pairs)
    print(f"\ncheck --format csv, {rows:,} rows: {checking:.2f} s, {peak:.0f} MB")
    what = f"one pass of csv.DictReader ({reading:.3f} s)"
    ratio = median(run.seconds / seconds for seconds, run in pairs)
    return judge(what, ratio, MOST_READER_PASSES), checking


def time_summary(log: Path, seconds: float) -> None:
    run = run_pyrules("check", log)
    print(f"\ncheck, as a summary, one round: {run.seconds:.0f} s, {run.megabytes:.0f} MB")
    print(f"  {run.seconds / seconds:,.1f}x the time as CSV (no target)")


def time_growth(log: Path, rows: int, seconds: float) -> bool:
    # Written by a child, since a child's peak memory starts from its parent's.
    measure([__file__, "--write", str(log), "--rows", str(rows * GROWTH)])
    run = run_pyrules("check", log, "--format", "csv")
    print(f"\ncheck --format csv, {rows * GROWTH:,} rows, one round: {run.seconds:.1f} s")
    quick = judge(f"the time for {rows:,} rows", run.seconds / seconds, MOST_SLOWDOWN)
    return judge("at the peak", run.megabytes, MOST_MEGABYTES, " MB") and quick


def time_one_field(log: Path, shape: str) -> bool:
    runs = []
    for rows in (ONE_FIELD_ROWS, ONE_FIELD_ROWS * GROWTH):
        write_one_field(log, rows, shape)
        runs.append(run_pyrules("check", log, "--format", "csv"))
    few, many = runs
    print(
        f"\nOne field's log, {shape}, {rows:,} rows: {many.seconds:.1f} s, {many.megabytes:.0f} MB"
    )
    quick = judge("the time for a tenth of them", many.seconds / few.seconds, MOST_SLOWDOWN)
    return judge("the memory", many.megabytes / few.megabytes, MOST_SLOWDOWN) and quick


def main() -> int:
    parser = argparse.ArgumentParser(description="Time whole farms, as ratios taken in one run.")
    parser.add_argument("--write", type=Path, metavar="FILE", help="only write the log")
    parser.add_argument("--rows", type=int, default=ROWS)
    parser.add_argument("--fields", type=int, help="default: one for every 20 rows")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--million", action="store_true", help="also time ten times the rows")
    given = parser.parse_args()
    if given.write:
        write_log(given.write, given.rows, given.fields)
        return 0
    print(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} processors; medians of {given.rounds} rounds"
    )
    with TemporaryDirectory() as folder:
        log = Path(folder, "log.csv")
        write_log(log, given.rows, given.fields)
        passed, seconds = time_check(log, given.rows, given.rounds)
        time_summary(log, seconds)
        for shape in ONE_FIELD_SHAPES:
            passed &= time_one_field(log, shape)
        if given.million:
            passed &= time_growth(Path(folder, "large.csv"), given.rows, seconds)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
