"""A farm's verdicts gathered by field, with its acres and what is most worth finding out."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import islice
from typing import TYPE_CHECKING, TypeAlias

from pyrules.api.shortfalls import as_judged, net_acres, screen_with_shortfalls, unchecked_topics
from pyrules.case import Case, folded
from pyrules.errors import Problem
from pyrules.farm.causes import causes
from pyrules.farm.ends import open_at_the_ends
from pyrules.farm.ground import Ground, judge_ground
from pyrules.farm.steps import next_steps
from pyrules.law.vocabulary import Fact
from pyrules.results import Screening
from pyrules.results.farm import (
    Area,
    FarmSummary,
    FieldSummary,
    OpenQuestion,
    Overrun,
    Probe,
    SmallPrint,
    small_print_of,
    total_acres,
)
from pyrules.results.shortfalls import Shortfall
from pyrules.values.dates import parse_date
from pyrules.values.domain import Span, as_range
from pyrules.values.spell import describe
from pyrules.values.tuples import NamedTuple
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.api import Rules

Screenings: TypeAlias = Sequence[Screening | Problem | None]  # as `Rules.screen` gives them
Row: TypeAlias = tuple[Case, Screening]
MOST_WORDED = 20  # logs that are checked in full, for each set of warnings


class _Patch(NamedTuple):
    field: int  # its position among the summaries
    area: str | None
    acres: float | None
    latest: Case  # which speaks for the ground
    asked: Counter[str]


def summarise(
    rules: Rules,
    workload: Workload,
    screenings: Screenings,
    shortfalls: list[Shortfall] | None = None,
) -> FarmSummary:
    """`screenings` must come from `rules.screen(workload, with_questions=True)`.

    `shortfalls` saves a second pass, if they were gathered in that one.
    """
    if shortfalls is None:
        shortfalls = []
        screen_with_shortfalls(rules, workload, shortfalls.extend)
    closing = small_print(rules, workload, screenings)
    atlas, caveats = workload.atlas, workload.caveats
    drawn = {folded(each.name) for each in atlas.boundaries} if atlas else set()
    mapped, workload = net_acres(rules, workload), as_judged(rules, workload)
    names: dict[int, str] = {}  # the field of each application
    asking: list[tuple[str, Case, Screening]] = []
    fields: list[FieldSummary] = []
    patches: list[_Patch] = []
    answered: list[Screening] = []
    undetermined: list[tuple[list[Case], list[bool]]] = []
    early: dict[str, dict[str, None]] = defaultdict(dict)
    starts = cache(partial(_starts, rules))
    for log in _by_field(workload):
        every = [(workload.cases[position], screenings[position]) for position in log]
        rows = [(case, found) for case, found in every if isinstance(found, Screening)]
        applied = [(case, found) for case, found in every if case.applied]
        answered += [found for _, found in applied if isinstance(found, Screening)]
        is_open = [
            isinstance(found, Screening) and found.verdict == "undetermined" for _, found in applied
        ]
        is_mapped = folded(every[0][0].name or "") in mapped
        if (
            any(is_open)
            and not is_mapped
            and any(Span in map(type, case.stated.values()) for case, _ in applied)
        ):
            undetermined.append(([case for case, _ in applied], is_open))
        if rows:
            patches += _patches(len(fields), rows)
            fields.append(_field(rows, len(log) - len(rows)))
            name = fields[-1].name
            names |= {at: name for at, (case, _) in zip(log, every, strict=True) if case.applied}
            asking += [(name, *row) for row in rows if row[0].applied and row[1].questions]
            for unit in _too_early(starts, rows):
                early[unit][name] = None
    areas: dict[int, list[Area]] = defaultdict(list)
    probes: list[tuple[Probe, Case]] = []
    facts = {kind: rules.vocabulary(kind).facts for kind in {each.latest.kind for each in patches}}
    land = [each for each in patches if "whole" in each.latest.roles]
    land = [each for each in land if folded(each.latest.name or "") not in mapped]
    listed = {folded(each.name): at for at, each in enumerate(fields)}
    for key, (name, net) in mapped.items():
        if key not in listed:  # a boundary that no table names
            fields.append(FieldSummary(name, {}, 0, (), (), (), (), ()))
        at = listed.get(key, len(fields) - 1)
        fields[at] = fields[at]._replace(is_mapped=True)
        every_area = (
            Area(None, net.can, "can"),
            Area(None, net.may, "may"),
            Area(None, net.cannot, "cannot"),
        )
        areas[at] += (each for each in every_area if each.acres)
    grounds = list(zip(land, judge_ground(rules, [each.latest for each in land]), strict=True))
    for patch, ground in grounds:
        areas[patch.field].append(Area(patch.area, patch.acres, ground.standing))
        probes += _probes(facts[patch.latest.kind], fields[patch.field].name, patch, ground)
    doubtful = [patch.latest for patch, ground in grounds if ground.standing == "may"]
    return FarmSummary(
        fields=tuple(field._replace(areas=tuple(areas[at])) for at, field in enumerate(fields)),
        verdicts=Counter(found.verdict for found in answered),
        unanswered=sum(not isinstance(found, Screening) for found in screenings),
        acres=total_acres(area for each in areas.values() for area in each),
        questions=_questions(rules, fields, patches),
        probes=_worth_making(rules, probes),
        readings=Counter(
            f"{reading.name}={reading.value}" for found in answered for reading in found.readings
        ),
        small_print=closing,
        ends=open_at_the_ends(rules, undetermined, doubtful),
        name=workload.farm.name if workload.farm else None,
        causes=causes(shortfalls, screenings, names),
        steps=next_steps(rules, asking),
        topics=tuple(unchecked_topics(rules, sorted(facts)).items()),
        overruns=_overruns(names, workload, screenings),
        read_otherwise=sum(bool(found.readings) for found in answered),
        caveats=caveats,
        unmapped=tuple(each.name for each in fields if atlas and folded(each.name) not in drawn),
        too_early=tuple((unit, tuple(own)) for unit, own in early.items()),
        has_fields=bool(land or mapped) or not patches,
    )


def _too_early(starts: Callable[[str], dict[str, int]], rows: Sequence[Row]) -> Iterator[str]:
    """A slip in a row's year would take it out of the law unseen."""
    for case, found in rows:
        for unit in starts(case.kind).keys() & found.not_checked if case.applied else ():
            day = case.playing("day")
            if day is not None and as_range(day).low < starts(case.kind)[unit]:
                yield unit


