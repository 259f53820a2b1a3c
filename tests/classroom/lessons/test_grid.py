"""The teacher types, changes and leaves out results."""

import pytest
from django.urls import reverse

from classroom.lessons import pacing, results
from classroom.lessons.grid import grid
from classroom.lessons.register import Register
from classroom.models import Source


@pytest.fixture
def save(owner_client, lesson):
    """Sends the grid as it stands now, with these boxes typed over."""

    def save(typed, drawn=None, **extra):
        sent = {}
        for row in drawn or grid.rows(lesson):
            for box in row.boxes:
                sent[f"was-{box.name}"] = box.was
                sent[box.name] = typed.get((row.name, box.number), box.typed)
        return owner_client.post(reverse("lesson_results", args=[lesson.pk]), sent | extra)

    return save


def stored(lesson):
    return {(r.pupil and r.pupil.name, r.number): r.turns for r in lesson.results.all()}


def test_a_lesson_needs_no_tablets(save, lesson):
    pacing.pace(lesson, {"races_each": 2})
    typed = {("Amara", 1): "21", ("Amara", 2): " 19 ", ("Ben", 1): "X", ("Dev", 2): "dnf"}
    assert save(typed).status_code == 302
    assert stored(lesson) == {
        ("Amara", 1): 21,
        ("Amara", 2): 19,
        ("Ben", 1): None,
        ("Dev", 2): None,
    }
    assert Register(lesson).summary.mean == 20


def test_good_boxes_are_saved_and_bad_ones_keep_their_text(save, lesson):
    page = save({("Amara", 1): "21", ("Ben", 1): "2l", ("Dev", 1): "9"}).text
    assert stored(lesson) == {("Amara", 1): 21}
    assert 'value="2l"' in page
    assert "The fastest race takes 11" in page
    assert "2 boxes are not saved yet" in page


def test_a_rare_result_is_saved_the_second_time(save, lesson, pupils):
    sure = f"sure-{pupils[0].pk}-1"
    assert f'name="{sure}" value="40"' in save({("Amara", 1): "40"}).text
    assert stored(lesson) == {}
    save({("Amara", 1): "40"}, **{sure: "40"})
    assert stored(lesson) == {("Amara", 1): 40}


def test_a_result_can_be_changed_or_deleted(save, lesson, pupils):
    for pupil in pupils[:2]:
        results.add(lesson, pupil, 21, Source.KEYPAD)
    save({("Amara", 1): "23", ("Ben", 1): ""})
    assert stored(lesson) == {("Amara", 1): 23}


def test_saving_never_wipes_what_tablets_sent_meanwhile(save, lesson, pupils):
    drawn = grid.rows(lesson)
    for pupil in pupils[:2]:
        results.add(lesson, pupil, 21, Source.KEYPAD)
    response = save({("Ben", 1): "25", ("Dev", 1): "19"}, drawn)
    assert stored(lesson) == {("Amara", 1): 21, ("Ben", 1): 21, ("Dev", 1): 19}
    assert "has just changed to “21”" in response.text
    save({("Ben", 1): "25"}, response.context["rows"])
    assert stored(lesson)["Ben", 1] == 25


def test_the_results_of_pupils_who_have_left_can_still_be_changed(save, lesson, pupils):
    for pupil in pupils[:2]:
        results.add(lesson, pupil, 21, Source.KEYPAD)
    pupils[0].delete()
    lesson.school_class.pupils.filter(name="Ben").update(listed=False)
    save({("(erased pupil)", 1): "22", ("Ben", 1): "23"})
    assert stored(lesson) == {(None, 1): 22, ("Ben", 1): 23}


def test_an_excluded_result_is_kept_and_can_be_restored(owner_client, lesson, pupils):
    url = reverse("exclude_result", args=[results.add(lesson, pupils[0], 21, Source.KEYPAD).pk])
    assert "Restore" in owner_client.post(url, {"excluded": "true"}, HTTP_HX_REQUEST="true").text
    assert Register(lesson).turns == []
    owner_client.post(url, {"excluded": "false"})
    assert Register(lesson).turns == [21]
