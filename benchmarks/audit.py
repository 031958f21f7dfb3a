"""Time the whole audit against a one-case `check` process.

    python benchmarks/audit.py [ROUNDS]

Each round runs one audit between several checks, and medians are compared. Exits 1 if a target is
missed. Needs Linux or macOS, for the peak memory of a child.
"""

from __future__ import annotations

import sys
from statistics import median

from commands import CASES, EXAMPLES, measure

TARGET = 40
MOST_MEGABYTES = 1000
DEFAULT_ROUNDS = 3
CHECKS_IN_A_ROUND = 5


def main(rounds: int) -> int:
    check = ["-m", "pyrules", "check", str(EXAMPLES / CASES[0])]
    measure(check)  # only warms the caches
    checks, audits = [], []
    for _ in range(rounds):
        checks += [measure(check) for _ in range(CHECKS_IN_A_ROUND)]
        audits.append(measure(["-m", "pyrules", "audit"]))
    one_case, whole = (median(run.seconds for run in runs) for runs in (checks, audits))
    ratio, peak = whole / one_case, max(run.megabytes for run in audits)
    met = ratio <= TARGET and peak < MOST_MEGABYTES
    print(f"Medians of {rounds} rounds (check {CASES[0]}: {one_case * 1000:.0f} ms)")
    print(
        f"  audit {whole:6.1f} s{peak:5.0f} MB{ratio:7.1f}x check "
        f"(target {TARGET}x, {MOST_MEGABYTES} MB) {'met' if met else 'MISSED'}"
    )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else DEFAULT_ROUNDS))
