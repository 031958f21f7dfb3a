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
from pathlib import Path
from typing import Any

from pyrules.asp.programs import query
from pyrules.compile import codec

VARIABLE = "PYRULES_CACHE"
MOST_FILES = 100
_PATTERN = "*.pyrules-saved*"  # the folder may be a user's own, so nothing else in it is touched
_COMPILER = ("values", "law", "asp", "compile")


def cache_folder() -> Path:
    if chosen := os.environ.get(VARIABLE):
        return Path(chosen)
    name, usual = {
        "win32": ("LOCALAPPDATA", "AppData/Local"),
        "darwin": ("XDG_CACHE_HOME", "Library/Caches"),
    }.get(sys.platform, ("XDG_CACHE_HOME", ".cache"))
    return Path(os.environ.get(name) or Path.home() / usual) / "pyrules"


def key(*sources: str) -> str:
    """The name for what the present compiler makes of these sources."""
    return _digest(
        [_compiler().encode(), *(each.encode(errors="surrogatepass") for each in sources)]
    )


def contents(folder: str, suffix: str) -> list[tuple[str, bytes]]:
    """Each such file beneath a folder, in order. Every start reads them, and pathlib is slow."""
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
        path = _path(name)
        with path.open("rb") as file:
            checksum, data = file.readline(), file.read()
        if checksum.decode().rstrip() != _digest([name.encode(), data]):
            return None
        with suppress(OSError):
            path.touch()  # the least lately used go first
        return codec.loads(data)
    except (OSError, RuntimeError, ValueError, LookupError, TypeError, AttributeError):
        return None


def is_writable() -> bool:
    try:
        cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        return os.access(cache_folder(), os.W_OK)
    except (OSError, RuntimeError):  # the second, where a user has no home folder
        return False


def save(name: str, value: Any) -> None:
    if not is_writable():
        return
    path = _path(name)
    draft = path.with_name(f"{path.name}-{os.urandom(8).hex()}")
    with suppress(OSError):
        data = codec.dumps(value)
        draft.write_bytes(_digest([name.encode(), data]).encode() + b"\n" + data)
        draft.replace(path)
    with suppress(OSError):
        draft.unlink(missing_ok=True)
        by_age = sorted(path.parent.glob(_PATTERN), key=lambda each: each.stat().st_mtime_ns)
        for old in by_age[:-MOST_FILES]:
            old.unlink()


def _path(name: str) -> Path:
    return cache_folder() / f"{name}.pyrules-saved"


@cache
def _compiler() -> str:
    package = Path(__file__).parent.parent
    code = (data for part in _COMPILER for _, data in contents(str(package / part), ".py"))
    rest = query("semantics") + query("triggers") + sys.byteorder
    return _digest([*code, rest.encode()])


def _digest(parts: Iterable[bytes]) -> str:
    """By the hash that tells Python when bytecode is stale. `hashlib` would load OpenSSL."""
    return source_hash(b"".join(map(source_hash, parts))).hex()
