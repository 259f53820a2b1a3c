"""The invented classes of the demo site. Every result and answer is simulated, and says so."""

from datetime import timedelta
from random import Random

from django.core import signing
from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext as _

from classroom.demo import lessons
from classroom.demo.answers import invent_activity, invent_answers
from classroom.lessons import lifecycle
from classroom.lessons.groups.contest import settings_for
from classroom.lessons.lifecycle import LessonSetup
from classroom.models import Lesson, OwnQuestion, Pupil, SchoolClass, Teacher
from classroom.questions.question import QuestionKind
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
    """Give the teacher two classes with a past and a future, and return the lesson under way."""
    otters = _class(teacher, _("Otters (invented)"), _OTTERS)
    puffins = _class(teacher, _("Puffins (invented)"), _PUFFINS)
    marathon, swimming = GAMES["marathon"].standard, GAMES["swimming"].standard
    half_marathon = GAMES["marathon"].rules({"length": "21"})
    no_wall = settings_for(GAMES["marathon"].rules({"wall": "none"}))
    # The oldest first. A plan joins the demo with a row here and an entry in `lessons.WORK`.
    for school_class, days_ago, rules, setup in (
        (otters, 35, marathon, LessonSetup(plan="two-dice")),
        (otters, 28, marathon, LessonSetup(races_each=2)),
        (puffins, 21, marathon, LessonSetup()),
        (otters, 14, swimming, LessonSetup(races_each=2, title=_("The swimming gala"))),
        (puffins, 7, swimming, LessonSetup(races_each=3)),
        (otters, 7, half_marathon, LessonSetup()),
        (otters, 3, marathon, LessonSetup("does-it-matter", races_each=2, settings=no_wall)),
        (otters, 2, marathon, LessonSetup(plan="design")),
    ):
        lessons.finish(
            lessons.begin(school_class, rules, setup, timedelta(days=days_ago), source), source
        )
    _colleague(source)
    hills = GAMES["marathon"].rules({"hills": "14-16,24-26"})
    lessons.prepare(otters, hills, LessonSetup(title=_("Over the hills")), _hills_question(teacher))
    lessons.prepare(puffins, marathon, LessonSetup(plan="two-dice"))
    lesson = lessons.begin(otters, marathon, LessonSetup(), timedelta(minutes=25), source)
    lesson.results.filter(pupil__in=list(otters.pupils.all())[-_STILL_RACING:]).delete()
    invent_answers(lesson, source, last_step="race")
    invent_activity(lesson, source)
    return lesson


def _colleague(source: Random) -> None:
    """One who has said yes to the school's data. Nobody can sign in as them."""
    colleague = Teacher.objects.create_user("invented-colleague", gives_to_school=True)
    herons = _class(colleague, _("Herons (invented)"), _PUFFINS)
    for game, setup in (
        ("marathon", LessonSetup(plan="two-dice")),
        ("marathon", LessonSetup(plan="two-dice")),
        ("marathon", LessonSetup(races_each=20)),
        ("swimming", LessonSetup(races_each=10)),
    ):
        lifecycle.end(
            lessons.begin(herons, GAMES[game].standard, setup, timedelta(days=40), source)
        )


def _hills_question(teacher: Teacher) -> OwnQuestion:
    written = {
        "kind": QuestionKind.SENTENCE.value,
        "words": _("What will the hills do to our average?"),
        "starters": [_("I think that"), _("This is because")],
    }
    return teacher.questions.create(written=written)


def _class(teacher: Teacher, name: str, names: str) -> SchoolClass:
    school_class = SchoolClass.objects.create(teacher=teacher, name=name)
    Pupil.objects.bulk_create(
        Pupil(school_class=school_class, name=pupil, position=position)
        for position, pupil in enumerate(names.split())
    )
    return school_class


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
