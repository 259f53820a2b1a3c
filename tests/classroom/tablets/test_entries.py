"""What tablets send: guesses and results."""

from uuid import uuid4

import pytest
from django.test import Client
from django.urls import reverse

from classroom import access
from classroom.lessons import lifecycle, pacing, results
from classroom.models import Pupil, Result, Source
from classroom.tablets import seats
from tests import cast


@pytest.fixture
def send(tablet_client, lesson, pupils):
    def send(turns, client=tablet_client, pupil=pupils[0], **fields):
        entry = {"key": uuid4(), "pupil": pupil.pk, "number": 1, "turns": turns} | fields
        url = reverse("log_entry", args=[lesson.pk])
        response = client.post(url, entry, headers={"Accept": "application/json"})
        return response.json() if response.status_code == 200 else response.status_code

    return send


def saved(lesson):
    return list(lesson.results.values_list("turns", flat=True))


@pytest.mark.parametrize(
    ("typed", "turns"),
    [("21", 21), (" 021 ", 21), ("２１", 21), ("٢١", 21), ("16", 16), ("30", 30)],
)
def test_an_ordinary_result_is_saved_at_once(send, lesson, typed, turns):
    assert send(typed)["state"] == "saved"
    assert saved(lesson) == [turns]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Tap in the number"),
        ("abc", "whole numbers"),
        ("21.5", "whole numbers"),
        ("-21", "whole numbers"),
        ("2²", "whole numbers"),
        ("2\x001", "whole numbers"),
        ("21" + " " * 60 + "1", "whole numbers"),
        ("0", "The fastest race takes 11"),
        ("10", "The fastest race takes 11"),
        ("10000", "The most we take is 9999"),
        ("9" * 5000, "The most we take is 9999"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_the_impossible_is_refused_with_its_cause(send, lesson, typed, cause):
    answer = send(typed, sure=typed)
    assert answer["state"] == "refused"
    assert cause in answer["message"]
    assert saved(lesson) == []


@pytest.mark.parametrize("turns", ["11", "15", "31", "9999"])
def test_a_rare_result_is_asked_about_and_then_accepted(send, lesson, turns):
    key = uuid4()
    assert "Are you sure?" in send(turns, key=key)["message"]
    assert send(turns, key=key, sure="21")["state"] == "doubt"
    assert saved(lesson) == []
    assert send(turns, key=key, sure=turns)["state"] == "saved"
    assert saved(lesson) == [int(turns)]


def test_a_length_that_the_classs_own_chart_cannot_give_is_refused(send, lesson):
    lesson.rules = cast.rules(pace=",".join("2" * 11), water="none", wall="none")
    lesson.save()
    assert "no race takes 22" in send("22")["message"]
    assert send("21")["state"] == "saved"


def test_a_double_tap_makes_one_result(send, lesson):
    key = uuid4()
    assert [send("21", key=k)["state"] for k in (key, key, uuid4())] == ["saved"] * 3
    assert saved(lesson) == [21]


def test_a_correction_remembers_what_was_first_said(send, lesson):
    for turns in ("21", "22", "23"):
        assert send(turns, corrects="true")["state"] == "saved"
    assert lesson.results.values_list("turns", "corrected_from").get() == (23, 21)


def test_a_result_that_is_changed_back_is_no_longer_a_correction(send, lesson):
    for turns in ("21", "22", "21"):
        send(turns, corrects="true")
    assert lesson.results.values_list("turns", "corrected_from").get() == (21, None)


@pytest.mark.parametrize("number", [0, 1])
def test_an_entry_that_was_replaced_on_its_way_does_nothing(send, lesson, number):
    slow = uuid4()
    send("22", number=number, corrects="true", replaces=[uuid4(), slow])
    send("21", number=number, corrects="true", key=slow)
    assert (lesson.results if number else lesson.predictions).get().turns == 22
    assert send("23", replaces="nonsense") == 400


def test_a_late_retry_does_not_undo_a_correction(send, lesson):
    key = uuid4()
    send("21", key=key)
    send("22", corrects="true")
    assert send("21", key=key)["state"] == "saved"
    assert saved(lesson) == [22]


def test_an_entry_that_waited_asks_before_replacing_the_teachers(send, lesson, pupils):
    cast.add_result(lesson, pupils[0], 25, Source.TEACHER)
    assert send("21")["message"] == "We already have 25 for that race. Change it to 21?"
    assert saved(lesson) == [25]


def test_a_correction_does_not_bring_an_excluded_result_back(send, lesson, pupils):
    results.set_excluded(cast.add_result(lesson, pupils[0], 25, Source.KEYPAD), True)
    assert "left this race out" in send("21", was="25")["message"]
    assert not Result.objects.counted().exists()


def test_a_pupil_logs_as_many_races_as_the_teacher_asked_for(send, lesson):
    pacing.pace(lesson, {"races_each": 2})
    assert [send("21", number=n)["state"] for n in (1, 2, 3)] == ["saved", "saved", "refused"]


def test_an_entry_counts_even_if_the_lesson_is_paused_or_has_moved_on(send, lesson):
    pacing.pace(lesson, {"paused": True, "stage": "compare"})
    assert send("21")["state"] == "saved"


def test_a_guess_may_be_wild_and_may_change_until_the_reveal(send, lesson):
    assert [send(guess, number=0)["state"] for guess in ("5", "300")] == ["saved", "saved"]
    pacing.pace(lesson, {"revealed": True})
    assert "too late" in send("21", number=0)["message"]
    assert lesson.predictions.get().turns == 300
    assert saved(lesson) == []


def play_another(lesson, game="swimming"):
    return lifecycle.play_another(lesson, cast.rules(game))


@pytest.mark.parametrize("games", [1, 2])
def test_an_entry_that_waited_lands_in_the_game_it_was_played_in(send, lesson, games):
    latest = lesson
    for game in ("swimming", "marathon")[:games]:
        latest = play_another(latest, game)
        pacing.pace(latest, {"stage": "race"})
    assert send("21")["message"] == "Saved in the game that it was for."
    assert send("30", number=0)["state"] == "saved"
    assert list(Result.objects.values_list("lesson", "turns")) == [(lesson.pk, 21)]
    assert lesson.predictions.get().turns == 30


def test_it_does_so_even_if_a_game_between_is_deleted_or_its_own_is_reopened(send, lesson):
    between = play_another(lesson)
    pacing.pace(between, {"stage": "race"})
    play_another(between, "marathon")
    between.delete()
    lifecycle.reopen(lesson)
    assert send("21")["state"] == "saved"
    assert saved(lesson) == [21]


def test_the_end_of_the_last_game_closes_them_all(send, lesson):
    lifecycle.end(play_another(lesson))
    assert send("21") == 404


def test_a_tablet_in_another_lesson_of_the_class_logs_nothing_here(send, lesson, pupils):
    other = Client()
    later = lifecycle.start(lesson.school_class, cast.rules())
    other.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(later, pupils)
    assert send("21", client=other) == 404


def test_an_old_correction_asks_before_replacing_the_teachers_newer_one(send, lesson):
    send("21", was="none")
    lesson.results.update(turns=25)
    reply = send("22", was="21")
    assert reply["message"] == "We already have 25 for that race. Change it to 22?"
    assert reply["labels"] == {"yes": "Save 22", "no": "Keep 25"}
    assert saved(lesson) == [25]
    assert send("22", **reply["yes"])["state"] == "saved"
    assert saved(lesson) == [22]


def test_a_yes_replaces_only_the_value_that_was_asked_about(send, lesson):
    send("22")
    yes = send("27", was="none")["yes"]
    lesson.results.update(turns=25)
    assert send("27", **yes)["labels"]["no"] == "Keep 25"


def test_a_yes_to_a_rare_result_is_no_yes_to_replacing_one(send, lesson):
    yes = send("33", was="none")["yes"]
    send("22")
    assert send("33", **yes)["labels"]["no"] == "Keep 22"


def test_a_correction_may_name_a_try_that_it_cannot_know_has_arrived(send, lesson):
    send("21", was="none")
    assert send("22", was=["none", "21"])["state"] == "saved"


def test_an_old_correction_asks_before_bringing_back_what_the_teacher_rubbed_out(send, lesson):
    assert "has been rubbed out" in send("22", was="21")["message"]
    assert saved(lesson) == []


def test_an_old_entry_asks_before_finishing_an_unfinished_race(send, lesson, pupils):
    cast.add_result(lesson, pupils[0], None, Source.TEACHER)
    assert "down as not finished" in send("22", was="none")["message"]
    assert send("22", was="x")["state"] == "saved"


def test_an_old_guess_asks_before_replacing_a_newer_one(send, lesson):
    send("30", number=0, was="none")
    assert send("12", number=0, was="none")["labels"]["no"] == "Keep 30"
    assert lesson.predictions.get().turns == 30


def test_a_retry_says_what_has_become_of_its_result(send, lesson):
    key = uuid4()
    assert send("21", key=key)["message"] == ""
    lesson.results.update(turns=25)
    reply = send("21", key=key)
    assert "since been changed to 25" in reply["message"]
    assert reply["held"] == {"turns": 25, "excluded": False}
    lesson.results.all().delete()
    assert "since been rubbed out" in send("21", key=key)["message"]


def test_a_race_that_was_run_counts_though_its_pupil_has_left_the_room(send, lesson, pupils):
    seats.mark_absent(lesson, pupils[0], True)
    assert send("21")["state"] == "saved"
    assert lesson.results.counted().get().pupil == pupils[0]


@pytest.mark.parametrize("leave", ["remove", "erase"])
def test_an_entry_for_a_pupil_no_longer_in_the_class_says_so(send, lesson, pupils, leave):
    gone = Pupil.objects.filter(pk=pupils[0].pk)
    gone.delete() if leave == "erase" else gone.update(listed=False)
    reply = send("21")
    assert (reply["state"], reply["can_change"]) == ("refused", False)
    assert "not on the class list" in reply["message"]
    assert saved(lesson) == []


def test_an_entry_saved_just_before_the_end_is_still_acknowledged(send, lesson):
    key = uuid4()
    send("21", key=key)
    lifecycle.end(lesson)
    assert send("21", key=key)["state"] == "saved"
    assert send("22") == 404


def test_nobody_logs_for_another_class_or_without_joining(send, owner, lesson):
    outsider = cast.make_class(owner, ["Zed"]).pupils.get()
    assert send("21", pupil=outsider)["state"] == "refused"
    assert send("21", client=Client()) == 404
    assert saved(lesson) == []


def test_the_keypad_works_as_a_plain_form(tablet_client, lesson, pupils):
    url = reverse("log_entry", args=[lesson.pk])
    entry = {"key": uuid4(), "pupil": pupils[1].pk, "number": 1, "turns": "33"}
    asked = tablet_client.post(url, entry).text
    assert "Are you sure?" in asked
    assert 'name="sure" value="33"' in asked
    assert "Ben, how many turns" in asked
    assert "Saved: 33" in tablet_client.post(url, entry | {"sure": "33"}, follow=True).text
    assert lesson.results.get().pupil == pupils[1]
    assert 'data-saved="{&quot;1&quot;: 33}"' in tablet_client.get(reverse("tablet")).text


def test_a_plain_form_never_comes_back_with_another_pupils_name(tablet_client, lesson, pupils):
    cast.tablet_cookie(lesson, [pupils[1]])
    entry = {"key": uuid4(), "pupil": pupils[1].pk, "number": 1, "turns": "33"}
    page = tablet_client.post(reverse("log_entry", args=[lesson.pk]), entry, follow=True).text
    assert "Not saved: 33." in page
    assert 'value="33"' not in page


def test_a_plain_form_asks_about_the_race_that_it_was_sent_for(tablet_client, lesson, pupils):
    pacing.pace(lesson, {"races_each": 2})
    cast.add_result(lesson, pupils[0], 25, Source.TEACHER)
    entry = {"key": uuid4(), "pupil": pupils[0].pk, "number": 1, "turns": "21", "was": "none"}
    page = tablet_client.post(reverse("log_entry", args=[lesson.pk]), entry).text
    assert 'name="number" value="1"' in page
    assert 'name="was" value="25"' in page
