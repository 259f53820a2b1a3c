"""With no tablets, pupils tap their guesses and results onto the board."""

import re
from html import unescape

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from classroom.exhibits.rolls import PilesAndWays
from classroom.lessons import lifecycle, pacing
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.register import Register
from classroom.lessons.rolls import lists
from classroom.models import Source
from classroom.questions import asking
from tests import cast


class Pad:
    """What the board's keypad shows, and what its form would send."""

    def __init__(self, client, lesson, answer):
        self._client, self._lesson = client, lesson
        self.words = unescape(strip_tags(answer.text))
        self._action = re.search(r'action="([^"]+)"', answer.text)[1]
        self._fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', answer.text))

    def send(self, turns):
        sent = self._fields | {"turns": turns}
        answer = self._client.post(self._action, sent, headers={"HX-Request": "true"})
        return Pad(self._client, self._lesson, answer)


@pytest.fixture
def come_up(owner_client, lesson, pupils):
    def come_up(stage, pupil=pupils[0]):
        pacing.pace(lesson, {"stage": stage, "view": "keys"})
        url, htmx = reverse("tap_in", args=[lesson.pk]), {"HX-Request": "true"}
        return Pad(owner_client, lesson, owner_client.get(url, {"pupil": pupil.pk}, headers=htmx))

    return come_up


def races(lesson):
    return list(lesson.results.values_list("pupil__name", "number", "turns"))


def test_a_guess_is_saved_once_and_then_shown_with_no_name(come_up, lesson):
    pad = come_up("predict")
    assert "Amara, guess our average" in pad.words
    for _ in range(2):
        assert pad.send("25").words.split() == ["Saved!", "Who", "is", "next?", "Undo"]
    assert list(lesson.predictions.values_list("pupil__name", "turns")) == [("Amara", 25)]
    assert "25" not in come_up("predict").words


def test_the_impossible_is_refused_and_the_rare_is_asked_about(come_up, lesson):
    refused = come_up("race").send("5")
    assert "The fastest race takes 11" in refused.words
    doubted = refused.send("40")
    assert "Are you sure?" in doubted.words
    assert "Are you sure?" in doubted.send("41").words
    assert races(lesson) == []
    doubted.send("40")
    assert races(lesson) == [("Amara", 1, 40)]


def test_each_visit_takes_the_next_race_and_then_changes_the_last(come_up, lesson):
    pacing.pace(lesson, {"races_each": 2})
    come_up("race").send("20")
    come_up("race").send("21")
    again = come_up("race")
    assert "Saving will change it" in again.words
    again.send("22")
    assert races(lesson) == [("Amara", 1, 20), ("Amara", 2, 22)]


def test_another_number_after_a_lost_answer_is_asked_about(come_up, lesson):
    pad = come_up("race")
    pad.send("20")
    asked = pad.send("22")
    assert "Change it to 22?" in asked.words
    assert races(lesson) == [("Amara", 1, 20)]
    asked.send("22").send("22")
    assert races(lesson) == [("Amara", 1, 20)]


@pytest.mark.parametrize("stage", ["predict", "race"])
def test_undo_puts_back_what_was_there_however_often_it_is_tapped(come_up, lesson, stage):
    held = (lesson.predictions if stage == "predict" else lesson.results).values_list("turns")
    first = come_up(stage).send("20")
    second = come_up(stage).send("23")
    assert "Not undone" in first.send("20").words
    for saved, turns, left in ((second, "23", [(20,)]), (first, "20", [])):
        for _ in range(2):
            assert "Undone" in saved.send(turns).words
            assert list(held.all()) == left


def test_undo_leaves_an_unfinished_race_unfinished(come_up, lesson, pupils):
    cast.add_result(lesson, pupils[0], None, Source.TEACHER)
    come_up("race").send("20").send("20")
    assert races(lesson) == [("Amara", 1, None)]


def test_a_guess_stays_a_guess_when_the_teacher_moves_on(come_up, lesson):
    early, late = come_up("predict"), come_up("predict", lesson.listed_pupils()[1])
    pacing.pace(lesson, {"stage": "race"})
    early.send("20")
    pacing.pace(lesson, {"revealed": True})
    assert "too late to guess" in late.send("21").words
    assert (lesson.predictions.count(), races(lesson)) == (1, [])


def test_a_pupil_of_another_class_gets_no_keypad(come_up, colleague):
    stranger = cast.make_class(colleague, ["Zed"]).pupils.get()
    assert "Zed" not in come_up("race", stranger).words


def test_the_bar_offers_it_only_while_no_tablet_has_joined(owner_client, lesson, pupils):
    def offers(page):
        text = owner_client.get(reverse(page, args=[lesson.pk])).text
        return 'id="tap-in"' in text.split('id="more"')[0], 'id="tap-in"' in text

    pacing.pace(lesson, {"stage": "predict"})
    assert offers("board") == (True, True)
    cast.tablet_cookie(lesson, pupils[:1])
    assert (offers("board"), offers("control")) == ((False, True), (True, True))


def test_an_exit_ticket_by_a_show_of_hands_counts_as_done(lesson):
    pacing.pace(lesson, {"stage": "exit"})
    for sent, hands in zip(lesson.step.sent(), (5, 4, 5), strict=True):
        assert lesson.step.done() == 0
        asking.count_hands(sent, {"0": hands})
    assert lesson.step.done() == 4


def test_predictions_from_tablets_and_hands_meet_the_piles(school_class, pupils):
    lesson = lifecycle.start(school_class, cast.rules(), LessonSetup(plan="two-dice"))
    pacing.pace(lesson, {"stage": "commonest"})
    sent = lesson.questions.get()
    asking.answer(sent, pupils[0].pk, "7")
    asking.count_hands(sent, {"7": 2, "12": 1})
    lists.tap_in(lesson, 7)
    pacing.pace(lesson, {"stage": "ways", "revealed": True})
    exhibit = PilesAndWays(Register(lesson))
    assert {row[0]: row[-1] for row in exhibit.table().rows if row[-1]} == {"7": 3, "12": 1}
    assert exhibit.caption().endswith("It was picked by 3 of 4.")
    picks = exhibit.chart().split('class="picks"')[1]
    assert re.findall(r">([^<]+)</text>", picks) == ["We picked", "3", "1"]


def test_a_pupil_who_guessed_on_the_board_has_joined(owner_client, lesson, pupils):
    lesson.predictions.create(pupil=pupils[0], turns=20)
    control = owner_client.get(reverse("control", args=[lesson.pk])).text
    assert control.count(">not joined<") == len(pupils) - 1
    owner_client.post(reverse("mark_rest_absent", args=[lesson.pk]))
    assert [line.name for line in Register(lesson).expected] == [pupils[0].name]
