"""Put one drawn case to pyrules and gather what the second opinion disputes."""

import time
from collections.abc import Iterator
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
from .oracle import judge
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

    def ask(self, verb: str, **options) -> list:
        started = time.process_time()
        try:
            return getattr(rules().under(self.readings), verb)(self.case, **options)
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


def run_trial(kind: str, check: str, seed: int, index: int) -> Trial:
    # Seeding each trial by its name makes it the same however the work is split.
    trial = Trial(f"{kind} {check} {seed} {index}")
    random = Random(trial.name)
    trial.readings = draw_readings(random, LAWS.get(kind, LAWS["field"]))
    if check == "repairs":
        problems = try_fix(trial, random, kind, vague=index % 2 == 1)
    elif check == "logs":
        problems = try_log(trial, random)
    elif check == "allowed":
        problems = try_allowed(trial, random, vague=index % 3 == 2)
    else:
        problems = try_check(trial, random, kind, vague=check == "partial")
    try:
        trial.problems.extend(problems)
    except Exception as error:  # noqa: BLE001 - a crash is a finding, and must keep its case
        trial.problems.append(f"error: {error!r}")
    return trial


def try_check(trial: Trial, random: Random, kind: str, vague: bool) -> Iterator[str]:
    trial.case = draw_case(random, kind, vague)
    opinion = judge(trial.case, trial.readings)
    trial.outcome = opinion.verdict
    if opinion.verdict == "impossible":
        yield from try_contradiction(trial)
        return
    result = only(trial.ask("check"))
    yield from screen_problems(opinion, *trial.ask("screen"))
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
    trial.readings |= draw_windows(random)
    results, rows = trial.ask("check"), trial.ask("screen")
    yield from differ("number of results", len(results), len(trial.case["applications"]))
    trial.outcome = "alike under every window"
    for index, (result, row) in enumerate(zip(results, rows, strict=True)):
        opinion = judge_row(trial.case, index, trial.readings)
        if any(name in WINDOWS for name, _, _ in opinion.readings):
            trial.outcome = "turning on a window"
        for problem in (
            *check_problems(trial.case, trial.readings, opinion, result.to_dict()),
            *screen_problems(opinion, row),
        ):
            yield f"application {index + 1}, {problem}"


def try_fix(trial: Trial, random: Random, kind: str, vague: bool) -> Iterator[str]:
    # Cases that need no repair are common and show little, so draw again a few times.
    for attempt in count(1):
        trial.case = draw_case(random, kind, vague)
        verdict = judge(trial.case, trial.readings).verdict
        if verdict in ("violation", "undetermined") or (attempt >= 4 and verdict != "impossible"):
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