def _starts(rules: Rules, kind: str) -> dict[str, int]:
    events = rules._evaluator(kind).law.history.items()
    dated = ((unit, dict(own).get("effective")) for unit, own in events)
    return {unit: parse_date(day) for unit, day in dated if day}


def _overruns(
    names: Mapping[int, str], workload: Workload, screenings: Screenings
) -> tuple[Overrun, ...]:
    found = (
        Overrun(name, workload.cases[at].source.row, each.coverage)
        for at, name in names.items()
        if isinstance(each := screenings[at], Screening) and each.coverage
        if each.coverage.outcome in ("over", "crowded", "doubtful")
    )
    return tuple(sorted(found, key=lambda each: -each.coverage.acres_over))


def _by_field(workload: Workload) -> list[list[int]]:
    """The logs, each with the rows of the table of fields that none of its applications used."""
    logs = workload.logs
    firsts = [workload.cases[log[0]] for log in logs]
    groups: list[list[int]] = []
    named: dict[tuple[str, str], dict[str | None, list[int]]] = defaultdict(dict)
    # Logs go first, to be joined. Two logs of one name are on two farms, and stay apart.
    for log, case in sorted(
        zip(logs, firsts, strict=True),
        key=lambda entry: (entry[1].log is None, entry[1].playing("area") is not None),
    ):
        by_file = named[case.kind, folded(case.name or "")]
        is_unused_row = case.name and case.log is None and not case.lines
        if is_unused_row and by_file and (case.playing("area") or case.source.file in by_file):
            by_file.get(case.source.file, next(iter(by_file.values()))).extend(log)
        else:
            groups.append(list(log))
            if not case.lines:
                by_file.setdefault(case.source.file, groups[-1])
    return sorted(groups, key=min)


def small_print(rules: Rules, workload: Workload, screenings: Screenings) -> SmallPrint:
    """Screenings have no wording, so the first row to raise each point is checked in full."""
    if workload.atlas:  # a row raises whatever is raised on the parts of its field
        workload, of_row = rules._overlay(workload).judged
        shown = {at for own in of_row.values() for at in own}
        screenings = [own if at in shown else None for at, own in enumerate(rules.screen(workload))]
    first: dict[tuple[str, str], int] = {}
    warned: dict[tuple[str, ...], dict[Screening, int]] = defaultdict(dict)
    for position, found in enumerate(screenings):
        if isinstance(found, Screening):
            first.setdefault(("duties", found.verdict), position)
            for point in found.cautions:
                first.setdefault(("caution", point), position)
            for point in found.not_checked:
                first.setdefault(("not checked", point), position)
            if found.warnings:
                warned[found.warnings].setdefault(found, position)
    cases = [workload.cases[at]._replace(log=None) for at in sorted(set(first.values()))]
    results = rules.check(Workload.of(cases), on_problem=lambda _: None) if cases else []
    # A warning may rest on earlier rows, so it is worded from its whole log.
    wanted = {at for alike in warned.values() for at in islice(alike.values(), MOST_WORDED)}
    logs = (log for log in (workload.logs if wanted else ()) if not wanted.isdisjoint(log))
    rows = [at for log in logs for at in log]
    worded = {place for place, at in enumerate(rows) if getattr(screenings[at], "warnings", ())}
    whole_logs = Workload.of([workload.cases[at] for at in rows])
    in_full = list(rules._checks(whole_logs, on_problem=lambda _: None, wanted=worded).values())
    return small_print_of(results)._replace(warnings=small_print_of(in_full).warnings)


