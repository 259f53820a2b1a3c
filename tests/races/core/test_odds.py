"""The engine against the reference figures, against icepool, and against races really played."""

import json
import math
from collections import Counter
from dataclasses import asdict
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import example, given, settings
from hypothesis import strategies as st

from dicerace_site.command.odds import odds as odds_command
from races.core.averages import sums_for
from races.core.dice import ROLLS
from races.core.events import event_counts
from races.core.marathon import RoadEvent
from races.core.odds import odds_for
from races.core.rules import Position
from races.core.sampling import sample
from races.core.walk import exact_finishes
from races.core.win_chances import Standing, win_chances
from tests.benchmarks import odds as benchmark
from tests.cast import rules
from tests.races.core import icepool_model
from tests.races.core.strategies import playable_rules

REFERENCE, DESIGNS = (
    json.loads((Path(__file__).parents[2] / "reference" / name).read_text())
    for name in ("odds.json", "investigations.json")
)
CLOCKWORK = rules(water="none", wall="none", pace="2,2,2,2,2,2,2,2,2,2,2")
ONLY_TWELVES = rules(length=13, water="none", pace="0,0,0,0,0,0,0,0,0,0,1")


def close_to(expected, within=1e-9):
    return pytest.approx(expected, rel=0, abs=within)


def play(chosen, source, position=None):
    """One race, roll by roll: its length and its last total."""
    position, turns = position or chosen.start(source.randint(1, 6)), 0
    while position.square < chosen.goal:
        total = source.choice(ROLLS).total
        position, _, again = chosen.turn(position, total)
        turns += not again
    return turns, total


@pytest.mark.parametrize(
    "rule_set", REFERENCE["rule_sets"] + DESIGNS["rule_sets"], ids=lambda each: each["name"]
)
def test_the_command_gives_every_reference_figure(rule_set):
    result = CliRunner().invoke(odds_command, [*rule_set["arguments"].split(), "--json"])
    ours = json.loads(result.output)
    ours["chance"] = {turns: ours["chance"][turns] for turns in rule_set["figures"]["chance"]}
    for name, expected in rule_set["figures"].items():
        assert ours[name] == (expected if name == "mean_exact" else close_to(expected)), name


@pytest.mark.parametrize("case", REFERENCE["win_chances"], ids=lambda each: each["arguments"])
def test_win_chances_match_the_reference(case):
    racers = [
        Standing(Position(5 * racer.get("lengths_done", 0) + racer["square"]), racer["turns"])
        for racer in case["racers"]
    ]
    assert win_chances(rules(case["arguments"]), racers) == close_to(case["chances"])


@pytest.mark.parametrize("case", REFERENCE["class_average_95"])
def test_usual_sums_match_the_reference(case):
    sums = sums_for(rules(case["arguments"]), case["results"])
    assert sums.usual == (case["low_sum"], case["high_sum"])


@settings(max_examples=20)
@given(playable_rules)
@example(rules())
@example(rules(length=21, hills="7-8,12-13", second_wind=1, finish="pass"))
@example(
    rules(length=14, jumps="3:9,8:1,12:0", rests="4,9", second_wind=1, wall="none", finish="exact")
)
@example(rules(length=9, jumps="2:9,7:6,8:2", finish="pass"))
@example(rules("swimming"))
@example(rules("swimming", pool=10, lengths=2, fast_start=1, false_start=1))
def test_icepool_agrees_fraction_for_fraction(chosen):
    model = getattr(icepool_model, chosen.game)(**asdict(chosen))
    turns = min(odds_for(chosen).median + 3, 24)
    ours = exact_finishes(chosen, turns)
    by_total = {
        (turn, 12 - rank if chosen.last_total_decides else 0): chance
        for (turn, rank), chance in ours.chances.items()
    }
    assert (by_total, ours.unfinished) == icepool_model.finishes(*model, turns)
    assert odds_for(chosen).mean == icepool_model.mean(*model)


def test_the_benchmark_compares_like_with_like():
    short = [pair for name, pair in benchmark.DISTRIBUTIONS.items() if "420" not in name]
    for ours, theirs in [*short, *benchmark.MEAN.values()]:
        assert ours() == theirs()


