"""NR 151.08, the manure management prohibitions."""

from z3 import And, Not

from .vocabulary import Law, Vocabulary

facts = Vocabulary()

LIVESTOCK_OPERATION = Law(
    facts,
    broken={
        "NR 151.08(2)": facts.yes_no("storage_overflow"),
        "NR 151.08(3)": And(
            facts.yes_no("unconfined_pile"),
            facts.yes_no("pile_in_water_quality_management_area"),
        ),
        "NR 151.08(4)": facts.yes_no("direct_runoff_to_waters"),
        "NR 151.08(5)(a)": And(
            facts.yes_no("unlimited_access_to_waters"),
            facts.yes_no("animals_prevent_sod"),
            Not(facts.yes_no("access_only_at_proper_crossings")),
        ),
    },
)
