"""The short answer to a check: the words that the terminal, the page and the reports share."""

from __future__ import annotations

from typing import Literal, TypeAlias

from pyrules.values.tuples import NamedTuple

# Broken in any case; broken if `when` holds; perhaps broken; or why the rules do not reach a case.
Certainty: TypeAlias = Literal["sure", "conditional", "possible", "unreached"]


class Point(NamedTuple):
    """One cause, however many provisions it breaks."""

    text: str  # all that follows but the citations, as a line that can stand alone
    citations: tuple[str, ...]
    certainty: Certainty
    rule: str  # what the law asks
    actual: str = ""  # "rate is 9,000 gal/ac, over the limit of 6,750 gal/ac"
    when: str = ""  # "depth to bedrock is under 2 ft"


class Enquiry(NamedTuple):
    """Something to find out."""

    fact: str
    question: str
    hint: str  # how to state the answer


class Summary(NamedTuple):
    """A part with nothing to say is empty."""

    headline: str  # the verdict, and any narrow bound on what was checked
    lead: str = ""  # goes before the causes
    causes: tuple[Point, ...] = ()
    find_out_lead: str = ""
    find_out: tuple[Enquiry, ...] = ()  # the one or two that settle most
    to_comply_lead: str = ""  # this and the next only where `check` is asked for `with_repairs`
    to_comply: tuple[str, ...] = ()
    confirm: str = ""  # what else is unknown and matters
    remarks: tuple[str, ...] = ()  # on other readings, enforcement, and doubtful figures
    rests_on: tuple[str, ...] = ()  # where nothing is broken: assumptions and duties
    not_checked: str = ""
    on_readings: tuple[str, ...] = ()  # those of `remarks` that say what another reading means
