"""Exact fractions. quicktions is the standard library's class compiled, which a long log needs."""

import fractions  # noqa: TID251
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fractions import Fraction  # noqa: TID251
else:
    from quicktions import Fraction

__all__ = ["Fraction", "from_text"]


def from_text(text: str) -> Fraction:
    """Never give quicktions a string: in 1.24, a lone digit overwrites Python's shared NUL byte."""
    return Fraction(*fractions.Fraction(text).as_integer_ratio())
