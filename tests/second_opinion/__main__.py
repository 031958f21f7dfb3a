"""Compare pyrules with the second opinion, printing each disagreement as a YAML case."""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from .trials import SHARES, run_trials

# Large, so that many cases of a batch share their readings.
BATCH = 4_000


@dataclass
class Tally:
    cases: int = 0
    outcomes: Counter = field(default_factory=Counter)
    disputed: list[str] = field(default_factory=list)
    seconds: float = 0
    product_seconds: float = 0

    def add(self, other: "Tally") -> None:
        self.cases += other.cases
        self.outcomes += other.outcomes
        self.disputed += other.disputed
        self.seconds += other.seconds
        self.product_seconds += other.product_seconds

    def describe(self) -> str:
        mix = ", ".join(f"{number} {outcome}" for outcome, number in self.outcomes.most_common())
        product = 1000 * self.product_seconds / self.cases
        ours = 1000 * self.seconds / self.cases - product
        return (
            f"{len(self.disputed)} of {self.cases} disagree ({mix}); {self.seconds:.0f} s CPU, "
            f"a case {product:.1f} ms in pyrules and {ours:.1f} ms here"
        )


def run_batch(kind: str, check: str, seed: int, check_every: int, indices: range) -> Tally:
    started = time.process_time()
    trials = run_trials(kind, check, seed, indices, check_every)
    return Tally(
        len(trials),
        Counter(trial.outcome for trial in trials),
        [trial.as_yaml() for trial in trials if trial.problems],
        time.process_time() - started,
        sum(trial.product_seconds for trial in trials),
    )


def run(
    pool: ProcessPoolExecutor, kind: str, check: str, count: int, options: argparse.Namespace
) -> Tally:
    batches = [range(count)[start : start + BATCH] for start in range(0, count, BATCH)]
    tally = Tally()
    for batch in pool.map(
        partial(run_batch, kind, check, options.seed, options.check_every), batches
    ):
        tally.add(batch)
        for case in batch.disputed:
            print(case, flush=True)
    return tally


def divide(count: int, shares: dict[str, int]) -> dict[str, int]:
    """The first kind takes what rounding leaves over."""
    counts = {kind: count * share // sum(shares.values()) for kind, share in shares.items()}
    for kind in list(counts)[:1]:
        counts[kind] += count - sum(counts.values())
    return {kind: number for kind, number in counts.items() if number > 0}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.second_opinion", description=__doc__)
    for check in SHARES:
        parser.add_argument(f"--{check}", type=int, default=0, metavar="N", help="cases in all")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--kind", action="append", choices=SHARES["complete"], help="default: all")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument(
        "--check-every",
        type=int,
        default=1,
        metavar="N",
        help="screen every complete case, but check only each Nth",
    )
    options = parser.parse_args()
    if options.check_every < 1:
        parser.error("--check-every must be 1 or more")
    kinds = options.kind or SHARES["complete"]
    plan = {
        check: divide(getattr(options, check), {k: shares[k] for k in shares if k in kinds})
        for check, shares in SHARES.items()
    }
    if not any(plan.values()):
        parser.error("nothing to run: give a count, such as --complete 1000")

    totals = {check: Tally() for check in plan if plan[check]}
    with ProcessPoolExecutor(options.jobs) as pool:
        for check, total in totals.items():
            for kind, count in plan[check].items():
                tally = run(pool, kind, check, count, options)
                total.add(tally)
                print(f"# {check}, {kind}: {tally.describe()}", flush=True)
    for check, total in totals.items():
        print(f"# all {check}: {total.describe()}")
    if options.check_every > 1:
        print(f"# every complete case was screened, and 1 in {options.check_every} also checked")
    disagreements = sum(len(total.disputed) for total in totals.values())
    seconds = sum(total.seconds for total in totals.values())
    print(f"# {disagreements} disagreements; {seconds:.0f} s CPU")
    return 1 if disagreements else 0


if __name__ == "__main__":
    sys.exit(main())
