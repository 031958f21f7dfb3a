"""The layout of a document: its cases, their kinds and names, and their applications."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from typing import TYPE_CHECKING

from pyrules.case import Case, Source
from pyrules.errors import InputError, Problem
from pyrules.read.facts import DEFAULTS_SOURCE, Entry, FactReader, check_defaults
from pyrules.read.settings import evidence_for, readings_for
from pyrules.read.text import STANDARD_INPUT, file_label, read_text
from pyrules.read.tree import Mistakes, Node, shorten, text_in, texts_by_key
from pyrules.read.versions import check_format
from pyrules.workload import Workload

if TYPE_CHECKING:
    from pyrules.law.vocabulary import Vocabulary

USUAL_KIND = ""  # asks for the kind of a case that names none
MARK = "farm"  # the key that makes a document a farm file

_CASE_KEYS = ("kind", "name", "applications", "readings")
_EVIDENCE = "evidence"
_LOG_NUMBERS = count()  # names may repeat, within a file or across files


def read_data(
    data: object,
    vocabulary_of: Callable[[str], Vocabulary],
    defaults: Mapping[str, str] | None = None,
) -> list[Case]:
    """The cases in a mapping, or a list of mappings, laid out as in a file."""
    from pyrules.read.from_python import python_tree

    mistakes = Mistakes()
    return CaseReader(vocabulary_of, defaults or {}, mistakes).read([python_tree(data, mistakes)])


def is_farm(documents: list[Node]) -> bool:
    return any(isinstance(each.content, dict) and MARK in each.content for each in documents)


def read_flags(facts: Mapping[str, object], vocabulary_of: Callable[[str], Vocabulary]) -> Workload:
    """The one case that --set gives, where there is no file."""
    from pyrules.read.from_python import python_tree

    mistakes = Mistakes(DEFAULTS_SOURCE)
    (case,) = CaseReader(vocabulary_of, {}, mistakes).read([python_tree(facts, mistakes)])
    return Workload([case._replace(source=Source())], notices=list(mistakes.notices.values()))


def kind_in(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())


def documents_of(path: str, mistakes: Mistakes) -> list[Node]:
    text, named_json = read_text(path, mistakes.file or path), path.lower().endswith(".json")
    # Text pasted from a web page or a chat brings code fences with it.
    text = re.sub(r"(?m)^```\w*$", "", text)
    if not text.strip():
        return []
    # Each parser is imported only when needed, to keep start-up short.
    if named_json or text.lstrip().startswith(("{", "[")):
        from pyrules.read.from_json import json_tree

        if tree := json_tree(text, mistakes, required=named_json):
            return [tree]
    from pyrules.read.from_yaml import yaml_trees

    return yaml_trees(text, mistakes)


class CaseReader:
    def __init__(
        self,
        vocabulary_of: Callable[[str], Vocabulary],
        defaults: Mapping[str, str],
        mistakes: Mistakes,
    ) -> None:
        self._vocabulary_of = vocabulary_of
        self._defaults = defaults
        self._mistakes = mistakes
        self.readers: dict[str, FactReader] = {}

    def read(self, documents: list[Node], *, alone: bool = True) -> list[Case]:
        """Unless it is `alone`, a default may be meant for the kinds in another file."""
        cases = [
            case
            for document in documents
            for node in self._case_nodes(document)
            for case in self._with_overlaps(list(self._cases(node)), node)
        ]
        if alone:
            check_defaults(self._defaults, list(self.readers.values()), self._mistakes)
        if self._mistakes:
            raise self._mistakes.error()
        if not cases:
            raise self._mistakes.fatal("This is empty. Write a case as lines of `fact: value`.")
        return cases

    def _case_nodes(self, document: Node) -> list[Node]:
        content = document.content
        if isinstance(content, dict):
            content = dict(content)
            if version := content.pop("format", None):
                check_format(version, self._mistakes)
            if list(content) != ["cases"]:
                return [Node(content, document.line)]
            document = content["cases"]  # lets a list of cases state its format too
        if isinstance(document.content, list):
            return document.content
        return [document] if document.content else []

    def _cases(self, node: Node) -> Iterator[Case]:
        if not isinstance(node.content, dict):
            advice = "" if node.line else " In a list, give a file as a pathlib.Path."
            if self._mistakes.file == file_label(STANDARD_INPUT):
                advice = " A sheet cannot come from standard input: give its file's name."
            message = f"A case must be a mapping: lines of `fact: value`.{advice}"
            self._mistakes.add(message, node.line)
            return
        facts = dict(node.content)
        if "farm" in facts:
            message = "This marks a farm file, which must be a file of its own, given by its path."
            self._mistakes.add(message, node.line, "farm")
            return
        kind, name, applications, readings = (
            facts.pop(key, Node("", node.line)) for key in _CASE_KEYS
        )
        title = self._text(name, "name") or None
        reader = self._reader(kind)
        if reader is None:
            return
        written = texts_by_key(readings, "readings", self._mistakes)
        read_as = tuple(sorted(readings_for([reader], written, self._mistakes).items()))
        evidence = self._evidence(reader, facts)
        shared = reader.read(self._entries(facts))
        listed = self._applications(applications)
        log = next(_LOG_NUMBERS) if listed else None
        for line, own in listed or [(node.line, {})]:
            own_evidence = self._evidence(reader, own)
            statements = reader.read(self._entries(own), in_log=True)
            stated, lines, amounts, given = reader.complete(
                statements or shared, shared if own else {}
            )
            spread = {value for n, value in stated.items() if reader.facts[n].zero_is_nothing}
            source = Source(self._mistakes.file, row=line)
            yield Case(
                reader.kind,
                title,
                stated,
                source,
                lines,
                log,
                amounts=amounts,
                applied=spread != {0},
                roles=reader.roles,
                given=given,
                readings=read_as,
                evidence=evidence | own_evidence,
            )

    def _with_overlaps(self, log: list[Case], node: Node) -> list[Case]:
        if not any(case.playing("area") for case in log[1:]):
            return log
        from pyrules.read.areas import Overlaps

        overlaps = Overlaps(log, {})
        for notice in overlaps.notices():
            self._mistakes.notices["", notice] = str(
                Problem(notice, self._mistakes.file, node.line)
            )
        return [
            case._replace(may_overlap=overlaps.touch(case.log, case.playing("area")))
            for case in log
        ]

    def _evidence(self, reader: FactReader, facts: dict[str, Node]) -> dict[str, str]:
        written = texts_by_key(facts.pop(_EVIDENCE, Node("")), _EVIDENCE, self._mistakes)
        return evidence_for([reader], written, self._mistakes)

    def _reader(self, node: Node) -> FactReader | None:
        kind = kind_in(self._text(node, "kind"))
        if kind not in self.readers:
            try:
                vocabulary = self._vocabulary_of(shorten(kind))
            except InputError as error:
                if type(error) is not InputError:
                    raise  # a broken knowledge base is no mistake of this file
                for problem in error.problems:
                    self._mistakes.add(problem.message, node.line, "kind")
                return None
            self.readers[kind] = FactReader(
                vocabulary, self._defaults, self._mistakes, (*_CASE_KEYS, _EVIDENCE)
            )
        return self.readers[kind]

    def _applications(self, node: Node) -> list[tuple[int | None, dict[str, Node]]]:
        if node.content == "":
            return []
        advice = "Write a list of mappings of facts, each starting with a dash."
        if not isinstance(node.content, list):
            self._mistakes.add(advice, node.line, "applications")
            return []
        applications = []
        for content, line in node.content:
            if not isinstance(content, dict):
                self._mistakes.add(advice, line, "applications")
                continue
            facts = dict(content)
            for key in _CASE_KEYS:
                if stray := facts.pop(key, None):
                    message = "This belongs to the case, not to one of its applications."
                    self._mistakes.add(message, stray.line, key)
            applications.append((line, facts))
        return applications

    def _entries(self, facts: dict[str, Node]) -> Iterator[Entry]:
        for name, node in facts.items():
            if isinstance(node.content, list):
                yield Entry(name, [self._item(item, name) for item in node.content], node.line)
            else:
                yield Entry(name, self._text(node, name), node.line)

    def _item(self, node: Node, key: str) -> str | dict[str, str]:
        if isinstance(node.content, dict):
            return {name: self._text(part, key) for name, part in node.content.items()}
        return self._text(node, key)

    def _text(self, node: Node, key: str) -> str:
        return text_in(node, key, self._mistakes)
