"""The package's `NamedTuple` does what the standard one does."""

from __future__ import annotations

import copy
import inspect
import pickle
import typing
from pathlib import Path

import pytest

import pyrules
from pyrules.values.tuples import NamedTuple


class Well(NamedTuple):
    """With a default, and a method."""

    name: str
    feet: int = 100

    def is_near(self):
        return self.feet < 250


class Standard(typing.NamedTuple):
    name: str
    feet: int = 100


def outcome(use, sort):
    try:
        return repr(use(sort)).replace(sort.__name__, "")
    except (TypeError, ValueError, AttributeError):
        return "refused"


@pytest.mark.parametrize(
    "use",
    [
        lambda sort: sort("East"),
        lambda sort: sort(feet=3, name="East").feet,
        lambda sort: sort(),
        lambda sort: sort("East", 1, 2),
        lambda sort: sort("East", name="West"),
        lambda sort: sort("East")._replace(feet=5),
        lambda sort: sort("East")._replace(yards=5),
        lambda sort: sort._make(["East", 2])._asdict(),
        lambda sort: (sort._fields, sort._field_defaults, sort.__match_args__),
        lambda sort: {sort("East"): 1}["East", 100],
        lambda sort: setattr(sort("East"), "feet", 1),
        lambda sort: setattr(sort("East"), "colour", 1),
        lambda sort: pickle.loads(pickle.dumps(sort("East"))),
        lambda sort: copy.deepcopy(sort("East")),
        lambda sort: list(inspect.signature(sort).parameters),
        typing.get_type_hints,
    ],
)
def test_it_does_as_the_standard_one(use):
    assert outcome(use, Well) == outcome(use, Standard)


def test_it_keeps_its_methods():
    assert (Well("East").is_near(), Well("West", 300).is_near()) == (True, False)


def test_every_module_with_one_postpones_its_annotations():
    """From Python 3.14, the body of a class otherwise has none to read."""
    texts = {path: path.read_text("utf-8") for path in Path(pyrules.__file__).parent.rglob("*.py")}
    users = [path for path, text in texts.items() if "tuples import NamedTuple" in text]
    assert users
    assert [path for path in users if "from __future__ import annotations" not in texts[path]] == []
