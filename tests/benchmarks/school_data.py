"""python -m tests.benchmarks.school_data: the board's "Our school", with ten school years stored.

With --profile, it also lists where each request's time goes.
"""

from random import Random

from django.test import Client

from tests.benchmarks.large_lessons import RUNS, main, measure

TEACHERS, YEARS = 40, 10


def time_requests():
    from classroom.lessons import lifecycle, pacing
    from classroom.models import Result, Teacher
    from classroom.school_data.pool import SchoolPool
    from races.core.sampling import sample
    from tests import cast
    from tests.benchmarks.school import records
    from tests.classroom.past import add_results

    source = Random(1)
    classes = [records.new_teacher()[0] for _ in range(TEACHERS)]
    for years_ago in range(YEARS):
        records.store_a_year(classes, years_ago, source)
    Teacher.objects.update(gives_to_school=True)
    lesson = lifecycle.start(classes[0], cast.rules())
    pupils = list(classes[0].pupils.all())
    add_results(lesson, sample(lesson.rules, len(pupils), source))
    cast.tablet_cookie(lesson, pupils[:3])
    print(f"{Result.objects.count()} results, {SchoolPool(lesson).turns.total()} in the pool")
    client = Client()
    client.force_login(classes[0].teacher)
    print(f"{f'processor time, least of {RUNS}':30}{'ms':>8}{'kB':>8}")
    for moment in "reveal", "table", "school":
        pacing.go_to(lesson, "compare", moment)
        measure(f"board, {moment}", client, f"/lessons/{lesson.pk}/poll/")


if __name__ == "__main__":
    main(time_requests)
