"""Compare a result of `check` with the oracle's."""

from collections.abc import Iterator, Mapping

from .oracle import Opinion, Readings, must_comply, one_must_break


def citations(entries: list[Mapping]) -> set[str]:
    return {entry["citation"] for entry in entries}


def differ(what: str, product: object, expected: object) -> Iterator[str]:
    if product != expected:
        if isinstance(product, set):
            product, expected = sorted(product), sorted(expected)
        yield f"{what}: pyrules says {product}, second opinion says {expected}"


def check_problems(
    case: Mapping, readings: Readings, opinion: Opinion, result: Mapping
) -> Iterator[str]:
    yield from differ("verdict", result["verdict"], opinion.verdict)
    yield from differ("violations", citations(result["violations"]), opinion.violations)
    possible = citations(result["possible_violations"])
    yield from differ("possible_violations", possible, opinion.possible_violations)
    questions = {question["fact"] for question in result["questions"]}
    yield from differ("questions", questions, opinion.questions)
    changes = {(entry["name"], entry["value"], entry["verdict"]) for entry in result["readings"]}
    yield from differ("readings", opinion.settled(changes), opinion.settled(opinion.readings))

    # Several smallest sets may exist, so any one of the right size will do.
    one_of = citations(result.get("one_of") or [])
    yield from differ("size of one_of", len(one_of), opinion.one_of_size)
    if one_of and not one_must_break(case, readings, one_of):
        yield f"one_of: some completion keeps all of {sorted(one_of)}"


def screen_problems(opinion: Opinion, row) -> Iterator[str]:
    """Tables are answered by `screen`, not by `check`, so it is compared too."""
    yield from differ("screened verdict", row.verdict, opinion.verdict)
    yield from differ("screened violations", set(row.violations), opinion.violations)
    possible = set(row.possible_violations)
    yield from differ("screened possible_violations", possible, opinion.possible_violations)
    yield from differ("screened size of one_of", len(row.one_of), opinion.one_of_size)
    changes = opinion.settled((each.name, each.value, each.verdict) for each in row.readings)
    yield from differ("screened readings", changes, opinion.settled(opinion.readings))


def enforcement_problems(case: Mapping, opinion: Opinion, result: Mapping) -> Iterator[str]:
    may_violate = opinion.violations or opinion.possible_violations
    answer = (result.get("enforcement") or {}).get("must_comply")
    yield from differ("must_comply", answer, must_comply(case) if may_violate else None)
