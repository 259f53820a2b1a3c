"""Shuffles and gaps against the reference figures, and against counting every case."""

import json
import math
from fractions import Fraction
from itertools import combinations, product
from pathlib import Path
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from races.core import gaps, shuffling
from races.core.odds import odds_for
from races.core.sampling import sample
from races.core.shuffling import shuffled_share
from tests.cast import rules

REFERENCE = json.loads((Path(__file__).parents[2] / "reference/investigations.json").read_text())
WALL = rules(wall="none"), rules()
GROUPS = st.lists(st.integers(8, 30) | st.just(400), min_size=1, max_size=6).map(tuple)


def from_flags(arguments):
    game, *flags = arguments.split()
    return rules(
        game, **{name[2:]: text for name, text in zip(flags[::2], flags[1::2], strict=True)}
    )


def gap_between(first, second):
    return abs(Fraction(sum(first), len(first)) - Fraction(sum(second), len(second)))


def gap_if_dealt(values, places):
    others = [value for place, value in enumerate(values) if place not in places]
    return gap_between([values[place] for place in places], others)


@pytest.mark.parametrize("case", REFERENCE["shuffled_gap"])
def test_the_shuffled_share_is_the_reference_fraction(case):
    luck = shuffled_share(tuple(case["first"]), tuple(case["second"]))
    assert (luck.share, luck.is_sampled) == (Fraction(case["share"]), False)


@given(GROUPS, GROUPS)
def test_the_shuffled_share_is_what_trying_every_deal_gives(first, second):
    values, own = first + second, gap_between(first, second)
    deals = list(combinations(range(len(values)), len(first)))
    as_big = sum(gap_if_dealt(values, places) >= own for places in deals)
    assert shuffled_share(first, second) == (as_big, len(deals), False)


def test_one_result_past_the_stated_size_is_sampled_and_comes_out_much_the_same(monkeypatch):
    first, second = (tuple(sample(each, 100, Random(7))) for each in (rules(), rules(length=43)))
    assert shuffled_share(first, second).deals == math.comb(shuffling.MOST_COUNTED, 100)
    sampled = shuffled_share(first, (*second, 21))
    assert (sampled.deals, sampled.is_sampled) == (shuffling.SAMPLED_DEALS, True)
    assert shuffled_share(first[::-1], (21, *second)) == sampled
    monkeypatch.setattr(shuffling, "MOST_COUNTED", 201)
    counted = shuffled_share.__wrapped__(first, (*second, 21))
    assert not counted.is_sampled
    assert abs(sampled.share - counted.share) < 0.015


def test_widely_spread_results_are_sampled_and_a_sampled_share_is_never_0():
    assert shuffled_share((11,) * 60, (9999,) * 60) == (1, shuffling.SAMPLED_DEALS, True)


def test_the_shuffles_that_are_shown_are_the_ones_that_pile_up():
    first, second = (19, 21, 22, 20, 24, 21, 18), (23, 25, 22, 27, 21, 24)
    piled = shuffling.shuffled_gaps(first, second, 3)
    for number in (1, 2, 10, 1000):
        places = shuffling.deal(first, second, number, 3)
        assert len(set(places)) == len(first)
        assert gap_if_dealt(first + second, places) == piled[number - 1]
    assert piled != shuffling.shuffled_gaps(first, second, 4)
    assert mean(gap >= gap_between(first, second) for gap in piled) == pytest.approx(
        49 / 1716, abs=0.015
    )


@pytest.mark.parametrize("case", REFERENCE["shows_the_gap"])
def test_the_chance_of_showing_the_gap_is_the_reference_figure_in_either_order(case):
    faster, slower, sizes = from_flags(case["faster"]), from_flags(case["slower"]), case["results"]
    chances = gaps.gap_chances(faster, slower, tuple(sizes))
    assert chances.right_way == pytest.approx(case["chance"], abs=1e-9)
    assert sum(chances) == pytest.approx(1, abs=1e-9)
    assert gaps.gap_chances(slower, faster, tuple(sizes[::-1])) == chances


def test_ties_and_wrong_ways_are_what_adding_up_every_three_races_gives():
    faster, slower = rules(length=6), rules(length=8)
    fast, slow = (list(enumerate(odds_for(each).chances)) for each in (faster, slower))
    chances = {1: 0, 0: 0, -1: 0}
    for (a, p), (b, q), (c, r) in product(fast, slow, slow):
        chances[(b + c > 2 * a) - (b + c < 2 * a)] += p * q * r
    assert gaps.gap_chances(faster, slower, (1, 2)) == pytest.approx(list(chances.values()))


def test_only_a_certain_gap_has_a_chance_of_1():
    steady = ",".join("2" * 11)
    short, long = (rules(length=n, pace=steady, wall="none", water="none") for n in (10, 20))
    assert gaps.gap_chances(short, long, (3, 4)) == (1, 0, 0)
    assert gaps.gap_chances(short, short, (3, 4)) == (0, 1, 0)
    assert all(0 < c < 1 for c in gaps.gap_chances(rules(length=21), rules(), (90, 90)))


def test_the_races_needed_are_the_fewest_that_reach_95_in_100():
    assert gaps.gap_chances(*WALL, (30, 30))[0] < 0.95 < gaps.gap_chances(*WALL, (45, 45))[0]
    assert gaps.races_needed(*WALL, (15, 15), 20) == 3
    assert gaps.races_needed(*WALL, (15, 15), 2) is None
    assert gaps.races_needed(rules(), rules(), (15, 15), 20) is None


def test_an_earlier_lesson_does_not_grow_with_more_races():
    assert gaps.races_needed(*WALL, (0, 30), 20, already=(30, 0)) == 2
    assert gaps.races_needed(*WALL, (0, 30), 20, already=(5, 0)) is None


def test_simulated_classes_cannot_tell_as_often_as_classes_judged_by_every_deal():
    source = Random(1)
    classes = ([tuple(sample(each, 15, source)) for each in WALL] for _ in range(400))
    unsure = mean(not shuffled_share(*groups).is_rare for groups in classes)
    assert gaps.cannot_tell(*WALL, (15, 15)) == pytest.approx(unsure, abs=0.05)
    assert gaps.cannot_tell(*WALL, (2, 2)) == 1
    assert 0.94 < gaps.cannot_tell(rules(), rules(), (15, 15)) < 0.98
