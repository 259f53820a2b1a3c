import re
from html import unescape

import pytest
from django.test import Client
from django.urls import reverse

from classroom import access
from classroom.lessons import lifecycle, pacing
from classroom.lessons.plans import PLANS
from classroom.lessons.register import Register
from classroom.lessons.rolls import lists
from classroom.models import Lesson, Level, Source
from tests import cast

HTMX = {"HX-Request": "true"}


@pytest.fixture
def raced(lesson, pupils):
    for pupil, turns in zip(pupils, [25, 18, 19, 19, 21], strict=True):
        lesson.predictions.create(pupil=pupil, turns=turns + 1)
        cast.add_result(lesson, pupil, turns, Source.KEYPAD)


def drawings(page):
    return re.findall(r'<svg [^>]*class="chart".*?</svg>', page, re.S)


def stars(drawing):
    """The middle of each, from its top point and the two beside its foot."""
    found = re.findall(r'points="([^"]+)" class="dot mine"', drawing)
    corners = [list(map(float, re.split("[ ,]", points))) for points in found]
    return [(sum(each[::2]) / 10, sum(each[1::2]) / 10) for each in corners]


def dots(drawing):
    found = re.findall(r'class="dot[^"]*"><circle cx="([\d.]+)" cy="([\d.]+)"', drawing)
    squares = re.findall(r'class="dot[^"]*"><rect x="(.+?)" y="(.+?)" width="(.+?)"', drawing)
    middles = [(float(x) + float(side) / 2, float(y) + float(side) / 2) for x, y, side in squares]
    return [(float(x), float(y)) for x, y in found] + middles


@pytest.mark.parametrize("level", Level.values)
@pytest.mark.parametrize("plan", PLANS)
def test_a_tablet_can_show_every_exhibit_with_stars_on_dots_and_no_names(
    lesson, pupils, raced, tablet_client, plan, level
):
    Lesson.objects.update(plan=plan, level=level, show_names=True, revealed=True)
    lesson.refresh_from_db()
    lists.tap_in(lesson, 7)
    lesson.results.filter(turns=19).update(group=0)
    for stage, step in lesson.steps.items():
        for kind in step.on_offer():
            pacing.pace(lesson, {"stage": stage, "view": kind.slug})
            chart = reverse("tablet_chart", args=[lesson.pk])
            page = tablet_client.get(reverse("tablet") if step.shares_results else chart).text
            mirror = page.partition('id="mirror"')[2].partition("</details>")[0]
            assert str(kind(Register(lesson)).title) in unescape(mirror)
            assert not any(f">{pupil.name[:2]}<" in mirror for pupil in pupils)
            assert not any(pupil.name in mirror for pupil in pupils)
            for drawing in drawings(mirror):
                assert bool(stars(drawing)) == bool(dots(drawing)), kind
                for star in stars(drawing):
                    assert pytest.approx(star, abs=0.2) in dots(drawing), kind


@pytest.mark.parametrize("view", ["expected", "guesses-judged", "pooled"])
def test_the_stars_are_on_this_tables_own_dots(lesson, pupils, raced, view):
    pacing.pace(lesson, {"stage": "compare", "revealed": True, "view": view})
    for pupil, end in (pupils[0], max), (pupils[1], min):
        client = Client()
        client.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, [pupil])
        pacing.pace(lesson, {})
        wide, narrow = drawings(client.get(reverse("tablet")).text)
        for drawing in wide, narrow:
            assert stars(drawing) == [pytest.approx(end(dots(drawing)), abs=0.2)]


def test_tablets_share_one_drawing(tablet_client, lesson, pupils, raced, django_assert_num_queries):
    other = Client()
    other.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, pupils[4:])
    pacing.pace(lesson, {"stage": "look"})
    first = tablet_client.get(reverse("tablet")).text
    with django_assert_num_queries(1):
        second = other.get(reverse("tablet")).text
    assert [len(stars(drawings(page)[0])) for page in (first, second)] == [3, 1]


def test_what_the_board_covers_is_covered(lesson, raced, tablet_client):
    pacing.pace(lesson, {"stage": "race"})
    assert "20.4" not in words(tablet_client.get(reverse("tablet_chart", args=[lesson.pk])))
    pacing.pace(lesson, {"stage": "look"})
    assert "20.4" not in words(tablet_client.get(reverse("tablet")))
    pacing.pace(lesson, {"uncovered": 3})
    assert "20.4" in words(tablet_client.get(reverse("tablet")))
    pacing.pace(lesson, {"stage": "compare", "revealed": True})
    pacing.pace(lesson, {"view": "surprising"})
    assert "95 in 100" not in words(tablet_client.get(reverse("tablet")))
    pacing.pace(lesson, {"act": "verdict"})
    assert "95 in 100" in words(tablet_client.get(reverse("tablet")))


def words(response):
    return re.sub("<[^>]*>", " ", response.text)


@pytest.mark.parametrize(("stage", "is_told"), [("race", False), ("look", True)])
@pytest.mark.parametrize("change", [{"view": "tally"}, {"as_table": True}, {"simulation": 1}])
def test_only_tablets_that_mirror_hear_of_a_new_view(lesson, tablet_client, stage, is_told, change):
    pacing.pace(lesson, {"stage": stage})
    before = lesson.tablets.get().version
    pacing.pace(lesson, change)
    assert (lesson.tablets.get().version > before) == is_told


def test_the_chart_page_follows_the_results_and_leaves_with_the_lesson(
    lesson, pupils, tablet_client
):
    pacing.pace(lesson, {"stage": "race"})
    poll = f"{reverse('tablet_chart', args=[lesson.pk])}?v={lesson.version}"
    assert tablet_client.get(poll, headers=HTMX).status_code == 204
    cast.add_result(lesson, pupils[4], 20, Source.KEYPAD)
    assert len(dots(drawings(tablet_client.get(poll, headers=HTMX).text)[0])) == 1
    lifecycle.end(lesson)
    assert tablet_client.get(poll, headers=HTMX)["HX-Redirect"] == reverse("tablet")
