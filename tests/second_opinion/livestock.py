"""NR 151.08, the manure management prohibitions, with the definitions of NR 151.015."""

from z3 import And, If, Not, Or

from .vocabulary import Law, Vocabulary, reading

facts = Vocabulary()
agreements = []


def term(name, define):
    """A defined term. It is worked out only once the case states something that it rests on."""
    known = set(facts)
    definition = define()
    facts.terms[name] = tuple(each for each in facts if each not in known)
    given = facts.yes_no(name)
    derived, stated = facts.yes_no(f"{name} is derived"), facts.yes_no(f"{name} is stated")
    agreements.append(Or(Not(derived), Not(stated), given == definition))
    return If(derived, definition, given)


def within(name, feet):
    distance = facts.number(name, "ft")
    return If(reading("area_edge", "inside"), distance <= feet, distance < feet)


def unconfined_pile():
    """NR 151.015(22)."""
    return And(
        facts.number("pile_volume", "cu ft") >= 175,
        facts.number("pile_depth", "in") >= 2,
        Not(facts.yes_no("pile_in_facility")),
        Not(facts.yes_no("pile_covered")),
    )


def susceptible_site():
    """NR 151.015(18)."""
    layers = [
        facts.number(f"layer_with_{fines}_percent_fines", "in") >= inches
        for fines, inches in ((40, 24), (20, 36), (10, 60))
    ]
    return Or(
        within("distance_to_private_well", 250),
        within("distance_to_municipal_well", 1_000),
        within("distance_upslope_of_conduit", 300),
        within("distance_downslope_of_conduit", 100),
        facts.yes_no("pile_in_channel_to_conduit"),
        facts.number("depth_to_groundwater", "in") < 24,
        facts.number("depth_to_any_bedrock", "in") < 24,
        Not(If(reading("soil_layers", "any_one"), Or(layers), And(layers))),
    )


def management_area():
    """NR 151.015(24)."""
    return Or(
        within("distance_to_lake", 1_000),
        within("distance_to_stream", 300),
        term("susceptible_site", susceptible_site),
        facts.yes_no("pile_on_potential_conduit"),
    )


def direct_runoff():
    """NR 151.015(7)."""
    return Or(
        facts.yes_no("significant_feedlot_runoff"),
        facts.yes_no("significant_stored_manure_runoff"),
        And(facts.yes_no("storage_on_permeable_ground"), Not(facts.yes_no("storage_lined"))),
        facts.yes_no("significant_leachate"),
    )


rules = {
    "NR 151.08(2)": facts.yes_no("storage_overflow"),
    "NR 151.08(3)": And(
        term("unconfined_pile", unconfined_pile),
        term("pile_in_water_quality_management_area", management_area),
    ),
    "NR 151.08(4)": term("direct_runoff_to_waters", direct_runoff),
    "NR 151.08(5)(a)": And(
        facts.yes_no("unlimited_access_to_waters"),
        facts.yes_no("animals_prevent_sod"),
        Not(facts.yes_no("access_only_at_proper_crossings")),
    ),
}

LIVESTOCK_OPERATION = Law(
    facts, rules, possible=And(agreements), readings=("area_edge", "soil_layers")
)
