"""Setting a brief, and how it measures and judges a course."""

from random import Random
from statistics import fmean

import pytest
from django.urls import reverse

from classroom.lessons.designs import briefs
from classroom.models import Lesson
from tests import cast

CLOSE = {"brief": "close", "to_beat": 22.5}


def set_brief(client, school_class, game="marathon", **sent):
    usual = {"plan": "design", "school_class": school_class.pk, "level": "younger", "races_each": 1}
    sent = {f"setup-{name}": value for name, value in sent.items()}
    return client.post(f"{reverse('new_lesson')}?game={game}", usual | sent)


@pytest.mark.parametrize(
    ("sent", "words"),
    [
        ({}, "An average of 15 turns"),
        ({"brief": "own", "turns": "12"}, "An average of 12 turns"),
        ({"brief": "pacemaker", "turns": "junk"}, "Beat the pacemaker half the time"),
        ({"brief": "close"}, "As many photo finishes as you can"),
        ({"brief": "close", "game": "swimming"}, "As many close finishes as you can"),
    ],
)
def test_the_teacher_sets_a_brief(owner_client, school_class, sent, words):
    page = set_brief(owner_client, school_class, **sent).url
    assert words in owner_client.get(page).text


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ({"brief": "own", "turns": "3"}, "luckiest race must take 3"),
        ({"brief": "own", "turns": "51"}, "too slow for a class"),
        ({"brief": "own", "turns": ""}, "Type a whole number"),
        ({"brief": "pacemaker", "game": "swimming"}, "no pacemaker"),
    ],
)
def test_a_brief_out_of_reach_is_refused_with_its_cause(owner_client, school_class, sent, cause):
    assert cause in set_brief(owner_client, school_class, **sent).text
    assert not Lesson.objects.exists()


@pytest.mark.parametrize(
    ("slug", "exact"), [("average", 21.36), ("close", 22.5), ("pacemaker", 37.9)]
)
def test_a_briefs_tests_estimate_the_figure_that_it_is_judged_by(slug, exact):
    rules, source = cast.rules(), Random(1)
    brief = briefs.BRIEFS[slug]({}, rules)
    assert brief.figure(rules) == pytest.approx(exact, abs=0.05)
    estimates = [brief.estimate(brief.simulate(rules, source)) for _ in range(200)]
    assert fmean(estimates) == pytest.approx(exact, abs=brief.near / 2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"length": 9}, "10 to 60 squares"),
        ({"length": 61}, "10 to 60 squares"),
        ({"pace": ",".join("2" * 11)}, "dice must matter"),
        ({"jumps": "2:41"}, "over too soon"),
        ({"jumps": "41:1,39:2,38:3"}, "too slow"),
    ],
)
def test_limits_rule_out_trivial_and_endless_courses(options, cause):
    assert cause in briefs.CloseBrief(CLOSE, cast.rules()).objection(cast.rules(**options))


def test_a_figure_is_judged_as_the_class_reads_it():
    brief = briefs.AverageBrief({}, cast.rules())
    said = [brief.judge(figure).words for figure in (15.54, 15.56, 13.5, 13.4)]
    assert said == ["On target!", "A little high", "A little low", "Too low"]