@settings(max_examples=60)
@given(playable_rules, st.integers(0, 40))
def test_chances_and_tail_sum_to_exactly_one_and_floats_follow_them(chosen, turns):
    chances, unfinished = exact_finishes(chosen, turns)
    assert sum(chances.values()) + unfinished == 1
    odds = odds_for(chosen)
    for length in range(turns + 1):
        exact = sum(chance for (turn, _), chance in chances.items() if turn == length)
        assert odds.chance(length) == close_to(exact, 1e-13)
        assert odds.possible(length) == (odds.chance(length) > 0) == (exact > 0)
    assert odds.at_least(turns + 1) == close_to(unfinished, 1e-13)
    assert odds.at_most(turns) == close_to(1 - unfinished, 1e-13)
    assert odds.chances @ np.arange(len(odds.chances)) == close_to(odds.mean)


@settings(max_examples=20)
@given(playable_rules)
def test_played_and_sampled_races_agree_with_the_odds(chosen):
    odds, source = odds_for(chosen), Random(1)
    for lengths in ([play(chosen, source)[0] for _ in range(400)], sample(chosen, 10_000, source)):
        counts, races = Counter(lengths), len(lengths)
        assert all(map(odds.possible, counts))
        # By the Dvoretzky-Kiefer-Wolfowitz bound, chance alone fails this once in a million.
        allowed = math.sqrt(math.log(2e6) / (2 * races))
        shares = np.cumsum([counts[turns] for turns in range(max(counts) + 1)]) / races
        assert max(abs(share - odds.at_most(n)) for n, share in enumerate(shares)) < allowed


def test_a_seed_decides_a_sample():
    assert sample(rules(), 50, Random(3)) == sample(rules(), 50, Random(3))
    assert sample(rules(), 50, Random(3)) != sample(rules(), 50, Random(4))
    assert sample(rules(), 0, Random(3)) == []


def test_the_unlikely_is_never_impossible_nor_the_likely_certain():
    odds = odds_for(rules())
    assert 0 < odds.chance(9999) < 1e-300
    assert 0 < odds.at_least(10**12) < 1e-300
    assert 1 - 1e-13 < odds.at_most(9999) < 1
    assert (odds.chance(10), odds.at_most(10), odds.at_least(11), odds.chance(-1)) == (0, 0, 1, 0)


def test_a_chart_that_leaves_nothing_to_luck_has_certain_odds():
    odds = odds_for(CLOCKWORK)
    assert (odds.mean, odds.sd, odds.fastest, odds.slowest) == (21, 0, 21, 21)
    assert [odds.chance(turns) for turns in (20, 21, 22)] == [0, 1, 0]
    assert odds.same_round(2) == 1
    assert sums_for(CLOCKWORK, 20_000).usual == (420_000, 420_000)
    assert sums_for(CLOCKWORK, 30).chance(630) == 1


def test_the_longest_tail_is_a_negative_binomial():
    odds = odds_for(ONLY_TWELVES)
    assert (odds.mean, odds.sd) == (13 * 36, close_to(math.sqrt(13 * 35 * 36)))
    # 432 and 433 tie exactly, and the lower is the mode.
    assert odds.mode == 432
    expected = math.comb(1499, 12) * Fraction(35**1487, 36**1500)
    assert odds.chance(1500) == pytest.approx(float(expected), rel=1e-9, abs=0)


def test_a_median_on_exactly_half_is_the_lower_length():
    # Even totals, 18 ways in 36, finish at once.
    assert odds_for(rules(length=5, wall="none", pace="5,0,5,0,5,0,5,0,5,0,5")).median == 1


