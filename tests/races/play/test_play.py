"""Playing a race without an account, through its routes."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from html import unescape
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from races.core.rules import MOST_TURNS
from races.models.races import Race, Racer
from races.play import views, writes
from tests.dice import Remote, submit

pytestmark = pytest.mark.django_db

SPRINT = {"length": "5", "wall": "none"}
SPLASH = {"game": "swimming", "pool": "3", "lengths": "1"}


@pytest.fixture
def start(client, dice):
    def start(names="Amara, Ben", **fields):
        return Remote(client, submit(client, names, **fields).url).onwards()

    return start


@pytest.mark.parametrize(
    ("fields", "totals", "words"),
    [
        ({}, (12, 12, 7), "Amara rolls 7: steady, 2 squares. Water! 1 more."),
        ({"wall": "4"}, (12, 5), "Amara rolls 5: jog, 1 square. The wall! No move."),
        ({"hills": "4"}, (12, 9), "Amara rolls 9: fast, 3 squares. Uphill! 1 less."),
        ({"second-wind": "1"}, (2,), "Amara rolls 2. Second wind! Roll again."),
        (SPRINT | {"finish": "pass"}, (12, 3), "On the line, but not past it."),
        (SPRINT, (12, 12), "Over the line! Home in 2 turns!"),
        ({"game": "swimming"}, (12, 12), "Stops at the wall. 3 lengths to go."),
        ({"game": "swimming"}, (12, 12, 2), "swallow water, 0 squares. Push-off! 1 more."),
    ],
)
def test_one_line_says_what_happened(start, fields, totals, words):
    assert words in start("Amara", **fields).real(*totals).said()


def test_start_dice_are_single_and_a_false_start_is_called(start):
    race = start(game="swimming", **{"fast-start": "1", "false-start": "1"})
    assert "Take your marks!" in race.real(7).said()
    assert "Amara rolls 1. False start!" in race.move("real", first=1).said()
    words = "Ben rolls 6. Fast start! 1 square out. Amara misses round 1. Next: Ben."
    assert race.move("real", first=6).said() == words


def test_each_roll_is_kept_with_both_dice_and_whether_they_were_real(start, dice):
    dice.will_roll(7)
    start().move("roll").move("real", first=6, second=1)
    assert Race.objects.get().steps == "> s34 r61"


def test_a_whole_round_stops_at_its_end_and_takes_in_a_second_wind(start, dice):
    dice.will_roll(2, 7, 9, 12)
    start("A, B, C", **{"second-wind": "1"}).real(5).move("round")
    assert Race.objects.get().steps == "> r23 s11 +34 +45"


def test_undo_after_a_whole_round_takes_back_the_round(start, dice):
    dice.will_roll(3, 4, 5, 6, 7, 8)
    race = start("A, B, C").move("roll").move("round").move("round")
    assert "C rolls 5" in race.move("undo").said()
    assert "A rolls 3" in race.move("undo").said()


def test_real_dice_that_are_sent_twice_count_once_and_late_ones_are_refused(start, client):
    def send(version, first, second):
        sent = {"move": "real", "version": version, "first": first, "second": second}
        return client.post(race.url + "move/", sent)["Race-Move"]

    race = start()
    answers = [send(1, 1, 2), send(1, 1, 2), send(1, 3, 4), send(2, 1, 2), send(1, 1, 2)]
    assert answers == ["made", "made", "refused", "made", "refused"]
    assert Race.objects.get().steps == "> r12 r12"


def test_a_whole_round_of_a_photo_finish_is_one_try(start, dice):
    dice.will_roll(12, 12, 12, 12, 7, 7)
    race = start(**SPRINT).move("round").move("round")
    assert "Photo finish!" in race.said()
    assert "Still level!" in race.move("round").said()


def test_undo_goes_back_across_the_finish_and_all_the_way_to_the_draw(start):
    race = start(**SPLASH).real(12, 10)
    assert Race.objects.get().is_over
    assert "Next: Ben." in race.move("undo").said()
    assert not Race.objects.get().is_over
    assert "Out of the hat!" in race.move("undo").move("undo").move("undo").said()


def test_a_move_from_a_screen_that_is_behind_does_nothing(start):
    race = start()
    version = Race.objects.get().version
    race.move("real", first=1, second=2).move("undo").move(
        "real", version=version, first=3, second=4
    )
    assert Race.objects.get().steps == ">"


@pytest.mark.django_db(transaction=True)
def test_workers_that_roll_at_once_roll_once(client):
    Remote(client, submit(client, "Amara, Ben").url).onwards()
    together = Barrier(4)

    def roll(race):
        together.wait()
        try:
            return writes.move(race, list(race.racers.all()), race.version, writes.Move.ROLL)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as workers:
        outcomes = list(workers.map(roll, [Race.objects.get() for _ in range(4)]))
    assert sum(outcomes) == 1
    assert len(Race.objects.get().steps.split()) == 2


@pytest.mark.parametrize(
    "sent",
    [
        {"move": "real", "version": 1, "first": 7, "second": 1},
        {"move": "fly", "version": 1},
        {"move": "roll", "version": "\x00"},
        {"stroke": "doggy paddle", "racer": 0},
        {"stroke": "butterfly", "racer": 10**30},
    ],
)
def test_a_move_that_makes_no_sense_is_refused(start, client, sent):
    assert client.post(start().url + "move/", sent).status_code == 400
    assert Race.objects.get().steps == ">"


def test_a_race_stops_at_the_most_turns_that_a_result_can_hold(start):
    race = start("Amara")
    Race.objects.update(steps="> " + " ".join(["r11"] * MOST_TURNS))
    assert "too long to go on" in race.real(7).page()
    assert "Roll for" in race.move("undo").page()


def test_an_unchanged_poll_is_one_query(start, client, django_assert_num_queries):
    race = start()
    poll = race.poll_url()
    with django_assert_num_queries(1):
        assert client.get(poll).status_code == 204
    race.real(12, 7)
    assert client.get(poll).text.count("data-glide") == 2


def test_names_stay_text(start):
    race = start('<img src=x>\n"Zoë" & {who}', **SPLASH).real(12, 12)
    assert '<img src=x> and "Zoë" & {who} share the gold.' in race.said()
    for page in (race.page(), race.page("review/"), race.page("review/?view=chances")):
        assert "<img src=x>" not in page
        assert "<img src=x>" in unescape(page)


def test_a_stroke_changes_the_picture_and_is_kept_for_the_next_race(start, client):
    race = start(**SPLASH)
    before = client.get(race.url).context["course"]
    client.post(race.url + "move/", {"racer": 1, "stroke": "butterfly"})
    assert client.get(race.url).context["course"] != before
    assert client.post(race.url + "again/").url != race.url
    again = Race.objects.get(steps="")
    assert list(again.racers.values_list("name", "stroke"))[1] == ("Ben", "butterfly")


def test_every_screen_at_a_finish_comes_to_the_same_next_race(start, client):
    race = start(**SPLASH).real(12, 12)
    polls = [race.poll_url(), Remote(client, race.url + "review/").poll_url()]
    sent = {"version": Race.objects.get().version}
    reached = {client.post(race.url + "again/", sent).url for _ in range(2)}
    reached |= {client.get(poll).url for poll in polls}
    assert (len(reached), Race.objects.count()) == (1, 2)
    # Whoever comes back to the old race may stay, and race again from it.
    poll = race.poll_url()
    client.post(race.url + "move/", {"racer": 0, "stroke": "butterfly"})
    assert client.get(poll).status_code == 200
    assert client.post(race.url + "again/").url not in reached


def test_long_names_are_shortened_and_still_told_apart(start):
    names = [f"Maximiliana Featherstonehaugh {last}" for last in ("Smith", "Jones")]
    race = start("\n".join(names)).real(7)
    assert race.said().startswith("Maximiliana… (1) rolls 7")
    assert all(name in race.move("undo").move("undo").page() for name in names)


def test_a_photo_finish_is_headed_with_the_medal_at_stake(start):
    race = start("A, B, C", **SPRINT).real(*[12] * 6, 4, 9)
    assert "Photo finish for gold!" in race.page()
    assert "Photo finish for silver!" in race.real(4).page()
    race = start("A, B, C", **SPRINT).real(12, 12, 3, 12, 12, 3, 4, 9)
    assert "<bdi>B</bdi> wins!</h2>" in race.page()
    race = start("A, B, C, D", **SPRINT).real(12, 12, 12, 3, 12, 12, 12, 3, 4, 9, 4, 5, 6)
    assert "Photo finish for silver!" in race.page()


def test_the_winner_is_cheered_at_the_win_and_on_the_podium(start, client):
    race = start(**SPLASH).real(3)
    shown = [client.get(race.real(total).url).context for total in (12, 2, 12)]
    assert [each["cheer"] for each in shown] == ["<bdi>Ben</bdi> wins!", "", "<bdi>Ben</bdi> wins!"]
    assert [row.name for row in shown[-1]["ranked"]] == ["Ben", "Amara"]
    assert "Dead heat for gold!" in start(**SPLASH).real(12, 12).page()


def test_the_roll_that_a_second_wind_replaces_lights_no_row(start):
    race = start(**{"second-wind": "1"})
    assert "is-lit" not in race.real(2).page()
    assert "is-lit" in race.real(2).page()


@pytest.mark.parametrize(
    ("totals", "words"),
    [
        ((12, 12), "Beat the pacemaker!"),
        ((7, 7, 7), "Level with the pacemaker"),
        ((3, 3, 7, 7), "Behind the pacemaker"),
    ],
)
def test_the_pacemaker_is_beaten_only_in_an_earlier_round(start, client, totals, words):
    page = client.get(start("Amara", pacemaker="on", **SPRINT).real(*totals).url)
    assert words in page.text
    assert [(place, len(sharing)) for place, sharing in page.context["podium"]] == [(1, 1)]


def test_the_next_swimmer_of_a_relay_gets_the_push_off(start):
    race = start("A, B, C, D", game="swimming", format="relay").real(12, 12)
    assert "B takes over! Next: B." in race.said()
    assert "B rolls 3: steady, 1 square. Push-off!" in race.real(3).said()


def test_a_relay_team_has_one_second_wind(start):
    race = start("A, B, C", format="relay", length="9", **{"second-wind": "1"}).real(2, 12, 2)
    assert "B rolls 2: cramp, 0 squares." in race.said()


def test_the_review_waits_for_the_finish_and_sets_turns_against_the_odds(start, client):
    race = start(**SPLASH).real(12)
    assert client.get(race.url + "review/").url == race.url
    page = race.real(7, 7).page("review/")
    # Only a racing stroke, 6 in 36, finishes in one turn.
    assert "16.7%" in page
    assert "Quicker than 83% of races" in page
    assert client.get(race.url + "review/?heat=2").status_code == 404


def test_a_race_is_gone_after_thirty_days(start, client):
    old = start()
    Race.objects.update(created_at=timezone.now() - timedelta(days=29))
    start("Chloé")
    assert client.get(old.url).status_code == 200
    Race.objects.filter(racers__name="Amara").update(created_at=timezone.now() - writes.KEPT_FOR)
    assert client.get(old.url).status_code == 404
    start("Dev")
    assert {racer.name for racer in Racer.objects.all()} == {"Chloé", "Dev"}


def test_starting_races_is_limited_for_each_address(start, client, monkeypatch):
    monkeypatch.setattr(views, "NEW_RACES", replace(views.NEW_RACES, most=1))
    race = start()
    refused = submit(client, "Chloé, Dev")
    assert (refused.status_code, "Chloé, Dev" in refused.text) == (429, True)
    assert "Try again in 60 minutes" in client.post(race.url + "again/").text
    assert "Amara rolls 7" in race.real(7).said()
