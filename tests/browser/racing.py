"""Playing a race on screen, and reading it."""

from playwright.sync_api import expect

from tests.browser.sizes import PHONE

# Words that reach beyond their box, and whatever makes the page scroll.
MISFITS = """(mayScroll) => {
  const page = document.documentElement;
  const boxes = [...document.querySelectorAll(
    "[data-fit], .race-bar, .tool, .standings, .lots, .lot")];
  const misfits = boxes.filter((box) =>
    box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 5);
  if (page.scrollWidth > innerWidth || (!mayScroll && page.scrollHeight > innerHeight)) {
    misfits.push(page);
  }
  return misfits.map((box) => `${box.className}: ${box.innerText.slice(0, 40)}`);
}"""

RESTED = """async () => {
  const resting = () => document.querySelector("#go[aria-disabled]");
  for (let tries = 0; tries < 200 && resting(); tries++) {
    await new Promise((go) => setTimeout(go, 20));
  }
}"""


def says(page, words):
    expect(page.locator(".said")).to_contain_text(words)


def rested(page):
    """Controls rest against a double tap. Playwright's own retries would overshoot its end."""
    page.evaluate(RESTED)


def press(page, name):
    """Press a button of the bar, and wait for the scene that it brings."""
    steps = page.locator("#race").get_attribute("data-steps")
    rested(page)
    page.get_by_role("button", name=name).click()
    expect(page.locator("#race")).not_to_have_attribute("data-steps", steps)


def podium(page):
    expect(page.locator(".podium")).to_be_visible()
    places = (page.locator(f".is-place-{place} .who b") for place in (1, 2, 3))
    return [place.all_inner_texts() for place in places]


def ready(page):
    rested(page)
    expect(page.locator("#go")).to_be_enabled()


def misfits(page, *sizes):
    found = []
    for size in sizes:
        page.set_viewport_size(size)
        page.evaluate("document.fonts.ready.then(() => dispatchEvent(new Event('resize')))")
        found += [(size["width"], misfit) for misfit in page.evaluate(MISFITS, size == PHONE)]
    return found
