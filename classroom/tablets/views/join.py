"""A pupil's two ways into a lesson: the typed code and the QR's link."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from classroom import access
from classroom.accounts import throttles
from classroom.accounts.devices import Device, device_of, with_device
from classroom.lessons import codes
from classroom.models import Lesson
from classroom.tablets import joining
from classroom.tablets.forms import LONGEST_TYPED, CodeForm
from races import throttle


@never_cache
def join(request: HttpRequest) -> HttpResponse:
    device = device_of(request)
    if request.method != "POST":
        return _ask(request, device)
    form = CodeForm(request.POST)
    if not form.is_valid() or not (code := form.cleaned_data["code"]):
        return _ask(request, device, _("Type the code first. It is on the board."))
    try:
        with transaction.atomic():
            throttles.pay_for_code(request, device)
            lesson = joining.lesson_with_code(code)
            # A right code costs nothing, and so needs no write to the disk.
            transaction.set_rollback(lesson is not None)
    except throttle.UsedUp as used_up:
        response = _ask(request, device, _rest(used_up.minutes), code, status=429)
        response["Retry-After"] = used_up.seconds
        return response
    if lesson is None:
        return _ask(request, device, _what_is_wrong(code), code)
    return _enter(request, device, lesson)


@never_cache
@require_GET
def join_link(request: HttpRequest, token: str) -> HttpResponse:
    """Never throttled: the token is far too long to guess."""
    device = device_of(request)
    lesson = Lesson.objects.filter(join_token=token).first()
    if lesson is None:
        problem = _("That QR code is an old one. Scan the one on the board, or type its code.")
        return _ask(request, device, problem, status=404)
    return _enter(request, device, lesson)


def _enter(request: HttpRequest, device: Device, lesson: Lesson) -> HttpResponse:
    tablet = joining.admit(lesson, access.joined_tablet(request))
    if tablet is None:
        return _ask(request, device, _("That code has run out. Ask your teacher for a new one."))
    response = redirect("tablet")
    access.give_tablet_cookie(response, tablet)
    device.note_lesson(lesson)
    return with_device(response, device)


def _ask(
    request: HttpRequest, device: Device, problem: str = "", code: str = "", status: int = 200
) -> HttpResponse:
    context = {
        "problem": problem,
        "code": codes.spaced(code) if len(code) == codes.LENGTH else code,
        "longest": LONGEST_TYPED,
        "tablet": access.joined_tablet(request),
    }
    return with_device(
        render(request, "classroom/tablets/join.html", context, status=status), device
    )


def _what_is_wrong(code: str) -> str:
    if len(code) != codes.LENGTH:
        words = _("A code has %(length)d letters and numbers. You typed %(typed)d. Look again!")
        return words % {"length": codes.LENGTH, "typed": len(code)}
    if strays := [character for character in code if character not in codes.ALPHABET]:
        return _("Codes never have “%(stray)s” in them. Look again!") % {"stray": strays[0]}
    return _("That code does not open a lesson. Check the board. Has the lesson ended?")


def _rest(minutes: int) -> str:
    return ngettext(
        "That is a lot of tries! Scan the QR code on the board, or wait %(minutes)d minute.",
        "That is a lot of tries! Scan the QR code on the board, or wait %(minutes)d minutes.",
        minutes,
    ) % {"minutes": minutes}
