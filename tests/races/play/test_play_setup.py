"""Setting up a race without an account: its names, rules and draw."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from races.models.races import Race, Racer
from races.play.racer_names import told_apart
from tests.cast import NAMES, rules
from tests.dice import submit

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Amara, Ben;Chloé", ["Amara", "Ben", "Chloé"]),
        ("1. Amara\r\n\r\n2) Ben  Li\n• Chloe\u0301\n", ["Amara", "Ben Li", "Chloé"]),
        ("Ann, Bob\nCa\x00t", ["Ann", "Bob", "Cat"]),
        ("Ann,\nBob, Cat, Dev\n,\nElif; Finn", ["Ann", "Bob", "Cat", "Dev", "Elif", "Finn"]),
        ("Nia\tHolt\nDan\tEvans", ["Nia Holt", "Dan Evans"]),
        ("Holt, Nia\nEvans, Dan", ["Holt, Nia", "Evans, Dan"]),
        ("7", ["7"]),
    ],
)
def test_names_are_read_as_typed_or_pasted(client, typed, names):
    submit(client, typed)
    assert [racer.name for racer in Racer.objects.order_by("listed")] == names


@pytest.mark.parametrize(
    ("names", "fields", "words"),
    [
        (" \n ", {}, "Type at least one name"),
        ("Amara\n\u200b", {}, "Name 2 is blank"),
        ("Amara\n" + "B" * 61, {}, "up to 60 letters"),
        ("Amara\n" * 4000, {}, "too much text"),
        ("\n".join(NAMES[:7]), {}, "7 racers, and one race holds 6"),
        ("\n".join(NAMES[:4]), {"format": "relay"}, "teams of 3. Add 2 more"),
        ("\n".join(NAMES[:21]), {"format": "relay"}, "a relay holds 18"),
        ("\n".join(NAMES[:6]), {"format": "heats"}, "more than 6 racers"),
        ("Sam\n" * 65, {"format": "heats"}, "heats hold 64"),
        ("A,B,C,D", {"format": "relay", "game": "swimming", "lengths": "6"}, "does not divide"),
        ("Amara", {"length": "421"}, "420"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_race_that_cannot_start_says_why_and_keeps_the_names(client, names, fields, words):
    page = submit(client, names, **fields).text
    assert words in page
    assert names in page
    assert not Race.objects.exists()


def test_changing_game_keeps_the_names_and_drops_the_other_games_chart(client):
    page = submit(client, "Amara, Ben", switch="swimming", pace="9," * 10 + "9")
    assert "Amara, Ben" in page.text
    assert page.context["rules_form"].rules == rules("swimming")
    assert not Race.objects.exists()


@pytest.mark.parametrize("url", ["/play/", "/play/draw/"])
def test_lines_that_could_each_be_one_name_or_two_are_asked_about(client, url):
    assert 'name="commas" value="ask"' in client.get(url).text
    sent = {"format": "single", "names": "Holt, Nia\nEvans, Dan"}
    page = client.post(url, sent | {"commas": "ask"}).text
    assert "Is “Holt, Nia” one person or two?" in page
    assert 'value="between"' in page
    for meaning, name in (("inside", "Holt, Nia"), ("between", "Nia")):
        page = client.post(url, sent | {"commas": ["ask", meaning]}, follow=True).text
        assert f"<bdi>{name}</bdi>" in page


def test_new_race_opens_on_the_last_ones_names_format_and_rules(client):
    names = "Holt, Nia\nBen\nChloé"
    race = submit(client, names, format="relay", pacemaker="on", length=21, commas="inside")
    link = client.get(race.url).context["venue"].back
    assert "Ben" not in link
    page = client.get(link)
    shown = {field.name: field.value() for field in page.context["form"]}
    assert shown == {"names": names, "format": "relay", "pacemaker": True, "commas": "inside"}
    assert page.context["rules_form"].rules == rules(length=21)
    Race.objects.update(is_public=False)
    assert "Chloé" not in client.get(link).text


def test_a_link_can_choose_the_rules(client):
    page = client.get("/play/?game=swimming&lengths=8")
    assert page.context["rules_form"].rules == rules("swimming", lengths=8)
    assert client.get("/play/?game=chess").status_code == 404


def test_namesakes_are_numbered_in_the_order_listed():
    assert told_apart(["Sam", "Ben", "sam", "Sam (1)"]) == ["Sam (2)", "Ben", "sam (3)", "Sam (1)"]


@given(st.lists(st.sampled_from(["Sam", "SAM", "Sam (1)", "Sam (2)", "Sam (1) (1)"])))
def test_no_two_racers_show_the_same_name(names):
    assert len({name.casefold() for name in told_apart(names)}) == len(names)


def test_the_order_of_play_is_drawn_at_random(client):
    for _ in range(8):
        submit(client, "\n".join(NAMES[:6]))
    orders = {tuple(race.racers.values_list("name")) for race in Race.objects.all()}
    assert len(orders) > 1
