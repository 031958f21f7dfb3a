"""A workbook to fill in. Like the YAML template, it states nothing."""

from __future__ import annotations

from collections.abc import Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.styles import Alignment
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from pyrules.law.vocabulary import Fact, Vocabulary
from pyrules.render.phrases import capitalised, spoken
from pyrules.render.sheets.workbook import BOLD, HEADING_FILL
from pyrules.render.text.template import guidance
from pyrules.render.text.vocabulary import facts_by_sort

# Excel's limits.
LAST_ROW = 1_048_576
LONGEST_TITLE = 32
LONGEST_TEXT = 255
COLUMN_WIDTH = 18
HEADING_HEIGHT = 48
NAME = Fact("name", "text", "optional", "name", "What is it called? Spell it alike on every sheet.")


def blank_workbook(vocabulary: Vocabulary, *, is_usual: bool = True) -> bytes:
    """Rows of any kind but the usual one must name theirs."""
    book = Workbook()
    book.remove(book.worksheets[0])
    # A permit's limits are a table of their own, which no one cell can hold.
    facts = [
        fact
        for group in facts_by_sort(vocabulary).values()
        for fact in group
        if fact.type != "limits"
    ]
    if is_usual and "amount" in vocabulary.roles:
        logged = [fact for fact in vocabulary.facts.values() if _of_application(fact)]
        fixed = [fact for fact in facts if fact not in logged]
        _add_sheet(book, "Fields", [NAME, *sorted(fixed, key=lambda fact: fact.role != "whole")])
        _add_sheet(book, "Applications", [NAME, *logged])
    else:
        question = "Which kind of case is this? Every row must say."
        kind = Fact("kind", "choice", "optional", "kind", question, options=(vocabulary.kind,))
        _add_sheet(book, "Cases", [NAME, kind, *facts])
    content = BytesIO()
    book.save(content)
    return content.getvalue()


def _of_application(fact: Fact) -> bool:
    if fact.sort == "optional":
        return not (fact.shorthand or fact.gives_way) and fact.role != "whole"
    return bool(fact.planned or fact.unit_fact or fact.sort == "practice")


def _heading(fact: Fact) -> str:
    unit = " or ".join(fact.units.values()) or ("" if fact.type == "date" else fact.unit)
    return capitalised(spoken(fact.name)) + (f" ({unit})" if unit else "")


def _add_sheet(book: Workbook, title: str, facts: Sequence[Fact]) -> None:
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "B2"
    sheet.row_dimensions[1].height = HEADING_HEIGHT
    for number, fact in enumerate(facts, 1):
        letter = get_column_letter(number)
        cell = sheet.cell(1, number, _heading(fact))
        cell.font, cell.fill = BOLD, HEADING_FILL
        cell.alignment = Alignment(wrap_text=True, vertical="top")
        column = sheet.column_dimensions[letter]
        column.width = COLUMN_WIDTH
        # As text, or Excel would turn the range 2-5 into a date and the name 01 into a number.
        column.number_format = "yyyy-mm-dd" if fact.type == "date" else "@"
        validation = _validation(fact)
        validation.add(f"{letter}2:{letter}{LAST_ROW}")
        sheet.add_data_validation(validation)


def _validation(fact: Fact) -> DataValidation:
    """Help and a drop-down. Nothing is refused, since "loam or silt loam" is a good answer."""
    validation = DataValidation(
        allow_blank=True,
        showInputMessage=True,
        showErrorMessage=False,
        promptTitle=capitalised(fact.label)[:LONGEST_TITLE],
        prompt=guidance(fact)[:LONGEST_TEXT],
    )
    options = ",".join(fact.options if fact.name == "kind" else map(spoken, fact.options))
    if 0 < len(options) <= LONGEST_TEXT:
        validation.type, validation.formula1 = "list", f'"{options}"'
    return validation
