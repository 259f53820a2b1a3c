"""What the board says about a class's results."""

import json
import re
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom import access
from classroom.exhibits.class_data import Dots
from classroom.exhibits.exact import Expected, GuessesJudged
from classroom.exhibits.more_data import Simulated
from classroom.exhibits.pooled import Pooled, TableOnly
from classroom.exhibits.surprise import Surprising
from classroom.lessons import lifecycle, pacing
from classroom.lessons.register import Register
from classroom.models import Result
from races.core.sampling import sample
from tests import cast
from tests.classroom.past import past_lesson

REFERENCE = json.loads((Path(__file__).parents[2] / "reference" / "odds.json").read_text())


def give(lesson, turns):
    pupils = [*lesson.school_class.pupils.all(), *[None] * len(turns)]
    Result.objects.bulk_create(
        Result(lesson=lesson, pupil=pupil, turns=one)
        for pupil, one in zip(pupils, turns, strict=False)
    )


def scenes(lesson, revealed):
    """Take the lesson through everything that its board can show."""
    for stage in lesson.steps:
        pacing.pace(
            lesson, {"stage": stage, "level": "older", "uncovered": 6, "revealed": revealed}
        )
        for slug in [exhibit.slug for exhibit in lesson.step.on_offer()] or [""]:
            for as_table in (False, True) if slug else (False,):
                pacing.pace(lesson, {"view": slug, "as_table": as_table})
                yield slug


def figures(lesson, **pace):
    pacing.pace(lesson, {"stage": "look", "uncovered": 6} | pace)
    return {statistic.slug: statistic for statistic in Dots(Register(lesson)).statistics}


@pytest.mark.parametrize(
    ("options", "turns"),
    [
        ({}, []),
        ({}, [21]),
        ({}, [19, 19, 23, 23, 9999]),
        ({}, sample(cast.rules(), 3000, Random(1))),
        ({"length": 420, "hills": "1-300"}, [330, 345, 360, 401]),
        ({"pace": "2,2,2,2,2,2,2,2,2,2,2", "water": "none", "wall": "none"}, [21, 21]),
    ],
    ids=["none", "one", "ties and an outlier", "3000", "long course", "no luck in it"],
)
def test_every_scene_draws(owner_client, school_class, options, turns):
    lesson = lifecycle.start(school_class, cast.rules(**options))
    give(lesson, turns)
    for slug in scenes(lesson, revealed=True):
        page = owner_client.get(lesson.get_absolute_url()).text
        # Nobody here has guessed, or sits at a table.
        is_fed = turns and "guesses" not in slug and slug != TableOnly.slug
        if slug and (slug == "expected" or is_fed):
            assert ('id="figures"' if lesson.as_table else 'class="chart"') in page
        elif slug:
            assert "board-empty" in page or 'id="course"' in page


def test_statistics_are_uncovered_one_at_a_time(lesson):
    give(lesson, [19, 21, 21, 26])
    for uncovered, shown in enumerate([[], ["21"], ["21", "7"], ["21", "7", "21.8"]]):
        values = [statistic.value for statistic in figures(lesson, uncovered=uncovered).values()]
        assert values == shown + [""] * (3 - uncovered)


def test_the_older_level_adds_median_quartiles_and_mad(lesson):
    give(lesson, [19, 21, 21, 26])
    assert list(figures(lesson)) == ["mode", "range", "mean"]
    older = figures(lesson, level="older")
    assert [older[slug].value for slug in ("median", "quartiles", "mad")] == [
        "21",
        "20 to 23.5",
        "2.13",
    ]


def test_the_mean_shows_its_working(lesson):
    give(lesson, [19, 21, 21])
    working = "Add them all: 19 + 2×21 = 61.\nShare them out: 61 ÷ 3 ≈ 20.3."
    assert figures(lesson)["mean"].working == working


@pytest.mark.parametrize(("turns", "mode"), [([23, 19, 23, 19, 20], "19, 23"), ([19, 20], "none")])
def test_tied_modes_are_all_named(lesson, turns, mode):
    give(lesson, turns)
    assert figures(lesson)["mode"].value == mode


