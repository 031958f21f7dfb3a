"""Draw a field's log, and add it up under the readings `week` and `year`."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from random import Random

from .cases import RATE_UNITS, read_value
from .drawing import Draft
from .generator import RATE_LIMITS, draw_application, draw_ground
from .oracle import Opinion, Readings, judge
from .silurian import FIELD
from .values import decimal

# The default comes first.
WINDOWS = {"week": ("rolling", "calendar"), "year": ("crop", "calendar", "rolling")}

# Just before a crop year, a calendar year and a leap day, and in a plain week.
STARTS = (date(2023, 8, 26), date(2023, 12, 27), date(2023, 2, 27), date(2024, 5, 6))
GAPS = (0, 1, 1, 2, 3, 5, 6, 6, 7, 7, 8, 120, 358, 364, 365, 366)


def draw_log(random: Random) -> dict:
    """Careful applications of one form of manure, so that the totals decide the verdict."""
    draft = Draft(random, vague=False)
    draft.risk = 0
    manure = "liquid" if draft.chance(0.8) else "solid"
    draw_ground(draft)
    draw_application(draft, manure)
    for name in ("rate", "earlier_this_week", "earlier_this_year", "pre_tillage_depth"):
        draft.case.pop(name, None)
    limit, unit = random.choice(RATE_LIMITS[manure]), RATE_UNITS[manure]
    draft.exact("a2809_rate", limit * random.choice((1, 2, 9)), unit)
    draft.case |= {"method": "incorporated", "incorporation_time": "2 h", "frozen_or_snow": "no"}
    draft.case |= {"incorporation_depth": "3 in", "pre_tillage": "yes", "treated": "no"}

    day, rows = random.choice(STARTS) + timedelta(random.randrange(7)), []
    has_crop_years = draft.chance(0.2)
    for _ in range(random.choice((2, 3, 4))):
        rate = limit // 2 + random.choice((0, 0, 1, -1, limit // 2))
        rows.append({"date": day.isoformat(), "rate": f"{rate} {unit}"})
        if has_crop_years:
            # Manure spread from July on is for next year's crop, unlike the default.
            rows[-1]["crop_year"] = day.year + (day.month >= 7)
        day += timedelta(random.choice(GAPS))
    random.shuffle(rows)
    return draft.case | {"applications": rows}


def draw_windows(random: Random) -> dict[str, str]:
    return {name: random.choice(values) for name, values in WINDOWS.items()}


def day_of(row: Mapping) -> date:
    return date.fromisoformat(row["date"])


def crop_year(row: Mapping) -> int:
    return row.get("crop_year", day_of(row).year + (day_of(row).month >= 9))


def in_week(earlier: Mapping, row: Mapping, week: str) -> bool:
    days_since_sunday = day_of(row).isoweekday() % 7
    return (day_of(row) - day_of(earlier)).days <= (6 if week == "rolling" else days_since_sunday)


def in_year(earlier: Mapping, row: Mapping, year: str) -> bool:
    if year == "crop":
        return crop_year(earlier) == crop_year(row)
    if year == "calendar":
        return day_of(earlier).year == day_of(row).year
    return (day_of(row) - day_of(earlier)).days < 365


def total(rows: Sequence[Mapping]) -> str:
    return decimal(sum(read_value(FIELD.facts["rate"], row["rate"]).low for row in rows))


def application(log: Mapping, index: int, readings: Readings) -> dict:
    """One row as a case of its own, with what came before it stated."""
    rows = log["applications"]
    row = rows[index]
    before = [each for at, each in enumerate(rows) if (each["date"], at) < (row["date"], index)]
    week = [each for each in before if in_week(each, row, readings["week"])]
    year = [each for each in before if in_year(each, row, readings["year"])]
    return {**log, **row, "earlier_this_week": total(week), "earlier_this_year": total(year)}


def judge_row(log: Mapping, index: int, readings: Readings) -> Opinion:
    opinion = judge(application(log, index, readings), readings)
    for name, values in WINDOWS.items():
        for value in set(values) - {readings[name]}:
            verdict = judge(application(log, index, {**readings, name: value}), readings).verdict
            if verdict != opinion.verdict:
                opinion.readings.add((name, value, verdict))
    return opinion
