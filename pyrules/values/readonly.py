"""Mappings and dataclasses that cannot be changed."""

from __future__ import annotations

from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, TypeVar, dataclass_transform

Key = TypeVar("Key")
Item = TypeVar("Item")


class ReadOnly(dict[Key, Item]):
    """Unlike `MappingProxyType`, it can be copied, sent to a process and written as JSON."""

    __slots__ = ()

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("This mapping cannot be changed.")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return ReadOnly, (dict(self),)


@dataclass_transform(eq_default=False, frozen_default=True, field_specifiers=(field,))
class Frozen:
    """Each subclass is a frozen dataclass, equal only to itself unless it is a `Record`.

    They share these methods, which `dataclass` would compile for each of them at every start.
    """

    if TYPE_CHECKING:  # or `get_type_hints` would take them for fields
        __match_args__: ClassVar[tuple[str, ...]]
        defaults: ClassVar[dict[str, Any]]  # of every field: MISSING, or one object that all share

    def __init_subclass__(cls) -> None:
        own = fields(dataclass(init=False, repr=False, eq=False)(cls))  # type: ignore[arg-type]
        cls.defaults = {
            each.name: each.default if each.default_factory is MISSING else each.default_factory()
            for each in own
        }

    def __init__(self, *ordered: Any, **named: Any) -> None:
        given = self.defaults | dict(zip(self.__match_args__, ordered, strict=False)) | named
        is_over = len(given) > len(self.defaults) or len(ordered) > len(self.__match_args__)
        if is_over or any(each is MISSING for each in given.values()):
            raise TypeError(f"These are not the fields of {type(self).__name__}.")
        vars(self).update(given)

    def __setattr__(self, name: str, *_: Any) -> NoReturn:
        raise FrozenInstanceError(f"cannot change the field {name!r}")

    __delattr__ = __setattr__


class Record(Frozen):
    """Equal to another of its class whose fields are."""

    def __repr__(self) -> str:
        parts = ", ".join(f"{name}={part!r}" for name, part in vars(self).items())
        return f"{type(self).__qualname__}({parts})"

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if type(other) is type(self) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(vars(self).values()))
