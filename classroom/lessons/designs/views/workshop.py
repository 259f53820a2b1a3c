"""Where a table builds, tests and hands in its course: on its tablet, or else at the board."""

from collections.abc import Callable
from functools import wraps
from typing import NamedTuple
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classroom import access
from classroom.lessons.designs import building, owners
from classroom.lessons.designs.bench import BriefBench
from classroom.lessons.designs.briefs import brief_of
from classroom.lessons.designs.forms import HandInForm, RunTestForm, SeenForm
from classroom.lessons.designs.gallery import CourseCard
from classroom.lessons.designs.tryouts import tryouts
from classroom.models import Lesson, TableDesign, Tablet
from classroom.passes import routes
from races import live


class Workplace(NamedTuple):
    design: TableDesign
    # None at the board.
    tablet: Tablet | None

    @property
    def home(self) -> str:
        return _home(self.design.lesson, self.tablet)

    def url(self, route: str) -> str:
        return reverse(route, args=[self.design.lesson_id, self.design.number])

    def render(self, request: HttpRequest, page: str, **context: object) -> HttpResponse:
        lesson = self.design.lesson
        shown = {"place": self, "design": self.design, "lesson": lesson, "brief": brief_of(lesson)}
        return render(request, f"classroom/lessons/designs/{page}.html", shown | context)


def _home(lesson: Lesson, tablet: Tablet | None) -> str:
    return reverse("tablet") if tablet else lesson.get_absolute_url()


def _at_work(view: Callable[[HttpRequest, Workplace], HttpResponse]) -> Callable[..., HttpResponse]:
    """A table's design opens to its makers' tablets alone, so its words never reach a board."""

    @never_cache
    @wraps(view)
    def found(request: HttpRequest, lesson_id: UUID, number: int) -> HttpResponse:
        lesson, tablet = access.attended_lesson(request, lesson_id)
        design = lesson.designs.filter(number=number).first()
        if design and design.at_board and access.teaches(request, lesson):
            place = Workplace(design, None)
        elif design and tablet and owners.is_at(design, tablet):
            place = Workplace(design, tablet)
        elif routes.route_of(request) == "edit_table_design":
            # The designer would take a page of any other kind for dropped Wi-Fi.
            raise BadRequest("This screen has no such design.")
        else:
            return live.leave_for(request, _home(lesson, tablet))
        try:
            return view(request, place)
        except building.NotDone as why:
            messages.warning(request, str(why))
            return redirect(place.url("design_tests") if lesson.is_open else place.home)

    return found


@require_POST
def start(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson, tablet = access.attended_lesson(request, lesson_id)
    is_board = "at_board" in request.POST and access.teaches(request, lesson)
    tablet = None if is_board else tablet
    if lesson.its_plan.takes_designs and (is_board or tablet):
        try:
            design = building.start_at(tablet) if tablet else building.start_at_board(lesson)
        except building.NotDone as why:
            messages.warning(request, str(why))
        else:
            return live.leave_for(request, design.get_absolute_url())
    return live.leave_for(request, _home(lesson, tablet))


@require_safe
@_at_work
def workshop(request: HttpRequest, place: Workplace) -> HttpResponse:
    design, tablet = place
    if design.is_handed_in:
        card = CourseCard(design, brief_of(design.lesson), shows_exact=design.is_revealed)
        hides_name = tablet is None and not design.is_name_allowed
        return place.render(request, "handed_in", card=card, hides_name=hides_name)
    is_shared = tablet and owners.is_shared(design, tablet)
    bench = BriefBench.as_stored(design)
    return place.render(request, "workshop", bench=bench, is_shared=is_shared)


@require_POST
@_at_work
def edit(request: HttpRequest, place: Workplace) -> HttpResponse:
    design, tablet = place
    bench, form = BriefBench(design, request.POST), SeenForm(request.POST)
    seen = form.cleaned_data["version"] if form.is_valid() else None
    try:
        building.save(design, tablet, seen, bench.design)
    except building.NotDone as why:
        bench = BriefBench.as_stored(design, bench.tool)
        bench.words, bench.is_warning = str(why), True
    bench.carried = {"version": design.version}
    return bench.reply(request)


@require_POST
@_at_work
def split(request: HttpRequest, place: Workplace) -> HttpResponse:
    design, tablet = place
    return redirect(building.split_off(design, tablet) if tablet else design)


@require_http_methods(["GET", "HEAD", "POST"])
@_at_work
def tests(request: HttpRequest, place: Workplace) -> HttpResponse:
    design, tablet = place
    bench, form = BriefBench.as_stored(design), RunTestForm(request.POST)
    if design.is_handed_in or not (rules := bench.rules):
        return redirect(design)
    if request.method == "POST":
        if "race" in request.POST and design.lesson.is_open:
            return redirect(building.race_on_screen(design.lesson, tablet, rules))
        if form.is_valid():
            sent = form.cleaned_data
            building.run_test(design, tablet, sent["version"], rules, sent["test"])
        return redirect(request.path)
    tried = tryouts(design, bench.brief)
    run = sum(len(each.tests) for each in tried)
    return place.render(
        request,
        "tests",
        bench=bench,
        now=next((each for each in tried if each.rules == rules), None),
        earlier=[each for each in tried if each.rules != rules],
        next_test=run + 1,
        left=design.tests_allowed - run,
    )


@require_http_methods(["GET", "HEAD", "POST"])
@_at_work
def hand_in(request: HttpRequest, place: Workplace) -> HttpResponse:
    design, tablet = place
    bench = BriefBench.as_stored(design)
    if not (rules := bench.rules) or (design.is_handed_in and request.method != "POST"):
        return redirect(design)
    kept = {name: getattr(design, name) for name in ("version", "name", "reason")}
    kept["prediction"] = None if design.prediction is None else f"{design.prediction:g}"
    sent = request.POST if request.method == "POST" else None
    form = HandInForm(bench.brief, sent, initial=kept)
    if form.is_valid():
        try:
            building.hand_in(design, tablet, rules, **form.cleaned_data)
        except building.NotDone as why:
            if design.is_handed_in:
                raise
            # Their words stay, beside the course as it now is.
            form.add_error(None, str(why))
            form.data = {**request.POST.dict(), "version": design.version}
            bench = BriefBench.as_stored(design)
        else:
            return redirect(place.home)
    now = next((each for each in tryouts(design, bench.brief) if each.rules == rules), None)
    return place.render(request, "hand_in", bench=bench, form=form, now=now)


@require_POST
@_at_work
def take_back(request: HttpRequest, place: Workplace) -> HttpResponse:
    building.take_back(*place)
    return redirect(place.design)
