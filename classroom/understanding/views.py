"""Who understood a lesson, and what one pupil understands."""

from itertools import pairwise
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom import access
from classroom.understanding.across_lessons import PupilsUnit
from classroom.understanding.answer_grid import AnswerGrid


@login_required
@require_safe
@never_cache
def who_understood(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    context = {"lesson": lesson, "answer_grid": AnswerGrid(lesson)}
    return render(request, "classroom/understanding/lesson.html", context)


@login_required
@require_safe
@never_cache
def pupil_record(request: HttpRequest, class_id: UUID, pupil_id: UUID) -> HttpResponse:
    school_class = access.own_class(request, class_id)
    pupil = get_object_or_404(school_class.pupils, pk=pupil_id)
    context = {
        "school_class": school_class,
        "pupil": pupil,
        "next_pupil": dict(pairwise(school_class.listed_pupils())).get(pupil),
        "unit": PupilsUnit(pupil),
    }
    return render(request, "classroom/understanding/pupil.html", context)
