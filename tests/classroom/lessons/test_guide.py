"""Next alone teaches a whole lesson, and Back retraces it."""

import re
from html import unescape

import pytest
from django.urls import reverse

from classroom.exhibits.exact import ExactCumulative
from classroom.lessons import lifecycle, pacing
from classroom.lessons.guide import Guide
from classroom.lessons.plans import PLANS
from classroom.lessons.register import Register
from classroom.models import Source
from classroom.questions import asking
from classroom.questions.how_long import luck
from classroom.questions.open_questions import OpenQuestions
from classroom.understanding import stored_answers
from races.misconceptions import MISCONCEPTIONS
from tests import cast
from tests.classroom.past import add_results


def guide(lesson):
    lesson.refresh_from_db()
    return Guide(lesson, OpenQuestions(lesson))


def place(lesson):
    now = guide(lesson).now
    return f"{lesson.stage}.{now.slug}"


@pytest.fixture
def tap(owner_client):
    def tap(button, times=1):
        for _ in range(times):
            assert owner_client.post(button.url, {button.name: button.value}).status_code == 302

    return tap


@pytest.fixture
def walk(lesson, tap):
    def walk(way="next", times=1):
        places = [place(lesson)]
        while (button := getattr(guide(lesson), way)) and button.name:
            tap(button, times)
            places.append(place(lesson))
            assert len(places) < 60, places
        return places

    return walk


@pytest.fixture
def raced(lesson):
    add_results(lesson, [18, 18, 21, 25, 28])
    lesson.predictions.create(turns=20)
    return lesson


TICKET = ["exit.ticket", *["exit.show", "exit.reveal"] * 3, "exit.thanks"]
HOW_LONG = [
    *("join.join", "demo.rules", "demo.still", "demo.reveal", "predict.guess", "race.race"),
    *("look.dots", "look.mode", "look.range", "look.place", "look.towers", "look.mean"),
    "look.working",
    *("compare.wonder", "compare.reveal", "compare.guesses", "compare.vote", "compare.verdict"),
    "compare.simulated",
    *TICKET,
]


@pytest.mark.parametrize("times", [1, 2], ids=["once", "every tap arrives twice"])
def test_next_teaches_how_long_is_a_race(raced, walk, times):
    assert walk(times=times) == HOW_LONG
    assert guide(raced).next.url == reverse("end_lesson", args=[raced.pk])
    assert raced.questions.count() == 6


def test_back_retraces_the_lesson_and_covers_the_odds_again(raced, walk):
    walk()
    assert walk("back") == HOW_LONG[::-1]
    assert (raced.revealed, raced.uncovered) == (False, 0)


@pytest.mark.parametrize("level", ["younger", "older"])
@pytest.mark.parametrize("plan", PLANS)
def test_next_reaches_every_moment_of_every_plan_in_order(raced, walk, plan, level):
    pacing.pace(raced, {"plan": plan, "level": level})
    places = iter(walk())
    for stage, step in raced.steps.items():
        assert step.minutes
        for moment in step.route():
            assert f"{stage}.{moment.slug}" in places


def test_with_no_results_next_passes_by_what_would_be_empty(lesson, walk):
    pacing.pace(lesson, {"stage": "compare"})
    assert walk() == ["compare.wonder", "compare.reveal", *TICKET]


def test_an_ended_lesson_is_looked_through_both_ways_and_asks_nothing(raced, walk):
    lifecycle.end(raced)
    assert walk() == walk("back")[::-1]
    assert not raced.questions.exists()


def test_next_sees_a_question_from_ask_through_and_returns_to_the_same_place(raced, tap):
    pacing.pace(raced, {"stage": "look", "uncovered": 1})
    asking.send(raced, luck.who_wins)
    assert "going first helps" in guide(raced).now.listen
    for label in ("Reveal the answer", "Back to the lesson"):
        assert guide(raced).next.label == label
        tap(guide(raced).next)
    assert place(raced) == "look.mode"


def test_a_vote_that_was_closed_still_gets_its_verdict(raced):
    pacing.go_to(raced, "compare", "vote")
    asking.close(raced.questions.get())
    assert guide(raced).next.label == "Give the verdict"


