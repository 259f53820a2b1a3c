from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from classroom.lessons import lifecycle
from classroom.models import Attendance, Lesson, Pupil, Result, SchoolClass, Source, Tablet
from tests import cast
from tests.classroom.classes.previews import send


def names(school_class):
    return [pupil.name for pupil in school_class.listed_pupils()]


@pytest.fixture
def post(owner_client, school_class):
    def post(route, ticked=(), to_class=school_class, **fields):
        fields["pupil"] = [pupil.pk.hex for pupil in ticked]
        return owner_client.post(reverse(route, args=[to_class.pk]), fields)

    return post


@pytest.fixture
def result(lesson, pupils):
    return Result.objects.create(lesson=lesson, pupil=pupils[0], turns=21, source=Source.KEYPAD)


def test_with_no_class_home_is_the_paste_form(colleague_client, school_class):
    page = colleague_client.get("/classes/").text
    assert "Paste the names" in page
    assert "Otters" not in page


def test_home_leads_back_to_an_open_lesson(owner_client, lesson):
    assert f'href="{lesson.get_absolute_url()}"' in owner_client.get("/classes/").text
    lifecycle.end(lesson)
    assert str(lesson.pk) not in owner_client.get("/classes/").text


def test_queries_do_not_grow_with_classes_or_pupils(owner_client, owner, lesson):
    def queries(school_class):
        with CaptureQueriesContext(connection) as made:
            owner_client.get("/classes/")
            owner_client.get(reverse("class_pupils", args=[school_class.pk]))
        return len(made)

    few = queries(lesson.school_class)
    big = cast.make_class(owner, cast.NAMES)
    lifecycle.start(big, cast.rules())
    assert queries(big) == few


def test_one_tap_starts_a_game_and_a_second_starts_no_other(post):
    assert post("start_game", game="swimming").url == post("start_game", game="swimming").url
    assert Lesson.objects.get().rules == cast.rules("swimming")


def test_pupils_can_swap_names_but_not_share_one(post, school_class, pupils):
    amara, ben = (f"name-{pupil.pk.hex}" for pupil in pupils[:2])
    assert "Two pupils have this name" in post("class_pupils", **{amara: "ben"}).text
    post("class_pupils", **{amara: "Ben", ben: "Amara"})
    assert names(school_class)[:3] == ["Ben", "Amara", "Chloé"]


def test_an_older_page_changes_only_the_names_typed_on_it(owner_client, school_class, pupils):
    path = reverse("class_pupils", args=[school_class.pk])
    amara, ben = (f"name-{pupil.pk.hex}" for pupil in pupils[:2])
    older = owner_client.get(path)
    send(owner_client, path, older, **{amara: "Mara"})
    for _tap in range(2):
        assert send(owner_client, path, older, **{ben: "Benji"}).status_code == 302
    assert names(school_class)[:2] == ["Mara", "Benji"]

    asked = send(owner_client, path, older, **{amara: "Ama"})
    assert "changed this to “Mara”" in asked.text
    assert names(school_class)[:2] == ["Mara", "Benji"]
    send(owner_client, path, asked)
    assert names(school_class)[:2] == ["Ama", "Benji"]


def test_an_older_page_never_claims_to_have_changed_a_pupil_who_has_gone(post, owner, pupils):
    seals, whales = (cast.make_class(owner, [], name) for name in ("Seals", "Whales"))
    for _tap in range(2):
        assert post("class_pupils", pupils[:1], action="move", to=seals.pk.hex).status_code == 302
    assert "moved already" in post("class_pupils", pupils[:1], action="move", to=whales.pk.hex).text
    assert (names(seals), names(whales)) == (["Amara"], [])

    box = f"name-{pupils[0].pk.hex}"
    renamed = post("class_pupils", **{box: "Mara", f"was-{box}": "Amara"})
    assert "new name was not saved" in renamed.client.get(renamed.url).text


def test_an_older_page_does_not_undo_a_classs_new_name(post):
    post("rename_class", name="Seals")
    post("rename_class", name="Otters", **{"was-name": "Otters"})
    assert (
        "changed this to “Seals”" in post("rename_class", name="5B", **{"was-name": "Otters"}).text
    )
    assert SchoolClass.objects.get().name == "Seals"


