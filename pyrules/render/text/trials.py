"""What came of running test cases, for a person."""

from __future__ import annotations

from pyrules.render.page import Page
from pyrules.results.trials import Trial

_MOST_LISTED = 12


def trial_text(trial: Trial, *, verbose: bool = False) -> str:
    page = Page()
    for _, file, line, faults, title in trial.failures:
        page.write(f"FAILED {file}, line {line}: {title}", colour="red")
        for fault in faults:
            page.item(fault)
    page.gap()
    gaps = {
        "No rule is written for": trial.without_rule,
        "No case breaks": trial.never_broken,
        "No case meets": trial.never_met,
        "No case raises the caution of": trial.never_raised,
    }
    for lead, units in gaps.items():
        shown = units if verbose else units[:_MOST_LISTED]
        rest = f" and {len(units) - len(shown)} more (--verbose)" if shown != units else ""
        if units:
            page.remark(f"{lead}: {', '.join(shown)}{rest}")
    if trial.provisions and not any(gaps.values()):
        page.write(f"Every requirement is tried ({trial.provisions} in all).")
    page.write(f"{trial.passed} passed, {len(trial.failures)} failed", bold=True)
    return str(page)
