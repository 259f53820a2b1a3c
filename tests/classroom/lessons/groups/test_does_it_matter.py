"""The lesson's steps, and what the record keeps of them."""

import csv
import io
import re
from html import unescape

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from classroom.lessons import lifecycle, pacing, preparing
from classroom.lessons.groups import dealing
from classroom.lessons.groups.contest import settings_for
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.plans.contest_form import earlier_lessons
from classroom.questions import asking
from classroom.record import comparison
from tests.classroom.lessons.groups.two_groups import NO_WALL, WALL, join, race, start
from tests.classroom.lessons.test_no_way_to_the_answer import TEACHERS_OWN, Crawler


@pytest.fixture
def board(owner_client):
    def board(lesson, stage, moment):
        pacing.go_to(lesson, stage, moment)
        page = owner_client.get(lesson.get_absolute_url()).text
        return " ".join(unescape(re.sub("<[^>]*>", " ", page)).split())

    return board


def rows(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.mark.parametrize(
    ("first", "second", "gap", "verdict", "reveal"),
    [
        ([18, 19, 19, 20], [23, 24, 24, 25], "took 5.0 more", "2 make a gap", "we could tell"),
        ([20, 22], [21, 21], "A tie!", "Our gap is 0", "Our groups tied"),
        ([24], [20], "one race against one", "too few results", "pointed the wrong way"),
        ([19, 23], [20, 22, 24], "sizes: 2 and 3", "cannot tell yet", "we could not tell"),
        ([], [20], "“No wall” has no results", "needs results from both", "has no results"),
    ],
)
def test_any_results_get_sensible_words(lesson, board, first, second, gap, verdict, reveal):
    race(lesson, first, second)
    assert gap in board(lesson, "our-gap", "averages")
    assert verdict in board(lesson, "luck", "verdict")
    revealed = board(lesson, "exact-gap", "reveal")
    assert reveal in revealed
    assert "“With the wall” takes" in revealed


def test_a_gap_that_is_not_the_rounded_averages_difference_says_why(lesson, board):
    race(lesson, [20, 20, 21], [21, 22, 22])
    said = board(lesson, "our-gap", "averages")
    assert all(words in said for words in ("20.3", "21.7", "took 1.3 more", "before we rounded"))
    assert "before we rounded" not in board(lesson, "exact-gap", "reveal")


def test_equal_rules_have_no_difference_to_spot(school_class):
    lesson = start(school_class, WALL, WALL)
    pacing.go_to(lesson, "groups", "rules")
    assert "the same rules" in lesson.step.moments()[0].ask


def test_a_prepared_lesson_says_what_it_compares(school_class, owner_client):
    setup = LessonSetup("does-it-matter", settings=settings_for(NO_WALL))
    lesson = preparing.prepare(school_class, WALL, setup)
    page = owner_client.get(reverse("prepared_lesson", args=[lesson.pk]))
    assert "<li>“No wall” against “With the wall”</li>" in page.text


@pytest.mark.parametrize("moment", ["wonder", "reveal"])
def test_tablets_still_offer_the_results_at_the_exit_ticket(lesson, pupils, moment):
    tablet = join(lesson, pupils[:1])
    pacing.go_to(lesson, "exact-gap", moment)
    pacing.go_to(lesson, "exit", "ticket")
    assert ('id="our-results"' in tablet.get(reverse("tablet")).text) == (moment == "reveal")


def test_nothing_exact_shows_before_the_reveal(lesson, pupils, board, owner_client):
    race(lesson, [16, 17], [28, 29])
    tablet = join(lesson, pupils[:1])
    secrets = re.compile(r"(?<![\d.])(20\.[45]\d?|21\.4|21\.36|0\.9\d?)(?!\d)")
    for stage, step in lesson.steps.items():
        for moment in step.route():
            if stage != "luck" and not moment.settings.get("revealed"):
                assert not secrets.search(board(lesson, stage, moment.slug)), moment
    pacing.go_to(lesson, "exact-gap", "wonder")
    assert Crawler(tablet, NO_WALL).leaks(reverse("tablet")) is None
    assert Crawler(owner_client, NO_WALL, TEACHERS_OWN).leaks(lesson.get_absolute_url()) is None
    assert len(set(secrets.findall(board(lesson, "exact-gap", "reveal")))) == 3


def test_guesses_by_tablet_and_by_hands_are_judged_but_not_late_ones(lesson, pupils, board):
    pacing.go_to(lesson, "guess-gap", "guess")
    sent = lesson.questions.get()
    assert sent.question.show("-2") == "“No wall” is slower by 2"
    asking.answer(sent, pupils[0].pk, "2")
    asking.count_hands(sent, {"-1": 2, "0": 1})
    board(lesson, "exact-gap", "reveal")
    asking.answer(sent, pupils[1].pk, "1")
    assert "1 of 4 guesses picked the slower" in board(lesson, "exact-gap", "guesses")


def test_the_share_waits_for_the_vote(lesson, pupils, board):
    race(lesson, [18, 20, 22], [19, 21, 23])
    assert "ways to shuffle" not in board(lesson, "luck", "vote")
    asking.answer(lesson.questions.get(), pupils[0].pk, "1")
    verdict = board(lesson, "luck", "verdict")
    assert "There are 20 ways to shuffle. 14 make" in verdict
    assert "1 It could be luck: we cannot tell yet Right answer" in verdict


def test_another_round_adds_to_the_results_and_has_its_own_vote(
    lesson, pupils, board, owner_client
):
    race(lesson, [22], [20])
    board(lesson, "luck", "vote")
    asking.answer(lesson.questions.get(), pupils[0].pk, "0")
    board(lesson, "luck", "verdict")
    assert "Another round" in board(lesson, "exact-gap", "reveal")
    for _tap in range(2):
        owner_client.post(reverse("pace", args=[lesson.pk]), {"act": "another-round"})
    lesson.refresh_from_db()
    assert (lesson.stage, lesson.races_each, lesson.revealed) == ("race-groups", 2, False)
    race(lesson, [18], [24])
    assert "took 2.0 more turns than “No wall”" in board(lesson, "our-gap", "averages")
    board(lesson, "luck", "vote")
    vote = asking.open_questions(lesson).get()
    assert (vote.revealed, vote.answers.count()) == (False, 0)


def test_each_group_pools_under_its_own_rules_only(lesson):
    race(lesson, [18, 19], [25])
    lifecycle.end(lesson)
    for rules, total in (NO_WALL, 37), (WALL, 25):
        [side] = comparison.sides([lesson.school_class], rules)
        assert side.average.total == total


@pytest.mark.parametrize(
    ("first", "names"), [(NO_WALL, ["No wall", "With the wall"]), (WALL, ["Group A", "Group B"])]
)
def test_exports_and_the_record_keep_the_groups_apart(
    school_class, pupils, owner_client, first, names
):
    lesson = start(school_class, first)
    race(lesson, [18], [25, 26])
    pacing.go_to(lesson, "guess-gap", "guess")
    asking.answer(lesson.questions.get(), pupils[0].pk, "2")
    dealing.move(lesson, pupils[0].pk, 0)
    pacing.pace(lesson, {"revealed": True})
    options = "standard" if first == WALL else "wall=none"

    def get(route, *args):
        return owner_client.get(reverse(route, args=[lesson.pk, *args]))

    exported = {r["Turns"]: (r["Group"], r["Options"]) for r in rows(get("export_lesson", "csv"))}
    second = names[1], "standard"
    assert exported == {"18": (names[0], options), "25": second, "26": second}
    [answer] = rows(get("export_lesson_answers"))
    assert (answer["Group"], answer["Options"]) == (names[0], options)
    sheet = load_workbook(io.BytesIO(get("export_lesson", "xlsx").content))["Lessons"]
    assert [row[-1] for row in sheet.values] == ["Group", *names]
    assert [row["Group"] for row in rows(get("our_results"))] == [*names, names[1]]
    groups = owner_client.get(reverse("compare_two"), {"first": lesson.pk}, follow=True)
    assert (list(groups.context["groups"].names), groups.context["groups"].sizes) == (names, (1, 2))
    card = unescape(owner_client.get(school_class.get_absolute_url()).text)
    assert f"“{names[1]}” took 7.50 more turns" in card


def test_an_earlier_group_is_in_the_pupils_copy_but_is_pooled_once(lesson, owner_client):
    race(lesson, [18, 19], [25])
    lifecycle.end(lesson)
    earlier = earlier_lessons(lesson.school_class)[0]
    setup = LessonSetup("does-it-matter", settings=settings_for(NO_WALL, earlier))
    later = lifecycle.start(lesson.school_class, NO_WALL, setup)
    race(later, [], [20])
    pacing.pace(later, {"revealed": True})
    copy = rows(owner_client.get(reverse("our_results", args=[later.pk])))
    assert [row["Group"] for row in copy] == ["Last time", "Last time", "This time"]
    assert comparison.sides([lesson.school_class], NO_WALL)[0].average.results == 3
