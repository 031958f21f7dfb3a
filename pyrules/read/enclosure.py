"""Files that came from an upload or a zip. Their names are only labels, and never become paths."""

from __future__ import annotations

import re
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import IO

_SUFFIX = re.compile(r"\.[a-z0-9]{1,8}\Z")


class Enclosure:
    """The readers want paths, so each file is on disk until `stack` closes."""

    def __init__(self, stack: ExitStack) -> None:
        self._folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="pyrules-"))
        self.paths: dict[str, str] = {}  # by name: what `Rules.load` takes as `sent`

    def add(self, name: str, content: IO[bytes]) -> None:
        suffix = "".join(_SUFFIX.findall(name.lower()))
        path = Path(self._folder, f"{len(self.paths)}{suffix}")
        with path.open("wb") as target:
            shutil.copyfileobj(content, target)
        while name in self.paths:  # files from two folders may go by one name
            name = f"another {name}"
        self.paths[name] = str(path)
