"""Short cuts, wrong turns, rests and the exact finish: how they are read, played and refused."""

import pytest

from races.core.marathon import RoadEvent
from races.core.odds import check_playable
from races.core.referee import Call, Due, Referee
from races.core.refusals import Refusal
from races.core.rules import Position
from races.refusals import explain
from tests.cast import rules
from tests.dice import faces

ONES = ",".join("1" * 11)


def race(course, racers, *totals):
    return Referee(course, racers, map(faces, totals))


@pytest.mark.parametrize(
    "typed",
    ["27:14,5:13", " 5 : 13 , 27:14,", "5>13 27->14", "5 TO 13; 27→14", "05:13,27:14,5:13"],
)
def test_jumps_have_one_spelling(typed):
    assert rules(jumps=typed).query == "game=marathon&jumps=5:13,27:14"


@pytest.mark.parametrize(
    "typed",
    ["5", "5-13", "27:-3", "5:+8", "5:13:21", "5 13", "5:1 3", "5:", ",", "0:5", "42:5", "5:43"],
)
def test_a_jump_that_could_be_misread_is_refused(typed):
    with pytest.raises(Refusal) as refused:
        rules(jumps=typed)
    assert explain(refused.value).startswith("jumps: ")


def test_thirty_jumps_are_the_most():
    jumps = [f"{start}:41" for start in range(1, 32)]
    assert len(rules(water="none", jumps=",".join(jumps[:30])).jumps) == 30
    with pytest.raises(Refusal, match="too_many_jumps"):
        rules(water="none", jumps=",".join(jumps))


@pytest.mark.parametrize(
    ("options", "code", "option", "square"),
    [
        ({"jumps": "5:5"}, "jump_to_itself", "jumps", 5),
        ({"jumps": "5:6,5:7"}, "two_jumps", "jumps", 5),
        ({"jumps": "10:15"}, "jump_on_water", "jumps", 10),
        ({"rests": "19-21"}, "rest_on_water", "rests", 20),
        ({"jumps": "5:13", "rests": "5"}, "rest_on_jump", "rests", 5),
        ({"finish": "exact"}, "no_exact_finish", "finish", 41),
        ({"jumps": "13:2,14:2,15:2,16:2"}, "trapped", "jumps", 12),
        ({"jumps": "13:12", "pace": ONES}, "stuck", "jumps", 12),
        ({"jumps": "13:2,14:2,15:2,23:2,24:2,25:2"}, "too_many_laps", "jumps", 13),
        (
            {"length": 420, "water": "none", "wall": "none", "pace": ONES, "rests": "9-99"},
            "too_many_rests",
            "rests",
            9,
        ),
        (
            {
                "length": 41,
                "water": "none",
                "wall": "none",
                "pace": "1,0,0,0,0,0,0,0,0,0,2",
                "finish": "exact",
            },
            "slow_exact_finish",
            "finish",
            40,
        ),
    ],
)
def test_a_refusal_names_the_square(options, code, option, square):
    with pytest.raises(Refusal) as refused:
        check_playable(rules(**options))
    refusal = refused.value
    assert (refusal.code, refusal.option, refusal.values["square"]) == (code, option, square)
    assert f"quare {square}" in explain(refusal)


def test_a_trap_is_refused_even_if_too_few_fall_into_it_to_move_the_mean():
    # Only a 12 from square 4 gets by the short cuts, into a loop that takes three more to leave.
    jumps = "1:42,2:42,3:42,5:42,6:42,7:42,13:8,14:8,15:8,17:8,18:8,19:8,21:8,22:8,23:8"
    with pytest.raises(Refusal) as refused:
        check_playable(rules(jumps=jumps, water="none"))
    assert (refused.value.code, refused.value.values["square"]) == ("deep_trap", 8)


def test_a_wrong_turn_is_not_blamed_for_a_slow_chart():
    with pytest.raises(Refusal) as refused:
        check_playable(rules(jumps="7:6", wall="none", pace="0,0,0,0,0,0,0,0,0,0,2"))
    assert (refused.value.code, refused.value.option) == ("too_slow", "pace")


def test_a_dead_end_that_nobody_can_reach_is_allowed():
    check_playable(rules(finish="exact", water="none", jumps="41:42"))


def test_only_the_square_that_a_move_ends_on_does_anything():
    course = rules(jumps="3:10,4:22,11:2,15:3", rests="22")
    ends = [course.turn(Position(start), 7).position for start in (1, 2, 8, 13)]
    assert ends == [Position(10), Position(22), Position(11), Position(3)]
    assert course.turn(Position(3), 2) == (Position(3), (), False)


def test_a_wrong_turn_can_lead_back_out_of_the_wall():
    course = rules(jumps="34:25")
    back = course.turn(Position(32), 7)
    assert (back.events, course.landing(Position(32), 7)) == ((RoadEvent.WRONG_TURN,), 34)
    assert course.turn(back.position, 3).position == Position(26)


def test_an_exact_finish_is_judged_after_the_hill():
    course = rules(finish="exact", wall="none", hills=41, water="none")
    assert course.turn(Position(40), 9) == (Position(40), (RoadEvent.TOO_FAR,), False)
    assert course.turn(Position(41), 7).position.square == 42


def test_a_resting_runner_is_not_asked_to_roll_and_the_round_counts():
    referee = race(rules(rests=2), 2, 7, 3)
    assert (referee.sat_out, referee.due) == ([0], Due(Call.TURN, 1))
    assert [counter.turns for counter in referee.counters] == [2, 1]
    referee.play(faces(9))
    assert (referee.sat_out, referee.due) == ([], Due(Call.TURN, 0))


def test_a_round_in_which_everyone_rests_passes_by_itself():
    referee = race(rules(rests=2), 2, 7, 7)
    assert (referee.sat_out, referee.rounds_done, referee.due) == ([0, 1], 2, Due(Call.TURN, 0))


def test_a_rest_keeps_the_second_wind():
    referee = race(rules(rests=2, second_wind=1), 1, 7, 2)
    assert (referee.steps[-1].again, referee.counters[0].turns) == (True, 2)


def test_a_counter_remembers_the_furthest_that_a_turn_has_ended():
    referee = race(rules(jumps="7:1"), 1, 12, 9).copy()
    assert (referee.counters[0].position.square, referee.counters[0].furthest) == (1, 4)
    assert [step.furthest_before for step in referee.steps] == [0, 4]
