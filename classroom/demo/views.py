"""The way in to the demo site."""

from django.contrib.auth import login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom.accounts import password_again
from classroom.demo import invented


@require_safe
@never_cache
def entrance(request: HttpRequest, token: str) -> HttpResponse:
    lesson = invented.lesson_behind(token)
    if lesson is None:
        raise Http404
    login(request, lesson.school_class.teacher)
    password_again.waive(request)
    return redirect(lesson)
