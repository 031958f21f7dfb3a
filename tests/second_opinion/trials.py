"""Put one drawn case to pyrules and gather what the second opinion disputes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

import yaml

import pyrules

from .generator import draw_application_on, draw_case, draw_readings, draw_site
from .levers import LEVERS
from .oracle import judge
from .practices import practice_problems
from .repairs import repair_problems
from .verdicts import check_problems, enforcement_problems

CHECKS = ("complete", "partial", "repairs", "allowed")
APPLICATIONS_PER_SITE = 30


@dataclass
class Trial:
    name: str
    case: dict = field(default_factory=dict)
    readings: dict[str, str] = field(default_factory=dict)
    keep: list[str] = field(default_factory=list)
    outcome: str = "error"
    problems: list[str] = field(default_factory=list)

    def as_yaml(self) -> str:
        """An item of a list of cases, so that a run's output can be fed back to pyrules."""
        flags = [f"--reading {name}={value}" for name, value in self.readings.items()]
        flags += [f"--keep {lever}" for lever in self.keep]
        notes = "\n".join([*self.problems, " ".join(flags)]).splitlines()
        comments = "".join(f"# {note}\n" for note in notes)
        return comments + yaml.safe_dump([{"name": self.name, **self.case}], sort_keys=False)


def checks_of(kind: str) -> tuple[str, ...]:
    return CHECKS if kind == "field" else CHECKS[:2]


def run_trial(kind: str, check: str, seed: int, index: int) -> Trial:
    # Seeding each trial by its name makes it the same however the work is split.
    trial = Trial(f"{kind} {check} {seed} {index}")
    random = Random(trial.name)
    if kind in ("field", "enforcement"):
        trial.readings = draw_readings(random)
    if check == "repairs":
        problems = try_fix(trial, random, vague=index % 2 == 1)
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
    result = only(pyrules.check(trial.case, trial.readings))
    yield from check_problems(trial.case, trial.readings, opinion, result)
    if kind == "enforcement":
        yield from enforcement_problems(trial.case, opinion, result)


def try_fix(trial: Trial, random: Random, vague: bool) -> Iterator[str]:
    # Cases that need no repair are common and show little, so draw again a few times.
    for _ in range(4):
        trial.case = draw_case(random, "field", vague)
        if judge(trial.case, trial.readings).verdict in ("violation", "undetermined"):
            break
    trial.keep = random.sample(list(LEVERS), random.choice((0, 0, 0, 1, 2)))
    result = only(pyrules.fix(trial.case, trial.readings, keep=tuple(trial.keep), limit=None))
    trial.outcome = "with repairs" if result["repairs"] else "without"
    yield from repair_problems(trial.case, trial.readings, trial.keep, result)


def try_allowed(trial: Trial, random: Random, vague: bool) -> Iterator[str]:
    trial.case = draw_site(random, vague)
    count = 0 if vague else APPLICATIONS_PER_SITE
    applications = [draw_application_on(random, trial.case) for _ in range(count)]
    result = only(pyrules.allowed(trial.case, trial.readings))
    trial.outcome = "with practices" if result["practices"] else "without"
    yield from practice_problems(trial.case, trial.readings, applications, result)


def only(results: list) -> dict:
    (result,) = results
    return result.to_dict()
