"""Sending questions, answering them from a tablet, and what each screen may know of them."""

from fractions import Fraction
from uuid import uuid4

import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom import access
from classroom.classes import merging
from classroom.lessons import lifecycle, pacing
from classroom.models import PupilAnswer
from classroom.questions import asking
from classroom.questions.question import LessonQuestion, QuestionKind
from tests import cast

CHOICE = {"kind": "choice", "words": "Which?", "choices": ["Six", "Seven"], "right": 1, "why": "Zq"}
NUMBER = {"kind": "number", "words": "How many?", "right": "4321", "why": "Zq"}
LINE = {"kind": "line", "words": "Where?", "line": [0, 20, "1"], "right": "7", "why": "Zq"}
LIKELY = {"kind": "likelihood", "words": "How likely?", "right": "1/6", "why": "Zq"}
SENTENCE = {"kind": "sentence", "words": "Why?", "starters": ["I think that"]}


@pytest.fixture
def send(owner, lesson):
    def send(written, lesson=lesson):
        return asking.send(lesson, owner.questions.create(written=written))[0]

    return send


def url(name, sent):
    return reverse(name, args=[sent.lesson_id, sent.pk])


def give(tablet, sent, pupil, answer, **more):
    fields = {"key": uuid4(), "pupil": pupil.pk, "answer": answer} | more
    return tablet.post(url("log_answer", sent), fields).json()


def tries(sent):
    return list(sent.answers.values_list("first", "final"))


@pytest.mark.parametrize(
    ("typed", "stored"),
    [("21,5", "43/2"), ("1 in 6", "1/6"), ("50%", "1/2"), ("-3", "-3"), ("21.375", "171/8")],
)
def test_a_number_is_read_as_a_child_writes_it(typed, stored):
    assert LessonQuestion(QuestionKind.NUMBER, "?").read(typed) == stored


@pytest.mark.parametrize("typed", ["", "lots", "1,200", "1/0", "9" * 12])
def test_what_is_not_one_number_is_refused(typed):
    with pytest.raises(ValidationError):
        LessonQuestion(QuestionKind.NUMBER, "?").read(typed)


def test_a_likelihood_is_right_if_it_has_the_right_word():
    question = LessonQuestion(QuestionKind.LIKELIHOOD, "?", right=Fraction(1, 36))
    assert [each for each in question.options if question.mark(each)] == [
        "1/10",
        "1/5",
        "3/10",
        "2/5",
    ]


@pytest.mark.parametrize("written", [CHOICE, NUMBER, LINE, LIKELY])
def test_the_room_gets_no_right_answer_until_it_is_revealed(
    send, written, lesson, pupils, owner_client, tablet_client
):
    sent = send(written)
    give(tablet_client, sent, pupils[0], "1")

    def screens():
        board = owner_client.get(reverse("board", args=[lesson.pk])).text
        assert pupils[0].name not in board
        return board, tablet_client.get(reverse("tablet")).text

    offers = owner_client.get(reverse("ask", args=[lesson.pk])).text
    for page in (*screens(), offers):
        assert written["words"] in page
        assert not any(sign in page for sign in ("Zq<", "Answer:", '"is-right', "answer-right"))
    owner_client.post(url("move_question", sent), {"move": "reveal"})
    assert all("Zq<" in page and "Answer:" in page for page in screens())


def test_a_retry_undoes_no_later_answer(send, pupils, tablet_client):
    sent, key = send(CHOICE), uuid4()
    stamp = give(tablet_client, sent, pupils[0], "0", key=key)["held"]["stamp"]
    give(tablet_client, sent, pupils[0], "1", was=stamp)
    assert give(tablet_client, sent, pupils[0], "0", key=key)["state"] == "saved"
    assert tries(sent) == [("0", "1")]


def test_a_first_try_that_never_left_the_tablet_is_still_the_first(send, pupils, tablet_client):
    sent, overtaken = send(CHOICE), uuid4()
    give(tablet_client, sent, pupils[0], "1", first="0", replaces=[overtaken])
    give(tablet_client, sent, pupils[0], "0", key=overtaken)
    assert tries(sent) == [("0", "1")]


def test_a_held_up_answer_asks_before_replacing_one_from_elsewhere(send, pupils, tablet_client):
    sent = send(CHOICE)
    asking.answer(sent, pupils[0].pk, "1")
    reply = give(tablet_client, sent, pupils[0], "0")
    assert (reply["state"], tries(sent)) == ("doubt", [("1", "1")])
    give(tablet_client, sent, pupils[0], "0", **reply["yes"])
    assert tries(sent) == [("1", "0")]


def test_an_answer_held_up_until_the_next_game_is_kept_as_late(send, lesson, pupils, tablet_client):
    sent = send(CHOICE)
    asking.reveal(sent)
    lifecycle.play_another(lesson, cast.rules("swimming"))
    give(tablet_client, sent, pupils[0], "1")
    assert sent.answers.get().is_late


def test_writing_reaches_the_board_only_as_the_teacher_read_and_picked_it(
    send, lesson, pupils, owner_client, tablet_client
):
    sent = send(SENTENCE)
    given = asking.answer(sent, pupils[0].pk, "<u>kindly")

    def shown(page):
        return owner_client.get(reverse(page, args=[lesson.pk])).text

    def pick(words):
        owner_client.post(url("pick_answer", sent), {"answer": given.pk, "words": words})

    assert "&lt;u&gt;kindly" in shown("control")
    assert "kindly" not in shown("board") + tablet_client.get(reverse("tablet")).text
    pick("<u>kindly")
    asking.answer(sent, pupils[0].pk, "rudely")
    assert "&lt;u&gt;kindly" in shown("board")
    pick("")
    pick("<u>kindly")
    assert not any(words in shown("board") for words in ("kindly", "rudely"))


