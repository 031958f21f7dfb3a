"""allowed, for a site with no system yet: which kinds could go there, and on what terms."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from pyrules.evaluate.evaluator import Evaluator, Situation
from pyrules.law.model import SECTIONS
from pyrules.results import AllowedResult, Note, Practice
from pyrules.search.planning.allowed import allowed


def allowed_kinds(situation: Situation, evaluators: Iterable[Evaluator]) -> AllowedResult:
    case, barriers, results = situation.case, [], []
    practices: list[Practice] = []
    for evaluator in evaluators:
        kind, facts = evaluator.law.vocabulary.kind, evaluator.law.facts
        stated = {name: value for name, value in case.stated.items() if name in facts}
        as_kind = evaluator.situate(case._replace(kind=kind, stated=stated))
        result = allowed(evaluator, as_kind, with_consent=True)
        results.append(result)
        spoken = kind.replace("_", " ")
        barriers += [Note(f"No {spoken}: {note.text}", note.citation) for note in result.barriers]
        # The site's own facts that this kind does not have are cleared, so that `set` replays.
        lead = {"kind": kind} | {name: "unknown" for name in case.stated if name not in facts}
        practices += [
            each._replace(
                way={"kind": kind, **each.way},
                set=lead | dict(each.set),
                text=f"{spoken.capitalize()}: {each.text}",
            )
            for each in (*result.practices, *result.partial_practices)
        ]
    results = [each for each in results if not each.barriers] or results
    notes = {
        section: tuple(dict.fromkeys(note for each in results for note in getattr(each, section)))
        for section in SECTIONS
    }
    return replace(
        results[0],
        **notes,  # type: ignore[arg-type]
        kind=case.kind,
        practices=tuple(each for each in practices if not each.cautions),
        partial_practices=tuple(each for each in practices if each.cautions),
        barriers=tuple(barriers),
        blocked_by=tuple(dict.fromkeys(note.citation for note in barriers if note.citation)),
        scope=results[0].scope,
    )
