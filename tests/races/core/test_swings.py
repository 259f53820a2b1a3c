"""Win chances as a race stands, and as they swung."""

import pytest

from races.core.referee import Referee
from races.core.swings import chances_now, swings
from tests.cast import rules
from tests.dice import faces


def test_win_chances_start_level_and_end_with_the_winners():
    course = rules("swimming", pool=3, lengths=1, fast_start=1, false_start=1)
    race = Referee(course, 3, [(6,), (3,), (1,), faces(11), faces(11), faces(12)])
    points = swings(race)
    assert points[0] == pytest.approx([1 / 3] * 3)
    assert points[1][0] > points[1][1] == pytest.approx(points[1][2])
    assert (list(points), points[5]) == ([0, 1, 2, 3, 4, 5], [0.5, 0.5, 0])


def test_a_long_race_is_sampled_from_its_start_to_its_win():
    race = Referee(rules(length=300, water="none"), 2, [faces(6), faces(3)] * 150)
    points = swings(race)
    assert len(points) <= 16
    assert (points[0], points[300]) == ([0.5, 0.5], [1, 0])


def test_eight_level_swimmers_each_have_exactly_one_chance_in_eight():
    assert chances_now(Referee(rules("swimming"), 8)) == [0.125] * 8


def test_win_chances_follow_a_photo_finish():
    race = Referee(rules(length=5, wall="none"), 3, map(faces, (12, 2, 12, 12, 2, 12, 9)))
    # 26 rolls in 36 are below a 9, and the 4 that equal it give an even chance.
    assert chances_now(race) == pytest.approx([28 / 36, 0, 8 / 36])
