from uuid import uuid4

import pytest
from django.test import Client

from classroom import access
from classroom.classes import merging
from classroom.lessons import lifecycle
from classroom.models import ActivityAnswer
from classroom.understanding import activity_answers
from classroom.understanding.answer_grid import AnswerGrid
from tests import cast


@pytest.fixture
def url(lesson):
    return f"/lessons/{lesson.pk}/activities/going-first/"


@pytest.fixture
def answer(url, tablet_client):
    def answer(pupil, typed, question=3, **more):
        sent = {"pupil": pupil.pk, "question": question, "answer": typed, **more}
        return tablet_client.post(url, sent, headers={"HX-Request": "true"})

    return answer


def kept():
    answers = ActivityAnswer.objects.order_by("pk")
    return list(answers.values_list("pupil__name", "first", "first_is_right", "final", "is_right"))


def test_a_shared_tablet_asks_who_is_answering(url, tablet_client, pupils):
    asked = tablet_client.get(url).text
    assert "Who is answering?" in asked
    assert [f"pupil={pupil.pk}" in asked for pupil in pupils] == [True] * 3 + [False] * 2
    chosen = tablet_client.get(url, {"pupil": pupils[1].pk}).text
    assert "<bdi>Ben</bdi> is answering." in chosen
    assert 'method="post"' in chosen


def test_a_pupil_with_a_tablet_to_themselves_is_not_asked(url, lesson, pupils):
    client = Client()
    client.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, pupils[1:2])
    assert "<bdi>Ben</bdi> is answering." in client.get(url).text


def test_each_pupils_first_try_and_final_answer_are_their_own(answer, pupils):
    assert "Here is a hint" in answer(pupils[0], "10").text
    answer(pupils[1], "25")
    assert "Yes!" in answer(pupils[0], "25", hinted="x1").text
    assert kept() == [("Amara", "10", False, "25", True), ("Ben", "25", True, "25", True)]


def test_an_answer_copied_from_the_working_is_not_kept(answer, pupils):
    answer(pupils[0], "10")
    assert "Here is how" in answer(pupils[0], "20", hinted="x1").text
    answer(pupils[0], "25")
    assert kept() == [("Amara", "10", False, "20", False)]


def test_a_choice_is_kept_in_words_and_a_slip_is_no_try(answer, pupils):
    answer(pupils[0], "lots")
    for _tap in range(2):
        answer(pupils[0], "0", question=1)
    assert kept() == [("Amara", "Ana wins at once", False, "Ana wins at once", False)]


def test_only_too_many_wins_for_the_first_to_roll_point_to_a_misconception(answer, lesson, pupils):
    for pupil, wins in zip(pupils, (75, 10, 52), strict=False):
        answer(pupil, wins, question=2)
    [finding] = AnswerGrid(lesson).findings
    assert finding.misconception.slug == "first-helps"
    assert [pupil.name for pupil in finding.holders] == ["Amara"]


def test_new_numbers_are_a_new_question(lesson, tablet_client, pupils):
    url = f"/lessons/{lesson.pk}/activities/how-far-swum/"
    for numbers in 1, 2, 2:
        sent = {"pupil": pupils[0].pk, "numbers": numbers, "question": 1, "answer": 99999}
        tablet_client.post(url, sent)
    assert len(kept()) == 2


def test_a_get_marks_as_released_and_keeps_nothing(url, tablet_client, pupils):
    for who in {}, {"pupil": pupils[0].pk}, {"pupil": "together"}:
        shown = tablet_client.get(url, {"question": 3, "answer": 25, **who}).text
        assert "Yes!" in shown
        assert "Who is answering?" not in shown
    assert kept() == []


def test_without_scripts_a_reload_does_not_answer_again(url, tablet_client, pupils):
    sent = {"pupil": pupils[0].pk, "question": 3, "answer": 25}
    shown = tablet_client.post(url, sent, follow=True)
    assert shown.redirect_chain
    assert "Yes!" in shown.text
    assert kept() == [("Amara", "25", True, "25", True)]


def test_an_answer_never_lands_on_a_pupil_who_has_left_the_tablet(
    answer, lesson, pupils, tablet_client
):
    cast.tablet_cookie(lesson, pupils[:2])
    asked = tablet_client.get(answer(pupils[0], "25")["HX-Redirect"]).text
    assert "was not saved" in asked
    assert "Who is answering?" in asked
    assert kept() == []


def test_only_so_many_answers_are_kept(answer, pupils, monkeypatch):
    monkeypatch.setattr(activity_answers, "MOST_EACH", 1)
    answer(pupils[0], "50", question=2)
    assert "Yes!" in answer(pupils[0], "25").text
    assert len(kept()) == 1


def test_merging_keeps_the_earlier_go_and_erasing_keeps_none(answer, pupils):
    answer(pupils[1], "10")
    answer(pupils[0], "25")
    answer(pupils[0], "50", question=2)
    merging.merge(pupils[0], pupils[1])
    assert kept() == [("Amara", "10", False, "10", False), ("Amara", "50", True, "50", True)]
    merging.erase(pupils[:1])
    assert kept() == []


@pytest.fixture
def deliver(url, tablet_client):
    """As the outbox does."""

    def deliver(pupil, typed, **more):
        sent = {"key": uuid4(), "pupil": pupil.pk, "question": 3, "answer": typed, **more}
        return tablet_client.post(f"{url}answers/", sent)

    return deliver


def test_a_try_that_was_replaced_while_it_waited_is_still_the_first(deliver, pupils):
    overtaken = uuid4()
    assert deliver(pupils[0], "25", first="10", replaces=overtaken).json()["state"] == "saved"
    assert kept() == [("Amara", "10", False, "25", True)]


def test_a_late_or_repeated_answer_changes_nothing(deliver, pupils):
    repeated, overtaken = uuid4(), uuid4()
    deliver(pupils[0], "10", key=repeated)
    deliver(pupils[0], "12", replaces=overtaken)
    for key in repeated, overtaken:
        assert deliver(pupils[0], "10", key=key).json()["state"] == "saved"
    assert kept() == [("Amara", "10", False, "12", False)]


def test_a_waiting_answer_is_its_pupils_wherever_they_have_gone(
    deliver, lesson, pupils, url, tablet_client
):
    cast.tablet_cookie(lesson, pupils[:1])
    deliver(pupils[0], "25")
    assert kept() == [("Amara", "25", True, "25", True)]
    asked = {"pupil": pupils[0].pk, "question": 3, "answer": 25}
    marked = tablet_client.get(url, asked, headers={"HX-Request": "true"})
    assert "Who is answering?" in tablet_client.get(marked["HX-Redirect"]).text


def test_the_outbox_is_told_of_what_cannot_be_kept(deliver, lesson, pupils, colleague):
    stranger = cast.make_class(colleague, ["Zed"]).pupils.get()
    assert deliver(stranger, "25").json()["state"] == "refused"
    assert deliver(pupils[0], "25", question=99).status_code == 400
    key = uuid4()
    deliver(pupils[0], "25", key=key)
    lifecycle.end(lesson)
    assert deliver(pupils[0], "25", key=key).json()["state"] == "saved"
    assert deliver(pupils[1], "25").status_code == 404
    assert len(kept()) == 1
