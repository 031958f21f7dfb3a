"""The hauler's sheet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pyrules.api import Cases, Rules
from pyrules.law import citations
from pyrules.reports.document import place, render, workload_of
from pyrules.results import Note
from pyrules.results.reports import Job


def hauler_sheet(rules: Rules, cases: Cases) -> str:
    """The applications in `cases` that have yet to be spread. Only those that comply, or that
    the rules do not reach, and have no warning are given a rate: the others are
    listed as not to be spread."""
    workload = workload_of(rules, cases)
    if not workload.tabular:
        rules.check(workload)  # a case file is mended as a whole
    jobs = sorted(rules.jobs(workload), key=lambda job: (job.date is None, job.date))
    cleared = [job for job in jobs if job.is_cleared]
    results = [job.result for job in cleared if job.result]
    kinds = list(dict.fromkeys(job.result.kind for job in jobs if job.result))
    setbacks: dict[Note, list[Job]] = {}
    rested_on: dict[str, list[Job]] = {}
    for job in cleared:
        for setback in job.setbacks:
            setbacks.setdefault(setback, []).append(job)
        for name in dict.fromkeys(
            each.name for each in (job.result.readings if job.result else ())
        ):
            rested_on.setdefault(name, []).append(job)
    readings = [
        (reading, _names(rested_on.get(name, []), jobs))
        for name, reading in rules.readings_used(kinds).items()
        if name in rested_on
        or any(citations.is_under(each.citation or "", reading.citation) for each in setbacks)
    ]
    # Names are given only where the rules reach a job and a setback still does not bind it.
    reached = sum(bool(job.setbacks or (job.result and not job.result.scope)) for job in cleared)
    not_checked = [note for result in results for note in result.not_checked]
    duties = {note.citation for result in results for note in result.duties if note.citation}
    return render(
        "hauler.html",
        rules,
        kinds,
        cleared=cleared,
        held=[job for job in jobs if not job.is_cleared],
        label=_label,
        files=list(dict.fromkeys(Path(job.source.file).name for job in jobs if job.source.file)),
        setbacks=[
            (setback, [] if len(bound) == reached else _names(bound, jobs))
            for setback, bound in setbacks.items()
        ],
        readings=readings,
        assumed=[note for result in results for note in result.assumed],
        # A link goes last, where no sentence runs on from it.
        not_checked=sorted(not_checked, key=lambda note: "://" in note.text),
        duties=sorted(duties, key=citations.order),
    )


def _label(job: Job) -> str:
    name = job.name or place(job.source) or "Unnamed field"
    return f"{name}, {job.area}" if job.area else name


def _names(chosen: Sequence[Job], every: Sequence[Job]) -> list[str]:
    """With the date, where the name alone would also point to another job."""
    others = Counter(map(_label, every)) - Counter(map(_label, chosen))
    names = (
        f"{_label(job)} ({job.date})" if job.date and _label(job) in others else _label(job)
        for job in chosen
    )
    return list(dict.fromkeys(names))
