"""python -m tests.benchmarks.large_lessons: the board and the exports, with thousands of results.

With --profile, it also lists where each request's time goes.
"""

import cProfile
import pstats
import sys
import time
from random import Random

from django.db import connection
from django.test import Client

import tests.environment  # noqa: F401
from dicerace_site.command.startup import load_site

PUPILS, RACES_EACH, LESSONS = 200, 20, 3
RUNS = 5


def full_lessons():
    from classroom.models import Lesson, Result, Source, Teacher
    from races.core.sampling import sample
    from tests import cast

    teacher = Teacher.objects.create_user("teacher")
    school_class = cast.make_class(teacher, [f"Pupil {n}" for n in range(PUPILS)])
    source = Random(1)
    for _ in range(LESSONS):
        lesson = Lesson.objects.create(
            school_class=school_class, rules=cast.rules(), races_each=RACES_EACH
        )
        lengths = iter(sample(lesson.rules, PUPILS * RACES_EACH, source))
        Result.objects.bulk_create(
            Result(lesson=lesson, pupil=pupil, number=n, turns=next(lengths), source=Source.KEYPAD)
            for n in range(1, RACES_EACH + 1)
            for pupil in school_class.pupils.all()
        )
        yield lesson


def measure(name, client, path):
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        response = client.get(path)
        times.append(time.process_time() - start)
        assert response.status_code == 200
    print(f"{name:30}{1000 * min(times):8.0f}{len(response.content) / 1000:8.0f}", flush=True)
    if "--profile" in sys.argv:
        with cProfile.Profile() as profile:
            client.get(path)
        pstats.Stats(profile).sort_stats("cumulative").print_stats(45)


def time_requests():
    *_, lesson = full_lessons()
    client = Client()
    client.force_login(lesson.school_class.teacher)
    print(f"{f'processor time, least of {RUNS}':30}{'ms':>8}{'kB':>8}")
    for stage in "race", "look", "compare":
        lesson.stage, lesson.revealed = stage, stage == "compare"
        lesson.save()
        measure(f"board, {stage}", client, f"/lessons/{lesson.pk}/poll/")
    for kind in "csv", "xlsx":
        measure(f"export, {kind}", client, f"/classes/{lesson.school_class_id}/export.{kind}")


def main(trial=time_requests):
    load_site()
    from django.conf import settings

    settings.ALLOWED_HOSTS = ["testserver"]
    own_name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    try:
        trial()
    finally:
        connection.creation.destroy_test_db(own_name, verbosity=0)


if __name__ == "__main__":
    main()
