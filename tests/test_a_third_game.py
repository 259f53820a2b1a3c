"""A game needs only its rules and a title. Everything else must work from the defaults."""

import json
import re
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated
from uuid import uuid4

import pytest
from click.testing import CliRunner
from django.test import Client
from django.urls import reverse

from classroom import access
from classroom.models import Lesson
from dicerace_site.command.odds import odds
from races.activities.catalogue import ACTIVITIES
from races.core.options import Number, Switch
from races.core.rules import Position, Rules, Turn
from races.games import GAMES
from races.games.game import Game
from races.paper.kit import SHEETS
from tests import cast
from tests.dice import Remote, submit


@dataclass(frozen=True)
class SackRules(Rules):
    game = "sacks"
    standard_pace = (1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1)

    length: Annotated[int, Number(5, 2, 30)]
    big_jump: Annotated[bool, Switch()]

    @property
    def goal(self):
        return self.length

    def turn(self, position, total):
        if self.big_jump and total == 12:
            return Turn(Position(self.goal), ("leap",))
        return Turn(Position(position.square + self.pace[total - 2]))


class SackRace(Game[SackRules]):
    rules_type = SackRules
    title = "Sack Race"
    event_words = {"leap": "What a leap!"}


@pytest.fixture(autouse=True)
def _listed(monkeypatch, db):
    monkeypatch.setitem(GAMES, "sacks", SackRace())


def read(client, path, **query):
    answer = client.get(path, query)
    assert answer.status_code == 200, path
    return answer.text


def test_it_plays_to_the_podium(client, dice):
    started = submit(client, "Amara, Ben", game="sacks", length=2, **{"big-jump": 1})
    race = Remote(client, started.url).onwards()
    assert "Amara rolls 7: move, 0 squares." in race.real(7).said()
    assert "Ben rolls 12: move, 1 square. What a leap! Ben wins!" in race.real(12).said()
    assert "Silver for Amara." in race.real(3, 4).said()
    assert "Ben" in race.page("review/")


def test_it_shows_its_rules_and_its_odds(client):
    assert "Reach square 5 to finish." in read(client, "/rules/sacks/")
    # Each square takes 36/30 turns on average.
    assert "8.40" in read(client, "/odds/sacks/", length=7)
    assert "31 is not from 2 to 30." in read(client, "/odds/sacks/", length=31)


def test_it_is_designed(client):
    page = read(client, "/design/sacks/edit/", shows="all", act="set", on="length", to=7)
    assert 'data-design="game=sacks&amp;length=7"' in page
    assert 'data-on="big-jump"' in page
    assert "8.40" in page


def test_its_options_are_flags():
    def mean(*flags):
        printed = CliRunner().invoke(odds, ["sacks", "--length", "2", "--json", *flags]).output
        return Fraction(json.loads(printed)["mean_exact"])

    assert mean() == Fraction(12, 5)
    assert mean("--big-jump") == Fraction(6, 5) + Fraction(29, 30) * Fraction(6, 5)


def test_it_prints(client):
    page = read(client, "/print/", game="sacks", sheet=[sheet.slug for sheet in SHEETS])
    assert "A track of 5 squares." in page
    assert "6.00" in page


def test_it_runs_a_lesson(owner_client, school_class, pupils):
    owner_client.post(reverse("start_game", args=[school_class.pk]), {"game": "sacks"})
    lesson = Lesson.objects.get(rules=SackRules.from_options())
    tablet = Client()
    tablet.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, pupils[:1])

    def at(route, *more):
        return reverse(route, args=[lesson.pk, *more])

    for stage in re.findall(r'name="stage" value="(\w+)"', read(owner_client, at("board"))):
        owner_client.post(at("pace"), {"stage": stage})
        assert "Sack Race" in read(owner_client, at("control"))
        assert "Sack Race" in read(tablet, "/tablet/")
        read(owner_client, at("board"))
    tablet.post(at("log_entry"), {"pupil": pupils[0].pk, "number": 1, "turns": 7, "key": uuid4()})
    owner_client.post(at("pace"), {"stage": "compare", "revealed": "true"})
    board = read(owner_client, at("board"))
    assert re.findall(r'id="(?:class|exact)-average">([\d.]+)', board) == ["7.0", "6.0"]
    for slug in ACTIVITIES:
        read(tablet, at("lesson_activity", slug))
    assert "Sack Race" in read(owner_client, at("export_lesson", "csv"))
