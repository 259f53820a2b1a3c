"""The rules and odds pages. No test here may use the database: the pages need none."""

import re
from html import unescape
from urllib.parse import urlencode

import pytest
from django.utils.html import strip_tags
from hypothesis import given, settings

from races.charts.lengths import LengthChart
from races.charts.running import running_chart, running_rows
from races.core.odds import odds_for
from races.odds.moves import moves_for
from races.odds.trial import Trial
from tests.benchmarks.odds import COSTLY
from tests.cast import rules
from tests.races.core.strategies import playable_rules


@pytest.fixture
def read(client):
    def read(path, part=None):
        response = client.get(path, headers={"HX-Target": part} if part else {})
        assert response.status_code == 200
        return " ".join(unescape(strip_tags(response.text.replace("><", "> <"))).split())

    return read


def test_the_marathon_rules_say_where_print_is_wrong(read):
    page = read("/rules/marathon/")
    for words in ("9 ways in 36", "10 rolls in 36", "21.4 turns", "21.6 turns", "Hilly half"):
        assert words in page


def test_the_worked_turns_are_played_by_the_rules(client):
    moved = re.findall(r"The counter moves (\d) squares?", client.get("/rules/swimming/").text)
    assert moved == ["2", "1", "2"]


@pytest.mark.parametrize("section", ["rules", "odds"])
def test_a_section_opens_on_the_marathon_and_has_no_other_games(client, section):
    assert client.get(f"/{section}/").url == f"/{section}/marathon/"
    assert client.get(f"/{section}/chess/").status_code == 404


def test_the_standard_marathon_shows_its_figures(read):
    page = read("/odds/marathon/")
    assert "Exact average 21.36 Most common 21 Median 21 Fastest 11" in page
    assert "61.2% About 61 races in every 100." in page
    assert "10 49% 20 49% 30 49% 40 41%" in page
    assert "Beat it 38% Draw level 17% Lose to it 45%" in page
    assert "Simulated" not in page


@pytest.mark.parametrize(
    ("query", "says"),
    [
        ("hills=14-16,24-26", "add 2.51 turns to the standard 21.36"),
        # The exact gap rounds to 10.93, but the page must agree with its own subtraction.
        ("length=21", "save 10.92 turns on the standard 21.36. Exact average 10.44"),
    ],
)
def test_other_rules_are_set_against_the_standard_game(read, query, says):
    assert says in read(f"/odds/marathon/?{query}")


def test_the_rules_go_on_to_a_race_a_lesson_and_the_printer(client):
    page = client.get("/odds/swimming/?lengths=8&pool=5").text
    for path in ("/play/", "/lessons/new/", "/print/"):
        assert f'href="{path}?game=swimming&amp;lengths=8"' in page


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ("low=22&high=19", "61.2%"),
        ("low=1&high=10", " 0% That cannot happen."),
        ("low=15&high=15", "About 1 race in 1,200."),
        ("low=9999&high=9999", "under 0.1% It can happen"),
        ("low=1&high=9999", "over 99.9% Nearly every race"),
        ("low=abc&high=22", "Type whole numbers"),
        ("low=&high=22", "Type whole numbers"),
        (f"low=1&high={'9' * 5000}", "Type whole numbers"),
    ],
    ids=lambda value: value[:20],
)
def test_a_question_gets_an_honest_answer(read, question, says):
    assert says in " " + read(f"/odds/marathon/?{question}", "answer")


def test_the_answer_comes_as_an_exact_fraction_too(read):
    # One turn covers five squares only on a 12.
    path = "/odds/marathon/?length=5&pace=1,1,1,1,1,1,1,1,1,1,5&low=1&high=1"
    assert "exact fraction 1 / 36" in read(path, "answer")


def test_bad_rules_are_named_and_stay_text(client, read):
    assert "Hills: 99 is not from 1 to 41." in read("/odds/marathon/?hills=99")
    assert "Most common" not in read("/odds/marathon/?wall=%00")
    assert "<i>" not in client.get("/odds/marathon/?hills=<i>&finish=<i>&low=<i>").text


def test_bad_rules_replace_only_the_problem_on_a_live_page(client):
    response = client.get("/odds/marathon/?length=1", headers={"HX-Target": "figures"})
    assert response["HX-Retarget"] == "#problem"
    assert "HX-Target" in response["Vary"]
    assert 'class="refusal">Length in km: 1 is not from 5 to 420.' in response.text


def test_ten_rolls_in_36_go_nowhere_from_the_wall():
    before, after = moves_for(rules())
    assert [move.ways for move in before.rows] == [1, 9, 16, 9, 1]
    assert [(move.squares, move.ways) for move in after.rows] == [(0, 10), (2, 16), (3, 9), (4, 1)]


def test_each_stretch_that_the_course_has_gets_a_grid():
    assert len(moves_for(rules(wall="none"))) == len(moves_for(rules("swimming", lengths=1))) == 1
    assert len(moves_for(rules(hills="14,35"))) == 4


def test_a_trial_is_labelled_as_simulated(read):
    page = read("/odds/swimming/?races=1000&seed=1", "trial")
    assert "Simulated races 1,000 Simulated average" in page
    assert "Exact average 11.13" in page


@pytest.mark.parametrize("races", ["0", "-1", "10001", "many", "9" * 30])
def test_a_trial_past_its_limits_is_refused(read, races):
    assert read(f"/odds/marathon/?races={races}", "trial") == "Choose from 1 to 10,000 races."


def test_a_longer_trial_keeps_the_races_so_far_and_a_shorter_one_starts_afresh():
    odds = odds_for(rules())
    first = Trial(odds, {"races": "30", "seed": "5"})
    assert Trial(odds, {"races": "1000", "seed": "5", "shown": "30"}).results[:30] == first.results
    assert Trial(odds, {"races": "30", "seed": "5", "shown": "30"}).results != first.results


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *COSTLY.values(),
        ("marathon", {"water": "none", "wall": "none", "pace": "2,2,2,2,2,2,2,2,2,2,2"}),
        ("marathon", {"length": "420", "water": "1-419"}),
        ("swimming", {"pool": "2", "lengths": "1", "pace": ",".join(["12"] * 11)}),
    ],
)
def test_the_most_extreme_rules_have_a_whole_page(client, game, options):
    page = client.get(f"/odds/{game}/?races=30&{urlencode(options)}").text
    assert "The average closes in" in page
    assert not re.search(r"\b(nan|inf)\b", page)
    assert len(page) < 500_000


@settings(max_examples=30)
@given(playable_rules)
def test_a_length_table_accounts_for_every_chance_and_every_result(chosen):
    odds = odds_for(chosen)
    results = [odds.fastest, odds.median, odds.slowest or 9999]
    rows = LengthChart(odds, against=odds_for(rules()), results=results).rows()
    assert sum(row.chance for row in rows) == pytest.approx(1)
    assert sum(row.against for row in rows) == pytest.approx(1)
    assert sum(row.races for row in rows) == 3


def test_the_running_average_has_a_table_that_ends_on_the_last_result():
    rows = running_rows(rules(), [20, 22, 24] * 10 + [53])
    assert [(row.races, row.average) for row in rows[-2:]] == [(30, 22), (31, 23)]
    assert (rows[-2].low, rows[-2].high) == (616 / 30, 667 / 30)


def test_an_average_beyond_the_chart_gets_no_dot_on_it():
    assert "<circle" in running_chart(rules(), [20])
    assert "<circle" not in running_chart(rules(), [9999])
    assert "<circle" not in running_chart(rules(), [])
