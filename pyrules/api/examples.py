"""Hands over the examples that are installed with the package."""

from __future__ import annotations

import os
from pathlib import Path

from pyrules.asp.programs import folder
from pyrules.errors import InputError


def copy_examples(target: str | os.PathLike[str], part: str = "") -> None:
    """Into a folder that is new or empty."""
    import shutil

    path = Path(target)
    if os.path.lexists(path) and not (path.is_dir() and not any(path.iterdir())):
        raise InputError(f"{path} already exists. Choose another name.")
    shutil.copytree(
        Path(folder("examples"), part),
        path,
        ignore=shutil.ignore_patterns("__pycache__"),
        copy_function=shutil.copyfile,  # an installed file may be read-only
        dirs_exist_ok=True,
    )
