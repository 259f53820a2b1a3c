"""A classroom computer shows a code, and a teacher confirms it from their own device."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods

from classroom import access
from classroom.accounts import throttles
from classroom.accounts.devices import device_of, with_device
from classroom.lessons import codes, lifecycle
from classroom.models import Lesson, Pairing, PassKind
from classroom.passes import giving
from classroom.passes.forms import PairingForm
from classroom.passes.gate import way_home
from races import live, throttle
from races.addresses import site_address
from races.drawing.qr import qr_code

_TEMPLATE = "classroom/passes/pairing.html"


@never_cache
@require_GET
def board_pairing(request: HttpRequest) -> HttpResponse:
    held = access.held_pass(request)
    if held and held.is_board:
        return redirect(way_home(request))
    # A teacher who types this address on their phone wants the other half.
    if held or request.user.is_authenticated:
        return redirect("pair_board")
    device = device_of(request)
    try:
        pairing = _waiting(request) or _begin(request)
    except throttle.UsedUp as used_up:
        page = render(request, _TEMPLATE, {"minutes": used_up.minutes}, status=429)
        return with_device(page, device)
    page_url = _url_of(request, "pair_board")
    context = {
        "code": codes.spaced(pairing.code),
        "address": _to_type(page_url),
        "qr": qr_code(f"{page_url}?code={pairing.code}", _("QR code that pairs this board")),
        "is_over": "over" in request.GET,
    }
    return with_device(render(request, _TEMPLATE, context), device)


@never_cache
@require_GET
def pairing_poll(request: HttpRequest) -> HttpResponse:
    # In this order, because a code that is confirmed between the two must not seem to have gone.
    if _waiting(request):
        return live.unchanged()
    if access.held_pass(request):
        return live.leave_for(request, way_home(request))
    return render(request, f"{_TEMPLATE}#run-out")


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def pair_board(request: HttpRequest) -> HttpResponse:
    """A GET never says whether its code is right, so only a throttled POST can guess."""
    lessons = access.pairable_lessons(request)
    # Of several prepared lessons none is chosen, as pairing would start it.
    is_likely = len(lessons) == 1 or (lessons and lessons[0].is_open)
    initial = {"lesson": str(lessons[0].pk) if is_likely else "", **request.GET.dict()}
    form = PairingForm(lessons, request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid() and _pair(request, form):
        messages.success(request, _("The board is showing this lesson."))
        return redirect("control", form.cleaned_data["lesson"].pk)
    status = 429 if form.has_error("code", "throttled") else 200
    context = {
        "form": form,
        "address": _to_type(_url_of(request, "board_pairing")),
        "hides_odds": True,
    }
    return render(request, "classroom/passes/pair.html", context, status=status)


def _pair(request: HttpRequest, form: PairingForm) -> bool:
    lesson: Lesson = form.cleaned_data["lesson"]
    cover = access.held_pass(request)
    cover = cover if cover and cover.lesson_id == lesson.pk else None
    giver = cover.giver if cover else access.teacher(request)
    allowance = throttles.PAIRINGS_A_TEACHER.of(str((cover or giver).pk))
    try:
        throttle.spend(allowance)
        giving.pair(form.cleaned_data["code"], lesson, giver, cover)
    except throttle.UsedUp as used_up:
        words = ngettext(
            "Too many wrong codes. Try again in %d minute.",
            "Too many wrong codes. Try again in %d minutes.",
            used_up.minutes,
        )
        form.add_error("code", ValidationError(words % used_up.minutes, code="throttled"))
    except giving.CodeGone:
        form.add_error("code", _("No board is showing that code. Check it, or get a new one."))
    except (giving.LessonOver, lifecycle.ClassArchived):
        form.add_error("lesson", form.fields["lesson"].error_messages["invalid_choice"])
    else:
        throttle.refund(allowance)
    return not form.errors


def _url_of(request: HttpRequest, route: str) -> str:
    """As another device would reach it, if one can."""
    site = site_address(request)
    return site + reverse(route) if site else request.build_absolute_uri(reverse(route))


def _to_type(url: str) -> str:
    return url.partition("://")[2].rstrip("/")


def _waiting(request: HttpRequest) -> Pairing | None:
    key = access.pass_id(request)
    return Pairing.objects.filter(pk=key, expires_at__gt=timezone.now()).first() if key else None


def _begin(request: HttpRequest) -> Pairing:
    throttles.pay_for_pairing_code(request, device_of(request))
    pairing = giving.await_pairing()
    # Whoever used this browser before must not share the session that the pass will be in.
    request.session.cycle_key()
    access.hold_pass(request, pairing.pk, PassKind.PAIRED)
    return pairing
