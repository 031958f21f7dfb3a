"""A farm as a whole: its fields, their acres, and what is worth finding out."""

from pyrules.farm.summary import summarise

__all__ = ["summarise"]
