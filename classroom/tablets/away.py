"""A tablet that is away from its table's page, on a race or an activity, still follows the teacher.

Every page under a lesson's address gets `classroom/tablets/away.html`, with no help from its view.
"""

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from classroom import access
from classroom.models import Tablet


def away_tablet(request: HttpRequest) -> dict[str, object]:
    """A context processor. It is lazy, so that a fragment pays no query for it."""
    return {"away_tablet": SimpleLazyObject(lambda: _pupils_tablet(request))}


def _pupils_tablet(request: HttpRequest) -> Tablet | None:
    lesson_id = request.resolver_match and request.resolver_match.kwargs.get("lesson_id")
    tablet = access.tablet_in(request, lesson_id) if lesson_id else None
    # A teacher who has tried the code in their own browser must not be paused by it.
    return None if tablet and access.teaches(request, tablet.lesson) else tablet
