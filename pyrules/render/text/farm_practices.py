"""The text of `allowed` on a table: each highest rate, with the fields that share it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from pyrules.render.phrases import capitalised, counted, joined_citations
from pyrules.render.sheets.rows import best_practice, paired, ranged_facts
from pyrules.render.text.farm_repairs import Provisos, shared_answers, table_text
from pyrules.render.text.practices import only_at_an_end
from pyrules.render.wording.coverage import acres, net_words
from pyrules.render.wording.season import Part, first_few
from pyrules.results import AllowedResult, Practice, Result
from pyrules.results.coverage import NetAcres
from pyrules.values.spell import listing
from pyrules.workload import Workload

MOST_RATES = 5
MOST_FIELDS = 10
SAME_ACRES = 0.05


def practices_text(workload: Workload, results: Sequence[AllowedResult]) -> str:
    barred: list[tuple[str, Result]] = []
    unreached: list[tuple[str, Result]] = []
    by_form: dict[str, list[tuple[Practice, Result]]] = defaultdict(list)
    for case, result in paired(workload, results):
        if result.scope:
            cited = joined_citations(note.citation for note in result.scope if note.citation)
            where = f", on {listing(result.zones)} of its map" if result.zones else ""
            unreached.append((f"Not reached by {cited}{where}", result))
        elif end := only_at_an_end(result):
            barred.append((f"No spreading, unless {end}", result))
        elif practices := [each for each in result.practices if each.main and not each.denied]:
            forms: dict[str, list[Practice]] = defaultdict(list)
            for practice in practices:
                forms[practice.subject].append(practice)
            for form, own in forms.items():
                by_form[form].append((best_practice(own, ranged_facts(case)), result))
        elif result.practices:
            barred.append(("Only ways that go against what the row states are lawful", result))
        elif result.partial_practices:
            barred.append(("Every practice leaves a caution", result))
        else:
            barred.append((_barrier(result), result))
    provisos = Provisos(each.conditions for own in by_form.values() for each, _ in own)
    parts = [
        Part("No practice is shown to comply", "violation", shared_answers(barred, results)),
        *(
            Part(
                capitalised(form or "practices"),
                "",
                shared_answers(
                    ((_offer(each, provisos), result) for each, result in own), results, MOST_RATES
                ),
            )
            for form, own in by_form.items()
        ),
        Part("Outside these rules", "", shared_answers(unreached, results)),
    ]
    title = f"The highest rate on {counted(len(results), 'row')}"
    return table_text(title, [*parts, _net_acres(results)], provisos.footnote, results)


def _net_acres(results: Sequence[AllowedResult]) -> Part:
    def line(result: AllowedResult, net: NetAcres) -> str:
        size = result.zone_acres or 0
        zones = listing(result.zones)
        # Unless it says otherwise, an answer holds on all the acres that are named first.
        is_all = abs(size - next(filter(None, net), 0)) < SAME_ACRES
        return f"{result.name}: {net_words(net)}." + f" Rates are for {zones} ({acres(size)})." * (
            not is_all
        )

    lines = list(dict.fromkeys(line(each, each.net_acres) for each in results if each.net_acres))
    heading = "Net acres (a rate holds on those named first, and `pyrules map` has each zone's)"
    return Part(heading, "", tuple(first_few(lines, MOST_FIELDS, "field")))


def _barrier(result: AllowedResult) -> str:
    cited = joined_citations(result.blocked_by)
    if len(result.barriers) != 1:
        return f"Barred by {cited}"
    return f"{result.barriers[0].in_short.rstrip('.')} ({cited})"


def _offer(practice: Practice, provisos: Provisos) -> str:
    rate = f"{practice.rate_text} {practice.rate_period}".strip()
    words = "; ".join(filter(None, [rate, *practice.way_steps, *practice.steps]))
    return (words or "no further condition") + provisos.words(practice.conditions)
