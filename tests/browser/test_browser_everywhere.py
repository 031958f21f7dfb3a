"""What holds in every view: Back keeps the place, and a failed request can be sent again."""

import pytest


def test_back_and_forward_return_to_the_same_place(page, expect, verdict):
    page.set_viewport_size({"width": 1280, "height": 400})
    page.get_by_label("Example").select_option("longrie")
    expect(verdict).to_contain_text("Violation")
    expect(page.locator("[aria-busy=true]:visible")).to_have_count(0)
    link = page.locator(".answer a.citation:visible").last
    link.focus()
    left_at = page.evaluate("scrollY")
    assert left_at > 0
    link.press("Enter")
    expect(page.locator("#provision")).to_be_focused()
    page.evaluate("scrollTo(0, 90)")

    page.go_back()
    expect(link).to_be_focused()
    assert page.evaluate("scrollY") == left_at
    page.go_forward()
    expect(page.locator("#provision")).to_be_focused()
    assert page.evaluate("scrollY") == 90


@pytest.mark.parametrize(
    ("fail", "told"),
    [
        (lambda route: route.abort(), "does not answer"),
        (lambda route: route.fulfill(status=503, json={"problems": [{"text": "Busy."}]}), "Busy."),
    ],
)
def test_a_failed_request_can_be_sent_again(page, expect, verdict, fail, told):
    page.route("**/check", fail)
    page.get_by_label("Example").select_option("summerville")
    expect(page.locator("#stalled")).to_contain_text(told)
    expect(page.locator(".verdict-bar .status:visible")).to_have_count(0)  # it would be stale
    page.unroute("**/check")
    page.get_by_role("button", name="Try again").press("Enter")
    expect(verdict).to_contain_text("Violation")
    expect(page.locator("#stalled")).to_be_empty()
