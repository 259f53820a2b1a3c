import re

import pytest
from django.urls import reverse

from races.paper.answers import questions
from races.paper.kit import SHEETS, tally_pages
from tests.cast import rules

pytestmark = pytest.mark.django_db


def kit(client, **query):
    response = client.get(reverse("print_kit"), query)
    assert response.status_code == 200
    return response.text


def sheets(page):
    return re.findall(r'class="sheet is-(\w+)"', page)


def test_the_usual_kit_is_the_pupils_sheets_and_has_no_answers(client):
    page = kit(client)
    assert sheets(page) == ["course", "rules", "record", "tally", "medals"]
    words = re.sub(r"<[^>]*>", " ", page)
    assert not re.search(r"21\.[34]|Ways in 36", words)


def test_the_answers_are_those_of_the_rules_in_force(client):
    standard = kit(client, sheet="answers")
    assert "<dd>21.36</dd>" in standard
    assert "30 races: 20.53 to 22.23" in standard
    assert "In 18 turns or fewer: 10%" in standard
    assert "10 rolls in 36 go nowhere" in standard
    assert "<dd>21.36</dd>" not in kit(client, sheet="answers", length=21)


@pytest.mark.parametrize(
    ("game", "expected"), [("marathon", ["1", "11"]), ("swimming", ["6", "8"])]
)
def test_the_recording_sheets_questions_are_answered(game, expected):
    answers = [question.answer for question in questions(rules(game))]
    assert answers == ["7 (6 of the 36 ways)", *expected]


@pytest.mark.parametrize("game", ["marathon", "swimming"])
def test_every_drawing_is_in_black_white_and_grey(client, game):
    page = kit(client, game=game, sheet=[sheet.slug for sheet in SHEETS])
    paints = set(re.findall(r'(?:fill|stroke)="#(\w+)"', page))
    assert {"000", "fff"} < paints <= {"000", "555", "999", "d4d4d4", "fff"}


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"length": "4"}, "These rules cannot be printed"),
        ({"length": "\0"}, "These rules cannot be printed"),
        ({"pace": ",".join("0" * 11)}, "These rules cannot be printed"),
        ({"sheet": "poster"}, "a sheet that this kit does not have"),
        ({"sheet": ""}, "Tick the sheets"),
    ],
)
def test_what_cannot_be_printed_is_explained(client, query, message):
    page = kit(client, **query)
    assert message in page
    assert sheets(page) == []


@pytest.mark.parametrize(("pupils", "pages"), [(0, 1), (34, 1), (35, 2), (200, 6)])
def test_the_tally_sheet_has_a_line_for_every_pupil(pupils, pages):
    names = [f"Pupil {n}" for n in range(pupils)]
    printed = tally_pages(names)
    assert len(printed) == pages
    assert [name for page in printed for name in page["names"] if name] == names


def test_the_rules_card_names_every_square(client):
    page = kit(client, sheet="rules", length=84, hills="3,5,7,9,11,13,15-17")
    assert "land on 10, 20, 30, 40, 50, 60, 70 or 80 and" in page
    assert "start a turn on 3, 5, 7, 9, 11, 13 or 15–\N{WORD JOINER}17 and" in page


def test_the_other_game_keeps_the_sheets_but_not_the_rules(client):
    page = kit(client, sheet="medals", length=21)
    assert 'href="?sheet=medals&amp;game=swimming"' in page
