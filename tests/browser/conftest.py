"""Chromium against a live server. A script error or a policy breach fails the test."""

import os
import shutil
from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect

from classroom import access
from tests import cast
from tests.browser.sizes import BOARD, TABLET

expect.set_options(timeout=15_000)

# The first opens no browser window behind each page, so it is much the quickest.
ON_PATH = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
ELSEWHERE = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
)

MARK_WHILE_LOADING = """
new MutationObserver((_, observer) => {
  document.documentElement?.setAttribute("data-loading", "");
  if (document.documentElement) observer.disconnect();
}).observe(document, { childList: true });
addEventListener("DOMContentLoaded", () => delete document.documentElement.dataset.loading);
"""


def _wait_for_scripts(page):
    """A page shows before its scripts have run, and a test's finger is quicker than any child's."""
    page.add_locator_handler(page.locator("html[data-loading]"), lambda: None)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    places = [*map(shutil.which, ON_PATH), *map(os.path.expandvars, ELSEWHERE)]
    found = next((place for place in places if place and Path(place).is_file()), None)
    if found is None:
        reason = "Browser tests need Chromium or Chrome, and neither was found on PATH."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return {**browser_type_launch_args, "executable_path": found, "args": ["--disable-quic"]}


@pytest.fixture
def site_url(live_server, transactional_db):
    """A module that drives the real command overrides this."""
    return live_server.url


@pytest.fixture
def open_page(browser, site_url):
    """Open a page in a browser context of its own, as a separate device would."""
    contexts, faults = [], []

    def note(message):
        # Tests cut the network and ask for missing pages on purpose; htmx logs both.
        expected = ("Failed to load resource", "htmx:", "Response Status Error")
        is_missing_file = "/static/" in message.location["url"] and "404" in message.text
        if message.type == "error" and (is_missing_file or not message.text.startswith(expected)):
            faults.append(f"{message.text} ({message.location['url']})")

    def open_page(path=None, size=BOARD, cookies=None, **options):
        context = browser.new_context(viewport=size, base_url=site_url, **options)
        contexts.append(context)
        context.add_cookies(
            [{"name": k, "value": v, "url": site_url} for k, v in (cookies or {}).items()]
        )
        context.add_init_script(MARK_WHILE_LOADING)
        page = context.new_page()
        _wait_for_scripts(page)
        page.on("console", note)
        page.on("pageerror", lambda error: faults.append(str(error)))
        if path:
            page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def open_as_teacher(open_page, owner):
    def open_as_teacher(path, size=BOARD, **options):
        client = cast.signed_in(owner)
        name = settings.SESSION_COOKIE_NAME
        return open_page(path, size, {name: client.cookies[name].value}, **options)

    return open_as_teacher


@pytest.fixture
def open_tablet(open_page):
    def open_tablet(lesson, pupils, path="/tablet/", size=TABLET, **options):
        cookies = {access.TABLET_COOKIE: cast.tablet_cookie(lesson, pupils)}
        return open_page(path, size, cookies, **options)

    return open_tablet
