"""The odds of courses on which a runner can go round and round."""

import math
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from click.testing import CliRunner
from django.core.exceptions import ValidationError
from hypothesis import given, settings

from classroom.lessons.turns import doubt, read_result
from classroom.questions.ready import READY
from dicerace_site.command.odds import odds as odds_command
from races.activities.catalogue import ACTIVITIES
from races.core.averages import Sums, usual_averages
from races.core.chain import chain_for
from races.core.dice import ROLLS
from races.core.events import event_counts
from races.core.marathon import RoadEvent
from races.core.odds import odds_for
from races.core.referee import Referee
from races.core.rules import Position
from races.core.swings import swings
from races.core.walk import exact_finishes
from races.core.win_chances import Standing, win_chances
from tests.benchmarks import odds as benchmark
from tests.cast import rules
from tests.races.core.strategies import playable_rules
from tests.races.core.test_odds import close_to, play

# From 0 to 2 to 4, then a 12 finishes and all else leads back to 0: laps of three turns.
LAPS = rules(length=7, wall="none", jumps="3:2,6:0,5:4", pace="2,2,2,2,2,2,2,2,2,2,3")
EVERYTHING = rules(
    length=30, jumps="2:0,5:13,27:8", rests="13,22", second_wind=1, wall="none", finish="exact"
)


def test_laps_of_three_turns_are_geometric_and_leave_gaps_for_ever():
    odds = odds_for(LAPS)
    assert (odds.mean, odds.sd) == (3 * 36, close_to(3 * math.sqrt(35 * 36)))
    assert (odds.fastest, odds.slowest) == (3, None)
    assert [turns for turns in range(10_000) if odds.possible(turns)] == [*range(3, 10_000, 3)]
    assert odds.chance(900) == pytest.approx(float(Fraction(35**299, 36**300)), rel=1e-9, abs=0)
    assert event_counts(LAPS, RoadEvent.WRONG_TURN)[6] == 35


def test_a_result_in_a_gap_is_refused_and_a_long_one_is_only_asked_about():
    with pytest.raises(ValidationError, match="no race takes 100 turns"):
        read_result("100", LAPS)
    assert (read_result("9999", LAPS), doubt(300, LAPS)) == (9999, "")
    assert "Are you sure?" in doubt(9999, LAPS)


def test_a_wrong_turn_that_can_be_taken_only_once_leaves_a_slowest_race():
    once = rules(length=8, wall="none", jumps="4:1", pace=",".join("2" * 11))
    odds = odds_for(once)
    assert (odds.mean, odds.fastest, odds.slowest, odds.possible(10**5)) == (6, 6, 6, False)
    assert win_chances(once, [Standing(Position(1), 2), Standing(Position(1), 3)]) == [1, 0]


@settings(max_examples=40)
@given(playable_rules)
def test_counting_visits_gives_the_mean_and_the_walk_agrees(chosen):
    chain, odds = chain_for(chosen), odds_for(chosen)
    assert Fraction(sum(chain.visits.turns.values()), chain.visits.out_of) == odds.mean
    assert chain.is_endless() == (odds.slowest is None)
    assert odds.chances.sum() == close_to(1, 1e-12)


def test_strides_follow_the_exact_walk():
    slow = rules(length=12, water="none", jumps="7:0,8:1", rests=3, second_wind=1)
    exact = {turns: p for (turns, _), p in exact_finishes(slow, 300).chances.items()}
    floats = [odds_for(slow).chances[turns] for turns in exact]
    assert floats == pytest.approx([float(chance) for chance in exact.values()], rel=1e-9, abs=0)


def test_the_largest_course_keeps_its_mean_and_the_usual_averages_of_many_races():
    game, options = benchmark.loops((4, 5, 6, 7), 9)
    costly = rules(game, **options)
    odds = odds_for(costly)
    assert odds.chances @ range(len(odds.chances)) == close_to(odds.mean, 1e-8)
    exact = [total / 600 for total in Sums(costly, 600).usual]
    assert usual_averages(costly, 600) == close_to(exact, 0.01)


def test_win_chances_with_loops_and_rests_agree_with_races_played_on():
    source, wins = Random(2), Counter()
    racers = [Standing(Position(22, sits_out=True), 9), Standing(Position(24, True), 9)]
    racers.append(Standing(Position(8), 8))
    for _ in range(3000):
        turns = [racer.turns + play(EVERYTHING, source, racer.position)[0] for racer in racers]
        winners = [racer for racer, taken in enumerate(turns) if taken == min(turns)]
        wins.update(dict.fromkeys(winners, 1 / len(winners) / 3000))
    assert win_chances(EVERYTHING, racers) == close_to([wins[n] for n in range(3)], 0.025)


@pytest.mark.parametrize("seed", range(3))
def test_the_referee_counts_missed_rounds_as_the_odds_do(seed):
    source, referee = Random(seed), Referee(EVERYTHING, 4)
    while referee.due:
        referee.play(source.choice(ROLLS))
    for racer, counter in enumerate(referee.counters):
        own = [step for step in referee.steps if step.racer == racer and step.call == "turn"]
        assert not any(step.before.sits_out for step in own)
        assert counter.turns == sum((not s.again) + (RoadEvent.REST in s.events) for s in own)
    assert referee.rounds_done == max(counter.turns for counter in referee.counters)
    assert all(sum(chances) == close_to(1, 1e-8) for chances in swings(referee).values())


def test_drinks_are_a_count_with_a_wrong_turn_and_a_chance_without(client):
    def printed(jumps):
        return CliRunner().invoke(odds_command, ["marathon", "--jumps", jumps]).output

    assert "Times, on average" not in printed("5:13")
    assert "24.2%" in printed("5:13").split("Water stations")[1]
    assert "0.95" in printed("27:14").split("Times, on average")[1]
    page = client.get("/odds/marathon/?jumps=27:14").text
    assert "Times, on average" in page
    assert "<td>0.95</td>" in page


def test_a_long_tail_is_printed_in_groups():
    arguments = ["marathon", "--jumps", "13:2,14:2"]
    lines = CliRunner().invoke(odds_command, arguments).output.splitlines()
    assert len(lines) < 260
    assert any("-" in line.split()[0] and "#" in line for line in lines if line)


@pytest.mark.django_db
@pytest.mark.parametrize("chosen", [EVERYTHING, LAPS])
def test_every_activity_opens_on_a_designed_course(client, chosen):
    opened = {slug: client.get(f"/activities/{slug}/?{chosen.query}") for slug in ACTIVITIES}
    assert {slug: page.status_code for slug, page in opened.items()} == dict.fromkeys(opened, 200)


def test_a_wrong_turn_back_to_the_start_is_not_standing_still():
    course = rules(jumps="1:0", pace="1,1,1,1,2,2,2,3,3,3,4")
    assert READY["race-standing-still"].build(course, {}) is None
