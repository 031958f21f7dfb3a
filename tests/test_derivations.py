"""Facts that steps work out, in an invented law that has several."""

import pytest

from pyrules.compile import KnowledgeBase, LawFile
from pyrules.evaluate.evaluator import Evaluator
from pyrules.read import read_data
from pyrules.render.wording.checks import check_result
from pyrules.search.check import examine

LAW = KnowledgeBase(
    files=[
        LawFile(
            "pond.lp",
            """\
kind(pond, "a pond").
fact(liner, choice, measurement, "liner", "What is it lined with?").
option(liner, (clay; concrete)).
fact(size, number("ac"), measurement, "size", "How large is it?").
fact(wait, number("h"), measurement, "wait", "How long does it settle?").
fact(volume, number("gal"), optional, "volume", "How much does it hold?").
fact(rate, number("gal/ac"), optional, "rate", "How much is there on an acre?").
fact(spread, number("gal/ac"), optional, "spread", "").

derives(wait, settling).
derived_from(wait, liner).
means(sealed, "it is sealed", is(liner, concrete)).
step(settling, "Settling", "h", "", if(any(sealed, at_most(size, "2 ac")), "1 h", "9 h")).

derives(rate, loading).
derived_from(rate, volume).
derived(spread, loading).
step(loading, "Loading", "gal/ac", "", quotient(volume, size)).

provision("NR 1.01(1)", decided, "It must settle within {longest}.").
figure(longest, "4 h", "NR 1.01(1)").
reaches("NR 1.01(1)", always).
requires("NR 1.01(1)", at_most(wait, longest)).
provision("NR 1.01(2)", decided, "It may take {most}.").
figure(most, "100 gal/ac", "NR 1.01(2)").
prohibits("NR 1.01(2)", more_than(spread, most)).
""",
        )
    ]
).law("pond")
SETTLING, LOADING = "NR 1.01(1)", "NR 1.01(2)"


def check(**facts):
    (case,) = read_data({"kind": "pond", **facts}, lambda _: LAW.vocabulary.public, None)
    evaluator = Evaluator(LAW)
    return check_result(examine(evaluator, evaluator.situate(case)))


@pytest.mark.parametrize(
    ("facts", "broken", "possible"),
    [
        ({"liner": "concrete", "size": "3 ac", "volume": "300 gal"}, [], []),
        ({"liner": "clay", "size": "3 ac", "volume": "300 gal"}, [SETTLING], []),
        ({"liner": "clay", "size": "2 ac", "volume": "300 gal"}, [LOADING], []),
        ({"liner": "clay", "size": "3 ac", "volume": "301 gal"}, [SETTLING, LOADING], []),
        ({"liner": "clay", "size": "3 ac", "wait": "2 h", "volume": "301 gal"}, [LOADING], []),
        ({"liner": "clay", "size": "over 2 ac"}, [SETTLING], []),
        ({"liner": "clay", "size": "2-3 ac", "volume": "250 gal"}, [], [SETTLING, LOADING]),
    ],
)
def test_each_fact_is_derived_apart_from_the_other(facts, broken, possible):
    result = check(**facts)
    assert [each.citation for each in result.violations] == broken
    assert [each.citation for each in result.possible_violations] == possible


def test_each_derivation_gives_its_own_account():
    result = check(liner="clay", size="3 ac", volume="300 gal")
    assert [note.text for note in result.information] == [
        "Settling: 9 h.",
        "Loading: 300 gal / 3 ac = 100 gal/ac.",
    ]


def test_a_hidden_fact_is_asked_for_by_its_own_inputs():
    result = check(liner="concrete", size="2-3 ac", volume="250 gal")
    assert [question.fact for question in result.questions] == ["size"]
