"""Debian's WebKitGTK and Firefox, which Playwright cannot drive, behind one set of fingers."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.server import PATIENCE, free_port

_PROGRAMS = {"webkit": ("WebKitWebDriver", "Xvfb"), "firefox": ("firefox-esr",)}
NAMES = list(_PROGRAMS)

# The first match that is on show, has these words, and is not resting against a double tap.
_FIND = """
const [selector, words] = arguments;
if (document.readyState !== "complete") return null;
return [...document.querySelectorAll(selector)].find((each) =>
  each.getClientRects().length && each.textContent.replace(/\\s+/g, " ").includes(words)
  && !each.closest(":disabled, [aria-disabled=true], .is-settling")) ?? null;
"""


def require(name):
    missing = [program for program in _PROGRAMS[name] if not shutil.which(program)]
    if missing or sys.platform != "linux":
        reason = f"This needs Linux, with {' and '.join(_PROGRAMS[name])} on PATH."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


class Device:
    """One browser with its own cookies. Both drivers speak WebDriver, under nearly equal names."""

    def __init__(self, driver, visit, error):
        self.driver, self.visit, self._error = driver, visit, error

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def resize(self, width, height):
        """Give the page this size, whatever the window keeps for itself."""
        bars = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_rect(width=width + bars[0], height=height + bars[1])

    def sees(self, selector, words=""):
        self._once_there(selector, words, lambda _: None)

    def tap(self, selector, words=""):
        self._once_there(selector, words, lambda element: element.click())

    def type(self, selector, text):
        self._once_there(selector, "", lambda element: element.send_keys(text))

    def _once_there(self, selector, words, act):
        """A live page may be redrawn between finding an element and touching it."""
        deadline, problem = time.monotonic() + PATIENCE / 2, None
        while time.monotonic() < deadline:
            try:
                if element := self.run(_FIND, selector, words):
                    return act(element)
            except self._error as error:
                problem = error
            time.sleep(0.1)
        page = self.run("return document.body.innerText")
        raise AssertionError(f"No {selector} with {words!r} in:\n{page}") from problem


@contextmanager
def webkit(folder):
    from selenium.common import WebDriverException
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    with _screen() as display:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "DISPLAY": display,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
            # With no graphics card, this is much the quicker.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        # Given a path, Selenium does not start its manager, which downloads and reports.
        service = WebKitGTKService(
            shutil.which("WebKitWebDriver"), service_args=["--host=127.0.0.1"], env=environment
        )
        with WebKitGTK(WebKitGTKOptions(), service) as driver:
            yield Device(driver, driver.get, WebDriverException)


@contextmanager
def firefox(folder):
    from marionette_driver.errors import MarionetteException
    from marionette_driver.marionette import Marionette

    class Firefox(Marionette):
        def execute_script(self, script, *arguments):
            return super().execute_script(script, arguments, sandbox=None)

    # Marionette's own profile turns off telemetry and updates. Without DNS, nothing else gets out.
    driver = Firefox(
        "127.0.0.1",
        free_port(),
        bin=os.path.realpath(shutil.which("firefox-esr")),
        app="fxdesktop",
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder),
        prefs={"network.dns.disabled": True, "network.proxy.type": 0, "fission.autostart": False},
    )
    try:
        driver.start_session()
        yield Device(driver, driver.navigate, MarionetteException)
    finally:
        driver.cleanup()


@contextmanager
def _screen():
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2000x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
