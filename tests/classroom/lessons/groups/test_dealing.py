"""Who is in which group, and which rules a result keeps."""

import re
from html import unescape
from random import Random
from uuid import uuid4

import pytest
from django.urls import reverse

from classroom.lessons import lifecycle, pacing
from classroom.lessons.groups import dealing
from classroom.lessons.lifecycle import LessonSetup
from classroom.models import Result
from classroom.tablets import seats
from tests.classroom.lessons.groups.two_groups import (
    NO_WALL,
    SPRINT,
    WALL,
    join,
    log,
    race,
    seated,
    sides,
    sizes,
    start,
)
from tests.dice import Remote


@pytest.fixture
def lesson(school_class):
    return start(school_class, SPRINT)


@pytest.fixture
def tables(lesson, pupils):
    """Pupils 0 and 1 in the sprint, and 2 and 3 in the marathon."""
    clients = join(lesson, pupils[:2]), join(lesson, pupils[2:4])
    dealing.move(lesson, pupils[0].pk, 0)
    dealing.move(lesson, pupils[2].pk, 1)
    pacing.pace(lesson, {"stage": "race-groups"})
    return clients


def test_each_table_that_joins_evens_the_pupils_and_moves_nobody(lesson, pupils):
    source, done = Random(1), 0
    while done < 24:
        before, had, count = sides(lesson, pupils[:done]), seated(lesson), source.randint(1, 4)
        join(lesson, pupils[done : done + count])
        [side] = set(sides(lesson, pupils[done : done + count]))
        assert had[side] == min(had)
        assert sides(lesson, pupils[:done]) == before
        done += count


def test_the_first_table_may_be_in_either_group(school_class, pupils):
    seen = set()
    for _lesson in range(40):
        lesson = start(school_class)
        join(lesson, pupils[:1])
        if len(seen := seen | set(sides(lesson, pupils[:1]))) == 2:
            break
    assert seen == {0, 1}


def test_a_table_keeps_its_group_on_a_new_tablet(lesson, pupils, tables):
    dealing.move(lesson, pupils[2].pk, 0)
    join(lesson, pupils[:2])
    assert sides(lesson, pupils[:2]) == [0, 0]


def test_one_name_tapped_at_the_wrong_table_does_not_choose_the_next_ones_group(
    lesson, pupils, tables
):
    seats.sit(tables[0].tablet, [*pupils[:2], *pupils[4:6]])
    join(lesson, pupils[5:8])
    assert sides(lesson, pupils[5:8]) == [1, 1, 1]


def test_a_pupil_who_changes_table_takes_its_group_and_leaves_their_result(lesson, pupils, tables):
    log(tables[0], lesson, pupils[0], 5)
    seats.sit(tables[1].tablet, [pupils[0], *pupils[2:4]])
    assert sides(lesson, pupils[:4]) == [1, 0, 1, 1]
    assert log(tables[1], lesson, pupils[0], 6, was=5, group=1)["state"] == "saved"
    assert [one.turns for one in Result.objects.under(SPRINT)] == [6]
    assert not Result.objects.under(WALL)


def test_an_entry_that_waited_lands_in_the_group_that_it_was_raced_in(lesson, pupils, tables):
    dealing.move(lesson, pupils[0].pk, 1)
    assert log(tables[0], lesson, pupils[0], 5, group=0)["state"] == "saved"
    assert log(tables[0], lesson, pupils[1], 5, group=1)["state"] == "refused"
    assert lesson.results.get().own_rules == SPRINT


def test_each_tablet_shows_its_own_group_and_course(lesson, tables):
    for client, group in zip(tables, lesson.its_plan.groups, strict=True):
        page = unescape(client.get(reverse("tablet")).text)
        assert re.search(rf'id="our-group".*?>{re.escape(group.name)}<', page, re.S)
        [course] = re.findall(r'src="([^"]*course\.svg[^"]*)"', page)
        assert ("length%3D10" in course) == (group.rules == SPRINT)
        assert client.get(course).status_code == 200


def test_with_no_tablets_the_pupils_here_are_dealt_evenly_and_stay_put(lesson, pupils):
    for pupil in pupils[:4]:
        seats.mark_absent(lesson, pupil, True)
    pacing.pace(lesson, {"stage": "groups"})
    assert sizes(lesson) == [13, 13]
    dealt = sides(lesson, pupils[4:])
    seats.mark_absent(lesson, pupils[4], True)
    seats.mark_absent(lesson, pupils[0], False)
    assert (sides(lesson, pupils[4:]), sizes(lesson)) == (dealt, [13, 13])


def test_with_too_few_tablets_the_rest_are_told_a_group_and_stay_in_it(
    lesson, pupils, owner_client
):
    for start_at in 0, 3, 6:
        join(lesson, pupils[start_at : start_at + 3])
    pacing.go_to(lesson, "groups", "who")
    board = owner_client.get(lesson.get_absolute_url()).text
    assert (board.count("15 pupils"), board.count('class="is-awaited"')) == (2, 21)
    dealt = sides(lesson, pupils[12:])
    join(lesson, pupils[9:11])
    seats.mark_absent(lesson, pupils[11], True)
    assert sides(lesson, pupils[12:]) == dealt


def test_the_race_board_keeps_the_chart_and_each_groups_rule(school_class, owner_client):
    lesson = start(school_class)
    race(lesson, [20], [22])
    pacing.pace(lesson, {"stage": "race-groups"})
    board = owner_client.get(lesson.get_absolute_url()).text
    assert all(words in board for words in ("Steady", "from square 32 on", "42 km, no wall"))
    assert "course.svg" not in board


