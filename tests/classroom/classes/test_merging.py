"""One child is one pupil: through Add, Move, merging and erasing."""

from uuid import uuid4

import pytest
from django.db import models
from django.urls import reverse

from classroom.classes import merging
from classroom.lessons.races import racing
from classroom.models import Attendance, Entry, LessonRace, Prediction, Pupil, Result, Source
from tests import cast
from tests.classroom.classes.previews import Inputs, as_released, imported, listed, sections, send
from tests.classroom.past import past_lesson
from tests.classroom.record.test_exports import csv_rows


@pytest.fixture
def post(owner_client):
    def post(route, school_class, ticked=(), **fields):
        fields["pupil"] = [pupil.pk.hex for pupil in ticked]
        return owner_client.post(reverse(route, args=[school_class.pk]), fields, follow=True)

    return post


def work(lesson, pupil, guess, *results):
    lesson.predictions.create(pupil=pupil, turns=guess)
    for number, turns in enumerate(results, 1):
        lesson.results.create(pupil=pupil, number=number, turns=turns, source=Source.KEYPAD)


def exported(client, school_class):
    rows = csv_rows(client, school_class, names=1)
    return sorted((row["Name"], row["Race"], row["Turns"], row["Prediction"]) for row in rows)


def test_merging_makes_room_in_every_model_that_limits_a_pupils_rows():
    limited = set()
    for relation in merging.relations():
        meta, field = relation.related_model._meta, relation.field
        assert isinstance(field, models.ForeignKey)
        together = [*meta.unique_together, *(getattr(c, "fields", ()) for c in meta.constraints)]
        if field.unique or any(field.name in fields for fields in together):
            limited.add(relation.related_model)
    assert limited == set(merging.MAKING_ROOM)


def test_nothing_that_points_at_a_pupil_can_stop_or_outlive_erasing():
    ways = {relation.on_delete for relation in merging.relations()}
    assert ways <= {models.CASCADE, models.SET_NULL}


def test_merging_keeps_every_result_and_guess(post, owner_client, school_class, pupils):
    amara, ben = pupils[:2]
    both, one = past_lesson(school_class, []), past_lesson(school_class, [])
    work(both, amara, 15, 21)
    work(both, ben, 30, 22, 23)
    work(one, ben, 18, 24)
    asked = post("class_pupils", school_class, [amara, ben], action="merge")
    assert "Both took part in one lesson" in asked.text
    assert Pupil.objects.count() == 5

    for _tap in range(2):
        merged = post("merge_pupils", school_class, [amara, ben], to=ben.pk.hex)
        assert "They are one pupil now" in merged.text
    assert listed() == cast.NAMES[1:5]
    assert exported(owner_client, school_class) == [
        ("Ben", "1", "22", "30"),
        ("Ben", "1", "24", "18"),
        ("Ben", "2", "23", "30"),
        ("Ben", "3", "21", "15"),
    ]
    assert Prediction.objects.count() == 3
    assert 'value="21"' in owner_client.get(reverse("lesson_results", args=[both.pk])).text


def test_the_one_at_a_tablet_keeps_the_seat_and_the_key_that_the_tablet_knows(
    post, school_class, pupils, lesson
):
    amara, ben = pupils[:2]
    cast.tablet_cookie(lesson, [ben])
    racing.start(LessonRace(lesson=lesson, rules=lesson.rules, counts=True), [amara, ben])
    Attendance.objects.create(lesson=lesson, pupil=amara, absent=True)
    post("merge_pupils", school_class, [amara, ben], to=amara.pk.hex)
    seat = Attendance.objects.get(tablet__isnull=False)
    assert (seat.pupil.pk, seat.pupil.name, Attendance.objects.count()) == (ben.pk, "Amara", 1)
    assert Entry.objects.filter(pupil=ben).count() == 2


def test_a_merged_pupil_is_known_by_both_names_and_is_on_the_list(post, owner_client):
    otters = imported(owner_client, "Robert Smith\nBob Jones")
    robert, bob = otters.pupils.all()
    post("class_pupils", otters, [robert], action="remove")
    post("merge_pupils", otters, [robert, bob], to=robert.pk.hex)
    for text in "Robert Smith", "Bob Jones":
        shown = send(owner_client, reverse("import_list", args=[otters.pk]), text=text)
        assert sections(shown) == ([], ["Robert"], [])


def test_merging_needs_two_pupils_of_this_class(post, owner, school_class, pupils):
    assert "Tick the two" in post("class_pupils", school_class, pupils[:3], action="merge").text
    stranger = cast.make_class(owner).pupils.first()
    assert "out of date" in post("merge_pupils", school_class, [pupils[0], stranger]).text
    assert Pupil.objects.count() == 10


@pytest.mark.parametrize("typed", ["Zoë Müller", "muller, zoe", "Zoë"])
def test_adding_a_pupil_who_is_here_asks(post, owner_client, typed):
    otters = imported(owner_client, "Zoë Müller")
    assert "This class already has" in post("add_pupil", otters, name=typed, key=uuid4()).text
    post("add_pupil", otters, name=typed, key=uuid4(), same_as=Pupil.objects.get().pk.hex)
    assert listed() == ["Zoë"]
    key = uuid4()
    for _tap in range(2):
        post("add_pupil", otters, name=typed, key=key, same_as="new")
    assert [pupil.may_be for pupil in Pupil.objects.all()] == [None, None]


