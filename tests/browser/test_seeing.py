"""Large text and high contrast, and charts and tables that can be read."""

import random

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from classroom.demo.designs import invent_designs
from classroom.lessons import lifecycle, pacing
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.plans import PLANS
from races.models.races import Race
from races.play import writes
from tests import cast
from tests.browser.fingers import press, wake
from tests.browser.racing import misfits
from tests.browser.sizes import BIG_BOARD, BOARD, PHONE, TABLET
from tests.browser.test_accessibility import check, check_fits
from tests.classroom.lessons.groups import two_groups
from tests.classroom.past import add_results

SPILLING = """() => [...document.querySelectorAll("html, .card, .stat, .board-side, .figures")]
  .filter(box => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
  .map(box => box.className)"""
# The smallest label in pixels, and those that cross another or the chart's edge.
LABELS = """() => {
  const labels = [...document.querySelectorAll(".chart text")].map((text) => {
    const box = text.getBoundingClientRect(), scale = text.getScreenCTM();
    const size = text.getAttribute("font-size") * Math.hypot(scale.a, scale.b);
    // A line's box is taller than its letters.
    const [x, y] = scale.b ? [size * 0.3, 1] : [1, size * 0.3];
    return { words: text.textContent, size, shows: box.width > 0 && !text.closest(".dot"),
      frame: text.closest(".chart").getBoundingClientRect(),
      left: box.left + x, right: box.right - x, top: box.top + y, bottom: box.bottom - y };
  }).filter((label) => label.shows);
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom
    && b.top < a.bottom;
  const isCut = ({ frame, ...a }) => a.left < frame.left || a.right > frame.right
    || a.top < frame.top || a.bottom > frame.bottom;
  return [Math.min(...labels.map((label) => label.size)), labels
    .filter((a) => isCut(a) || labels.some((b) => a !== b && meet(a, b))).map((a) => a.words)];
}"""


def busy_lesson(owner, pupils=35, plan="how-long", **setup):
    """A lesson with a guess and a result from everyone, and some rolls."""
    names = [f"{cast.NAMES[n % 35]} {'ABCDEF'[n // 35]}." for n in range(pupils)]
    school_class, dice = cast.make_class(owner, names), random.Random(1)
    lengths = [15 + round(dice.gammavariate(2, 4)) for _ in names]
    if plan == "does-it-matter":
        lesson = two_groups.start(school_class, **setup)
        two_groups.race(lesson, lengths[::2], lengths[1::2])
    else:
        lesson = lifecycle.start(school_class, cast.rules(), LessonSetup(plan, **setup))
        add_results(lesson, lengths)
    if plan == "design":
        invent_designs(lesson, list(school_class.pupils.all()), dice)
    for turns in (12, 20, 20, 25, 40):
        lesson.predictions.create(turns=turns)
    totals = (dice.randint(1, 6) + dice.randint(1, 6) for _ in range(600))
    lesson.roll_lists.create(token="a", totals="".join(f"{total:x}" for total in totals))
    pacing.pace(lesson, {"show_names": True, "revealed": True, "uncovered": 3})
    return lesson


def every_chart(lesson):
    seen = set()
    for stage in lesson.steps:
        pacing.pace(lesson, {"stage": stage})
        for exhibit in lesson.step.on_offer():
            if exhibit not in seen:
                seen.add(exhibit)
                pacing.pace(lesson, {"view": exhibit.slug, "as_table": False})
                yield f"{stage} {exhibit.slug}"


def catch_up(board, lesson):
    wake(board)
    board.locator(f"#live[hx-get*='?v={lesson.version}&']").wait_for()


def choose(page, name):
    page.locator(".device-menu summary").click()
    press(page, name)
    page.locator(".device-menu summary").click()


# The design lesson's board has pictures of courses, and no charts.
@pytest.mark.parametrize("plan", [plan for plan in PLANS if plan != "design"])
@pytest.mark.sweep
def test_every_chart_and_table_fits_in_large_text(
    open_as_teacher, open_tablet, site_url, owner, plan
):
    lesson = busy_lesson(owner, plan=plan, level="older")
    board = open_as_teacher(None, reduced_motion="reduce")
    phone = open_tablet(lesson, lesson.school_class.pupils.all()[:1], None, PHONE)
    for page in (board, phone):
        page.context.add_cookies([{"name": "large-text", "value": "on", "url": site_url}])
    board.goto(lesson.get_absolute_url())
    for scene in every_chart(lesson):
        catch_up(board, lesson)
        phone.goto(reverse("tablet_chart", args=[lesson.pk]))
        smallest, clashes = phone.evaluate(LABELS)
        # Left there, it would follow the next step home, across the next `goto`.
        phone.goto("about:blank")
        assert smallest >= 9, scene
        assert clashes + board.evaluate(LABELS)[1] + board.evaluate(SPILLING) == [], scene
        pacing.pace(lesson, {"as_table": True})
        catch_up(board, lesson)
        assert board.evaluate(SPILLING) == [], scene


@pytest.mark.parametrize("plan", [plan for plan in PLANS if plan != "how-long"])
@pytest.mark.sweep
def test_each_step_of_the_other_plans_passes_axe(
    open_as_teacher, open_tablet, site_url, owner, plan
):
    lesson = busy_lesson(owner, pupils=6, plan=plan)
    board = open_as_teacher(lesson.get_absolute_url(), reduced_motion="reduce", contrast="more")
    tablet = open_tablet(lesson, lesson.school_class.pupils.all()[:1], None, PHONE)
    tablet.context.add_cookies([{"name": "large-text", "value": "on", "url": site_url}])
    # Every plan begins and ends alike.
    for stage in list(lesson.steps)[1:-1]:
        pacing.pace(lesson, {"stage": stage})
        catch_up(board, lesson)
        check(board, stage)
        tablet.goto("/tablet/")
        check(tablet, stage)
        check_fits(tablet, PHONE)
        tablet.goto("about:blank")


