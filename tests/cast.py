"""The people and things that tests share."""

import re
from types import SimpleNamespace

from django.http import HttpResponse
from django.test import Client

from classroom import access
from classroom.accounts.password_again import note_password
from classroom.lessons import results
from classroom.lessons.changes import changing
from classroom.models import Attendance, Pupil, SchoolClass, Tablet
from races.games import GAMES

PASSWORD = "purple-otter-42"
NAMES = re.findall(
    r"\S+",
    "Amara Ben Chloé Dev Elif Finn Grace Hamza Isla Jonah Kira Leo Maya Noah Olu Priya Quinn Rosa "
    "Seán Thảo Uma Victor Willow Xavi Yara Zoë Arjun Bea Caleb Daisy Emre Freya Gus Hana Idris",
)


def rules(game="marathon", **options):
    """`rules("marathon", second_wind=1, hills="14-16")`"""
    spelled = {name.replace("_", "-"): str(value) for name, value in options.items()}
    return GAMES[game].rules(spelled)


def make_class(teacher, names=NAMES[:5], name="Otters"):
    school_class = SchoolClass.objects.create(teacher=teacher, name=name)
    Pupil.objects.bulk_create(
        Pupil(school_class=school_class, name=pupil, position=position)
        for position, pupil in enumerate(names)
    )
    return school_class


def signed_in(teacher):
    """A browser in which the teacher has just typed their password."""
    client = Client()
    client.force_login(teacher)
    visit = SimpleNamespace(session=client.session)
    note_password(visit)
    visit.session.save()
    return client


def add_result(lesson, pupil, turns, source, group=None):
    with changing(lesson):
        return results.add(lesson, {pupil: turns}, source, group)[0]


def tablet_cookie(lesson, pupils=()):
    """Join a new tablet, seat these pupils at it, and return its cookie's value."""
    tablet = Tablet.objects.create(lesson=lesson)
    if pupils:
        # Who sits where is cached by the lesson's version, so that has to rise.
        with changing(lesson):
            for pupil in pupils:
                seat = {"tablet": tablet}
                Attendance.objects.update_or_create(lesson=lesson, pupil=pupil, defaults=seat)
    response = HttpResponse()
    access.give_tablet_cookie(response, tablet)
    return response.cookies[access.TABLET_COOKIE].value
