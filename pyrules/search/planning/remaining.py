"""How much more a practice may put on in each week or year of a log."""

from __future__ import annotations

from collections.abc import Mapping

from pyrules.evaluate.evaluator import Evaluator
from pyrules.evaluate.stretches import as_span, thresholds
from pyrules.render.wording.values import Wording
from pyrules.values.domain import NONE, Number, Value


def left_to_apply(
    evaluator: Evaluator,
    values: Mapping[str, Value],
    applied: Number,
    relied_on: Mapping[str, Value],
) -> dict[str, str | None]:
    """By window, after `applied` has gone on too. None where nothing known sets a limit.

    `values` is a compliant application. Manure is added to its earlier totals, the longest window
    first, until the checker objects. What counts in a week counts in the year as well.
    """
    books = evaluator.books
    assert books is not None
    # An open figure that the practice merely relies on, such as an allowance, limits nothing known.
    cluster = evaluator.spaces.cluster_of[books.amount]
    known = {
        **values,
        **{name: as_span(part).high for name, part in relied_on.items() if name in cluster.facts},
    }
    known[books.amount] = 0
    left: dict[str, str | None] = {}
    warned = evaluator.assess(evaluator.spaces.space(values)).warnings
    totals = [(each.fact, each.over) for each in books.totals if not each.counted_if]
    for position, (_, window) in enumerate(totals):
        start = {name: as_span(known[name]).high for name, _ in totals[position:]}
        room = sorted(
            cut - total
            for name, total in start.items()
            for cut in thresholds(evaluator.law, cluster, known, name)
            if cut >= total
        )
        most: Number = NONE
        for extra in room:
            beyond = {name: total + extra + 1 for name, total in start.items()}
            found = evaluator.assess(evaluator.spaces.space({**known, **beyond}))
            if found.verdict != "compliant" or found.warnings != warned:
                most = max(0, extra - applied)
                break
        left[window] = (
            None if most == NONE else Wording(evaluator.law, values).describe(books.amount, most)
        )
    return left
