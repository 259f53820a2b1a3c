"""A lesson that tests the wall, and what its pupils do."""

from uuid import uuid4

from django.test import Client
from django.urls import reverse

from classroom import access
from classroom.lessons import lifecycle
from classroom.lessons.groups.contest import settings_for
from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.register import Register
from classroom.models import Source
from classroom.tablets import seats
from tests import cast

WALL, NO_WALL = cast.rules(), cast.rules(wall="none")
# Five turns is an ordinary race here, and impossible in a whole marathon.
SPRINT = cast.rules(length=10)


def start(school_class, first=NO_WALL, second=WALL, **setup):
    setup = LessonSetup("does-it-matter", settings=settings_for(first), **setup)
    return lifecycle.start(school_class, second, setup)


def join(lesson, pupils):
    """A new tablet's client, with these pupils tapped."""
    client, known = Client(), list(lesson.tablets.values_list("pk", flat=True))
    client.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson)
    client.tablet = lesson.tablets.exclude(pk__in=known).get()
    seats.sit(client.tablet, pupils)
    return client


def sides(lesson, pupils):
    plan = lesson.its_plan
    return [plan.group_of(pupil).side for pupil in pupils]


def sizes(lesson):
    return [len(lines) for _group, lines in Register(lesson).roster.members]


def seated(lesson):
    """The groups' sizes, counting only those at a tablet."""
    members = Register(lesson).roster.members
    return [sum(line.has_tablet for line in lines) for _group, lines in members]


def log(client, lesson, pupil, turns, **more):
    entry = {"key": uuid4(), "pupil": pupil.pk, "number": 1, "turns": turns, **more}
    url = reverse("log_entry", args=[lesson.pk])
    return client.post(url, entry, headers={"Accept": "application/json"}).json()


def race(lesson, first, second):
    pupils = iter(lesson.listed_pupils())
    for side, lengths in enumerate((first, second)):
        for turns in lengths:
            cast.add_result(
                lesson, next(pupils), turns, Source.KEYPAD, lesson.its_plan.group_at(side)
            )
