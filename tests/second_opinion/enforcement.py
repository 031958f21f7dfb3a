"""NR 151.09(3): whether cropland that breaks a standard can be made to comply."""

from z3 import And, Not

from .vocabulary import Law, Vocabulary

facts = Vocabulary()
status = facts.choice("cropland_status", ("new", "existing"))
existing = status.among("existing")

# Here a provision counts as "broken" when it puts the owner under the duty to comply.
ENFORCEMENT = Law(
    facts,
    broken={
        "NR 151.09(3)(b)": facts.yes_no("previously_complied"),
        "NR 151.09(3)(c)1.": And(
            existing, facts.yes_no("cost_share_available"), facts.yes_no("notified")
        ),
        # Unlike subd. 1., this one does not ask for notice.
        "NR 151.09(3)(c)2.": And(existing, Not(facts.yes_no("eligible_costs"))),
        "NR 151.09(3)(d)": status.among("new"),
    },
)