def test_tablets_that_join_after_a_deal_on_paper_are_still_even(lesson, pupils):
    pacing.pace(lesson, {"stage": "groups"})
    alike = [pupil for pupil, side in zip(pupils, sides(lesson, pupils), strict=True) if side]
    join(lesson, alike[:3])
    join(lesson, alike[3:6])
    assert seated(lesson) == [3, 3]


def test_the_next_game_deals_afresh(lesson, pupils, tables):
    dealing.move(lesson, pupils[2].pk, 0)
    following = lifecycle.play_another(lesson, WALL, LessonSetup("does-it-matter"))
    assert seated(following) == [2, 2]


def test_the_teacher_moves_a_whole_table(lesson, pupils, tables, owner_client):
    url = reverse("lesson_groups", args=[lesson.pk])
    seats.mark_rest_absent(lesson)
    folded = re.search("<details class=.card.*?</details>", owner_client.get(url).text, re.S)[0]
    assert "With 2 and 2 results" in folded
    for _tap in range(2):
        owner_client.post(url, {"pupil": pupils[0].pk, "group": 1})
    assert sides(lesson, pupils[:4]) == [1, 1, 1, 1]
    assert "Each group needs at least one result" in owner_client.get(url).text
    assert owner_client.post(url, {"pupil": pupils[0].pk, "group": 2}).status_code == 400


def test_the_grid_saves_a_box_in_the_group_that_it_showed(lesson, pupils, tables, owner_client):
    url, box = reverse("lesson_results", args=[lesson.pk]), f"{pupils[2].pk}-1"
    shown = {box: "5", f"shown-group-{box}": "1", f"group-{box}": "1"}
    assert "Nobody can finish in 5" in owner_client.post(url, shown).text
    owner_client.post(url, shown | {f"group-{box}": "0"})
    # A page that was drawn before then, and is saved untouched, moves nothing back.
    owner_client.post(url, shown | {box: ""})
    assert lesson.results.values_list("group", "turns").get() == (0, 5)


def test_the_grid_moves_a_result_to_the_other_group(school_class, pupils, owner_client):
    lesson, box = start(school_class), f"{pupils[0].pk}-1"
    log(join(lesson, pupils[:1]), lesson, pupils[0], 21, group=1)
    sent = {box: "21", f"was-{box}": "21", f"shown-group-{box}": "1", f"group-{box}": "0"}
    owner_client.post(reverse("lesson_results", args=[lesson.pk]), sent)
    assert Result.objects.under(NO_WALL).get().group == 0


def test_a_pupil_at_the_board_says_which_race_they_ran(lesson, pupils, owner_client):
    pacing.pace(lesson, {"stage": "race-groups"})
    dealing.move(lesson, pupils[0].pk, 1)
    url = reverse("tap_in", args=[lesson.pk])
    assert 'id="pad-group-1" checked' in owner_client.get(url, {"pupil": pupils[0].pk}).text
    entry = {"key": uuid4(), "pupil": pupils[0].pk, "number": 1, "was": "none", "turns": 5}
    owner_client.post(url, entry | {"group": 0})
    assert (lesson.results.get().group, sides(lesson, pupils[:1])) == (0, [0])


@pytest.mark.parametrize("where", ["table", "board"])
def test_a_race_on_screen_keeps_its_group_when_its_pupils_move(
    lesson, pupils, tables, owner_client, where
):
    client, url = tables[0], reverse("table_race", args=[lesson.pk])
    if where == "board":
        client, url = owner_client, reverse("lesson_races", args=[lesson.pk]) + "?group=0"
    picked = [pupil.pk for pupil in pupils[:2]]
    page = client.post(url, {"format": "single", "picked": picked}).url
    assert lesson.its_plan.groups[0].marked_name in client.get(page).text
    dealing.move(lesson, pupils[0].pk, 1)
    remote = Remote(client, page).onwards()
    for _turn in range(SPRINT.goal):
        remote.real(12, 11)
    assert [each.own_rules for each in lesson.results.all()] == [SPRINT, SPRINT]


def test_a_race_on_the_board_draws_only_from_its_group(lesson, pupils, tables, owner_client):
    url = reverse("lesson_races", args=[lesson.pk]) + "?group=0"
    page = owner_client.post(url, {"format": "single", "picked": [pupils[2].pk]})
    assert "no longer here" in page.text


def test_the_kit_has_each_groups_sheets_and_names(lesson, pupils, tables, owner_client):
    page = owner_client.get(reverse("lesson_kit", args=[lesson.pk]), {"names": 1}).text
    for group, pupil in zip(lesson.its_plan.groups, pupils[::2], strict=False):
        own = [sheet for sheet in page.split('class="sheet is-')[1:] if group.marked_name in sheet]
        assert {sheet.partition('"')[0] for sheet in own} == {"course", "rules", "record", "tally"}
        assert all(("10 km" in sheet) == (group.rules == SPRINT) for sheet in own)
        assert page.count(f">{pupil.name}<") == own[-1].count(f">{pupil.name}<") == 1


def test_the_sheets_that_both_groups_share_name_both(lesson, owner_client):
    query = {"sheet": ["poster", "medals"]}
    page = owner_client.get(reverse("lesson_kit", args=[lesson.pk]), query).text
    poster, medals = page.split('class="sheet is-')[1:]
    for group in lesson.its_plan.groups:
        assert f"“{group.name}”" in poster
        assert f"“{group.name}”" in medals
