"""The farm file: what a farm's sheets leave out, said once."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Iterator, Mapping

from pyrules.errors import at_a_terminal, did_you_mean
from pyrules.read.cases import MARK
from pyrules.read.mapping import columns_in
from pyrules.read.tree import Located, Mistakes, Node, shorten, text_in, texts_by_key, texts_in
from pyrules.read.versions import check_format
from pyrules.values.tuples import NamedTuple

KEYS = (
    *("format", MARK, "files", "columns", "set", "readings", "evidence", "keep"),
    *("answers", "boundaries", "layers", "plan"),
)


class FarmFile(NamedTuple):
    name: str
    label: str  # what messages call the file
    folder: str  # its paths are relative to this
    sent: Mapping[str, str] | None  # if given, the only files that it may name, and their paths
    files: tuple[str, ...]
    columns: Mapping[str, str]
    columns_by_file: Mapping[str, Mapping[str, str]]  # by real path
    defaults: Mapping[str, str | list[str]]
    readings: Mapping[Located, str]
    evidence: Mapping[Located, str]
    keep: tuple[Located, ...]
    sections: Mapping[str, Node]  # `boundaries`, `layers` and `plan`, for those who read them
    answers: tuple[Node, ...] = ()  # each is written as a case

    def path_of(self, name: Located, mistakes: Mistakes) -> str | None:
        written = name.replace("\\", "/")  # a farm file may have been written on Windows
        if self.sent is None:
            path = os.path.normpath(os.path.join(self.folder, written))  # noqa: PTH118
            if os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a bad name)
                return path
            message = f"There is no file {shorten(path, 200)}. Paths are relative to the farm file."
        elif found := self.sent.get(written) or self.sent.get(posixpath.normpath(written)):
            return found
        elif any(each.startswith(f"{written}/") for each in self.sent):
            message = f"{shorten(name)} is a folder. Zip it, and name that zip instead."
        else:
            lack = "was not sent or zipped with the farm file", "is missing. Drop it under Files"
            message = f"{shorten(name)} {at_a_terminal(*lack)}."
        mistakes.add(message, name.line)
        return None

    def map_paths(self) -> Iterator[str]:
        """Of the files under `boundaries` and `layers`, whose reader reports any mistakes."""
        for key in ("boundaries", "layers"):
            for node in _listed(self.sections.get(key, Node(""))):
                file = node.content.get("file", node) if isinstance(node.content, dict) else node
                for name in texts_in(file, key, Mistakes()):
                    yield from filter(None, [self.path_of(name, Mistakes())])


def read_farm(
    documents: list[Node], path: str, mistakes: Mistakes, sent: Mapping[str, str] | None
) -> FarmFile:
    document, *others = documents
    if others or not isinstance(document.content, dict):
        raise mistakes.fatal("A farm file holds one farm and no cases. List those under files.")
    given = document.content
    if "format" in given:
        check_format(given["format"], mistakes)
    for key in (key for key in given if key not in KEYS):
        hint = did_you_mean(shorten(key), KEYS) or " A fact of the whole farm goes under set."
        mistakes.add(f"A farm file has no such key.{hint}", given[key].line, key)
    nodes = {key: given.get(key, Node("")) for key in KEYS}
    farm = FarmFile(
        text_in(nodes[MARK], MARK, mistakes),
        mistakes.file or "",
        os.path.dirname(path),  # noqa: PTH120
        sent,
        (),
        {},
        {},
        _defaults(nodes["set"], mistakes),
        texts_by_key(nodes["readings"], "readings", mistakes),
        texts_by_key(nodes["evidence"], "evidence", mistakes),
        tuple(texts_in(nodes["keep"], "keep", mistakes)),
        {key: nodes[key] for key in ("boundaries", "layers", "plan") if nodes[key].content},
        tuple(_listed(nodes["answers"])),
    )
    for answer in farm.answers:
        if not (isinstance(answer.content, dict) and answer.content.get("name", Node("")).content):
            mistakes.add("Give each answer a field's name, and some facts.", answer.line, "answers")
    paths = {n: farm.path_of(n, mistakes) for n in texts_in(nodes["files"], "files", mistakes)}
    columns, by_file = columns_in(nodes["columns"], mistakes, nested=True)
    by_path: dict[str, Mapping[str, str]] = {}
    for name, own in by_file.items():
        # A file may go by its name alone, without its folder.
        meant = [each for each in paths if name in (each, each.replace("\\", "/").split("/")[-1])]
        if not meant:
            hint = did_you_mean(shorten(name), paths)
            mistakes.add(f"This is not listed under files.{hint}", name.line, name)
        by_path |= {os.path.realpath(paths[each] or ""): own for each in meant}
    if mistakes:
        raise mistakes.error()
    files = tuple(filter(None, paths.values()))
    return farm._replace(files=files, columns=columns, columns_by_file=by_path)


def _listed(node: Node) -> list[Node]:
    return node.content if isinstance(node.content, list) else [node] if node.content else []


def _defaults(node: Node, mistakes: Mistakes) -> dict[str, str | list[str]]:
    if node.content and not isinstance(node.content, dict):
        mistakes.add("Write lines of `fact: value` here.", node.line, "set")
    entries = node.content.items() if isinstance(node.content, dict) else ()
    return {
        Located.at(name, mistakes, value.line): list(texts_in(value, name, mistakes))
        if isinstance(value.content, list)
        else text_in(value, name, mistakes)
        for name, value in entries
    }
