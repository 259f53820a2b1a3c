import re
from fractions import Fraction
from html import unescape

import pytest

from races.activities.answer_kinds import Choice, Exact, TallyCounts
from races.activities.attempts import attempt
from races.activities.catalogue import ACTIVITIES, sheet_for
from races.activities.sheet import Setting
from races.activities.tally_and_mean import MOST_ROWS, tally_rows
from races.games import game_of
from races.statistics import Summary
from tests.cast import rules

HTMX = {"HX-Request": "true"}


def sheet(slug, played=None, **setting):
    played = played or rules()
    return sheet_for(ACTIVITIES[slug], Setting(game_of(played), played, **setting))


def answers(slug, played=None, **setting):
    """What each question counts as right."""
    return [
        answer.options[answer.right]
        if isinstance(answer, Choice)
        else getattr(answer, "value", None)
        for answer in (question.answer for question in sheet(slug, played, **setting).questions)
    ]


def test_the_wall_stops_ten_rolls_in_36_which_is_more_than_a_quarter():
    assert answers("the-wall") == [4, 1, 10, "No, it is more"]


def test_the_wall_follows_the_classes_own_chart():
    assert answers("the-wall", rules(pace="1,1,1,1,2,0,2,3,3,3,4"))[1:3] == [6, 16]


def test_a_hill_or_a_second_wind_on_the_wall_is_not_counted_as_the_wall():
    played = rules(hills="32", second_wind=1, pace="0,1,1,1,1,2,2,3,3,3,4")
    assert answers("the-wall", played)[2] == 10


def test_a_race_with_no_wall_imagines_one():
    assert "Imagine one" in sheet("the-wall", rules(wall="none")).intro


def test_a_racing_stroke_is_six_against_a_strong_ones_fifteen():
    assert answers("strokes") == [15, 6, "Fewer rolls make it", 12]


def test_strokes_that_are_equally_likely_are_not_called_rarer():
    played = rules("swimming", pace="2,2,2,2,2,1,3,3,3,3,3")
    assert answers("strokes", played)[:3] == [15, 15, "The same number of rolls make each"]


def test_the_misprinted_chart_adds_up_to_35():
    assert answers("find-the-mistake") == [35, 36, "Jog", 9]
    assert answers("find-the-mistake", rules("swimming")) == [35, 36, "Steady", 14]


def test_two_lengths_and_three_squares_is_65_metres_in_the_usual_pool():
    assert "2 lengths and 3 squares" in sheet("how-far-swum").questions[0].prompt
    assert answers("how-far-swum")[0] == 65
    assert answers("how-far-swum", rules("swimming", pool=10))[0] == 115


@pytest.mark.parametrize("slug", ["how-far-swum", "how-far-is-a-marathon", "averages"])
def test_the_numbers_are_fresh_for_each_seed_and_the_same_within_one(slug):
    assert answers(slug, seed=7) == answers(slug, seed=7)
    assert len({tuple(answers(slug, seed=seed)) for seed in range(12)}) > 2


def test_a_marathon_is_26_point_2_miles_and_105_and_a_half_laps():
    marathon = sheet("how-far-is-a-marathon")
    assert "42.195 km, or 26.2 miles" in marathon.intro
    marks = [marathon.questions[0].answer.mark([laps]).is_right for laps in ("90", "105", "106")]
    assert marks == [False, True, True]


@pytest.mark.parametrize(
    ("question", "typed", "outcome", "words"),
    [
        (1, ["800", "53"], "right", "42,195 ÷ 800 is about 52.7 walks"),
        (1, ["1.2 km", "35"], "right", "÷ 1,200"),
        (1, ["800", "5"], "hint", "Divide"),
        (1, ["0", "5"], "unreadable", "in metres"),
        (3, ["Reading", "40"], "right", "within 5 km"),
        (3, ["Reading", "26 miles"], "right", "within 5 km"),
        (3, ["Slough", "20"], "hint", "22.2 km short"),
        (3, ["York", "142.195"], "hint", "100 km more"),
        (3, ["", "42"], "unreadable", "name of the town"),
    ],
)
def test_a_pupils_own_walk_and_town_are_marked_by_their_numbers(question, typed, outcome, words):
    go = attempt(sheet("how-far-is-a-marathon").questions[question], typed)
    assert go.outcome == outcome
    assert words in go.words


def test_the_tally_total_and_mean_are_those_of_the_races_shown():
    results = [22, 19, 22, 23]
    tally = sheet("averages", results=results).questions[0]
    assert answers("averages", results=results)[1:] == [86, Fraction(43, 2)]
    assert attempt(tally, ["1", "", "0", "2", "1"]).outcome == "right"
    assert attempt(tally, ["1", "1", "0", "1", "1"]).words == "Count again for: 20, 22."


