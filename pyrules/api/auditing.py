"""What the `audit` verb adds to the search: a farm's acres, what is new, and proofs of cures."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from pyrules.audit.compare import compare_laws
from pyrules.audit.run import audit, touches
from pyrules.audit.survey import Ground
from pyrules.case import Case, folded
from pyrules.compile import KnowledgeBase
from pyrules.errors import InputError, KnowledgeBaseError, did_you_mean
from pyrules.evaluate.evaluator import Evaluator
from pyrules.law import citations
from pyrules.law.amendment import Amendment
from pyrules.law.terms import text
from pyrules.render.wording.findings import worded_audit
from pyrules.results.findings import TYPES, Audit, Change, Cure, Finding, Touch
from pyrules.values.domain import as_range, hull
from pyrules.values.units import size
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.api.rules import Rules


class Auditor:
    def __init__(
        self, rules: Rules, seconds: float, on_start: Callable[[str], None] | None
    ) -> None:
        self._rules, self._seconds = rules, seconds
        self._tell = on_start or (lambda _: None)
        self._evaluators, self._source = rules._evaluators(), rules._knowledge_base
        self._shipped: list[Evaluator] = []
        if self._source.amendments or self._source.packs:
            shipped = KnowledgeBase(as_of=self._source.as_of)
            self._shipped = [self._read_alike(Evaluator(shipped.law(e))) for e in shipped.kinds]

    def search(self, types: Collection[str], citation: str | None, farm: Workload | None) -> Audit:
        grounds = None if farm is None else self._grounds(farm)
        found = self._search(self._evaluators, types, citation, grounds=grounds)
        if grounds is None:
            return found
        acres = round(sum(each.acres for each in grounds), 1)
        return found._replace(farm=Touch(acres, 0, len({each.field for each in grounds})))

    def types_of(self, finding: str) -> list[str]:
        """The analyses that give this id, or its successor."""
        laws = [each.law for each in self._evaluators]
        pairs = (row for law in laws for row in law.statements["former_id"])
        ids = [finding, *(text(new) for old, new in pairs if text(old) == finding)]
        return [name for name in TYPES if any(each.startswith(f"{name}-") for each in ids)]

    def marked(self, found: Audit, citation: str | None) -> Audit:
        """With what the amendments and packs bring, change and end."""
        if not self._shipped:
            return found
        if citation is not None:
            known_units = (unit for each in self._evaluators for unit in each.law.provisions)
            citation = citations.resolve_unit(citation, known_units)
        done = [each.type for each in found.searches if each.status == "complete"]
        before = worded_audit(audit(self._shipped, done, self._seconds, self._tell))
        marks, left = matched(before, found)
        findings = (each._replace(change=marks.get(each.id)) for each in found.findings)
        gone = (each._replace(cure=None) for each in left if touches(each.citations, citation))
        return found._replace(findings=tuple(findings), gone=tuple(gone))

    def proved(self, found: Audit) -> Audit:
        """A cure is put to `compare` and audited again, and is dropped unless it passes.

        That takes a second or two, so it is done only for the findings that are told in full.
        """
        findings = (
            each._replace(cure=self._proof(each)) if found.is_in_full(each) else each
            for each in found.findings
        )
        return found._replace(findings=tuple(findings))

    def _proof(self, finding: Finding) -> Cure | None:
        if finding.cure is None:
            return None
        self._tell(f"a cure for {finding.id}")
        source, amendment = self._source, Amendment(f"{finding.id}.lp", finding.cure.amendment)
        try:
            changed = source.changed_by(amendment)
        except KnowledgeBaseError:
            return None
        after = [
            self._read_alike(Evaluator(changed[kind])) if kind in changed else each
            for kind, each in zip(source.kinds, self._evaluators, strict=True)
        ]
        relation = compare_laws(self._evaluators, after, self._seconds).relation
        again = self._search(after, [finding.type], None, sought=finding.id)
        if relation == "unproved" or again.searches[0].status != "complete":
            return finding.cure  # still a draft
        remains = (_has_id(each, finding) or _is_same(each, finding) for each in again.findings)
        return None if any(remains) else finding.cure._replace(relation=relation)

    def _search(
        self,
        evaluators: Sequence[Evaluator],
        types: Collection[str],
        citation: str | None,
        *,
        sought: str | None = None,
        grounds: Sequence[Ground] | None = None,
    ) -> Audit:
        shipped, tell = [each.law for each in self._shipped], None if sought else self._tell
        return worded_audit(
            audit(
                evaluators,
                types,
                self._seconds,
                tell,
                citation,
                shipped=shipped,
                sought=sought,
                grounds=grounds,
            )
        )

    def _read_alike(self, evaluator: Evaluator) -> Evaluator:
        declared, chosen = evaluator.law.vocabulary.readings, self._rules._readings.items()
        return evaluator.under(
            {n: v for n, v in chosen if n in declared and v in declared[n].values}
        )

    def _grounds(self, farm: Workload) -> list[Ground]:
        grounds = list(self._mapped(farm)) if farm.atlas else []
        mapped = {folded(each.field) for each in grounds}
        grounds += (e for e in self._listed(farm) if folded(e.field) not in mapped)
        if not grounds:
            raise InputError("The audit counts acres on fields, and this has none.")
        return grounds

    def _mapped(self, farm: Workload) -> Iterator[Ground]:
        from pyrules.maps.merging import SQUARE_FEET_IN_AN_ACRE

        zoner, fields = self._rules._zoned(farm)
        for field in fields:
            faces, acres = zoner.cut(field.boundary), defaultdict[Any, float](float)
            for shape, mapped in zip(faces.shapes, faces.mapped, strict=True):
                acres[mapped] += shape.area / SQUARE_FEET_IN_AN_ACRE
            for mapped, own in acres.items():
                yield Ground(field.boundary.name, own, zoner.place(field.ground, [mapped]))

    def _listed(self, farm: Workload) -> Iterator[Ground]:
        """Each field once, with what is true of all its rows. Its size may be unknown."""
        kind, fields = self._rules.vocabulary().kind, dict[object, list[Case]]()
        for row, case in enumerate(farm.cases):
            if case.kind == kind and not case.unreadable:
                fields.setdefault(folded(case.name) if case.name else row, []).append(case)
        for key, cases in fields.items():
            stated = {
                name: hull(each.stated.get(name) for each in cases) for name in cases[0].stated
            }
            stated = {name: value for name, value in stated.items() if value is not None}
            sizes = (as_range(own).low for each in cases if (own := each.playing("whole")))
            acres = float(max(sizes, default=0) / size("ac"))
            yield Ground(cases[0].name or f"#{key}", acres, cases[0]._replace(stated=stated))


def only_finding(found: Audit, name: str) -> Audit:
    """The finding that has this id, or had it."""
    own = tuple(each for each in found.findings if name in (each.id, *each.former_ids))
    withdrawn = tuple(each for each in found.withdrawn if each.id == name)
    gone = tuple(each for each in found.gone if each.id == name)
    if not (own or withdrawn or gone) and all(e.status == "complete" for e in found.searches):
        hint = did_you_mean(name, [each.id for each in found.findings])
        raise InputError(f"{name!r} is not the id of a finding.{hint}")
    return found._replace(findings=own, withdrawn=withdrawn, gone=gone, parallels=())


def matched(before: Audit, after: Audit) -> tuple[dict[str, Change], list[Finding]]:
    """How each later finding stands, by its id, and the earlier ones that have no successor.

    A type is left out unless both searches for it were complete.
    """
    one, other = (
        {e.type for e in each.searches if e.status == "complete"} for each in (before, after)
    )
    left, later = ([e for e in each.findings if e.type in one & other] for each in (before, after))
    marks: dict[str, Change] = {each.id: "new" for each in later}
    for is_match in (_is_same, _has_id, _is_renamed):
        for each in (each for each in later if marks[each.id] == "new"):
            if old := next((old for old in left if is_match(old, each)), None):
                left.remove(old)
                marks[each.id] = "same" if is_match is _is_same else "changed"
    return marks, left


def _is_renamed(one: Finding, other: Finding) -> bool:
    """A merged finding takes its id from its first provision, so gaining one can rename it."""
    fewer, more = sorted((set(one.citations), set(other.citations)), key=len)
    return one.type == other.type and len(fewer) > 1 and fewer < more


def _is_same(one: Finding, other: Finding) -> bool:
    return (one.type, one.citations, one.opening) == (other.type, other.citations, other.opening)


def _has_id(one: Finding, other: Finding) -> bool:
    return one.id == other.id
