"""A class tests one rule against another: with split tables, and against an earlier lesson."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from classroom.lessons import lifecycle
from classroom.models import Lesson, Result
from tests import cast
from tests.browser.fingers import from_more, log, press, switch_to, tap_next, wake
from tests.browser.sizes import BIG_BOARD, BOARD
from tests.browser.test_accessibility import check, check_fits
from tests.classroom.lessons.groups import two_groups
from tests.classroom.past import add_results

WALL, NO_WALL = cast.rules(), cast.rules(wall="none")
# Either exact average, or their gap.
EXACT = re.compile(r"\b(20\.5|21\.4|0\.9)\b")
TAP_NEXT = """(label) => {
  const next = document.getElementById("next");
  const isBusy = document.querySelector(".htmx-settling, .htmx-added");
  if (isBusy || !next.textContent.includes(label)) return false;
  next.click();
  return true;
}"""


def set_up(open_as_teacher):
    return open_as_teacher(reverse("new_lesson") + "?plan=does-it-matter", reduced_motion="reduce")


def start(board):
    press(board, "Start now")
    expect(board.locator("#step-now")).to_have_text("Join")
    return Lesson.objects.get(plan="does-it-matter")


def go_on(board, *labels):
    for label in labels:
        expect(board.locator("#live")).not_to_contain_text(EXACT)
        # Scripted, it does not wait out the rest that follows a finger's, or miss in a redraw.
        board.wait_for_function(TAP_NEXT, arg=label)
        expect(board.locator("#next")).not_to_contain_text(label)


def test_split_tables(open_as_teacher, open_tablet, owner):
    pupils = list(cast.make_class(owner, cast.NAMES[:4]).pupils.all())
    board = set_up(open_as_teacher)
    expect(board.locator("#forecast")).to_contain_text("With 2 and 2 results")
    lesson = start(board)

    tables = {}
    for pair in pupils[:2], pupils[2:]:
        tablet = open_tablet(lesson, [], reduced_motion="reduce")
        for pupil in pair:
            tablet.get_by_text(pupil.name).click()
        press(tablet, "That’s us!")
        expect(tablet.locator("#our-group")).to_be_visible()
        name = lesson.its_plan.group_of(pair[0]).name
        expect(tablet.locator("#our-group b")).to_have_text(name)
        tables[name] = tablet, [one.name for one in pair]
    (free, fast), (walled, slow) = tables["No wall"], tables["With the wall"]

    go_on(board, "Meet the two races")
    check_fits(board, BOARD, BIG_BOARD, tall=True)
    go_on(board, "Find your group")
    expect(board.locator(".is-second")).to_contain_text(slow[0])
    go_on(board, "Make a guess")
    wake(free)
    free.locator("#answer-body .answer-line").click(position={"x": 520, "y": 60})
    expect(free.locator("#answer-body output")).to_contain_text("“With the wall” is slower by")
    press(free, "Send my answer")
    go_on(board, "See our guesses")
    expect(board.locator("#guessed")).to_have_text("1")

    go_on(board, "Start racing")
    wake(free, walled)
    expect(walled.locator("#our-rules")).to_contain_text("The wall")
    expect(free.locator("#our-rules")).not_to_contain_text("The wall")
    log(free, fast[0], 22)
    log(walled, slow[0], 19)
    log(walled, slow[1], 21)

    # A result waits with no Wi-Fi while the teacher moves its table to the other group.
    entries = "**" + reverse("log_entry", args=[lesson.pk])
    free.route(entries, lambda route: route.abort())
    switch_to(free, fast[1])
    free.keyboard.type("24\n")
    board.goto(reverse("lesson_groups", args=[lesson.pk]))
    board.locator(".is-first").get_by_role("button", name="Move across").click()
    expect(board.locator(".is-first")).to_contain_text("Nobody yet")
    expect(free.locator("#our-group")).to_contain_text("With the wall")
    expect(free.locator("#outbox li")).to_have_count(1)
    free.unroute(entries)
    expect(free.locator("#outbox li")).to_have_count(0)
    assert sorted(each.turns for each in Result.objects.under(NO_WALL)) == [22, 24]
    board.locator(".is-second li", has_text=fast[0]).get_by_role("button").click()
    board.locator(".is-first li", has_text=fast[0]).wait_for()
    board.goto(lesson.get_absolute_url())

    go_on(board, "Look at our data", "Uncover the averages")
    expect(board.locator("#caption")).to_contain_text("“No wall” took 3.0 more turns")
    go_on(board, "Could it be luck?", "Shuffle once")
    expect(board.locator("#caption")).to_contain_text("Luck alone made a gap of")
    go_on(board, "Shuffle 10 times", "Shuffle 1,000 times", "Vote: is it luck?")
    wake(walled)
    walled.get_by_role("button", name="we cannot tell yet").click()
    press(walled, "Send my answer")
    expect(board.locator("#answered")).to_contain_text("1 of 4")
    go_on(board, "Give the verdict")
    expect(board.locator("#caption")).to_contain_text("There are 6 ways to shuffle. 2 make")
    expect(board.locator("#votes .is-right")).to_contain_text("1 It could be luck")
    check(board)
    check_fits(board, BOARD, BIG_BOARD, tall=True)

    go_on(board, "Think about the odds", "Reveal the exact gap")
    expect(board.locator("#live")).to_contain_text(EXACT)
    expect(board.locator("#gap-note")).to_contain_text("Our gap pointed the wrong way")
    tap_next(board, "Check our guesses")
    expect(board.locator("#caption")).to_have_text("1 of 1 guess picked the slower rules.")

    press(board, "Another round")
    expect(board.locator("#results-in")).to_have_text("4 of 8 in")
    wake(walled)
    press(walled, "Log race 2")
    walled.keyboard.type("29\n")
    expect(board.locator("#results-in")).to_have_text("5 of 8 in")
    go_on(board, "Look at our data", "Uncover the averages")
    expect(board.locator("#caption")).to_contain_text("A tie! Both groups average 23.0 turns.")


def test_an_earlier_lesson(open_as_teacher, open_tablet, school_class, pupils):
    earlier = lifecycle.start(school_class, WALL)
    add_results(earlier, [22, 23, 24] * 20)
    lifecycle.end(earlier)
    board = set_up(open_as_teacher)
    board.get_by_label("Who is the first group?").select_option(index=1)
    expect(board.locator("#forecast")).to_contain_text("With 60 and 5 results")
    check(board)
    races = int(board.locator("#take-races").get_attribute("value"))
    board.locator("#take-races").click()
    expect(board.locator("#forecast")).to_contain_text(f"With 60 and {5 * races} results")
    lesson = start(board)
    assert lesson.races_each == races
    earlier.delete()

    tablet = open_tablet(lesson, pupils[:2], reduced_motion="reduce")
    expect(tablet.locator("#our-group")).to_contain_text("No wall")
    go_on(board, "Meet the two races")
    expect(board.locator(".is-first")).to_contain_text("60 results from")
    go_on(board, "Make a guess", "See our guesses", "Start racing")
    wake(tablet)
    expect(tablet.locator("#entry")).to_be_visible()
    log(tablet, pupils[0].name, 18)
    log(tablet, pupils[1].name, 19)
    go_on(board, "Look at our data", "Uncover the averages")
    expect(board.locator("#our-gap")).to_have_text("4.5")
    from_more(board, "The odds")
    go_on(board, "Reveal the exact gap")
    expect(board.locator("#gap-note")).to_contain_text("we could tell that it was more than luck")
    wake(tablet)
    with tablet.expect_download() as download:
        tablet.locator("#our-results").click()
    assert download.value.path().read_text("utf-8-sig").count("With the wall") == 60


def test_a_grid_draft_keeps_its_group(open_as_teacher, school_class, pupils):
    lesson = two_groups.start(school_class)
    grid = open_as_teacher(reverse("lesson_results", args=[lesson.pk]))
    other = 1 - lesson.its_plan.group_of(pupils[0]).side
    grid.get_by_label(f"{pupils[0].name}, race 1", exact=True).fill("21")
    grid.get_by_label(f"{pupils[0].name}, race 1: group").select_option(str(other))
    grid.reload()
    press(grid, "Save the results")
    expect(grid.get_by_text("Saved 1 change.")).to_be_visible()
    assert lesson.results.get().group == other
