"""What a form shows is what its page's buttons and address use, whatever the network does."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sizes import PHONE, TABLET


def design(page, **fields):
    page.get_by_text("Design your own race").click()
    for name, text in fields.items():
        page.locator(f"#marathon-{name}").fill(text)


def test_with_no_network_the_links_and_address_follow_and_the_figures_catch_up(open_page):
    page = open_page("/odds/marathon/?hills=14-16,24-26")
    page.context.set_offline(True)
    page.get_by_text("Half marathon").click()
    expect(page.locator("#reconnecting")).to_be_visible()
    expect(page).to_have_url(re.compile(r"/odds/marathon/\?length=21$"))
    for link in page.locator("#uses a").all():
        expect(link).to_have_attribute("href", re.compile(r"\?game=marathon&length=21$"))
    expect(page.locator("#figures")).to_have_attribute("aria-busy", "true")
    page.context.set_offline(False)
    expect(page.locator(".race-lengths .stat b").first).to_have_text("10.44")
    expect(page.locator("[aria-busy], #reconnecting:visible")).to_have_count(0)


def test_a_question_and_a_trial_survive_a_reload(open_page):
    page = open_page("/odds/marathon/")
    page.get_by_label("What is the chance of").fill("22")
    page.locator("label", has_text="At most").click()
    page.get_by_role("button", name="30 races").click()
    expect(page.locator("#one-more")).to_be_visible()
    figures = page.locator("#trial .stat b").all_inner_texts()
    page.reload()
    expect(page.locator(".answer")).to_contain_text("15.5%")
    expect(page.get_by_role("radio", name="At most")).to_be_checked()
    expect(page.locator("#trial .stat b")).to_have_text(figures)


def test_sheets_for_earlier_choices_cannot_be_printed_and_a_reload_keeps_the_new(open_page):
    page = open_page("/print/")
    held = []
    page.route("**/print/?*", lambda route: held.append(route))
    with page.expect_request("**/print/?*"):
        page.get_by_text("Half marathon").click()
    page.get_by_label("Medals", exact=False).first.uncheck()
    expect(page.locator("[data-print]")).to_be_disabled()
    page.emulate_media(media="print")
    expect(page.locator(".sheet:visible")).to_have_count(0)
    page.emulate_media(media="screen")
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(page.get_by_role("button", name="Print 4 pages")).to_be_enabled()
    expect(page.locator(".is-course")).to_contain_text("WALL AT 16")
    page.get_by_role("link", name="Swimming").click()
    expect(page.get_by_role("button", name="Print 4 pages")).to_be_enabled()


def test_a_wifi_sign_in_page_never_takes_the_place_of_the_sheets(open_as_teacher, lesson):
    page = open_as_teacher(f"/lessons/{lesson.pk}/print/")
    page.route("**/print/?*", lambda route: route.fulfill(body="Sign in to the Wi-Fi"), times=1)
    page.get_by_label("names on the class tally").check()
    expect(page.locator(".is-tally")).to_contain_text("Amara")


@pytest.mark.parametrize("path", ["/odds/marathon/", "/play/"])
def test_a_design_outlives_a_tile_and_a_reload(open_page, path):
    page = open_page(path)
    design(page, length="30", hills="5-7")
    page.get_by_text("Half marathon").click()
    page.get_by_text("Get beyond the last square.").click()
    page.reload()
    expect(page.get_by_role("radio", name="Past the line")).to_be_checked()
    page.get_by_role("button", name="Back to my design").dblclick()
    expect(page).to_have_url(re.compile("length=30&hills=5-7$"))
    expect(page.get_by_label("Length in km")).to_have_value("30")


@pytest.mark.parametrize("path", ["/odds/marathon/?", "/print/?", "/activities/?choose=1&"])
def test_a_refusal_shows_where_one_is_typing_and_marks_its_field(open_page, path):
    page = open_page(f"{path}hills=14-16,24-26", PHONE)
    design(page, length="21")
    expect(page.locator("#refusal")).to_have_text("Hills: 24 is not from 1 to 20.")
    expect(page.locator("#refusal")).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Length in km")).to_be_focused()
    expect(page.locator("[aria-invalid]")).to_have_attribute("name", "hills")
    page.locator("a[data-carries*=hills]").first.click()
    expect(page.locator("#marathon-hills")).to_be_focused()
    page.locator("#marathon-hills").fill("14")
    expect(page.locator("[aria-busy], [aria-invalid], #refusal:visible")).to_have_count(0)


def test_a_refused_start_opens_at_the_field(open_as_teacher, school_class):
    page = open_as_teacher("/lessons/new/", TABLET)
    page.get_by_text("Change the rules").click()
    design(page, hills="99")
    page.get_by_role("button", name="Start now").click()
    expect(page.get_by_text("99 is not from 1 to 41.", exact=True)).to_be_in_viewport(ratio=1)
    expect(page.locator("#marathon-hills")).to_be_focused()


def test_an_activity_takes_the_rules_on_show(open_page):
    page = open_page("/activities/?choose=1")
    page.get_by_text("Half marathon").click()
    page.get_by_role("link", name="Which rolls does the wall stop?").click()
    expect(page.locator(".lead")).to_contain_text("From square 16 on")
