"""The teacher types, changes and leaves out results."""

import pytest
from django.contrib.messages import get_messages
from django.urls import reverse

from classroom.class_lists.names import Name
from classroom.classes.hashes import Hashes
from classroom.lessons import lifecycle, pacing
from classroom.lessons.grid import grid
from classroom.lessons.register import Register
from classroom.models import Source
from tests import cast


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
        cast.add_result(lesson, pupil, 21, Source.KEYPAD)
    save({("Amara", 1): "23", ("Ben", 1): ""})
    assert stored(lesson) == {("Amara", 1): 23}


def test_saving_never_wipes_what_tablets_sent_meanwhile(save, lesson, pupils):
    drawn = grid.rows(lesson)
    for pupil in pupils[:2]:
        cast.add_result(lesson, pupil, 21, Source.KEYPAD)
    response = save({("Ben", 1): "25", ("Dev", 1): "19"}, drawn)
    assert stored(lesson) == {("Amara", 1): 21, ("Ben", 1): 21, ("Dev", 1): 19}
    assert "has just changed to “21”" in response.text
    save({("Ben", 1): "25"}, response.context["rows"])
    assert stored(lesson)["Ben", 1] == 25


def test_the_results_of_pupils_who_have_left_can_still_be_changed(save, lesson, pupils):
    for pupil in pupils[:2]:
        cast.add_result(lesson, pupil, 21, Source.KEYPAD)
    pupils[0].delete()
    lesson.school_class.pupils.filter(name="Ben").update(listed=False)
    save({("(erased pupil)", 1): "22", ("Ben", 1): "23"})
    assert stored(lesson) == {(None, 1): 22, ("Ben", 1): 23}


def test_an_excluded_result_is_kept_and_can_be_restored(owner_client, lesson, pupils):
    url = reverse("exclude_result", args=[cast.add_result(lesson, pupils[0], 21, Source.KEYPAD).pk])
    assert "Restore" in owner_client.post(url, {"excluded": "true"}, HTTP_HX_REQUEST="true").text
    assert Register(lesson).turns == []
    owner_client.post(url, {"excluded": "false"})
    assert Register(lesson).turns == [21]


@pytest.mark.parametrize("typed", ["21,0", "21.00", "٢١", "021"])
def test_a_box_takes_a_whole_number_however_it_is_spelled(save, lesson, typed):
    assert save({("Amara", 1): typed}).status_code == 302
    assert stored(lesson) == {("Amara", 1): 21}


def test_a_number_for_a_pupil_who_has_gone_is_not_said_to_be_saved(save, lesson, pupils):
    drawn = grid.rows(lesson)
    pupils[0].delete()
    said = [str(each) for each in get_messages(save({("Amara", 1): "21"}, drawn).wsgi_request)]
    assert said == ["Not saved, as the pupil or the race has been taken off this lesson: 21."]


def paste(client, lesson, text, drawn=None):
    boxes = [box for row in drawn or grid.rows(lesson) for box in row.boxes]
    sent = {box.name: box.typed for box in boxes} | {f"was-{box.name}": box.was for box in boxes}
    sent |= {"pasted": text, "at": boxes[0].name}
    return client.post(reverse("preview_paste", args=[lesson.pk]), sent)


def filled(page):
    return {each.box.pupil.name: each.value for each in page.context["preview"].fillings}


@pytest.mark.parametrize(
    "text",
    [
        "Nia Holt\t21\nD’Arcy\t18",
        "Holt, Nia\t21\nWu, D’Arcy\t18",
        "Nia\tHolt\t21\nD’Arcy\tWu\t18",
        "7\tWU\tD'Arcy\t18\n21\tHOLT\tNia\t21",
    ],
)
def test_a_paste_knows_the_names_that_made_the_class(owner_client, owner, text):
    school_class = cast.make_class(owner, ["Nia", "D'Arcy"])
    for name in (Name("Nia", "Holt"), Name("D'Arcy", "Wu")):
        hashes = Hashes.of(name, {owner.pk}).dump()
        school_class.pupils.filter(name=name.given).update(hashes=hashes)
    lesson = lifecycle.start(school_class, cast.rules())
    assert filled(paste(owner_client, lesson, text)) == {"Nia": "21", "D'Arcy": "18"}


def test_a_preview_saves_nothing_and_marks_what_it_would_replace_or_leave(
    owner_client, lesson, pupils
):
    drawn = grid.rows(lesson)
    cast.add_result(lesson, pupils[0], 21, Source.KEYPAD)
    page = paste(owner_client, lesson, "Amara\t23\nBen\t9\n<b>Zed\t20\nDev\t19,0", drawn)
    assert filled(page) == {"Amara": "23", "Dev": "19"}
    for words in ("23 replaces 21", "race takes 11", "“&lt;b&gt;Zed”", "2 will not be saved"):
        assert words in page.text
    assert stored(lesson) == {("Amara", 1): 21}


def test_an_empty_first_line_reaches_the_reader(owner_client, lesson):
    assert filled(paste(owner_client, lesson, "\r\n21\r\n")) == {"Ben": "21"}


def test_a_paste_follows_the_rows_on_screen_though_the_class_has_changed(owner_client, lesson):
    drawn = grid.rows(lesson)
    lesson.school_class.pupils.create(name="Anna", position=0)
    assert filled(paste(owner_client, lesson, "21\n18", drawn)) == {"Amara": "21", "Ben": "18"}
