import gzip
import math
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from races.drawing.racers import LOOKS, PACEMAKER, Piece
from races.drawing.shapes import HEIGHT, SHADE, WIDTH, fitted
from races.games import game_of
from races.games.marathon import paper_road, scene
from races.games.marathon.overview import stretch
from races.games.swimming import paper_pool
from races.games.swimming.pool import whereabouts
from races.games.swimming.swimmers import STROKES
from tests.cast import NAMES, rules

UNITS_A_MILLIMETRE = 5
# A penny is 20.3 mm across, and a cent 19.
COIN = 20.3 * UNITS_A_MILLIMETRE


def field(*squares, **first):
    racers = [Piece(NAMES[look], look, square) for look, square in enumerate(squares)]
    return [racers[0]._replace(**first), *racers[1:]]


def course(game_rules, racers=(), handovers=()):
    return game_of(game_rules).art.course(game_rules, racers, handovers)


def texts(drawing):
    return [text.text for text in ElementTree.fromstring(drawing).findall(".//{*}text")]


def counters(drawing):
    found = ElementTree.fromstring(drawing).findall(".//*[@data-counter]")
    return {int(counter.get("data-counter")): counter for counter in found}


def place(counter):
    return tuple(map(int, re.findall(r"-?\d+", counter.get("transform"))))


def glide(counter):
    return [tuple(map(int, point.split(","))) for point in counter.get("data-glide").split()]


def test_every_racer_has_a_colour_and_a_shape_of_their_own():
    looks = LOOKS[:PACEMAKER]
    assert len({look.colour for look in looks}) == len({look.outline for look in looks}) == 8


@pytest.mark.parametrize("length", [5, 12, 13, 21, 30, 31, 42, 48, 49, 60])
@pytest.mark.parametrize("finish", ["reach", "pass"])
def test_a_short_road_numbers_every_square_once(length, finish):
    numbers = [int(t) for t in texts(course(rules(length=length, finish=finish))) if t.isdigit()]
    assert numbers == list(range(1, length + 1))


def test_every_fifth_number_is_bolder():
    numbers = ElementTree.fromstring(course(rules())).findall(".//{*}text[@font-weight='1000']")
    assert [int(number.text) for number in numbers] == [*range(5, 41, 5), 42]


def test_the_shading_runs_from_the_wall_square_itself_to_the_finish():
    drawing = ElementTree.fromstring(course(rules()))
    squares = {
        int(mark.text): place(group)[:2]
        for group in drawing.findall(".//{*}g[@transform]")
        for mark in group.findall("{*}text")
        if mark.text.isdigit()
    }
    steps = re.split("[MLA]", drawing.find(f".//*[@stroke='{SHADE}']").get("d"))[1:]
    start, *_, end = (tuple(map(float, step.split()[-2:])) for step in steps)

    def nearest(point):
        return sorted(squares, key=lambda square: math.dist(squares[square], point))

    assert set(nearest(start)[:2]) == {31, 32}
    assert nearest(end)[0] == 42
    assert SHADE not in course(rules(wall="none"))


def test_water_hills_and_change_overs_are_marked():
    marks = texts(course(rules(water="3,9", hills="14-16"), handovers=(14, 28)))
    assert [marks.count(mark) for mark in ("+1", "−1", "Runner 2", "Runner 3")] == [2, 3, 1, 1]


@pytest.mark.parametrize("square", [0, 5, 10, 42])
@pytest.mark.parametrize("count", range(2, 8))
def test_runners_on_one_square_stand_apart_and_leave_its_number(square, count):
    drawing = course(rules(), field(*[square] * count))
    places = [place(counter) for counter in counters(drawing).values()]
    assert len(places) == count
    assert min(math.dist(*pair) for pair in combinations(places, 2)) >= 38
    assert {0: "START", 42: "FINISH"}.get(square, str(square)) in texts(drawing)


@pytest.mark.parametrize("first", range(1, 40))
def test_a_bunched_field_never_hides_a_runner(first):
    racers = field(first, first, first + 1, first + 1, first + 1, first + 2, first + 2)
    places = map(place, counters(course(rules(), racers)).values())
    assert min(math.dist(*pair) for pair in combinations(places, 2)) >= 30


def test_a_runner_glides_round_the_bend_and_the_others_stay_still():
    moved, still = (counters(course(rules(), field(13, 3, came_from=7)))[n] for n in (0, 1))
    way = glide(moved)
    assert way[0] == place(counters(course(rules(), field(7)))[0])
    assert way[-1] == place(moved)
    assert max(x for x, _ in way) > max(way[0][0], way[-1][0]) + 150
    assert still.get("data-glide") is None


