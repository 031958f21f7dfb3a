"""Exact fractions. quicktions is the standard library's class compiled, which a long log needs."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction  # noqa: TID251
else:
    from quicktions import Fraction

__all__ = ["Fraction"]
