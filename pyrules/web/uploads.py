"""Uploaded files. The readers want paths, so each is on disk just while it is being read."""

from __future__ import annotations

import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import RequestEntityTooLarge

from pyrules.api import Rules
from pyrules.errors import InputError, Problem
from pyrules.read.suffixes import TABLE_SUFFIXES
from pyrules.read.tree import shorten
from pyrules.web.limits import ADVICE, LARGEST_UNPACKED, MOST_FILES, MOST_ROWS
from pyrules.workload import Workload


class Uploads:
    """Paths that the server chose, each with the name that its sender knows it by."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}
        self.notices: list[str] = []

    def renamed(self, text: str) -> str:
        for path, name in self.names.items():
            text = text.replace(path, name)
        return text

    def problem(self, problem: Problem) -> Problem:
        file = problem.file and self.renamed(problem.file)
        return problem._replace(message=self.renamed(problem.message), file=file)


@contextmanager
def on_disk(files: Sequence[FileStorage]) -> Iterator[Uploads]:
    if len(files) > MOST_FILES:
        raise RequestEntityTooLarge(f"This is over the limit of {MOST_FILES} files.")
    uploads, seen = Uploads(), set()
    with TemporaryDirectory(prefix="pyrules-") as folder:
        for number, file in enumerate(files):
            name, content = shorten(file.filename or "upload", 200), file.read()
            if content in seen:  # its manure would count double
                uploads.notices.append(f"{name}: sent twice, and read once.")
                continue
            seen.add(content)
            _require_room(name, content)
            known = (each for each in (*TABLE_SUFFIXES, ".json") if name.lower().endswith(each))
            path = Path(folder, f"{number}{next(known, '.yaml')}")
            path.write_bytes(content)
            uploads.names[str(path)] = name
        try:
            yield uploads
        except InputError as error:
            raise type(error)(map(uploads.problem, error.problems)) from None


def load(
    rules: Rules,
    files: Sequence[FileStorage],
    defaults: Mapping[str, str],
    columns: Mapping[str, str],
    most: int,
) -> Workload:
    with on_disk(files) as uploads:
        sent = {name: path for path, name in uploads.names.items()}
        workload = rules.load(list(uploads.names), defaults, columns, sent=sent)
    require_few(workload, most)
    return workload._replace(
        cases=[
            case._replace(source=case.source._replace(file=uploads.names[case.source.file or ""]))
            for case in workload.cases
        ],
        problems=list(map(uploads.problem, workload.problems)),
        notices=[*uploads.notices, *map(uploads.renamed, workload.notices)],
    )


def require_few(workload: Workload, most: int) -> None:
    if (count := len(workload.cases)) > most:
        raise RequestEntityTooLarge(f"This has {count:,} rows, and the limit is {most:,}. {ADVICE}")


def _require_room(name: str, content: bytes) -> None:
    """Refuses at a glance what would take long to read, only to be refused for its rows."""
    if content.startswith(b"PK"):
        try:
            size = sum(part.file_size for part in zipfile.ZipFile(BytesIO(content)).infolist())
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            return  # the reader says what is wrong with it
        if size > LARGEST_UNPACKED:
            limit = f"{LARGEST_UNPACKED // 1_000_000} MB"
            raise RequestEntityTooLarge(f"{name}: Unpacked, this is over {limit}. {ADVICE}")
    elif max(content.count(b"\n"), content.count(b"\r")) > 5 * MOST_ROWS:
        raise RequestEntityTooLarge(f"{name}: This is over {5 * MOST_ROWS:,} lines. {ADVICE}")