@settings(max_examples=40)
@given(st.data())
def test_the_active_runner_is_always_on_the_board(data):
    marathon = rules(length=data.draw(st.integers(5, 420)), finish="pass")
    squares = data.draw(st.lists(st.integers(0, marathon.goal), min_size=1, max_size=7))
    came_from = max(squares[0] - data.draw(st.integers(0, 13)), 0)
    racers = field(*squares, active=True, came_from=came_from)
    drawn = counters(course(marathon, racers))
    assert 0 in drawn
    assert came_from in scene.lay_out(marathon, racers).squares
    assert all(0 < x < WIDTH and 0 < y < HEIGHT for x, y in map(place, drawn.values()))


def test_a_long_road_holds_still_while_the_whole_field_is_on_it():
    marathon, racers = rules(length=420), field(103, 118, 131)
    turns = [[racer._replace(active=racer is one) for racer in racers] for one in racers]
    assert {stretch(marathon, turn) for turn in turns} == {range(100, 141)}


def test_the_overview_shows_runners_who_are_off_the_stretch():
    drawing = course(rules(length=420), field(300, 20, active=True))
    assert list(counters(drawing)) == [0]
    overview = ElementTree.fromstring(drawing).find(".//*[@class='overview']")
    assert {"A", "B", "420"} <= {text.text for text in overview.findall(".//{*}text")}
    assert "overview" not in course(rules(length=60, finish="pass"))


@pytest.mark.parametrize(
    ("square", "expected"), [(0, (0, 1)), (4, (4, 1)), (5, (5, -1)), (7, (3, -1)), (10, (0, 1))]
)
def test_a_swimmer_goes_there_and_back(square, expected):
    assert whereabouts(rules("swimming"), square) == expected


def test_a_swimmer_faces_the_way_they_swim():
    out, back = counters(course(rules("swimming"), field(2, 8))).values()
    assert place(out)[0] == place(back)[0]
    mirrored = ".//*[@transform='scale(-1 1)']"
    assert out.find(mirrored) is None
    assert back.find(mirrored) is not None


def test_a_swimmer_turns_only_after_gliding_to_the_wall():
    swimmer = counters(course(rules("swimming"), field(5, came_from=3)))[0]
    assert glide(swimmer)[0][0] < glide(swimmer)[1][0]
    mirrored = [part.find(".//*[@transform='scale(-1 1)']") is not None for part in swimmer]
    assert [part.get("class") for part in swimmer] == ["arriving", "turned"]
    assert mirrored == [False, True]


def test_a_lane_has_six_stopping_places_and_each_stroke_its_own_picture():
    assert [t for t in texts(course(rules("swimming"))) if t.endswith(" m")] == [
        f"{metres} m" for metres in range(0, 26, 5)
    ]
    assert len({course(rules("swimming"), field(1, stroke=stroke)) for stroke in STROKES}) == 4


@pytest.mark.parametrize("game", ["marathon", "swimming"])
def test_a_name_stays_text(game):
    assert '<b>&"Al"' in texts(course(rules(game), field(1, name='<b>&"Al"', active=True)))


def test_long_namesakes_are_cut_short_but_stay_apart():
    shown = [fitted(f"Maximiliana Featherstonehaugh {n}", 200, 30) for n in (1, 2)]
    assert shown[0][0] != shown[1][0]
    assert all(text.startswith("Maximil") and width <= 201 for text, _size, width in shown)


@pytest.mark.parametrize(
    "game_rules", [rules(), rules(length=60), rules(length=420), rules("swimming", pool=20)]
)
def test_a_course_is_light_enough_to_send_after_every_roll(game_rules):
    drawing = course(game_rules, field(*range(game_rules.most_racers)))
    assert len(gzip.compress(drawing.encode())) < 7000


def test_every_paper_road_has_each_square_once_and_big_enough_for_a_coin():
    for length in range(5, 421):
        routes = list(paper_road.routes(rules(length=length, finish="pass")))
        assert [square for route in routes for square in route.squares] == [*range(length + 2)]
        assert min(min(route.step, route.width) for route in routes) > COIN


def test_every_paper_pool_has_each_place_once_and_big_enough_for_a_coin():
    for pool in range(2, 21):
        basins = list(paper_pool.basins(rules("swimming", pool=pool)))
        assert [place for basin in basins for place in basin.places] == [*range(pool + 1)]
        assert min(min(basin.step, basin.lane_height) for basin in basins) > COIN
