"""Every "whose is this?" look-up. Other people's things are simply not found."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from classroom.models import (
    ClassShare,
    Lesson,
    LessonOffer,
    LessonPass,
    LessonRace,
    PassKind,
    Result,
    SchoolClass,
    Tablet,
    Teacher,
)
from classroom.models.lessons import LessonQuerySet
from classroom.passes import routes

TABLET_COOKIE = "tablet"
_TABLET_COOKIE_LIFE = timedelta(days=7)
_PASS = "pass"


class NotStarted(Http404):
    """The lesson is the teacher's own, but only prepared. `LeadToPrepared` answers for it."""

    def __init__(self, lesson_id: UUID) -> None:
        super().__init__()
        self.lesson_id = lesson_id


def teacher(request: HttpRequest) -> Teacher:
    if not isinstance(request.user, Teacher):
        raise Http404
    return request.user


def first_teacher(request: HttpRequest) -> Teacher:
    if not teacher(request).is_superuser:
        raise Http404
    return teacher(request)


def colleague(request: HttpRequest, teacher_id: int, **state: bool) -> Teacher:
    """Never the first teacher, who would have nobody to let them back in."""
    others = Teacher.objects.exclude(pk=first_teacher(request).pk)
    return get_object_or_404(others, pk=teacher_id, **state)


def colleagues_of(who: Teacher) -> QuerySet[Teacher]:
    """Those who can be given a class or a lesson. Nothing but their usernames is shown."""
    return Teacher.objects.filter(is_active=True).exclude(pk=who.pk).order_by("username")


def classes_of(who: Teacher | int) -> QuerySet[SchoolClass]:
    """Those that they teach, as owner or co-teacher. "Own" means the same in every name below."""
    shared = ClassShare.objects.filter(teacher=who).values("school_class")
    return SchoolClass.objects.filter(Q(teacher=who) | Q(pk__in=shared))


def classes_in_use(request: HttpRequest) -> QuerySet[SchoolClass]:
    return classes_of(teacher(request)).filter(archived_at=None)


def classes_beside(school_class: SchoolClass) -> QuerySet[SchoolClass]:
    """Those that all its teachers may see, and so all that its lessons may pool or offer."""
    shares = ClassShare.objects.filter(school_class=OuterRef(OuterRef("pk")))
    outsiders = school_class.shares.exclude(teacher=OuterRef("teacher")).exclude(
        teacher__in=shares.values("teacher")
    )
    return classes_of(school_class.teacher_id).exclude(Exists(outsiders))


def giving_classes() -> QuerySet[SchoolClass]:
    """Those in the school's data: their owner and every co-teacher have said yes."""
    held_back = ClassShare.objects.exclude(teacher__gives_to_school=True).values("school_class")
    return SchoolClass.objects.filter(teacher__gives_to_school=True).exclude(pk__in=held_back)


def lessons_pooled_with(lesson: Lesson) -> tuple[LessonQuerySet, LessonQuerySet]:
    """The other ended lessons that its teachers may see anyway, then those that colleagues give.

    No lesson is in both. Of the second, show nothing but counts of turns and of dice totals.
    """
    alike = Lesson.objects.ended().filter(simulated=lesson.simulated).exclude(pk=lesson.pk)
    beside = classes_beside(lesson.school_class)
    given = giving_classes().exclude(pk__in=beside)
    return alike.filter(school_class__in=beside), alike.filter(school_class__in=given)


def owners_classes(school_class: SchoolClass) -> QuerySet[SchoolClass]:
    """As far as moving and erasing its pupils may reach. Show them only to its owner."""
    return SchoolClass.objects.filter(teacher=school_class.teacher_id)


def own_class(request: HttpRequest, class_id: UUID) -> SchoolClass:
    return get_object_or_404(classes_of(teacher(request)), pk=class_id)


def owns(request: HttpRequest, school_class: SchoolClass) -> bool:
    return school_class.teacher_id == request.user.pk


