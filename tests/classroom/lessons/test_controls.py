"""The teacher's controls after Back, on a second screen, and when pupils come and go."""

import html
import re

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.lessons import lifecycle, pacing
from classroom.lessons.register import Register
from classroom.models import Lesson, Source
from tests import cast
from tests.classroom.lessons.test_lessons import HTMX, at, poll_url

PLAN = {"level": "younger", "races_each": 1}


@pytest.fixture
def choose(owner_client, lesson):
    """Sends the first game's "Play another game" page, as Back brings it up again."""

    def choose(game, **options):
        return owner_client.post(f"{at(lesson, 'next_lesson')}?game={game}", PLAN | options)

    return choose


def action_of(page):
    return html.unescape(re.search(r'<form method="post"[^>]* action="([^"]+)"', page.text)[1])


def test_another_game_opens_on_the_present_rules(owner_client, school_class):
    rules = cast.rules(second_wind=1, hills="14-16")
    url = at(lifecycle.start(school_class, rules), "next_lesson")
    for query in ("", "?from=control", "?game=marathon"):
        page = owner_client.get(url + query)
        form = page.context["rules_form"]
        assert form.is_valid()
        assert form.rules == rules
        assert "game=marathon" in action_of(page)
    assert owner_client.get(url + "?game=swimming").context["rules_form"].game.slug == "swimming"


def test_another_game_warns_of_missing_results(owner_client, lesson, pupils):
    assert "not come in" not in owner_client.get(at(lesson, "next_lesson")).text
    cast.add_result(lesson, pupils[0], 21, Source.KEYPAD)
    assert "4 results have not come in" in owner_client.get(at(lesson, "next_lesson")).text


def test_a_choice_made_again_after_back_replaces_the_first(
    choose, owner_client, tablet_client, lesson
):
    phone = poll_url(owner_client, choose("swimming").url + "control/")
    answer = choose("swimming", lengths=8)
    following = Lesson.objects.exclude(pk=lesson.pk).get()
    assert answer.url == following.get_absolute_url()
    assert (following.rules, following.code) == (cast.rules("swimming", lengths=8), lesson.code)
    assert lifecycle.latest(Lesson.objects.get(pk=lesson.pk)) == following
    assert at(following, "log_entry") in tablet_client.get(reverse("tablet")).text
    assert owner_client.get(phone, headers=HTMX)["HX-Redirect"] == at(following, "control")


def test_an_old_page_asks_before_it_ends_a_game_that_pupils_have_begun(
    choose, owner_client, pupils
):
    choose("swimming")
    second = Lesson.objects.get(ended_at=None)
    cast.add_result(second, pupils[0], 11, Source.KEYPAD)
    asked = choose("marathon", length=30)
    assert "the class has since begun Dice Swimming Race" in asked.text
    assert 'value="30"' in asked.text
    assert Lesson.objects.get(ended_at=None) == second
    owner_client.post(action_of(asked), PLAN | {"length": 30})
    assert Lesson.objects.get(ended_at=None).rules == cast.rules(length=30)
    assert second.results.count() == 1


def test_an_old_end_page_does_not_claim_to_have_ended_the_next_game(choose, owner_client, lesson):
    choose("swimming")
    page = owner_client.post(at(lesson, "end_lesson"), follow=True)
    assert page.redirect_chain[-1][0] == at(Lesson.objects.get(ended_at=None), "end_lesson")
    assert "The lesson has ended" not in page.text


@pytest.mark.parametrize("route", ["reopen_lesson", "next_lesson"])
def test_an_archived_class_has_no_open_lesson(owner_client, lesson, school_class, route):
    lifecycle.end(lesson)
    school_class.archived_at = timezone.now()
    school_class.save()
    assert "Otters is archived" in owner_client.post(at(lesson, route), PLAN, follow=True).text
    assert not Lesson.objects.filter(ended_at=None).exists()


def test_a_pupil_who_leaves_early_is_not_waited_for_and_their_race_counts(
    owner_client, tablet_client, lesson, pupils
):
    pacing.pace(lesson, {"races_each": 3})
    cast.add_result(lesson, pupils[0], 21, Source.KEYPAD)
    absent = at(lesson, "mark_absent", pupils[0].pk)
    assert absent in owner_client.get(at(lesson, "control")).text
    owner_client.post(absent, {"absent": "true"})
    assert (Register(lesson).turns, Register(lesson).due) == ([21], 13)
    owner_client.post(absent, {"absent": "false"})
    assert Register(lesson).due == 15


def test_there_are_never_more_guesses_than_are_due(owner_client, lesson, pupils):
    pacing.pace(lesson, {"stage": "predict"})
    for pupil in pupils:
        lesson.predictions.create(pupil=pupil, turns=20)
    owner_client.post(at(lesson, "mark_absent", pupils[0].pk), {"absent": "true"})
    assert ">5 of 5<" in owner_client.get(lesson.get_absolute_url()).text


def test_a_reopened_lesson_counts_only_those_who_join_again(
    owner_client, tablet_client, lesson, pupils
):
    cast.add_result(lesson, pupils[0], 21, Source.KEYPAD)
    for route in ("end_lesson", "reopen_lesson"):
        owner_client.post(at(lesson, route))
    assert "0 of 5 here" in owner_client.get(lesson.get_absolute_url()).text
    cast.tablet_cookie(lesson, pupils[1:2])
    assert "1 of 5 here" in owner_client.get(lesson.get_absolute_url()).text
    owner_client.post(at(lesson, "mark_rest_absent"))
    assert [line.name for line in Register(lesson).expected] == ["Amara", "Ben"]


def test_an_ended_lesson_cannot_be_paused(owner_client, lesson):
    lifecycle.end(lesson)
    owner_client.post(at(lesson, "pace"), {"paused": "true"})
    assert not Lesson.objects.get().paused
