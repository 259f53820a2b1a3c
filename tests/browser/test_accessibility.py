"""WCAG 2.2 AA on every kind of page. `open_page` also fails a test on any console error."""

from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import reverse
from playwright.sync_api import expect

from classroom.demo.designs import invent_designs
from classroom.lessons import lifecycle, pacing, preparing
from classroom.lessons.lifecycle import LessonSetup
from classroom.models import Source
from classroom.questions import asking
from races.activities.catalogue import ACTIVITIES
from races.games import GAMES
from tests import cast
from tests.browser.fingers import wake
from tests.browser.sizes import BIG_BOARD, BOARD, PHONE, TABLET
from tests.school import School, routes

# A 768 x 1024 tablet at 200%.
ZOOMED = {"width": 384, "height": 512}
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Sending axe to a page takes longer than running it, so a page that has it keeps it.
_axe, _axe_again = Axe(), Axe("null")

PUBLIC = (
    "home privacy sign_in join invitation reset_password print_kit activities play dice name_draw"
    " print_game odds_versus unit"
)
TEACHERS = (
    "plan_notes lesson_notes compare_two class_teachers copy_lesson "
    "account change_password delete_colleague classes new_class class import_list delete_class "
    "who_understood pupil_record ask write_question show_of_hands "
    "class_pupils compare_classes new_lesson next_lesson lesson_plan control lesson_results "
    "end_lesson delete_lesson lesson_kit lesson_races lesson_activities lesson_activity "
    "lesson_race discard_race tap_in offer_cover hand_over_classes"
)


@pytest.fixture
def school(owner, transactional_db):
    return School(owner)


def check(page, what="", status=200):
    """An error page passes axe too, so first make sure that this is the page that was meant."""
    page.wait_for_load_state()
    got = page.evaluate("performance.getEntriesByType('navigation')[0].responseStatus")
    assert got == status, f"{page.url} {what}"
    options = {"runOnly": WCAG, "resultTypes": ["violations"]}
    found = (_axe_again if page.evaluate("'axe' in window") else _axe).run(page, options=options)
    assert not found.violations_count, f"{page.url} {what}\n{found.generate_report()}"


def check_fits(page, *sizes, tall=False):
    """No sideways scrolling at these sizes; with `tall`, no scrolling or spilling at all."""
    before = page.viewport_size
    for size in sizes:
        page.set_viewport_size(size)
        width, height = page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert width <= size["width"], (page.url, size)
        if tall:
            spilling = page.locator("main, .card, .stat, .board-side, .figures").evaluate_all(
                """boxes => boxes.filter(box => box.scrollHeight > box.clientHeight + 2
                    || box.scrollWidth > box.clientWidth + 2).map(box => box.className)"""
            )
            assert (height, spilling) == (size["height"], []), (page.title(), size)
    page.set_viewport_size(before)


@pytest.mark.sweep
def test_the_public_pages(open_page, school):
    page = open_page(size=TABLET, reduced_motion="reduce")
    urls = [school.url(name) for name in PUBLIC.split()]
    urls += [school.url(name, game=game) for name in ("rules", "odds", "design") for game in GAMES]
    urls += [school.url("activity", slug=slug) for slug in ACTIVITIES]
    failing = {"/no-such-page/": 404, school.url("first_teacher"): 404}
    for url in [*urls, "/odds/marathon/?length=2", *failing]:
        page.goto(url)
        check(page, status=failing.get(url, 200))
        check_fits(page, PHONE, ZOOMED)


@pytest.mark.sweep
def test_the_teachers_pages(open_as_teacher, school):
    assert set(TEACHERS.split()) <= set(routes())
    page = open_as_teacher(None, reduced_motion="reduce")
    for name in TEACHERS.split():
        page.goto(school.url(name))
        check(page)
        check_fits(page, PHONE)


def test_the_pages_of_a_prepared_lesson(open_as_teacher, school):
    lesson = preparing.prepare(school.school_class, school.lesson.rules, LessonSetup())
    page = open_as_teacher(None)
    for name in ("prepared_lesson", "edit_lesson", "prepare_question"):
        page.goto(school.url(name, lesson_id=lesson.pk))
        check(page)
        check_fits(page, PHONE)


