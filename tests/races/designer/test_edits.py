"""What each edit does to a design, and what the designer shows of it."""

from html import unescape
from random import Random

import pytest
from django.http import QueryDict

from races.designer.bench import Workbench
from races.drawing.qr import qr_code
from races.games import GAMES
from tests.cast import rules
from tests.dice import Remote, submit


def edit(design="", game="marathon", **sent):
    return Workbench(GAMES[game], QueryDict(design).dict() | sent)


def tap(design, tool, square, held=""):
    return edit(design, act="tap", tool=tool, square=square, held=held)


def options(bench):
    return bench.design.query.partition("&")[2]


@pytest.mark.parametrize(
    ("before", "tool", "square", "after", "words"),
    [
        ("", "hill", 10, "hills=10", "Added: a hill on 10."),
        ("hills=10", "hill", 10, "", "Taken off: a hill on 10."),
        ("", "wall", 5, "wall=5", "Taken off: the wall from 32."),
        ("", "wall", 32, "wall=none", "Taken off: the wall from 32."),
        ("", "rest", 20, "water=10,30,40&rests=20", "Taken off: water on 20."),
        ("jumps=5:9", "rest", 5, "rests=5", "Taken off: a short cut from 5 to 9."),
        ("jumps=5:9", "short_cut", 5, "", "Taken off: a short cut from 5 to 9."),
        ("hills=5&rests=5", "rubber", 5, "", "a hill on 5, a rest on 5"),
        ("jumps=9:5", "rubber", 5, "", "a wrong turn from 9 back to 5"),
        ("", "rubber", 5, "", "nothing to rub out"),
        ("", "water", 0, "", "between the start and the finish"),
        ("", "wrong_turn", 42, "", "between the start and the finish"),
        ("", "hill", 10**30, "", "between the start and the finish"),
        ("", "trap", 5, "", "Nothing has changed"),
    ],
)
def test_a_tap_says_what_it_did(before, tool, square, after, words):
    bench = tap(before, tool, square)
    assert options(bench) == after
    assert words in bench.words


def test_a_jump_takes_two_taps_and_only_goes_its_own_way():
    first = tap("", "wrong_turn", 9)
    assert (first.held, options(first)) == (9, "")
    assert "a square before 9" in first.prompt
    assert tap("", "wrong_turn", 12, held=9).held == 9
    assert tap("", "wrong_turn", 9, held=9).held is None
    assert options(tap("", "wrong_turn", 0, held=9)) == "jumps=9:0"
    assert options(tap("", "short_cut", 42, held=9)) == "jumps=9:42"
    assert tap("finish=pass", "short_cut", 43, held=9).held == 9


def test_one_jump_too_many_is_refused_and_the_others_stay():
    full = "water=none&jumps=" + ",".join(f"{n}:{n + 1}" for n in range(1, 31))
    bench = tap(full, "short_cut", 40, held=35)
    assert options(bench) == full
    assert "The most is 30" in bench.words


def test_what_falls_off_the_end_is_named_and_the_rest_stays():
    bench = edit("hills=18-22&jumps=3:9,5:30&wall=25", act="set", on="length", to="21")
    assert options(bench) == "length=21&wall=none&hills=18-20&jumps=3:9"
    assert "a short cut from 5 to 30, a hill on 21, a hill on 22, the wall from 25" in bench.words


def test_water_and_wall_follow_the_length_until_they_are_tapped():
    assert edit(act="set", on="length", to="21").design.rules == rules(length=21)
    assert edit("wall=32", act="set", on="length", to="50").design.rules.wall == 32


def test_a_variation_adds_to_a_design_and_comes_off_again():
    mixed = edit("hills=3&rests=7&name=Ours", act="add", on="hills")
    assert options(mixed) == "hills=3,14-16,24-26&rests=7&name=Ours"
    assert [each.slug for each, is_in in mixed.variations() if is_in] == ["hills"]
    assert options(edit(options(mixed), act="drop", on="hills")) == "hills=3&rests=7&name=Ours"
    short = edit("length=21", act="add", on="hills")
    assert options(short) == "length=21&hills=14-16"
    assert "a hill on 24" in short.words


