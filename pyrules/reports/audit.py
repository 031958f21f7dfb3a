"""The audit as a report."""

from __future__ import annotations

from pyrules.api import Rules
from pyrules.render.text.audit import (
    acres_line,
    cure_line,
    sections,
    tally,
    witness_lines,
)
from pyrules.reports.document import render
from pyrules.results.findings import Audit


def audit_report(rules: Rules, audit: Audit) -> str:
    """`audit` is what `rules.audit()` gave."""
    kinds = rules.kinds()
    return render(
        "audit.html",
        rules,
        kinds,
        audit=audit,
        sections=sections(audit),
        tally=tally(audit),
        acres_line=acres_line,
        cure_line=cure_line,
        witness_lines=witness_lines,
        readings=rules.readings_used(kinds).values(),
    )
