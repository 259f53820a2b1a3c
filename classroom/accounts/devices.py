"""A signed cookie that tells one browser from another behind a school's single address.

It opens nothing. It only says whose allowance a wrong guess is taken from: see `throttles.py`.
"""

import secrets
from dataclasses import asdict, dataclass, field
from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from classroom.models import Lesson

COOKIE = "device"
_LIFE = timedelta(days=365)
_MOST_TEACHERS = 20


@dataclass
class Device:
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    # Marks of the lesson that it last joined, and of the teachers who have signed in on it.
    lesson: str = ""
    teachers: list[str] = field(default_factory=list)

    def note_lesson(self, lesson: Lesson) -> None:
        self.lesson = _mark(lesson.pk.hex)

    def note_teacher(self, username: str) -> None:
        if not self.knows(username):
            self.teachers = [*self.teachers, _mark(username)][-_MOST_TEACHERS:]

    def knows(self, username: str) -> bool:
        return _mark(username) in self.teachers


def device_of(request: HttpRequest) -> Device:
    """A browser with no cookie, or a forged one, is a new device."""
    try:
        return Device(**signing.loads(request.COOKIES.get(COOKIE, ""), salt=COOKIE, max_age=_LIFE))
    except signing.BadSignature:
        device = Device()
        # The same one for the rest of this request.
        request.COOKIES[COOKIE] = signing.dumps(asdict(device), salt=COOKIE)
        return device


def with_device(response: HttpResponse, device: Device) -> HttpResponse:
    response.set_cookie(
        COOKIE,
        signing.dumps(asdict(device), salt=COOKIE),
        max_age=_LIFE,
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )
    return response


def _mark(text: str) -> str:
    return salted_hmac(COOKIE, ascii(text), algorithm="sha256").hexdigest()[:16]
