"""A comparison, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pyrules.render.data import result_data
from pyrules.render.page import Page
from pyrules.render.phrases import counted, joined_citations, spoken, title
from pyrules.render.wording.coverage import acres
from pyrules.render.wording.season import first_few
from pyrules.results import CheckResult
from pyrules.results.comparison import AuditChange, Comparison, KindComparison
from pyrules.results.coverage import AcreChange, NetAcres

MOST_FIELDS = 8
LEAST_CHANGE = 0.05  # acres
_RELATIONS = {
    "equivalent": "Over every possible case, it forbids exactly what was forbidden before.",
    "stricter": "Over every possible case, it forbids more and allows nothing new.",
    "looser": "Over every possible case, it allows more and forbids nothing new.",
    "mixed": "It forbids some cases that were allowed, and allows some that were forbidden.",
    "unproved": "The search did not settle how the two laws stand to each other.",
}
_ASPECTS = {
    "stricter": "Newly forbidden",
    "looser": "Newly allowed",
    "reach": "The reach of the rules differs",
    "cautions": "The cautions differ",
    "citations": "The provisions broken differ",
}


def comparison_text(comparison: Comparison) -> str:
    page, law = Page(), comparison.law
    page.heading(f"{comparison.amendment}: {law.relation.upper()}")
    page.write(_RELATIONS[law.relation])
    if comparison.acres:
        _write_acres(page, comparison.acres)
    for kind in law.kinds:
        _write_kind(page, kind)
    if comparison.cases_checked:
        total = counted(comparison.cases_checked, "case")
        page.heading(f"Verdicts that change: {len(comparison.changed_cases)} of {total}")
        for before, after in comparison.changed_cases:
            page.item(f"{title(after)}: {_result(before)} -> {_result(after)}")
    if comparison.audit:
        _write_audit(page, comparison.audit)
    return str(page)


def comparison_data(comparison: Comparison) -> dict[str, Any]:
    return {
        "amendment": comparison.amendment,
        **_data(comparison.law),
        "cases_checked": comparison.cases_checked,
        "changed_cases": [
            dict(zip(change._fields, result_data(change), strict=True))
            for change in comparison.changed_cases
        ],
        "audit": _data(comparison.audit),
        "acres": _data(comparison.acres),
    }


def _write_acres(page: Page, fields: Sequence[AcreChange]) -> None:
    before, after = (
        NetAcres(*map(sum, zip(*own, strict=True)))
        for own in ([each.before for each in fields], [each.after for each in fields])
    )
    rates = sum(each.slower for each in fields), sum(each.faster for each in fields)
    page.heading(
        f"Acres on the map: {_gains(AcreChange('', before, after, *rates)) or 'no change'}"
    )
    ranked = sorted(fields, key=lambda each: -abs(each.after.can - each.before.can))
    lines = [f"{each.name}: {words}." for each in ranked if (words := _gains(each))]
    for line in first_few(lines, MOST_FIELDS, "field"):
        page.item(line)


def _gains(change: AcreChange) -> str:
    words = ("can take manure", "may take manure", "cannot take manure")
    told = [
        f"{acres(abs(new - old))} {'more' if new > old else 'fewer'} {each}"
        for each, old, new in zip(words, change.before, change.after, strict=True)
        if abs(new - old) >= LEAST_CHANGE
    ]
    told += [
        f"a {word} top rate on {acres(size)}"
        for word, size in (("lower", change.slower), ("higher", change.faster))
        if size >= LEAST_CHANGE
    ]
    return "; ".join(told)


def _write_kind(page: Page, kind: KindComparison) -> None:
    page.heading(f"Kind {kind.kind}: {kind.relation}")
    for aspect, before, after in kind.differences:
        page.write(f"{_ASPECTS[aspect]}, for example:")
        page.write(f"before: {_verdict(before.verdict, before.violations)}", "  ")
        page.write(f"after: {_verdict(after.verdict, after.violations)}", "  ")
        for name, value in after.case.items():
            page.write(f"{name}: {_yaml(value)}", "    ", "      ")
    if kind.unsettled:
        page.remark(f"Neither shown nor ruled out: {', '.join(kind.unsettled)}.")
    elif not kind.differences:
        page.write("Reach, cautions and the provisions broken are the same too.")
    if kind.facts_changed:
        page.remark(
            "A fact's declaration changes, so a case that leaves it out may fare otherwise."
        )


def _write_audit(page: Page, audit: AuditChange) -> None:
    for verb, findings in (("appear", audit.appeared), ("go", audit.gone)):
        page.heading(f"Audit findings that {verb}: {len(findings) or 'none'}")
        for finding in findings:
            page.item(f"{finding.id}: {finding.text}")
    if audit.timed_out:
        page.remark(f"Not compared, since the search timed out: {', '.join(audit.timed_out)}.")


def _result(result: CheckResult) -> str:
    words = _verdict(result.verdict, [violation.citation for violation in result.violations])
    over = result.coverage.acres_over if result.coverage else 0
    return f"{words}, by {acres(over)}" if over else words


def _verdict(verdict: str, citations: Iterable[str]) -> str:
    broken = joined_citations(citations) if citations else ""
    return f"{spoken(verdict)} of {broken}" if broken else spoken(verdict)


def _yaml(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_yaml(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_yaml, value))}]"
    return str(value)


def _data(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return _data(value._asdict())
    if isinstance(value, Mapping):
        return {key: _data(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_data(part) for part in value]
    return value
