"""A table as CSV. Rows repeat most of their text, so each piece is made only once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice, repeat

from pyrules.batches import ROWS_IN_A_BATCH
from pyrules.columns import all_at_once, spread, take, unmerged
from pyrules.render.page import printable
from pyrules.render.sheets.rows import LEADING, TRAILING, Table
from pyrules.values.spell import spell_days

# Some spreadsheets also run the full-width forms.
FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")
ROWS_PER_CHUNK = 500
_QUOTE = '"'
_PRINTABLE_ASCII = bytes(range(ord(" "), ord("~") + 1))


def csv_chunks(table: Table) -> Iterator[str]:
    yield ",".join((*LEADING, *table.headings, *TRAILING, *table.measured)) + "\r\n"
    for start in range(0, table.size, ROWS_IN_A_BATCH):  # or all the text would be held twice
        yield from _chunks(table, range(table.size)[start : start + ROWS_IN_A_BATCH])


def _chunks(table: Table, batch: range) -> Iterator[str]:
    name, day, area, file, sheet, line, _, texts, reasons, *figures = (
        take(cells, batch) for cells in (*table.labels, table.texts, table.reasons, *table.figures)
    )
    cell, number = cache(lambda text: _written([text])[0]), cache(_number)
    columns = [
        all_at_once(_written, name),
        unmerged(lambda own: f"{spell_days(own)},", day),
        all_at_once(_written, area),
        unmerged(lambda own: "".join(map(cell, own)), texts),
        *(all_at_once(_written, cells) for cells in (reasons, file, sheet)),
        unmerged(lambda own: f"{own or ''},", line),
        *(unmerged(number, cells) for cells in figures),
    ]
    columns[-1] = unmerged(lambda last: last.removesuffix(",") + "\r\n", columns[-1])
    rows = zip(*(spread(cells, len(batch)) for cells in columns), strict=True)
    while chunk := "".join(chain.from_iterable(islice(rows, ROWS_PER_CHUNK))):
        yield chunk


def _number(figure: float | str | None) -> str:
    return f"{figure:.15g}," if isinstance(figure, int | float) else _written([figure])[0]


def safe_text(value: object) -> str:
    text = "" if value is None else printable(str(value))
    # A leading apostrophe makes a spreadsheet show text that it would otherwise run.
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text


def _written(values: Sequence[object]) -> list[str]:
    """Each as a cell, with the comma that ends it."""
    texts = ["" if value is None else str(value) for value in values]
    starts = map(str.startswith, map(str.lstrip, texts), repeat(FORMULA_STARTS))
    # Bytes are sifted several times faster than characters are tested.
    unusual = "".join(texts).encode("utf-8", "surrogatepass").translate(None, _PRINTABLE_ASCII)
    if any(starts) or not unusual.decode("utf-8", "surrogatepass").isprintable():
        texts = list(map(safe_text, texts))
    # Where the list separator is a semicolon, a bare one would start a new cell.
    return [
        f'"{text.replace(_QUOTE, 2 * _QUOTE)}",'
        if "," in text or _QUOTE in text or ";" in text
        else f"{text},"
        for text in texts
    ]
