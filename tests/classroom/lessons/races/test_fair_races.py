"""A class's races give each pupil the results asked for, and nobody picks which ones."""

import pytest
from django.urls import reverse

from classroom.lessons import lifecycle, pacing
from classroom.lessons.register import Register
from classroom.models import Attendance, Lesson, Result, Source
from races.models.races import Race
from tests import cast
from tests.classroom.lessons.races.class_races import (
    SPLASH,
    another_tablet,
    at_table,
    on_board,
    racers,
    recorded,
)
from tests.dice import Remote

pytestmark = pytest.mark.usefixtures("dice")


@pytest.fixture
def lesson(school_class):
    return lifecycle.start(school_class, SPLASH)


def test_everyone_races_once_before_anyone_who_joined_races_twice(owner_client, lesson, pupils):
    cast.tablet_cookie(lesson, pupils[:2])
    drawn = [racers(on_board(owner_client, lesson, count=2).real(12, 12)) for _ in range(3)]
    assert drawn == [["Amara", "Ben"], ["Chloé", "Dev"], ["Amara", "Elif"]]
    assert recorded(lesson) == [(name, 1) for name in cast.NAMES[:5]]


def test_a_demo_does_not_put_a_pupil_behind_one_who_has_a_result(owner_client, lesson, pupils):
    for pupil in pupils[:4]:
        cast.add_result(lesson, pupil, 2, Source.KEYPAD)
    for _ in range(2):
        on_board(owner_client, lesson, picked=[pupils[4].pk], demo="on").real(12)
    assert racers(on_board(owner_client, lesson, count=1)) == ["Elif"]


def test_race_again_records_only_the_races_asked_for(owner_client, lesson):
    Lesson.objects.update(races_each=2)
    race, tags = on_board(owner_client, lesson), []
    for _ in range(3):
        before = "This one counts" in race.page()
        tags.append((before, "Results saved" in race.real(*[12] * 5).page()))
        race = Remote(owner_client, owner_client.post(race.url + "again/").url).onwards()
    assert tags == [(True, True), (True, True), (False, False)]
    assert (Result.objects.count(), Register(Lesson.objects.get()).due) == (10, 10)
    assert "just for fun" in owner_client.get(reverse("lesson_races", args=[lesson.pk])).text


def test_a_race_goes_on_without_an_absent_pupil_and_gives_them_no_result(
    tablet_client, lesson, pupils
):
    race = at_table(tablet_client, lesson).onwards().real(12)
    Attendance.objects.filter(pupil=pupils[1]).update(absent=True, tablet=None)
    assert at_table(tablet_client, lesson).url == race.url
    assert "Not saved" in race.real(12, 12).page()
    assert recorded(lesson) == [("Amara", 1), ("Chloé", 1)]


@pytest.mark.parametrize(
    ("movers", "takes_it"), [([2], False), ([2, 3], False), ([0, 1], True), ([0, 1, 3], True)]
)
def test_a_half_run_race_goes_where_most_of_its_racers_are(
    tablet_client, lesson, pupils, movers, takes_it
):
    race = at_table(tablet_client, lesson).onwards().real(7)
    moved = at_table(another_tablet(lesson, [pupils[at] for at in movers]), lesson)
    assert (moved.url == race.url) == takes_it
    assert ("You are watching" in race.page()) == takes_it


def test_a_race_for_fun_gives_way_when_more_races_are_asked_for(tablet_client, lesson):
    at_table(tablet_client, lesson).onwards().real(12, 12, 12)
    for_fun = at_table(tablet_client, lesson).onwards().real(7)
    assert at_table(tablet_client, lesson).url == for_fun.url
    Lesson.objects.update(races_each=2)
    assert "This one counts" in at_table(tablet_client, lesson).page()


@pytest.mark.parametrize("move", ["roll", "round"])
def test_only_the_teacher_undoes_the_screens_dice_in_a_race_that_counts(
    owner_client, tablet_client, lesson, dice, move
):
    dice.will_roll(2, 2, 2)
    race = at_table(tablet_client, lesson).onwards().move(move)
    rolled = Race.objects.get().steps
    assert "only your teacher can undo" in race.move("undo").page()
    assert Race.objects.get().steps == rolled
    Remote(owner_client, race.url).move("undo")
    assert Race.objects.get().steps == ">"


def test_a_table_undoes_as_it_likes_in_a_race_for_fun(tablet_client, lesson, dice):
    at_table(tablet_client, lesson).onwards().real(12, 12, 12)
    dice.will_roll(2)
    assert (
        "Take your marks!"
        in at_table(tablet_client, lesson).onwards().move("roll").move("undo").said()
    )


@pytest.mark.parametrize(("stage", "left"), [("race", 0), ("look", 3), ("compare", 3)])
def test_a_table_withdraws_no_result_that_the_class_is_looking_at(
    owner_client, tablet_client, lesson, stage, left
):
    race = at_table(tablet_client, lesson).onwards().real(12, 12, 12)
    pacing.pace(lesson, {"stage": stage})
    race.move("undo")
    assert len(recorded(lesson)) == left
    Remote(owner_client, race.url).move("undo")
    assert recorded(lesson) == []


def test_discarding_a_race_takes_its_own_results_and_frees_its_pupils(
    owner_client, tablet_client, lesson, pupils
):
    cast.add_result(lesson, pupils[4], 1, Source.KEYPAD)
    race = at_table(tablet_client, lesson).onwards().real(12, 12, 12)
    Result.objects.filter(pupil__name="Ben").update(turns=4)
    teachers = Remote(owner_client, race.url)
    polls = {tablet_client: race.poll_url(), owner_client: teachers.poll_url()}
    assert "Its 2 results are deleted too" in teachers.page("discard/")
    races = reverse("lesson_races", args=[lesson.pk])
    assert [owner_client.post(race.url + "discard/", {"results": 2}).url for _ in "12"] == [
        races
    ] * 2
    assert recorded(lesson) == [("Ben", 4), ("Elif", 1)]
    sent_to = [
        client.get(poll, headers={"HX-Request": "true"})["HX-Redirect"]
        for client, poll in polls.items()
    ]
    assert sent_to == ["/tablet/", races]
    assert racers(at_table(tablet_client, lesson)) == ["Amara", "Chloé"]


def test_a_race_that_finished_since_the_question_is_not_discarded_unasked(owner_client, lesson):
    race = on_board(owner_client, lesson, count=1)
    assert 'name="results" value="0"' in race.page("discard/")
    race.real(12)
    assert "nothing was discarded" in owner_client.post(race.url + "discard/", {"results": 0}).text
    assert recorded(lesson) == [("Amara", 1)]
