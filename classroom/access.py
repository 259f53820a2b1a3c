"""Every "whose is this?" look-up. Other people's things are simply not found."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from classroom.models import Lesson, LessonRace, Result, SchoolClass, Tablet, Teacher

TABLET_COOKIE = "tablet"
_TABLET_COOKIE_LIFE = timedelta(days=7)
# When a key runs out, the poll is checked and drawn in full. That also catches a sign-out, an
# expired code and a change of network address, none of which raises the lesson's version.
POLL_KEY_LIFE = timedelta(seconds=60)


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


def own_class(request: HttpRequest, class_id: UUID) -> SchoolClass:
    return get_object_or_404(SchoolClass, pk=class_id, teacher=teacher(request))


def own_lesson(request: HttpRequest, lesson_id: UUID) -> Lesson:
    """One that has started, so that no page can pace, fill or export a prepared one."""
    lesson = own_or_prepared_lesson(request, lesson_id)
    if lesson.is_prepared:
        raise NotStarted(lesson.pk)
    return lesson


def own_or_prepared_lesson(request: HttpRequest, lesson_id: UUID) -> Lesson:
    lessons = Lesson.objects.select_related("school_class")
    return get_object_or_404(lessons, pk=lesson_id, school_class__teacher=teacher(request))


def own_race_lesson(request: HttpRequest, lesson_id: UUID) -> Lesson:
    """For pages that make results, which a lesson without races must never have."""
    lesson = own_lesson(request, lesson_id)
    if not lesson.its_plan.takes_results:
        raise Http404
    return lesson


def teaches(request: HttpRequest, lesson: Lesson) -> bool:
    return request.user.is_authenticated and request.user.pk == lesson.school_class.teacher_id


def own_result(request: HttpRequest, result_id: UUID) -> Result:
    results = Result.objects.select_related("lesson", "pupil")
    return get_object_or_404(results, pk=result_id, lesson__school_class__teacher=teacher(request))


def poll_key(lesson: Lesson) -> str:
    """Lets a teacher's live page hear "no change" without a session look-up."""
    return signing.TimestampSigner(salt="poll").sign(lesson.pk.hex)


def holds_poll_key(request: HttpRequest, lesson_id: UUID) -> bool:
    signer = signing.TimestampSigner(salt="poll")
    try:
        return signer.unsign(request.GET.get("key", ""), POLL_KEY_LIFE) == lesson_id.hex
    except signing.BadSignature:
        return False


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


def own_tablet(request: HttpRequest, lesson_id: UUID) -> Tablet:
    tablet = joined_tablet(request)
    if tablet is None or tablet.lesson_id != lesson_id:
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


def attended_lesson(request: HttpRequest, lesson_id: UUID) -> Lesson:
    """For pages open both to the lesson's pupils and to its teacher."""
    tablet = joined_tablet(request)
    if tablet is not None and tablet.lesson_id == lesson_id:
        return tablet.lesson
    return own_lesson(request, lesson_id)


def visited_race(
    request: HttpRequest, lesson_id: UUID, race_id: UUID
) -> tuple[LessonRace, Tablet | None]:
    """The race, and the tablet that is looking at it. For its teacher there is none."""
    tablet = joined_tablet(request)
    if tablet is None or tablet.lesson_id != lesson_id:
        return get_object_or_404(own_lesson(request, lesson_id).races, pk=race_id), None
    race = get_object_or_404(tablet.lesson.races, pk=race_id)
    # A teacher may try a table's race in their own browser.
    return race, None if teaches(request, tablet.lesson) and race.tablet_id != tablet.pk else tablet
