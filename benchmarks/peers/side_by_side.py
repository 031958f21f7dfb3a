"""Time pyrules against OpenFisca and xclingo, once their answers agree. See README.md here."""

from __future__ import annotations

import argparse
import csv
import json
import os
import platform
import re
import resource
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from environments import prepare, versions
from peer_cases import SEED, Row, draw, with_units, write_table
from warm_calls import WARMING_CALLS, Answer
from xclingo_program import traceable

HERE = Path(__file__).resolve().parent
PYTHON = Path(sys.executable)
PYRULES = (PYTHON, "-m", "pyrules")
OPENFISCA = HERE / "openfisca_driver.py"
TIMED_CALLS = 500
PROCESSES_A_ROUND = 3
CITATION = re.compile(r"NR 151\.075(?:\(\w+\))+(?:\w\.)*")


class Timed(NamedTuple):
    wall: float
    processor: float
    output: str


class Round(NamedTuple):
    ours: Timed
    theirs: Timed


def run(*command: str | Path) -> Timed:
    def processor() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start, used = time.perf_counter(), processor()
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    timed = Timed(time.perf_counter() - start, processor() - used, done.stdout)
    # A violation exits 1, as a crash does.
    if done.returncode not in (0, 1) or "Traceback" in done.stderr:
        sys.exit(f"{' '.join(map(str, command))} exited {done.returncode}:\n{done.stderr}")
    return timed


def require_agreement(ours: Iterable[Answer], theirs: Iterable[Answer]) -> None:
    for number, (our, their) in enumerate(zip(ours, theirs, strict=True), 1):
        if (our[0], sorted(our[1])) != (their[0], sorted(their[1])):
            sys.exit(f"Answer {number} differs: pyrules gives {our}, and the peer {their}.")


def save(path: Path, data: object) -> Path:
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def checked(case: Path) -> tuple[Timed, Answer]:
    timed = run(*PYRULES, "check", case, "--format", "json")
    (result,) = json.loads(timed.output)["results"]
    return timed, (result["verdict"], [each["citation"] for each in result["violations"]])


def one_case(peer: Path, folder: Path, row: Row) -> Round:
    ours, answer = checked(save(folder / "ours.json", with_units(row)))
    theirs = run(peer, OPENFISCA, "case", save(folder / "theirs.json", row))
    require_agreement([answer], [json.loads(theirs.output)])
    return Round(ours, theirs)


def warm_calls(peer: Path, folder: Path, seed: int) -> Round:
    rows = list(draw(WARMING_CALLS + TIMED_CALLS, seed))
    our_cases = save(folder / "ours.json", list(map(with_units, rows)))
    ours = json.loads(run(PYTHON, HERE / "pyrules_driver.py", our_cases).output)
    theirs = json.loads(run(peer, OPENFISCA, "warm", save(folder / "theirs.json", rows)).output)
    require_agreement(ours["answers"], theirs["answers"])
    return Round(*(Timed(side["seconds"][0], side["seconds"][1], "") for side in (ours, theirs)))


def table_answers(path: Path) -> list[Answer]:
    with path.open(newline="", encoding="utf-8") as file:
        return [
            (row["verdict"], CITATION.findall(row["violations"])) for row in csv.DictReader(file)
        ]


def whole_table(peer: Path, folder: Path) -> Round:
    table, our_file, their_file = (folder / f"{name}.csv" for name in ("table", "ours", "theirs"))
    our_file.unlink(missing_ok=True)
    their_file.unlink(missing_ok=True)
    ours = run(*PYRULES, "check", table, "--format", "csv", "--output", our_file)
    theirs = run(peer, OPENFISCA, "table", table, their_file)
    require_agreement(table_answers(our_file), table_answers(their_file))
    return Round(ours, theirs)


