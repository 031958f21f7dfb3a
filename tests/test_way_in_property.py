"""However a case is written out, it gets its own verdict or a refusal, and never another."""

import csv
from datetime import UTC, date, datetime, time
from random import Random
from zoneinfo import ZoneInfo

import pytest
from openpyxl import Workbook
from quicktions import Fraction

from pyrules.api import Rules
from pyrules.errors import InputError

RULES = Rules()
SEEDS = range(6)
SHEETS = 25  # for each seed

# Each fact's headings, and its units with how many of each make one of the case's own.
LENGTHS = {"in": 1, "inches": 1, "ft": Fraction(1, 12), "cm": Fraction(254, 100)}
MEASURES = {
    "depth_to_bedrock": (["Depth to bedrock", "Bedrock", "depth_to_bedrock"], LENGTHS),
    "incorporation_depth": (["Injection depth", "Placement depth"], LENGTHS),
    "incorporation_time": (
        ["Incorporation time", "Time to incorporation"],
        {"h": 1, "hours": 1, "days": Fraction(1, 24), "minutes": 60},
    ),
    "liquid": (
        ["Rate", "Application rate"],
        {"gal/ac": 1, "gallons per acre": 1, "GPA": 1, "1000 gal/ac": Fraction(1, 1000)},
    ),
    "solid": (["Rate", "Rate applied"], {"tons/ac": 1, "T/acre": 1, "tons per acre": 1}),
}
WORDS = {
    "method": (
        ["Method", "How applied"],
        {
            "surface": ["Surface", "Broadcast", "not incorporated"],
            "incorporated": ["Incorporated", "Broadcast", "worked in"],
            "injected": ["Injected", "Knife injection"],
        },
    ),
    "soil_texture": (
        ["Soil texture", "Predominant Soil"],
        {"sand": ["Sand", "FS"], "silt loam": ["SiL", "Kolberg silt loam, 2 to 6 percent slopes"]},
    ),
    "frozen_or_snow": (["Soil condition", "Ground"], {"frozen": ["Frozen"], "no": ["Dry", "Wet"]}),
}
FIXED = {
    "permitted_farm": "yes",
    "in_swqma": "no",
    "keeps_setbacks": "yes",
    "depth_to_water_table": "none",
    "distance_to_closed_depression": "none",
    "drains_to_closed_depression": "no",
    "long_term_no_till": "no",
    "established_crop": "no",
    "pre_tillage": "yes",
    "treated": "no",
    "days_to_planting": "60",
    "time_to_runoff": "none",
}


def invent(random):
    """A case near the limits, where a misread unit or date changes the verdict."""
    form = random.choice(["liquid", "solid"])
    method = random.choice(["surface", "incorporated", *["injected"] * (form == "liquid")])
    rates = [6_000, 13_500, 15_000] if form == "liquid" else [12, 15, 40]
    amounts = {
        "depth_to_bedrock": (random.choice([18, 30, 48, 120, 300]), "in"),
        form: (random.choice(rates), "gal/ac" if form == "liquid" else "tons/ac"),
    }
    if method != "surface":
        amounts["incorporation_depth"] = random.choice([3, 6, 9]), "in"
    if method == "incorporated":
        amounts["incorporation_time"] = random.choice([12, 48, 96]), "h"
    words = {
        "method": method,
        "soil_texture": random.choice(["sand", "silt loam"]),
        "frozen_or_snow": random.choice(["frozen", "no", "no", "no"]),
    }
    days = [date(2026, 2, 5), date(2026, 5, 2), date(2026, 3, 31), date(2026, 10, 3)]
    return amounts, words, random.choice(days)


def number_column(random, name, amount):
    """Its heading, unit row, cell, number format and mapping."""
    headings, units = MEASURES[name]
    heading, unit = random.choice(headings), random.choice(list(units))
    number = float(amount * units[unit])
    fact = "rate" if name in ("liquid", "solid") else name
    return random.choice(
        [
            (f"{heading} ({unit})", "", number, None, None),
            (f"{heading}, {unit}".upper(), "", number, None, None),
            (heading, unit, number, None, None),
            (heading, "", f"{number:,g} {unit}", None, None),
            (heading, "", number, f'General" {unit}"', None),
            (f"{unit} as logged for {fact[-4:]}", "", number, None, fact),
            (f"Logged {fact[-4:]} [{unit}]", "", number, None, fact),
        ]
    )


def date_column(random, day):
    evening = datetime.combine(day, time(20, 30), ZoneInfo("America/Chicago"))
    in_utc = evening.astimezone(UTC)
    heading, cell = random.choice(
        [
            ("Date", day),
            ("Date", f"{day:%m/%d/%y}"),
            ("Date applied", f"{day:%d %b %Y}"),
            ("Date (dd/mm/yyyy)", f"{day:%d/%m/%Y}"),
            ("Date", evening.isoformat()),
            ("Date", f"{in_utc:%Y-%m-%dT%H:%M:%SZ}"),
            ("Date (UTC)", f"{in_utc:%Y-%m-%d %H:%M}"),
            ("Date", (day - date(1899, 12, 30)).days),
        ]
    )
    return heading, "", cell, None, None


def write(path, columns):
    headings, units, cells, formats, _ = zip(*columns, strict=True)
    rows = [headings, units] if any(units) else [headings]
    if path.suffix == ".csv":
        shown = [f"{c:g}{f[8:-1]}" if f else c for c, f in zip(cells, formats, strict=True)]
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([*rows, shown])
        return
    book = Workbook()
    for row in (*rows, cells):
        book.active.append(row)
    for cell, shown in zip(book.active[len(rows) + 1], formats, strict=True):
        cell.number_format = shown or cell.number_format
    book.save(path)


def outcome(source):
    (result,) = RULES.check(source)
    return result.verdict, [each.citation for each in result.violations]


@pytest.mark.parametrize("seed", SEEDS)
def test_own_verdict_or_a_refusal(seed, tmp_path):
    random, verdicts = Random(seed), []
    for number in range(SHEETS):
        amounts, words, day = invent(random)
        case = {**FIXED, **words, "date": day}
        columns = [("Field", "", "North", None, None), date_column(random, day)]
        for name, (amount, unit) in amounts.items():
            case["rate" if name in ("liquid", "solid") else name] = f"{amount} {unit}"
            columns.append(number_column(random, name, amount))
        for name, (headings, spellings) in WORDS.items():
            cell = random.choice(spellings[words[name]])
            columns.append((random.choice(headings), "", cell, None, None))
        columns += [(name, "", value, None, None) for name, value in FIXED.items()]
        random.shuffle(columns)
        path = tmp_path / f"{number}.{random.choice(['csv', 'xlsx'])}"
        write(path, columns)
        try:
            workload = RULES.load([path], columns={c[0]: c[4] for c in columns if c[4]})
        except InputError:
            continue
        if not workload.problems:
            assert outcome(workload) == outcome(case), columns
            verdicts.append(outcome(case)[0])
    # To refuse everything, or to try only one verdict, would pass for nothing.
    assert len(verdicts) > SHEETS * 0.8
    assert len(set(verdicts)) > 1
