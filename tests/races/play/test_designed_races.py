"""Racing on a course with jumps, rests and an exact finish."""

import pytest

from tests.dice import Remote, submit

pytestmark = pytest.mark.django_db


@pytest.fixture
def start(client, dice):
    def start(names="Amara, Ben", **fields):
        return Remote(client, submit(client, names, **fields).url).onwards()

    return start


@pytest.mark.parametrize(
    ("fields", "totals", "words"),
    [
        ({"jumps": "2:13"}, (7,), "2 squares. Short cut! From 2 up to 13."),
        ({"jumps": "6:1"}, (12, 7), "Wrong turn! From 6 back to 1."),
        ({"jumps": "2:0"}, (7,), "Wrong turn! From 2 back to the start."),
        ({"jumps": "5:9", "hills": "4"}, (12, 7), "Uphill! 1 less. Short cut! From 5 up to 9."),
        ({"jumps": "2:42"}, (7,), "From 2 up to 42. Over the line! Home in 1 turn!"),
        ({"rests": "2"}, (7,), "A rest! Miss a turn. Amara rests in round 2."),
        ({"length": "5", "wall": "none", "finish": "exact"}, (12, 7), "No move. 1 square to go."),
    ],
)
def test_the_commentary_says_what_the_square_did(start, fields, totals, words):
    assert words in start("Amara", **fields).real(*totals).said()


def test_a_resting_runner_is_shown_resting_and_passed_over(start):
    race = start(rests="2")

    def resting():
        page = race.page()
        return page.count("<small>Resting</small>"), page.count('class="snore"')

    race.real(7)
    assert resting() == (1, 1)
    assert race.real(3).said().endswith("Amara rests in round 2. Next: Ben.")
    assert resting() == (1, 1)
    assert race.real(9).said().endswith("Next: Amara.")
    assert resting() == (0, 0)
    race.move("undo")
    assert resting() == (1, 1)


def test_rests_either_side_of_a_rounds_end_each_name_their_own_round(start):
    race = start("A, B, C", rests="2,4").real(3, 3, 7).real(9, 7)
    assert race.said().endswith("C rests in round 2. A rests in round 3. Next: B.")


def test_a_wrong_turn_back_to_where_the_roll_began_is_still_run(start):
    race = start(jumps="2:0").real(7)
    page = race.page("live/?v=0&steps=1")
    assert "data-glide" in page
    assert "data-jumps" in page


def test_a_hand_over_is_never_taken_back(start):
    race = start("A, B, C", format="relay", jumps="2:15,17:3,5:16")
    assert race.real(7).said().endswith("B takes over! Next: B.")
    assert race.real(7).said().endswith("From 17 back to 3. Next: B.")
    assert "leg 2 of 3" in race.page()
    assert (
        race.real(7).said() == "B rolls 7: steady, 2 squares. Short cut! From 5 up to 16. Next: B."
    )


def test_a_race_with_loops_and_a_pacemaker_can_be_reviewed(start):
    race = start("Amara", length="6", wall="none", jumps="4:0", rests="3", pacemaker="on")
    race.real(12, 9, 9)
    assert "Behind the pacemaker" in race.page()
    assert "Home in 4 turns!" in race.said()
    assert "Exact average" in race.page("review/")
