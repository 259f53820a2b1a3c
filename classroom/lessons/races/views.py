"""A class's races: the teacher's on the board, and each table's on its tablet."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import Count, Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom import access, polls
from classroom.lessons.changes import lock_class
from classroom.lessons.races import racing, recording
from classroom.lessons.races.forms import ClassRaceForm, DiscardForm
from classroom.lessons.races.venues import venue_of, visit
from classroom.models.racing import LessonRace
from classroom.passes.gate import way_home
from races import live
from races.live import HtmxRequest
from races.models.races import Racer
from races.play import pages


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def lesson_races(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_race_lesson(request, lesson_id)
    sent = request.POST if request.method == "POST" else None
    group = racing.next_group(lesson, request.GET.get("group", ""))
    form = ClassRaceForm(lesson, group, sent, initial={"demo": request.GET.get("demo") == "1"})
    if lesson.is_open and form.is_valid():
        chosen = form.cleaned_data
        race = LessonRace(lesson=lesson, rules=form.rules, format=chosen["format"])
        race.group = group.side if group else None
        race.pacemaker, race.counts = chosen["pacemaker"], not chosen["demo"]
        return redirect(racing.start(race, form.racers))
    racers = Prefetch("racers", Racer.objects.select_related("entry__pupil"))
    races = lesson.races.defer("steps").prefetch_related(racers).order_by("is_over", "-created_at")
    races = races.annotate(saved=Count("racers__entry__result"))
    owing = racing.owing(lesson).intersection(pupil.pk for pupil in form.present)
    context = {"lesson": lesson, "form": form, "races": races, "owing": owing, "group": group}
    return render(request, "classroom/lessons/races.html", context)


@require_POST
def table_race(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    tablet = access.own_tablet(request, lesson_id)
    may_race = tablet.lesson.its_plan.takes_results and not tablet.lesson.paused
    race = racing.table_race(tablet, for_fun="for_fun" in request.POST) if may_race else None
    return live.leave_for(request, race.get_absolute_url() if race else reverse("tablet"))


@require_safe
def lesson_race(request: HttpRequest, lesson_id: UUID, race_id: UUID) -> HttpResponse:
    with visit(request, lesson_id, race_id, afresh=True) as venue:
        return pages.page(request, venue)


@require_safe
def lesson_race_live(request: HtmxRequest, lesson_id: UUID, race_id: UUID) -> HttpResponse:
    if polls.race_is_current(request, lesson_id, race_id):
        return live.unchanged()
    try:
        with visit(request, lesson_id, race_id) as venue:
            return pages.fragment(request, venue)
    except Http404:
        if not request.htmx:
            raise
        return live.leave_for(request, _way_out(request, lesson_id))


def _way_out(request: HttpRequest, lesson_id: UUID) -> str:
    """Where a screen goes when its race is discarded, or is no longer its to see."""
    try:
        return reverse("lesson_races", args=[access.own_lesson(request, lesson_id).pk])
    except Http404:
        if request.user.is_authenticated:
            return reverse("classes")
        if access.tablet_id(request) and not access.held_pass(request):
            return reverse("tablet")
        return way_home(request) if access.pass_kind(request) else reverse("classes")


@require_POST
def lesson_race_move(request: HttpRequest, lesson_id: UUID, race_id: UUID) -> HttpResponse:
    return pages.move(request, partial(visit, request, lesson_id, race_id))


@require_safe
def lesson_race_review(request: HttpRequest, lesson_id: UUID, race_id: UUID) -> HttpResponse:
    return pages.review(request, venue_of(*access.visited_race(request, lesson_id, race_id)))


@require_POST
def lesson_race_again(request: HttpRequest, lesson_id: UUID, race_id: UUID) -> HttpResponse:
    race, tablet = access.visited_race(request, lesson_id, race_id)
    venue = venue_of(race, tablet)
    if not venue.can_move:
        return redirect(race)
    if own := race.lesson.its_plan.race_again(race, tablet):
        return redirect(own)
    if tablet:
        return table_race(request, lesson_id)
    with transaction.atomic():
        lock_class(race.lesson.school_class_id)
        again = pages.again(request, venue, partial(racing.start_again, race))
    if again:
        return redirect(again)
    messages.info(request, _("Someone in that race is no longer here. Draw the racers afresh."))
    return redirect("lesson_races", lesson_id)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def discard_race(request: HttpRequest, lesson_id: UUID, race_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    race, form = lesson.races.filter(pk=race_id).first(), DiscardForm(request.POST)
    # The second tap of two finds it gone.
    if race is None:
        return redirect("lesson_races", lesson_id)
    if form.is_valid() and recording.discard(race, form.cleaned_data["results"]):
        messages.success(request, _("The race is discarded."))
        return redirect("lesson_races", lesson_id)
    going, staying = recording.at_stake(race)
    context: dict[str, object] = {
        "lesson": lesson,
        "race": race,
        "going": going,
        "staying": staying,
    }
    context["racers"] = race.racers.select_related("entry__pupil")
    context["has_changed"] = request.method == "POST"
    return render(request, "classroom/lessons/discard_race.html", context)
