"""Put one drawn case to pyrules and gather what the second opinion disputes."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from random import Random

import yaml

import pyrules

from .cases import LAWS
from .generator import draw_application_on, draw_case, draw_readings, draw_site
from .levers import LEVERS
from .logs import WINDOWS, draw_log, draw_windows, judge_row
from .oracle import Opinion, judge
from .practices import practice_problems
from .repairs import repair_problems
from .verdicts import check_problems, differ, enforcement_problems, screen_problems

# For each check, the kinds that it covers and their shares of a long run.
OTHER_KINDS = {"livestock_operation": 22, "absorption_pond": 24, "ridge_and_furrow": 14}
SHARES = {
    "complete": {"field": 35, "enforcement": 5, **OTHER_KINDS},
    "partial": {"field": 35, "enforcement": 5, **OTHER_KINDS},
    "repairs": {"field": 40, **OTHER_KINDS},
    "allowed": {"field": 100},
    "logs": {"field": 100},
}
APPLICATIONS_PER_SITE = 30


@dataclass
class Trial:
    name: str
    case: dict = field(default_factory=dict)
    readings: dict[str, str] = field(default_factory=dict)
    keep: list[str] = field(default_factory=list)
    outcome: str = "error"
    problems: list[str] = field(default_factory=list)
    product_seconds: float = 0
    only_screened: bool = False
    # One for each row that the case gives when it is screened.
    opinions: list[Opinion] = field(default_factory=list)

    def ask(self, verb: str, cases: list | None = None, **options) -> list:
        started = time.process_time()
        try:
            return getattr(rules().under(self.readings), verb)(cases or self.case, **options)
        finally:
            self.product_seconds += time.process_time() - started

    def as_yaml(self) -> str:
        """An item of a list of cases, so that a run's output can be fed back to pyrules."""
        flags = [f"--reading {name}={value}" for name, value in self.readings.items()]
        flags += [f"--keep {lever}" for lever in self.keep]
        notes = "\n".join([*self.problems, " ".join(flags)]).splitlines()
        comments = "".join(f"# {note}\n" for note in notes)
        return comments + yaml.safe_dump([{"name": self.name, **self.case}], sort_keys=False)


@cache
def rules() -> pyrules.Rules:
    return pyrules.Rules()


def run_trials(
    kind: str, check: str, seed: int, indices: Iterable[int], check_every: int = 1
) -> list[Trial]:
    """Trials under the same readings run together, which pyrules answers faster."""
    groups = defaultdict(list)
    for index in indices:
        # Seeding each trial by its name makes it the same however the work is split.
        trial = Trial(f"{kind} {check} {seed} {index}")
        random = Random(trial.name)
        # Only `check` speaks of enforcement.
        if check == "complete" and kind != "enforcement":
            trial.only_screened = index % check_every > 0
        trial.readings = draw_readings(random, LAWS.get(kind, LAWS["field"]))
        if check == "logs":
            trial.readings |= draw_windows(random)
        groups[tuple(trial.readings.items())].append(
            (trial, attempt(trial, random, kind, check, index))
        )

    trials = []
    for group in groups.values():
        for trial, problems in group:
            record(trial, problems)
            trials.append(trial)
        screened = [trial for trial, _ in group if trial.opinions]
        if screened:
            record(screened[0], try_screen(screened))
    return trials


def attempt(trial: Trial, random: Random, kind: str, check: str, index: int) -> Iterator[str]:
    if check == "repairs":
        return try_fix(trial, random, kind, vague=index % 2 == 1)
    if check == "allowed":
        return try_allowed(trial, random, vague=index % 3 == 2)
    if check == "logs":
        return try_log(trial, random)
    return try_check(trial, random, kind, vague=check == "partial")


def record(trial: Trial, problems: Iterator[str]) -> None:
    try:
        trial.problems.extend(problems)
    except Exception as error:  # noqa: BLE001 - a crash is a finding, and must keep its case
        trial.problems.append(f"error: {error!r}")


def try_screen(trials: list[Trial]) -> Iterator[str]:
    """Screens the cases as one table. A row's problems go to its own trial."""
    rows = trials[0].ask("screen", [trial.case for trial in trials])
    expected = [(trial, opinion) for trial in trials for opinion in trial.opinions]
    yield from differ("number of screened rows", len(rows), len(expected))
    for (trial, opinion), row in zip(expected, rows, strict=True):
        record(trial, screen_problems(opinion, row))


def try_check(trial: Trial, random: Random, kind: str, vague: bool) -> Iterator[str]:
    trial.case = draw_case(random, kind, vague)
    opinion = judge(trial.case, trial.readings)
    trial.outcome = opinion.verdict
    if opinion.verdict == "impossible":
        yield from try_contradiction(trial)
        return
    trial.opinions.append(opinion)
    if trial.only_screened:
        return
    result = only(trial.ask("check"))
    yield from check_problems(trial.case, trial.readings, opinion, result)
    if kind == "enforcement":
        yield from enforcement_problems(trial.case, opinion, result)


def try_contradiction(trial: Trial) -> Iterator[str]:
    try:
        result = only(trial.ask("check"))
    except pyrules.InputError:
        return
    yield f"the facts contradict each other, but pyrules says {result['verdict']}"


def try_log(trial: Trial, random: Random) -> Iterator[str]:
    trial.case = draw_log(random)
    results = trial.ask("check")
    yield from differ("number of results", len(results), len(trial.case["applications"]))
    trial.outcome = "alike under every window"
    for index, result in enumerate(results):
        opinion = judge_row(trial.case, index, trial.readings)
        if any(name in WINDOWS for name, _, _ in opinion.readings):
            trial.outcome = "turning on a window"
        trial.opinions.append(opinion)
        for problem in check_problems(trial.case, trial.readings, opinion, result.to_dict()):
            yield f"application {index + 1}, {problem}"


def try_fix(trial: Trial, random: Random, kind: str, vague: bool) -> Iterator[str]:
    # Cases that need no repair are common and show little, so draw again a few times.
    for draws in count(1):
        trial.case = draw_case(random, kind, vague)
        verdict = judge(trial.case, trial.readings).verdict
        if verdict in ("violation", "undetermined") or (draws >= 4 and verdict != "impossible"):
            break
    trial.keep = random.sample(list(LEVERS[LAWS[kind]]), random.choice((0, 0, 0, 1, 2)))
    result = only(trial.ask("fix", keep=tuple(trial.keep), limit=None))
    trial.outcome = "with repairs" if result["repairs"] else "without"
    yield from repair_problems(trial.case, trial.readings, trial.keep, result)


def try_allowed(trial: Trial, random: Random, vague: bool) -> Iterator[str]:
    trial.case = draw_site(random, vague)
    count = 0 if vague else APPLICATIONS_PER_SITE
    applications = [draw_application_on(random, trial.case) for _ in range(count)]
    result = only(trial.ask("allowed"))
    trial.outcome = "with practices" if result["practices"] else "without"
    yield from practice_problems(trial.case, trial.readings, applications, result)


def only(results: list) -> dict:
    (result,) = results
    return result.to_dict()