def test_the_mode_is_counted_and_not_read_off_a_wide_column(lesson):
    give(lesson, [300, 300, 341, 342, 343, 400])
    assert figures(lesson)["mode"].working.endswith("2 races took 300.")


def test_a_tables_caption_does_not_speak_of_the_charts_colours(owner_client, lesson):
    give(lesson, [21] * 30)
    for as_table in (False, True):
        pacing.pace(lesson, {"stage": "compare", "revealed": True, "as_table": as_table})
        page = owner_client.get(lesson.get_absolute_url()).text
        assert ("red shape" in page, "about 5 in 30 races take 21" in page) == (not as_table, True)


def test_one_wild_guess_does_not_move_the_classs_guess(owner_client, lesson):
    for guess in (18, 20, 9999):
        lesson.predictions.create(turns=guess)
    pacing.pace(lesson, {"stage": "compare", "revealed": True})
    page = owner_client.get(lesson.get_absolute_url()).text
    assert 'id="middle-guess">20<' in page
    assert "Middle guess 20<" in page


def test_the_guesses_stand_beside_both_averages(lesson):
    give(lesson, [20, 22])
    for guess in (15, 20, 22, 22):
        lesson.predictions.create(turns=guess)
    exhibit = GuessesJudged(Register(lesson))
    assert exhibit.caption().startswith("3 of us guessed 20 or 22,")
    assert re.findall(r">(\w+) average (21\.\d+)<", exhibit.chart()) == [
        ("Our", "21.0"),
        ("Exact", "21.4"),
    ]


def test_unfinished_and_excluded_races_are_never_numbers(owner_client, lesson):
    give(lesson, [20, 22, None, 90])
    lesson.results.filter(turns=90).update(excluded=True)
    pacing.pace(lesson, {"stage": "compare"})
    page = owner_client.get(lesson.get_absolute_url()).text
    assert 'id="class-average">21.0<' in page
    assert all(f">{n}<" in page for n in ("2 races counted.", "1 unfinished.", "1 left out."))
    assert "1 result is missing." in page


def test_expected_counts_are_whole_numbers_for_the_younger_and_never_zero(lesson):
    give(lesson, [21] * 29 + [12])
    rows = {row[0]: row[1:] for row in Expected(Register(lesson)).table().rows}
    assert (rows["21"], rows["12"]) == ([29, "5"], [1, "under 1"])
    pacing.pace(lesson, {"level": "older"})
    rows = {row[0]: row[1:] for row in Expected(Register(lesson)).table().rows}
    assert rows["21"] == [29, "5.2", "96.7%", "17.5%"]


