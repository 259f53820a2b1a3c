"""A link that lets someone with no account teach one lesson on one day."""

from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from classroom import access
from classroom.models import LessonPass, PassKind
from classroom.passes import giving
from classroom.passes.forms import CoverForm
from races.addresses import site_address


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def offer_cover(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_or_prepared_lesson(request, lesson_id)
    form = CoverForm(request.POST if request.method == "POST" else None)
    if lesson.is_prepared and form.is_valid():
        giving.offer_cover(lesson, access.teacher(request), form.cleaned_data["day"])
        return redirect("offer_cover", lesson.pk)
    site = site_address(request)
    context = {
        "lesson": lesson,
        "form": form,
        "links": access.passes_of(request, lesson).filter(kind=PassKind.COVER),
        "site": site or request.build_absolute_uri("/").rstrip("/"),
        "is_reachable": site is not None,
    }
    return render(request, "classroom/passes/offer_cover.html", context)


@never_cache
@require_safe
def cover_link(request: HttpRequest, token: str) -> HttpResponse:
    """It leads on at once, which takes the token out of the address bar and of any Referer."""
    link = access.cover_link(pk=LessonPass.id_behind(token))
    if link is None or not link.starts_at <= timezone.now() < link.expires_at:
        return _closed(request, link)
    if access.teaches(request, link.lesson):
        messages.info(request, _("The cover link works. You teach this class, so you need none."))
        return redirect(link.lesson if link.lesson.is_prepared else link.lesson.school_class)
    if access.pass_id(request) != link.pk:
        request.session.cycle_key()
        access.hold_pass(request, link.pk, PassKind.COVER)
    return redirect("cover")


@never_cache
@require_safe
def cover(request: HttpRequest) -> HttpResponse:
    held = access.held_pass(request)
    if held is None:
        return _closed(request, access.cover_link(pk=access.pass_id(request)))
    context = {"held": held, "lesson": held.lesson, "hides_odds": True}
    return render(request, "classroom/passes/cover.html", context)


def _closed(request: HttpRequest, link: LessonPass | None) -> HttpResponse:
    is_early = link is not None and timezone.now() < link.starts_at
    context = {"day": link and link.starts_at, "is_early": is_early, "hides_odds": True}
    return render(request, "classroom/passes/cover_closed.html", context, status=404)
