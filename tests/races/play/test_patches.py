"""A roll sends only what changed, and a screen that applies it shows what a reload would."""

import re
from html import unescape
from random import Random

import pytest
from django.contrib.sessions.models import Session
from django.test import RequestFactory
from hypothesis import given
from hypothesis import strategies as st

from classroom.lessons import pacing
from classroom.lessons.changes import class_list_changed
from classroom.models import Pupil, Source, Tablet
from classroom.tablets import seats
from races.core.recent import Recent
from races.models.races import Race
from races.play import patches, writes
from tests import cast
from tests.benchmarks.roll.patching import patched
from tests.classroom.lessons.races.class_races import at_table, on_board
from tests.dice import Remote, submit

pytestmark = pytest.mark.django_db

MARKUP = st.lists(st.sampled_from(["<g>", "</g>", "<b>1+2", "é🎲", "<i>" * 70]), max_size=30).map(
    "".join
)


class Screen:
    """A race's page, with its scripts."""

    def __init__(self, race):
        self.race, self.name, self.markup, self.sent = race, "none", "", ""
        self.shown = race.page()

    def read(self, pattern):
        return unescape(re.search(pattern, self.shown)[1])

    def move(self, move):
        version, steps = self.read(r'"version" value="(\d+)'), self.read(r'data-steps="(\d+)')
        fields = {"move": move, "version": version, "steps": steps}
        return self._ask(self.race.client.post, self.race.url + "move/", fields)

    def poll(self):
        return self._ask(self.race.client.get, self.read('hx-get="([^"]+)'))

    def _ask(self, method, *request):
        answer = method(*request, headers={"HX-Request": "true", patches.HEADER: self.name})
        self.name, self.sent = answer[patches.HEADER], answer.text
        self.shown = self.markup = patched(self.markup, self.sent)
        return self.shown


def without_tokens(markup):
    return re.sub(r'csrfmiddlewaretoken" value="\w+', "", markup)


@given(st.lists(MARKUP, min_size=2, max_size=4))
def test_any_markup_can_be_patched_into_any_other(markups):
    name, held = "none", ""
    for markup in markups:
        answer = patches.answer(
            RequestFactory().get("/", headers={patches.HEADER: name}), f" {markup}"
        )
        name, held = answer[patches.HEADER], patched(held, answer.text)
        assert held == f" {markup}"


@pytest.mark.parametrize(
    "fields",
    [{"length": 12, "pacemaker": "on"}, {"length": 100}, {"game": "swimming", "lengths": 2}],
    ids=["short", "long", "pool"],
)
def test_a_patched_screen_is_the_whole_screen_at_a_fraction_of_the_size(
    client, monkeypatch, fields
):
    monkeypatch.setattr(writes, "source", Random(1))
    race = Remote(client, submit(client, "Amara, Ben, 🎲", **fields).url)
    screen, watcher, sizes = Screen(race), Screen(race), []
    for tap, move in enumerate(["onwards", *["roll", "round", "roll", "undo", "round"] * 12]):
        poll = screen.read('hx-get="([^"]+)')
        assert without_tokens(screen.move(move)) == without_tokens(client.get(poll).text)
        sizes.append(len(screen.sent) / len(screen.markup))
        if tap % 5 == 0:
            whole = client.get(watcher.read('hx-get="([^"]+)')).text
            assert without_tokens(watcher.poll()) == without_tokens(whole)
        if Race.objects.get().is_over:
            break
    assert sorted(sizes)[len(sizes) // 2] < 0.15


def test_a_process_that_never_met_the_screen_sends_all_of_it(client, dice, monkeypatch):
    screen = Screen(Remote(client, submit(client, "Amara, Ben").url))
    screen.move("onwards")
    monkeypatch.setattr(patches, "_sent", Recent(1))
    dice.will_roll(7)
    assert "data-glide" in screen.move("roll")
    assert screen.sent == screen.markup


def test_a_move_from_a_page_that_cannot_patch_is_answered_as_ever(client):
    url = submit(client, "Amara").url + "move/"
    answer = client.post(url, {"move": "onwards", "version": 0}, headers={"HX-Request": "true"})
    assert (answer.status_code, "refresh" in answer["HX-Trigger"]) == (204, True)


def test_a_tables_roll_is_one_request_and_two_queries(
    tablet_client, lesson, django_assert_num_queries
):
    screen = Screen(at_table(tablet_client, lesson))
    screen.move("onwards")
    with django_assert_num_queries(2):
        assert "Round 1" in screen.move("roll")


def test_another_tables_result_costs_a_roll_nothing(
    tablet_client, lesson, pupils, django_assert_num_queries
):
    screen = Screen(at_table(tablet_client, lesson))
    screen.move("onwards")
    cast.add_result(lesson, pupils[-1], 20, Source.KEYPAD)
    with django_assert_num_queries(2):
        screen.move("roll")


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_racers_own_result_shows_at_the_next_roll(tablet_client, lesson, pupils, has_moved):
    screen = Screen(at_table(tablet_client, lesson))
    screen.move("onwards")
    if has_moved:
        seats.sit(lesson.tablets.create(), pupils[:1])
    assert "Just for fun" not in screen.move("roll")
    cast.add_result(lesson, pupils[0], 20, Source.KEYPAD)
    assert "Just for fun" in screen.move("roll")


def test_what_is_kept_between_rolls_never_outlives_a_change(owner_client, tablet_client, lesson):
    screens = [
        Screen(race)
        for race in (at_table(tablet_client, lesson).onwards(), on_board(owner_client, lesson))
    ]
    assert all("Amara" in screen.move("roll") for screen in screens)
    Pupil.objects.filter(name="Amara").delete()
    class_list_changed(lesson.school_class)
    assert not any("Amara" in screen.move("roll") for screen in screens)
    pacing.pace(lesson, {"paused": True})
    assert ["Eyes front!" in screen.move("roll") for screen in screens] == [True, False]
    Tablet.objects.all().delete()
    owner_client.logout()
    for screen in screens:
        assert screen.race.client.post(screen.race.url + "move/").status_code == 404


def test_a_new_password_ends_another_screens_rolling_at_once(owner, owner_client, lesson):
    screen = Screen(on_board(owner_client, lesson))
    screen.move("roll")
    owner.set_password("another-otter-43")
    owner.save()
    assert owner_client.post(screen.race.url + "move/").status_code == 404


def test_a_session_that_was_signed_out_rolls_no_more(owner_client, lesson):
    screen = Screen(on_board(owner_client, lesson))
    screen.move("roll")
    Session.objects.all().delete()
    assert owner_client.post(screen.race.url + "move/").status_code == 404


def test_a_stroke_picked_between_rolls_shows_at_once(client):
    race = Remote(client, submit(client, "Amara", game="swimming").url)
    screen = Screen(race)
    screen.move("undo")
    client.post(race.url + "move/", {"racer": 0, "stroke": "butterfly"})
    assert 'value="butterfly" aria-pressed="true"' in screen.poll()
