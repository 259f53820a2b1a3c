"""Signed keys that let a teacher's live page hear "no change" without a session look-up."""

from datetime import timedelta
from uuid import UUID

from django.core import signing
from django.http import HttpRequest

from classroom.models import Lesson
from races.core.whole_numbers import whole_number

# When a key runs out, the poll is checked and drawn in full. That also catches a sign-out, an
# expired code and a change of network address, none of which raises the lesson's version.
POLL_KEY_LIFE = timedelta(seconds=60)


def poll_key(lesson: Lesson) -> str:
    """Good for one version of the lesson, so withdrawing a pass also ends its keys."""
    return signing.TimestampSigner(salt="poll").sign(f"{lesson.pk.hex}.{lesson.version}")


def keyed_version(request: HttpRequest, lesson_id: UUID) -> int | None:
    """The version that the request's poll key is for, if it has a good one for this lesson."""
    try:
        said = signing.TimestampSigner(salt="poll").unsign(
            request.GET.get("key", ""), POLL_KEY_LIFE
        )
    except signing.BadSignature:
        return None
    lesson, _, version = said.partition(".")
    return whole_number(version) if lesson == lesson_id.hex else None
