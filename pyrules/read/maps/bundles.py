"""The files that a path stands for: those in a zip or a folder, or one with its companions."""

from __future__ import annotations

import io
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, TypeAlias

from pyrules.errors import InputError
from pyrules.read.maps import limits
from pyrules.values.tuples import NamedTuple

SHAPEFILE_PARTS = (".shp", ".shx", ".dbf", ".prj", ".cpg")


class Member(NamedTuple):
    size: int
    open: Callable[[], IO[bytes]]
    path: Path | None = None  # unless it is in a zip

    def start(self, length: int) -> bytes:
        with self.open() as stream:
            return stream.read(length)

    def whole_text(self) -> bytes:
        limits.require_small_text(self.size)
        return self.start(self.size)


Bundle: TypeAlias = Mapping[PurePosixPath, Member]


class Shelf:
    """Opens bundles, and keeps what it unpacks until `stack` closes."""

    def __init__(self, stack: ExitStack, sent: Mapping[str, str] | None) -> None:
        self._stack, self._sent = stack, sent
        self._bundles: dict[str, Bundle] = {}
        self._unpacked: dict[Member, Path] = {}
        self.paths: dict[str, None] = {}

    def bundle(self, path: str, written: str) -> Bundle:
        """`written` is its name in the farm file. A file that was sent may be kept by another."""
        if path not in self._bundles:
            name = PurePosixPath(written.replace("\\", "/"))
            self._bundles[path] = found = self._members(Path(path).absolute(), name)
            self.paths |= dict.fromkeys([path, *(str(m.path) for m in found.values() if m.path)])
        return self._bundles[path]

    def _members(self, path: Path, name: PurePosixPath) -> Bundle:
        if path.is_dir():
            inside = list(islice(path.rglob("*"), limits.MOST_MEMBERS + 1))
            limits.require_few(len(inside), limits.MOST_MEMBERS, "files", "Name one of them.")
            paths = {each.relative_to(path.parent).as_posix(): each for each in inside}
        elif not path.is_file():
            raise InputError("This is neither a file nor a folder.")
        elif name.suffix.lower() == ".zip":
            return self.unzipped(path)
        elif name.suffix.lower() != ".shp":
            paths = {name.name: path}
        elif self._sent is None:
            beside = path.parent.iterdir()
            paths = {each.name: each for each in beside if is_part(each.name, path.name)}
        else:
            paths = {n: Path(each) for n, each in self._sent.items() if is_part(n, str(name))}
        return {
            PurePosixPath(own): Member(each.stat().st_size, partial(io.FileIO, each), each)
            for own, each in paths.items()
            if each.is_file()
        }

    def unzipped(self, file: Path | IO[bytes]) -> Bundle:
        archive = self._stack.enter_context(zipfile.ZipFile(file))
        limits.require_small_zip(archive)
        if any(each.flag_bits & 1 for each in archive.infolist()):
            raise InputError("This zip has a password. Unpack it first.")
        return {
            PurePosixPath(each.filename.replace("\\", "/")): Member(
                each.file_size, partial(archive.open, each)
            )
            for each in archive.infolist()
            if not each.is_dir()
        }

    def on_disk(self, members: Mapping[str, Member], suffix: str = "") -> Path:
        """The first of some files that GDAL must find side by side. Copies take these names."""
        first = next(iter(members.values()))
        # pyogrio takes these marks for parts of an address.
        if first.path and self._sent is None and not set("!?;") & set(str(first.path)):
            return first.path
        if first not in self._unpacked:
            folder = Path(self._stack.enter_context(tempfile.TemporaryDirectory(suffix)))
            for name, member in members.items():
                with member.open() as source, (folder / name).open("wb") as target:
                    shutil.copyfileobj(source, target)
            self._unpacked[first] = folder / next(iter(members))
        return self._unpacked[first]


def is_part(name: str, shapefile: str) -> bool:
    stem, suffix = name[:-4].lower(), name[-4:].lower()
    return suffix in SHAPEFILE_PARTS and stem == shapefile[:-4].lower()


@contextmanager
def refusing_damage() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise InputError(f"This cannot be read as a zip: {error}.") from None
    except OSError as error:
        raise InputError(f"Cannot read the file: {error.strerror or error}.") from None
