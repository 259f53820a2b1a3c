"""The teachers, class lists and past lessons that are there before the benchmark's lessons."""

from contextlib import contextmanager
from datetime import timedelta
from uuid import uuid4

from django.conf import settings
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from classroom.models import Attendance, Lesson, Prediction, Receipt, Result, Source, Teacher
from races.core.sampling import sample
from tests import cast
from tests.benchmarks.school.lesson import PUPILS

LESSONS_A_YEAR = 6
RACES_EACH = 2


def new_teacher():
    """A teacher with this year's class, and the cookies of their signed-in browser."""
    teacher = Teacher.objects.create_user(uuid4().hex)
    browser = Client()
    browser.force_login(teacher)
    name = settings.SESSION_COOKIE_NAME
    return cast.make_class(teacher, cast.NAMES[:PUPILS]), {name: browser.cookies[name].value}


@contextmanager
def copy_of_the_database():
    """Yields its name."""
    creation = connection.creation
    connection.close()
    creation.clone_test_db("copy", verbosity=0, autoclobber=True)
    try:
        yield creation.get_test_db_clone_settings("copy")["NAME"]
    finally:
        creation.destroy_test_db(suffix="copy", verbosity=0)


@transaction.atomic
def store_a_year(classes, years_ago, source):
    """In an earlier year, each of these classes' teachers had another class."""
    for school_class in classes:
        if years_ago:
            school_class = cast.make_class(school_class.teacher, cast.NAMES[:PUPILS])
            school_class.archived_at = timezone.now()
            school_class.save()
        pupils = list(school_class.pupils.all())
        for number in range(LESSONS_A_YEAR):
            when = timezone.now() - timedelta(days=365 * years_ago + 50 * number + 1)
            rules = cast.rules(("marathon", "swimming")[number % 2])
            _store_a_lesson(school_class, pupils, rules, when, source)
    if connection.vendor == "postgresql":
        # Over a real year, autovacuum would have done this.
        connection.cursor().execute("ANALYZE")


def _store_a_lesson(school_class, pupils, rules, when, source):
    lesson = Lesson.objects.create(
        school_class=school_class,
        rules=rules,
        races_each=RACES_EACH,
        stage="compare",
        revealed=True,
        created_at=when,
        ended_at=when,
    )
    Attendance.objects.bulk_create(Attendance(lesson=lesson, pupil=pupil) for pupil in pupils)
    Prediction.objects.bulk_create(
        Prediction(lesson=lesson, pupil=pupil, turns=source.randint(8, 30)) for pupil in pupils
    )
    lengths = iter(sample(rules, PUPILS * RACES_EACH, source))
    Result.objects.bulk_create(
        Result(lesson=lesson, pupil=pupil, number=race, turns=next(lengths), source=Source.KEYPAD)
        for pupil in pupils
        for race in range(1, RACES_EACH + 1)
    )
    entries = PUPILS * (RACES_EACH + 1)
    Receipt.objects.bulk_create(Receipt(pk=uuid4(), lesson=lesson) for _ in range(entries))