def explanation(peer: Path, folder: Path, row: Row) -> Round:
    case, program = save(folder / "ours.json", with_units(row)), folder / "program.lp"
    program.write_text(traceable(run(*PYRULES, "program", case).output), encoding="utf-8")
    ours = run(*PYRULES, "explain", case)
    theirs = run(peer, "-m", "xclingo", "--auto-tracing", "all", "-n", "1", "1", program)
    our_roots = re.findall(rf"(?m)^[├└]─ \[x\] ({CITATION.pattern})", ours.output)
    their_roots = re.findall(r'(?m)^  \|__violation\(1,"(.+?)"\)', theirs.output)
    _, answer = checked(case)
    require_agreement([answer] * 2, [("violation", our_roots), ("violation", their_roots)])
    return Round(ours, theirs)


def report(what: str, peer: str, rounds: Sequence[Round]) -> None:
    ours, theirs = (median(timed.wall for timed in side) for side in zip(*rounds, strict=True))
    ratios = [each.ours.wall / each.theirs.wall for each in rounds]
    processor = median(each.ours.processor / each.theirs.processor for each in rounds)
    print(
        f"{what:<26}{peer:<10}{ours * 1000:10,.1f}{theirs * 1000:10,.1f}{median(ratios):8.2f}"
        f"{f'{min(ratios):.2f}-{max(ratios):.2f}':>14}{processor:10.2f}  "
        f"{'ahead' if median(ratios) < 1 else 'BEHIND'}",
        flush=True,
    )


def measure(openfisca: Path, xclingo: Path, folder: Path, rows: int, rounds: int) -> None:
    def processes(trial: Callable[[Row], Round], cases: Sequence[Row]) -> list[Round]:
        # The first pair only warms the caches.
        return [trial(row) for row in cases[: rounds * PROCESSES_A_ROUND + 1]][1:]

    sample = list(draw(100 * rounds))
    print(
        f"\n{'':<26}{'peer':<10}{'ours, ms':>10}{'peer, ms':>10}{'ratio':>8}{'range':>14}"
        f"{'CPU ratio':>10}"
    )
    single = processes(lambda row: one_case(openfisca, folder, row), sample)
    report("A process for one case", "OpenFisca", single)
    warm = [warm_calls(openfisca, folder, SEED + number) for number in range(rounds)]
    report("A warm call", "OpenFisca", warm)
    write_table(folder / "table.csv", draw(rows))
    tables = [whole_table(openfisca, folder) for _ in range(rounds * PROCESSES_A_ROUND)]
    report(f"{rows:,} rows, CSV to CSV", "OpenFisca", tables)
    # A table's first rows are the sample's. Only a violation gives xclingo something to trace.
    answers = table_answers(folder / "theirs.csv")
    broken = [row for row, (_, cited) in zip(sample, answers, strict=False) if cited]
    explained = processes(lambda row: explanation(xclingo, folder, row), broken)
    report("A process to explain", "xclingo", explained)

    verdicts = Counter(verdict for verdict, _ in answers)
    citations = {citation for _, cited in answers for citation in cited}
    print("\nA ratio is our time over the peer's. Every verdict and citation agreed.")
    print("The table:", *(f"{total:,} {verdict}," for verdict, total in verdicts.items()), end=" ")
    print(f"with {len(citations)} distinct citations.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time pyrules against OpenFisca and xclingo.")
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument(
        "--environments",
        type=Path,
        default=HERE.parents[1] / ".peers_cache",
        metavar="FOLDER",
        help="where the peers are installed",
    )
    given = parser.parse_args()
    openfisca, xclingo = (prepare(given.environments, peer) for peer in ("openfisca", "xclingo"))
    if sys.platform == "linux":  # both sides inherit this, so neither gains from threads
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} processors; {given.rounds} rounds",
        versions(PYTHON, "pyrules-wi", "clingo"),
        versions(openfisca, "openfisca-core", "numpy", "pandas"),
        versions(xclingo, "xclingo", "clingo"),
        sep="\n",
    )
    with TemporaryDirectory() as folder:
        measure(openfisca, xclingo, Path(folder), given.rows, given.rounds)


if __name__ == "__main__":
    main()
