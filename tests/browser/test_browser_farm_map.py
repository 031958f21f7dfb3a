"""A farm's map and its plan."""

import json
import math

import pytest

from pyrules import Rules

WEST, SOUTH, EAST, NORTH = -87.6, 44.5, -87.595, 44.5036  # about 40 ac
FIELDS = (
    "Field,Depth to water table,Soil texture,Slope,Keeps setbacks,Distance to closed depression,"
    "Drains to closed depression,A2809 rate (gal/ac)\nHome,10 ft,loam,1,yes,none,no,12000\n"
)


def layer(name, **boxes):
    def feature(label, west, east):
        ring = [[west, SOUTH], [east, SOUTH], [east, NORTH], [west, NORTH], [west, SOUTH]]
        geometry = {"type": "Polygon", "coordinates": [ring]}
        return {"type": "Feature", "properties": {"NAME": label}, "geometry": geometry}

    features = [feature(label, *sides) for label, sides in boxes.items()]
    return file(name, json.dumps({"type": "FeatureCollection", "features": features}))


def file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


@pytest.fixture
def mapped(page, go):
    """The western quarter of one field is on 1 ft of soil, and the rest on 10 ft."""
    go("A whole farm")
    edge = WEST + (EAST - WEST) / 4
    rock = layer("rock.geojson", **{"1 ft": (WEST - 0.001, edge), "10 ft": (edge, EAST + 0.001)})
    files = [file("fields.csv", FIELDS), layer("fields.geojson", Home=(WEST, EAST)), rock]
    page.locator("#farm-files").set_input_files(files)
    page.get_by_label("What is fields.geojson?").select_option(label="Field boundaries")
    page.get_by_label("What is rock.geojson?").select_option("columns")
    page.get_by_label("What “NAME” holds").select_option(label="Depth to bedrock")
    return page


def test_a_map_is_made_explored_and_added_to(mapped, expect, save):
    page, svg = mapped, mapped.get_by_role("group", name="Map of the zones")
    page.get_by_role("link", name="Map", exact=True).click()
    page.locator(".zone.cannot").click()
    expect(page.locator("#zone")).to_contain_text("No manure")
    page.locator(".zone.can").click()
    expect(page.locator("#zone")).to_contain_text("12,000 gal/ac")

    def view():
        return [float(each) for each in svg.get_attribute("viewBox").split()]

    whole = view()
    svg.press("+")
    assert view()[2] == pytest.approx(whole[2] / 1.5)
    zoomed, box = view(), svg.bounding_box()
    page.mouse.move(box["x"] + 200, box["y"] + 200)
    page.mouse.down()
    page.mouse.move(box["x"] + 100, box["y"] + 200, steps=2)
    page.mouse.up()
    assert view()[0] > zoomed[0]
    page.get_by_role("button", name="Whole farm", exact=True).click()

    # NR 151.075(13)(b) bars 250 ft round a well. This one is placed to within 30 ft.
    before = Rules().map(save("Save as a zip"))[0]
    page.get_by_label("Add by hand").select_option("private_well")
    svg.press("Enter")
    confirm = page.get_by_role("button", name="Yes, that is all of them")
    expect(confirm).to_be_visible()
    unconfirmed = Rules().map(save("Save as a zip"))[0]
    page.locator("#farm-files").set_input_files(file("wells.csv", "Lat,Long\n44.51,-87.6\n"))
    page.get_by_label("What is wells.csv?").select_option("private_well")
    expect(confirm).to_be_hidden()
    page.get_by_role("button", name="Remove wells.csv").click()
    confirm.click()
    expect(confirm).to_be_hidden()
    page.reload()
    after = Rules().map(save("Save as a zip"))[0]
    assert unconfirmed.acres_cannot == pytest.approx(after.acres_cannot)
    barred = after.acres_cannot - before.acres_cannot
    assert barred == pytest.approx(math.pi * 220**2 / 43_560, rel=0.02)
    expect(page.locator(".tiles:visible")).to_contain_text(f"{after.acres_cannot:.1f} ac")
    page.locator("#farm").get_by_text("more questions").click()
    question = page.get_by_role("form", name="upslope of that well")
    question.get_by_label("No", exact=True).check()
    question.get_by_role("button", name="Answer").click()
    expect(page.locator(".tiles:visible")).not_to_contain_text(f"{after.acres_can:.1f} ac")
    assert "Home" in save("Printable map").read_text(encoding="utf-8")

    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_plan_is_entered_drawn_steered_and_handed_over(mapped, expect, save):
    """The field's 12,000 gal/ac is the least of the limits on 10 ft of loam."""
    page, headline = mapped, mapped.locator("#plan h2").first
    page.get_by_role("link", name="Plan", exact=True).click()
    machine = page.get_by_role("form", name="Machine 1")
    machine.get_by_label("Method", exact=True).select_option("injected")
    machine.get_by_role("textbox", name="Placement depth").fill("4 in")
    machine.get_by_role("radiogroup", name="Pre-tillage").get_by_label("Yes").check()
    page.get_by_label("First day").fill("2099-10-01")
    page.get_by_label("Last day").fill("2099-10-15")
    page.get_by_label("Amount", exact=True).fill("1,000,000 gal")
    page.keyboard.press("Tab")
    expect(headline).to_contain_text("of 1,000,000 gal placed")
    page.locator("#plan .zone.tone-0").click()
    expect(page.locator("#plan .beside")).to_contain_text("12,000 gal/ac on 29")

    page.get_by_role("button", name="Drop Home").first.click()
    expect(headline).to_contain_text("No manure can be placed")
    page.reload()
    page.get_by_role("button", name="Pin Home").click()
    expect(headline).to_contain_text("of 1,000,000 gal placed")
    assert "12,000" in save("Hauler").read_text(encoding="utf-8")
    assert save("Rates as a shapefile").stat().st_size
    farm = Rules().load([save("Save as a zip"), save("Download the plan as a log")])
    assert [each.verdict for each in Rules().check(farm)] == ["compliant"]
    page.set_viewport_size({"width": 360, "height": 700})
    page.get_by_text("Manure, days and machines").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
