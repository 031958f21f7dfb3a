"""Checks the statements of one kind, once, and builds its law."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from pyrules.compile import declarations
from pyrules.compile.conditions import Numbering
from pyrules.compile.date_notices import date_notices
from pyrules.compile.dating import Calendar, figures_at_highest, spell_day
from pyrules.compile.derivations import compile_derivations
from pyrules.compile.logs import compile_log
from pyrules.compile.mistakes import declared, located, mistake
from pyrules.compile.quantities import Quantities, figures_in
from pyrules.compile.schema import SHAPES, check_names
from pyrules.compile.triggers import triggers_of
from pyrules.law import citations
from pyrules.law.conditions import Figure
from pyrules.law.model import (
    PLACEHOLDER,
    ROLES,
    Briefs,
    Impossibility,
    Law,
    Provision,
    Remark,
    Rule,
    Settlement,
    Sheet,
    conditions_used,
    with_figures,
)
from pyrules.law.statements import Place, Statements
from pyrules.law.terms import ADVISING, Term, show, text
from pyrules.law.vocabulary import Vocabulary, member_name
from pyrules.values.readonly import ReadOnly

_UNSCOPED = ("not_checked", "assumed")
_UNGOVERNED = ("reaches", "offers")


def compile_statements(kind: str, statements: Statements, extensions: Collection[str] = ()) -> Law:
    """`extensions` names the files that only extend the kind. A mistake is a KnowledgeBaseError."""
    rows = _complete(statements)
    check_names(rows)
    vocabulary = declarations.compile_vocabulary(kind, rows, figures_at_highest(rows))
    if rows["records"]:
        from pyrules.compile.records import compile_recording

        recording = compile_recording(vocabulary, rows, figures_in(rows))
        vocabulary = vocabulary._replace(recording=recording)
    return _Compiler(vocabulary, rows).law(declarations.without(vocabulary, rows, extensions))


def recompiled(law: Law, statements: Statements) -> Law:
    """From statements that declare the same names as the law's, and say the same of its facts."""
    return _Compiler(law.vocabulary, _complete(statements)).law(law.base_vocabulary)


def with_conditions(
    law: Law, terms: Sequence[tuple[Term, Place]], figures: Mapping[Term, Figure]
) -> tuple[Law, list[int]]:
    """The law with further conditions, which may use further figures, and the number of each."""
    compiler = _Compiler(law.vocabulary, law.statements)
    compiler.law(law.base_vocabulary)  # so that its own conditions keep their numbers
    compiler.quantities.figures.update(figures)
    numbers = [compiler.numbering.number(term, place) for term, place in terms]
    return replace(law, conditions=compiler.numbering.finished()), numbers


def _complete(statements: Statements) -> Statements:
    return ReadOnly((name, ReadOnly(statements.get(name, {}))) for name in SHAPES)