@settings(max_examples=25)
@given(playable_rules, st.integers(1, 12))
@example(ONLY_TWELVES, 3)
@example(rules(), 200)
def test_sums_agree_with_plain_convolution(chosen, count):
    plain = np.ones(1)
    for _ in range(count):
        plain = np.convolve(plain, odds_for(chosen).chances)
    sums = sums_for(chosen, count)
    places = range(0, len(plain), len(plain) // 50 + 1)
    assert [sums.at_most(s) for s in places] == close_to(list(np.cumsum(plain)[places]), 1e-11)


@pytest.mark.parametrize("chosen", [rules(), ONLY_TWELVES])
def test_the_sum_of_20000_races_keeps_its_mean_and_spread(chosen):
    odds, sums = odds_for(chosen), sums_for(chosen, 20_000)
    reach = 1.96 * odds.sd * math.sqrt(20_000)
    expected = (odds.mean * 20_000 - reach, odds.mean * 20_000 + reach)
    assert sums.usual == close_to(expected, reach / 200)
    assert sums.chances.sum() == close_to(1)


def test_water_beside_water_is_never_earned_twice():
    ones = rules(length=8, water="3,4", wall="none", pace="0,1,1,1,1,1,1,1,1,1,1")
    assert event_counts(ones, RoadEvent.WATER) == {3: 1}


@settings(max_examples=40)
@given(playable_rules, st.integers(1, 8), st.randoms(use_true_random=True), st.integers(0, 40))
def test_win_chances_sum_to_one_at_any_moment(chosen, field, source, rolls):
    racers = [Standing(chosen.start(source.randint(1, 6))) for _ in range(field)]
    for _ in range(rolls):
        racing = [n for n, racer in enumerate(racers) if racer.position.square < chosen.goal]
        if racing:
            up = min(racing, key=lambda n: racers[n].turns)
            total = source.choice(ROLLS).total
            position, _, again = chosen.turn(racers[up].position, total)
            racers[up] = Standing(position, racers[up].turns + (not again), total)
    chances = win_chances(chosen, racers)
    assert sum(chances) == close_to(1, 1e-12)
    assert min(chances) >= 0


def test_win_chances_agree_with_races_played_on():
    chosen, source = rules("swimming", lengths=1, false_start=1, fast_start=1), Random(2)
    racers = [Standing(Position(2), 1), Standing(Position(0, sits_out=True)), Standing(None)]
    wins = Counter()
    for _ in range(4000):
        played = [play(chosen, source, racer.position) for racer in racers]
        marks = [
            (racer.turns + n, -total) for racer, (n, total) in zip(racers, played, strict=True)
        ]
        winners = [n for n, mark in enumerate(marks) if mark == min(marks)]
        wins.update(dict.fromkeys(winners, 1 / len(winners) / 4000))
    assert win_chances(chosen, racers) == close_to([wins[n] for n in range(3)], 0.025)


def test_a_swimmer_who_has_touched_can_still_be_beaten_in_that_round():
    # From one square out, 11 or 12 wins (3 ways) and 10 shares the gold (3 ways).
    racers = [Standing(Position(20), 10, 10), Standing(Position(19), 9)]
    assert win_chances(rules("swimming"), racers) == close_to([31.5 / 36, 4.5 / 36])


def test_a_photo_finish_to_come_is_an_even_chance():
    home = Standing(Position(42), 20, 12), Standing(Position(42), 20, 6)
    assert win_chances(rules(), [*home, Standing(Position(41), 20)]) == close_to([0.5, 0.5, 0])


def test_a_race_that_is_decided_has_certain_chances():
    out_of_reach = [Standing(Position(42), 20, 7), Standing(Position(31), 19)]
    assert win_chances(rules(), out_of_reach) == [1, 0]


def test_a_runner_far_behind_still_has_a_chance():
    leader, straggler = win_chances(
        rules(), [Standing(Position(41), 12), Standing(Position(0), 12)]
    )
    assert 0 < straggler < 1e-6
    assert leader < 1


def test_a_runner_has_chances_between_the_rolls_of_a_second_wind():
    # This chart never stands still, so nobody ends a turn where the first roll leaves them.
    chosen = rules(second_wind=1, pace="1,1,1,1,2,2,2,3,3,3,4")
    between, fresh = win_chances(chosen, [Standing(Position(0)), Standing(chosen.start())])
    assert 0.4 < between < fresh


def test_a_runner_has_chances_on_a_square_where_no_race_stops():
    # Water carries everyone on from 40. From there 26 rolls in 36 finish and 10 stay, as from 41.
    for square in 40, 41:
        racers = [Standing(Position(42), 20), Standing(Position(square), 19)]
        assert win_chances(rules(), racers) == close_to([23 / 36, 13 / 36])
    behind, on_the_water = win_chances(rules(), [Standing(Position(9)), Standing(Position(10))])
    assert behind + on_the_water == close_to(1)
    assert behind < on_the_water


def test_a_runner_beyond_the_finish_is_home():
    racers = [Standing(Position(44), 20), Standing(Position(42), 20)]
    assert win_chances(rules(), racers) == close_to([0.5, 0.5])


def test_close_finishes_agree_with_counting_every_field():
    chosen = rules("swimming", pool=3, lengths=1, pace="1,1,1,1,1,2,2,2,3,3,3")
    same_round = dead_heat = 0
    for field in product(exact_finishes(chosen, 3).chances.items(), repeat=3):
        best, second, _ = sorted(mark for mark, _ in field)
        chance = math.prod(float(chance) for _, chance in field)
        same_round += chance * (best[0] == second[0])
        dead_heat += chance * (best == second)
    odds = odds_for(chosen)
    assert (odds.same_round(3), odds.dead_heat(3)) == close_to((same_round, dead_heat))
