"""Designing a race by touch on an upright tablet, whatever the Wi-Fi does."""

import re
from io import BytesIO
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect
from pypdf import PdfReader

from classroom.lessons import pacing
from tests import cast
from tests.browser.fingers import press, put, set_length, tap_next, wake
from tests.browser.sizes import TABLET
from tests.browser.test_accessibility import check

EDITS = "**/edit/?*"


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).tap()


def expect_design(page, options):
    expect(page.locator(".designer.is-waiting")).to_have_count(0)
    assert sorted(filter(None, urlsplit(page.url).query.split("&"))) == sorted(options.split())


def says(page):
    return page.locator(".designer-says")


def test_a_course_with_every_kind_of_square_is_built_by_touch_raced_and_printed(open_page, dice):
    page = open_page("/design/", TABLET, has_touch=True, reduced_motion="reduce")
    tap(page, "Half marathon")
    expect(page.locator("[data-average]")).to_have_text("10.44")
    put(page, "Rubber", 10)
    put(page, "Water", 4)
    put(page, "Hill", 5)
    put(page, "Wall", 18)
    put(page, "Short cut", 8)
    expect(says(page)).to_contain_text("Now tap where it ends: a square after 8.")
    page.locator("[data-square='13']").tap()
    put(page, "Wrong turn", 17, 11)
    put(page, "Rest", 15)
    page.get_by_label("The name of your race").fill("Dragon <b> Dash")
    options = "length=21 water=4,20 wall=18 hills=5 jumps=8:13,17:11 rests=15"
    expect_design(page, f"{options} name=Dragon+%3Cb%3E+Dash")
    for part in (".tap-course", "[data-average]", ".designer-tools", ".designer-actions"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    design = page.url
    tap(page, "Race it", "link")
    page.get_by_label("Who is racing?").fill("Amara")
    tap(page, "Start the race")
    tap(page, "Take your marks")
    expect(page.get_by_role("heading", level=1)).to_have_text("Dragon <b> Dash")
    # Water to 5, up the hill to 8 and so to 13, back from 17 to 11, a rest on 15, the wall on 19.
    rolls = [(12, 5), (12, 13), (12, 11), (12, 15), (12, 19), (3, 19)]
    for total, square in rolls:
        dice.will_roll(total)
        steps = page.locator("#race").get_attribute("data-steps")
        page.locator("#go:not([aria-disabled])").tap()
        expect(page.locator("#race")).not_to_have_attribute("data-steps", steps)
        expect(page.locator(".standings li")).to_contain_text(f"{square} km")
    dice.will_roll(7)
    page.locator("#go:not([aria-disabled])").tap()
    # Seven rolls and the rest.
    expect(page.locator(".podium")).to_contain_text("8 turns")

    page.goto(design)
    tap(page, "Print", "link")
    expect(page.locator(".sheet").first).to_be_visible()
    papers = PdfReader(BytesIO(page.pdf(format="A4"))).pages
    assert len(papers) == page.locator(".sheet").count()
    words = "".join("".join(paper.extract_text().split()) for paper in papers)
    for phrase in ("Dragon<b>Dash", "WALLAT18", "8to13", "17to11"):
        assert phrase in words


def test_no_tap_is_lost_to_slow_or_dropped_wifi_or_a_reload(open_page):
    page = open_page("/design/marathon/", TABLET, has_touch=True)
    held = []
    page.route(EDITS, lambda route: held.append(route))
    put(page, "Hill", 3, 4)
    put(page, "Short cut", 6, 12)
    expect(page.locator(".is-tapped")).to_have_count(4)
    assert len(held) == 1
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect_design(page, "hills=3-4 jumps=6:12")

    page.context.set_offline(True)
    put(page, "Rest", 7)
    expect(page.get_by_text("No Wi-Fi")).to_be_visible()
    page.route(EDITS, lambda route: route.fulfill(body="Sign in to the Wi-Fi"), times=1)
    tap(page, "Race it", "link")
    page.context.set_offline(False)
    expect(page).to_have_url(re.compile(r"/play/.*hills=3-4&jumps=6:12&rests=7$"))
    page.go_back()
    tap(page, "Undo")
    expect_design(page, "hills=3-4 jumps=6:12")


def test_no_tap_is_lost_that_is_answered_during_a_slow_reload(open_page):
    page = open_page("/design/marathon/", TABLET, has_touch=True)
    edits, loads = [], []
    page.route(EDITS, lambda route: edits.append(route), times=1)
    page.route("**/design/marathon/", lambda route: loads.append(route))
    put(page, "Hill", 3, 4)
    with page.expect_request("**/design/marathon/"):
        page.evaluate("location.reload()")
    edits[0].continue_()
    # A page that is being left tells Playwright too little to wait for.
    page.wait_for_timeout(1000)
    with page.expect_event("load"):
        loads[0].continue_()
    expect_design(page, "hills=3-4")
    tap(page, "Undo")
    expect_design(page, "hills=3")
    page.goto("/design/marathon/?rests=7")
    page.reload()
    expect_design(page, "rests=7")


def test_a_double_tap_is_one_and_a_shortened_road_gets_its_end_back(open_page):
    page = open_page("/design/marathon/", TABLET, has_touch=True)
    tap(page, "Rest")
    page.locator("[data-square='41']").dblclick()
    expect_design(page, "rests=41")
    for _ in range(3):
        tap(page, "Length in km: 1 less")
    expect_design(page, "length=39")
    expect(says(page)).to_contain_text("Fell off the end: a rest on 41.")
    tap(page, "Undo")
    expect_design(page, "rests=41")
    set_length(page, 421)
    expect(says(page)).to_contain_text("421 is not from 5 to 420.")
    expect(page.get_by_role("textbox", name="Length in km")).to_have_value("42")


def test_the_keyboard_builds_and_a_refusal_marks_its_square_on_the_longest_road(open_page):
    page = open_page("/design/marathon/?length=420", TABLET, has_touch=True)
    first = page.locator("[data-square='1']")
    assert min(first.bounding_box()[side] for side in ("width", "height")) >= 48
    first.focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Square 3, water on 3")).to_be_focused()
    page.keyboard.press("Control+z")
    expect_design(page, "length=420")

    tap(page, "Land on it exactly")
    expect(page.locator(".is-refused")).to_have_attribute("data-square", "419")
    expect(page.locator(".is-refused")).to_be_in_viewport()
    tap(page, "Race it", "link")
    put(page, "Rubber", 320)
    expect(page.locator("[data-average]")).to_be_visible()
    expect(page).to_have_url(re.compile("/design/.*finish=exact"))


def test_a_reload_keeps_the_taps_behind_one_whose_reply_was_lost(open_tablet, lesson):
    pacing.pace(lesson, {"plan": "design"})
    pacing.pace(lesson, {"stage": "build"})
    page = open_tablet(lesson, lesson.school_class.pupils.all(), has_touch=True)
    tap(page, "Start building")
    put(page, "Hill", 3)
    tap(page, "Length in km: 1 less")
    expect(page.locator(".designer.is-waiting")).to_have_count(0)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/edit/", lose_the_reply)
    tap(page, "Length in km: 1 less")
    expect(page.get_by_text("No Wi-Fi")).to_be_visible()
    put(page, "Short cut", 6, 12)
    assert lesson.designs.get().options == "game=marathon&length=40&hills=3"
    page.context.set_offline(True)
    page.unroute_all(behavior="ignoreErrors")
    workshop = page.url
    with pytest.raises(Error, match="DISCONNECTED"):
        page.reload()
    page.wait_for_url("chrome-error://**")
    page.context.set_offline(False)
    page.goto(workshop)
    parts = page.locator(".designer-parts")
    expect(parts).to_have_attribute("data-design", "game=marathon&length=40&hills=3&jumps=6:12")
    for _ in range(2):
        tap(page, "Undo")
    expect(parts).to_have_attribute("data-design", "game=marathon&hills=3")


def test_a_slow_reload_shows_the_tap_that_was_stored_meanwhile(open_tablet, lesson):
    pacing.pace(lesson, {"plan": "design"})
    pacing.pace(lesson, {"stage": "build"})
    page = open_tablet(lesson, lesson.school_class.pupils.all(), has_touch=True)
    tap(page, "Start building")
    edits, loads = [], []
    page.route("**/edit/", lambda route: edits.append(route), times=1)
    put(page, "Hill", 3)
    before = page.request.get(page.url)
    page.route(page.url, lambda route: loads.append(route))
    with page.expect_request(page.url):
        page.evaluate("location.reload()")
    with page.expect_event("requestfinished", lambda request: request.url.endswith("/edit/")):
        edits[0].continue_()
    page.wait_for_timeout(300)
    with page.expect_event("load"):
        loads[0].fulfill(response=before)
    parts = page.locator(".designer-parts")
    expect(parts).to_have_attribute("data-design", "game=marathon&hills=3")
    put(page, "Hill", 4)
    expect(parts).to_have_attribute("data-design", "game=marathon&hills=3-4")


def hand_in(tablet, name, prediction):
    tap(tablet, "Hand in", "link")
    tablet.get_by_label("What is your race called?").fill(name)
    tablet.get_by_label("How many turns").fill(prediction)
    tablet.get_by_label("Why do you think so?").fill(f"We tested {name}.")
    tablet.reload()
    tap(tablet, "Hand it in")
    expect(tablet.locator(".handed-in")).to_contain_text(name)


def test_three_tables_design_a_race_and_the_class_races_one(open_as_teacher, open_tablet, owner):
    school_class = cast.make_class(owner, cast.NAMES[:9])
    still = {"reduced_motion": "reduce"}
    board = open_as_teacher(f"/lessons/new/?plan=design&class={school_class.pk}", **still)
    board.get_by_text("An average of my own").click()
    board.get_by_label("The average to aim for").fill("10")
    press(board, "Start now")
    tap_next(board, "Show the brief")
    expect(board.locator(".brief")).to_contain_text("An average of 10 turns")
    for label in ("Ask: a short cut", "Reveal the answer", "Start building"):
        tap_next(board, label)
    expect(board.locator(".building")).to_have_text("Tap “Start building” on your tablet.")
    lesson = school_class.lessons.get()

    def table(first, button="Start building"):
        tablet = open_tablet(lesson, [], has_touch=True, **still)
        for name in cast.NAMES[first : first + 3]:
            tablet.locator("label", has_text=name).tap()
        tap(tablet, "That’s us!")
        tap(tablet, button)
        return tablet

    # The first table tests, and improves its course while the Wi-Fi is down.
    one = table(0)
    set_length(one, 30)
    tap(one, "Test it", "link")
    expect(one.locator("#tests-left")).to_have_text("6 tests left")
    one.wait_for_load_state()
    one.context.set_offline(True)
    tap(one, "Test: run 10 races")
    expect(one.locator("#not-sent")).to_be_visible()
    one.context.set_offline(False)
    tap(one, "Test: run 10 races")
    expect(one.locator("#tests-now .dot:visible")).to_have_count(10)
    one.reload()
    check(one, "tests")
    expect(one.locator("#tests-left")).to_have_text("5 tests left")
    tap(one, "Improve it", "link")
    expect(says(one)).to_be_visible()
    one.wait_for_load_state()
    one.context.set_offline(True)
    set_length(one, 21)
    expect(one.get_by_text("No Wi-Fi")).to_be_visible()
    one.context.set_offline(False)
    hand_in(one, "Half Pint", "10.5")

    # The second changes tablet half way.
    flat = table(3)
    put(flat, "Short cut", 5, 25)
    expect(flat.locator(".designer-figures")).to_contain_text("5")
    expect(flat.locator(".designer.is-waiting")).to_have_count(0)
    flat.close()
    two = table(3, "Carry on building")
    expect(two.locator("[data-square='5']")).to_have_accessible_name(re.compile("short cut"))
    hand_in(two, "Smelly", "14")
    three = table(6)
    put(three, "Rest", 7)
    hand_in(three, "Nap Time", "22")

    expect(board.locator("#handed-in")).to_have_text("3 of 3 handed in")
    tap_next(board, "Show the gallery")
    phone = open_as_teacher(f"{lesson.get_absolute_url()}control/")
    phone.locator("#name-1").click()
    names = ["Half Pint", "Course 2", "Course 3"]
    expect(board.locator(".gallery bdi")).to_have_text(names)
    check(board, "the gallery")
    check(phone, "the control page")
    tap_next(board, "Look at course 1")
    expect(board.locator(".is-exact b")).to_have_text("?")
    tap_next(board, "Reveal its figure")
    wake(one)
    for screen in (board, one):
        expect(screen.locator(".is-exact b")).to_have_text("10.4")
        expect(screen.locator(".judgement")).to_have_text("On target! Well predicted!")
    expect(two.locator(".is-exact b")).to_have_text("?")
    check(one, "handed in")

    board.locator("#race-this").click()
    board.get_by_role("button", name="Everyone race this one").click()
    expect(board.locator("#joined")).to_have_text("9 of 9 here")
    expect(three.locator("h1")).to_contain_text("21 km")
