"""A class's lessons, classes side by side, exports, and deleting a lesson."""

from collections.abc import Mapping
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Page, Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from classroom import access, repeats
from classroom.accounts import password_again
from classroom.lessons.changes import changing
from classroom.lessons.plans import PLANS
from classroom.models import Lesson, SchoolClass
from classroom.record import charts, comparison
from classroom.record.against_exact import secret_rules
from classroom.record.exports import Export
from classroom.record.pupil_results import pupil_rows
from classroom.record.spreadsheets import FORMATS, attachment
from classroom.record.unit import LESSONS_A_PAGE, Unit
from classroom.understanding.across_lessons import ClassOverview
from races.core.refusals import Refusal
from races.core.rules import Rules
from races.drawing import svg
from races.games import game_named
from races.languages import in_english
from races.refusals import explain

CLASSES_A_PAGE = 12


@login_required
@require_safe
@never_cache
def class_record(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.own_class(request, class_id)
    page = Paginator(school_class.lessons.started(), LESSONS_A_PAGE).get_page(
        request.GET.get("page")
    )
    lessons, secret = list(page), _secret_rules(request)
    overview = ClassOverview(school_class, lessons)
    own: dict[UUID, Mapping[str, object]] = {}
    for slug, plan in PLANS.items():
        own |= plan.cards([lesson for lesson in lessons if lesson.plan == slug])
    cards = [
        {
            "lesson": lesson,
            "is_secret": not secret.isdisjoint(lesson.its_plan.rules_to_reveal),
            "has_answers": lesson in overview.lessons,
            # Not while the lesson is open: this page may be on the projector.
            "belief": None if lesson.is_open else overview.commonest(lesson),
            **own.get(lesson.pk, {}),
        }
        for lesson in lessons
    ]
    charts.add_gauges(cards)
    context = {
        "school_class": school_class,
        "is_owner": access.owns(request, school_class),
        "is_shared": school_class.shares.exists(),
        "has_colleagues": access.colleagues_of(access.teacher(request)).exists(),
        "pupil_count": school_class.listed_pupils().count(),
        "unit": Unit(school_class.lessons.noting_work()),
        "page": page,
        "cards": cards,
        "secret_rules": secret,
        "overview": overview,
        "pupil_rows": pupil_rows(school_class, lessons),
    }
    return render(request, "classroom/record/class.html", context)


@login_required
@require_safe
@never_cache
def compare_classes(request: HttpRequest) -> HttpResponse:
    played = comparison.recent_rules(access.teacher(request))
    try:
        rules = _asked_rules(request) or next(iter(played), None)
    except Refusal as refusal:
        messages.error(request, explain(refusal))
        return redirect("compare_classes")
    if rules is None:
        return render(request, "classroom/record/compare.html")
    page = _classes_page(request, rules)
    sides = comparison.sides(list(page), rules)
    context = {
        "choices": {each.query: name for each, name in comparison.named([*played, rules]).items()},
        "rules": rules,
        "query": rules.query,
        "page": page,
        "sides": sides,
        "chart": sides and charts.for_the_page(sides),
        "is_secret": rules in _secret_rules(request),
    }
    return render(request, "classroom/record/compare.html", context)


@login_required
@require_safe
@never_cache
def compare_classes_chart(request: HttpRequest) -> HttpResponse:
    try:
        rules = _asked_rules(request)
    except Refusal as refusal:
        raise Http404 from refusal
    if not (rules and (sides := comparison.sides(list(_classes_page(request, rules)), rules))):
        raise Http404
    return svg.download(charts.class_averages(sides), f"dice-races-classes-{rules.game}.svg")


@login_required
@require_safe
@never_cache
def export_class(request: HttpRequest, class_id: UUID, kind: str) -> HttpResponse:
    return _download(request, access.own_class(request, class_id), None, kind)


@login_required
@require_safe
@never_cache
def export_lesson(request: HttpRequest, lesson_id: UUID, kind: str) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    return _download(request, lesson.school_class, lesson, kind)


@login_required
@require_safe
@never_cache
def export_class_answers(request: HttpRequest, class_id: UUID) -> HttpResponse:
    return _download_answers(_export(request, access.own_class(request, class_id), None))


@login_required
@require_safe
@never_cache
def export_lesson_answers(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_lesson(request, lesson_id)
    return _download_answers(_export(request, lesson.school_class, lesson))


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
@repeats.forgiven
def delete_lesson(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.lesson_as_owner(request, lesson_id)
    if request.method != "POST":
        counts = {"results": lesson.results.count(), "predictions": lesson.predictions.count()}
        return render(request, "classroom/record/delete_lesson.html", {"lesson": lesson, **counts})
    words = _("The lesson and its results have been deleted.")
    page = lesson.school_class.get_absolute_url()
    if asking := password_again.ask(request, _("Delete the lesson"), page):
        return asking
    return repeats.once(request, lambda: _delete(lesson), words, page)


def _delete(lesson: Lesson) -> None:
    # Under the lock, so that a result saved at this moment is not left behind.
    with changing(lesson):
        lesson.delete()


def _secret_rules(request: HttpRequest) -> set[Rules]:
    return set() if request.GET.get("exact") == "1" else secret_rules(access.teacher(request))


def _asked_rules(request: HttpRequest) -> Rules | None:
    if "game" not in request.GET:
        return None
    game = game_named(request.GET["game"])
    return game.rules({name: request.GET.get(name, "") for name in game.standard.options()})


def _classes_page(request: HttpRequest, rules: Rules) -> "Page[SchoolClass]":
    classes = comparison.classes_that_played(access.teacher(request), rules)
    return Paginator(classes, CLASSES_A_PAGE).get_page(request.GET.get("page"))


@in_english()
def _download(
    request: HttpRequest, school_class: SchoolClass, lesson: Lesson | None, kind: str
) -> HttpResponse:
    if kind not in FORMATS:
        raise Http404
    export = _export(request, school_class, lesson)
    return attachment(export.csv() if kind == "csv" else export.xlsx(), export.file_stem(), kind)


@in_english()
def _download_answers(export: Export) -> HttpResponse:
    return attachment(export.answers_csv(), export.file_stem("answers"), "csv")


def _export(request: HttpRequest, school_class: SchoolClass, lesson: Lesson | None) -> Export:
    return Export(school_class, lesson, names=request.GET.get("names") == "1")
