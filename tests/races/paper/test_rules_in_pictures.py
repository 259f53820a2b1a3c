"""The rules in force, on the rules page, the rules card and a printed design."""

import re

import pytest
from django.urls import reverse

from races.games import GAMES, game_of
from tests.cast import rules

pytestmark = pytest.mark.django_db

DESIGN = {"jumps": "5:13,27:14", "rests": "8", "wall": "none", "water": "none", "finish": "exact"}


def sheets(page):
    return re.findall(r'class="sheet is-([\w -]+)"', page)


def test_every_rule_has_a_picture_of_its_own():
    chosen = [game.rules(named.options) for game in GAMES.values() for named in game.variations]
    chosen.append(rules(**DESIGN | {"rests": "13"}))
    pictured = {one for each in chosen for one in game_of(each).pictured_rules(each)}
    kinds = {}
    for words, picture in pictured:
        kinds.setdefault(picture, set()).add(words[:4])
    assert len(kinds) > 15
    assert all(len(openings) == 1 for openings in kinds.values())
    assert not re.search(r">[^<]*[a-z][^<]*</text>", "".join(kinds))


@pytest.mark.parametrize("path", ["/rules/marathon/", "/print/game/", "/print/"])
def test_only_the_squares_in_force_are_explained(client, path):
    def explained(options):
        page = client.get(path, options).text
        return " ".join(re.findall(r'<ul class="reminders.*?</ul>', page, re.DOTALL))

    kinds = ("Short cuts:", "Wrong turns:", "Rests:", "Land exactly", "Water:", "The wall:")
    assert [kind in explained(DESIGN) for kind in kinds] == [True] * 4 + [False] * 2
    assert [kind in explained({"length": 21}) for kind in kinds] == [False] * 4 + [True] * 2


@pytest.mark.parametrize("path", ["/rules/marathon/", "/print/game/"])
def test_rules_that_cannot_be_played_are_refused_with_the_reason(client, path):
    assert "square 41" in client.get(path, {"finish": "exact"}, follow=True).text


def test_a_design_prints_under_its_name_with_no_figure_and_no_way_to_one(client):
    query = DESIGN | {"name": "<b>Loop</b>"}
    page = client.get(reverse("print_game"), query).text
    assert sheets(page) == ["course", "rules", "counters"]
    assert page.count('<bdi class="text-truncate">&lt;b&gt;Loop&lt;/b&gt;</bdi>') == 3
    assert 'name="jumps" value="5:13,27:14"' in page
    assert sheets(client.get(reverse("print_game"), query | {"sheet": "answers"}).text) == []


def test_large_print_spreads_the_pupils_sheets_and_loses_no_turn(client):
    page = client.get(reverse("print_kit"), {"large": 1}).text
    large = ["course"] * 2 + ["rules"] * 3 + ["record"] * 3 + ["tally"] * 3
    assert sheets(page) == [*(f"{kind} is-large is-one-of-many" for kind in large), "medals"]
    assert re.findall(r"<td><b>(\d+)</b>", page) == [str(turn) for turn in range(1, 41)]