@pytest.mark.parametrize("races", [[20, 9999], range(100, 9999, 101), range(1, 40), [7, 7]])
def test_a_tally_holds_every_race_in_few_enough_rows_to_print(races):
    rows = tally_rows(Summary(races))
    assert len(rows) <= MOST_ROWS
    assert sum(count for _turns, count in rows) == len(races)


def test_going_first_helps_only_if_the_round_is_not_finished():
    assert answers("going-first") == ["Ben still gets his turn", 50, 25, 56]
    assert answers("going-first", rules("swimming"))[1:] == [50, 25, 60]


def test_38_runners_in_100_beat_the_pacemaker():
    assert answers("pacemaker") == [21, 20, 38, "Yes, but less than half the time"]


@pytest.mark.parametrize(
    ("squares", "verdict"), [("1", [0, "No, never"]), ("3", [100, "Yes, most of the time"])]
)
def test_who_beats_the_pacemaker_follows_the_rules(squares, verdict):
    assert answers("pacemaker", rules(pace=",".join(squares * 11), wall="none"))[2:] == verdict


def test_the_stories_have_their_facts():
    assert answers("marathon-story") == ["From a place", Fraction(40, 3), "They ran low on fuel"]
    assert answers("swimming-story") == [3, Fraction(1, 100), "Bronze", "The whole race"]


@pytest.mark.parametrize(
    "played",
    [
        rules(length=5, finish="pass", pace=",".join(["12"] * 11), wall="none"),
        rules(length=420, hills="100-140", second_wind=1),
        rules(pace="0,1,2,3,4,5,6,7,8,9,10"),
        rules("swimming", pool=2, lengths=1, pace=",".join("1" * 11)),
        rules("swimming", pool=20, lengths=20, fast_start=1, false_start=1),
    ],
    ids=["tiny", "huge", "eleven rows", "paddle", "channel"],
)
def test_every_question_can_be_got_right_under_odd_rules(played):
    for slug in ACTIVITIES:
        for question in sheet(slug, played).questions:
            match question.answer:
                case Exact(value=value):
                    typed = [f"{float(value):.2f}"]
                case Choice(right=right):
                    typed = [str(right)]
                case TallyCounts(rows=rows):
                    typed = [str(count) for _turns, count in rows]
                case _:
                    continue
            assert attempt(question, typed).outcome == "right", question.prompt


def test_the_list_links_every_activity_with_the_rules_in_force(client):
    page = client.get("/activities/?game=swimming&pool=10").text
    for slug in ACTIVITIES:
        assert f"/activities/{slug}/?game=swimming&amp;pool=10" in page


@pytest.mark.parametrize("slug", ACTIVITIES)
def test_a_fresh_page_holds_no_hint_and_no_working(client, slug):
    response = client.get(f"/activities/{slug}/")
    for question in response.context["sheet"].questions:
        assert not any(
            words in response.text for words in (question.hint, question.working) if words
        )


@pytest.mark.parametrize("slug", ACTIVITIES)
def test_the_teachers_answers_are_those_of_the_sheet_that_was_printed(client, owner_client, slug):
    shown = owner_client.get(f"/activities/{slug}/?game=swimming&pool=7&lengths=30")
    link = unescape(re.search(r'href="(\?[^"]*answers=1)"', shown.text)[1])
    key = unescape(client.get(f"/activities/{slug}/{link}").text)
    for question in shown.context["sheet"].questions:
        assert question.working
        assert question.working in key


def test_the_working_gives_the_mean_to_the_one_place_that_was_asked_for():
    working = sheet("averages", results=[20, 21, 22, 22]).questions[2].working
    assert "85 ÷ 4 is about 21.3 turns" in working


def test_a_wrong_answer_gets_a_hint_and_then_the_working(client):
    asked = {"question": 3, "answer": "9"}
    first = client.get("/activities/the-wall/", asked, headers=HTMX).text
    assert "Shade every total" in first
    assert 'name="hinted"' in first
    assert "10 in 36" not in first
    second = client.get("/activities/the-wall/", {**asked, "hinted": 1}, headers=HTMX).text
    assert "1 + 2 + 3 + 4. That is 10 in 36." in second


def test_the_right_choice_is_ticked_with_the_working_and_not_before(client):
    asked = {"question": 1, "answer": 0}
    assert "tick" not in client.get("/activities/marathon-story/", asked, headers=HTMX).text
    page = client.get("/activities/marathon-story/", {**asked, "hinted": 1}, headers=HTMX).text
    assert re.findall(r'([\w ]+?)\s+<span class="tick">', page)[0].strip() == "From a place"


def test_a_blank_is_no_wrong_answer_and_works_without_scripts(client):
    page = client.get("/activities/the-wall/", {"question": 3, "answer": ""}).text
    assert "<h1>" in page
    assert "Type one number" in page
    assert 'name="hinted"' not in page


