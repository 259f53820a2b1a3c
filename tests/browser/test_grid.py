"""The results grid: keys, the preview of a paste, and the draft."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from classroom.models import Source
from tests import cast
from tests.browser.fingers import paste, press


@pytest.fixture
def grid(open_as_teacher, lesson):
    return open_as_teacher(reverse("lesson_results", args=[lesson.pk]))


def box(grid, name):
    return grid.get_by_label(f"{name}, race 1")


def stored(lesson):
    return dict(lesson.results.values_list("pupil__name", "turns"))


def test_a_paste_is_settled_in_its_preview_and_saved_with_what_was_typed(grid, lesson):
    box(grid, "Amara").focus()
    grid.keyboard.type("21\nx\n")
    paste(grid.locator(":focus"), "Dev\t30\t19\r\nZed\t30\t25\r\nAmara\t30\t22\r\n")
    press(grid, "19, 22")
    expect(grid.locator("#preview")).to_contain_text("22 replaces 21")
    grid.get_by_label("Whose is Zed").select_option(label="Elif")
    press(grid, "Save 3 results")
    expect(grid.get_by_text("Saved 4 changes.")).to_be_visible()
    assert stored(lesson) == {"Amara": 22, "Ben": None, "Dev": 19, "Elif": 25}
    assert grid.evaluate("localStorage.length") == 0


def test_a_draft_outlives_a_failed_save_and_holds_no_name(grid, lesson, pupils):
    box(grid, "Dev").fill("Dev")
    box(grid, "Chloé").fill("٢٠")
    paste(box(grid, "Amara"), "Amara 21\nBen 19")
    expect(grid.locator("#use-paste")).to_be_visible()
    grid.route("**/results/", lambda route: route.abort())
    url = grid.url
    with grid.expect_event("framenavigated"):
        press(grid, "Save 2 results")
    grid.unroute("**/results/")
    cast.add_result(lesson, pupils[1], 24, Source.KEYPAD)
    grid.goto(url)
    expect(grid.locator("#restored")).to_be_visible()
    kept = grid.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert [pupil.name for pupil in pupils if pupil.name.lower() in kept.lower()] == []
    press(grid, "Save the results")
    expect(grid.get_by_text("has just changed to “24”")).to_be_visible()
    assert stored(lesson) == {"Amara": 21, "Ben": 24, "Chloé": 20}
    grid.goto(url)
    press(grid, "Discard them")
    expect(box(grid, "Ben")).to_have_value("24")
    assert grid.evaluate("localStorage.length") == 0
