"""Pupils move, entries wait and the teacher moves on. Each number stays with its own pupil."""

import json
from uuid import uuid4

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from classroom.lessons import lifecycle, pacing, results
from classroom.models import Source
from classroom.tablets import seats
from tests import cast
from tests.browser.fingers import expect_saved, log, press, switch_to, tap_in, wake


@pytest.fixture
def tablet(open_tablet, lesson, pupils):
    pacing.pace(lesson, {"stage": "race"})
    return open_tablet(lesson, pupils[:3], reduced_motion="reduce")


def saved(lesson):
    return dict(lesson.results.values_list("pupil__name", "turns"))


def log_offline(tablet, name, turns):
    tablet.context.set_offline(True)
    switch_to(tablet, name)
    tablet.keyboard.type(f"{turns}\n")
    expect(tablet.locator("#outbox")).to_contain_text(f"{turns} turns. Waiting to send.")


def reconnect(tablet):
    tablet.context.set_offline(False)
    wake(tablet)


def pace(lesson, tablet, **settings):
    pacing.pace(lesson, settings)
    wake(tablet)


def test_a_number_stays_with_its_pupil_when_they_change_tablet(tablet, lesson, pupils):
    press(tablet, "Count turns")
    tablet.get_by_role("button", name="One turn").click(click_count=7)
    log_offline(tablet, "Ben", 27)
    switch_to(tablet, "Amara")
    place = tablet.locator("#save").bounding_box()
    seats.sit(lesson.tablets.create(), [pupils[1]])
    cast.add_result(lesson, pupils[1], 22, Source.KEYPAD)
    reconnect(tablet)
    expect(tablet.locator("#outbox button")).to_have_text(["Save 27", "Keep 22"])
    assert tablet.locator("#save").bounding_box() == place
    # Playwright scrolls the page about while a button takes no taps.
    expect(tablet.locator("#outbox.is-settling")).to_have_count(0)
    press(tablet, "Keep 22")
    expect(tablet.locator("#turns")).to_have_value("7")
    assert tablet.locator("#save").bounding_box() == place

    seats.sit(lesson.tablets.create(), [pupils[0]])
    wake(tablet)
    expect(tablet.locator("#gone")).to_contain_text("Amara had 7 here, not saved yet.")
    expect(tablet.locator("#entry-form")).to_be_hidden()
    switch_to(tablet, "Chloé")
    expect(tablet.locator("#turns")).to_have_value("")
    assert saved(lesson) == {"Ben": 22}
    tablet.get_by_role("link", name="Not me").click()
    expect(tablet.locator(".names input:checked + label")).to_have_text(["Chloé"])


def test_a_correction_asks_about_the_teachers_and_owns_up_to_an_exclusion(tablet, lesson):
    log(tablet, "Amara", 21)
    press(tablet, "Change 21")
    lesson.results.update(turns=25)
    results.set_excluded(lesson.results.get(), True)
    wake(tablet)
    expect(tablet.locator("#seat-1")).to_contain_text("25 left out")
    tablet.keyboard.type("22\n")
    press(tablet, "Save 22")
    expect(tablet.locator("#done-state")).to_have_text("Saved, but not counted")
    assert saved(lesson) == {"Amara": 22}


def test_entries_in_the_released_format_arrive_in_their_own_game(tablet, lesson, pupils):
    cast.add_result(lesson, pupils[1], 20, Source.KEYPAD)
    usual = {"url": reverse("log_entry", args=[lesson.pk]), "number": 1, "replaces": []}
    usual |= {"source": "counter", "corrects": False, "readBack": "Old.", "state": "waiting"}
    kinds = [
        {"turns": "21", "state": "ended", "message": "Not saved."},
        {"turns": "22", "corrects": True},
        {"turns": "33", "sure": True},
        {"turns": "34", "state": "doubt", "message": "Are you sure?"},
    ]
    stored = [
        usual | kind | {"key": uuid4().hex, "pupil": str(pupil.pk)}
        for kind, pupil in zip(kinds, pupils, strict=False)
    ]
    tablet.goto("/privacy/")
    tablet.evaluate("text => localStorage.setItem('dicerace-outbox', text)", json.dumps(stored))
    lifecycle.play_another(lesson, cast.rules("swimming"))
    tablet.goto("/tablet/")
    # The server is asked again, and its own question takes the stored one's place.
    expect(tablet.locator("#outbox")).to_contain_text("34 is a very long race!")
    press(tablet, "Yes, save it")
    expect(tablet.get_by_text("Saved in the game that it was for.")).to_have_count(4)
    assert saved(lesson) == {"Amara": 21, "Ben": 22, "Chloé": 33, "Dev": 34}
    assert lesson.results.get(turns=21).source == Source.COUNTER


def test_a_number_left_on_the_keypad_can_still_be_saved_in_its_own_game(tablet, lesson):
    tap_in(tablet, 24)
    lifecycle.play_another(lesson, cast.rules("swimming"))
    wake(tablet)
    expect(tablet.locator("#outbox")).to_contain_text("Amara took 24 turns. You did not tap Save.")
    tablet.reload()
    assert saved(lesson) == {}
    press(tablet, "Yes, save it")
    expect(tablet.locator("#outbox")).to_contain_text("Saved in the game that it was for.")
    assert saved(lesson) == {"Amara": 24}


def test_a_guess_never_vanishes_without_a_word(tablet, lesson):
    pace(lesson, tablet, stage="predict")
    expect(tablet.locator("#prompt")).to_contain_text("guess")
    tap_in(tablet, 25)
    pace(lesson, tablet, stage="race")
    expect(tablet.locator("#outbox")).to_contain_text("Amara guesses 25. You did not tap Save.")
    press(tablet, "Yes, save it")
    pace(lesson, tablet, stage="predict")
    expect_saved(tablet, "Amara guesses 25.")

    press(tablet, "Next: Ben")
    pacing.pace(lesson, {"revealed": True})
    tablet.keyboard.type("30\n")
    expect(tablet.locator("#live")).to_have_attribute("data-revealed", "")
    expect(tablet.locator("#outbox")).to_contain_text("Ben guesses 30. Not saved: the answer")
    assert [guess.turns for guess in lesson.predictions.all()] == [25]


def test_a_pause_keeps_an_activitys_work_and_a_new_stage_leads_back(tablet, lesson):
    tablet.goto(reverse("lesson_activity", args=[lesson.pk, "how-far-is-a-marathon"]))
    tablet.locator("#who").get_by_role("link", name="Ben").click()
    box = tablet.locator("input[name=answer]:visible").first
    box.fill("12")
    pace(lesson, tablet, paused=True)
    expect(tablet.get_by_text("Eyes front!")).to_be_in_viewport()
    tablet.keyboard.type("9")
    pace(lesson, tablet, paused=False)
    expect(tablet.get_by_text("Eyes front!")).to_be_hidden()
    expect(box).to_have_value("12")

    # The answer is saved, but its mark is lost.
    tablet.route(lambda url: "answer=12" in url, lambda route: route.abort(), times=1)
    box.press("Enter")
    expect(tablet.locator("#not-sent")).to_be_visible()
    box.press("Enter")
    expect(tablet.locator(".feedback")).to_contain_text("Here is a hint")
    expect(tablet.locator("#not-sent")).to_be_hidden(timeout=3000)
    assert list(lesson.activity_answers.values_list("pupil__name", "first")) == [("Ben", "12")]

    pace(lesson, tablet, stage="demo")
    expect(tablet.locator("#stage .rules-card")).to_be_visible()