class _Compiler:
    def __init__(self, vocabulary: Vocabulary, rows: Statements) -> None:
        self._vocabulary, self._facts, self._rows = vocabulary, vocabulary.facts, rows
        self.quantities = Quantities(self._facts, figures_in(rows), rows)
        self._calendar = Calendar(rows, self.quantities)
        self.numbering = Numbering(self._vocabulary, self.quantities, rows, self._calendar)
        self._links, self._reports = self._texts("link"), self._texts("reported")

    def law(self, base_vocabulary: Vocabulary) -> Law:
        rows, vocabulary, number = self._rows, self._vocabulary, self.numbering.number
        provisions = self._provisions()
        # Conditions are numbered as they are met, so the order of these steps is that of answers.
        rules, remarks = [*self._rules()], list[Remark]()
        for rule, remark in self._duties(provisions):
            rules.append(rule)
            remarks.append(remark)
        remarks += self._remarks(provisions)
        topics = dict(self._texts("topic"))
        for section, unit, words, topic, term, place in date_notices(rows, self._calendar):
            remarks.append(Remark(section, unit, number(term, place), words, scoped=False))
            topics[f"{unit}: {words}"] = topic
        impossibilities = tuple(self._impossibilities())
        bodies = {row[0]: number(row[1], place) for row, place in rows["defined_as"].items()}
        offers = tuple(self._rules_of("offers"))
        for (name, *_), place in rows["means"].items():
            number(name, place)  # though no rule may lead to it, a mistake is not left to lie
        for row, place in (*rows["action"].items(), *rows["action_if_unknown"].items()):
            self._fill(text(row[-1]), "", place)  # to check the names in it
        if not rows["reaches"]:
            place = next(at for row, at in rows["kind"].items() if row[0] == vocabulary.kind)
            raise mistake(f"no provision reaches the kind {vocabulary.kind}.", place)
        demanding = {rule.citation for rule in rules if rule.role in ("requires", "prohibits")}
        return Law(
            vocabulary=vocabulary,
            base_vocabulary=base_vocabulary,
            conditions=self.numbering.finished(),
            provisions=provisions,
            rules=tuple(rules),
            offers=offers,
            remarks=tuple(remarks),
            impossibilities=impossibilities,
            settlements=tuple(self._settlements()),
            definitions=ReadOnly(sorted(bodies.items(), key=lambda entry: entry[1])),
            used=conditions_used(self.numbering.nodes, rules, remarks),
            breakable=tuple(sorted(demanding, key=citations.order)),
            links=self._links,
            reports=self._reports,
            history=ReadOnly(self._calendar.history()),
            next_change=spell_day(day) if (day := self._calendar.next_change()) else None,
            cites=tuple((text(unit), text(cited)) for unit, cited in rows["cites"]),
            caught=tuple((text(unit), text(other)) for unit, other in rows["caught_by"]),
            our_figures=frozenset(map(show, self._names("ours"))),
            candidates=tuple(other for name, other in rows["candidate"] if name == vocabulary.kind),
            ways=self._names("way"),
            maximised=next(iter(self._names("maximised")), None),
            charted=next(iter(self._names("charted")), None),
            past=self._names("past"),
            not_audited=frozenset(self._names("not_audited")),
            sheet=Sheet(
                self._texts("sheet_column"),
                frozenset(self._names("sheet_setbacks")),
                self._texts("sheet_if_none"),
            ),
            briefs=Briefs(
                self._gists(), ReadOnly(topics), self._texts("only_checked"), self._families()
            ),
            log=compile_log(vocabulary, self.quantities, rows),
            derivations=compile_derivations(vocabulary, self.quantities, rows),
            statements=rows,
            find_triggers=triggers_of,
        )

    def _names(self, statement: str) -> tuple[str, ...]:
        return tuple(name for (name,) in self._rows[statement])

    def _texts(self, statement: str) -> Mapping[str, str]:
        return ReadOnly((text(key), text(words)) for key, words in self._rows[statement])

    def _gists(self) -> Mapping[str, str]:
        return ReadOnly(
            (text(unit), self._fill(text(words), text(unit), place))
            for (unit, words), place in self._rows["gist"].items()
        )

    def _families(self) -> Mapping[str, str]:
        """By label, which a quantity keeps when a dated figure makes copies of it."""
        quantities = self.quantities.quantities
        return ReadOnly(
            (quantities[name].label, text(words)) for name, words in self._rows["family"]
        )

    def _provisions(self) -> Mapping[str, Provision]:
        found = (
            Provision(text(unit), status, self._fill(text(summary), text(unit), place))
            for (unit, status, summary), place in self._rows["provision"].items()
        )
        ordered = sorted(found, key=lambda provision: citations.order(provision.citation))
        return ReadOnly((provision.citation, provision) for provision in ordered)

    def _fill(self, template: str, citation: str, place: Place) -> str:
        """Writes figures and the link into a text, leaving facts and quantities for each case."""
        figures, quantities = self.quantities.figures, self.quantities.quantities

        def written(match: re.Match[str]) -> str:
            if match[1] in ("link", "section_link"):
                unit = citation if match[1] == "link" else citations.section(citation)
                found = (citations.address(each, unit) for each in (self._links, self._reports))
                return next(filter(None, found), "")
            with located(place):
                declared(match[1], [*self._facts, *quantities, *figures], "figure")
            return match[0]

        return PLACEHOLDER.sub(written, with_figures(template, figures))

    def _rules_of(self, role: str) -> Iterator[Rule]:
        for (citation, term), place in self._rows[role].items():
            unit = text(citation)
            # The other roles come under their units' `applies`.
            bound = self._calendar.while_in_force(unit, term) if role in _UNGOVERNED else term
            yield Rule(role, unit, self.numbering.number(bound, place))

    def _rules(self) -> Iterator[Rule]:
        for role in ROLES:
            yield from self._rules_of(role)
        for citation, term, place in self._calendar.bounds():
            yield Rule("applies", citation, self.numbering.number(term, place))
        for (name, unit), place in self._rows["exemptible"].items():
            if (name,) not in self._rows["lapsed"]:
                held = ("is", member_name(name, text(unit)), "yes")
                yield Rule("unless", text(unit), self.numbering.number(held, place))

    def _duties(self, provisions: Mapping[str, Provision]) -> Iterator[tuple[Rule, Remark]]:
        """An attested duty is broken when stated so, and is listed while it is unstated."""
        for (unit, name, wanted), place in self._rows["attested"].items():
            citation, stated = text(unit), ("stated", name)
            denied = self.numbering.number(("all", stated, ("fails", ("is", name, wanted))), place)
            silent = self.numbering.number(("fails", stated), place)
            remark = Remark("duties", citation, silent, provisions[citation].summary, scoped=True)
            yield Rule("prohibits", citation, denied), remark

    def _remarks(self, provisions: Mapping[str, Provision]) -> Iterator[Remark]:
        cautions = [(("cautions", *row), place) for row, place in self._rows["caution"].items()]
        for (section, unit, term, words), place in (*cautions, *self._rows["note"].items()):
            citation = text(unit)
            scoped = section not in _UNSCOPED and citation in provisions
            bound = term if scoped else self._calendar.while_in_force(citation, term)
            filled = self._fill(text(words), citation, place)
            is_advising = isinstance(words, tuple) and words[0] == ADVISING
            opening = self._fill(text(words[1]), citation, place) if is_advising else ""
            number = self.numbering.number(bound, place)
            yield Remark(section, citation, number, filled, scoped, opening)

    def _impossibilities(self) -> Iterator[Impossibility]:
        """A provision that settles a choice also makes each of its other options impossible."""
        stated = [
            (_parts(row[0]), text(row[1]), at) for row, at in self._rows["impossible"].items()
        ]
        for (unit, name, option, term), place in self._rows["settles"].items():
            reason = f"under {text(unit)}, {name} is then {option}"
            others = (other for other in self._facts[name].options if other != option)
            stated += [((("is", name, other), *_parts(term)), reason, place) for other in others]
        for parts, reason, place in stated:
            yield Impossibility(sum({1 << test for test in self._tests(parts, place)}), reason)

    def _settlements(self) -> Iterator[Settlement]:
        for (unit, name, option, term), place in self._rows["settles"].items():
            yield Settlement(text(unit), name, option, self._tests(_parts(term), place))

    def _tests(self, parts: Sequence[Term], place: Place) -> tuple[int, ...]:
        tests = tuple(self.numbering.number(part, place) for part in parts)
        if any(self.numbering.nodes[test].gate != "test" for test in tests):
            raise mistake("this takes one test, or all of several tests.", place)
        return tests


def _parts(term: Term) -> tuple[Term, ...]:
    return term[1:] if isinstance(term, tuple) and term[0] == "all" else (term,)
