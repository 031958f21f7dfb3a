"""Time whole pyrules processes against the cost of importing their libraries.

    python benchmarks/commands.py [ROUNDS]

Times are processor time. Commands take turns, and a ratio is the median of each round's own, since
a machine's speed drifts. Exits 1 if a target is missed. Needs Linux or macOS, for a child's time
and peak memory.
"""

from __future__ import annotations

import os
import platform
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
CASES = ("longrie.yaml", "kolberg.yaml", "first-look.yaml")
BASELINE = "import clingo, yaml"
# Each command, what it is compared with, and the highest ratio that passes.
TARGETS = {"check": (BASELINE, 3), "fix": ("check", 2), "allowed": ("check", 2)}
MOST_MEGABYTES = 100
DEFAULT_ROUNDS = 15
ANSWERED = (0, 1, 3)
# An installed package has its bytecode, so a checkout is let write its own. Children inherit this.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


class Run(NamedTuple):
    seconds: float
    megabytes: float


def measure(arguments: list[str]) -> Run:
    with subprocess.Popen(
        [sys.executable, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as process:
        complaint = process.stderr.read() if process.stderr else ""
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    seconds = usage.ru_utime + usage.ru_stime
    # A crash also exits 1, and would look fast. A notice about the input is no failure.
    if "Traceback" in complaint or process.returncode not in ANSWERED:
        sys.exit(f"{' '.join(arguments)} failed:\n{complaint}")
    return Run(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def compare(case: str, rounds: int) -> bool:
    """Print the rows for one case, and say whether it met every target."""
    commands = {BASELINE: ["-c", BASELINE]}
    commands |= {name: ["-m", "pyrules", name, str(EXAMPLES / case)] for name in TARGETS}
    # The first round only warms the caches.
    _, *runs = [
        {name: measure(arguments) for name, arguments in commands.items()}
        for _ in range(rounds + 1)
    ]
    seconds = {name: median(run[name].seconds for run in runs) for name in commands}
    print(f"\n{case} ({BASELINE}: {seconds[BASELINE] * 1000:.0f} ms)")
    passed = True
    for name, (reference, target) in TARGETS.items():
        ratio = median(run[name].seconds / run[reference].seconds for run in runs)
        peak = max(run[name].megabytes for run in runs)
        met = ratio <= target and peak < MOST_MEGABYTES
        passed &= met
        print(
            f"  {name:<8}{seconds[name] * 1000:6.0f} ms{peak:5.0f} MB{ratio:7.2f}x "
            f"{reference:<20} (target {target}x, {MOST_MEGABYTES} MB) {'met' if met else 'MISSED'}"
        )
    return passed


def main(rounds: int) -> int:
    print(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} processors; medians of {rounds} rounds"
    )
    outcomes = [compare(case, rounds) for case in CASES]
    return 0 if all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else DEFAULT_ROUNDS))
