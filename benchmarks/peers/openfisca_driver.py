"""Runs the OpenFisca model, in its own environment: `case FILE`, `warm FILE` or `table IN OUT`."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

import numpy
from openfisca_core import periods
from openfisca_core.simulations import SimulationBuilder
from openfisca_model import BREACHES, CHOICES, FLAGS, NUMBERS, Silurian
from warm_calls import Answer, time_calls

DAY = periods.period("2026-05-01")
SYSTEM = Silurian()


def simulate(count: int, columns: dict[str, Any]) -> tuple[Any, Any]:
    """The verdicts, and for each row whether each provision is broken."""
    simulation = SimulationBuilder().build_default_simulation(SYSTEM, count)
    for fact, column in columns.items():
        simulation.set_input(fact, DAY, column)
    broken = numpy.column_stack([simulation.calculate(name, DAY) for name in BREACHES.values()])
    return simulation.calculate("verdict", DAY).decode_to_str(), broken


def cited(broken: Any) -> list[str]:
    return [citation for citation, is_broken in zip(BREACHES, broken, strict=True) if is_broken]


def answer(case: dict[str, Any]) -> Answer:
    values = {fact: numpy.inf if case[fact] == "none" else case[fact] for fact in NUMBERS}
    values |= {fact: case[fact] == "yes" for fact in FLAGS}
    values |= {fact: case[fact] for fact in CHOICES}
    verdicts, broken = simulate(1, {fact: numpy.array([value]) for fact, value in values.items()})
    return str(verdicts[0]), cited(broken[0])


def answer_table(source: str, target: str) -> None:
    import pandas

    table = pandas.read_csv(source, na_values=["none"], true_values=["yes"], false_values=["no"])
    table = table.rename(columns=lambda heading: heading.removesuffix(" (in)"))
    columns = {fact: table[fact].fillna(numpy.inf).to_numpy() for fact in NUMBERS}
    columns |= {fact: table[fact].to_numpy() for fact in FLAGS}
    columns |= {fact: table[fact].to_numpy(str) for fact in CHOICES}
    verdicts, broken = simulate(len(table), columns)
    # Each distinct set of citations is spelt once.
    keys = broken @ (1 << numpy.arange(len(BREACHES)))
    _, firsts, places = numpy.unique(keys, return_index=True, return_inverse=True)
    texts = numpy.array(["; ".join(cited(broken[row])) for row in firsts], dtype=object)
    found = {"name": table["name"], "verdict": verdicts, "violations": texts[places]}
    pandas.DataFrame(found).to_csv(target, index=False)


if __name__ == "__main__":
    mode, path, *rest = sys.argv[1:]
    if mode == "table":
        answer_table(path, *rest)
    elif mode == "warm":
        time_calls(answer, path)
    else:
        print(json.dumps(answer(json.loads(Path(path).read_text(encoding="utf-8")))))
