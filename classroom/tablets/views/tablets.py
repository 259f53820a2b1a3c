"""What pupils see once they have joined: one tablet for a table of them."""

from typing import Any
from uuid import UUID, uuid4

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_GET

from classroom import access, polls
from classroom.tablets import seats
from classroom.tablets.forms import SeatsForm
from classroom.tablets.table import Table
from races import live
from races.live import HtmxRequest


@never_cache
@ensure_csrf_cookie
@require_GET
def show(request: HttpRequest) -> HttpResponse:
    tablet = access.joined_tablet(request)
    if tablet is None:
        # It still shows any entry that was waiting when the lesson ended.
        return render(request, "classroom/tablets/ended.html")
    table = Table(tablet, request.GET.get("pupil", ""))
    if not table.seats:
        return redirect("tablet_names")
    if table.seat is None:
        return redirect("tablet")
    return page(request, table, is_logging="log" in request.GET)


def page(request: HttpRequest, table: Table, **context: Any) -> HttpResponse:
    usual = {"table": table, "lesson": table.lesson, "key": uuid4(), "number": table.number}
    return render(request, "classroom/tablets/page.html", usual | context)


@require_GET
def poll(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    if polls.tablet_is_current(request, lesson_id):
        return live.unchanged()
    tablet = access.joined_tablet(request)
    if tablet is not None and "away" in request.GET:
        response = render(request, "classroom/tablets/away.html#live", {"away_tablet": tablet})
    elif tablet is not None and tablet.lesson_id == lesson_id:
        context = {"table": Table(tablet), "lesson": tablet.lesson}
        response = render(request, "classroom/tablets/live.html", context)
    else:
        return live.leave_for(request, reverse("tablet"))
    response["Cache-Control"] = "no-store"
    return response


@never_cache
@require_GET
def chart(request: HtmxRequest, lesson_id: UUID) -> HttpResponse:
    """The board's chart while tablets are for typing. Only those that ask for it are redrawn."""
    tablet = access.tablet_in(request, lesson_id)
    if tablet is None:
        return live.leave_for(request, reverse("tablet"))
    if request.htmx and live.seen_version(request) == tablet.lesson.version:
        return live.unchanged()
    template = "classroom/tablets/chart.html" + ("#live" if request.htmx else "")
    return render(request, template, {"table": Table(tablet), "lesson": tablet.lesson})


@never_cache
def choose_names(request: HttpRequest) -> HttpResponse:
    tablet = access.joined_tablet(request)
    if tablet is None:
        return redirect("tablet")
    pupils = tablet.lesson.listed_pupils()
    form = SeatsForm(request.POST)
    problem = ""
    if request.method == "POST" and form.is_valid():
        chosen = [pupil for pupil in pupils if str(pupil.pk) in form.cleaned_data["pupil"]]
        shown = [pupil for pupil in chosen if str(pupil.pk) in form.cleaned_data["shown"]]
        seats.sit(tablet, chosen, shown=shown)
        if chosen:
            return redirect("tablet")
        problem = _("Tap your name first.")
    seated = dict(tablet.lesson.attendance.exclude(tablet=None).values_list("pupil", "tablet"))
    names = [(pupil, pupil.pk in seated, seated.get(pupil.pk) == tablet.pk) for pupil in pupils]
    context = {"lesson": tablet.lesson, "names": names, "problem": problem, "away_tablet": tablet}
    return render(request, "classroom/tablets/names.html", context)
