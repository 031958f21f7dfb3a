"""Compare pyrules with the second opinion, printing each disagreement as a YAML case."""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from .generator import GENERATORS
from .trials import CHECKS, Trial, checks_of, run_trial

BATCHES_PER_JOB = 50


def run_batch(kind: str, check: str, seed: int, indices: range) -> tuple[Counter, list[Trial]]:
    trials = [run_trial(kind, check, seed, index) for index in indices]
    outcomes = Counter(trial.outcome for trial in trials)
    return outcomes, [trial for trial in trials if trial.problems]


def run(kind: str, check: str, count: int, seed: int, jobs: int) -> int:
    started = time.monotonic()
    size = count // (BATCHES_PER_JOB * jobs) + 1
    batches = [range(count)[start : start + size] for start in range(0, count, size)]
    outcomes, disagreements = Counter(), 0
    with ProcessPoolExecutor(jobs) as pool:
        for counted, disputed in pool.map(partial(run_batch, kind, check, seed), batches):
            outcomes += counted
            disagreements += len(disputed)
            for trial in disputed:
                print(trial.as_yaml(), flush=True)
    mix = ", ".join(f"{number} {outcome}" for outcome, number in outcomes.most_common())
    seconds = time.monotonic() - started
    print(f"# {kind} {check}: {disagreements} of {count} disagree ({mix}; {seconds:.0f} s)")
    sys.stdout.flush()
    return disagreements


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tests.second_opinion", description=__doc__)
    for check in CHECKS:
        parser.add_argument(f"--{check}", type=int, default=0, metavar="N", help="cases per kind")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--kind", action="append", choices=GENERATORS, help="default: every kind")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    runs = [
        (kind, check, getattr(options, check))
        for kind in options.kind or GENERATORS
        for check in checks_of(kind)
        if getattr(options, check) > 0
    ]
    if not runs:
        parser.error("nothing to run: give a count, such as --complete 1000")
    disagreements = sum(run(*each, options.seed, options.jobs) for each in runs)
    print(f"# {disagreements} disagreements")
    return 1 if disagreements else 0


if __name__ == "__main__":
    sys.exit(main())
