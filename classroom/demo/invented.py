"""The invented classes of the demo site. Every result and answer is simulated, and says so."""

from datetime import timedelta
from random import Random

from django.core import signing
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from classroom.demo.answers import invent_activity, invent_answers
from classroom.lessons import lifecycle
from classroom.lessons.lifecycle import LessonSetup
from classroom.models import (
    Attendance,
    Lesson,
    Prediction,
    Pupil,
    Result,
    SchoolClass,
    Source,
    Teacher,
)
from races.core.dice import WAYS
from races.core.odds import odds_for
from races.core.rules import Rules
from races.core.sampling import sample
from races.games import GAMES

_OTTERS = (
    "Aaliyah Alfie Anaïs Bilal Cara Dara Eilidh Ezra Farah Gabriel Hattie Ibrahim Imogen Jun Kofi "
    "Layla Luca Mei Milo Nadia Niamh Oscar Pia Ravi Róisín Sami Tess Tomás Yusuf Zofia"
)
_PUFFINS = (
    "Ada Amir Beth Cian Dina Eli Esme Femi Greta Hugo Inès Jamal Keira Lars Lina Mateo Nia Omar "
    "Poppy Rohan Sana Theo Una Vera Wren Zain"
)
# Two tables are left for the visitor to play.
_STILL_RACING = 6
_SALT = "classroom.demo.invented"


@transaction.atomic
def invent(teacher: Teacher, source: Random) -> Lesson:
    """Give the teacher two classes with a past, and return the lesson that one of them is in."""
    marathon, swimming = GAMES["marathon"].standard, GAMES["swimming"].standard
    half_marathon = GAMES["marathon"].rules({"length": "21"})
    otters = _class(teacher, _("Otters (invented)"), _OTTERS)
    puffins = _class(teacher, _("Puffins (invented)"), _PUFFINS)
    _finish(_two_dice_lesson(otters, marathon, timedelta(days=35), source), "paces", source)
    for school_class, rules, races_each, days_ago in (
        (otters, marathon, 2, 28),
        (puffins, marathon, 1, 21),
        (otters, swimming, 2, 14),
        (puffins, swimming, 3, 7),
        (otters, half_marathon, 1, 7),
    ):
        past = _lesson(school_class, rules, races_each, timedelta(days=days_ago), source)
        _finish(past, "compare", source)
    lesson = _lesson(otters, marathon, 1, timedelta(minutes=25), source)
    lesson.results.filter(pupil__in=list(otters.pupils.all())[-_STILL_RACING:]).delete()
    invent_answers(lesson, source, last_step="race")
    invent_activity(lesson, source)
    return lesson


def _finish(lesson: Lesson, left_at: str, source: Random) -> None:
    lesson.revealed = True
    invent_answers(lesson, source)
    lesson.stage = left_at
    lesson.save()
    lifecycle.end(lesson)


def _class(teacher: Teacher, name: str, names: str) -> SchoolClass:
    school_class = SchoolClass.objects.create(teacher=teacher, name=name)
    Pupil.objects.bulk_create(
        Pupil(school_class=school_class, name=pupil, position=position)
        for position, pupil in enumerate(names.split())
    )
    return school_class


def _attended(lesson: Lesson, age: timedelta) -> list[Pupil]:
    lesson.simulated, lesson.created_at = True, timezone.now() - age
    lesson.save()
    pupils = list(lesson.school_class.pupils.all())
    Attendance.objects.bulk_create(Attendance(lesson=lesson, pupil=pupil) for pupil in pupils)
    return pupils


def _two_dice_lesson(
    school_class: SchoolClass, rules: Rules, age: timedelta, source: Random
) -> Lesson:
    lesson = lifecycle.start(school_class, rules, LessonSetup(plan="two-dice"))
    for table in range(len(_attended(lesson, age)) // 3):
        totals = source.choices(list(WAYS), list(WAYS.values()), k=source.randint(35, 50))
        digits = "".join(f"{total:x}" for total in totals)
        lesson.roll_lists.create(token=f"{table:x}", totals=digits, taps=len(totals))
    return lesson


def _lesson(
    school_class: SchoolClass, rules: Rules, races_each: int, age: timedelta, source: Random
) -> Lesson:
    lesson = lifecycle.start(school_class, rules, LessonSetup(races_each=races_each))
    pupils = _attended(lesson, age)
    mean = float(odds_for(rules).mean)
    Prediction.objects.bulk_create(
        Prediction(lesson=lesson, pupil=pupil, turns=round(mean * source.triangular(0.6, 1.6, 1)))
        for pupil in pupils
    )
    races = [(pupil, number) for number in range(1, races_each + 1) for pupil in pupils]
    lengths = sample(rules, len(races), source)
    Result.objects.bulk_create(
        Result(
            lesson=lesson,
            pupil=pupil,
            number=number,
            turns=lengths[index],
            source=Source.SIMULATED,
            created_at=lesson.created_at + timedelta(minutes=15, seconds=5 * index),
        )
        for index, (pupil, number) in enumerate(races)
    )
    return lesson


def entrance_path(teacher: Teacher) -> str:
    """A link that signs the visitor in. Only the demo command ever makes one."""
    return reverse("demo_entrance", args=[signing.dumps(teacher.pk, salt=_SALT)])


def lesson_behind(token: str) -> Lesson | None:
    """The latest simulated lesson of the link's teacher. A real site has none."""
    try:
        teacher_id = signing.loads(token, salt=_SALT)
    except signing.BadSignature:
        return None
    simulated = Lesson.objects.started().filter(simulated=True, school_class__teacher=teacher_id)
    return simulated.select_related("school_class__teacher").first()
