"""Deleting a class, a lesson or a colleague, or erasing a pupil, while tablets are at work."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from uuid import uuid4

import pytest
from django.db import connection, connections
from django.test import Client
from django.urls import reverse

from classroom import access
from classroom.accounts import staff
from classroom.classes import classes, pupils
from classroom.lessons import lifecycle, pacing
from classroom.lessons.lifecycle import LessonSetup
from classroom.models import Lesson, Pupil, Result, SchoolClass, Teacher
from tests import cast

pytestmark = pytest.mark.django_db(transaction=True)


class Room:
    """A lesson in its race stage, with a tablet for each pupil."""

    def __init__(self, teacher, size):
        self.school_class = cast.make_class(teacher, cast.NAMES[:size])
        self.pupils = list(self.school_class.pupils.all())
        self.lesson = lifecycle.start(self.school_class, cast.rules(), LessonSetup(races_each=20))
        pacing.pace(self.lesson, {"stage": "race"})
        self.tablets = [Client() for _ in self.pupils]
        for tablet, pupil in zip(self.tablets, self.pupils, strict=True):
            tablet.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(self.lesson, [pupil])

    def save(self, seat=0, number=1):
        entry = {"key": uuid4(), "pupil": self.pupils[seat].pk, "number": number, "turns": 21}
        path = f"/lessons/{self.lesson.pk}/entries/"
        answer = self.tablets[seat].post(path, entry, headers={"Accept": "application/json"})
        return answer.json()["state"] if answer.status_code == 200 else answer.status_code

    def race(self, seat=0):
        return self.tablets[seat].post(reverse("table_race", args=[self.lesson.pk])).status_code


DELETIONS = {
    "pupil": lambda room: pupils.erase(room.pupils[:1]),
    "lesson": lambda room: Lesson.objects.filter(pk=room.lesson.pk).delete(),
    "class": lambda room: classes.delete(room.school_class),
}


def on_own_connection(act, *arguments):
    try:
        return act(*arguments)
    finally:
        connections.close_all()


def at_every_moment(teacher, delete, ask):
    """The answers to a request, with the deletion slipped in before each of its queries in turn."""
    for moment in count():
        room, chances = Room(teacher, 2), count()

        def overtake(execute, sql, *rest, room=room, chances=chances, moment=moment):
            # Once the class is locked, a deletion has to wait.
            is_open = not connection.in_atomic_block or "FOR UPDATE" in sql
            if is_open and not overtake.is_locked and next(chances) == moment:
                with ThreadPoolExecutor(1) as pool:
                    pool.submit(on_own_connection, delete, room).result()
            overtake.is_locked = connection.in_atomic_block
            return execute(sql, *rest)

        overtake.is_locked = False
        with connection.execute_wrapper(overtake):
            answer = ask(room)
        if next(chances) <= moment:
            return
        yield answer


@pytest.mark.parametrize(
    ("what", "due"), [("pupil", {"refused"}), ("lesson", {404}), ("class", {404})]
)
def test_a_save_that_a_deletion_overtakes_is_answered_as_a_later_one(owner, what, due):
    assert set(at_every_moment(owner, DELETIONS[what], Room.save)) == due
    # The last try, which nothing overtook.
    assert Result.objects.count() == 1


@pytest.mark.parametrize("what", ["pupil", "class"])
def test_no_page_trips_over_a_deletion(owner, owner_client, what):
    def board(room):
        return owner_client.get(room.lesson.get_absolute_url()).status_code

    def tablet(room):
        return room.tablets[0].get(reverse("tablet")).status_code

    for ask in (board, tablet, Room.race):
        answers = set(at_every_moment(owner, DELETIONS[what], ask))
        assert answers
        assert answers <= {200, 302, 404}


def test_a_write_about_a_pupil_who_has_just_been_erased_finds_nobody(owner, owner_client):
    def mark_absent(room):
        path = reverse("mark_absent", args=[room.lesson.pk, room.pupils[0].pk])
        return owner_client.post(path, {"absent": "true"}).status_code

    assert set(at_every_moment(owner, DELETIONS["pupil"], mark_absent)) == {404}


def test_a_real_fault_is_not_hidden_by_the_second_try(owner, monkeypatch):
    room = Room(owner, 1)
    monkeypatch.setattr(access, "joined_tablet", lambda request: Pupil.objects.get(name="Nobody"))
    with pytest.raises(Pupil.DoesNotExist):
        room.tablets[0].get(reverse("tablet"))


@pytest.mark.parametrize("what", ["pupil", "lesson", "class", "colleague"])
def test_deleting_while_tablets_save_fails_on_neither_side(owner_client, colleague, what):
    room, answers, busy = Room(colleague, 5), Counter(), threading.Event()
    teacher = cast.signed_in(colleague)

    def work(seat):
        for number in range(1, 9):
            answers.update([room.save(seat, number), room.race(seat)])
            if number == 2:
                busy.set()

    with ThreadPoolExecutor(5) as pool:
        working = [pool.submit(on_own_connection, work, seat) for seat in range(5)]
        assert busy.wait(60)
        if what == "pupil":
            pupils.erase(room.pupils[:3])
        elif what == "lesson":
            teacher.post(reverse("delete_lesson", args=[room.lesson.pk]))
        elif what == "class":
            teacher.post(reverse("delete_class", args=[room.school_class.pk]))
        else:
            staff.switch_off(colleague)
            owner_client.post(reverse("delete_colleague", args=[colleague.pk]))
        for each in working:
            each.result()
    assert set(answers) <= {"saved", "refused", 302, 404}
    left = [model.objects.count() for model in (Teacher, SchoolClass, Lesson, Pupil)]
    due = {"pupil": [2, 1, 1, 2], "lesson": [2, 1, 0, 5], "class": [2, 0, 0, 0]}
    assert left == due.get(what, [1, 0, 0, 0])
    assert Result.objects.count() == (answers["saved"] if what == "pupil" else 0)