def _field(rows: Sequence[Row], unanswered: int) -> FieldSummary:
    case = rows[0][0]
    warnings = dict.fromkeys(cited for _, found in rows for cited in found.warnings)
    rows = [row for row in rows if row[0].applied]
    sure = dict.fromkeys(cited for _, found in rows for cited in found.violations)
    either = dict.fromkeys(cited for _, found in rows for cited in found.one_of)
    possible = dict.fromkeys(cited for _, found in rows for cited in found.possible_violations)
    return FieldSummary(
        name=case.name or f"{case.source.file or 'Case'}, row {case.source.row or 1}",
        verdicts=Counter(found.verdict for _, found in rows),
        unanswered=unanswered,
        violations=tuple(sure),
        one_of=tuple(either),
        possible_violations=tuple(each for each in possible if each not in sure | either),
        areas=(),
        notices=tuple(
            f"Row {case.source.row}: {notice}" for case, found in rows for notice in found.notices
        ),
        warnings=tuple(warnings),
    )


def _patches(field: int, rows: Sequence[Row]) -> list[_Patch]:
    by_area: dict[str | None, list[Row]] = defaultdict(list)
    for row in rows:
        area = row[0].playing("area")
        by_area[area if isinstance(area, str) else None].append(row)
    sizes = {area: _largest(own, "covered") for area, own in by_area.items()}
    whole = _largest(by_area.get(None) or rows, "whole")
    for area, own in by_area.items():
        # An area takes the field's `acres` unless its row has its own, which are then fewer.
        if area is not None and (stated := _largest(own, "whole")) and stated != whole:
            sizes[area] = stated
    named = [size for area, size in sizes.items() if area is not None]
    excess = sum(filter(None, named)) - (whole or 0)
    if None in sizes and whole and None not in named:
        sizes[None] = max(0, -excess)
    spread = {area: own for area, own in by_area.items() if area and own[0][0].applied}
    if whole and excess > 0 and all(own[0][0].may_overlap for own in spread.values()):
        # They give up what does not fit, so that no acre is counted twice.
        shared = {area: size for area in spread if (size := sizes[area])}
        if (total := sum(shared.values())) > excess:
            sizes |= {area: size * (total - excess) / total for area, size in shared.items()}
    return [
        _Patch(
            field,
            area,
            sizes[area],
            _ground(max((case for case, _ in reversed(own)), key=lambda case: case.figure("day"))),
            Counter(fact for case, found in own if case.applied for fact in found.questions),
        )
        for area, own in by_area.items()
    ]


def _ground(case: Case) -> Case:
    """A row that may also lie on the field's areas describes only the rest of it here."""
    return case._replace(stated={**case.stated, **case.rest})


def _largest(rows: Sequence[Row], role: str) -> float | None:
    return max(case.figure(role) for case, _ in rows) or None


def _probes(
    facts: Mapping[str, Fact], field: str, patch: _Patch, ground: Ground
) -> Iterable[tuple[Probe, Case]]:
    """Each with its case, the ends of the range left out."""
    for name in dict.fromkeys((*patch.asked, *ground.questions)):
        value = patch.latest.stated.get(name)
        if isinstance(value, Span) and (fact := facts[name]).sort == "measurement":
            if fact.unit_fact:
                continue  # a figure from the plan, not one to be measured in the field
            stated = describe(fact, value)
            rows = patch.asked[name]
            inside = patch.latest.stated | {name: Span(value.low, value.high, True, True)}
            yield (
                Probe(field, patch.area, name, fact.label, stated, patch.acres, rows),
                patch.latest._replace(stated=inside),
            )


def _worth_making(rules: Rules, probes: Sequence[tuple[Probe, Case]]) -> tuple[Probe, ...]:
    """A range that is barred everywhere but at its very end is not worth probing."""
    standings = rules._standings([case for _, case in probes])
    kept = (probe for (probe, _), own in zip(probes, standings, strict=True) if own != "cannot")
    return tuple(sorted(kept, key=lambda probe: (-(probe.acres or 0), -probe.rows)))


def _questions(
    rules: Rules, fields: Sequence[FieldSummary], patches: Sequence[_Patch]
) -> tuple[OpenQuestion, ...]:
    rows: Counter[tuple[str, str]] = Counter()
    names: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)
    for patch in patches:
        for fact, count in patch.asked.items():
            rows[patch.latest.kind, fact] += count
            names[patch.latest.kind, fact][fields[patch.field].name] = None
    return tuple(
        OpenQuestion(fact, known[fact].question, count, tuple(names[kind, fact]))
        for (kind, fact), count in rows.most_common()
        if fact in (known := rules.vocabulary(kind).facts)
    )
