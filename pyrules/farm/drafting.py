"""Drafts a farm file from a user's sheets."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pyrules.api import Rules
from pyrules.errors import InputError
from pyrules.read.sheet import refusal
from pyrules.read.suffixes import is_table
from pyrules.read.survey import Column, survey
from pyrules.render.text.farm_file import farm_file_yaml
from pyrules.results import Screening

MOST_ASKED = 12


def draft_farm_file(rules: Rules, paths: Sequence[Path], folder: Path) -> str:
    """`folder` is where the draft will be saved."""
    sheets = {
        Path(os.path.relpath(path, folder)).as_posix(): _columns(rules, path) for path in paths
    }
    name = (paths[0].parent if paths else folder).resolve().name
    return farm_file_yaml(name, sheets, rules.vocabulary(), _worth_stating(rules, paths))


def _columns(rules: Rules, path: Path) -> list[Column]:
    try:
        path.stat()
        return survey(str(path), rules.vocabulary, {}) if is_table(str(path)) else []
    except OSError as error:
        raise refusal(str(path), f"Cannot read the file: {error.strerror}.") from None


def _worth_stating(rules: Rules, paths: Sequence[Path]) -> list[str]:
    """The rules that a farm opts into, then what the most rows turn on."""
    facts = rules.vocabulary().facts
    asked: Counter[str] = Counter()
    stated: set[str] = set()
    with suppress(InputError):  # the draft is how sheets that cannot yet be read get mended
        workload = rules.load(paths)
        stated = {name for case in workload.cases for name in case.stated}
        for found in rules.screen(workload, with_questions=True):
            asked.update(found.questions if isinstance(found, Screening) else ())
    for fact in facts.values():
        if counts := [asked.pop(name) for name in fact.shorthand if name in asked]:
            asked[fact.name] = max(counts)
    opt_ins = [name for name, fact in facts.items() if fact.sort == "opt_in" and name not in stated]
    return [*opt_ins, *(name for name, _ in asked.most_common(MOST_ASKED) if name in facts)]
