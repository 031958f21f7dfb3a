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
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from commands import EXAMPLES, Run, measure
from farm_log import SEED, write_log

ROWS = 100_000
GROWTH = 10
FARM_FIELDS = 500
SAMPLED_ROWS = 100
MOST_READER_PASSES = 30
MOST_CHECK_PROCESSES = 20
MOST_SLOWDOWN = 12
MOST_MEGABYTES = 1000


def run_pyrules(*arguments: str | Path) -> Run:
    return measure(["-m", "pyrules", *map(str, arguments)])


def reader_seconds(log: Path) -> float:
    start = time.perf_counter()
    with log.open(newline="", encoding="utf-8") as file:
        for _ in csv.DictReader(file):
            pass
    return time.perf_counter() - start


def fresh_control_seconds(log: Path) -> float:
    """For one row: grounding its program and finding its sure and possible violations."""
    import clingo

    from pyrules import Rules

    rules = Rules()
    cases = rules.load([log]).cases
    sample = Random(SEED).sample(range(len(cases)), min(SAMPLED_ROWS, len(cases)))
    programs = [rules.program([cases[position]]) for position in sample]
    start = time.perf_counter()
    for program in programs:
        control = clingo.Control(["--models=0", "--warn=none"])
        control.add("base", [], program)
        control.ground([("base", [])])
        for mode in ("cautious", "brave"):
            control.configuration.solve.enum_mode = mode  # type: ignore[union-attr]
            control.solve()
    return (time.perf_counter() - start) / len(programs)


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
    return judge(what, checking / reading, MOST_READER_PASSES), checking


def time_fix(farm: Path, rounds: int) -> bool:
    write_log(farm, FARM_FIELDS, FARM_FIELDS)
    pairs = [
        (run_pyrules("check", EXAMPLES / "longrie.yaml"), run_pyrules("fix", farm))
        for _ in range(rounds)
    ]
    one, whole = (median(run.seconds for run in runs) for runs in zip(*pairs, strict=True))
    print(f"\nfix, {FARM_FIELDS} fields with one application each: {whole:.2f} s")
    return judge(f"a one-case check process ({one:.3f} s)", whole / one, MOST_CHECK_PROCESSES)


def time_growth(log: Path, rows: int, seconds: float) -> bool:
    # Written by a child, since a child's peak memory starts from its parent's.
    measure([__file__, "--write", str(log), "--rows", str(rows * GROWTH)])
    run = run_pyrules("check", log, "--format", "csv")
    print(f"\ncheck --format csv, {rows * GROWTH:,} rows, one round: {run.seconds:.1f} s")
    quick = judge(f"the time for {rows:,} rows", run.seconds / seconds, MOST_SLOWDOWN)
    return judge("at the peak", run.megabytes, MOST_MEGABYTES, " MB") and quick


def show_fresh_control(log: Path, rows: int) -> None:
    each = fresh_control_seconds(log)
    print(
        f"\nA fresh clingo Control per row: {each * 1000:.1f} ms a row, on a sample of "
        f"{min(SAMPLED_ROWS, rows)} rows, each without its log\n"
        f"  scaled to {rows:,} rows: {each * rows:,.0f} s, "
        f"{each * rows / reader_seconds(log):,.0f}x one pass of csv.DictReader"
    )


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
        passed &= time_fix(Path(folder, "farm.csv"), given.rounds)
        if given.million:
            passed &= time_growth(Path(folder, "large.csv"), given.rows, seconds)
        show_fresh_control(log, given.rows)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
