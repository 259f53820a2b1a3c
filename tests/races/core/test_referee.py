"""Races worked out by hand. Totals are given in the order in which they are rolled."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from races.core.dice import WAYS
from races.core.marathon import RoadEvent
from races.core.referee import Call, Due, Referee
from races.core.roll_off import RollOff
from tests.cast import rules
from tests.dice import faces

# A 12 moves 4 and a 9 moves 3, so two good turns finish.
SPRINT = rules(length=5, wall="none")
# One racing stroke, 10 to 12, touches the wall.
SPLASH = rules("swimming", pool=3, lengths=1)


def race(course, racers, *totals, start=()):
    return Referee(course, racers, [*((die,) for die in start), *map(faces, totals)])


def squares(referee):
    return [counter.position.square for counter in referee.counters]


def turns(referee):
    return [counter.turns for counter in referee.counters]


def places(referee):
    return [counter.place for counter in referee.counters]


def test_racers_roll_in_order_and_round_again():
    referee = race(rules(), 3, 7, 3, 12, 9)
    assert squares(referee) == [5, 1, 4]
    assert (referee.due, referee.rounds_done) == (Due(Call.TURN, 1), 1)


def test_a_turn_that_moves_nothing_still_counts():
    referee = race(rules(), 1, 2, 2)
    assert (squares(referee), turns(referee)) == ([0], [2])


def test_a_whole_marathon_with_water_and_the_wall():
    # 4 8 10+1 15 19 20+1 25 29 32 32(wall) 34 38 40+1 41(wall) 42
    referee = race(rules(), 1, 12, 12, 7, 12, 12, 3, 12, 12, 9, 5, 6, 12, 8, 4, 6)
    events = [event for step in referee.steps for event in step.events]
    assert events == [
        RoadEvent.WATER,
        RoadEvent.WATER,
        RoadEvent.WALL,
        RoadEvent.WATER,
        RoadEvent.WALL,
    ]
    assert (turns(referee), places(referee), referee.is_over) == ([15], [1], True)


def test_a_second_wind_is_a_new_roll_in_the_same_turn_and_comes_once():
    windy = rules(second_wind=1)
    referee = race(windy, 2, 2)
    assert (referee.due, turns(referee)) == (Due(Call.TURN, 0), [0, 0])
    referee = race(windy, 2, 2, 2)
    assert (referee.due, turns(referee)) == (Due(Call.TURN, 1), [1, 0])


def test_nothing_is_decided_until_the_round_is_complete():
    referee = race(SPRINT, 2, 12, 3, 12)
    assert (referee.is_home(0), places(referee)) == (True, [None, None])
    assert places(race(SPRINT, 2, 12, 3, 12, 3)) == [1, None]


def test_the_others_race_on_to_the_line():
    referee = race(SPRINT, 2, 12, 3, 12, 3, 3, 3, 3)
    assert (turns(referee), places(referee), referee.is_over) == ([2, 5], [1, 2], True)


def test_runners_home_in_one_round_have_a_photo_finish_that_is_no_turn():
    assert race(SPRINT, 2, 12, 9, 12, 9).due == Due(Call.PHOTO_FINISH, 0)
    referee = race(SPRINT, 2, 12, 9, 12, 9, 5, 6)
    assert (places(referee), turns(referee)) == ([2, 1], [2, 2])


def test_only_those_still_level_roll_again():
    referee = race(SPRINT, 3, *[12] * 6, 8, 4, 8)
    assert (referee.roll_off.level, places(referee)) == ((0, 2), [None] * 3)
    assert [referee.roll_off.rolled_by(racer) for racer in range(3)] == [[8, None], [4], [8, None]]
    assert places(race(SPRINT, 3, *[12] * 6, 8, 4, 8, 2, 3)) == [2, 3, 1]


def test_gold_is_given_while_silver_is_still_level():
    referee = race(SPRINT, 3, *[12] * 6, 4, 9, 4)
    assert (places(referee), referee.due) == ([None, 1, None], Due(Call.PHOTO_FINISH, 0))


def test_a_photo_finish_for_gold_comes_before_the_rest_race_on():
    referee = race(SPRINT, 3, 12, 3, 12, 12, 3, 12, 7, 6)
    assert (places(referee), referee.due) == ([1, None, 2], Due(Call.TURN, 1))


def test_a_photo_finish_settles_the_bronze_and_no_place_below_it():
    first_round, second, third = [12] * 5, [12, 2, 2, 2, 2], [12, 2, 2, 2]
    referee = race(SPRINT, 5, *first_round, *second, *third, 12, 12, 12, 5, 9, 5)
    assert (places(referee), referee.is_over) == ([1, 2, 4, 3, 4], True)


def test_the_highest_touching_total_wins_a_swim():
    assert places(race(SPLASH, 3, 10, 12, 11)) == [3, 1, 2]


def test_a_dead_heat_is_two_golds_and_then_a_bronze():
    referee = race(SPLASH, 3, 11, 10, 11)
    assert (places(referee), referee.winners, referee.is_over) == ([1, 3, 1], [0, 2], True)


def test_an_earlier_round_beats_a_higher_total():
    assert places(race(SPLASH, 2, 3, 10, 12)) == [2, 1]


def test_a_swimmer_stops_at_each_wall_and_pushes_off():
    # 3 5(wall) 6(a 2 with the push-off) 9 10(wall) 14 15(wall) 19 20
    referee = race(rules("swimming"), 1, 12, 12, 2, 12, 12, 12, 3, 12, 3)
    assert [step.after.square for step in referee.steps] == [3, 5, 6, 9, 10, 14, 15, 19, 20]


def test_start_dice_come_first_and_are_not_turns():
    course = rules("swimming", fast_start=1)
    assert race(course, 2).due.dice == 1
    referee = race(course, 2, start=(6, 1))
    assert (squares(referee), turns(referee), referee.due) == ([1, 0], [0, 0], Due(Call.TURN, 0))


def test_a_false_start_misses_round_one_which_counts_as_a_turn():
    course = rules("swimming", false_start=1)
    referee = race(course, 2, start=(1, 6))
    assert (referee.sat_out, turns(referee), referee.due) == ([0], [1, 0], Due(Call.TURN, 1))
    everyone = race(course, 2, start=(1, 1))
    assert (turns(everyone), everyone.rounds_done, everyone.due.racer) == ([1, 1], 1, 0)


def test_a_roll_that_is_not_due_is_an_error():
    with pytest.raises(ValueError, match="due"):
        race(SPLASH, 1, 12, 12)
    with pytest.raises(ValueError, match="due"):
        race(SPLASH, 1, start=(3,))


@given(st.integers(), st.integers(1, 6), st.sampled_from([SPRINT, SPLASH, rules(second_wind=1)]))
def test_every_race_ends_with_places_in_order_of_turns(seed, racers, course):
    source, referee = Random(seed), Referee(course, racers)
    while referee.due:
        referee.play((source.randint(1, 6), source.randint(1, 6)))
    ranked = sorted(zip(places(referee), turns(referee), strict=True))
    assert [taken for _, taken in ranked] == sorted(turns(referee))
    for place, _ in ranked:
        assert place == 1 + sum(other < place for other, _ in ranked)


@pytest.mark.parametrize("rolled", [(), (7,), (12,), (2, 2), (9, 4), (8, 8, 3)])
def test_photo_finish_chances_match_a_count_of_every_ending(rolled):
    roll_off = RollOff([(0, 1, 2, 3)], lambda first, last: True)
    for total in rolled:
        roll_off.play(total)
    counted = dict.fromkeys(range(4), Fraction(0))
    for rest in product(WAYS, repeat=4 - len(rolled)):
        totals, chance = rolled + rest, Fraction(1)
        for total in rest:
            chance *= Fraction(WAYS[total], 36)
        top = [racer for racer in range(4) if totals[racer] == max(totals)]
        for racer in top:
            counted[racer] += chance / len(top)
    assert roll_off.chances() == counted
