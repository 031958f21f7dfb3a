"""What has been compiled, kept in the user's cache folder. Any trouble here costs only time."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.util import source_hash
from io import FileIO
from operator import attrgetter
from typing import Any

from pyrules.asp.programs import PACKAGE, query
from pyrules.compile import codec

VARIABLE = "PYRULES_CACHE"
MOST_FILES = 100
_MARK = ".pyrules-saved"  # the folder may be a user's own, so nothing else in it is touched
_COMPILER = ("values", "law", "asp", "compile")


def cache_folder() -> str:
    name, usual = {
        "win32": ("LOCALAPPDATA", "~/AppData/Local"),
        "darwin": ("XDG_CACHE_HOME", "~/Library/Caches"),
    }.get(sys.platform, ("XDG_CACHE_HOME", "~/.cache"))
    if chosen := os.environ.get(VARIABLE):
        return chosen
    if (caches := os.environ.get(name) or os.path.expanduser(usual)) == usual:
        raise FileNotFoundError("This user has no home folder.")
    return os.path.join(caches, "pyrules")


def key(*sources: str) -> str:
    """The name for what the present compiler makes of these sources."""
    return _digest(
        [_compiler().encode(), *(each.encode(errors="surrogatepass") for each in sources)]
    )


def contents(folder: str | os.PathLike[str], suffix: str) -> list[tuple[str, bytes]]:
    """Each such file beneath a folder, in order."""
    found = []
    for entry in sorted(os.scandir(folder), key=attrgetter("name")):
        if entry.name.endswith(suffix):
            with FileIO(entry) as file:
                found.append((entry.path, file.readall()))
        elif entry.is_dir() and entry.name != "__pycache__":
            found += contents(entry.path, suffix)
    return found


def load(name: str) -> Any:
    """None unless what was saved under this name is there, and whole."""
    try:
        with open(_path(name), "rb") as file:
            checksum, data = file.readline(), file.read()
        if checksum.decode().rstrip() != _digest([name.encode(), data]):
            return None
        with suppress(OSError):
            os.utime(_path(name))  # the least lately used go first
        return codec.loads(data)
    except (OSError, RecursionError, ValueError, LookupError, TypeError, AttributeError):
        return None


def is_writable() -> bool:
    try:
        os.makedirs(cache_folder(), mode=0o700, exist_ok=True)
        return os.access(cache_folder(), os.W_OK)
    except OSError:
        return False


def save(name: str, value: Any) -> None:
    from pathlib import Path

    if not is_writable():
        return
    path = Path(_path(name))
    draft = path.with_name(f"{path.name}-{os.urandom(8).hex()}")
    with suppress(OSError):
        data = codec.dumps(value)
        draft.write_bytes(_digest([name.encode(), data]).encode() + b"\n" + data)
        draft.replace(path)
    with suppress(OSError):
        draft.unlink(missing_ok=True)
        by_age = sorted(path.parent.glob(f"*{_MARK}*"), key=lambda each: each.stat().st_mtime_ns)
        for old in by_age[:-MOST_FILES]:
            old.unlink()


def _path(name: str) -> str:
    return os.path.join(cache_folder(), name + _MARK)


@cache
def _compiler() -> str:
    code = (data for part in _COMPILER for _, data in contents(os.path.join(PACKAGE, part), ".py"))
    rest = query("semantics") + query("triggers") + sys.byteorder
    return _digest([*code, rest.encode()])


def _digest(parts: Iterable[bytes]) -> str:
    """By the hash that tells Python when bytecode is stale. `hashlib` would load OpenSSL."""
    return source_hash(b"".join(map(source_hash, parts))).hex()
