"""A farm saved as one zip: a farm file, with the files that it names."""

from __future__ import annotations

import lzma
import posixpath
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from pyrules.errors import InputError, Problem
from pyrules.read.cases import MARK
from pyrules.read.enclosure import Enclosure
from pyrules.read.text import LARGEST_FILE_MB, decode
from pyrules.read.tree import shorten, some

MOST_FILES = 1_000
LARGEST_UNPACKED_MB = 500

# As a key of YAML or JSON. The farm file's reader has the last word.
_MARK = re.compile(rf"""(?m)(?:^|[{{,]\s*)["']?{MARK}["']? *:""")
_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError)


def unpack(path: str, label: str, into: Enclosure) -> str:
    """Gives the path of the farm file."""
    with opened(path, label) as archive:
        for name, member in members(archive, label).items():
            with archive.open(member) as content:
                into.add(name, content)
    return next(iter(into.paths.values()))


@contextmanager
def opened(file: str | IO[bytes], label: str) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(file) as archive:
            yield archive
    except (*_DAMAGE, UnicodeError) as error:
        raise _refusal(label, f"This cannot be read as a zip: {error}.") from None
    except OSError as error:
        raise _refusal(label, f"Cannot read the file: {error.strerror or error}.") from None


def members(archive: zipfile.ZipFile, label: str) -> dict[str, zipfile.ZipInfo]:
    """The farm file first, then the rest, each by the name that the farm file knows it by."""
    inside = [each for each in archive.infolist() if _is_content(each)]
    if len(inside) > MOST_FILES:
        raise _refusal(label, f"This is over the limit of {MOST_FILES:,} files in a farm's zip.")
    # `zipfile` unpacks nothing beyond the sizes that are declared.
    if sum(each.file_size for each in inside) > LARGEST_UNPACKED_MB * 1_000_000:
        raise _refusal(label, f"Unpacked, this is over the limit of {LARGEST_UNPACKED_MB} MB.")
    if any(each.flag_bits & 1 for each in inside):
        raise _refusal(label, "This zip has a password. Unpack it first.")
    if links := [each.filename for each in inside if stat.S_ISLNK(each.external_attr >> 16)]:
        raise _refusal(label, f"{shorten(links[0])} is a link. Zip the file itself.")
    farms = farm_files(archive)
    if len(farms) != 1:
        names = some([shorten(each.filename) for each in farms])
        found = f"several: {names}" if farms else "none"
        raise _refusal(label, f"A farm's zip holds one farm file in YAML, and this has {found}.")
    folder = posixpath.dirname(_rooted(farms[0]))
    named: dict[str, zipfile.ZipInfo] = {}
    for each in (*farms, *inside):
        if named.setdefault(posixpath.relpath(_rooted(each), folder), each) is not each:
            raise _refusal(label, f"This holds {shorten(each.filename)} twice. Keep one.")
    return named


def farm_files(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    """With none, it may be a zip of maps."""

    def is_marked(member: zipfile.ZipInfo) -> bool:
        with archive.open(member) as content:
            return bool(_MARK.search(decode(content.read(LARGEST_FILE_MB * 1_000_000))))

    return [
        each
        for each in filter(_is_content, archive.infolist())
        if each.filename.lower().endswith((".yaml", ".yml"))
        and not each.flag_bits & 1
        and is_marked(each)
    ]


def _rooted(member: zipfile.ZipInfo) -> str:
    return posixpath.normpath("/" + member.filename.replace("\\", "/").lstrip("/"))


def _is_content(member: zipfile.ZipInfo) -> bool:
    """macOS adds hidden files, and a hidden twin of each of the others."""
    name = member.filename.replace("\\", "/").rpartition("/")[2]
    return bool(name) and not name.startswith(".")


def _refusal(label: str, message: str) -> InputError:
    return InputError([Problem(message, label)])