def class_as_owner(request: HttpRequest, class_id: UUID) -> SchoolClass:
    return get_object_or_404(SchoolClass, pk=class_id, teacher=teacher(request))


def class_as_co_teacher(request: HttpRequest, class_id: UUID) -> SchoolClass:
    return get_object_or_404(SchoolClass, pk=class_id, shares__teacher=teacher(request))


def own_offer(request: HttpRequest, offer_id: UUID) -> LessonOffer:
    return get_object_or_404(teacher(request).offers, pk=offer_id)


def lessons_of(who: Teacher | int) -> LessonQuerySet:
    return Lesson.objects.filter(school_class__in=classes_of(who))


def lesson_as_owner(request: HttpRequest, lesson_id: UUID) -> Lesson:
    lesson = own_lesson(request, lesson_id)
    if not owns(request, lesson.school_class):
        raise Http404
    return lesson


def own_lesson(request: HttpRequest, lesson_id: UUID) -> Lesson:
    """One that has started, so that no page can pace, fill or export a prepared one."""
    lesson = own_or_prepared_lesson(request, lesson_id)
    if lesson.is_prepared:
        raise NotStarted(lesson.pk)
    return lesson


def own_or_prepared_lesson(request: HttpRequest, lesson_id: UUID) -> Lesson:
    """The teacher's own, or the one that this browser's pass opens this route for."""
    if (held := pass_in_use(request)) and held.lesson_id == lesson_id:
        return held.lesson
    lessons = lessons_of(teacher(request)).select_related("school_class")
    return get_object_or_404(lessons, pk=lesson_id)


def own_race_lesson(request: HttpRequest, lesson_id: UUID) -> Lesson:
    """For pages that make results, which a lesson without races must never have."""
    lesson = own_lesson(request, lesson_id)
    if not lesson.its_plan.takes_results:
        raise Http404
    return lesson


def teaches(request: HttpRequest, lesson: Lesson) -> bool:
    if (held := pass_in_use(request)) and held.lesson_id == lesson.pk:
        return True
    who = request.user
    return isinstance(who, Teacher) and lessons_of(who).filter(pk=lesson.pk).exists()


def own_result(request: HttpRequest, result_id: UUID) -> Result:
    results = Result.objects.select_related("lesson", "pupil")
    held = pass_in_use(request)
    if held and (result := results.filter(pk=result_id, lesson=held.lesson).first()):
        return result
    own = results.filter(lesson__school_class__in=classes_of(teacher(request)))
    return get_object_or_404(own, pk=result_id)


def hold_pass(request: HttpRequest, key: UUID, kind: PassKind) -> None:
    request.session[_PASS] = {"id": key.hex, "kind": kind.value}
    vars(request).pop(_PASS, None)


def drop_pass(request: HttpRequest) -> None:
    request.session.pop(_PASS, None)
    vars(request).pop(_PASS, None)


def pass_id(request: HttpRequest) -> UUID | None:
    """Of the pass that this browser holds, held once or is waiting for. So is `pass_kind`."""
    return UUID(request.session[_PASS]["id"]) if _PASS in request.session else None


def pass_kind(request: HttpRequest) -> str:
    return str(request.session.get(_PASS, {}).get("kind", ""))


def held_pass(request: HttpRequest) -> LessonPass | None:
    """Looked up once for each request, and not at all for a browser that never had one."""
    if _PASS not in vars(request):
        key = pass_id(request)
        vars(request)[_PASS] = key and _backed(LessonPass.objects.current().filter(pk=key))
    held: LessonPass | None = vars(request)[_PASS]
    return held


def cover_link(**which: object) -> LessonPass | None:
    """Whatever its day."""
    return _backed(LessonPass.objects.filter(kind=PassKind.COVER, **which))


def _backed(passes: QuerySet[LessonPass]) -> LessonPass | None:
    """A pass lends its giver's rights, so it is worth nothing once they have lost them."""
    usable = passes.filter(giver__is_active=True, lesson__school_class__archived_at=None)
    held = usable.select_related("giver", "lesson__school_class").first()
    # Most givers own the class, which spares a board's every request a second query.
    if held is None or held.giver_id == held.lesson.school_class.teacher_id:
        return held
    return held if lessons_of(held.giver).filter(pk=held.lesson_id).exists() else None


