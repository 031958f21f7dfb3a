"""Draw values at and around thresholds, and write them down exactly or vaguely."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random

from .values import BEYOND, Number, decimal

NUDGES = (0, 0, 0, 0, 1, -1, *(Fraction(sign, part) for sign in (1, -1) for part in (2, 250)))
WHOLE_NUDGES = (0, 0, 1, -1)


class Draft:
    """A case being drawn. Each fact gets a true value first, so a vague case is never absurd."""

    def __init__(self, random: Random, vague: bool) -> None:
        self.random = random
        self.case: dict = {}
        # Most cases get few risky values, or nearly all would be violations.
        self.risk = random.choice((0.01, 0.03, 0.08, 0.25))
        self.vagueness = random.choice((0.03, 0.06, 0.15, 0.45)) if vague else 0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def near(self, limits: Sequence[Number], nudges: Sequence[Number] = NUDGES) -> Number:
        return max(0, self.random.choice(limits) + self.random.choice(nudges))

    def leave_unknown(self, name: str) -> None:
        self.case.pop(name, None)
        if self.chance(0.2):
            self.case[name] = self.random.choice(("unknown", "?", "n/a"))

    def yes_no(self, name: str, probability: float) -> bool:
        truth = self.chance(probability)
        self.case[name] = "yes" if truth else "no"
        if self.chance(self.vagueness):
            self.leave_unknown(name)
        return truth

    def choice(self, name: str, truth: str, choices: Sequence[str]) -> None:
        self.case[name] = truth
        if self.chance(self.vagueness):
            self.case[name] = sorted({truth, *self.random.sample(choices, 2)})
            if self.chance(0.5):
                self.leave_unknown(name)

    def number(
        self,
        name: str,
        unit: str,
        safe: Sequence[Number],
        limits: Sequence[Number],
        *,
        risk: float = 0,
        vagueness: float = 0,
    ) -> Number:
        """Mostly a safe value, else one near a limit. `risk` and `vagueness` raise the odds."""
        nudges = NUDGES if unit else WHOLE_NUDGES
        risky = self.chance(max(risk, self.risk))
        truth = self.near(limits, nudges) if risky else self.random.choice(safe)
        self.exact(name, truth, unit)
        if self.vagueness and self.chance(max(vagueness, self.vagueness)):
            other = self.near(limits, nudges) if self.chance(0.6) else self.random.choice(safe)
            self.blur(name, truth, other, unit)
        return truth

    def exact(self, name: str, number: Number, unit: str) -> None:
        self.case[name] = "none" if number == BEYOND else self.spell([number], unit)

    def blur(self, name: str, truth: Number, other: Number, unit: str) -> None:
        low, high = sorted((truth, other))
        if self.chance(0.2) or low > BEYOND // 2:
            self.leave_unknown(name)
        elif low < high < BEYOND // 2 and self.chance(0.6):
            self.case[name] = self.spell([low, high], unit)
        elif high > BEYOND // 2 or self.chance(0.5):
            sides = (">=", "at least", ">", "over") if low < truth else (">=", "at least")
            self.case[name] = f"{self.random.choice(sides)} {self.spell([low], unit)}"
        else:
            sides = ("<=", "at most", "<", "under") if truth < high else ("<=", "at most")
            self.case[name] = f"{self.random.choice(sides)} {self.spell([high], unit)}"

    def spell(self, numbers: Sequence[Number], unit: str) -> str:
        if unit == "in" and all(number % 3 == 0 for number in numbers) and self.chance(0.5):
            numbers, unit = [Fraction(number, 12) for number in numbers], "ft"
        elif unit == "in" and self.chance(0.1):
            numbers, unit = [number * Fraction(254, 100) for number in numbers], "cm"
        elif unit == ":1":
            return " to ".join(decimal(each) + unit for each in numbers)
        grouping = self.random.choice(("", ","))
        text = self.random.choice(("-", " to ")).join(decimal(each, grouping) for each in numbers)
        return text + unit if unit in ("", "%") else f"{text} {unit}"
