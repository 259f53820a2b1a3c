"""Exploring the odds in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import press, set_length
from tests.browser.sizes import BOARD, PHONE


def mean(page):
    return page.locator(".race-lengths .stat b").first


def test_the_figures_the_address_and_the_links_follow_the_rules(open_page):
    page = open_page("/odds/marathon/")
    page.get_by_text("Two climbs slow you down.").click()
    expect(page.get_by_text("add 2.51 turns")).to_be_visible()
    expect(page).to_have_url(re.compile(r"/odds/marathon/\?hills=14-16,24-26$"))

    press(page, "Design your own race")
    press(page, "Hills")
    set_length(page, 21)
    press(page, "Done")
    expect(mean(page)).to_have_text("10.44")
    expect(page.get_by_role("radio", name="Half marathon")).to_be_checked()

    press(page, "Design your own race")
    for name in ("Chart", "5"):
        press(page, name)
    page.get_by_role("button", name="A total of 7 moves 2 squares.").first.click()
    expect(page).to_have_url(re.compile(r"\?length=21&pace=0,1,1,1,2,5,2,3,3,3,4$"))
    expect(page.locator("[data-average]")).to_have_text("8.55")
    page.reload()
    expect(mean(page)).to_have_text("8.55")
    page.get_by_role("link", name="Race now").click()
    expect(page.locator("[data-own-design]")).to_contain_text("21 km, own chart")


def test_a_question_is_answered_and_a_pace_lights_its_dice(open_page):
    page = open_page("/odds/marathon/")
    page.get_by_label("What is the chance of").fill("22")
    expect(page.locator(".answer")).to_contain_text("15.5%")
    page.locator("label", has_text="At most").click()
    expect(page.get_by_role("img", name="at most so many turns")).to_be_visible()

    page.get_by_role("button", name="Cramp / Jog").click()
    expect(page.locator(".dice-grid .is-lit")).to_have_count(10)
    page.locator('.dice-grid [data-total="7"]').last.click()
    expect(page.locator(".dice-grid .is-lit")).to_have_count(16)
    page.get_by_role("heading", name="The course").scroll_into_view_if_needed()
    expect(page.locator(".race-lengths")).not_to_be_in_viewport()


def test_a_trial_grows_to_its_size_and_fits_a_phone(open_page):
    page = open_page("/odds/swimming/?lengths=8", PHONE)
    races, _, exact = (page.locator("#trial .stat b").nth(n) for n in range(3))
    page.get_by_role("button", name="30 races").click()
    expect(races).to_have_text("30")
    page.get_by_role("button", name="One more race").click()
    expect(races).to_have_text("31")
    page.get_by_role("button", name="10,000 races").click()
    expect(races).to_have_text("10,000")
    expect(exact).to_have_text("21.69")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_the_page_works_as_plain_forms(open_page):
    page = open_page("/odds/swimming/", java_script_enabled=False)
    page.get_by_text("Eight lengths.").click()
    page.get_by_role("button", name="Show the odds").click()
    expect(mean(page)).to_have_text("21.69")
    page.get_by_role("button", name="1,000 races").click()
    expect(page.locator("#trial .stat b")).to_have_text(["1,000", re.compile(r"2\d\."), "21.69"])


@pytest.mark.parametrize("query", ["marathon/?hills=14-16,24-26", "swimming/?lengths=8"])
def test_the_chart_shows_whole_on_a_small_board(open_page, query):
    page = open_page(f"/odds/{query}", BOARD)
    expect(page.locator("#answer .chart:visible")).to_be_in_viewport(ratio=1)
