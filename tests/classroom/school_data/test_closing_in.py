"""From one table to the class to the school, on the board and on the tablets."""

import re

import pytest
from django.test import Client

from classroom import access
from classroom.exhibits.pooled import ClassOnly, Pooled, PooledPiles, TableOnly
from classroom.lessons import lifecycle, pacing
from classroom.lessons.register import Register
from classroom.lessons.rolls import lists
from races.charts.dot_plot import MOST_DOTS
from tests import cast
from tests.classroom.past import add_results, past_lesson


@pytest.fixture
def tablets(lesson, pupils):
    add_results(lesson, [18, 19, 23, 24, 26])
    clients = Client(), Client()
    for client, table in zip(clients, (pupils[:3], pupils[3:]), strict=True):
        client.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, table)
    return clients


def route(lesson, stage="compare"):
    return [moment.slug for moment in lesson.steps[stage].route()]


def averages(page):
    return dict(re.findall(r'id="(table|class|school)-average">([\d.]+)', page.text))


def stars(page):
    """Each is on the wide drawing and on the narrow one."""
    return page.text.count('class="dot mine"') / 2


def test_next_goes_only_where_there_is_more_to_show(lesson, tablets):
    assert route(lesson)[-1] == "simulated"
    past_lesson(lesson.school_class, [21])
    assert route(lesson)[-3:] == ["table", "class", "school"]
    lesson.tablets.all().delete()
    assert route(lesson)[-2:] == ["simulated", "school"]


def test_each_tablet_sets_out_from_its_own_table(lesson, tablets, owner_client):
    past_lesson(lesson.school_class, [20] * 5)
    one, both = {"class": "22.0"}, {"class": "22.0", "school": "21.0"}
    for moment, on_board, on_tablets in (
        ("table", {}, [{"table": "20.0"}, {"table": "25.0"}]),
        ("class", one, [one, one]),
        ("school", both, [both, both]),
    ):
        pacing.go_to(lesson, "compare", moment)
        pages = [tablet.get("/tablet/") for tablet in tablets]
        assert list(map(averages, pages)) == on_tablets
        assert list(map(stars, pages)) == [3, 2]
        board = owner_client.get(lesson.get_absolute_url())
        assert averages(board) == {"table": "20.0", **on_board}


def test_the_three_charts_have_the_same_columns(lesson, tablets):
    past_lesson(lesson.school_class, [37, 9999])
    tables = [kind(Register(lesson)).table().rows for kind in (TableOnly, ClassOnly, Pooled)]
    assert len({tuple(row[0] for row in rows) for rows in tables}) == 1
    assert [sum(row[1] for row in rows) for rows in tables] == [3, 5, 7]


def test_a_table_finds_its_stars_among_thousands(lesson, tablets):
    past_lesson(lesson.school_class, [21] * MOST_DOTS)
    pacing.go_to(lesson, "compare", "school")
    page = tablets[0].get("/tablet/")
    assert stars(page) == 3
    assert f"Dot plot of {MOST_DOTS + 5} races" in page.text


def test_the_schools_rolls_follow_the_ways(school_class, owner_client):
    lesson = lifecycle.start(school_class, cast.rules(), lifecycle.LessonSetup(plan="two-dice"))
    lists.tap_in(lesson, 7)
    assert route(lesson, "ways")[-1] == "reveal"
    past_lesson(school_class, [], plan="two-dice").roll_lists.create(token="a", totals="77c")
    assert route(lesson, "ways")[-1] == "school"
    pacing.go_to(lesson, "ways", "school")
    assert PooledPiles(Register(lesson)).piles == {7: 3, 12: 1}
    assert 'id="school-rolls">4<' in owner_client.get(lesson.get_absolute_url()).text
