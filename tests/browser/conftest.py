"""A real server and a real Chromium. With no browser on the machine, these tests are skipped."""

import os
import re
import shutil
import subprocess
import sys

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
PATIENCE = 60_000  # milliseconds; only a failing test waits this long
REFUSED = re.compile(r"status of (4|503)|ERR_FAILED")  # by the server, or by a test's stand-in


@pytest.fixture(scope="session")
def browser():
    program = os.environ.get("PYRULES_BROWSER") or next(
        filter(None, map(shutil.which, BROWSERS)), None
    )
    if program is None:
        pytest.skip("the web page's browser tests: install Chromium, or set PYRULES_BROWSER")
    playwright = pytest.importorskip("playwright.sync_api")
    playwright.expect.set_options(timeout=PATIENCE)
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Chromium's sandbox refuses root
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, chromium_sandbox=not is_root)


@pytest.fixture(scope="session")
def address(browser):
    command = [sys.executable, "-m", "pyrules", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def page(browser, address):
    """Fails the test on a script's error, a breach of the page's policy, or a request elsewhere."""
    faults = []

    def note_message(message):
        if message.type == "error" and not REFUSED.search(message.text):
            faults.append(message.text)

    def note_request(request):
        if not request.url.startswith((address, "blob:", "data:")):
            faults.append(request.url)

    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", faults.append)
        page.on("console", note_message)
        page.on("request", note_request)
        page.goto(address)
        page.get_by_text("Undetermined on the facts given").first.wait_for()
        yield page
    assert faults == []


@pytest.fixture
def verdict(page):
    return page.locator(".verdict-bar:visible:not([aria-busy=true]) .status")


@pytest.fixture
def go(page):
    return lambda view: page.get_by_label("Main").get_by_role("link", name=view).click()


@pytest.fixture
def save(page, tmp_path):
    """Presses a button, and gives the file that it downloads."""

    def press(name):
        with page.expect_download() as download:
            page.get_by_role("button", name=name).click()
        path = tmp_path / download.value.suggested_filename
        download.value.save_as(path)
        return path

    return press
