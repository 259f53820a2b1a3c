from random import Random

import pytest

from races.core.formats import MOST_IN_HEATS, leg_at, share_out, split_into_heats
from races.core.meet import Meet, Scene, spell_roll
from races.core.referee import Call, Due, Referee
from tests import cast
from tests.cast import rules
from tests.dice import faces

SPLASH = rules("swimming", pool=3, lengths=1)
SPRINT = rules(length=5, wall="none")


def steps(*parts):
    return " ".join(p if p == ">" else spell_roll(faces(p), real=False) for p in parts)


def heats(course, entrants, *parts):
    return Meet(course, entrants, steps(*parts), final_draw=range(entrants, 0, -1))


@pytest.mark.parametrize(
    ("distance", "legs", "handovers"),
    [(42, 3, (14, 28)), (22, 3, (8, 15)), (5, 3, (2, 4)), (20, 4, (5, 10, 15))],
)
def test_relay_legs_are_equal_shares_rounded_up(distance, legs, handovers):
    assert share_out(distance, legs) == handovers


def test_the_next_runner_takes_over_on_or_past_the_change_over():
    assert [leg_at(square, (14, 28)) for square in (0, 13, 14, 16, 28, 43)] == [0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize("most", [6, 8])
def test_heats_are_as_few_and_as_even_as_can_be(most):
    for racers in range(1, MOST_IN_HEATS + 1):
        split = split_into_heats(racers, most)
        sizes = [len(heat) for heat in split]
        assert [racer for heat in split for racer in heat] == list(range(racers))
        assert max(sizes) <= most
        assert max(sizes) - min(sizes) <= 1
        assert (len(split) - 1) * most < racers


def test_a_race_is_a_draw_and_then_its_rolls():
    drawn = Meet(SPLASH, 2, "")
    assert (drawn.scene, drawn.due, drawn.can_go_on) == (Scene.DRAW, None, True)
    assert Meet(SPLASH, 2, "> r66").results() == {}
    over = Meet(SPLASH, 2, "> r66 s12 s55")
    assert (over.is_over, over.can_go_on, over.results()) == (True, False, {0: 1, 1: 2})


# Five swimmers touch in one turn; then of four, two take one turn and two take two.
SWIM_HEATS = (">", ">", 12, 11, 10, 10, 10, ">", ">", ">", 10, 3, 11, 3)


def test_swimmers_qualify_by_turns_and_then_by_touching_total():
    meet = heats(SPLASH, 9, *SWIM_HEATS, 8, 9, ">")
    assert (meet.scene, meet.due) == (Scene.PROGRAMME, None)
    assert meet.qualifiers() == [0, 1, 7, 2, 3, 4, 5, 8]
    assert meet.final.entrants == [8, 7, 5, 4, 3, 2, 1, 0]


def test_a_tie_for_the_last_place_is_rolled_off_until_it_is_broken():
    tied = (*SWIM_HEATS, 9, 9, ">")
    meet = heats(SPLASH, 9, *tied, 7, 7)
    assert (meet.due, meet.final, meet.can_go_on) == (Due(Call.PHOTO_FINISH, 6), None, False)
    assert heats(SPLASH, 9, *tied, 7, 7, 5, 4).qualifiers()[-1] == 6


def test_runners_level_on_turns_roll_off_whatever_their_places_in_the_heat():
    first, second = (*[12] * 8, 9, 8, 7, 6), (*[12] * 6, 9, 8, 7)
    run = (">", ">", *first, ">", ">", ">", *second, ">")
    assert heats(SPRINT, 7, *run).qualifying.level == tuple(range(7))
    # The two 12s are level but both are through, so they need not roll again.
    assert sorted(heats(SPRINT, 7, *run, 2, 12, 12, 5, 6, 7, 8).qualifiers()) == [1, 2, 3, 4, 5, 6]


def test_each_heat_gives_results_and_the_final_none():
    assert heats(SPLASH, 9, *SWIM_HEATS).results() == dict.fromkeys(range(5), 1)
    meet = heats(SPLASH, 9, *SWIM_HEATS, 8, 9, ">", ">", ">", *[12] * 8)
    assert meet.is_over
    assert meet.results() == dict.fromkeys(range(9), 1) | {6: 2, 8: 2}


@pytest.mark.parametrize("seed", range(10))
def test_a_race_played_on_roll_by_roll_is_the_race_replayed_whole(seed):
    def state(referee):
        tie = referee.roll_off
        return (
            referee.counters,
            referee.steps,
            referee.due,
            tie and (tie.ranked, tie.tries, tie.totals),
        )

    source, sprint, rolls, meets = Random(seed), cast.rules(length=5), [], []
    while not (meets and meets[-1].is_over):
        meets.append(Meet(sprint, 5, " ".join([">", *(f"s{a}{b}" for a, b in rolls)])))
        rolls.append((source.randint(3, 4), source.randint(3, 4)))
    for rolled, meet in enumerate(meets):
        assert state(meet.heat.referee) == state(Referee(sprint, 5, rolls[:rolled]))
