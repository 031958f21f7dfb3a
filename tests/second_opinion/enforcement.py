"""NR 151.09(3): whether cropland that breaks a standard can be made to comply."""

from z3 import And, Implies, Not

from .vocabulary import NO, Law, Vocabulary

facts = Vocabulary()
status = facts.choice("cropland_status", ("new", "existing"))
existing = status.among("existing")
enrolled = facts.yes_no("enrollment_exception", NO)

# Here a provision counts as "broken" when it puts the owner under the duty to comply.
ENFORCEMENT = Law(
    facts,
    broken={
        "NR 151.09(3)(b)": And(facts.yes_no("previously_complied"), Not(enrolled)),
        "NR 151.09(3)(c)1.": And(
            existing, facts.yes_no("cost_share_available"), facts.yes_no("notified")
        ),
        # Unlike subd. 1., this one does not ask for notice.
        "NR 151.09(3)(c)2.": And(existing, Not(facts.yes_no("eligible_costs"))),
        "NR 151.09(3)(d)": status.among("new"),
    },
    # The exception is for cropland "determined to be existing".
    possible=Implies(enrolled, existing),
)