@pytest.mark.parametrize("case", REFERENCE["class_average_95"], ids=str)
def test_an_average_is_unusual_one_turn_beyond_the_reference_sums(school_class, case):
    lesson, count = lifecycle.start(school_class, cast.rules(case["arguments"])), case["results"]
    low, high = case["low_sum"], case["high_sum"]
    verdicts = {low - 1: "Unusually fast", low: "Nothing unusual"}
    verdicts |= {high: "Nothing unusual", high + 1: "Unusually slow"}
    for total, verdict in verdicts.items():
        lesson.results.all().delete()
        give(lesson, [(total + index) // count for index in range(count)])
        exhibit = Surprising(Register(lesson))
        assert exhibit.caption().endswith(f"{verdict}, but close to the edge.")
        assert bool(exhibit.checks()) == (verdict != "Nothing unusual")


def test_the_verdict_is_in_a_childs_words(lesson):
    give(lesson, [22] * 27 + [21] * 3)
    assert Surprising(Register(lesson)).caption() == (
        "95 in 100 classes like ours average between 20.5 and 22.2.\n"
        "Our average is 21.9. Nothing unusual."
    )


def test_simulated_classes_hold_still_until_the_teacher_asks_for_new_ones(lesson):
    give(lesson, [21] * 30)
    first = Simulated(Register(lesson)).table().rows
    assert [row[0] for row in first[:2]] == ["Our class", "Simulated 1"]
    assert Simulated(Register(lesson)).table().rows == first
    pacing.pace(lesson, {"simulation": 1})
    assert Simulated(Register(lesson)).table().rows != first
    assert Result.objects.count() == 30


def test_only_finished_lessons_with_equal_rules_pool(owner, colleague, school_class):
    lesson = lifecycle.start(school_class, cast.rules(hills="14-16"))
    give(lesson, [20])
    past_lesson(cast.make_class(owner), [22, 24, None], cast.rules(hills="14,15,16"))
    past_lesson(school_class, [90])
    past_lesson(cast.make_class(colleague), [90], lesson.rules)
    give(lifecycle.start(cast.make_class(owner), lesson.rules), [12])
    caption = "Other lessons with our rules add 2 races."
    assert Pooled(Register(lesson)).caption() == caption


def test_no_lesson_page_holds_or_links_to_the_exact_average_before_the_reveal(
    owner_client, tablet_client, lesson
):
    give(lesson, [18, 19, 25])
    # Drawings are left out of the search only in their coordinates.
    leak = re.compile(r"21[.,](36|4\b)|/odds/")

    def leaks(client, route, *args):
        page = client.get(reverse(route, args=args)).text
        return leak.search(
            re.sub(r' (d|points|transform|[crxy12]+|width|height)="[^"]*"', "", page)
        )

    for _scene in scenes(lesson, revealed=False):
        assert not leaks(tablet_client, "tablet")
        assert not leaks(owner_client, "board", lesson.pk)
    for route in ("control", "lesson_results", "lesson_kit", "lesson_races", "lesson_activities"):
        assert not leaks(owner_client, route, lesson.pk)
    pacing.pace(lesson, {"stage": "compare", "view": "expected"})
    assert not leaks(owner_client, "board", lesson.pk)
    assert (
        owner_client.get(reverse("lesson_chart", args=[lesson.pk, "expected"])).status_code == 404
    )
    pacing.pace(lesson, {"revealed": True})
    assert leaks(owner_client, "board", lesson.pk)
    assert leaks(tablet_client, "tablet")


def test_the_board_is_nameless_unless_the_teacher_asks(owner_client, tablet_client, lesson):
    give(lesson, [18, 19, 20, 21, 25])
    for _scene in scenes(lesson, revealed=True):
        assert "Elif" not in owner_client.get(lesson.get_absolute_url()).text
    pacing.pace(lesson, {"stage": "look", "as_table": True, "show_names": True})
    assert "Elif" in owner_client.get(lesson.get_absolute_url()).text
    tablet = tablet_client.get(reverse("tablet")).text
    assert "Elif" not in tablet


def test_every_chart_downloads_as_a_whole_svg(owner_client, lesson):
    give(lesson, [18, 19, 25])
    lesson.predictions.create(turns=20)
    cast.tablet_cookie(lesson, list(lesson.school_class.pupils.all())[:2])
    for slug in filter(None, scenes(lesson, revealed=True)):
        response = owner_client.get(reverse("lesson_chart", args=[lesson.pk, slug]))
        assert response["Content-Disposition"].startswith("attachment")
        assert ElementTree.fromstring(response.content).tag == "{http://www.w3.org/2000/svg}svg"


def test_35_pupils_take_no_more_queries_than_5(owner, owner_client):
    def queries(size):
        lesson = lifecycle.start(cast.make_class(owner, cast.NAMES[:size]), cast.rules())
        pupils = list(lesson.school_class.pupils.all())
        tablet = Client()
        tablet.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, pupils)
        give(lesson, [21] * size)
        for pupil in pupils:
            lesson.predictions.create(pupil=pupil, turns=20)
        counts = []

        def count(client, route, *args):
            with CaptureQueriesContext(connection) as captured:
                assert client.get(reverse(route, args=args)).status_code == 200
            counts.append((route, lesson.stage, lesson.view, len(captured)))

        pacing.pace(lesson, {"show_names": True})
        for _scene in scenes(lesson, revealed=True):
            count(owner_client, "board", lesson.pk)
            count(tablet, "tablet")
        count(tablet, "tablet_names")
        count(owner_client, "control", lesson.pk)
        count(owner_client, "lesson_results", lesson.pk)
        return counts

    assert queries(5) == queries(35)
