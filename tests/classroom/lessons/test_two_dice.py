"""The plan "What do two dice do?": its rolls, its reveal, and the pages that expect races."""

import csv
import io
from itertools import permutations
from uuid import uuid4

import openpyxl
import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom import access
from classroom.classes import merging
from classroom.exhibits.rolls import PilesByPace
from classroom.lessons import lifecycle, pacing
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.register import Register
from classroom.lessons.rolls import lists
from classroom.lessons.rolls.counts import ClassRolls
from classroom.models import Lesson, LessonRace
from classroom.record.against_exact import secret_rules
from tests import cast


@pytest.fixture
def lesson(school_class):
    return lifecycle.start(school_class, cast.rules(), LessonSetup(plan="two-dice"))


def send(client, lesson, totals, taps=None, token="a" * 32):
    sent = {"key": uuid4(), "token": token, "totals": totals, "taps": taps or len(totals)}
    return client.post(reverse("send_rolls", args=[lesson.pk]), sent)


def piles(lesson):
    return dict(ClassRolls(lesson).piles)


def page(client, name, lesson):
    return client.get(reverse(name, args=[] if name == "tablet" else [lesson.pk])).text


def test_rolls_and_an_undo_count_once_in_any_order_of_arrival(lesson, tablet_client):
    for order in permutations([("7c", 2), ("7", 3), ("78", 4)]):
        lesson.roll_lists.all().delete()
        for totals, taps in order * 2:
            assert send(tablet_client, lesson, totals, taps).json()["state"] == "saved"
        assert piles(lesson) == {7: 1, 8: 1}


@pytest.mark.parametrize("totals", ["1", "d", "7 7", "٧"])
def test_what_two_dice_cannot_roll_is_refused(lesson, tablet_client, totals):
    assert (send(tablet_client, lesson, totals).status_code, piles(lesson)) == (400, {})


def test_rolls_past_a_limit_are_refused_and_the_rest_kept(lesson, tablet_client, monkeypatch):
    send(tablet_client, lesson, "7" * 1000)
    assert "up to 1000 rolls" in send(tablet_client, lesson, "7" * 1001).json()["message"]
    monkeypatch.setattr(lists, "MOST_LISTS", 1)
    assert send(tablet_client, lesson, "2", token="b" * 32).json()["state"] == "refused"
    assert piles(lesson) == {7: 1000}


def test_after_the_end_only_rolls_that_got_through_are_called_saved(lesson, tablet_client):
    send(tablet_client, lesson, "77")
    lifecycle.end(lesson)
    assert send(tablet_client, lesson, "77").json()["state"] == "saved"
    assert send(tablet_client, lesson, "778").status_code == 404


def test_waiting_rolls_land_in_their_own_game(lesson, tablet_client):
    following = lifecycle.play_another(lesson, cast.rules())
    send(tablet_client, lesson, "9")
    assert (piles(lesson), following.plan) == ({9: 1}, "how-long")


def test_the_teacher_taps_in_undoes_and_excludes(lesson, owner_client, tablet_client):
    url = reverse("change_rolls", args=[lesson.pk])
    send(tablet_client, lesson, "ccc")
    table = lesson.roll_lists.get().pk
    for sent in ({"total": 10}, {"total": 5}, {"undo": "true"}, {"exclude": table}):
        owner_client.post(url, sent)
    assert piles(lesson) == {10: 1}
    owner_client.post(url, {"restore": table})
    assert piles(lesson) == {10: 1, 12: 3}


def test_no_step_shows_the_ways_before_the_reveal(lesson, owner_client, tablet_client):
    send(tablet_client, lesson, "7" * 24)
    for stage in ("join", "commonest", "roll", "piles", "ways", "paces"):
        for as_table in (False, True):
            pacing.pace(lesson, {"stage": stage, "as_table": as_table})
            shown = page(owner_client, "board", lesson) + page(tablet_client, "tablet", lesson)
            for secret in ("ways-of-rolling", "in 36", "36 ways", "about 4", "Red lines"):
                assert secret not in shown, stage
    pacing.pace(lesson, {"stage": "ways", "revealed": True})
    for shown in (page(owner_client, "board", lesson), page(tablet_client, "tablet", lesson)):
        assert "6 ways in 36: on average, about 4 of our rolls. We got 24." in shown
        assert "ways-of-rolling" in shown


def test_the_games_chart_groups_the_piles(lesson, tablet_client):
    send(tablet_client, lesson, "23456789abc7")
    pacing.pace(lesson, {"stage": "paces", "revealed": True})
    rows = PilesByPace(Register(lesson)).table().rows
    assert [row[1:3] for row in rows] == [
        [len(pace.totals) + (7 in pace.totals), pace.ways] for pace in lesson.rules.chart()
    ]


def test_it_neither_reveals_a_races_average_nor_keeps_it_secret(lesson, owner, owner_client):
    assert secret_rules(owner) == set()
    pacing.pace(lesson, {"stage": "ways", "revealed": True})
    assert not lesson.shows_race_odds
    assert "21.4" not in page(owner_client, "board", lesson)


