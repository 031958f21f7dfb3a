"""The page's routes for a farm's files: what is in them, and opening and saving them as one zip."""

from __future__ import annotations

import posixpath
import zipfile
from base64 import b64encode
from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Any

from flask import Blueprint, Response

from pyrules.asp.programs import folder
from pyrules.case import Case
from pyrules.errors import InputError
from pyrules.read.cases import MARK, documents_of, is_farm
from pyrules.read.farm_file import read_farm
from pyrules.read.suffixes import TABLE_SUFFIXES
from pyrules.read.tree import Mistakes
from pyrules.results import plain
from pyrules.web.answering import WORKBOOK, answer, attachment
from pyrules.web.asking import Asked
from pyrules.web.library import library
from pyrules.web.uploads import Upload, on_disk, received
from pyrules.web.verbs import parameter

routes = Blueprint("farm_files", __name__, url_prefix="/page/farm")


@routes.post("/columns")
def columns() -> Response:
    """Any file of cases that is sent too tells which sheets hold a system's records."""
    from pyrules.read.survey import survey

    asked = Asked()
    with on_disk(received(asked.files)) as sent:
        cases: list[Case] = []
        for path in (each for each in sent.values() if not each.endswith(TABLE_SUFFIXES)):
            with suppress(InputError):  # the results say what is wrong with it
                cases += asked.rules.load([path], sent=sent).cases
        matches = asked.options.get("columns", {})
        found = [
            {**plain(each), "file": name}
            for name, path in sent.items()
            if path.endswith(TABLE_SUFFIXES)
            for each in survey(path, asked.rules.vocabulary, matches, name, cases)
        ]
    return answer(columns=found)


@routes.post("/layers")
def layers() -> Response:
    """Those of the first file. Any others are the rest of a shapefile."""
    from pyrules.read.maps import require_extra

    require_extra()
    from pyrules.read.maps.contents import contents

    with on_disk(_received()) as sent:
        return answer(layers=plain(contents(next(iter(sent)), sent)))


@routes.post("/open")
def open_farm() -> Response:
    """`farm` is null for a file that is neither a farm file nor a farm's zip."""
    first, *others = _received()
    return _opened(None if first.is_map else _farm_in(first), others)


@routes.get("/example")
def example() -> Response:
    own = {"mapped": "ridge-view", "plant": "cheese-plant"}.get(parameter("name") or "")
    paths = sorted(Path(folder("examples"), own or "farm").glob("*.*"))
    files = {path.name: Upload(path.name, path.read_bytes()) for path in paths}
    farm_file = files.pop("farm.yaml")
    farm = _farm_in(farm_file) if own else {MARK: "Example (invented)", "files": list(files)}
    return _opened(farm, files.values())


@routes.post("/save")
def save() -> Response:
    """The farm is not checked first, so that work with a mistake in it can still be kept."""
    import yaml

    (first, *others), packed = _received(), BytesIO()
    with on_disk([first]) as sent:
        farm = [each.plain() for each in documents_of(sent[first.name], Mistakes(first.name))]
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("farm.yaml", yaml.safe_dump_all(farm, sort_keys=False, allow_unicode=True))
        for each in others:
            archive.writestr(_within(each.name), each.content)
    return attachment(packed.getvalue(), "farm.zip", "application/zip")


@routes.get("/blank")
def blank() -> Response:
    from pyrules.render.sheets.blank_workbook import blank_workbook

    return attachment(blank_workbook(library().rules.vocabulary()), "farm.xlsx", WORKBOOK)


@routes.get("/features")
def features() -> Response:
    return answer(features=library().rules.vocabulary().features)


def _received() -> list[Upload]:
    if uploads := received(Asked().files):
        return uploads
    raise InputError('Send files in parts named "file".')


def _opened(farm: dict[str, Any] | None, files: Iterable[Upload]) -> Response:
    return answer(farm=farm, files={_within(f.name): b64encode(f.content).decode() for f in files})


def _farm_in(upload: Upload) -> dict[str, Any] | None:
    """With each key in its fullest form, so that the page knows just one."""
    mistakes = Mistakes(upload.name)
    with on_disk([upload]) as sent:
        documents = documents_of(sent[upload.name], mistakes)
    if not is_farm(documents):
        return None
    written = documents[0].plain()
    names = [str(each) for each in _listed(isinstance(written, dict) and written.get("files"))]
    # A file that it names may be dropped in later.
    read_farm(documents, "", mistakes, {each.replace("\\", "/"): each for each in names})
    farm = {key: value for key, value in written.items() if value or key == MARK}
    farm["files"], farm["answers"] = list(map(_within, names)), _listed(farm.get("answers"))
    farm["layers"] = list(map(_entry, _listed(farm.get("layers"))))
    if "boundaries" in farm:
        farm["boundaries"] = _entry(farm["boundaries"])
    by_name = {posixpath.basename(each): each for each in farm["files"]}
    farm["columns"] = {
        by_name.get(key, _within(key)) if isinstance(value, dict) else key: value
        for key, value in farm.get("columns", {}).items()
        if value
    }
    return farm


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _entry(value: Any) -> dict[str, Any]:
    entry = value if isinstance(value, dict) else {"file": value}
    return {**entry, "file": _within(str(entry.get("file", "")))}


def _within(name: str) -> str:
    """A name that stays inside the folder that a saved zip is unpacked into."""
    return posixpath.normpath("/" + name.replace("\\", "/").replace(":", "")).lstrip("/")