def test_the_teachers_pages_of_designs(open_as_teacher, school_class):
    lesson = lifecycle.start(school_class, cast.rules(), LessonSetup("design"))
    invent_designs(lesson, list(school_class.pupils.all()), Random(1))
    page = open_as_teacher(None)
    for name in ("lesson_designs", "race_design", "control"):
        page.goto(reverse(name, args=[lesson.pk], query={"course": 1}))
        check(page)
        check_fits(page, PHONE)


@pytest.mark.sweep
def test_large_text_in_high_contrast_is_chosen_by_keyboard(open_tablet, school):
    pacing.pace(school.lesson, {"stage": "race"})
    page = open_tablet(school.lesson, school.pupils[6:], size=PHONE, reduced_motion="reduce")
    for control in (".device-menu summary", "#large-text", "#high-contrast"):
        tab_to(page, page.locator(control))
        page.keyboard.press("Enter")
    expect(page.locator("[data-seeing][aria-pressed=true]")).to_have_count(2)
    check(page, "the menu")
    for name in ("tablet", "tablet_chart", "odds", "rules"):
        page.goto(school.url(name))
        check(page)
        check_fits(page, PHONE)


def test_the_designers_dialog_keeps_the_focus_and_gives_it_back(open_page, transactional_db):
    page = open_page("/play/")
    opener = page.locator("[data-open-designer]:visible")
    opener.press("Enter")
    expect(page.locator(".designer-dialog [data-square]").first).to_be_visible()
    check(page, "the designer")
    for _ in range(3):
        page.keyboard.press("Shift+Tab")
        assert page.evaluate("document.activeElement.matches('body, .designer-dialog *')")
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()


@pytest.mark.sweep
def test_every_stage_of_the_board(open_as_teacher, school):
    lesson = school.lesson
    cast.add_result(lesson, school.pupils[6], 40, Source.KEYPAD)
    board = open_as_teacher(None, reduced_motion="reduce")

    def show(**pace):
        pacing.pace(lesson, pace)
        board.goto(lesson.get_absolute_url())
        check(board, pace)
        check_fits(board, BOARD, BIG_BOARD, {"width": 3840, "height": 2160}, tall=True)

    show(view="help", level="older", uncovered=3, paused=True)
    show(view="code", paused=False)
    for stage in list(lesson.steps)[1:]:
        show(stage=stage)
    pacing.pace(lesson, {"stage": "compare", "revealed": True})
    for exhibit in lesson.step.on_offer():
        show(view=exhibit.slug)
    show(view="expected", as_table=True)
    show(stage="look", view="tally", uncovered=6)
    board.locator("#more").click()
    check(board, "the menu")


@pytest.mark.sweep
def test_every_stage_of_a_tablet(open_tablet, school):
    lesson = school.lesson
    tablet = open_tablet(lesson, school.pupils[5:], "/tablet/names/", reduced_motion="reduce")

    def look(what):
        check(tablet, what)
        check_fits(tablet, PHONE, ZOOMED)
        small = tablet.locator(".btn:visible, summary:visible").evaluate_all(
            """targets => targets.filter(one => Math.min(one.offsetWidth, one.offsetHeight) < 48)
                .map(one => one.innerText)"""
        )
        assert small == [], what

    look("names")
    stages = [{"stage": stage} for stage in lesson.steps]
    stages.append({"stage": "compare", "revealed": True})
    for pace in [*stages, {"paused": True}, {"paused": False, "stage": "race"}]:
        pacing.pace(lesson, pace)
        tablet.goto("/tablet/")
        look(pace)
    tablet.locator("#seat-2").click()
    look("keypad")
    tablet.get_by_role("button", name="Count turns").click()
    tablet.get_by_role("button", name="Roll and count").click()
    look("counter")
    tablet.locator("#turns").fill("40")
    tablet.get_by_role("button", name="Save").click()
    expect(tablet.get_by_text("Are you sure?")).to_be_visible()
    look("question")
    tablet.get_by_role("button", name="Yes, save it").click()
    tablet.locator("#seat-3").click()
    tablet.get_by_role("button", name="Race on screen").click()
    tablet.wait_for_url("**/races/*/")
    look("the table's race")
    lifecycle.end(lesson)
    tablet.goto("/tablet/")
    look("ended")


