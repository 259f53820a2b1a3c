"""What differs by level: towers of cubes, decimal places and the funnel."""

from random import Random
from xml.etree import ElementTree

import pytest

from classroom.exhibits.cubes import Cubes
from classroom.exhibits.exact import GuessesJudged
from classroom.exhibits.surprise import Running
from classroom.lessons import pacing
from classroom.lessons.register import Register
from races.charts.cubes import cube_moves
from tests.classroom.lessons.test_board import give


def cubes(lesson, turns, uncovered=3):
    give(lesson, turns)
    pacing.pace(lesson, {"stage": "look", "uncovered": uncovered})
    return Cubes(Register(lesson))


@pytest.mark.parametrize("longest_stick", [1, 9999])
def test_levelling_loses_no_cube_and_takes_each_from_the_top(longest_stick):
    source = Random(1)
    for _ in range(100):
        towers = sorted(source.randint(1, 40) for _ in range(source.randint(1, 30)))
        level, left_over = divmod(sum(towers), len(towers))
        heights, spare = list(towers), []
        for (giver, under), (taker, onto), count in cube_moves(towers, longest_stick):
            assert heights[giver] == under + count
            heights[giver] = under
            if onto == level:
                spare += [taker] * count
            else:
                assert heights[taker] == onto
                heights[taker] += count
        assert (set(heights), spare) == ({level}, list(range(left_over)))


def test_the_towers_stand_until_the_average_is_uncovered(lesson):
    exhibit = cubes(lesson, [18, 21, 26], uncovered=2)
    assert "average" not in exhibit.chart() + exhibit.caption()
    assert exhibit.table().rows == [("18", 1), ("21", 1), ("26", 1)]


def test_levelled_towers_say_who_gave_and_what_was_left(lesson):
    exhibit = cubes(lesson, [18, 21, 26])
    assert exhibit.table().rows == [("18", 1, 0, 3), ("21", 1, 0, 0), ("26", 1, 5, 0)]
    assert (exhibit.chart().count("cube-move"), exhibit.chart().count("cube-spare")) == (5, 2)
    assert "2 cubes are left over. Share them: each tower has about 21.7." in (exhibit.caption())


@pytest.mark.parametrize(
    ("turns", "ending"),
    [
        ([21], "level already. Our average is 21."),
        ([20, 22], "No cubes are left over. Our average is 21."),
        ([20, 21], "Share it: each tower has 20.5."),
        ([11, 20, 9999], "each tower has about 3343.3."),
        ([*range(15, 35)] * 10, "each tower has 24.5."),
        ([*range(15, 35)] * 200, "each tower has 24.5."),
    ],
    ids=lambda value: len(value),
)
def test_any_results_level_in_a_drawing_of_bounded_size(lesson, turns, ending):
    exhibit = cubes(lesson, turns)
    assert exhibit.caption().endswith(ending)
    assert len(list(ElementTree.fromstring(exhibit.chart()).iter())) < 2000


def test_the_younger_get_cubes_and_one_place_and_the_older_a_funnel(lesson, owner_client):
    give(lesson, [18, 21, 26])
    for level, own, averages in (
        ("younger", {"cubes"}, ("21.7", "21.4")),
        ("older", {"running"}, ("21.67", "21.36")),
    ):
        pacing.pace(lesson, {"level": level, "stage": "compare", "revealed": True})
        offered = {each.slug for step in lesson.steps.values() for each in step.on_offer()}
        assert offered & {"cubes", "running"} == own
        board = owner_client.get(lesson.get_absolute_url()).text
        assert all(f">{average}</b>" in board for average in averages)


def test_guesses_are_judged_against_the_average_that_the_class_sees(lesson):
    give(lesson, [21] * 8 + [22] * 7)
    for turns in (21, 22, 30):
        lesson.predictions.create(turns=turns)
    assert "2 of us guessed 21 or 22" in GuessesJudged(Register(lesson)).caption()


def test_the_funnel_waits_for_the_verdict(lesson):
    def shows_band():
        exhibit = Running(Register(lesson))
        return "<polygon" in exhibit.chart(), "95 in 100 classes" in exhibit.table().headings

    give(lesson, [18, 21, 26])
    pacing.pace(lesson, {"level": "older", "stage": "compare", "revealed": True})
    assert shows_band() == (False, False)
    pacing.pace(lesson, {"view": "surprising"})
    assert shows_band() == (False, False)
    pacing.pace(lesson, {"act": "verdict"})
    assert shows_band() == (True, True)
