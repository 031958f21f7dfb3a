"""A case never misleads, and loses no work."""

import pytest
import yaml

# Surface liquid on a standing crop over 4 ft of soil, under the 10,000 gal/ac cap.
LAWFUL = {
    "name": "Home",
    "depth_to_bedrock": "4 ft",
    "depth_to_water_table": "9 ft",
    "soil_texture": "loam",
    "keeps_setbacks": "yes",
    "drains_to_closed_depression": "no",
    "distance_to_closed_depression": "none",
    "established_crop": "yes",
    "date": "2025-10-10",
    "method": "surface",
    "rate": "5,000 gal/ac",
    "a2809_rate": "20,000 gal/ac",
    "time_to_runoff": "none",
}


def box(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


@pytest.fixture
def open_case(page, expect, verdict, tmp_path):
    def opening(case, says):
        path = tmp_path / "given.yaml"
        path.write_text(yaml.safe_dump(case))
        page.locator("#case-file").set_input_files(path)
        expect(verdict).to_contain_text(says)

    return opening


def test_a_reading_and_a_mistake_are_saved_and_opened_again(page, expect, verdict, save, open_case):
    # Exactly 250 ft is "within 250 feet" only under the default reading.
    open_case(
        {**LAWFUL, "distance_to_private_well": "250 ft", "upslope_of_well": "no"}, "Violation"
    )
    press(page, "Read it that way")
    expect(verdict).to_contain_text("Compliant")
    box(page, "Rate").fill("lots")
    expect(verdict).to_contain_text("Last verdict: compliant")
    path = save("Save as YAML")
    page.get_by_role("button", name="New", exact=True).click()
    expect(verdict).to_contain_text("Undetermined")
    page.locator("#case-file").set_input_files(path)
    expect(verdict).to_contain_text("waiting for rate")
    box(page, "Rate").fill("5,000 gal/ac")
    expect(verdict).to_contain_text("Compliant with the provisions checked other readings")
    press(page, "Back to the default")
    expect(verdict).to_contain_text("Violation")
    assert "readings" not in yaml.safe_load(save("Save as YAML").read_text())


def test_a_trial_lies_over_the_case(page, expect, verdict, save):
    page.get_by_label("Example").select_option("longrie")
    press(page, "Try it: establish a crop first; cut")
    expect(verdict).to_contain_text("Compliant")
    assert yaml.safe_load(save("Save as YAML").read_text())["depth_to_bedrock"] == "20-40 in"
    finding = save("Printable finding").read_text(encoding="utf-8").replace("\xa0", " ")
    assert ("20-40 in" in finding, "24-40 in" in finding) == (True, False)

    box(page, "Rate").fill("30,000 gal/ac")
    expect(verdict).to_contain_text("Violation")
    expect(page.locator(".follows[aria-busy] .card")).to_have_count(0)
    press(page, "Try it")
    expect(page.locator(".trial:visible li")).to_have_count(2)
    expect(page.locator("#fact-established_crop .tag")).to_have_text("changed")
    press(page, "Undo the last")
    press(page, "Undo")
    expect(box(page, "Depth to bedrock")).to_have_value("20-40 in")
    expect(box(page, "Rate")).to_have_value("30,000 gal/ac")

    expect(verdict).to_contain_text("Violation")
    press(page, "Try it: establish a crop first; cut")
    press(page, "That is so: keep it")
    assert yaml.safe_load(save("Save as YAML").read_text())["depth_to_bedrock"] == "24-40 in"


def test_edited_cases_outlast_a_change_of_kind_and_the_tab(page, expect, verdict, address):
    box(page, "Name").fill("My field")
    page.get_by_label("Kind", exact=True).select_option("absorption_pond")
    expect(verdict).to_contain_text("Absorption pond")
    box(page, "Name").fill("My pond")
    later = page.context.new_page()
    later.goto(address)
    later.get_by_text("Your other cases (2)").click()
    later.get_by_role("button", name="My field", exact=True).click()
    expect(box(later, "Name")).to_have_value("My field")


def test_dont_know_is_not_no(page, expect, verdict, open_case):
    for label in ("Frozen or snow-covered ground", "CAFO permit", "Frozen ground"):
        open_case({**LAWFUL, "name": label}, f"Compliant with the provisions checked {label}")
        page.get_by_label("Find a fact").fill(label)
        page.get_by_role("radiogroup", name=label, exact=True).get_by_label("t know").check()
        expect(verdict).to_contain_text("Undetermined")


def test_a_pond_near_a_house_is_asked_about_consent(page, expect, verdict):
    page.get_by_label("Kind", exact=True).select_option("absorption_pond")
    expect(verdict).to_contain_text("Absorption pond")
    page.get_by_label("Find a fact").fill("chloride")
    expect(page.locator("#fact-limits")).to_be_visible()
    page.get_by_label("Find a fact").fill("house")
    box(page, "Distance to a dwelling").fill("400 ft")
    expect(verdict).to_contain_text("breaks NR 214.12(1)(a)")
    expect(page.locator("form").first).not_to_contain_text("Nothing more is needed")
    page.get_by_label("Find a fact").fill("")
    page.locator("#asked #fact-dwelling_consent").get_by_label("Yes").check()
    expect(verdict).to_contain_text("Undetermined")


def test_the_top_rate_and_the_reasons_on_a_phone_and_on_paper(page, expect, verdict, go):
    page.set_viewport_size({"width": 360, "height": 740})
    page.get_by_label("Example").select_option("longrie")
    expect(page.locator(".top-rate")).to_contain_text("13,500 gal/ac")  # Table 1, sandy loam
    expect(page.locator(".top-rate")).to_contain_text("depth to bedrock is over 3 ft")
    press(page, "Details")
    reasons = page.get_by_role("heading", name="What the check found").bounding_box()
    bar = page.locator(".verdict-bar:visible").bounding_box()
    assert bar["y"] + bar["height"] <= reasons["y"] < 200

    page.emulate_media(media="print")
    expect(page.get_by_text("The land is a producer's cropland").last).to_be_visible()
    page.emulate_media(media="screen")

    go("See why")
    page.set_viewport_size({"width": 800, "height": 1000})
    expect(page.locator(".chart .inside", has_text="13,500").first).to_be_visible()
    page.get_by_role("button", name="Fold all", exact=True).click()
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".node.of-fact:visible").first).to_be_visible()
    assert page.locator(".canvas").evaluate("each => each.scrollWidth - each.clientWidth") == 0
