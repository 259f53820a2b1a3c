"""The teacher's home, and what can be done to a whole class."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count, Prefetch, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import access, repeats
from classroom.classes import classes
from classroom.classes.forms import QuickStartForm
from classroom.classes.views.class_lists import new_class
from classroom.models import Lesson, Result
from races.games import GAMES, NoSuchGame
from races.live import HtmxRequest


@login_required
def home(request: HtmxRequest) -> HttpResponse:
    teacher = access.teacher(request)
    open_lessons = Prefetch("lessons", Lesson.objects.open(), "open_lessons")
    found = (
        teacher.classes.annotate(size=Count("pupils", filter=Q(pupils__listed=True)))
        .prefetch_related(open_lessons)
        .order_by("name", "created_at")
    )
    if not found:
        return new_class(request)
    context = {
        "classes": [each for each in found if not each.archived_at],
        "archived": [each for each in found if each.archived_at],
        "games": GAMES.values(),
    }
    return render(request, "classroom/classes/home.html", context)


@login_required
@require_POST
def start_game(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.own_class(request, class_id)
    form = QuickStartForm(request.POST)
    if not form.is_valid():
        raise NoSuchGame
    if school_class.archived_at:
        messages.error(request, _("That class is archived. Bring it back to start a lesson."))
        return redirect("classes")
    rules = GAMES[form.cleaned_data["game"]].standard
    return redirect(classes.start_game(school_class, rules, form.cleaned_data["plan"]))


@login_required
@require_POST
def archive_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classes.archive(access.own_class(request, class_id))
    messages.success(request, _("The class is archived. Its results are kept."))
    return redirect("classes")


@login_required
@require_POST
def restore_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classes.bring_back(access.own_class(request, class_id))
    messages.success(request, _("The class is back."))
    return redirect("classes")


@login_required
@repeats.forgiven
def delete_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.own_class(request, class_id)
    if request.method == "POST":
        delete = partial(classes.delete, school_class)
        return repeats.once(request, delete, _("The class is deleted."), reverse("classes"))
    context = {
        "school_class": school_class,
        "results": Result.objects.filter(lesson__school_class=school_class).count(),
    }
    return render(request, "classroom/classes/delete.html", context)
