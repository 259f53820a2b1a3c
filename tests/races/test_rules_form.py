import pytest
from django.http import QueryDict
from django.template.loader import render_to_string

from races.games import GAMES
from races.rules_form import RulesForm
from tests.cast import rules


def form(query, game="marathon"):
    return RulesForm(GAMES[game], QueryDict(query))


def read(query, game="marathon"):
    filled = form(query, game)
    assert filled.is_valid(), filled.errors
    return filled.rules


def test_other_fields_of_the_page_are_ignored():
    assert read("game=marathon&class=7&pool=9") == rules()


def test_a_blank_water_and_wall_follow_the_length():
    assert read("length=21&water=&wall=") == rules(length=21)
    assert form("length=21")["wall"].value() == ""


def test_the_chart_comes_from_a_link_or_from_eleven_boxes():
    chart = "4,3,3,3,2,2,2,1,1,1,0"
    boxes = "&".join(f"pace={squares}" for squares in chart.split(","))
    assert read(boxes) == read(f"pace={chart}") == rules(pace=chart)


def test_a_switch_of_0_is_off():
    assert read("second-wind=0") == rules()
    assert "checked" not in str(form("second-wind=0")["second-wind"])
    assert "checked" in str(form("second-wind=1")["second-wind"])


def test_without_scripts_a_newly_tapped_tile_overrules_the_fields():
    assert read("variation=half&variation-shown=standard&length=42") == rules(length=21)


def test_without_scripts_edited_fields_overrule_the_tile_on_show():
    assert read("variation=half&variation-shown=half&length=30") == rules(length=30)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_variation_lights_its_own_tile_and_every_option_has_a_field(game):
    for variation in game.variations:
        assert RulesForm(game, variation.options).variation == variation
    assert tuple(RulesForm(game).fields) == tuple(game.rules_type.declared())


def test_a_mistake_is_shown_beside_its_field_with_the_typing_kept():
    wrong = form("length=21&hills=14-16,24-26")
    assert wrong.errors == {"hills": ["24 is not from 1 to 20."]}
    page = render_to_string("races/rules_form.html", {"form": wrong})
    assert 'value="14-16,24-26"' in page
    assert '<details class="own-rules" open>' in page


def test_rules_that_stick_are_refused():
    assert "square 32" in form("pace=1,1,1,1,0,0,0,0,0,0,0").errors["wall"][0]


def test_without_scripts_a_tile_adds_to_a_design():
    mixed = form("variation=hills&variation-shown=&hills=3&name=Ours")
    assert mixed.query == "game=marathon&hills=3,14-16,24-26&name=Ours"
    assert "hills" in form("variation=half&variation-shown=&hills=30").errors