@pytest.mark.parametrize(
    ("reached", "label"),
    [
        ("reveal", "Check our guesses"),
        ("vote", "Vote: is it surprising?"),
        ("verdict", "See more classes"),
    ],
)
def test_after_a_chart_that_no_moment_shows_next_goes_on_from_where_it_was(raced, reached, label):
    pacing.go_to(raced, "compare", "reveal" if reached == "reveal" else "vote")
    pacing.go_to(raced, "compare", reached)
    pacing.pace(raced, {"level": "older", "view": ExactCumulative.slug})
    assert guide(raced).next.label == label


def test_back_after_a_tap_too_many_lets_the_class_vote(raced, tap):
    pacing.go_to(raced, "compare", "vote")
    tap(guide(raced).next)
    tap(guide(raced).back)
    assert not asking.open_questions(raced).get().revealed


def test_back_never_reveals_what_was_skipped(raced, tap):
    pacing.pace(raced, {"stage": "exit"})
    tap(guide(raced).back)
    assert (place(raced), raced.revealed) == ("compare.wonder", False)


def test_a_skipped_vote_stays_out_of_the_record_until_a_late_answer_comes(raced, pupils):
    pacing.go_to(raced, "compare", "vote")
    assert len(stored_answers.read([raced]).questions) == 1
    pacing.go_to(raced, "compare", "verdict")
    assert stored_answers.read([raced]).questions == []
    asking.answer(raced.questions.get(), pupils[0].pk, "0")
    assert len(stored_answers.read([raced], pupils[1]).questions) == 1


def test_the_warning_beside_next_follows_the_results_with_no_new_bar(lesson, owner_client, pupils):
    pacing.pace(lesson, {"stage": "race"})
    seen = lesson.version
    cast.add_result(lesson, pupils[0], 20, Source.KEYPAD)
    poll = owner_client.get(reverse("board_poll", args=[lesson.pk]), {"v": seen}).text
    assert re.search(rf'id="next-warning"[^>]*hx-swap-oob[^>]*>{len(pupils) - 1} results', poll)
    assert 'id="bar"' not in poll


def test_next_warns_until_every_pupil_has_answered_the_whole_ticket(lesson, pupils):
    cast.tablet_cookie(lesson, pupils)
    pacing.pace(lesson, {"stage": "exit"})
    first, *others = lesson.step.sent()
    for pupil in pupils:
        asking.answer(first, pupil.pk, "0")
    for sent in others:
        asking.answer(sent, pupils[0].pk, "0")
    assert guide(lesson).warning(Register(lesson)) == f"{len(pupils) - 1} yet to answer"
    asking.reveal(first)
    assert guide(lesson).warning(Register(lesson)) == ""


def test_with_no_tablets_next_waits_for_each_questions_hands(lesson, pupils, owner_client):
    pacing.pace(lesson, {"stage": "exit"})
    first = lesson.step.sent()[0]
    warnings = []
    for _tap in range(4):
        warnings.append(guide(lesson).warning(Register(lesson)))
        tap = guide(lesson).next
        owner_client.post(tap.url, {tap.name: tap.value})
        asking.count_hands(first, {"0": 3})
    assert warnings == ["", "2 yet to answer", "", "5 yet to answer"]


@pytest.mark.parametrize(("hands", "slug"), [({"0": 3, "2": 1}, "due"), ({"2": 1}, "streaks")])
def test_a_reveal_advises_on_what_this_class_got_wrong(lesson, owner_client, hands, slug):
    pacing.pace(lesson, {"stage": "exit"})
    asking.count_hands(lesson.step.sent()[0], hands)
    for _tap in range(2):
        tap = guide(lesson).next
        owner_client.post(tap.url, {tap.name: tap.value})
    assert guide(lesson).now.do == f"If many were wrong: {MISCONCEPTIONS[slug].remedy}"


def test_the_prompts_are_on_the_control_page_and_not_on_the_board(raced, owner_client):
    pacing.pace(raced, {"stage": "compare"})
    now = guide(raced).now
    board, control = (
        unescape(owner_client.get(reverse(page, args=[raced.pk])).text)
        for page in ("board", "control")
    )
    assert all(str(words) in control and str(words) not in board for words in (now.ask, now.listen))
    assert "21.36" not in board + control
    assert not re.search(r"\b21\.4\b(?![^<]*>)", board + control)


@pytest.mark.parametrize("moment", ["lunch.eat", "look", "look.mean.x", ""])
def test_a_moment_of_no_step_is_refused(lesson, owner_client, moment):
    answer = owner_client.post(reverse("pace", args=[lesson.pk]), {"moment": moment})
    assert answer.status_code == 400
