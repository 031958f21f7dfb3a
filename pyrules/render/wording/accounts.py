"""Puts the working of a derived fact into words."""

from __future__ import annotations

from pyrules.law.model import Law
from pyrules.render.phrases import spoken
from pyrules.results.examination import Account, Worked, WorkedStep
from pyrules.values.domain import NONE
from pyrules.values.spell import listing, spell_number

_SIGNS = {
    "sum": " + ",
    "difference": " - ",
    "product": " \N{MULTIPLICATION SIGN} ",
    "quotient": " / ",
}


def assumptions(law: Law, account: Account) -> list[str]:
    label = law.facts[account.fact].label
    if account.uncovered:
        words = (
            f"The {label} cannot be worked out: the tables have no entry for this case under "
            f'"{account.uncovered}". State {account.fact}.'
        )
        return [words]
    if not account.open_inputs:
        return list(account.assumed)
    labels = listing([law.facts[name].label for name in account.open_inputs])
    doubt = f"With {labels} open, the {label} is a range, so this may err toward undetermined."
    return [*account.assumed, doubt]


def step_line(step: WorkedStep) -> str:
    arithmetic = f"{_arithmetic(step.value)} = " if step.value.operation and step.is_settled else ""
    source = f" ({step.source})" if step.source else ""
    return f"{step.label}: {arithmetic}{_value(step.value)}{source}"


def _arithmetic(worked: Worked) -> str:
    return _SIGNS[worked.operation or ""].join(
        f"({_arithmetic(part)})" if part.operation else _value(part) for part in worked.operands
    )


def _value(worked: Worked) -> str:
    if worked.span is None:
        return " or ".join(sorted(map(spoken, worked.options))) or "not in the tables"
    low, high = (spell_number(end, worked.unit) for end in worked.span[:2])
    if worked.span.high == NONE:
        return f"at least {low}"
    return low if low == high else f"{low} to {high}"
