import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom.lessons import lifecycle, pacing
from classroom.models import Result
from classroom.record import result_sets
from tests import cast
from tests.classroom.past import add_results, past_lesson

FAST, SLOW = [18, 19, 20, 21, 21, 22, 24], [21, 22, 23, 24, 25, 27]


@pytest.fixture
def two(school_class):
    return [
        past_lesson(school_class, FAST, cast.rules(wall="none"), revealed=True),
        past_lesson(school_class, SLOW, revealed=True),
    ]


def compare(client, first, second, **more):
    query = {"first": first.pk, "second": second.pk, **more}
    return client.get(reverse("compare_two"), query, follow=True)


def results(response):
    return [list(side) for side in response.context["groups"].results]


def test_two_lessons_get_their_gap_their_shuffles_and_the_exact_gap(owner_client, two):
    response = compare(owner_client, *two, boxes=1, shuffles=1000)
    assert results(response) == [FAST, SLOW]
    for said in ("took 2.95 more turns than “No wall”", "MADs.", "of 1,000 shuffles", "Exact gap"):
        assert said in response.text
    assert "is-dealt" in compare(owner_client, *two, shuffles=1).text
    assert "Suppose the rules" in compare(owner_client, *two, shuffles="many").text


def test_an_address_shows_the_same_two_after_another_lesson(owner_client, school_class, two):
    address = owner_client.get(reverse("compare_two")).url
    past_lesson(school_class, [30])
    assert results(owner_client.get(address)) == [SLOW, FAST]


def test_a_class_pools_one_rule_set_and_leaves_out_the_lesson_it_is_set_against(
    owner_client, owner, school_class, two
):
    past_lesson(school_class, [30, 31])
    Result.objects.filter(turns=31).update(excluded=True)
    puffins = past_lesson(cast.make_class(owner, name="Puffins"), [15]).school_class
    response = compare(owner_client, school_class, puffins)
    assert results(response) == [[*SLOW, 30], [15]]
    assert response.context["groups"].names == ("Otters", "Puffins")
    assert results(compare(owner_client, school_class, two[1])) == [[30], SLOW]
    assert "has no results yet" in compare(owner_client, puffins, puffins.lessons.get()).text


def test_two_lessons_of_one_day_have_different_names(owner_client, school_class):
    lessons = [past_lesson(school_class, turns) for turns in (FAST, SLOW)]
    assert len(set(compare(owner_client, *lessons).context["groups"].names)) == 2


def test_the_exact_gap_waits_until_both_were_revealed(owner_client, school_class, two):
    unrevealed = past_lesson(school_class, SLOW)
    assert "Exact gap" not in compare(owner_client, two[0], unrevealed).text
    assert "Exact gap" in compare(owner_client, two[0], unrevealed, exact=1).text


def test_nothing_shows_while_a_class_waits_for_the_answer(owner_client, school_class, two):
    under_way = lifecycle.start(school_class, cast.rules())
    add_results(under_way, SLOW)
    assert "groups" not in compare(owner_client, *two).context
    assert "still under way" in compare(owner_client, two[0], under_way, exact=1).text


def test_a_colleagues_lesson_is_as_good_as_deleted(owner_client, colleague, two):
    theirs = past_lesson(cast.make_class(colleague, name="Puffins"), SLOW)
    page = compare(owner_client, two[0], theirs).text
    assert "may be deleted" in page
    assert "Puffins" not in page
    assert "same results twice" in compare(owner_client, two[0], two[0]).text


def test_a_lesson_too_old_to_be_listed_still_opens(owner_client, school_class, two, monkeypatch):
    monkeypatch.setattr(result_sets, "LESSONS_OFFERED", 1)
    past_lesson(school_class, [30])
    assert results(compare(owner_client, *two)) == [FAST, SLOW]


def test_more_lessons_cost_no_more_queries(owner_client, owner, two):
    def queries():
        with CaptureQueriesContext(connection) as made:
            compare(owner_client, *two)
        return len(made)

    few = queries()
    for name in "ABC":
        past_lesson(cast.make_class(owner, name=name), FAST)
    assert queries() == few


def strips(client, school_class):
    cards = client.get(school_class.get_absolute_url()).context["cards"]
    return [card["gauge"] for card in cards if "gauge" in card]


def test_strips_share_one_labelled_scale_so_that_slower_is_to_the_right(owner_client, school_class):
    past_lesson(school_class, [23] * 30)
    past_lesson(school_class, [24] * 30, cast.rules(hills="14-16,24-26"))
    slower, faster = strips(owner_client, school_class)
    labels = [re.findall(r">([^<]+)</text>", strip) for strip in (slower, faster)]
    assert labels[0] == labels[1]
    assert {"22", "Average number of turns"} <= set(labels[0])
    right, left = (float(re.search(r'cx="([\d.]+)', strip)[1]) for strip in (slower, faster))
    assert left < right


def test_a_covered_lesson_leaves_no_trace_in_the_scale(owner_client, school_class):
    past_lesson(school_class, [11, 12], cast.rules("swimming"))
    alone = strips(owner_client, school_class)
    past_lesson(school_class, SLOW)
    add_results(lifecycle.start(school_class, cast.rules()), FAST)
    assert strips(owner_client, school_class) == alone


def test_pupils_get_the_results_only_after_the_reveal_sorted_and_nameless(tablet_client, lesson):
    add_results(lesson, [24, 19, None, 21, 99])
    Result.objects.filter(turns=99).update(excluded=True)
    address = reverse("our_results", args=[lesson.pk])
    pacing.pace(lesson, {"stage": "look"})
    assert tablet_client.get(address).status_code == 404
    assert address not in tablet_client.get(reverse("tablet")).text
    pacing.pace(lesson, {"stage": "compare", "revealed": True})
    assert address in tablet_client.get(reverse("tablet")).text
    assert tablet_client.get(address).content.decode("utf-8-sig").splitlines() == [
        "Group,Rules,Turns",
        *(f'42 km,"Dice Marathon, 42 km",{turns}' for turns in (19, 21, 24)),
    ]
