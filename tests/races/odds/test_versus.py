from html import unescape

import pytest

from tests.cast import rules

VERSUS = "/odds/marathon/versus/"


def sides(response):
    return [side["form"].rules for side in response.context["sides"]]


def way_back(client, odds_page):
    [link] = [part for part in client.get(odds_page).text.split('"') if "/versus/" in part]
    return unescape(link)


def test_the_odds_pages_rules_are_set_against_the_standard_ones(client):
    response = client.get(way_back(client, "/odds/marathon/?wall=none&races=30"))
    assert sides(response) == [rules(), rules(wall="none")]
    assert "“With the wall” takes" in response.text
    assert "With 15 and 15 results" in response.text
    assert "round is 86%. 3 races each" in response.text


@pytest.mark.parametrize("changed", [0, 1])
def test_changing_one_side_on_the_odds_page_keeps_the_other_and_the_class(client, changed):
    pair = [rules(length=21), rules(hills="14-16,24")]
    shown = client.get(VERSUS, {"first": pair[0].query, "second": pair[1].query, "pupils": 9})
    odds_page = shown.context["sides"][changed]["change"]
    assert client.get(odds_page).context["rules"] == pair[changed]
    pair[changed] = rules(**pair[changed].changes(), wall=7)
    response = client.get(way_back(client, f"{odds_page}&wall=7"))
    assert sides(response) == pair
    assert "With 4 and 5 results" in response.text


def test_equal_rules_offer_the_games_questions(client):
    response = client.get("/odds/swimming/versus/")
    assert "The rules are the same" in response.text
    assert [pair["title"] for pair in response.context["ready"]] == ["Long course", "Fast start"]


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({"first": "length=3"}, "Length in km: "),
        ({"length": "3"}, "Length in km: "),
        ({"wall": "none", "pupils": "5000"}, "Pupils: Ensure this value is less than or equal"),
        ({"wall": "none", "each": "<b>"}, "Races each: Enter a whole number"),
    ],
)
def test_a_bad_choice_is_named_and_gets_no_chances(client, query, said):
    page = client.get(VERSUS, query).text
    assert said in page
    assert "Right way round" not in page
