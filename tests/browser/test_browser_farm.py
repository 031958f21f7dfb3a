"""A whole farm, and the audit."""

import re

import openpyxl

from pyrules import Rules

TABLE = "Paddock,Soil depth\n<i>Knoll</i>,12\nBottom 10,400\nBottom 9,30\n"
DROP = """(zone, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
AUDIT_PATIENCE = 600_000


def drop(page, name, text):
    page.locator(".drop").evaluate(DROP, [name, text])


def test_a_dropped_table_is_matched_sorted_filtered_and_saved(page, expect, go, save):
    go("A whole farm")
    drop(page, "mine.csv", TABLE)
    expect(page.get_by_text("Match 2 headings")).to_be_visible()
    likely = page.get_by_label("What “Soil depth” holds").locator("[label=Likely] option")
    assert "Depth to bedrock" in likely.all_inner_texts()[:2]
    expect(page.locator("#farm-results")).to_contain_text("No heading")
    assert "--" not in page.locator("#farm").inner_text()
    page.get_by_label("What “Paddock” holds").select_option("name")
    page.get_by_label("What “Soil depth” holds").select_option(label="Depth to bedrock")
    expect(page.get_by_text("Inches or feet?")).to_be_visible()
    expect(page.locator("#rows").get_by_text("Not answered")).to_have_count(3)
    assert not re.search(r"--|\w_\w", page.locator("#farm").inner_text())
    page.get_by_role("button", name="Inches").click()
    expect(page.locator("#matching")).to_be_hidden()

    names = page.locator("#rows tbody th")
    expect(page.locator("#farm-results")).to_contain_text("<i>Knoll</i>, 12 against 24 in")
    expect(names).to_have_text(["<i>Knoll</i>", "Bottom 9", "Bottom 10"])
    for _ in ("up", "down"):
        page.locator("#rows").get_by_role("button", name="Field", exact=True).click()
    expect(names).to_have_text(["Bottom 10", "Bottom 9", "<i>Knoll</i>"])
    page.get_by_label("Find a field").fill("bottom")
    expect(names).to_have_count(2)
    page.get_by_label("Show", exact=True).select_option("not_applicable")
    expect(names).to_have_text(["Bottom 10"])

    rows = list(openpyxl.load_workbook(save("Download the workbook"))["Results"].values)
    assert [row[3] for row in rows[1:]] == ["violation", "not_applicable", "undetermined"]


def test_a_farm_lasts_and_its_zip_gives_the_same_answers(page, expect, go, save):
    """NR 151.075 bars manure on under 2 ft, and does not reach over 20 ft."""
    log = "Paddock,Date,Rate\nA,2026-05-01,900 gal/ac\nB,2026-05-02,900 gal/ac\n"
    log += "C,2026-05-03,900 gal/ac\n"
    title = page.locator("#farm-results h2").first
    go("A whole farm")
    drop(page, "log.csv", log)
    page.get_by_label("What “Paddock” holds").select_option("name")
    expect(title).to_contain_text("3 fields, 3 rows: 3 in doubt")

    def answer(where, depth):
        page.locator("#farm-questions details").first.evaluate("fold => fold.open = true")
        question = page.get_by_role("form", name=re.compile("bedrock|dolomite")).first
        question.get_by_label("Where").select_option(label=where)
        question.get_by_role("textbox").fill(depth)
        question.get_by_role("textbox").press("Enter")

    answer("All of A", "18")
    expect(page.locator("#farm-questions [role=alert]")).to_contain_text("unit")
    answer("All of A", "18 in")
    expect(title).to_contain_text("1 violation, 2 in doubt")
    page.get_by_role("button", name="Open as a case: B").click()
    page.get_by_role("textbox", name="Depth to bedrock", exact=True).fill("30 ft")
    expect(page.locator(".verdict-bar:visible .status")).to_contain_text("Not applicable")
    page.go_back()
    expect(title).to_contain_text("1 violation, 1 in doubt, 1 outside")
    answer("The whole farm", "1 ft")
    expect(title).to_contain_text("2 violations, 1 outside")
    page.locator("#farm").get_by_text("Where the text bears two meanings").click()
    page.locator("[name=farm-reading-week]").last.check()

    # Neither a second copy, nor removing the file, nor the example, nor a reload loses anything.
    drop(page, "log (1).csv", log + "D,2026-05-04,900 gal/ac\n")
    page.get_by_role("button", name="Replace log.csv").click()
    expect(title).to_contain_text("4 rows: 3 violations, 1 outside")
    page.locator(".files > summary").click()
    page.get_by_role("button", name="Remove log.csv").click()
    expect(page.locator("#farm-results")).to_be_hidden()
    drop(page, "log.csv", log)
    expect(title).to_contain_text("2 violations, 1 outside")
    page.get_by_role("button", name="Try the example farm").click()
    expect(title).to_contain_text("Example")
    page.reload()
    page.get_by_label("Farms in this browser").select_option(label="My farm")
    expect(title).to_contain_text("2 violations, 1 outside")

    saved = save("Save as a zip")
    workload = Rules().load([saved])
    assert workload.farm.readings == {"week": "calendar"}
    verdicts = [each.verdict for each in Rules().check(workload)]
    assert verdicts == ["violation", "not_applicable", "violation"]
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    expect(title).to_contain_text("Example")
    page.locator("#farm-files").set_input_files(saved)
    expect(title).to_contain_text("My farm, 3 fields, 3 rows: 2 violations, 1 outside")


def test_every_row_is_printed_and_fits_a_phone(page, expect, go):
    go("A whole farm")
    drop(page, "a.csv", "Field,Depth to bedrock\n" + "".join(f"F{n},1-4 ft\n" for n in range(120)))
    expect(page.locator("#rows tbody tr")).to_have_count(100)
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.set_viewport_size({"width": 720, "height": 900})
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="print")
    expect(page.locator("#rows tbody th:visible", has_text="F")).to_have_count(120)
    table = page.locator("#rows").bounding_box()
    assert table["x"] + table["width"] <= 720


def test_a_row_opens_as_a_case_with_its_log(page, expect, verdict, go, save):
    go("A whole farm")
    page.get_by_role("button", name="Try the example farm").click()
    assert "5 applications dated before today" in save("Hauler").read_text(encoding="utf-8")
    page.get_by_role("button", name="Open as a case: 01, 2026-04-27").click()
    expect(verdict).to_contain_text("Undetermined")
    expect(page.get_by_role("textbox", name="Rate", exact=True)).to_have_value("7,000 gal/ac")
    # Only with the fall's 8,000 gal/ac does this pass the field's 14,000.
    page.get_by_role("textbox", name="Depth to bedrock", exact=True).fill("10 ft")
    page.get_by_role("textbox", name="Time to planting").fill("30")
    expect(verdict).to_contain_text("Violation")
    page.get_by_label("Application", exact=True).select_option("0")
    expect(verdict).to_contain_text("Compliant")


def test_a_witness_opens_in_the_form_and_a_reading_flips_it(page, expect, verdict, go, save):
    go("The audit")
    expect(page.get_by_text("Searching every possible case")).to_be_visible()
    go("Check a case")
    page.get_by_label("Example").select_option("summerville")
    expect(verdict).to_contain_text("Violation")
    go("The audit")
    page.locator(".waiting").wait_for(state="detached", timeout=AUDIT_PATIENCE)
    assert page.locator("main [role=alert]:visible").all_inner_texts() == []
    page.get_by_label("Type", exact=True).select_option("ambiguity")
    assert "151.075" in save("Printable audit").read_text(encoding="utf-8")

    finding = page.locator(".finding:visible", has_text="exactly the setback distance")
    finding.locator(".witness", has_text="Violation").get_by_text("Open in").first.click()
    expect(verdict).to_contain_text("breaks NR 151.075(1")
    page.locator(".callout", has_text="Compliant").get_by_text("Read it that way").first.click()
    expect(verdict).to_contain_text("Compliant")
    page.get_by_role("button", name="Back to the default").click()
    expect(verdict).to_contain_text("Violation")
