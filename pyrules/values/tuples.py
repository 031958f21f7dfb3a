"""`typing.NamedTuple`, at a fifth of its cost to define.

The standard one compiles a constructor for every class, and a `check` loads over a hundred. Here
the classes of one length share the code of one standard class.
"""

from __future__ import annotations

from collections import namedtuple
from functools import cache
from types import FunctionType
from typing import TYPE_CHECKING, Any

__all__ = ["NamedTuple"]


@cache
def _standard(length: int) -> Any:
    return namedtuple("Standard", [f"part_{place}" for place in range(length)])


def _replace(self: Any, /, **changes: Any) -> Any:
    made = tuple.__new__(type(self), map(changes.pop, self._fields, self))
    if changes:
        raise TypeError(f"{type(self).__name__} has no field {next(iter(changes))!r}.")
    return made


def _shown(self: Any) -> str:
    return f"{type(self).__name__}({', '.join(map('{}={!r}'.format, self._fields, self))})"


def _define(name: str, body: dict[str, Any]) -> type:
    fields = tuple(body["__annotations__"])  # the module must postpone its annotations
    defaults = {field: body[field] for field in fields if field in body}
    standard = _standard(len(fields))
    code = standard.__new__.__code__.replace(co_varnames=("_cls", *fields))
    body |= zip(fields, map(vars(standard).get, standard._fields), strict=True)
    body |= {
        "__new__": FunctionType(code, standard.__new__.__globals__, name, (*defaults.values(),)),
        "__slots__": (),
        "__match_args__": fields,
        "__repr__": _shown,
        "_fields": fields,
        "_field_defaults": defaults,
        "_replace": _replace,
    }
    return type(name, (standard,), body)


if TYPE_CHECKING:
    from typing import NamedTuple
else:

    class _Definer(type):
        def __new__(cls, name, bases, body):
            return _define(name, body) if bases else super().__new__(cls, name, bases, body)

    class NamedTuple(metaclass=_Definer):
        pass
