"""Every change to a design. Each names what its screen showed. Odds are solved before the lock."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import Max
from django.http import QueryDict
from django.utils.translation import gettext as _

from classroom.lessons.changes import changing, controls_changed, tell_tablets
from classroom.lessons.designs import owners
from classroom.lessons.designs.briefs import brief_of
from classroom.lessons.designs.gallery import GALLERY
from classroom.lessons.races import racing
from classroom.models import CourseTest, Lesson, LessonRace, Pupil, TableDesign, Tablet
from races.core.rules import Rules
from races.designer.design import Design
from races.games import game_of
from races.names import named_query
from races.play import writes

# As many as the gallery can show.
MOST_DESIGNS = 60


class NotDone(Exception):
    """Its words say why, to a pupil."""


def query_of(design: TableDesign) -> QueryDict:
    return QueryDict(named_query(design.options, design.name))


def drawn(design: TableDesign) -> Design:
    return Design(game_of(design.lesson.rules), query_of(design))


def start_at(tablet: Tablet) -> TableDesign:
    """The table's design, which the first tap makes."""
    with changing(tablet.lesson):
        if not (pupils := owners.seated_at(tablet)):
            raise NotDone(_("Tap your names first."))
        design = owners.design_at(tablet) or _add(tablet.lesson, tablet=tablet)
        owners.enlist(design, pupils)
        _tell(design)
        return design


def start_at_board(lesson: Lesson) -> TableDesign:
    with changing(lesson):
        unfinished = lesson.designs.filter(at_board=True, figure=None).last()
        return unfinished or _add(lesson, at_board=True)


def _add(lesson: Lesson, **fields: object) -> TableDesign:
    _refuse_if_ended(lesson)
    last = lesson.designs.aggregate(last=Max("number"))["last"] or 0
    if last >= MOST_DESIGNS:
        raise NotDone(_("This lesson has its %d courses. Join another table.") % MOST_DESIGNS)
    start = Design(game_of(lesson.rules), lesson.rules.changes())
    return lesson.designs.create(number=last + 1, **{"options": start.query, **fields})


def split_off(design: TableDesign, tablet: Tablet) -> TableDesign:
    """This tablet's pupils go on with a copy. Its tests come too, so that splitting earns none."""
    with changing(design.lesson):
        design.refresh_from_db(fields=["options", "tests_allowed"])
        if not (owners.is_at(design, tablet) and owners.is_shared(design, tablet)):
            return owners.design_at(tablet) or design
        kept = {"options": design.options, "tests_allowed": design.tests_allowed}
        copy, pupils = _add(design.lesson, tablet=tablet, **kept), owners.seated_at(tablet)
        CourseTest.objects.bulk_create(
            CourseTest(design=copy, number=test.number, rules=test.rules, outcomes=test.outcomes)
            for test in design.tests.all()
        )
        _tell(design)
        design.makers.filter(pupil__in=pupils).update(has_left=True)
        owners.enlist(copy, pupils)
        return copy


@contextmanager
def _changing(design: TableDesign, tablet: Tablet | None) -> Iterator[None]:
    lesson = design.lesson
    with changing(lesson):
        design.refresh_from_db()
        design.lesson = lesson
        _refuse_if_ended(lesson)
        yield
        if tablet:
            design.tablet = tablet
            owners.enlist(design, owners.seated_at(tablet))
        design.save()


def _refuse_if_ended(lesson: Lesson) -> None:
    if not lesson.is_open:
        raise NotDone(_("This lesson has ended."))


def refuse_if_stale(design: TableDesign, seen: int | None) -> None:
    if design.is_handed_in:
        raise NotDone(_("This course is handed in, so it has not changed."))
    if seen != design.version:
        raise NotDone(_("Another screen changed this course. Look at it, then try again."))


def save(design: TableDesign, tablet: Tablet | None, seen: int | None, edited: Design) -> None:
    options = edited.changed({"name": ""}).query
    # A tool was picked, or this is a second try at an edit whose answer was lost.
    if (options, edited.name) == (design.options, design.name):
        return
    with _changing(design, tablet):
        refuse_if_stale(design, seen)
        design.options, design.version = options, design.version + 1
        _rename(design, edited.name)