def tab_to(page, target):
    for _ in range(40):
        if target.evaluate("wanted => wanted === document.activeElement"):
            return
        page.keyboard.press("Tab")
    expect(target).to_be_focused()


def test_a_result_is_logged_by_keyboard_alone_and_announced_once(open_page, school):
    lesson = school.lesson
    pacing.pace(lesson, {"stage": "race"})
    page = open_page("/join/", TABLET)
    tab_to(page, page.locator("[name=code]"))
    page.keyboard.type(f"{lesson.code}\n")
    tab_to(page, page.get_by_label("Grace"))
    page.keyboard.type(" \n")
    page.wait_for_url("**/tablet/")
    tab_to(page, page.locator("#turns"))
    page.evaluate(
        """window.heard = [];
        new MutationObserver(() => heard.push(announcer.textContent))
            .observe(announcer, { childList: true });"""
    )
    page.keyboard.type("2")

    # The polled part is drawn again around the pupil, who keeps their place and hears nothing.
    def redraw():
        page.locator("#live").evaluate("live => live.dataset.old = true")
        pacing.pace(lesson, {"uncovered": 1})
        wake(page)
        expect(page.locator("#live[data-old]")).to_have_count(0)

    redraw()
    page.keyboard.type("2\n")
    expect(page.locator("#done-state")).to_have_text("Saved!")
    page.locator("#seat-1").focus()
    redraw()
    expect(page.locator("#seat-1")).to_be_focused()
    assert page.evaluate("heard") == ["Saved! Grace took 22 turns."]


def test_the_board_is_paced_by_keyboard_and_keeps_its_focus(open_as_teacher, school):
    board = open_as_teacher(school.lesson.get_absolute_url())
    tab_to(board, board.locator("#next"))
    board.keyboard.press("Enter")
    expect(board.locator("#announcer")).to_have_text("Demo")
    expect(board.locator("#next")).to_be_focused()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.sweep
def test_a_race_is_played_by_keyboard_alone(open_page, transactional_db, game):
    short = {"marathon": "length=5", "swimming": "pool=3&lengths=1"}[game]
    page = open_page(f"/play/?game={game}&{short}", reduced_motion="reduce")
    tab_to(page, page.locator("[name=names]"))
    page.keyboard.type("Amara\nBen")
    tab_to(page, page.locator("main .btn-primary").last)
    page.keyboard.press("Enter")
    page.wait_for_url("**/races/*/")
    check(page, "the draw")
    tab_to(page, page.locator("#go"))
    version, heard = page.locator("[name=version][form=move]"), []
    while page.locator("#go[name=move]").count():
        expect(page.locator("#go")).to_be_focused()
        # It rests for a moment after each press, against double taps.
        expect(page.locator("#go")).to_be_enabled()
        seen = version.input_value()
        page.keyboard.press("Enter")
        expect(version).not_to_have_value(seen)
        heard.append(page.locator("#announcer").text_content())
        if len(heard) == 2:
            check(page, "in mid-race")
    assert any(" rolls " in words for words in heard)
    check(page, "the podium")
    page.goto(page.url + "review/")
    check(page, "the review")


@pytest.mark.parametrize(
    "written",
    [
        {"kind": "choice", "choices": ["Yes", "No"], "right": 0},
        {"kind": "likelihood", "right": "1/5"},
        {"kind": "sentence", "starters": ["I think that"]},
    ],
    ids=lambda written: written["kind"],
)
@pytest.mark.sweep
def test_an_open_question(open_as_teacher, open_tablet, school, owner, written):
    [sent] = asking.send(school.lesson, owner.questions.create(written=written | {"words": "Eh?"}))
    asking.answer(sent, school.pupils[1].pk, "0")
    check(open_tablet(school.lesson, school.pupils[:2], size=PHONE))
    asking.reveal(sent)
    check(open_as_teacher(school.url("board")))
    check(open_as_teacher(school.url("control"), PHONE))