def test_an_added_pupil_is_added_once_with_a_short_name(post, school_class):
    key = uuid4()
    for _tap in range(2):
        post("add_pupil", name="Ben Hill", key=key)
    assert names(school_class)[5:] == ["Ben H"]


@pytest.mark.parametrize("name", ["", "\u200b", "\x00", "a\x01" * 40, "a" * 61])
def test_a_bad_name_is_refused(post, school_class, name):
    assert "is-invalid" in post("add_pupil", name=name, key=uuid4()).text
    assert "is-invalid" in post("rename_class", name=name).text
    assert len(names(school_class)) == 5


def test_a_removed_pupil_leaves_their_seat_and_keeps_their_results(
    post, pupils, result, tablet_client
):
    before = Lesson.objects.get().version, Tablet.objects.get().version
    post("class_pupils", pupils[:1], action="remove")
    assert {seat.pupil for seat in Attendance.objects.all()} == set(pupils[1:3])
    assert Result.objects.get().pupil.name == "Amara"
    assert Lesson.objects.get().version > before[0]
    assert Tablet.objects.get().version > before[1]


def test_a_pupil_put_back_does_not_take_a_newcomers_name(post, school_class, pupils):
    post("class_pupils", pupils[:1], action="remove")
    post("add_pupil", name="Amara", key=uuid4())
    post("class_pupils", pupils[:1], action="put-back")
    assert names(school_class) == ["Amara 2", *cast.NAMES[1:5], "Amara"]


def test_a_moved_pupils_results_stay_with_the_old_class(
    post, owner, school_class, pupils, result, tablet_client
):
    seals = cast.make_class(owner, ["Ben"], "Seals")
    post("class_pupils", pupils[:2], action="move", to=seals.pk.hex)
    assert (names(school_class), names(seals)) == (cast.NAMES[2:5], ["Ben", "Amara", "Ben 2"])
    assert Attendance.objects.get().pupil == pupils[2]

    post(
        "class_pupils",
        seals.pupils.filter(name="Amara"),
        seals,
        action="move",
        to=school_class.pk.hex,
    )
    assert school_class.listed_pupils().get(name="Amara").results.get() == result


def test_nobody_moves_to_a_full_class_or_a_colleagues(post, owner, colleague, school_class, pupils):
    full = cast.make_class(owner, [f"Pupil {n}" for n in range(200)])
    assert "201 pupils" in post("class_pupils", pupils[:1], action="move", to=full.pk.hex).text
    theirs = cast.make_class(colleague)
    assert (
        "Choose a class to"
        in post("class_pupils", pupils[:1], action="move", to=theirs.pk.hex).text
    )
    assert len(names(school_class)) == 5


def test_erasing_asks_first_and_leaves_the_result_nameless(post, owner, pupils, result):
    post("class_pupils", pupils[:1], action="move", to=cast.make_class(owner, [], "Seals").pk.hex)
    question = post("class_pupils", pupils[:1], action="erase").text
    assert "Erase this pupil?" in question
    assert "is now in <bdi>Seals</bdi>" in question
    assert Pupil.objects.filter(name="Amara").count() == 2
    post("erase_pupils", pupils[:1])
    assert not Pupil.objects.filter(name="Amara").exists()
    assert list(Result.objects.counted().values_list("pupil", "turns")) == [(None, 21)]


def test_another_classs_pupil_cannot_be_erased(post, colleague):
    theirs = cast.make_class(colleague)
    post("erase_pupils", theirs.pupils.all())
    assert len(names(theirs)) == 5


def test_a_class_can_be_renamed(post):
    post("rename_class", name=" Seals ")
    assert SchoolClass.objects.get().name == "Seals"


def test_archiving_ends_open_lessons_and_keeps_the_results(post, owner_client, result):
    post("archive_class")
    post("start_game", game="marathon")
    assert not Lesson.objects.get().is_open
    assert Result.objects.count() == 1
    assert "Start Dice" not in owner_client.get("/classes/").text
    post("restore_class")
    assert "Start Dice" in owner_client.get("/classes/").text


def test_deleting_a_class_asks_first_and_really_deletes(post, owner_client, school_class, result):
    assert "1 result<" in owner_client.get(reverse("delete_class", args=[school_class.pk])).text
    assert SchoolClass.objects.exists()
    post("delete_class")
    assert [model.objects.count() for model in (SchoolClass, Pupil, Lesson, Result)] == [0] * 4
