"""The law and the audit. A stand-in serves a long audit, since the real one is slow."""

import re

import pytest

FINDINGS = 45
PHONE = {"width": 360, "height": 740}
PAPER = {"width": 720, "height": 960}
OVERFLOW = """() => [document.documentElement, ...document.querySelectorAll("main :is(div, nav)")]
    .filter((node) => node.scrollWidth > node.clientWidth + 1
        || getComputedStyle(node).overflowY === "auto" && node.scrollHeight > node.clientHeight + 1)
    .map((node) => node.className)"""


@pytest.fixture
def audits(page):
    """The addresses at which the audit was asked for."""
    case = {"kind": "field", "depth_to_bedrock": "12 in"}
    witness = {"case": case, "readings": {}, "verdict": "violation", "violations": []}
    types = {"gap": "A case is left out.", "new_sort": "Something else."}
    findings = [
        {"id": f"f{rank}", "type": [*types][rank % 2], "text": f"Finding {rank}."}
        | {"citations": ["NR 151.075(9)"], "witnesses": [witness], "weight": 100 - rank}
        for rank in range(1, FINDINGS + 1)
    ]
    searches = [
        {"type": name, "meaning": meaning, "status": "complete", "over": "all", "found": 1}
        for name, meaning in types.items()
    ]
    asked = []

    def serve(route):
        asked.append(route.request.url)
        route.fulfill(json={"findings": findings, "searches": searches})

    page.route("**/api/audit?*", serve)
    return asked


def test_a_search_by_keyboard_leads_to_a_rule_and_to_law_that_is_not_encoded(page, expect, go):
    go("The law")
    index, provision = page.locator(".index"), page.locator("#provision")
    expect(provision).to_contain_text("What is encoded")
    page.get_by_label("Find by citation or words").first.press_sequentially("wells")
    index.get_by_role("link", name="NR 151.075(13)(a)").press("Enter")
    expect(provision).to_be_focused()
    expect(provision).to_contain_text("broken if distance to a community well is at most 1,000 ft.")
    assert "_" not in provision.inner_text()
    provision.get_by_text("The code").press("Enter")
    expect(provision.locator("code")).to_be_visible()

    provision.get_by_role("link", name="NR 811.02").press("Enter")
    expect(provision).to_contain_text("This law is not encoded")
    official = provision.get_by_role("link", name="Official text")
    expect(official).to_have_attribute("href", re.compile("811.02$"))
    page.go_back()
    expect(provision.get_by_role("link", name="NR 811.02")).to_be_focused()
    expect(provision.locator("code")).to_be_visible()
    page.reload()
    expect(index).to_contain_text("NR 151.075(13)(b)")


def test_table_1_is_a_table_on_a_phone_and_an_option_is_called_one(page, expect, address):
    page.set_viewport_size(PHONE)
    page.goto(f"{address}#/law/151.075(10)(b)3.a.")
    cells = page.get_by_role("row", name="Clay loam").get_by_role("cell")
    expect(cells).to_have_text(["Clay loam", "13,500 gal/ac", "13,500 gal/ac", "20,000 gal/ac"])
    expect(page.get_by_role("columnheader", name="5 to 20 ft, a week")).to_be_visible()
    expect(page.locator("#provision")).to_contain_text("An option under")
    expect(page.locator("#provision")).not_to_contain_text("Required by")
    assert page.evaluate(OVERFLOW) == ["index"]


def test_what_was_not_obtained_is_a_list_that_prints_whole(page, expect, go):
    go("The law")
    page.get_by_role("link", name="Not obtained").click()
    expect(page.locator(".index")).to_contain_text("NR 151.075(8)")
    expect(page.locator(".index")).not_to_contain_text("NR 151.075(9)")
    page.emulate_media(media="print")
    assert page.evaluate(OVERFLOW) == []


@pytest.mark.usefixtures("audits")
def test_a_filter_a_finding_and_a_witness_each_have_an_address(page, expect, verdict, go, address):
    go("The audit")
    shown = page.locator(".finding:visible")
    page.get_by_label("Type", exact=True).select_option(label="New sort (23)")
    page.get_by_label("Rank", exact=True).select_option("5")
    page.reload()
    expect(shown.locator(".rank")).to_have_text([f"Rank {rank} of 45" for rank in (1, 3, 5)])
    expect(shown.first).to_contain_text("Something else.")

    page.get_by_role("link", name="Rank 3 of").click()
    expect(shown).to_have_count(1)
    witness = shown.get_by_role("link", name="Open in the form")
    target = witness.get_attribute("href")
    witness.press("Enter")
    expect(verdict).to_contain_text("Violation")
    page.go_back()
    expect(witness).to_be_focused()
    go("Check a case")
    page.get_by_role("button", name="New", exact=True).click()
    expect(verdict).to_contain_text("Undetermined")
    page.goto("about:blank")
    page.goto(address + target)
    expect(verdict).to_contain_text("Violation")


def test_the_audit_takes_readings_and_prints_every_finding(page, expect, go, audits):
    page.set_viewport_size(PHONE)
    go("The audit")
    page.get_by_text("Audit under other readings").click()
    page.locator(".chooser select:has([value='setback_edge=outside'])").select_option(index=1)
    assert page.evaluate(OVERFLOW) == []
    page.get_by_role("button", name="Audit under these readings").click()
    expect(page.get_by_text("Audited as if the text means")).to_be_visible()
    assert audits[-1].endswith("?reading=setback_edge%3Doutside")
    page.set_viewport_size(PAPER)
    page.emulate_media(media="print")
    expect(page.locator(".finding:visible")).to_have_count(FINDINGS)
    assert page.evaluate(OVERFLOW) == []


def test_folds_are_open_on_paper_and_closed_again_after(page, expect, address):
    page.goto(f"{address}#/law/NR%20151.075")
    fold = page.locator("#provision details").last
    expect(fold).to_contain_text("of the units beneath it")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(fold.locator("table")).to_be_visible()
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(fold.locator("table")).to_be_hidden()
