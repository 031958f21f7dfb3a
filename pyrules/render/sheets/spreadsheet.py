"""A table as CSV. Rows repeat most of their text, so each piece is made only once."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import islice

from pyrules.columns import spread, unmerged
from pyrules.render.page import printable
from pyrules.render.sheets.rows import LEADING, TRAILING, Table
from pyrules.values.spell import spell_days

# Some spreadsheets also run the full-width forms.
FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")
ROWS_PER_CHUNK = 2000


def csv_chunks(table: Table) -> Iterator[str]:
    yield ",".join((*LEADING, *table.headings, *TRAILING, *table.measured)) + "\r\n"
    name, day, area, file, sheet, line, _ = table.labels
    cell = cache(_cell)
    columns = [
        unmerged(_cell, name),
        unmerged(spell_days, day),
        unmerged(_cell, area),
        unmerged(lambda texts: ",".join(map(cell, texts)), table.texts),
        unmerged(_cell, table.reasons),
        *(unmerged(_cell, cells) for cells in (file, sheet)),
        unmerged(lambda line: str(line or ""), line),
        *(unmerged(_number, cells) for cells in table.figures),
    ]
    rows = map(",".join, zip(*(spread(cells, table.size) for cells in columns), strict=True))
    while chunk := list(islice(rows, ROWS_PER_CHUNK)):
        yield "\r\n".join([*chunk, ""])


def _number(figure: float | str | None) -> str:
    return f"{figure:.15g}" if isinstance(figure, int | float) else _cell(figure)


def safe_text(value: object) -> str:
    text = "" if value is None else printable(str(value))
    # A leading apostrophe makes a spreadsheet show text that it would otherwise run.
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text


def _cell(value: object) -> str:
    text = safe_text(value)
    # Where the list separator is a semicolon, a bare one would start a new cell.
    return (
        '"' + text.replace('"', '""') + '"' if "," in text or '"' in text or ";" in text else text
    )
