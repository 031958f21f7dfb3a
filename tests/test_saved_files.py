"""Files as users have saved them. Every release must open them, so add samples and edit none."""

from pathlib import Path

from pyrules import Rules
from pyrules.read import read_mapping
from pyrules.values.spell import spell

SAVED = Path(__file__).parent / "saved"
RULES = Rules()
SETBACKS = ("to_community_well", "upslope_of_conduit", "downslope_of_conduit", "to_flow_channel")


def opened(name, columns=None):
    workload = RULES.load([SAVED / name], columns=columns)
    assert (list(workload.problems), list(workload.notices)) == ([], [])
    found = []
    for case in workload.cases:
        facts, form = RULES.vocabulary(case.kind).facts, case.stated.get("manure")
        stated = {
            name: spell(facts[name], value, facts[name].units.get(form))
            for name, value in case.stated.items()
        }
        found.append({"kind": case.kind, "name": case.name, **stated})
    return found


def test_a_yaml_case():
    field = {
        "kind": "field",
        "name": "Müller 40",
        "depth_to_bedrock": "2-3 ft",
        "depth_to_water_table": "> 6 ft",
        "soil_texture": ["loam", "silt loam"],
        "slope": "2.5%",
        "distance_to_private_well": "> 400 ft",
        "keeps_setbacks": "yes",
        "distance_to_closed_depression": "none",
        **{f"distance_{name}": "none" for name in SETBACKS},
    }
    liquid = {"date": "2026-04-27", "manure": "liquid", "rate": "12,000 gal/ac"}
    liquid |= {"method": "injected", "incorporation_depth": "4 in", "already_applied": "yes"}
    solid = {"date": "2026-05-14", "manure": "solid", "rate": "12.5 tons/ac", "method": "surface"}
    assert opened("case.yaml") == [field | liquid, field | solid]


def test_json_cases():
    assert opened("cases.json") == [
        {
            "kind": "field",
            "name": "Müller 40",
            "date": "2026-04-27",
            "depth_to_bedrock": "30 in",
            "slope": "2.5%",
            "pre_tillage": "no",
            "manure": "liquid",
            "rate": "12,000 gal/ac",
        },
        {
            "kind": "absorption_pond",
            "name": "Outfall 002",
            "distance_to_dwelling": "420 ft",
            "outside_slope": "3:1",
            "exemptions": ["NR 214.12(1)(a)"],
            "limits": [{"parameter": "chloride", "limit": "250 mg/L", "actual": "310 mg/L"}],
        },
    ]


def test_a_mapping_with_its_table():
    names = ("name", "date", "depth_to_bedrock", "slope", "method", "pre_tillage", "rate")
    rows = [
        ("Müller 40", "2026-04-27", "30.5 in", "2.5%", "injected", "yes", "12,000 gal/ac"),
        ("01", "2026-05-14", "22 in", "4%", "surface", "no", "6,500 gal/ac"),
        ("01", "2026-05-16", "22 in", "4%", "surface", "no", "1,500 gal/ac"),
    ]
    assert opened("log.csv", read_mapping(SAVED / "mapping.yaml")) == [
        {"kind": "field", "manure": "liquid", **dict(zip(names, row, strict=True))} for row in rows
    ]


def test_an_amendment_of_figures():
    figures = Rules(amendments=[SAVED / "amendment.yaml"]).laws(["field"])[0].conditions.figures
    assert figures["ban_depth"].written == "3 ft"
    assert figures["community_well_setback"].written == "1,500 ft"
    assert figures["table_1", "sand", "shallow"].written == "5,000 gal/ac"


def test_an_amendment_in_asp():
    rules = Rules(amendments=[SAVED / "amendment.lp"])
    steep, gentle = rules.check([{"depth_to_bedrock": "9 ft", "slope": each} for each in (4, 3)])
    assert [each.citation for each in steep.violations] == ["NR 151.075(17)"]
    assert steep.violations[0].text.startswith("No spreading on slopes of 4% or more \u2013 ever.")
    assert gentle.violations == ()
