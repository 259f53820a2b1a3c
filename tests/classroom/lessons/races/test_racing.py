"""A class's races: who is drawn, who may roll, and what is recorded."""

from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom.lessons import lifecycle, pacing, results
from classroom.lessons.changes import class_list_changed
from classroom.lessons.races import racing
from classroom.models import Attendance, Lesson, Pupil, Result, Source, Tablet
from classroom.models.racing import Entry, LessonRace
from races import figures
from races.core.odds import odds_for
from races.models.races import Race, Racer
from races.play import writes
from tests import cast
from tests.classroom.lessons.races.class_races import (
    SPLASH,
    another_tablet,
    at_table,
    draw,
    on_board,
    racers,
    recorded,
)
from tests.dice import Remote

pytestmark = pytest.mark.usefixtures("dice")


@pytest.fixture
def lesson(school_class):
    return lifecycle.start(school_class, SPLASH)


def test_a_finish_records_each_pupils_turns_once(owner_client, lesson):
    race = on_board(owner_client, lesson, count=2).real(12, 7)
    assert recorded(lesson) == []
    race.real(7).real(7).onwards()
    assert recorded(lesson) == [("Amara", 1), ("Ben", 2)]
    assert {result.source for result in lesson.results.all()} == {Source.RACE}


def test_undo_takes_back_the_races_results_and_no_others(owner_client, lesson, pupils):
    Lesson.objects.update(races_each=2)
    cast.add_result(lesson, pupils[0], 9, Source.KEYPAD)
    race = on_board(owner_client, lesson, picked=[pupils[0].pk]).real(12)
    version = Lesson.objects.get().version
    race.move("undo")
    assert recorded(lesson) == [("Amara", 9)]
    assert Lesson.objects.get().version > version
    race.real(2, 12)
    assert recorded(lesson) == [("Amara", 2), ("Amara", 9)]


def test_undo_keeps_a_result_that_was_edited_and_says_so(owner_client, lesson):
    race = on_board(owner_client, lesson, count=3).real(12, 12, 12)
    assert "Edited" not in race.page()
    Result.objects.filter(pupil__name="Amara").update(turns=4)
    results.set_excluded(Result.objects.get(pupil__name="Ben"), True)
    assert "Edited result kept: 4" in race.move("undo").page()
    assert recorded(lesson) == [("Amara", 4), ("Ben", 1)]
    race.real(7, 7)
    assert recorded(lesson) == [("Amara", 4), ("Ben", 1), ("Chloé", 2)]


def test_a_pupil_who_typed_their_turns_in_mid_race_gets_no_second_result(
    tablet_client, lesson, pupils
):
    race = at_table(tablet_client, lesson).onwards().real(12)
    typed = cast.add_result(lesson, pupils[0], 1, Source.KEYPAD)
    assert race.page().count("Just for fun") == 1
    page = race.real(12, 12).page()
    assert recorded(lesson) == [("Amara", 1), ("Ben", 1), ("Chloé", 1)]
    assert ("2 of 3 results saved" in page, page.count("Earlier result kept")) == (True, 1)
    assert "Results saved" not in page
    race.move("undo")
    assert list(lesson.results.all()) == [typed]


def test_only_news_for_its_own_table_redraws_a_tablets_race(tablet_client, lesson, pupils):
    poll = at_table(tablet_client, lesson).onwards().poll_url()
    cast.add_result(lesson, pupils[4], 2, Source.KEYPAD)
    assert tablet_client.get(poll).status_code == 204
    pacing.pace(lesson, {"paused": True})
    assert "Eyes front!" in tablet_client.get(poll).text


def test_a_review_heeds_a_pause_and_a_reveal(owner_client, tablet_client, lesson):
    table = at_table(tablet_client, lesson).onwards().real(12, 12, 12)
    review = Remote(tablet_client, table.url + "review/")
    for change, reloads in (("uncovered", False), ("revealed", True), ("paused", True)):
        poll = review.poll_url()
        pacing.pace(lesson, {change: 1})
        assert (tablet_client.get(poll).get("Location") == review.url) == reloads
    assert tablet_client.get(review.url).url == table.url


def test_watchers_follow_the_boards_next_race_but_a_table_stays(
    owner_client, tablet_client, lesson
):
    table = at_table(tablet_client, lesson).onwards().real(12, 12, 12)
    board = on_board(owner_client, lesson, count=1).real(12)
    for race, follows in ((board, True), (table, False)):
        poll = Remote(tablet_client, race.url).poll_url()
        following = owner_client.post(race.url + "again/").url
        assert "Out of the hat!" in Remote(owner_client, following).said()
        assert (tablet_client.get(poll).get("Location") == following) == follows


def test_a_finish_that_cannot_be_recorded_does_not_happen(owner_client, lesson, monkeypatch):
    def fail(*args):
        raise OSError

    race = on_board(owner_client, lesson, count=1)
    monkeypatch.setattr(results, "add", fail)
    with pytest.raises(OSError):  # noqa: PT011
        race.real(12)
    assert Race.objects.get().steps == ">"