def test_an_answer_is_marked_against_the_numbers_and_rules_that_were_shown(client):
    shown = client.get("/activities/how-far-swum/?game=swimming&pool=7&lengths=30").context
    right = shown["sheet"].questions[1].answer.value
    asked = {**shown["kept"], "question": 2, "answer": f"{right} m"}
    assert "Yes!" in client.get("/activities/how-far-swum/", asked, headers=HTMX).text


@pytest.mark.parametrize("path", ["/activities/", "/activities/averages/"])
def test_bad_rules_are_explained(client, path):
    response = client.get(path, {"length": "9000"})
    assert response.status_code == 400
    assert "9000 is not from 5 to 420" in response.text


@pytest.mark.parametrize(
    "nonsense", ["\0", "²", "9" * 5000, "-1", '"><script>'], ids=lambda t: ascii(t[:3])
)
def test_nonsense_in_the_query_does_no_harm(client, nonsense):
    for name in "numbers", "question", "answer", "answer-2", "hinted":
        response = client.get("/activities/averages/", {"question": 1, name: nonsense})
        assert response.status_code == 200
        assert '"><script>' not in response.text
    assert client.get("/activities/", {"game": nonsense}).status_code == 404


@pytest.mark.parametrize(
    ("slug", "number", "fair", "wrong"),
    [
        ("find-the-mistake", 2, ["36", "36 in 36", "36/36", "100%"], ["35", "35 in 36", "1"]),
        ("swimming-story", 2, ["1 hundredth", "0.01"], ["1", "1 tenth"]),
        ("how-far-is-a-marathon", 1, ["100", "104", "105½", "110"], ["10", "90", "120"]),
        ("marathon-story", 2, ["13", "13.3 km/h", "14", "15"], ["10", "20", "120"]),
        ("strokes", 4, ["10", "11", "12", "13"], ["6", "15", "24"]),
        # Neither may pass for the other: that is what the class is arguing about.
        ("going-first", 2, ["48", "50", "52", "1/2"], ["55", "56", "60"]),
        ("going-first", 4, ["55", "56", "57", "60"], ["50", "52", "100"]),
        ("pacemaker", 3, ["35", "38", "40", "4 in 10"], ["30", "50", "55"]),
    ],
)
def test_a_fair_answer_is_right_and_a_mistake_is_not(slug, number, fair, wrong):
    answer = sheet(slug).questions[number - 1].answer
    assert [typed for typed in fair + wrong if answer.mark([typed]).is_right] == fair


def test_no_estimate_is_fair_for_what_cannot_happen():
    slow, fast = (rules(pace=",".join(squares * 11), wall="none") for squares in "13")
    assert not sheet("pacemaker", slow).questions[2].answer.mark(["1"]).is_right
    assert not sheet("pacemaker", fast).questions[2].answer.mark(["101"]).is_right


def test_the_same_wrong_answer_twice_keeps_the_hint_and_a_new_one_gets_the_working():
    question = sheet("the-wall").questions[2]
    hinted = attempt(question, ["9"]).hinted
    assert attempt(question, ["9 "], hinted).outcome == "hint"
    assert attempt(question, ["8"], hinted).outcome == "working"


def test_the_box_that_cannot_be_read_is_the_one_marked():
    walk = sheet("how-far-is-a-marathon").questions[1]
    assert attempt(walk, ["800", "lots"]).unreadable == 1
    assert attempt(walk, ["2", "50"]).unreadable == 0
    tally = sheet("averages", results=[20, 22]).questions[0]
    assert attempt(tally, ["1", "", " x"]).unreadable == 2


def test_the_address_brings_back_the_numbers_and_every_answer_so_far(client):
    path = "/activities/how-far-swum/"
    page = client.get(path, {"question": 1, "answer": 65}).context
    page = client.get(f"{path}?{page['same_sheet']}&question=2&answer=1").context
    again = client.get(f"{path}?{page['same_sheet']}").context
    assert again["sheet"].questions[3].prompt == page["sheet"].questions[3].prompt
    assert [go.outcome for go in again["attempts"].values()] == ["right", "hint", None, None]


def test_a_worksheet_names_its_numbers_and_that_finds_its_answers(client):
    shown = client.get("/activities/averages/")
    numbers = re.search(r"Sheet number (\d{4})<", shown.text)[1]
    key = client.get("/activities/averages/", {"numbers": numbers, "answers": 1}).text
    assert shown.context["sheet"].questions[1].working in key
    assert "Sheet number" not in client.get("/activities/the-wall/").text


def test_refused_rules_go_on_to_an_activity_as_typed(client):
    assert "/the-wall/?game=marathon&amp;length=9000" in client.get("/activities/?length=9000").text
