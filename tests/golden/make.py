"""`python -m tests.golden.make NAME` teaches the unit with seeded dice, and stores the site."""

import json
import os
import sys
from datetime import UTC, date, datetime, timedelta
from random import Random
from uuid import uuid4

from django.db import connection

import tests.environment  # noqa: F401
from dicerace_site.command.startup import open_site
from tests.golden import FOLDER
from tests.golden.read import held

os.environ.pop("DATABASE_URL", None)
open_site()

from classroom.demo import answers, lessons  # noqa: E402
from classroom.lessons import lifecycle, preparing  # noqa: E402
from classroom.lessons.groups.contest import settings_for  # noqa: E402
from classroom.lessons.lifecycle import LessonSetup  # noqa: E402
from classroom.models import Lesson, Result, Source, Teacher  # noqa: E402
from classroom.passes import giving  # noqa: E402
from classroom.questions import asking  # noqa: E402
from classroom.sharing import copies, shares  # noqa: E402
from races.models.races import Race  # noqa: E402
from races.play import writes  # noqa: E402
from tests import cast  # noqa: E402

DESIGNED = cast.rules(jumps="5:13,27:14", rests="22", finish="exact", wall="none")
OWN_QUESTION = {"kind": "choice", "words": "Which is slower?", "choices": ["Ours", "Theirs"]}
# So that a cover link and a public race have not expired when a later version reads them.
FAR_OFF = 2901


def teach(school_class, source):
    no_wall = settings_for(cast.rules(wall="none"))
    for days_ago, rules, setup in (
        (4, cast.rules(), LessonSetup("two-dice")),
        (3, DESIGNED, LessonSetup(title="Round the loop", level="older")),
        (2, cast.rules(), LessonSetup("does-it-matter", settings=no_wall)),
        (1, cast.rules(), LessonSetup("design", settings={"brief": "average"})),
    ):
        lesson = lessons.begin(school_class, rules, setup, timedelta(days=days_ago), source)
        if rules is DESIGNED:
            answers.invent_activity(lesson, source)
        lessons.finish(lesson, source)
    Lesson.objects.update(simulated=False)
    Result.objects.update(source=Source.KEYPAD)


def leave_open(school_class, question):
    pupils = list(school_class.pupils.all())
    lesson = lifecycle.start(school_class, cast.rules())
    cast.tablet_cookie(lesson, pupils[:3])
    cast.add_result(lesson, pupils[0], 21, Source.KEYPAD)
    lesson.receipts.create(pk=uuid4())
    [sent] = asking.send(lesson, question)
    asking.answer(sent, pupils[0].pk, "1")


def prepare_and_share(school_class, question):
    owner = school_class.teacher
    colleague = Teacher.objects.create_user("colleague", password=cast.PASSWORD)
    lesson = preparing.prepare(school_class, DESIGNED, LessonSetup(title="Next week"), [question])
    shares.share(school_class, colleague)
    copies.send(lesson, owner, colleague)
    giving.offer_cover(lesson, owner, date(FAR_OFF, 1, 1))


def race_in_public():
    race = Race(rules=DESIGNED, is_public=True)
    racers = writes.start(race, cast.NAMES[:3])
    while not race.is_over:
        move = writes.Move.ROLL if writes.replay(race, racers).due else writes.Move.ONWARDS
        assert writes.move(race, racers, race.version, move)
    Race.objects.update(created_at=datetime(FAR_OFF, 1, 1, tzinfo=UTC))


if __name__ == "__main__":
    writes.source = Random(1)
    teacher = Teacher.objects.create_superuser(
        "golden", password=cast.PASSWORD, gives_to_school=True
    )
    otters = cast.make_class(teacher, cast.NAMES[:8])
    own = teacher.questions.create(written=OWN_QUESTION)
    teach(otters, Random(1))
    leave_open(otters, own)
    prepare_and_share(otters, own)
    race_in_public()
    with (FOLDER / f"{sys.argv[1]}.sql").open("x", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in connection.connection.iterdump())
    with (FOLDER / f"{sys.argv[1]}.json").open("x", encoding="utf-8") as file:
        print(json.dumps(held(), indent=1, ensure_ascii=False), file=file)