def test_the_names_of_200_pupils_are_all_shown_on_pages(open_as_teacher, owner):
    lesson = busy_lesson(owner, pupils=200)
    pacing.pace(lesson, {"stage": "look", "view": "dots", "as_table": True})
    board, shown = open_as_teacher(lesson.get_absolute_url()), ""
    board.evaluate("document.fonts.ready")
    turn = board.locator("#turn-page")
    for _ in range(int(turn.inner_text().split()[3].strip("."))):
        assert board.evaluate(SPILLING) == []
        shown += board.locator("#figures").inner_text()
        turn.press("Enter")
    assert {shown.count(pupil.name) for pupil in lesson.school_class.pupils.all()} == {1}
    turn.press("Enter")
    pacing.pace(lesson, {"uncovered": 2})
    catch_up(board, lesson)
    expect(turn).to_contain_text("Page 2 of")
    expect(turn).to_be_focused()


def test_large_text_is_one_tablets_own_and_lasts(open_tablet, owner):
    lesson = busy_lesson(owner)
    ours, theirs = (open_tablet(lesson, [p], None) for p in lesson.school_class.pupils.all()[:2])
    pacing.pace(lesson, {"stage": "look"})
    for tablet in (ours, theirs):
        tablet.goto("/tablet/")
    label = ".chart:visible > text"
    ours.locator("#numbers").click()
    choose(ours, "Large text")
    expect(ours.locator(label).last).to_have_attribute("font-size", "33.75")
    expect(ours.locator("#figures")).to_be_visible()
    # It holds before the page has a body.
    ours.add_init_script(
        """new MutationObserver(() => {
          if (document.body) window.first ??= document.documentElement.className;
        }).observe(document, { subtree: true, childList: true });"""
    )
    for tablet, size in ((ours, "33.75"), (theirs, "27")):
        tablet.reload()
        expect(tablet.locator(label).last).to_have_attribute("font-size", size)
    assert "large-text" in ours.evaluate("first")


def text_sizes(page, *parts):
    page.evaluate("document.fonts.ready")
    size = "part => parseFloat(getComputedStyle(part).fontSize)"
    return [page.locator(part).first.evaluate(size) for part in parts]


@pytest.mark.parametrize("racers", [3, 6])
def test_large_text_enlarges_a_race_and_never_shrinks_it(open_page, racers):
    race = Race(rules=cast.rules(), is_public=True, steps="> s46")
    writes.start(race, cast.NAMES[:racers])
    sizes = {}
    for large in ("off", "on"):
        page = open_page(f"/races/{race.pk}/", TABLET, {"large-text": large}, locale="de")
        assert misfits(page, TABLET) == []
        sizes[large] = text_sizes(page, ".who b", ".race-chart td", ".rolled", "#undo", "#go span")
    growth = min(on / off for off, on in zip(*sizes.values(), strict=True))
    assert growth == pytest.approx(1.25 if racers == 3 else 1, abs=0.1)


@pytest.mark.parametrize("size", [BOARD, TABLET], ids=["board", "tablet"])
def test_large_text_enlarges_the_brief_and_the_gallery(open_as_teacher, site_url, owner, size):
    lesson = busy_lesson(owner, pupils=24, plan="design")
    board = open_as_teacher(None, size)
    for stage, part in (("brief", ".brief li"), ("gallery", ".tile-figure")):
        pacing.pace(lesson, {"stage": stage})
        sizes = []
        for large in ("off", "on"):
            board.context.add_cookies([{"name": "large-text", "value": large, "url": site_url}])
            board.goto(lesson.get_absolute_url())
            sizes += text_sizes(board, part)
        assert sizes[1] > 1.15 * sizes[0]
        assert board.evaluate(SPILLING) == []


@pytest.mark.parametrize("asked", [{"contrast": "more"}, {"forced_colors": "active"}], ids=str)
def test_high_contrast_follows_the_device_until_it_is_switched(open_page, asked):
    page = open_page("/odds/marathon/", **asked)
    expect(page.locator(".chart:visible text").first).to_have_css("fill", "rgb(0, 0, 0)")
    choose(page, "High contrast")
    page.reload()
    expect(page.locator(".chart:visible text").first).to_have_css("fill", "rgb(22, 38, 76)")


@pytest.mark.parametrize("path", ["/odds/marathon/", "/rules/swimming/"])
def test_the_odds_and_rules_read_from_the_back(open_page, transactional_db, path):
    page = open_page(path, BIG_BOARD)
    assert page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") > 26
    assert page.evaluate("document.documentElement.scrollWidth") == BIG_BOARD["width"]
    expect(page.locator(".chart:visible, .course-picture").first).to_be_in_viewport(ratio=0.99)


def test_the_longest_words_fit_a_phone_in_large_text(open_page, transactional_db):
    page = open_page(None, PHONE, {"large-text": "on"}, locale="de")
    for path in ("/rules/swimming/", "/design/swimming/", "/odds/swimming/"):
        page.goto(path)
        check_fits(page, PHONE)
    page.goto("/odds/marathon/versus/")
    assert page.evaluate(LABELS)[1] == []
