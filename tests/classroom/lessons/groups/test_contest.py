"""Setting up "Does it matter?"."""

from html import unescape

import pytest
from django.urls import reverse

from classroom.lessons import lifecycle, pacing
from classroom.lessons.groups.contest import Contest
from classroom.lessons.plans.contest_form import earlier_lessons
from classroom.models import Lesson
from races.gaps.matchups import ready_pairs
from tests import cast
from tests.classroom.lessons.groups.two_groups import NO_WALL, SPRINT, WALL, join, sides
from tests.classroom.past import add_results

NEW = reverse("new_lesson")


@pytest.fixture
def choices(school_class):
    plain = {"school_class": school_class.pk, "level": "younger", "races_each": 1}
    return {"plan": "does-it-matter", **plain}


@pytest.fixture
def sentence(owner_client, choices):
    def sentence(**more):
        return unescape(owner_client.get(NEW, choices | more, headers={"HX-Request": "true"}).text)

    return sentence


@pytest.fixture
def earlier(school_class):
    lesson = lifecycle.start(school_class, WALL)
    add_results(lesson, [20, 21, 25])
    lifecycle.end(lesson)
    return lesson


@pytest.fixture
def against_earlier(earlier, choices):
    [offered] = earlier_lessons(earlier.school_class)
    return choices | {"setup-question": "wall", "setup-earlier": offered.key}


def made():
    return Lesson.objects.get(plan="does-it-matter")


def rules_of(lesson):
    return [group.rules for group in Contest.of(lesson).sides]


@pytest.mark.parametrize("slug", ready_pairs())
def test_a_question_is_one_tap(owner_client, choices, slug):
    matchup, first, second = ready_pairs()[slug]
    owner_client.post(f"{NEW}?game={first.game}", choices | {"setup-question": slug})
    assert (rules_of(made()), made().name) == ([first, second], matchup.question)


def test_any_two_rule_sets_of_one_game_will_do(owner_client, choices):
    own = choices | {"setup-question": "own", "hills": "3-4"}
    for first, problem in ("game=swimming", "same game"), ("length=0", "cannot be played"):
        assert problem in owner_client.post(NEW, own | {"setup-first": first}).text
    owner_client.post(NEW, own | {"setup-first": SPRINT.query})
    assert rules_of(made()) == [SPRINT, cast.rules(hills="3-4")]


def test_the_teacher_is_told_this_classs_chance_and_offered_enough_races(sentence, pupils):
    said = sentence()
    assert "With 15 and 15 results, the chance of seeing the gap the right way round is 86%" in said
    assert "“we cannot tell yet” about 84 times in 100" in said
    assert "Take 3 races each" in said
    assert "slower" not in said
    assert "Take" not in sentence(races_each=3)
    pupils[0].delete()
    assert "With 28 and 30 results" in sentence(races_each=2)


def test_equal_rules_have_no_gap_to_find(sentence):
    assert "no true gap" in sentence(**{"setup-question": "own"})


def test_an_earlier_lesson_is_the_first_group_and_everyone_races_the_other_side(
    owner_client, against_earlier, sentence, pupils
):
    assert "With 3 and 30 results" in sentence(**against_earlier)
    owner_client.post(NEW, against_earlier)
    lesson = made()
    join(lesson, pupils[:2]), join(lesson, pupils[2:4])
    assert (rules_of(lesson), sides(lesson, pupils[:4])) == ([WALL, NO_WALL], [1] * 4)
    assert "earlier" not in lesson.its_plan.settings_for_a_copy


def test_an_earlier_lesson_must_fit_the_question_and_be_over(
    owner_client, against_earlier, earlier, sentence
):
    Lesson.objects.update(rules=SPRINT)
    [offered] = earlier_lessons(earlier.school_class)
    sent = against_earlier | {"setup-earlier": offered.key}
    assert "raced neither side" in sentence(**sent)
    assert "raced neither side" in owner_client.post(NEW, sent).text
    lifecycle.reopen(earlier)
    assert "under way again" in owner_client.post(NEW, sent).text


def test_another_teachers_lesson_is_not_on_offer(owner_client, against_earlier, django_user_model):
    theirs = cast.make_class(django_user_model.objects.create_user("stranger"))
    Lesson.objects.update(school_class=theirs)
    assert "Choose another" in owner_client.post(NEW, against_earlier).text


def test_the_earlier_results_are_those_at_the_start_whatever_happens_later(
    owner_client, against_earlier, earlier
):
    owner_client.post(NEW, against_earlier | {"later": 1})
    earlier.results.filter(turns=25).update(turns=22)
    lesson = made()
    lifecycle.start_prepared(lesson)
    earlier.delete()
    pacing.pace(lesson, {"stage": "our-gap", "view": "two-averages"})
    assert 'id="average-0">21.0<' in owner_client.get(lesson.get_absolute_url()).text


def test_a_prepared_lesson_opens_on_its_own_choices_and_outlives_the_earlier(
    owner_client, against_earlier, earlier
):
    assert (
        "With 3 and 30" in owner_client.post(NEW, against_earlier | {"later": 1}, follow=True).text
    )
    form = owner_client.get(reverse("edit_lesson", args=[made().pk])).context["own_form"]
    assert form["question"].value() == "wall"
    assert form["earlier"].value() == against_earlier["setup-earlier"]
    earlier.delete()
    lifecycle.start_prepared(made())
    assert Contest.of(made()).earlier_results == [20, 21, 25]