def test_the_chart_changes_one_total_at_a_time():
    bench = edit(game="swimming", act="move", total=2, move=12)
    assert options(bench) == "pace=12,1,1,1,1,2,2,2,3,3,3"
    assert options(edit(options(bench), "swimming", act="move", total=2, move=0)) == ""


@pytest.mark.parametrize(
    ("design", "square", "words"),
    [
        ("finish=exact", 41, "Try rubbing out the wall from 32."),
        ("rests=10", 10, "both water and a rest"),
        ("length=420&pace=1,0,0,0,0,0,0,0,0,0,1&wall=none", None, "over 500 turns"),
    ],
)
def test_a_refused_design_is_kept_with_its_square_marked(design, square, words):
    bench = edit(design)
    assert sorted(options(bench).split("&")) == sorted(design.split("&"))
    assert (bench.design.rules, bench.marked) == (None, square)
    assert words in bench.problem
    assert square is None or "the problem is here" in list(bench.squares())[square].label


def test_what_a_link_gets_wrong_is_left_out_aloud():
    bench = edit("hills=3,99&length=x&rests=7")
    assert options(bench) == "hills=3&rests=7"
    assert "99 is not from 1 to 41" in bench.words
    assert "“x” is not a whole number" in bench.words


def test_no_run_of_edits_breaks_a_design_or_loses_a_thing_in_silence():
    source, bench = Random(15), edit()
    tools = [*(tool.slug for tool in bench.design.tools), "rubber"]
    for _ in range(400):
        tool = bench.tool if bench.held else source.choice(tools)
        sent = source.choices(
            [
                {"act": "tap", "square": source.randrange(45), "held": bench.held or ""},
                {"act": "set", "on": "length", "to": str(source.randrange(15, 60))},
                {"act": source.choice(["add", "drop"]), "on": source.choice(["half", "hills"])},
            ],
            [10, 1, 1],
        )[0]
        before, bench = bench.design, edit(options(bench), tool=tool, **sent)
        after = bench.design
        assert "Left out" not in bench.words
        GAMES["marathon"].rules(after.texts)
        lost = [p for p in before.placed if p.tool.option in before.texts and p not in after.placed]
        assert not lost or "Taken off" in bench.words or "Fell off" in bench.words


def test_figures_are_sent_only_when_asked_for(client):
    plain, full = (
        client.get(f"/design/marathon/edit/?{q}").text for q in ("tool=share", "shows=all")
    )
    for leak in ("21.36", "Share", 'href="/odds/', "/design/marathon/?"):
        assert leak not in plain
    assert "21.36" in full
    assert 'href="/odds/' in full


def test_the_code_holds_the_address_that_other_devices_reach(client, settings):
    share = "/design/marathon/edit/?shows=odds&tool=share&rests=7&name=Zzz"
    alone = client.get(share).text
    assert "Other devices cannot reach" in alone
    assert 'class="qr"' not in alone
    settings.PUBLIC_URL = "http://dice.example"
    link = "http://dice.example/design/marathon/?rests=7&name=Zzz"
    assert qr_code(link, "QR code that opens this design") in client.get(share).text


def test_a_name_is_bounded_text_and_no_part_of_the_rules(client):
    page = client.get("/design/marathon/", {"name": '"><i>' + "x" * 99}).text
    assert "<i>" not in page
    assert f'value=""><i>{"x" * 34}…"' in unescape(page)
    assert edit("name=Ours").design.rules == rules()


def test_the_name_goes_along_to_the_race_the_next_race_and_the_paper(client, db, dice):
    race = Remote(client, submit(client, "Amara", name="<Dash>", rests="7").url)
    page = client.get(race.url).text
    assert "&lt;Dash&gt;</h1>" in page
    assert "rests=7&amp;name=%3CDash%3E&amp;like=" in page
    assert ">&lt;Dash&gt;</bdi>: " in client.get("/print/", {"name": "<Dash>"}).text


def test_a_link_that_names_its_game_opens_that_games_designer(client):
    page = client.get("/design/?game=swimming&lengths=8", follow=True)
    assert page.context["bench"].design.rules == rules("swimming", lengths=8)
