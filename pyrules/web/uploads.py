"""Uploaded files, within the server's limits. A farm's zip stands for the files in it."""

from __future__ import annotations

import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from io import BytesIO

from werkzeug.datastructures import FileStorage
from werkzeug.exceptions import RequestEntityTooLarge

from pyrules.api import Rules
from pyrules.read import farm_zip
from pyrules.read.enclosure import Enclosure
from pyrules.read.suffixes import MAP_SUFFIXES
from pyrules.read.tree import shorten
from pyrules.values.tuples import NamedTuple
from pyrules.web.limits import ADVICE, LARGEST_UNPACKED, MOST_FILES, MOST_ROWS
from pyrules.workload import Workload


class Upload(NamedTuple):
    name: str
    content: bytes
    is_loose: bool = True  # otherwise it came in a zip, and is read only if the farm file names it

    @property
    def is_map(self) -> bool:
        return self.name.lower().endswith(MAP_SUFFIXES)


def received(files: Sequence[FileStorage]) -> list[Upload]:
    _require_few_files(len(files))
    uploads: list[Upload] = []
    unpacked = 0
    for file in files:
        upload = Upload(shorten(file.filename or "upload", 200), file.read())
        unpacked += _measured(upload)
        _require_room(upload.name, unpacked)
        for each in _inside(upload) or [upload]:
            unpacked += 0 if each is upload else _measured(each)
            _require_room(each.name, unpacked)
            uploads.append(each)
    _require_few_files(len(uploads))
    return uploads


@contextmanager
def on_disk(uploads: Iterable[Upload]) -> Iterator[dict[str, str]]:
    """The path of each, by its name."""
    with ExitStack() as stack:
        enclosure = Enclosure(stack)
        for upload in uploads:
            enclosure.add(upload.name, BytesIO(upload.content))
        yield enclosure.paths


def load(
    rules: Rules,
    files: Sequence[FileStorage],
    defaults: Mapping[str, str],
    columns: Mapping[str, str],
    most: int,
) -> Workload:
    uploads, notices = received(files), []
    with on_disk(uploads) as sent:
        by_content: dict[bytes, str] = {}
        maps = {}
        for (name, path), upload in zip(list(sent.items()), uploads, strict=True):
            if upload.is_loose and upload.is_map:
                maps[path] = name
            elif upload.is_loose and by_content.setdefault(upload.content, path) != path:
                notices.append(f"{name}: sent twice, and read once.")  # or its manure counts double
                sent[name] = by_content[upload.content]
        workload = rules.load(list(by_content.values() or maps), defaults, columns, sent=sent)
    require_few(workload, most)
    read = workload.atlas.paths if workload.atlas else ()
    notices += (
        f"{maps[at]}: not read, since no farm file names it." for at in maps if at not in read
    )
    return workload._replace(notices=[*notices, *workload.notices])


def require_few(workload: Workload, most: int) -> None:
    if (count := len(workload.cases)) > most:
        raise RequestEntityTooLarge(f"This has {count:,} rows, and the limit is {most:,}. {ADVICE}")


def _inside(upload: Upload) -> list[Upload]:
    """The files of a farm's zip, with the farm file first."""
    if not upload.name.lower().endswith(".zip"):
        return []
    with farm_zip.opened(BytesIO(upload.content), upload.name) as archive:
        found = farm_zip.members(archive, upload.name) if farm_zip.farm_files(archive) else {}
        return [
            Upload(name, archive.read(member), is_loose=not at)
            for at, (name, member) in enumerate(found.items())
        ]


def _measured(upload: Upload) -> int:
    """What it unpacks to. Refuses at a glance a table that would be refused for its rows."""
    name, content, _ = upload
    if content.startswith(b"PK"):
        try:
            return sum(part.file_size for part in zipfile.ZipFile(BytesIO(content)).infolist())
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            return 0  # the reader says what is wrong with it
    if not upload.is_map and max(content.count(b"\n"), content.count(b"\r")) > 5 * MOST_ROWS:
        raise RequestEntityTooLarge(f"{name}: This is over {5 * MOST_ROWS:,} lines. {ADVICE}")
    return 0


def _require_room(name: str, unpacked: int) -> None:
    if unpacked > LARGEST_UNPACKED:
        limit = f"{LARGEST_UNPACKED // 1_000_000} MB"
        raise RequestEntityTooLarge(f"{name}: Unpacked, the files are over {limit}. {ADVICE}")


def _require_few_files(count: int) -> None:
    if count > MOST_FILES:
        raise RequestEntityTooLarge(f"This is over the limit of {MOST_FILES} files.")
