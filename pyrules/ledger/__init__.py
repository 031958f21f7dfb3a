"""The ledger: what the knowledge base holds for each unit, and how that compares with the text."""

from pyrules.ledger.comparison import FigureDifference, Omission, TextComparison, compare_text
from pyrules.ledger.entries import Entry, StatedFigure, StatedRule, provisions

__all__ = [
    "Entry",
    "FigureDifference",
    "Omission",
    "StatedFigure",
    "StatedRule",
    "TextComparison",
    "compare_text",
    "provisions",
]
