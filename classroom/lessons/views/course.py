"""The course as a picture of its own, so that a browser fetches it once and no redraw sends it."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from classroom import access
from races.core.rules import Rules
from races.drawing import svg
from races.games import game_of

_DAY = 24 * 60 * 60


@require_safe
def course(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    """The address spells the rules, which are the lesson's, a group's or else this table's own."""
    lesson, tablet = access.attended_lesson(request, lesson_id)
    in_force = [lesson.rules, *lesson.its_plan.rules_to_reveal]
    if tablet:
        in_force.append(lesson.rules_for(tablet))
    asked = request.GET.get("rules", lesson.rules.query)
    rules = next((rules for rules in in_force if rules.query == asked), None)
    if rules is None:
        raise Http404
    return course_picture(rules, f"{rules.game}-course.svg")


def course_picture(rules: Rules, file_name: str) -> HttpResponse:
    """The browser keeps it, so its address must change whenever the rules do."""
    response = svg.download(game_of(rules).art.course(rules), file_name)
    patch_cache_control(response, private=True, max_age=_DAY)
    return response
