"""A whole farm, and the audit."""

import openpyxl

TABLE = "Paddock,Dirt\n<i>Knoll</i>,12\nBottom 10,400\nBottom 9,30\n"
DROP = """(zone, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "mine.csv"));
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
AUDIT_PATIENCE = 600_000


def test_a_dropped_table_is_matched_sorted_filtered_and_saved(page, expect, go, save):
    go("A whole farm")
    page.locator(".drop").evaluate(DROP, TABLE)
    expect(page.get_by_role("heading", name="Match 2 headings")).to_be_visible()
    page.get_by_label("What “Paddock” holds").select_option("name")
    page.get_by_label("What “Dirt” holds").select_option(label="Depth to bedrock")
    expect(page.locator("#farm-results")).to_contain_text("3 mistakes")
    page.get_by_label("Unit of “Dirt”").fill("in")
    page.keyboard.press("Enter")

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

    finding = page.locator(".finding", has_text="exactly the setback distance")
    finding.locator(".witness", has_text="Violation").get_by_text("Open in").first.click()
    expect(verdict).to_contain_text("breaks NR 151.075(1")
    page.locator(".callout", has_text="Compliant").get_by_text("Read it that way").first.click()
    expect(verdict).to_contain_text("Compliant")
    page.get_by_role("button", name="Back to the default").click()
    expect(verdict).to_contain_text("Violation")
