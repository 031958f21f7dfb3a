"""An audit as text, and as case files and amendments."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count

import yaml

from pyrules.render.page import WIDEST, Page, printable, wrap
from pyrules.render.phrases import counted, joined_citations, spoken, uncapitalised
from pyrules.render.wording.finding_types import GROUPS, RELATIONS
from pyrules.results.findings import MINOR_WEIGHT, Audit, Finding, ParallelTable, Search, Witness
from pyrules.values.spell import listing
from pyrules.values.tuples import NamedTuple

CAVEAT = "These findings are model-written, about an encoding that no lawyer has reviewed."
_MOST_CITED = 3  # in a heading
_MOST_APART = 2
_HINTS = (
    "`pyrules audit ID` gives one in full, and proves its cure. --prove proves the drafts above, "
    "--witnesses DIR writes out each case, and --type parallel sets provisions side by side."
)
_NONE_FOUND = {
    "dead": "no provision is dead",
    "redundant": "no provision is redundant",
    "parallel": "no recorded words differ",
    "reference": "no citation leads outside or in a circle",
}


class Section(NamedTuple):
    title: str
    meaning: str
    findings: Sequence[Finding]
    is_brief: bool  # each is told by its opening alone


def sections(audit: Audit) -> list[Section]:
    """What amendments bring comes first."""
    fresh = [each for each in audit.findings if each.change in ("new", "changed")]
    rest = [each for each in audit.findings if each not in fresh]
    minor = [each for each in rest if audit.is_long and each.weight < MINOR_WEIGHT]
    found = [
        Section("New or changed", "Against the law without amendments or packs.", fresh, False),
        Section("Gone", "The amendments or packs end these.", audit.gone, True),
    ]
    for name, (title, meaning) in GROUPS.items():
        own = [each for each in rest if each.group == name and each not in minor]
        found.append(Section(title, meaning, own, not all(map(audit.is_in_full, own))))
    meaning = "Single values, differences that look intended, and repeats of what is above."
    return [each for each in (*found, Section("Minor", meaning, minor, True)) if each.findings]


def tally(audit: Audit) -> str:
    parts = [f"{len(each.findings)} {uncapitalised(each.title)}" for each in sections(audit)]
    is_marked = any(each.change for each in audit.findings)
    none = " None is new." * (is_marked and all(each.change == "same" for each in audit.findings))
    return f"{counted(len(audit.findings), 'finding')}{': ' * bool(parts)}{', '.join(parts)}.{none}"


def marked_opening(finding: Finding) -> str:
    """For where the particulars, which name what was paraphrased, are left out."""
    return finding.opening + " (Rests on a paraphrase.)" * bool(finding.paraphrased)


def cure_line(finding: Finding) -> str:
    cure = finding.cure
    if cure and cure.relation:
        return f"Cure: {cure.text} {RELATIONS[cure.relation]}."
    return f"Draft cure: {cure.text}" if cure else ""


def acres_line(audit: Audit, finding: Finding) -> str:
    if not (audit.farm and finding.touches):
        return ""
    _, in_doubt, fields = finding.touches
    if not fields:
        return "It touches none of these fields."
    where = f"{fields} of {counted(audit.farm.fields, 'field')}"
    if not audit.farm.acres:
        return f"It touches at most {where}, whose sizes are not given."
    doubt = f" ({in_doubt:,g} ac of that in doubt)" if in_doubt else ""
    return (
        f"It touches at most {finding.acres_at_most:,g} of {audit.farm.acres:,g} ac{doubt}, "
        f"on {where}, going by the ground and not by crops or rates."
    )


def audit_text(audit: Audit, written: str = "") -> str:
    """`written` says which files were made, if any were asked for."""
    page, numbers = Page(), count(1)
    page.write(tally(audit))
    for title, meaning, findings, is_brief in sections(audit):
        page.heading(title.upper())
        page.write(meaning)
        for finding in findings:
            acres = acres_line(audit, finding)
            if is_brief:
                page.item(
                    " ".join(filter(None, [marked_opening(finding), acres, f"[{finding.id}]"]))
                )
                continue
            page.gap()
            page.write(f"{_mark(finding)}{finding.opening}", f"{next(numbers)}. ", "   ", bold=True)
            last = f"{_shown_by(finding)}[{finding.id}]"
            for line in filter(None, (finding.particulars, acres, cure_line(finding), last)):
                page.write(line, "   ")
            if finding.cure and not audit.findings[1:]:
                page.gap()
                page.lines += map(printable, finding.cure.amendment.splitlines())
    for table in () if audit.is_long else audit.parallels:
        _write_parallels(page, table)
    if audit.withdrawn:
        page.heading("Withdrawn")
    for name, reason in audit.withdrawn:
        page.item(f"{reason} [{name}]")
    page.heading("What was searched")
    for line in search_lines(audit.searches):
        page.item(line)
    page.gap()
    page.write(f"{CAVEAT} {written or _HINTS * bool(audit.findings[1:])}")
    return str(page)


def _mark(finding: Finding) -> str:
    if finding.change not in ("new", "changed"):
        return ""
    return f"{finding.change.upper()} ({uncapitalised(GROUPS[finding.group][0])}): "


def _write_parallels(page: Page, table: ParallelTable) -> None:
    page.heading(f"Side by side: {joined_citations(table.units)}")
    for subject, cells, differs in table.rows:
        page.write(f"{subject} ({f'differs in {listing(differs)}' if differs else 'alike'})", "  ")
        for cell in dict.fromkeys(cells):
            units = (unit for unit, own in zip(table.units, cells, strict=True) if own == cell)
            page.write(f"{joined_citations(units)}: {cell or 'nothing'}", "    ", "      ")


def headline(finding: Finding) -> str:
    cited, more = finding.citations, ""
    if len(cited) > _MOST_CITED:
        cited, more = cited[:2], f" and {len(cited) - 2} more"
    return f"{finding.type.capitalize()}: {joined_citations(cited)}{more}"


def witness_lines(finding: Finding) -> Iterator[str]:
    """Each witness by its verdict, and by what sets it apart from the other."""
    for number, witness in enumerate(finding.witnesses, 1):
        label = f"Case {number}" if len(finding.witnesses) > 1 else "The case"
        yield f"{label}{_apart(finding, witness)}: {_outcome(witness)}."


def search_lines(searches: Sequence[Search]) -> Iterator[str]:
    """Analyses that searched the same cases share a line."""
    finished = [search for search in searches if search.status == "complete"]
    for over in dict.fromkeys(search.extent for search in finished):
        alike = [search for search in finished if search.extent == over]
        found = ", ".join(
            _bounded(f"{each.type} {each.found}", each) for each in alike if each.found
        )
        none = " and that ".join(
            _bounded(_NONE_FOUND.get(each.type, f"there is no {each.type}"), each)
            for each in alike
            if not each.found
        )
        parts = [found, none and f"proved that {none}"]
        yield f"Over {over}: {'; '.join(filter(None, parts))}."
    for search in searches:
        if search.status == "timed_out":
            count = counted(search.found, "finding")
            yield f"{search.type}: TIMED OUT after {count}, so there may be more."


def witness_files(audit: Audit) -> Iterator[tuple[str, str]]:
    """The name and text of a case file for each witness."""
    for finding in audit.findings:
        for number, witness in enumerate(finding.witnesses, 1):
            name = f"{finding.id}-{number}"
            flags = "".join(f" --reading {key}={value}" for key, value in witness.readings.items())
            header = wrap(finding.text, WIDEST, "# ", "# ")
            header += ["#", f"# This case gives: {_outcome(witness)}. To replay it:"]
            header.append(f"# pyrules check {name}.yaml{flags}")
            case = yaml.safe_dump({"name": name, **witness.case}, sort_keys=False)
            yield f"{name}.yaml", "\n".join([*header, case])


def cure_files(audit: Audit) -> Iterator[tuple[str, str]]:
    for each in audit.findings:
        if each.cure and each.cure.relation:
            yield f"{each.id}.lp", each.cure.amendment


def _bounded(words: str, search: Search) -> str:
    return f"{words} ({search.bounds})" if search.bounds else words


def _outcome(witness: Witness) -> str:
    broken = f" of {joined_citations(witness.violations)}" if witness.violations else ""
    return f"{spoken(witness.verdict)}{broken}".rstrip(".")


def _shown_by(finding: Finding) -> str:
    """What the witnesses add to the finding's text: the duty that each gives up, or a reading."""
    if finding.type == "conflict" and finding.witnesses[1:]:
        one, other = (joined_citations(each.violations) for each in finding.witnesses)
        return f"One case breaks {one}, the other {other.rstrip('.')}. "
    first, *others = [each.readings for each in finding.witnesses] or [{}]
    changed = (pair for each in others for pair in each.items() if pair not in first.items())
    return "".join(f"Try --reading {name}={value}. " for name, value in changed)


def _apart(finding: Finding, witness: Witness) -> str:
    """What sets a witness apart from the other, where that is little enough to tell."""
    others = [other.case for other in finding.witnesses if other is not witness]
    differing = [
        f"{spoken(name)} {value}"
        for name, value in witness.case.items()
        if any(other.get(name) != value for other in others)
    ]
    if any(other.get("kind") != witness.case.get("kind") for other in others):
        differing = [spoken(witness.case["kind"])]
    apart = [f"{name}={value}" for name, value in witness.readings.items()]
    apart += differing if len(differing) <= _MOST_APART else ()
    return f" ({', '.join(apart)})" if apart else ""