def _rename(design: TableDesign, name: str) -> None:
    if name != design.name:
        design.name, design.is_name_allowed = name, False


def run_test(
    design: TableDesign, tablet: Tablet | None, seen: int, rules: Rules, number: int
) -> None:
    outcomes = brief_of(design.lesson).simulate(rules, writes.source)
    with _changing(design, tablet):
        if number != design.tests.count() + 1:
            return
        refuse_if_stale(design, seen)
        if number > design.tests_allowed:
            raise NotDone(_("You have used all your tests. Your teacher can give you more."))
        design.tests.create(number=number, rules=rules, outcomes=outcomes)


def race_on_screen(lesson: Lesson, tablet: Tablet | None, rules: Rules) -> LessonRace:
    """It counts for nothing. A screen keeps one, and resumes it until the course changes."""
    brief = brief_of(lesson)
    with changing(lesson):
        earlier = lesson.races.filter(at_table=True, tablet=tablet)
        if begun := earlier.filter(rules=rules, is_over=False).first():
            return begun
        earlier.delete()
        seated = owners.seated_at(tablet) if tablet else ()
        pupils = list(Pupil.objects.filter(pk__in=seated))[: rules.most_racers]
        robots = [_("Robot %d") % (n + 1) for n in range(brief.fewest_racers - len(pupils))]
        race = LessonRace(lesson=lesson, rules=rules, counts=False, at_table=True, tablet=tablet)
        race.pacemaker = brief.has_pacemaker
        return racing.start(race, pupils, extras=robots)


def hand_in(
    design: TableDesign,
    tablet: Tablet | None,
    rules: Rules,
    *,
    version: int,
    name: str,
    prediction: float,
    reason: str,
) -> None:
    figure, said = brief_of(design.lesson).figure(rules), (name, float(prediction), reason)
    with _changing(design, tablet):
        if design.is_handed_in and said == (design.name, design.prediction, design.reason):
            return
        refuse_if_stale(design, version)
        _rename(design, name)
        design.is_reason_picked = design.is_reason_picked and reason == design.reason
        design.prediction, design.reason = float(prediction), reason
        design.rules, design.figure, design.version = rules, figure, design.version + 1
        _redraw_gallery(design)


def take_back(design: TableDesign, tablet: Tablet | None) -> None:
    with _changing(design, tablet):
        if design.is_revealed:
            raise NotDone(_("The class has seen its exact figure, so it stays handed in."))
        design.rules = design.figure = None
        _redraw_gallery(design)


def _redraw_gallery(design: TableDesign) -> None:
    """Next goes through the courses that are in, so the teacher's bar changes with them."""
    _tell(design)
    if design.lesson.stage == GALLERY:
        controls_changed(design.lesson)


def reveal(lesson: Lesson, number: int | None = None) -> None:
    """One course, or all that are in. The caller is changing the lesson."""
    covered = lesson.designs.filter(is_revealed=False).exclude(figure=None)
    if (covered.filter(number=number) if number else covered).update(is_revealed=True):
        tell_tablets(lesson)


def review(
    design: TableDesign, *, allow: str, hide: bool, pick: str, unpick: bool, tests: int | None
) -> None:
    """Words that have changed since the teacher read them stay off the board."""
    with changing(design.lesson):
        design.refresh_from_db()
        if allow not in ("", design.name) or pick not in ("", design.reason):
            raise NotDone(_("That table has just changed its words. Read them again first."))
        design.is_name_allowed = bool(allow or design.is_name_allowed) and not hide
        design.is_reason_picked = bool(pick or design.is_reason_picked) and not unpick
        design.tests_allowed = max(design.tests_allowed, tests or 0)
        design.save()


def _tell(design: TableDesign) -> None:
    tell_tablets(design.lesson, design.makers.values_list("pupil", flat=True))
