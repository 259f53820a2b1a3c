"""What a form shows is what its page's buttons and address use, whatever the network does."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import press, put, set_length
from tests.browser.sizes import PHONE, TABLET


def test_with_no_network_the_links_and_address_follow_and_the_figures_catch_up(open_page):
    page = open_page("/odds/marathon/?hills=14-16,24-26")
    page.context.set_offline(True)
    page.get_by_text("Half marathon").click()
    expect(page.locator("#reconnecting")).to_be_visible()
    expect(page).to_have_url(re.compile(r"/odds/marathon/\?length=21$"))
    for link in page.locator("#uses a").all():
        expect(link).to_have_attribute("href", re.compile(r"\?(game=marathon&)?length=21$"))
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
def test_a_tile_adds_to_a_design_which_outlives_the_standard_tile_and_a_reload(open_page, path):
    page = open_page(path, has_touch=True)
    press(page, "Design your own race")
    put(page, "Hill", 5, 6, 30)
    press(page, "Done")
    page.get_by_text("21 km, for a quick race.").click()
    expect(page.locator("[data-own-design]")).to_contain_text("Fell off the end: a hill on 30.")
    page.get_by_role("button", name="Design your own race").dblclick()
    press(page, "Undo")
    expect(page).to_have_url(re.compile("hills=5-6,30$"))
    press(page, "Half marathon")
    expect(page).to_have_url(re.compile("length=21&hills=5-6$"))
    press(page, "Done")
    page.get_by_text("The standard race.", exact=True).first.click()
    page.reload()
    expect(page.get_by_role("radio", name="The standard race.")).to_be_checked()
    page.get_by_role("button", name="Back to my design").dblclick()
    expect(page).to_have_url(re.compile("length=21&hills=5-6$"))
    expect(page.locator("[data-own-design]")).to_contain_text("21 km, hills on 5–\N{WORD JOINER}6")


@pytest.mark.parametrize("path", ["/odds/marathon/?", "/print/?", "/activities/?choose=1&"])
def test_refused_rules_lead_to_the_designer_and_nowhere_else(open_page, path):
    page = open_page(f"{path}length=21&hills=14-16,24-26", PHONE)
    expect(page.locator("#refusal")).to_have_text("Hills: 24 is not from 1 to 20.")
    expect(page.locator("#refusal")).to_be_in_viewport(ratio=1)
    page.locator("a[data-carries*=hills]").first.click()
    expect(page.locator(".designer-says")).to_contain_text("Left out")
    press(page, "Done")
    expect(page).to_have_url(re.compile("length=21&hills=14-16$"))
    expect(page.locator("[aria-busy], #refusal:visible")).to_have_count(0)


def test_a_lesson_waits_for_the_last_edit_and_is_designed_with_no_figures(
    open_as_teacher, school_class
):
    page = open_as_teacher("/lessons/new/", TABLET, has_touch=True)
    page.get_by_text("Change the rules").click()
    press(page, "Design your own race")
    set_length(page, 21)
    expect(page.locator(".designer-figures")).to_have_text("21 km")
    page.context.set_offline(True)
    put(page, "Rest", 7)
    press(page, "Done")
    press(page, "Start now")
    page.context.set_offline(False)
    page.wait_for_url(lambda url: "/new/" not in url)
    assert school_class.lessons.get().rules.changes() == {"length": "21", "rests": "7"}


def test_an_activity_takes_the_rules_on_show(open_page):
    page = open_page("/activities/?choose=1")
    page.get_by_text("Half marathon").click()
    page.get_by_role("link", name="Which rolls does the wall stop?").click()
    expect(page.locator(".lead")).to_contain_text("From square 16 on")
