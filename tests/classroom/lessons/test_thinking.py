"""Pupils commit before the board tells them: the mean, the verdict, and the exit ticket."""

import pytest
from django.urls import reverse

from classroom.exhibits.surprise import Surprising
from classroom.lessons import lifecycle
from classroom.lessons.register import Register
from classroom.questions import asking
from tests import cast

VERDICT = ("nusual", "95 in 100", "Let’s check", "Did everyone finish")


@pytest.fixture
def tap(lesson, owner_client):
    def tap(**settings):
        assert owner_client.post(reverse("pace", args=[lesson.pk]), settings).status_code == 302
        lesson.refresh_from_db()
        return owner_client.get(lesson.get_absolute_url()).text

    return tap


def give(lesson, turns):
    for number, each in enumerate(turns, 1):
        lesson.results.create(number=number, turns=each)


def in_front(lesson):
    return [sent.slug for sent in asking.open_questions(lesson)]


def test_no_screen_gives_the_verdict_until_the_teacher_does(lesson, tap, tablet_client):
    give(lesson, [17, 18, 18, 17, 19])
    tap(stage="compare", revealed=True)
    pages = [tap(view="surprising"), tablet_client.get(reverse("tablet")).text]
    assert in_front(lesson) == ["race-surprise-vote"]
    asking.close(lesson.questions.get())
    pages += [tap(as_table=True), tap(as_table=False), tablet_client.get(reverse("tablet")).text]
    assert not [word for word in VERDICT for page in pages if word in page]
    board = tap(act="verdict")
    assert all(word in board for word in VERDICT)
    assert "Give the verdict" not in board


def test_the_class_votes_once_however_often_the_teacher_comes_back(lesson, tap):
    give(lesson, [20, 22])
    tap(stage="compare", revealed=True, view="surprising")
    tap(view="expected")
    assert in_front(lesson) == []
    tap(view="surprising")
    assert in_front(lesson) == ["race-surprise-vote"]
    tap(act="verdict")
    assert "Nothing unusual" in tap(view="surprising")
    assert (in_front(lesson), lesson.questions.count()) == ([], 1)


def test_the_verdict_says_how_tablets_and_hands_voted(lesson, tap, pupils):
    give(lesson, [20, 22])
    tap(stage="compare", revealed=True, view="surprising")
    vote = lesson.questions.get()
    for pupil, choice in zip(pupils, "012", strict=False):
        asking.answer(vote, pupil.pk, choice)
    asking.count_hands(vote, {"0": 4, "1": 1})
    assert "3 of 8 voted “surprising”." in tap(act="verdict")
    assert asking.answer(vote, pupils[3].pk, "0").is_late
    assert "3 of 8 voted “surprising”." in tap(view="surprising")
    asking.reopen(vote)
    tap(view="surprising")
    assert in_front(lesson) == []


def test_the_vote_cannot_be_sent_before_the_reveal(lesson, tap):
    give(lesson, [20, 22])
    assert "21.4" not in tap(stage="compare", view="surprising")
    assert not lesson.questions.exists()


@pytest.mark.parametrize(
    ("total", "verdict"),
    [
        (600, "Unusually fast."),
        (613, "Unusually fast, but close to the edge."),
        (618, "Nothing unusual, but close to the edge."),
        (630, "Nothing unusual."),
        (664, "Nothing unusual, but close to the edge."),
        (670, "Unusually slow, but close to the edge."),
        (690, "Unusually slow."),
    ],
)
def test_close_to_the_edge_is_said_to_be_close(lesson, total, verdict):
    give(lesson, [(total + index) // 30 for index in range(30)])
    assert Surprising(Register(lesson)).caption().endswith(verdict)


def test_pupils_place_the_mean_just_before_it_is_uncovered(lesson, tap, pupils):
    give(lesson, [18, 18, 21, 25, 28])
    assert 'value="look.place"' in tap(stage="look", uncovered=2)
    tap(act="place-mean")
    assert 'value="look.towers"' in tap(act="place-mean")
    sent = lesson.questions.get()
    assert sent.question.line.dots == (18, 18, 21, 25, 28)
    assert [sent.question.mark(place) for place in ("18", "22")] == [False, True]
    assert sent.question.misconception("18") == "tallest-is-mean"
    assert "110 ÷ 5" in tap(uncovered=3)
    assert in_front(lesson) == []
    assert asking.answer(sent, pupils[0].pk, "22").is_late


def test_a_statistic_on_the_board_is_no_longer_asked_for(lesson, tap):
    give(lesson, [18, 18, 21, 25, 28])
    tap(stage="look", uncovered=3)
    offered = [each.slug for each in lesson.step.ready_questions()]
    assert offered == ["race-our-slowest", "race-what-we-notice"]


def test_the_ticket_is_sent_on_arrival_and_only_once(lesson, tap):
    assert "21.4" not in tap(stage="exit")
    ticket = in_front(lesson)
    assert len({sent.question.right for sent in lesson.questions.all()}) == len(ticket) == 3
    asking.close(lesson.questions.first())
    tap(stage="compare")
    tap(stage="exit")
    assert (in_front(lesson), lesson.questions.count()) == (ticket, 3)


def test_a_pupil_is_done_after_all_three_and_the_board_names_nobody(lesson, tap, pupils):
    tap(stage="exit")
    ticket = lesson.step.sent()
    for pupil, answered in zip(pupils, (3, 3, 2), strict=False):
        for sent in ticket[:answered]:
            asking.answer(sent, pupil.pk, "0")
    board = tap(show_names=True)
    assert f"Exit ticket: 2 of {len(pupils)} done" in board
    assert not any(pupil.name in board for pupil in pupils)


def test_a_race_without_luck_still_has_three_questions(lesson, tap):
    lesson.rules = cast.rules(pace="2,2,2,2,2,2,2,2,2,2,2", water="none", wall="none")
    lesson.save()
    tap(stage="exit")
    assert in_front(lesson) == ["race-no-seven-yet", "race-commonest-total", "race-who-wins"]


def test_looking_through_an_ended_lesson_asks_nothing(lesson, tap):
    give(lesson, [20, 22])
    lifecycle.end(lesson)
    assert "Nothing unusual" in tap(stage="compare", revealed=True, view="surprising")
    tap(stage="exit")
    assert not lesson.questions.exists()