def test_only_three_sentences_are_picked(send, pupils):
    sent = send(SENTENCE)
    for pupil in pupils:
        asking.pick(sent, asking.answer(sent, pupil.pk, "Luck").pk, "Luck")
    assert sent.answers.exclude(picked="").count() == 3


def test_a_sentence_has_at_most_280_characters(send, pupils, tablet_client):
    sent = send(SENTENCE)
    assert "room for 280" in give(tablet_client, sent, pupils[0], "a" * 281)["message"]
    assert give(tablet_client, sent, pupils[0], "a" * 280)["state"] == "saved"


def test_erasing_a_pupil_takes_their_writing_off_the_board(
    send, lesson, school_class, pupils, owner_client
):
    sent = send(SENTENCE)
    asking.pick(sent, asking.answer(sent, pupils[0].pk, "kindly").pk, "kindly")
    merging.erase([pupils[0]])
    assert not PupilAnswer.objects.exists()
    assert "kindly" not in owner_client.get(reverse("board", args=[lesson.pk])).text


def test_merging_keeps_the_earlier_first_try_and_the_later_answer(send, pupils):
    sent = send(CHOICE)
    asking.answer(sent, pupils[0].pk, "0")
    asking.answer(sent, pupils[1].pk, "1")
    merging.merge(pupils[0], pupils[1])
    assert list(pupils[0].answers.values_list("first", "final")) == [("0", "1")]


@pytest.mark.parametrize(
    ("kind", "fields", "right"),
    [
        ("choice", {"A": "Six", "B": "Eight", "D": "Seven", "right": "D"}, "2"),
        ("choice", {"A": "Seven", "B": "Six", "right": "A"}, "0"),
        ("number", {"right": "0"}, "0"),
        ("line", {"low": 0, "high": 30, "right": "21,4"}, "21"),
        ("line", {"low": 0, "high": 99, "right": "98"}, "95"),
        ("likelihood", {"right": "4/5"}, "9/10"),
    ],
)
def test_a_teachers_own_question_is_sent_once_and_outlives_its_deletion(
    kind, fields, right, lesson, owner, owner_client
):
    for _tap in range(2):
        address = reverse("write_question", args=[lesson.pk], query={"kind": kind})
        owner_client.post(address, {"words": "Which?"} | fields)
    owner_client.post(reverse("delete_question", args=[lesson.pk, owner.questions.get().pk]))
    question = lesson.questions.get().question
    assert question.mark(question.read(right))
    assert not owner.questions.exists()


def test_a_colleagues_question_can_be_neither_sent_nor_deleted(lesson, colleague, owner_client):
    theirs = colleague.questions.create(written=CHOICE)
    page = owner_client.post(reverse("ask", args=[lesson.pk]), {"one": theirs.pk})
    owner_client.post(reverse("delete_question", args=[lesson.pk, theirs.pk]))
    assert "not on offer" in page.text
    assert (lesson.questions.count(), colleague.questions.count()) == (0, 1)


def test_a_show_of_hands_counts_with_the_answers(send, lesson, pupils, owner_client):
    sent = send(NUMBER)
    asking.answer(sent, pupils[0].pk, "7")
    hands = {"number0": "7", "hands0": 2, "number1": "7.0", "hands1": 1}
    owner_client.post(url("show_of_hands", sent), hands)
    assert "4 of 5 answered" in owner_client.get(reverse("board", args=[lesson.pk])).text


def test_a_question_waits_at_its_own_step(send, lesson):
    sent = send(CHOICE)
    pacing.pace(lesson, {"stage": "demo"})
    assert not asking.open_questions(lesson)
    pacing.pace(lesson, {"stage": "join"})
    assert list(asking.open_questions(lesson)) == [sent]


def test_query_counts_are_the_same_for_5_pupils_and_35(send, owner, owner_client):
    def queries(size):
        school_class = cast.make_class(owner, [f"Pupil {n}" for n in range(size)], f"Of {size}")
        lesson, pupils = lifecycle.start(school_class, cast.rules()), school_class.pupils.all()
        tablet = Client()
        tablet.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, pupils)
        sent = send(SENTENCE, lesson)
        for pupil in pupils[1:]:
            asking.answer(sent, pupil.pk, "Luck")
        first = pupils[0]
        with CaptureQueriesContext(connection) as made:
            assert give(tablet, sent, first, "Luck")["state"] == "saved"
            tablet.get(reverse("tablet"))
            for page in ("board", "control", "ask"):
                owner_client.get(reverse(page, args=[lesson.pk]))
        return len(made)

    assert queries(5) == queries(35)


@pytest.mark.parametrize(
    ("typed", "said", "kept"), [("12", "Saved!", [("12", "12")]), ("x", "Type one number", [])]
)
def test_a_plain_form_gets_a_page_that_says_what_happened(
    send, tablet_client, pupils, typed, said, kept
):
    sent = send(NUMBER)
    fields = {"plain": 1, "key": uuid4(), "pupil": pupils[1].pk, "answer": typed}
    page = tablet_client.post(url("log_answer", sent), fields, follow=True)
    assert [said in str(each) for each in page.context["messages"]] == [True]
    assert (page.context["table"].seat.pupil, tries(sent)) == (pupils[1], kept)
