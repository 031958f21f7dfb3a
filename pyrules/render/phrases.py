"""Small pieces of English that several reports use."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from pyrules.results import Note, ReadingEffect, Result, Standing, Verdict, Violation
from pyrules.values.spell import listing

STANDINGS: dict[Standing, str] = {
    "can": "can take manure",
    "cannot": "cannot take manure",
    "may": "may take manure, depending on facts not given",
}
NOT_APPLIED = "no manure logged"
MUST_COMPLY = {"yes": "can be made to comply", "no": "cannot yet be made to comply"}
VERDICTS: dict[Verdict, tuple[str, str]] = {
    "violation": ("VIOLATION", "red"),
    "undetermined": ("UNDETERMINED on the facts given", "yellow"),
    "not_applicable": ("NOT APPLICABLE", "cyan"),
    "compliant": ("COMPLIANT with the provisions checked", "green"),
}


def spoken(name: str) -> str:
    return name.replace("_", " ")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    # A full stop after a link would be taken for part of it.
    finished = text.endswith((".", "?", "!")) or "://" in text.rpartition(" ")[2]
    return capitalised(text) + ("" if finished else ".")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def some_names(names: Sequence[str], most: int = 5) -> str:
    rest = len(names) - most
    return listing([*names[:most], f"{rest:,} more"] if rest > 1 else names)


def title(result: Result) -> str:
    name = result.name
    if not name and result.source.file:
        name = result.source.file + (f":{result.source.row}" if result.source.row else "")
    name = name or capitalised(spoken(result.kind))
    name += f" ({result.area})" if result.area else ""
    return f"{name}, {result.date}" if result.date else name


def ground_words(result: Result) -> str:
    """What is said in place of a verdict, of ground that a log never names."""
    return NOT_APPLIED + (f"; this ground {STANDINGS[result.ground]}" if result.ground else "")


def joined_citations(citations: Iterable[str]) -> str:
    return ", ".join(shortened(citations))


def shortened(citations: Iterable[str]) -> list[str]:
    """Citations for a list, naming a section once for each run of its subsections."""
    parts = []
    previous = None
    for citation in dict.fromkeys(citations):
        section, bracket, rest = citation.partition("(")
        parts.append(bracket + rest if bracket and section == previous else citation)
        previous = section
    return parts


def merged(entries: Iterable[Note | Violation]) -> list[str]:
    """Each distinct text once, after all the citations that it was given under."""
    return [f"{cited}: {text}" if cited else text for text, cited in _distinct(entries)]


def cited_after(entries: Iterable[Note | Violation]) -> list[str]:
    """As `merged`, for the short answer, where the words come first."""
    return [f"{text} [{cited}]" if cited else text for text, cited in _distinct(entries)]


def _distinct(entries: Iterable[Note | Violation]) -> list[tuple[str, str]]:
    citations: dict[str, list[str]] = {}
    for entry in entries:
        under = citations.setdefault(entry.text, [])
        if entry.citation and entry.citation not in entry.text:
            under.append(entry.citation)
    return [(sentence(text), joined_citations(under)) for text, under in citations.items()]


def in_all(choices: Sequence[Sequence[str]]) -> list[str]:
    """What every one of the choices says."""
    return [text for text in choices[0] if all(text in other for other in choices)]


def reading_flags(readings: Iterable[ReadingEffect]) -> str:
    return " or ".join(f"--reading {reading.name}={reading.value}" for reading in readings)


def uncapitalised(text: str) -> str:
    return text if text[1:2].isupper() or text[1:2].isdigit() else text[:1].lower() + text[1:]


def unchecked_topics(notes: Sequence[Note], topics: Mapping[str, str]) -> tuple[str, ...]:
    """A few words for each note. `topics` go by its citation, its text, or both together."""

    def topic(note: Note) -> str | None:
        if not note.citation:
            return topics.get(note.text) or uncapitalised(note.text.rstrip("."))
        return topics.get(f"{note.citation}: {note.text}", topics.get(note.citation))

    named = dict.fromkeys(filter(None, map(topic, notes)))
    cited = joined_citations(
        note.citation for note in notes if note.citation and topic(note) is None
    )
    return (*named, f"all or part of {cited}") if cited else tuple(named)


def not_checked_line(topics: Iterable[str]) -> str:
    told = "; ".join(dict.fromkeys(topics))
    return told and sentence(f"Not checked: {told}")


def assumed_line(texts: Iterable[str]) -> str:
    told = " ".join(dict.fromkeys(texts))
    return told and f"Assumed: {told}"


def on_conditions(words: str, conditions: Sequence[str], settings: Mapping[str, str]) -> str:
    """`settings` has shorter words for those of the conditions that say what the ground is."""
    if rest := [text for text in conditions if text not in settings]:
        words = f"if {listing(rest)}: {words}"
    return ", ".join([*(settings[text] for text in conditions if text in settings), words])
