"""The ready questions of "How long is a race?" hold for any rules and any results."""

import re
import statistics
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from classroom.lessons import pacing
from classroom.questions.how_long import exact_odds, luck, one_roll, our_data
from classroom.questions.question import QuestionKind
from classroom.questions.ready import ReadyQuestion
from races.core.odds import odds_for
from races.core.refusals import Refusal
from races.core.sampling import sample
from races.figures import decimal
from races.misconceptions import MISCONCEPTIONS
from tests import cast

MARATHON, SWIMMING = cast.rules(), cast.rules("swimming")
NO_LUCK = cast.rules(pace="2,2,2,2,2,2,2,2,2,2,2", water="none", wall="none")
THROWS = [red + blue for red, blue in product(range(1, 7), repeat=2)]


def declared(*modules):
    found = (each for module in modules for each in vars(module).values())
    return [each for each in found if isinstance(each, ReadyQuestion)]


@cache
def cases():
    """Rules of both games with random options and charts, each with none to many results."""
    source, all_rules = Random(14), [MARATHON, SWIMMING, NO_LUCK]
    while len(all_rules) < 60:
        options = source.choice(
            [
                {"length": source.randint(5, 60), "second_wind": source.randint(0, 1)},
                {"hills": "3-4", "finish": "pass"},
                {"game": "swimming", "pool": source.randint(2, 8), "lengths": source.randint(1, 5)},
                {"game": "swimming", "fast_start": 1, "false_start": 1},
            ]
        )
        if source.random() < 0.7:
            most = source.choice([1, 2, 4, 10])
            options["pace"] = ",".join(str(source.randint(0, most)) for _ in range(11))
        try:
            all_rules.append(odds_for(cast.rules(**options)).rules)
        except Refusal:
            continue
    found = [(rules, sample(rules, n, source)) for rules in all_rules for n in (0, 1, 3, 30)]
    return [*found, (MARATHON, [20, 21, 21, 9999])]


def ask(question, rules=MARATHON, turns=()):
    return question.build(rules, {"turns": sorted(turns), "guesses": [], "is_older": False})


def asked(*questions):
    every = product(questions, cases())
    found = [(ask(question, *case), *case) for question, case in every]
    assert any(question for question, _, _ in found)
    return [each for each in found if each[0]]


def every_word(question):
    said = [question.words, question.why, question.right_answer, *question.starters]
    return " ".join(map(str, [*said, *(choice.words for choice in question.choices)]))


@pytest.mark.parametrize(
    "ready", declared(one_roll, luck, our_data, exact_odds), ids=lambda q: q.slug
)
def test_a_question_can_be_got_right_and_its_wrong_choices_point_to_misconceptions(ready):
    for question, _, _ in asked(ready):
        assert len({choice.words for choice in question.choices}) == len(question.choices)
        assert not re.search(r"%[(ds]|\b(0|100)%(?<!over 100%)", every_word(question))
        if question.right is None:
            continue
        marks = {answer: question.mark(answer) for answer in question.options}
        assert not marks or set(marks.values()) == {True, False}
        assert len(marks) <= 23
        pointers = [str(slip) for slip, _ in question.slips]
        if question.choices:
            pointers = [answer for answer, is_right in marks.items() if not is_right]
        assert all(question.misconception(answer) in MISCONCEPTIONS for answer in pointers)


def test_no_question_gives_the_exact_average_before_the_reveal():
    for question, rules, _ in asked(*declared(one_roll, luck)):
        assert decimal(odds_for(rules).mean) not in every_word(question)


@pytest.mark.parametrize("ready", declared(our_data), ids=lambda q: q.slug)
def test_a_question_about_our_data_knows_nothing_of_the_rules(ready):
    for question, _, turns in asked(ready):
        assert ask(ready, NO_LUCK, turns) == question


def test_the_chart_questions_agree_with_all_36_throws():
    for question, rules, _ in asked(one_roll.commonest_move):
        (best, ways), (_, next_ways) = Counter(rules.pace[t - 2] for t in THROWS).most_common(2)
        assert (question.right_answer.split()[0], ways > next_ways) == (str(best), True)
    for question, rules, _ in asked(one_roll.biggest_move):
        ways = sum(rules.pace[total - 2] == max(rules.pace) for total in THROWS)
        assert question.right == Fraction(ways, 36)
    for question, rules, _ in asked(one_roll.read_the_chart):
        assert question.right == rules.pace[9 - 2]


def test_the_data_questions_agree_with_the_statistics_module():
    for question, _, turns in asked(our_data.our_mode):
        assert [question.right] == statistics.multimode(turns)
    for question, _, turns in asked(our_data.our_range):
        assert question.right == max(turns) - min(turns)
    for question, _, turns in asked(our_data.place_the_mean):
        assert question.right == statistics.mean(map(Fraction, turns))
        assert question.line.low <= min(turns) < max(turns) <= question.line.places[-1]


@pytest.mark.parametrize("rules", [MARATHON, SWIMMING], ids=lambda rules: rules.game)
def test_the_chances_agree_with_simulated_races(rules):
    races = sample(rules, 30_000, Random(1))
    ties = statistics.mean(a == b for a, b in zip(races[::2], races[1::2], strict=True))
    assert ask(luck.same_turns, rules).right == pytest.approx(ties, abs=0.015)
    question = ask(exact_odds.someone_is_slow, rules)
    slow = int(re.search(r"take (\d+) turns", question.words)[1])
    classes = statistics.mean(max(races[n : n + 30]) >= slow for n in range(0, 30_000, 30))
    assert question.right == pytest.approx(classes, abs=0.04)


def test_a_second_wind_is_not_called_a_roll_that_moves_nothing():
    assert "add up to 2," in ask(one_roll.standing_still).words
    assert ask(one_roll.standing_still, cast.rules(second_wind=1)) is None


def test_nothing_is_put_down_to_luck_in_a_race_without_any():
    kept = {each.slug for each in declared(luck, exact_odds) if ask(each, NO_LUCK, [21] * 30)}
    assert kept == {"race-who-wins", "race-why-that-guess", "race-why-different"}


@pytest.mark.parametrize("rules", [MARATHON, SWIMMING], ids=lambda rules: rules.game)
def test_every_step_has_two_to_four_and_the_lesson_has_every_kind(lesson, rules):
    lesson.rules = rules
    lesson.save()
    for number, turns in enumerate([18, 20, 20, 21, 27], 1):
        lesson.results.create(number=number, turns=turns)
    questions = []
    for revealed in (False, True):
        pacing.pace(lesson, {"revealed": revealed})
        for step in lesson.steps.values():
            offered = step.sensible(step.ready_questions())
            assert 2 <= len(offered) <= 4, step.slug
            assert revealed or not set(offered) & set(declared(exact_odds))
            questions += [each.build(rules, step.question_data()) for each in offered]
    assert {question.kind for question in questions} == set(QuestionKind)
    assert {question.right for question in questions if question.choices} == {0, 1, 2}


@pytest.mark.parametrize(("turns", "yes"), [([21, 21, 21, 22, 22], 2), ([25], 6)])
def test_wanting_a_match_is_surprise_only_where_the_averages_differ(turns, yes):
    data = {"turns": turns, "is_older": False}
    votes = Counter({"0": 1, "1": 2, "2": 4})
    vote = exact_odds.surprise_vote.build(cast.rules(), data)
    assert sum(count for each, count in votes.items() if vote.show(each).startswith("Yes")) == yes
    assert exact_odds.surprised(cast.rules(), data, votes) == yes
