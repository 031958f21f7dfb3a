"""A column at a time gives the same as row by row."""

import csv
from operator import or_
from pathlib import Path
from random import Random

import pytest
from click.testing import CliRunner

from pyrules import Rules, columns
from pyrules.cli import main
from pyrules.columns import at, column_of, spread

RULES = Rules()
GROUND = {
    "depth_to_bedrock": ("30 in", "2-5 ft", "?"),
    "mapped_depth": ("0-2", "2-5", "2-5 or 5-20", "?"),
    "keeps_setbacks": ("yes", "?"),
    "distance_to_private_well": ("100 ft", "none", "?"),
    "a2809_rate": ("20", "15000", "30 tons/ac", "9000 gal/ac", "?"),
    "manure": ("liquid", "solid", "liquid or solid", "?"),
}
SPREADING = {
    "date": ("2026-05-01", "May 2026", "?"),
    "rate": ("0", "20", "9000", "20 tons/ac", "9000 gal/ac", "?", "much"),
    "earlier_this_year": ("0", "20", "4000 gal/ac"),
    "method": ("surface", "broadcast", "injected"),
    "incorporation_time": ("4", "?"),
    "dry_matter": ("5 %", "30 %"),
}
DEFAULTS = {"manure": "solid", "rate": "10 tons/ac", "keeps_setbacks": "yes", "mapped_depth": "2-5"}
DEFAULTS |= {"a2809_rate": "12000 gal/ac", "method": "injected", "date": "2026-06-01"}


def write(path, chance, names, choices, always):
    facts = [name for name in choices if name in always or chance.random() < 0.6]
    rows = ([name, *(chance.choice(("", *choices[fact])) for fact in facts)] for name in names)
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([["name", *facts], *rows])
    return path


@pytest.mark.parametrize("seed", range(40))
def test_columns_and_labels_agree_with_cases(seed, tmp_path):
    chance, names = Random(seed), [f"Field {number}" for number in range(12)]
    log = chance.choices(names, k=150)
    files = [write(tmp_path / "log.csv", chance, log, GROUND | SPREADING, {"date", "rate"})]
    if seed % 2:
        files.append(write(tmp_path / "fields.csv", chance, names, GROUND, {"depth_to_bedrock"}))
    defaults = {name: text for name, text in DEFAULTS.items() if chance.random() < 0.3}
    stored = RULES.load(files, defaults).stored
    stated, unreadable, _ = stored.columns(range(len(stored)))
    for row, case in enumerate(stored):
        own = {name: value for name in stated if (value := at(stated[name], row)) is not None}
        assert (own, at(unreadable, row)) == (case.stated, case.unreadable)
    assert list(stored.labels()) == [case.label() for case in stored]


@pytest.mark.parametrize("size", [1, 2, 7, 300, 6000])
@pytest.mark.parametrize("variety", [1, 3, 5000])
def test_work_on_columns_agrees_with_work_on_lists(size, variety):
    chance = Random(size * variety)
    # Seven columns of thousands of values have more combinations than 64 bits can number.
    lists = [[chance.randrange(variety) for _ in range(size)] for _ in range(7)]
    cells, (first, second, *_) = list(map(column_of, lists)), lists
    rows = sorted(chance.sample(range(size), (size + 1) // 2))
    every = list(zip(*lists, strict=True))
    assert spread(columns.each(lambda *row: row, *cells), size) == every
    assert spread(columns.combined(or_, cells[:2], 0), size) == list(map(or_, first, second))
    assert list(columns.where(cells[0], size)) == [row for row in range(size) if first[row]]

    taken = columns.take(cells[1], rows)
    assert spread(taken, len(rows)) == [second[row] for row in rows]
    assert set(columns.distinct(taken)) == {second[row] for row in rows}
    mixed, chosen = columns.put(cells[0], size, (rows, taken)), set(rows)
    expected = [(second if row in chosen else first)[row] for row in range(size)]
    assert spread(mixed, size) == expected

    gathered = {}
    for row, value in enumerate(expected):
        gathered.setdefault(value, []).append(row)
    found = columns.rows_by(mixed, range(size))
    assert [(value, list(own)) for value, own in found.items()] == list(gathered.items())


def test_each_kind_in_one_table_has_its_own_columns(tmp_path):
    fields, log = tmp_path / "fields.csv", tmp_path / "log.csv"
    fields.write_text("name,depth_to_bedrock,a2809_rate\nNorth,30 in,9000 gal/ac\n")
    rows = ["North,,2026-05-01,5000 gal/ac"] * 2 + ["Barn,livestock_operation,,"] * 2500
    log.write_text("\n".join(["name,kind,date,rate", *rows]))
    stored = RULES.load([fields, log]).stored
    for positions in ([0, 1], [2, 2501]):
        stated = stored.columns(positions).stated
        assert {name: at(cells, 1) for name, cells in stated.items()} == stored[positions[1]].stated


def test_a_notice_counts_the_rows_of_a_long_table_together(tmp_path):
    table = tmp_path / "log.csv"
    table.write_text("name,method,incorporation_time\n" + "North,surface,4\n" * 25_010)
    (notice,) = (each for each in RULES.load([table]).notices if "not used on rows" in each)
    assert "row 2, 3, 4 and 25,007 more" in notice


@pytest.mark.parametrize("largest", [9, 10**9, 2**61])
def test_numbers_of_any_size_keep_their_rows(largest):
    random = Random(largest)
    numbers = random.choices([random.randrange(-largest, largest) for _ in range(40)], k=300)
    column = columns.column_of_numbers(columns.as_array(numbers))
    assert spread(column, len(numbers)) == numbers
    assert sorted(columns.distinct(column)) == sorted(set(numbers))


@pytest.mark.parametrize("rows", [1, 2, 5])
def test_a_sheet_is_the_same_in_batches_of_any_size(rows, monkeypatch):
    farm = sorted((Path(__file__).parent.parent / "examples" / "farm").glob("*.csv"))
    arguments = ["check", "--format", "csv", *map(str, farm)]
    whole = CliRunner().invoke(main, arguments).stdout
    assert whole.count("\n") > 6
    monkeypatch.setattr("pyrules.render.sheets.spreadsheet.ROWS_IN_A_BATCH", rows)
    assert CliRunner().invoke(main, arguments).stdout == whole
