"""A table as CSV. Rows repeat most of their text, so each piece is made only once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from pyrules.batches import ROWS_IN_A_BATCH
from pyrules.columns import all_at_once, spread, take, unmerged
from pyrules.render.page import printable
from pyrules.render.sheets.rows import LEADING, TRAILING, Table
from pyrules.values.spell import spell_days

# Some spreadsheets also run the full-width forms.
FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")
ROWS_PER_CHUNK = 500
_QUOTE = '"'
_HARMLESS = bytes(range(ord(" "), ord("~") + 1)).translate(None, b',";')


def csv_chunks(table: Table) -> Iterator[str]:
    yield ",".join((*LEADING, *table.headings, *TRAILING, *table.measured)) + "\r\n"
    for start in range(0, table.size, ROWS_IN_A_BATCH):  # or all the text would be held twice
        yield from _chunks(table, range(table.size)[start : start + ROWS_IN_A_BATCH])


def _chunks(table: Table, batch: range) -> Iterator[str]:
    name, day, area, file, sheet, line, _, texts, reasons, *figures = (
        take(cells, batch) for cells in (*table.labels, table.texts, table.reasons, *table.figures)
    )
    cell, number = cache(lambda text: _written([text])[0]), cache(_number)
    shared = [
        unmerged(lambda day, area: f"{spell_days(day)},{cell(area)}", day, area),
        unmerged(lambda own: ",".join(map(cell, own)), texts),
        unmerged(lambda file, sheet: f"{cell(file)},{cell(sheet)}", file, sheet),
        all_at_once(lambda numbers: [f"{own or ''}" for own in numbers], line),
        *(unmerged(lambda own: ",".join(map(number, own)), cells) for cells in figures),
    ]
    columns = [spread(cells, len(batch)) for cells in (name, reasons, *shared)]
    for start in range(0, len(batch), ROWS_PER_CHUNK):
        # Names and reasons are seldom the same twice, and a few at a time stay in the cache.
        names, said, day, texts, *rest = (own[start : start + ROWS_PER_CHUNK] for own in columns)
        rows = zip(_written(names), day, texts, _written(said), *rest, strict=True)
        yield "\r\n".join([*map(",".join, rows), ""])


def _number(figure: float | str | None) -> str:
    return f"{figure:.15g}" if isinstance(figure, int | float) else _written([figure])[0]


def safe_text(value: object) -> str:
    text = "" if value is None else printable(str(value))
    # A leading apostrophe makes a spreadsheet show text that it would otherwise run.
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text


def _written(values: Sequence[object]) -> list[str]:
    """Each as a cell."""
    texts = ["" if value is None else str(value) for value in values]
    starts = {text.lstrip()[:1] for text in texts}
    # Bytes are sifted several times faster than characters are tested.
    sifted = "".join(texts).encode("utf-8", "surrogatepass").translate(None, _HARMLESS)
    unusual = sifted.decode("utf-8", "surrogatepass")
    if not (starts.isdisjoint(FORMULA_STARTS) and unusual.isprintable()):
        texts = list(map(safe_text, texts))
    if not unusual:
        return texts
    # Where the list separator is a semicolon, a bare one would start a new cell.
    return [
        f'"{text.replace(_QUOTE, 2 * _QUOTE)}"'
        if "," in text or _QUOTE in text or ";" in text
        else text
        for text in texts
    ]
