"""What pupils and teachers do with their fingers."""

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def wake(*tablets):
    """As when a sleeping tablet is picked up: it asks at once, not at its next poll."""
    for tablet in tablets:
        # Its own poll may be taking it to another page, which `evaluate` does not survive.
        tablet.wait_for_function("() => document.dispatchEvent(new Event('visibilitychange'))")


def switch_to(tablet, name):
    tablet.locator(f"[data-name='{name}']").click()


def tap_in(tablet, number):
    for digit in str(number):
        tablet.locator(f"[data-key='{digit}']").click()


def log(tablet, name, turns):
    switch_to(tablet, name)
    tablet.keyboard.type(f"{turns}\n")
    expect_saved(tablet, f"{name} took {turns} turns.")


def expect_saved(tablet, words):
    expect(tablet.locator("#done")).to_contain_text(f"Saved! {words}")


def paste(box, text):
    box.evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )


def tap_next(page, label):
    """Once Next says that this is what comes."""
    page.locator("#next", has_text=label).click()


def from_more(page, name):
    """Press a button that is behind More, and wait for the bar that it brings."""
    page.locator("#more").click()
    page.locator(".more").get_by_role("button", name=name, exact=True).click()
    expect(page.locator(".more[open]")).to_have_count(0)


def set_length(page, squares):
    box = page.get_by_role("textbox", name="Length in km")
    box.fill(str(squares))
    box.press("Enter")


def put(page, tool, *squares):
    """In the designer, on a page that has touch."""
    page.get_by_role("button", name=tool, exact=True).tap()
    for square in squares:
        page.locator(f"[data-square='{square}']").tap()
