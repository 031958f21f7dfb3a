"""Finds duties that cannot be kept together, and routes that another provision closes."""

from __future__ import annotations

from collections.abc import Iterator, Set

from pyrules.audit.circumstances import circumstances
from pyrules.audit.clashes import Clash, Clashes
from pyrules.audit.covering import closed_exceptions
from pyrules.audit.inquiry import Example, Inquiry, violation
from pyrules.audit.outline import demands, facts_read, in_order, nodes_under
from pyrules.audit.practices import MOST_DUTIES, Practices, Route
from pyrules.audit.scope import Scope, discovery
from pyrules.law import citations
from pyrules.results.discoveries import Conflict, Discovery, Way

_FEW_FACTS = 3


def analyse(scope: Scope) -> Iterator[Discovery]:
    scope.most = MOST_DUTIES
    yield from closed_exceptions(scope.universes(with_history=False))
    for universe in scope.universes(with_history=False):
        practices = Practices(universe)
        if not practices.duties:
            continue
        clashes = Clashes(universe, practices)
        for reread in clashes.inquiry.readings():
            if reread.changed and practices.readings.isdisjoint(reread.changed):
                continue
            # Duties come first, since a route is not to blame where they clash without it.
            # A route that only another reading closes is that reading's ambiguity over again.
            for is_routed in (False,) if reread.changed else (False, True):
                alike: dict[object, list[Clash]] = {}
                for clash in clashes.minimal(reread, is_routed=is_routed):
                    likeness = _likeness(reread, practices, clash), scope.added(clash.cited)
                    alike.setdefault(likeness, []).append(clash)
                for group in alike.values():
                    yield _discovery(clashes, reread, practices, group)


def _rank(practices: Practices, clash: Clash) -> list[int]:
    return [len(clash.duties), *(practices.duties.index(each) for each in clash.cited)]


def _likeness(inquiry: Inquiry, practices: Practices, clash: Clash) -> object:
    """Equal for a clash that is repeated band by band: its duties ask for the same choices.

    Between sections, all that one demands against the other is told together.
    """
    law, sections = inquiry.law, [citations.parts(each)[:2] for each in clash.cited]
    if len(set(sections)) > 1:
        return clash.route and sections[0], frozenset(sections)
    asked = (facts_read(law, demands(law, each)) & practices.chosen for each in clash.duties)
    route = clash.route and law.conditions.facts_under(clash.route.condition) - practices.chosen
    return frozenset(asked), route


def _discovery(
    clashes: Clashes, inquiry: Inquiry, practices: Practices, group: list[Clash]
) -> Discovery:
    edges = [each for each in group if group[1:] and clashes.is_at_edge(inquiry, each)]
    group.sort(key=lambda clash: (clash in edges, _rank(practices, clash)))
    examples = _examples(clashes, inquiry, practices, group[0])
    ways = clashes.ways_out(inquiry, group[0], examples[0])
    law, (duties, route, *_) = inquiry.law, group[0]
    rules = [rule for each in group[0].cited for rule in law.rules_over(each)]
    # Of the site, only what brings the provisions into play is worth telling.
    facts = facts_read(law, [rule for rule in rules if rule.role != "unless"])
    facts |= law.conditions.facts_under(route.condition) if route else frozenset()
    telling = _telling(inquiry, examples[0], facts - practices.chosen)
    # So is what rules a practice out, as the form of a waste may rule out a method.
    asked = facts_read(law, rules) & practices.chosen
    tied = {name for each in practices.groups if asked & set(each.facts) for name in each.facts}
    telling |= _unusual(inquiry, examples[0], tied - practices.chosen)
    # However ordinary, what marks off the provisions within their sections bounds the clash.
    within = {unit for each in group[0].cited for unit in citations.lineage(each)[2:]}
    bounding = facts_read(law, [e for e in rules if e.role == "applies" and e.citation in within])
    where = circumstances(law, examples[0], telling | (bounding - practices.chosen))
    way = route and Way(
        route.provision,
        route.is_exception,
        _source(inquiry, route),
        law.conditions.facts_under(route.condition),
    )
    first = group[0].cited
    rest = in_order({each for clash in group for each in clash.cited} - set(first))
    closing = in_order(each for clash in group for each in clash.duties)
    condition = route.condition if route else None
    wide = {each for clash in group if clash not in edges for each in clash.cited}
    at_edges = [each for each in rest if wide and each not in wide]
    extent = clashes.extent(inquiry, group[0], where)
    conflict = Conflict(
        duties, way, where, inquiry.changed, ways, rest, closing, condition, extent, at_edges
    )
    weight = (95 if route is None else 64) - (25 if inquiry.changed else 0)
    # The more that must coincide, the rarer the site.
    weight = max(weight - 30 * max(len(telling) - _FEW_FACTS, 0), 10)
    taken = route and ("exception" if route.is_exception else _source(inquiry, route))
    subject = " ".join([*first[1:], taken or "", *inquiry.changed])
    found = discovery(
        "conflict", first[:1], law, conflict, (e.witness for e in examples), weight, subject
    )
    sources = (_source(inquiry, clash.route) for clash in group if clash.route)
    cited = dict.fromkeys([*first, *in_order(filter(None, sources)), *rest])
    return found._replace(citations=tuple(cited))


def _telling(inquiry: Inquiry, example: Example, facts: Set[str]) -> set[str]:
    """Of a long list, only what is out of the ordinary."""
    stated = {name for name in facts if name in example.witness.case}
    return _unusual(inquiry, example, stated) if len(stated) > _FEW_FACTS else stated


def _unusual(inquiry: Inquiry, example: Example, facts: Set[str]) -> set[str]:
    values, ordinary = example.values, inquiry.universe.ordinary
    stated = (name for name in facts if name in example.witness.case)
    return {name for name in stated if values[name] != next(ordinary(name, values), None)}


def _source(inquiry: Inquiry, route: Route) -> str:
    """The unit that offers the route, if it has one of its own."""
    cited = (inquiry.law.nodes[each].citation for each in nodes_under(inquiry.law, route.condition))
    return next(filter(None, cited), "")


def _examples(
    clashes: Clashes, inquiry: Inquiry, practices: Practices, clash: Clash
) -> list[Example]:
    """Cases on one site that each give up a different duty, and keep all else that they can."""
    beside = {violation(each): False for each in inquiry.law.breakable if each not in clash.duties}
    first = clashes.example(inquiry, clash, {}, beside)
    if clash.route:
        return [first]
    passed = inquiry.universe.spaces.space(first.values)
    site = {
        f"holds(1,{test})": bool(passed.passed >> test & 1)
        for test in practices.site_tests
        if passed.settled >> test & 1
    }
    kept = {violation(each): False for each in first.witness.violations if each in clash.duties}
    second = clashes.example(inquiry, clash, site, kept | beside)
    return [first] if second.witness == first.witness else [first, second]
