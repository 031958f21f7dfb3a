"""Writing a file so that no input, and no earlier output, is lost."""

from __future__ import annotations

import errno
import os
import signal
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from pyrules.cli import terminal
from pyrules.errors import InputError

_ANYONE_WRITES = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_REQUESTS_TO_END = ("SIGTERM", "SIGHUP")


def require_apart(output: Path, inputs: Iterable[str | Path]) -> None:
    for path in inputs:
        if _same_file(path, output):
            raise InputError(f"--output would overwrite the input {path}. Choose another name.")


def require_writable(path: Path) -> None:
    def refusal(cause: str | None) -> InputError:
        return InputError(f"{path} cannot be written: {cause}.")

    if not os.path.isdir(path.parent):  # noqa: PTH112 (Path.is_dir raises on a bad name)
        raise refusal(f"there is no folder {path.parent}")
    try:
        with suppress(FileNotFoundError):
            mode = path.stat().st_mode
            if stat.S_ISDIR(mode):
                raise refusal("it is a folder")
            # Renaming would replace a read-only file, and to root every file is writable.
            if not mode & _ANYONE_WRITES or not os.access(path, os.W_OK):
                raise refusal("it is read-only")
            if not stat.S_ISREG(mode):
                raise refusal("it is not an ordinary file")
        with _draft_beside(Path(os.path.realpath(path))) as draft:
            draft.write_bytes(b"\n")
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):  # no fault of the input
            error.filename = path
            raise
        raise refusal(error.strerror) from None


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Writes beside the file and then renames, so that a failed run leaves the old one whole."""
    target = Path(os.path.realpath(path))
    try:
        with _draft_beside(target) as draft:
            with draft.open("wb") as file:
                yield file
            with suppress(FileNotFoundError):
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except OSError as error:
        error.filename = path
        raise


@contextmanager
def _draft_beside(target: Path) -> Iterator[Path]:
    """An empty file that is gone afterwards, even if the process is told to end."""
    draft = target.with_name(f".pyrules-{os.urandom(6).hex()}.part")
    requests = [each for each in signal.Signals if each.name in _REQUESTS_TO_END]
    fatal = [each for each in requests if signal.getsignal(each) is signal.SIG_DFL]
    try:
        with suppress(ValueError):  # only the main thread is given signals
            for each in fatal:
                signal.signal(each, _end)
        draft.touch(exist_ok=False)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
        with suppress(ValueError):
            for each in fatal:
                signal.signal(each, signal.SIG_DFL)


def _end(number: int, frame: object) -> None:
    terminal.abandon()
    sys.exit(128 + number)


def _same_file(one: str | Path, other: Path) -> bool:
    try:
        return other.samefile(one)
    except OSError:
        return False
