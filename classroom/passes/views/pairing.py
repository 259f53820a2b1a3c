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
from classroom.passes.forms import PairForm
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
    site = site_address(request) or request.build_absolute_uri("/").rstrip("/")
    link = f"{site}{reverse('pair_board')}?code={pairing.code}"
    context = {
        "code": codes.spaced(pairing.code),
        "address": site.partition("://")[2] + reverse("board_pairing").rstrip("/"),
        "qr": qr_code(link, _("QR code that pairs this board")),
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
    under_way = [lesson for lesson in lessons if lesson.is_open]
    likely = next(iter(under_way or lessons), None) if under_way or len(lessons) == 1 else None
    initial = {"lesson": str(likely.pk) if likely else "", **request.GET.dict()}
    form = PairForm(lessons, request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid() and _pair(request, form):
        messages.success(request, _("The board is showing this lesson."))
        return redirect("control", form.cleaned_data["lesson"].pk)
    status = 429 if form.has_error("code", "throttled") else 200
    context = {"form": form, "hides_odds": True}
    return render(request, "classroom/passes/pair.html", context, status=status)


def _pair(request: HttpRequest, form: PairForm) -> bool:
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


def _waiting(request: HttpRequest) -> Pairing | None:
    waiting = Pairing.objects.filter(pk=access.pass_id(request), expires_at__gt=timezone.now())
    return waiting.first()


def _begin(request: HttpRequest) -> Pairing:
    throttles.pay_for_pairing_code(request, device_of(request))
    pairing = giving.await_pairing()
    # Whoever used this browser before must not share the session that the pass will be in.
    request.session.cycle_key()
    access.hold_pass(request, pairing.pk, PassKind.PAIRED)
    return pairing