def test_adding_a_pupil_who_left_brings_them_back(post, owner_client):
    otters = imported(owner_client, "Zoë Müller")
    otters.pupils.update(listed=False)
    post("add_pupil", otters, name="Zoe Muller", key=uuid4())
    assert Pupil.objects.get().listed


def test_adding_a_name_like_a_classmates_asks_afterwards(post, owner_client):
    otters = imported(owner_client, "Robert Smith")
    assert "the same pupil?" in post("add_pupil", otters, name="Robert J Smith", key=uuid4()).text


@pytest.mark.parametrize("was_released", [False, True])
def test_a_pupil_who_is_in_both_classes_is_not_doubled_by_a_move(
    post, owner_client, owner, was_released
):
    old = (
        as_released(owner, "Zoë=Zoë Müller")
        if was_released
        else imported(owner_client, "Zoe Muller")
    )
    new = imported(owner_client, "Zoë Müller\nBen Hill")
    moved = post("class_pupils", old, old.pupils.all(), action="move", to=new.pk.hex)
    assert "1 was on that list already" in moved.text
    assert listed() == ["Zoë", "Ben"]
    assert old.pupils.get().person == new.pupils.first().person


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [("Ben", "Ben"), ("UPN,Name\nA101,Ben Hill", "UPN,Name\nA102,Ben Hill")],
)
def test_a_move_onto_what_may_be_a_namesake_keeps_both_and_asks(post, owner_client, ours, theirs):
    old, new = imported(owner_client, ours), imported(owner_client, theirs)
    moved = post("class_pupils", old, old.pupils.all(), action="move", to=new.pk.hex)
    assert "has a question" in moved.text
    ben, arrival = new.listed_pupils()
    assert arrival.may_be == ben


def erase_as_offered(client, post, school_class, **changes):
    asked = post("class_pupils", school_class, school_class.pupils.all()[:1], action="erase")
    path = reverse("erase_pupils", args=[school_class.pk])
    send(client, path, asked, **changes)
    return asked


@pytest.mark.parametrize("was_released", [False, True])
def test_erasing_reaches_the_class_that_a_pupil_left_by_a_list(
    post, owner_client, owner, was_released
):
    if was_released:
        old = as_released(owner, "Zoë=Zoë Müller", "Zoë B=Zoë Baker")
    else:
        old = imported(owner_client, "Zoë Müller\nZoë Baker")
    old.pupils.update(listed=False)
    erase_as_offered(owner_client, post, imported(owner_client, "Zoë Müller"))
    assert [pupil.name for pupil in Pupil.objects.all()] == ["Zoë B"]


def test_erasing_follows_an_id_and_spares_whoever_is_unticked(post, owner_client):
    classes = [
        imported(owner_client, f"UPN,Name\nA101,Zoë {name}") for name in ("Hill", "Lane", "Roux")
    ]
    erase_as_offered(owner_client, post, classes[0], also=classes[1].pupils.get().pk.hex)
    assert Pupil.objects.get().school_class == classes[2]


@pytest.mark.parametrize("name", ["Sam Patel", "Ben", "Pupil 7"])
def test_what_may_be_another_child_is_offered_but_not_ticked(post, owner_client, owner, name):
    shown = name.removesuffix(" Patel")
    ours, theirs = (as_released(owner, f"{shown}={name}") for _class in range(2))
    theirs.pupils.update(listed=shown != name)
    asked = erase_as_offered(owner_client, post, ours)
    assert theirs.pupils.get().pk.hex in asked.text
    assert "also" not in Inputs(asked).values


def test_erasing_never_reaches_a_colleagues_class(post, owner_client, colleague):
    ours, theirs = (imported(owner_client, "UPN,Name\nA101,Zoë Hill") for _class in range(2))
    theirs.teacher = colleague
    theirs.save()
    erase_as_offered(owner_client, post, ours, also=theirs.pupils.get().pk.hex)
    assert Pupil.objects.get().school_class == theirs


def test_erased_pupils_guesses_stay_beside_their_results(post, owner_client, school_class, pupils):
    lesson = past_lesson(school_class, [])
    work(lesson, pupils[0], 15, 21, 25)
    work(lesson, pupils[1], 30, 22)
    lesson.results.create(pupil=pupils[2], turns=23, source=Source.KEYPAD)
    for _tap in range(2):
        assert "Erased." in post("erase_pupils", school_class, pupils[:3]).text
    assert exported(owner_client, school_class) == [
        ("", "1", "21", "15"),
        ("", "1", "22", "30"),
        ("", "1", "23", ""),
        ("", "2", "25", "15"),
    ]


def test_erasing_a_pupil_who_has_been_merged_away_does_not_claim_success(
    post, school_class, pupils
):
    work(past_lesson(school_class, []), pupils[1], 15, 21)
    post("merge_pupils", school_class, pupils[:2])
    page = post("erase_pupils", school_class, pupils[1:2]).text
    assert "out of date" in page
    assert "Erased." not in page
    assert Result.objects.get().pupil == pupils[0]
