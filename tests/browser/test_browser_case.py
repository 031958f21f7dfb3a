"""Check a case, and see why."""

import pyrules

MARKUP = '<img src="planted" onerror="document.title=1"> & Co'


def box(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def open_example(page, expect, verdict, name, says):
    page.get_by_label("Example").select_option(name)
    expect(verdict).to_contain_text(says)


def test_the_verdict_follows_the_keyboard(page, expect, verdict):
    depth = box(page, "Depth to bedrock")
    box(page, "Name").focus()
    page.keyboard.press("Tab")
    page.keyboard.type("18")
    expect(verdict).to_contain_text("waiting for depth to bedrock")
    expect(page.locator(".answer")).to_contain_text("What this verdict leaves out")
    expect(depth).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#fact-depth_to_bedrock .problem")).to_contain_text("unit")
    page.keyboard.type(" in")
    expect(verdict).to_contain_text("breaks NR 151.075(9)")
    expect(depth).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(depth).to_have_value("none")
    expect(verdict).to_contain_text("Not applicable")


def test_questions_move_on_and_answers_stay_in_view(page, expect, verdict):
    open_example(page, expect, verdict, "first-look", "North 40")
    asked = page.locator("#asked .fact")
    expect(asked).to_have_count(3)
    first, second = (asked.nth(at).get_attribute("id") for at in (0, 1))
    page.locator(f"#{first}").get_by_role("button", name="t know").click()
    expect(asked).to_have_count(4)
    places = [page.locator(f"#{each}").bounding_box()["y"] for each in (first, second)]
    page.locator(f"#{second}").get_by_role("textbox").fill("over 2,000 ft")
    expect(asked).to_have_count(5)
    assert [page.locator(f"#{each}").bounding_box()["y"] for each in (first, second)] == places
    expect(page.locator(f"#asked #{second} input")).to_be_focused()

    page.get_by_label("Find a fact").fill("contamination")
    page.get_by_role("radiogroup", name="Well contamination").get_by_label("Yes").check()
    expect(verdict).to_contain_text("breaks NR 151.075(2)")
    expect(page.locator(f"#answered #{first} input")).to_have_value("unknown")


def test_a_repair_is_tried_undone_and_locked_out(page, expect, verdict):
    open_example(page, expect, verdict, "longrie", "Violation")
    tilling = page.locator(".card", has_text="6 in deep first")
    tilling.first.get_by_role("button", name="Try it").click()
    expect(verdict).to_contain_text("Compliant")
    expect(page.locator(".trial:visible")).to_contain_text(
        "assumes that depth to bedrock is at least 2 ft"
    )
    page.get_by_role("button", name="Undo").click()
    expect(verdict).to_contain_text("Violation")
    expect(box(page, "Depth to bedrock")).to_have_value("20-40 in")

    expect(tilling.first).to_be_visible()
    page.get_by_text("Lock what you will not change").click()
    page.get_by_label("Tillage before spreading").check()
    expect(tilling).to_have_count(0)
    expect(page.locator(".card", has_text="6,750 gal/ac").first).to_be_visible()
    expect(page.get_by_text("No practice is sure to comply here.")).to_be_visible()
    page.get_by_label("Tillage before spreading").uncheck()
    expect(page.locator(".top-rate")).to_contain_text("13,500 gal/ac a week")


def test_a_case_is_saved_and_opened_again_with_its_text_as_text(page, expect, verdict, save):
    open_example(page, expect, verdict, "longrie", "Violation")
    box(page, "Name").fill(MARKUP)
    page.get_by_role("button", name="Add another that it could be: soil texture").click()
    page.get_by_label("Or: soil texture").select_option("clay")
    expect(verdict).to_contain_text(MARKUP)
    path = save("Save as YAML")
    [case] = pyrules.Rules().read(path)
    assert (case.name, case.stated["soil_texture"]) == (MARKUP, {"sandy_loam", "clay"})
    assert "&lt;img" in save("Printable finding").read_text(encoding="utf-8")

    page.get_by_role("button", name="New", exact=True).click()
    page.get_by_role("button", name="Back to the case that you were editing").click()
    expect(verdict).to_contain_text(MARKUP)
    page.get_by_role("button", name="New", exact=True).click()
    expect(verdict).to_contain_text("Undetermined")
    page.locator("#case-file").set_input_files(path)
    expect(verdict).to_contain_text(MARKUP)
    page.reload()
    expect(page.get_by_label("Or: soil texture")).to_have_value("clay")
    expect(page.locator("main img")).to_have_count(0)

    path.write_text("slop: 3%\n")
    page.locator("#case-file").set_input_files(path)
    expect(page.locator("#alert")).to_contain_text("line 1: slop")
    expect(box(page, "Name")).to_have_value(MARKUP)


def test_every_kind_has_a_form_whose_controls_have_labels(page, expect, verdict):
    for kind in pyrules.Rules().kinds():
        page.get_by_label("Kind", exact=True).select_option(kind)
        expect(verdict).to_contain_text(f"{kind.replace('_', ' ').capitalize()}: ")
        expect(verdict).not_to_contain_text("No verdict")
        unlabelled = page.locator("input:not([hidden]), select").evaluate_all(
            "all => all.filter(e => !(e.labels.length || e.ariaLabel"
            " || document.getElementById(e.getAttribute('aria-labelledby')))).map(e => e.outerHTML)"
        )
        assert unlabelled == []


def test_a_partial_repair_is_not_offered_as_compliance(page, expect, verdict):
    """In January on thin soil, the unread subs. (7) and (8) may apply whatever is changed."""
    open_example(page, expect, verdict, "longrie", "Violation")
    page.get_by_label("Date", exact=True).fill("2026-01-15")
    page.get_by_role("radiogroup", name="Frozen or snow").get_by_label("Yes").check()
    page.get_by_text("Lock what you will not change").click()
    page.get_by_label("Waiting for other weather").check()
    expect(page.get_by_text("a caution leaves the verdict undetermined")).to_be_visible()
    page.get_by_role("button", name="Try it").first.click()
    expect(verdict).to_contain_text("Undetermined")


def test_a_permits_limits_can_be_edited(page, expect, verdict):
    open_example(page, expect, verdict, "cheese-plant-pond", "Violation")
    page.locator(".limits").get_by_label("actual").first.fill("777 mg/L")
    expect(page.locator(".answer")).to_contain_text("chloride at 777 mg/L")


def test_the_graph_folds_and_leads_to_the_law(page, expect, verdict, go):
    open_example(page, expect, verdict, "longrie", "Violation")
    page.get_by_role("button", name="Try it: establish a crop first; cut").click()
    expect(verdict).to_contain_text("Compliant")
    go("See why")
    expect(page.locator(".chart rect.lawful")).to_have_count(3)
    expect(page.get_by_role("row", name="over 5 ft")).to_contain_text("10,000 gal/ac")
    expect(page.locator(".chart .own .mark")).to_be_visible()

    depth = page.locator(".node.of-fact:visible", has_text="24-40 in")
    page.get_by_role("button", name="Unfold all").click()
    expect(depth.first).to_be_visible()
    page.get_by_role("button", name="Fold all", exact=True).click()
    expect(depth).to_have_count(0)
    page.get_by_role("button", name="Reasons for: NR 151.075(9)").press("Enter")
    expect(page.locator(".node:visible", has_text="given what follows")).not_to_have_count(0)

    page.locator(".tree").get_by_role("link", name="NR 151.075(10)(c)").first.click()
    provision = page.locator("#provision")
    expect(provision).to_contain_text("6,750 gal/ac")
    expect(provision.get_by_role("row", name="Exempts from NR 151.075(10)(b)1.")).to_be_visible()
    page.get_by_label("Provisions").get_by_role("searchbox").fill("151.08 (2)")
    page.get_by_label("Provisions").get_by_role("link").first.click()
    expect(provision).to_contain_text("overflow")


def test_the_graph_opens_on_what_the_verdict_needs(page, expect, verdict, go):
    open_example(page, expect, verdict, "corn-slurry", "Violation")
    go("See why")
    expect(page.locator(".node.is-neutral", has_text="These rules apply here")).to_be_visible()
    step = page.locator(".node:visible", has_text="Soil group: loamy")
    expect(step).to_have_count(0)
    page.get_by_role("button", name="Unfold all").click()
    expect(step).to_have_count(1)


def test_no_view_is_wider_than_a_phone(page, expect, verdict, go):
    def overflow():
        return page.evaluate("document.documentElement.scrollWidth - innerWidth")

    page.set_viewport_size({"width": 360, "height": 740})
    open_example(page, expect, verdict, "longrie", "Violation")
    expect(page.locator(".answer .card").first).to_be_visible()
    assert overflow() <= 0
    go("See why")
    page.get_by_role("button", name="Unfold all").click()
    expect(page.locator(".chart svg")).to_be_visible()
    assert overflow() <= 0
    go("A whole farm")
    page.get_by_role("button", name="Try the example farm").click()
    page.locator("#rows .citation").first.click()
    expect(page.get_by_text("Official text", exact=True)).to_be_visible()
    assert overflow() <= 0
    page.go_back()
    expect(page.locator("#rows")).to_be_visible()
    assert overflow() <= 0
