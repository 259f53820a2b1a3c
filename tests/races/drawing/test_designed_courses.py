"""Short cuts, wrong turns, rests and the exact finish, as they are drawn."""

import math
from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from races.drawing.shapes import HEIGHT, WIDTH
from races.games import game_of
from races.games.marathon import scene, trails
from races.games.marathon.overview import stretch
from tests.cast import rules
from tests.races.drawing.test_drawing import counters, course, field, glide, place, texts


def count(drawing, kind):
    return len(ElementTree.fromstring(drawing).findall(f".//*[@class='{kind}']"))


def test_each_jump_has_a_trail_of_its_kind_and_a_sign_that_says_where_to():
    drawing = course(rules(jumps="5:13,35:42,18:0"))
    assert (count(drawing, "short-cut"), count(drawing, "wrong-turn")) == (2, 1)
    assert [texts(drawing).count(end) for end in ("13", "42", "START", "5")] == [2, 2, 2, 1]


def test_only_an_exact_finish_says_so():
    assert "EXACT FINISH" in texts(course(rules(finish="exact", wall="none")))
    assert "EXACT FINISH" not in texts(course(rules()))


@settings(max_examples=60)
@given(st.data())
def test_a_trail_joins_its_two_squares_and_stays_in_the_picture(data):
    length = data.draw(st.integers(5, 60))
    start = data.draw(st.integers(1, length - 1))
    end = data.draw(st.integers(0, length).filter(lambda end: end != start))
    designed = rules(length=length, water="none", jumps=f"{start}:{end}")
    route = scene.lay_out(designed, ())
    way = trails.way(route, start, end)
    assert math.dist(way[0], route.centre(start)[:2]) < 1
    assert math.dist(way[-1], route.centre(end)[:2]) < 1
    assert all(0 < x < WIDTH and 0 < y < HEIGHT for x, y in way)
    assert count(course(designed), "short-cut" if end > start else "wrong-turn") == 1


def test_a_runner_goes_to_the_square_waits_and_then_follows_the_trail():
    designed = rules(jumps="27:14")
    way = glide(counters(course(designed, field(14, came_from=25, jumps=((27, 14),))))[0])
    start, landing, end = (place(counters(course(designed, field(n)))[0]) for n in (25, 27, 14))
    assert (way[0], way[-1]) == (start, end)
    assert way.count(landing) > 3


def test_a_long_road_shows_both_ends_of_a_wrong_turn_if_they_fit():
    racers = field(112, 3, came_from=128, jumps=((131, 112),), active=True)
    assert {112, 131} <= set(stretch(rules(length=420), racers))


@settings(max_examples=30)
@given(st.integers(1, 419), st.integers(0, 420), st.integers(0, 420))
def test_a_runner_is_in_sight_however_far_the_jump(start, end, other):
    racers = field(
        end, other, came_from=start - 1, jumps=((start, end),) * (start != end), active=True
    )
    assert 0 in counters(course(rules(length=420), racers))


def test_a_jump_to_another_sheet_keeps_its_sign():
    designed = rules(length=84, jumps="5:77")
    first, second = game_of(designed).art.paper_course(designed)
    assert "77" in texts(first)
    assert count(first, "short-cut") == count(second, "short-cut") == 0


def test_the_whole_of_a_long_course_can_be_drawn_at_once():
    drawing, route = scene.whole_course(rules(length=150))
    assert [int(text) for text in texts(drawing) if text.isdigit()] == [*range(1, 151)]
    assert min(route.step, route.width) > 90