def test_it_waits_for_no_results_and_takes_none(lesson, owner_client, tablet_client, pupils):
    send(tablet_client, lesson, "234")
    assert "3 rolls" in page(owner_client, "control", lesson)
    assert "3 rolls" in owner_client.get(lesson.school_class.get_absolute_url()).text
    assert "not come in" not in page(owner_client, "end_lesson", lesson)
    assert owner_client.get(reverse("lesson_results", args=[lesson.pk])).status_code == 404
    entry = {"key": uuid4(), "pupil": pupils[0].pk, "number": 1, "turns": 21}
    tablet_client.post(reverse("log_entry", args=[lesson.pk]), entry)
    assert not lesson.results.exists()


def test_the_exports_hold_the_totals(lesson, owner_client, tablet_client):
    send(tablet_client, lesson, "7" * 35 + "2")
    book = owner_client.get(reverse("export_lesson", args=[lesson.pk, "xlsx"])).content
    rows = list(openpyxl.load_workbook(io.BytesIO(book))["Totals"].values)
    assert (len(rows), rows[6]) == (12, (1, 7, 35, 6, 6, False))
    text = owner_client.get(reverse("export_lesson", args=[lesson.pk, "csv"])).text
    assert list(csv.reader(io.StringIO(text)))[1][:4] == ["1", "2", "1", "1"]


def test_erasing_and_merging_pupils_leaves_the_piles_alone(lesson, tablet_client, pupils):
    send(tablet_client, lesson, "77")
    merging.merge(pupils[0], pupils[1])
    merging.erase([pupils[0], pupils[2]])
    assert piles(lesson) == {7: 2}


def test_a_race_lesson_counts_only_the_screens_pairs_of_dice(school_class, owner_client):
    raced = lifecycle.start(school_class, cast.rules())
    LessonRace.objects.create(
        lesson=raced, rules=raced.rules, counts=True, steps="> s5 s34 +66 r11"
    )
    assert piles(raced) == {7: 1, 12: 1}
    pacing.pace(raced, {"stage": "compare", "revealed": True, "view": "rolls"})
    assert "Piles of 2 rolls" in page(owner_client, "board", raced)


def test_a_request_that_names_no_plan_starts_the_first(school_class, owner_client):
    quick, new = reverse("start_game", args=[school_class.pk]), reverse("new_lesson")
    usual = {"game": "marathon", "school_class": school_class.pk}
    usual |= {"level": "younger", "races_each": 1}
    for url in (quick, new):
        for more, plan in (({}, "how-long"), ({"plan": "two-dice"}, "two-dice")):
            board = owner_client.post(url, usual | more).url
            assert Lesson.objects.get(pk=board.split("/")[-2]).plan == plan


def test_queries_are_the_same_for_5_pupils_and_35(owner, owner_client):
    def queries(size):
        school_class = cast.make_class(owner, cast.NAMES[:size], f"Of {size}")
        lesson, tablet = (
            lifecycle.start(school_class, cast.rules(), LessonSetup(plan="two-dice")),
            Client(),
        )
        for pupil in school_class.pupils.all():
            tablet.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, [pupil])
            send(tablet, lesson, "789", token=uuid4().hex)
        pacing.pace(lesson, {"stage": "ways", "revealed": True})
        with CaptureQueriesContext(connection) as made:
            send(tablet, lesson, "2")
            page(tablet, "tablet", lesson)
            page(owner_client, "board", lesson)
            page(owner_client, "control", lesson)
        return len(made)

    assert queries(5) == queries(35)


def test_the_prediction_is_sent_once_when_its_step_begins(lesson):
    for stage in ("commonest", "commonest", "roll", "commonest"):
        pacing.pace(lesson, {"stage": stage})
    question = lesson.questions.get(is_open=True).question
    assert (lesson.questions.count(), question.right) == (1, None)
    assert question.options == [str(total) for total in range(2, 13)]


@pytest.mark.parametrize("game", ["marathon", "swimming"])
@pytest.mark.parametrize("revealed", [False, True])
def test_every_step_has_two_or_three_questions(lesson, tablet_client, game, revealed):
    send(tablet_client, lesson, "23456789abc7" * 3)
    lesson.rules, lesson.revealed = cast.rules(game), revealed
    for slug, step in lesson.steps.items():
        asked = [each.build(lesson.rules, step.question_data()) for each in step.ready_questions()]
        assert len(list(filter(None, asked))) in (2, 3), slug
        if not revealed and slug != "exit":
            assert not any("36" in str(each.why) for each in asked), slug


def test_the_exit_ticket_marks_answers_and_names_misconceptions(lesson):
    pacing.pace(lesson, {"stage": "exit"})
    pick, ways, due = (sent.question for sent in lesson.questions.order_by("number"))
    assert (pick.right_answer, ways.right_answer) == ("6", "3")
    slips = pick.misconception("2"), ways.misconception("2"), due.misconception("0")
    assert slips == ("even-totals", "order-ignored", "due")


@pytest.mark.parametrize("as_table", [False, True])
def test_every_step_draws_before_any_roll(lesson, owner_client, tablet_client, as_table):
    for stage in lesson.steps:
        settings = {"stage": stage, "as_table": as_table, "level": "older", "revealed": True}
        pacing.pace(lesson, settings)
        assert 'id="live"' in page(owner_client, "board", lesson)
        assert "What do two dice do?" in page(tablet_client, "tablet", lesson)
