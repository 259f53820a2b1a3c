"""Single turns of both games, worked by hand from the rules."""

import pytest

from races.core.marathon import RoadEvent
from races.core.rules import Position, Turn
from races.core.swimming import PoolEvent
from tests.cast import rules


def run(square, total, **options):
    turn = rules("marathon", **options).turn(Position(square), total)
    return turn.position.square, *turn.events


def swim(square, total, **options):
    turn = rules("swimming", **options).turn(Position(square), total)
    return turn.position.square, *turn.events


def test_a_runner_moves_by_the_chart():
    assert [run(0, total)[0] for total in range(2, 13)] == [0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4]


def test_landing_on_water_earns_one_more_square():
    assert run(8, 7) == (11, RoadEvent.WATER)


def test_running_past_water_earns_nothing():
    assert run(9, 7) == (11,)


def test_the_extra_square_never_earns_another():
    assert run(8, 7, water="10,11") == (11, RoadEvent.WATER)


def test_standing_still_on_water_earns_nothing():
    assert run(11, 2, water="10,11") == (11,)


def test_a_jog_from_the_wall_square_goes_nowhere():
    assert run(32, 5) == (32, RoadEvent.WALL)


def test_a_jog_from_just_before_the_wall_still_moves():
    assert run(31, 5) == (32,)


def test_a_six_gets_through_the_wall():
    assert run(32, 6) == (34,)


def test_the_wall_goes_by_the_total_and_not_by_the_squares():
    chart = "9,9,9,9,1,1,1,1,1,1,1"
    assert run(32, 5, pace=chart) == (32, RoadEvent.WALL)
    assert run(32, 6, pace=chart) == (33,)


def test_a_hill_takes_one_square_from_a_turn_that_starts_on_it():
    assert run(14, 9, hills="14-16") == (16, RoadEvent.HILL)
    assert run(13, 9, hills="14-16") == (16,)


def test_a_hill_never_sends_a_runner_backwards():
    assert run(14, 2, hills="14") == (14,)


def test_water_is_judged_after_the_hill():
    assert run(8, 9, hills="8") == (11, RoadEvent.HILL, RoadEvent.WATER)
    assert run(8, 7, hills="8") == (9, RoadEvent.HILL)


def test_reaching_the_last_square_finishes_unless_it_must_be_passed():
    assert run(41, 12) == (rules().goal,) == (42,)
    assert run(40, 7, finish="pass") == (42,)
    assert rules(finish="pass").goal == 43


def test_water_can_carry_a_runner_over_the_line():
    assert run(18, 7, length=21) == (21, RoadEvent.WATER)


def test_a_second_wind_replaces_only_the_first_two():
    marathon = rules(second_wind=1)
    first = marathon.turn(marathon.start(), 2)
    assert first == Turn(Position(0), (RoadEvent.SECOND_WIND,), again=True)
    assert marathon.turn(first.position, 2) == Turn(Position(0))


def test_a_second_wind_is_kept_until_it_is_needed():
    marathon = rules(second_wind=1)
    assert marathon.turn(marathon.start(), 7).position == Position(2, spare_roll=True)


def test_a_second_wind_replaces_a_two_whatever_the_chart_gives():
    marathon = rules(second_wind=1, pace="12,1,1,1,1,1,1,1,1,1,1")
    assert marathon.turn(marathon.start(), 2).position.square == 0


def test_a_swimmer_starts_by_the_chart_with_no_push_off():
    assert [swim(0, total)[0] for total in range(2, 13)] == [0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3]


def test_a_swimmer_stops_at_the_wall():
    assert swim(4, 12) == (5, PoolEvent.TOUCH)


def test_a_push_off_adds_a_square_even_to_a_two():
    assert swim(5, 12) == (9, PoolEvent.PUSH_OFF)
    assert swim(10, 2) == (11, PoolEvent.PUSH_OFF)


def test_a_push_off_in_a_short_pool_stops_at_the_next_wall():
    assert swim(2, 12, pool=2) == (4, PoolEvent.PUSH_OFF, PoolEvent.TOUCH)


@pytest.mark.parametrize(
    ("options", "one", "six"),
    [
        ({}, Position(0), Position(0)),
        ({"fast_start": 1}, Position(0), Position(1)),
        ({"false_start": 1}, Position(0, sits_out=True), Position(0)),
        ({"fast_start": 1, "false_start": 1}, Position(0, sits_out=True), Position(1)),
    ],
)
def test_one_start_die_serves_both_kinds_of_start(options, one, six):
    starts = [rules("swimming", **options).start(die) for die in range(1, 7)]
    assert starts == [one, *[Position(0)] * 4, six]


def test_a_false_start_uses_up_a_turn_whatever_is_rolled():
    swimming = rules("swimming", false_start=1)
    assert swimming.turn(swimming.start(1), 12) == Turn(Position(0), (PoolEvent.SITS_OUT,))