def pass_in_use(request: HttpRequest) -> LessonPass | None:
    """The browser's pass, if that is what opens this request's route."""
    held = held_pass(request)
    if held is None or routes.lesson_asked(request) not in (None, held.lesson_id):
        return None
    return held if routes.opens(held, routes.route_of(request)) else None


def may_open(request: HttpRequest, route: str) -> bool:
    """For the links on a lesson's page. It is the routes themselves that refuse."""
    held = pass_in_use(request)
    return held is None or routes.opens(held, route)


def passes_of(request: HttpRequest, lesson: Lesson) -> QuerySet[LessonPass]:
    """Those that this browser may see and withdraw. For cover, the boards that it paired."""
    passes = lesson.passes.unexpired().filter(is_taken_back=False)
    return passes.filter(cover=held) if (held := pass_in_use(request)) else passes


def pairable_lessons(request: HttpRequest) -> list[Lesson]:
    held = pass_in_use(request)
    lessons = [held.lesson] if held and not held.lesson.ended_at else []
    if isinstance(request.user, Teacher):
        own = lessons_of(request.user).filter(school_class__archived_at=None)
        own = own.select_related("school_class")
        lessons += [*own.open(), *own.prepared()]
    return lessons


def give_tablet_cookie(response: HttpResponse, tablet: Tablet) -> None:
    response.set_signed_cookie(
        TABLET_COOKIE,
        tablet.pk.hex,
        max_age=_TABLET_COOKIE_LIFE,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )


def tablet_id(request: HttpRequest) -> UUID | None:
    """Which tablet is asking, known without a query."""
    text = request.get_signed_cookie(TABLET_COOKIE, None, max_age=_TABLET_COOKIE_LIFE)
    return UUID(text) if text else None


def joined_tablet(request: HttpRequest) -> Tablet | None:
    """Ending a lesson deletes its tablets, so one that is found is in an open lesson."""
    key = tablet_id(request)
    try:
        return Tablet.objects.select_related("lesson").get(pk=key) if key else None
    except Tablet.DoesNotExist:
        return None


def tablet_in(request: HttpRequest, lesson_id: UUID) -> Tablet | None:
    tablet = joined_tablet(request)
    return tablet if tablet and tablet.lesson_id == lesson_id else None


def own_tablet(request: HttpRequest, lesson_id: UUID) -> Tablet:
    if (tablet := tablet_in(request, lesson_id)) is None:
        raise Http404
    return tablet


def played_lesson(request: HttpRequest, lesson_id: UUID) -> tuple[Lesson, Tablet]:
    """The tablet's lesson or another game of its sitting, where a waiting entry belongs."""
    tablet = joined_tablet(request)
    if tablet is None:
        raise Http404
    if tablet.lesson_id == lesson_id:
        return tablet.lesson, tablet
    return get_object_or_404(Lesson, pk=lesson_id, sitting=tablet.lesson.sitting), tablet


def attended_lesson(request: HttpRequest, lesson_id: UUID) -> tuple[Lesson, Tablet | None]:
    """For pages open both to the lesson's tablets and to its teacher, who may have none."""
    tablet = tablet_in(request, lesson_id)
    return tablet.lesson if tablet else own_lesson(request, lesson_id), tablet


def visited_race(
    request: HttpRequest, lesson_id: UUID, race_id: UUID
) -> tuple[LessonRace, Tablet | None]:
    """The race, and the tablet that is looking at it. For its teacher there is none."""
    lesson, tablet = attended_lesson(request, lesson_id)
    race = get_object_or_404(lesson.races, pk=race_id)
    # A teacher may try a table's race in their own browser.
    is_teachers = tablet and teaches(request, lesson) and race.tablet_id != tablet.pk
    return race, None if is_teachers else tablet