def test_a_roll_in_mid_race_makes_no_other_screen_redraw(tablet_client, lesson):
    at_table(tablet_client, lesson).onwards().real(7, 7)
    assert (Lesson.objects.get().version, Tablet.objects.get().version) == (lesson.version, 0)


def test_a_demo_and_a_relay_record_nothing(owner_client, school_class, lesson):
    on_board(owner_client, lesson, count=1, demo="on").real(12)
    relay = lifecycle.start(school_class, cast.rules("swimming", pool=2))
    on_board(owner_client, relay, format="relay").real(12, 12, 12, 12)
    assert [race.is_over for race in Race.objects.all()] == [True, True]
    assert not Result.objects.exists()


def test_with_a_pacemaker_only_the_pupils_record(owner_client, school_class):
    lesson = lifecycle.start(school_class, cast.rules(length=5))
    on_board(owner_client, lesson, count=1, pacemaker="on").real(12, 12)
    assert recorded(lesson) == [("Amara", 2)]


def test_heats_record_as_they_finish_and_the_final_does_not(owner_client, owner):
    lesson = lifecycle.start(cast.make_class(owner, cast.NAMES[:9]), SPLASH)
    meet = on_board(owner_client, lesson, format="heats").onwards().real(*[12] * 5)
    assert len(recorded(lesson)) == 5
    meet.onwards().onwards().onwards().real(12, 12, 12, 10)
    meet.onwards().onwards().onwards().real(*[12] * 8)
    assert Race.objects.get().is_over
    assert recorded(lesson) == [(name, 1) for name in cast.NAMES[:9]]


def test_those_who_have_not_had_a_go_are_drawn_first(owner_client, lesson, pupils):
    cast.add_result(lesson, pupils[0], 2, Source.KEYPAD)
    assert racers(on_board(owner_client, lesson, count=2, demo="on")) == ["Ben", "Chloé"]
    assert racers(on_board(owner_client, lesson, count=2)) == ["Dev", "Elif"]


def test_the_absent_are_never_drawn_and_joining_only_breaks_a_tie(owner_client, lesson, pupils):
    Attendance.objects.create(lesson=lesson, pupil=pupils[0], absent=True)
    cast.tablet_cookie(lesson, pupils[3:])
    assert racers(on_board(owner_client, lesson, count=2)) == ["Dev", "Elif"]
    assert racers(on_board(owner_client, lesson, count=2)) == ["Ben", "Chloé"]
    assert racers(on_board(owner_client, lesson)) == ["Ben", "Chloé", "Dev", "Elif"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"count": 6}, "the number here is 5"),
        ({"format": "heats"}, "more than 8 racers"),
        ({"format": "relay"}, "does not divide"),
        ({"picked": "nobody"}, "no longer here"),
    ],
)
def test_a_draw_that_cannot_be_made_says_why(owner_client, lesson, fields, words):
    assert words in draw(owner_client, lesson, **fields).text
    assert not Race.objects.exists()


def test_a_double_tap_leaves_one_race(owner_client, tablet_client, lesson):
    draw(owner_client, lesson)
    draw(owner_client, lesson)
    assert at_table(tablet_client, lesson).url == at_table(tablet_client, lesson).url
    assert sorted(LessonRace.objects.values_list("at_table", flat=True)) == [False, True]


def test_a_table_races_those_who_owe_a_result_and_then_for_fun(tablet_client, lesson, pupils):
    cast.add_result(lesson, pupils[1], 2, Source.KEYPAD)
    race = at_table(tablet_client, lesson).onwards().real(12, 11)
    assert recorded(lesson) == [("Amara", 1), ("Ben", 2), ("Chloé", 1)]
    again = Remote(tablet_client, tablet_client.post(race.url + "again/").url)
    assert "Not recorded" in again.onwards().real(12, 12, 12).page()
    assert len(recorded(lesson)) == 3


def test_a_table_resumes_its_race_on_any_tablet(tablet_client, lesson, pupils):
    race = at_table(tablet_client, lesson).onwards().real(7)
    assert at_table(tablet_client, lesson).url == race.url
    moved = at_table(another_tablet(lesson, pupils[:3]), lesson)
    assert "Ben rolls 8" in moved.real(8).said()
    assert "Ben rolls 8" in race.real(9).said()


def test_a_tablet_with_nobody_at_it_has_no_race(lesson):
    assert at_table(another_tablet(lesson, []), lesson).url == "/tablet/"


