"""The ledger: what the knowledge base holds for each unit, and how that compares with the text."""

from pyrules.ledger.comparison import Comparison, Difference, Omission, compare_text
from pyrules.ledger.entries import Entry, StatedFigure, StatedRule, provisions

__all__ = [
    "Comparison",
    "Difference",
    "Entry",
    "Omission",
    "StatedFigure",
    "StatedRule",
    "compare_text",
    "provisions",
]
