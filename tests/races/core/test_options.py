from dataclasses import dataclass, replace
from typing import Annotated

import pytest
from hypothesis import given

from races.core.marathon import MarathonRules
from races.core.odds import odds_for
from races.core.options import Squares
from races.core.refusals import Refusal
from races.fields import dump_rules, load_rules
from races.games import GAMES
from races.refusals import explain
from tests.cast import rules
from tests.races.core.strategies import any_rules


def test_water_and_wall_follow_the_length():
    assert (rules().water, rules().wall) == ({10, 20, 30, 40}, 32)
    assert (rules(length=21).water, rules(length=21).wall) == ({10, 20}, 16)


def test_there_is_no_water_on_the_last_square():
    assert rules(length=40).water == {10, 20, 30}
    assert rules(length=10).water == set()


@pytest.mark.parametrize("hills", ["14,15,16", "16, 14,15,15", " 14 - 16 ", "14–16", "14-15,15-16"])
def test_spellings_of_the_same_hills_are_the_same_rules(hills):
    assert rules(hills=hills) == rules(hills="14-16")


def test_defaults_spelled_out_or_left_blank_change_nothing():
    assert rules(wall=32, water="", hills="NONE", second_wind=0).changes() == {}


def test_a_link_needs_only_what_differs():
    assert rules(length=21, wall=16).changes() == {"length": "21"}
    assert rules(length=21, wall=10).changes() == {"length": "21", "wall": "10"}


@given(any_rules)
def test_rules_survive_a_link_and_the_database(chosen):
    assert GAMES[chosen.game].rules(chosen.changes()) == chosen
    assert load_rules(dump_rules(chosen)) == chosen


@pytest.mark.parametrize(
    ("game", "option", "text", "says"),
    [
        ("marathon", "length", "4", "4 is not from 5 to 420"),
        ("marathon", "length", "421", "421 is not from 5 to 420"),
        ("marathon", "length", "4.5", "not a whole number"),
        ("marathon", "length", "٤٢", "not a whole number"),
        ("marathon", "length", "9" * 2000, "not a whole number"),
        ("marathon", "length", "4\n2\0", "“4 2 ” is not a whole number"),
        ("marathon", "finish", "fly", "reach, pass"),
        ("marathon", "water", "42", "42 is not from 1 to 41"),
        ("marathon", "water", "10,,20", "not a whole number"),
        ("marathon", "wall", "0", "0 is not from 1 to 41"),
        ("marathon", "hills", "16-14", "runs backwards"),
        ("marathon", "hills", "1-999999999", "is not from 1 to 41"),
        ("marathon", "hills", "1," * 2000, "too long"),
        ("marathon", "second-wind", "maybe", "not one of the choices"),
        ("marathon", "pace", "1,2,3", "needs 11 numbers"),
        ("marathon", "pace", "1,1,1,1,1,1,1,1,1,1,13", "13 is not from 0 to 12"),
        ("marathon", "pool", "5", "no such option in marathon"),
        ("swimming", "pool", "1", "1 is not from 2 to 20"),
        ("swimming", "lengths", "61", "61 is not from 1 to 60"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_bad_option_is_refused_by_name(game, option, text, says):
    with pytest.raises(Refusal) as refused:
        GAMES[game].rules({option: text})
    assert explain(refused.value).startswith(f"{option}: ")
    assert says in explain(refused.value)


@pytest.mark.parametrize(
    ("stuck", "option", "square"),
    [
        (rules(pace="0,0,0,0,0,0,0,0,0,0,0"), "pace", 0),
        (rules("swimming", pace="0,0,0,0,0,0,0,0,0,0,0"), "pace", 0),
        (rules(pace="1,1,1,1,0,0,0,0,0,0,0"), "wall", 32),
        (rules(pace="1,1,1,1,1,1,1,1,1,1,1", hills="14-16"), "hills", 14),
    ],
)
def test_rules_that_stick_name_the_square_and_the_cause(stuck, option, square):
    with pytest.raises(Refusal) as refused:
        odds_for(stuck)
    assert (refused.value.option, refused.value.values) == (option, {"square": square})


def test_a_trap_that_nobody_can_land_on_is_allowed():
    assert odds_for(rules(pace="1,1,1,1,1,1,1,1,1,1,1", hills="10", wall="none")).mean == 38


@pytest.mark.parametrize(
    ("slow", "option"),
    [
        (rules("swimming", pool=20, lengths=60), "lengths"),
        (rules(length=14, water="none", pace="0,0,0,0,0,0,0,0,0,0,1"), "pace"),
    ],
)
def test_a_mean_over_500_is_refused_with_its_cause(slow, option):
    with pytest.raises(Refusal) as refused:
        odds_for(slow)
    assert (refused.value.code, refused.value.option) == ("too_slow", option)


def test_a_mean_of_just_500_is_allowed():
    slowest = rules(length=125, water="none", wall="none", pace="0,0,0,0,0,0,0,1,1,1,0")
    assert odds_for(slowest).mean == 500


def test_a_link_names_the_game_and_only_what_was_changed():
    half = rules(length=21, water="10,20", hills="7,8,12")
    half.changes().clear()
    assert half.query == "game=marathon&length=21&hills=7-8,12"


def test_a_new_option_at_its_default_leaves_stored_rules_as_they_were():
    """Or else old lessons would silently stop pooling with new ones."""

    @dataclass(frozen=True)
    class Later(MarathonRules):
        ditches: Annotated[frozenset[int], Squares(())] = frozenset()

    released = (
        '{"game":"marathon","options":{"finish":"reach","hills":"none","length":"42",'
        '"pace":"0,1,1,1,2,2,2,3,3,3,4","second-wind":"0","wall":"32","water":"10,20,30,40"},'
        '"version":1}'
    )
    assert dump_rules(rules()) == dump_rules(Later.from_options()) == released
    assert '"ditches":"3-4"' in dump_rules(Later.from_options({"ditches": "4,3"}))


def test_rules_made_in_python_are_held_to_the_same_limits():
    with pytest.raises(Refusal) as refused:
        replace(rules(), length=21)
    assert explain(refused.value) == "water: 30 is not from 1 to 20."