def test_a_tablet_only_watches_other_races(owner_client, tablet_client, lesson, pupils):
    others = at_table(another_tablet(lesson, pupils[3:]), lesson).onwards()
    for race in (others, on_board(owner_client, lesson)):
        watcher = Remote(tablet_client, race.url)
        tablet_client.post(race.url + "move/", {"racer": 0, "stroke": "butterfly"})
        assert "You are watching" in watcher.real(12).move("undo").page()
        assert tablet_client.post(race.url + "again/").url == race.url
    assert list(Race.objects.values_list("version", flat=True)) == [1, 1]


def test_a_pause_stops_the_tables_but_not_the_board(owner_client, tablet_client, lesson):
    table, board = at_table(tablet_client, lesson).onwards(), on_board(owner_client, lesson)
    pacing.pace(lesson, {"paused": True})
    assert table.real(7).said() == "Paused. Eyes front!"
    assert "rolls 7" in board.real(7).said()
    pacing.pace(lesson, {"paused": False})
    assert "Take your marks!" in table.said()


def test_an_ended_lesson_sends_tablets_away_and_takes_no_rolls(owner_client, tablet_client, lesson):
    race = at_table(tablet_client, lesson).onwards()
    poll = race.poll_url()
    lifecycle.end(lesson)
    assert tablet_client.get(poll, headers={"HX-Request": "true"})["HX-Redirect"] == "/tablet/"
    assert "Take your marks!" in Remote(owner_client, race.url).real(7).said()
    assert "has ended" in draw(owner_client, lesson).text


def test_a_class_race_opens_only_to_its_teacher_and_pupils(
    owner_client, colleague_client, client, lesson, school_class
):
    race = on_board(owner_client, lesson)
    elsewhere = lifecycle.start(school_class, SPLASH)
    public = reverse("race", args=[Race.objects.get().pk])
    strangers = [client, colleague_client, another_tablet(elsewhere, [])]
    tries = [(stranger, race.url) for stranger in strangers] + [(owner_client, public)]
    tries.append((strangers[-1], race.url.replace(str(lesson.pk), str(elsewhere.pk))))
    for visitor, url in tries:
        answers = [visitor.get(url + path) for path in ("", "live/?v=1&key=é", "review/")]
        answers += [visitor.post(url + path) for path in ("move/", "again/")]
        assert {answer.status_code for answer in answers} == {404}


def test_an_unchanged_poll_is_one_query(
    owner_client, tablet_client, lesson, django_assert_num_queries
):
    for race in (on_board(owner_client, lesson), at_table(tablet_client, lesson)):
        poll = race.poll_url()
        with django_assert_num_queries(1):
            assert race.client.get(poll).status_code == 204


def test_queries_do_not_grow_with_the_class(owner_client, owner):
    def queries(size):
        lesson = lifecycle.start(cast.make_class(owner, cast.NAMES[:size]), SPLASH)
        with CaptureQueriesContext(connection) as made:
            on_board(owner_client, lesson, format="heats").page()
            owner_client.get(reverse("lesson_races", args=[lesson.pk]))
        return len(made)

    assert queries(9) == queries(35)


def test_the_exact_odds_wait_for_the_reveal(owner_client, school_class):
    lesson = lifecycle.start(school_class, cast.rules("swimming"))
    race = on_board(owner_client, lesson, count=2).real(*[12] * 16)
    secrets = (f"average {figures.decimal(odds_for(lesson.rules).mean, 1)}", "/odds/", "Quicker")
    for path in ("", "review/", "review/?view=turns", "review/?view=chances"):
        assert not [secret for secret in secrets if secret in race.page(path)]
    assert "/odds/" not in owner_client.get(reverse("lesson_races", args=[lesson.pk])).text
    Lesson.objects.update(revealed=True)
    assert all(secret in race.page("review/") for secret in secrets)


def test_a_race_follows_a_renamed_pupil_and_forgets_an_erased_one(owner_client, lesson, pupils):
    race = on_board(owner_client, lesson, count=2).real(7)
    poll = race.poll_url()
    Pupil.objects.filter(name="Ben").update(name="Benji")
    pupils[0].delete()
    class_list_changed(lesson.school_class)
    update = owner_client.get(poll).text
    assert ("Benji" in update, "Amara" in update) == (True, False)
    race.real(12, 12)
    assert recorded(lesson) == [("Benji", 1)]
    assert "Amara" not in owner_client.get(reverse("lesson_races", args=[lesson.pk])).text
    assert racing.start_again(LessonRace.objects.get(), uuid4()) is None


@pytest.mark.parametrize("what", ["lesson", "school_class", "owner"])
def test_deleting_really_deletes_the_races(owner_client, lesson, what, request):
    on_board(owner_client, lesson, count=1).real(12)
    request.getfixturevalue(what).delete()
    assert not any(model.objects.exists() for model in (Race, Racer, Entry))


def test_a_class_race_does_not_expire(owner_client, lesson):
    race = on_board(owner_client, lesson)
    Race.objects.update(created_at=lesson.created_at - 2 * writes.KEPT_FOR)
    writes.remove_expired()
    assert "Take your marks!" in race.said()
