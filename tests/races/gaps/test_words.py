from fractions import Fraction
from itertools import combinations

import pytest

from races.core.odds import check_playable
from races.gaps import words
from races.gaps.exact_words import Rivals
from races.gaps.groups import TwoGroups, written
from races.gaps.matchups import ready_pairs, side_names
from tests.cast import rules

NAMES = "No wall", "With the wall"
WALL = Rivals(NAMES, rules(wall="none"), rules())
FAST, SLOW = [19, 21, 22, 20, 24, 21, 18], [23, 25, 22, 27, 21, 24]


def groups(first, second):
    return TwoGroups(NAMES, first, second)


def test_the_slower_group_is_named_whichever_comes_first():
    assert "“With the wall” took 2.95 more turns than “No wall”" in words.the_gap(
        groups(FAST, SLOW)
    )
    assert "“No wall” took 2.95 more turns than “With the wall”" in words.the_gap(
        groups(SLOW, FAST)
    )


def test_a_tiny_gap_is_not_written_as_none():
    assert [written(Fraction(n, 870)) for n in (0, -1, 87)] == ["0.00", "0.001", "0.10"]


def test_a_tie_cannot_tell_and_the_reveal_says_how_often_it_happens():
    tied = groups([20, 22], [21, 21, 21])
    assert words.the_gap(tied) == "A tie! Both groups average 21.00 turns."
    assert "every shuffle" in words.the_share(tied)
    assert "cannot tell yet" in words.the_verdict(tied)
    assert WALL.judge(tied).startswith("Our groups tied, so they hid the gap. That happens about")


@pytest.mark.parametrize(
    "say", [words.the_gap, words.in_mads, words.the_share, words.the_verdict, WALL.judge]
)
def test_an_empty_group_is_named(say):
    assert say(groups(FAST, [])).startswith("“With the wall” has no results yet.")
    assert say(groups([], [])).startswith("No results yet.")


def test_one_result_a_side_can_never_tell():
    lone = groups([12], [40])
    assert "one race against one race" in words.the_sizes(lone)
    assert words.the_share(lone) == "There are 2 ways to shuffle. 2 make a gap as big as ours."
    assert "too few results" in words.the_verdict(lone)
    assert "cannot measure" in words.in_mads(lone)


def test_only_unequal_groups_get_a_word_about_their_sizes():
    assert "7 and 6" in words.the_sizes(groups(FAST, SLOW))
    assert words.the_sizes(groups(FAST, FAST)) == ""


def test_the_gap_is_measured_in_the_larger_mad():
    assert "4.00 ÷ 2.00 is about 2.00 MADs" in words.in_mads(groups([19, 21], [22, 26]))


@pytest.mark.parametrize(
    ("first", "second", "said"),
    [
        (FAST, SLOW, "Luck alone rarely does that."),
        ([18] * 2, [25] * 5, "It is probably more than luck, but it is close."),
        ([18], [25] * 19, "It is probably more than luck, but it is close."),
        ([18] * 3, [25] * 3, "We cannot tell yet: there are too few results."),
        ([18], [25] * 18, "We cannot tell yet: there are too few results."),
        ([18] * 2, [18] + [25] * 7, "We cannot tell yet, but it is close."),
        (FAST, [*FAST, 23], "It could be luck, so we cannot tell yet."),
    ],
)
def test_the_verdict_turns_at_1_in_20_and_says_when_it_is_close(first, second, said):
    assert words.the_verdict(groups(first, second)).startswith(said)


def test_the_share_says_whether_it_was_counted_or_sampled():
    assert "counted every way" in words.the_share(groups(FAST, SLOW))
    assert "about 3 times in 100" in words.the_share(groups(FAST, SLOW))
    assert "so we tried 10,000" in words.the_share(groups(FAST * 20, SLOW * 20))


def test_the_unlikely_is_not_never_nor_the_likely_every_time():
    assert [words.in_a_hundred(c) for c in (0, 1e-30, 0.004, 0.01, 0.999999, 1)] == [
        "never",
        "less than 1 time in 1,000",
        "about 4 times in 1,000",
        "about 1 time in 100",
        "more than 99 times in 100",
        "every time",
    ]


def test_the_teacher_hears_the_chance_and_the_races_needed():
    assert WALL.forecast((15, 15)).endswith("the right way round is 86%.")
    assert WALL.races_needed((15, 15), 20) == "3 races each would make it at least 95%."
    assert "more than 2 races each" in WALL.races_needed((15, 15), 2)


def test_the_reveal_judges_the_class_and_asks_for_more_races_only_if_they_could_help():
    shown, wrong, unsure = groups(FAST, SLOW), groups(SLOW, FAST), groups(FAST, [*FAST, 23])
    assert "we could tell" in WALL.judge(shown)
    assert "wrong way. With groups this size, that happens about" in WALL.judge(wrong)
    assert "from 2,000 simulated classes" in WALL.judge(unsure)
    assert [WALL.needs_more_races(each) for each in (shown, wrong, unsure)] == [False, True, True]
    assert WALL.the_guesses([2, 1, 0, -1]) == "2 of 4 guesses picked the slower rules."


def test_equal_rules_have_no_gap_to_find():
    same = Rivals(side_names(rules(), rules()), rules(), rules())
    assert same.names == ("Group A", "Group B")
    assert "Any gap in a class is luck" in same.the_gap()
    assert "no true gap" in same.forecast((15, 15))
    assert same.judge(groups(FAST, SLOW)).startswith("Luck fooled us!")
    assert not same.needs_more_races(groups(FAST, SLOW))


def test_six_questions_are_one_tap_away_and_keep_their_names_either_way_round():
    pairs = ready_pairs()
    assert list(pairs) == ["wall", "water", "hills", "second-wind", "long-course", "fast-start"]
    for matchup, first, second in pairs.values():
        check_playable(second)
        assert side_names(first, second) == side_names(second, first)[::-1] == matchup.names


def test_any_two_rule_sets_get_short_names_that_differ():
    busy = {"length": 60, "water": "5,15,25", "hills": "30-33,40"}
    charts = [rules(pace=",".join(squares * 11)) for squares in "23"]
    many = [rules(), rules(length=21), rules(**busy), rules(**busy, second_wind=1), *charts]
    for pair in combinations([*many, rules("swimming")], 2):
        first, second = side_names(*pair)
        assert first != second
        assert max(len(first), len(second)) <= 30
    assert side_names(*many[:2]) == ("Marathon", "Half marathon")
    assert side_names(*many[2:4]) == ("Second wind: off", "Second wind: on")
