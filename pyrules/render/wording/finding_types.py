"""What each type of finding means."""

MEANINGS = {
    "conflict": "Duties that can each be kept, but not all at once.",
    "overlap": "A case falls under two provisions, and meets one but breaks the other.",
    "gap": "The law reaches a case, but has no rule for it where one would be expected.",
    "dead": "No case breaks the provision, or none needs the option or exception.",
    "redundant": "The provision is never broken unless another is too.",
    "inversion": "Of two cases that differ in one fact, only the safer is unlawful.",
    "bypass": "One option lets a case lawfully exceed the limit that another sets.",
    "cliff": "Across one threshold, many rules fall away with nothing in their place.",
    "ambiguity": "The text bears two meanings, and a verdict turns on which is taken.",
    "mismatch": "Parallel provisions differ in a figure, a measure or an exception.",
    "reference": "A citation leads to law that is not encoded, or in a circle.",
}
