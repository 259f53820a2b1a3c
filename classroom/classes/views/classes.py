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
from classroom.accounts import password_again
from classroom.classes import classes
from classroom.classes.forms import QuickStartForm
from classroom.classes.views.class_lists import new_class
from classroom.lessons.plans import PLANS
from classroom.models import Lesson, Result, SchoolClass
from classroom.models.lessons import FIRST_PLAN
from classroom.record.unit import Unit
from classroom.sharing.copies import as_lesson
from races.games import GAMES, NoSuchGame
from races.live import HtmxRequest


@login_required
def home(request: HtmxRequest) -> HttpResponse:
    teacher = access.teacher(request)
    in_use = Lesson.objects.filter(school_class__archived_at=None).noting_work()
    found = (
        access.classes_of(teacher)
        .annotate(size=Count("pupils", filter=Q(pupils__listed=True)))
        .select_related("teacher")
        .prefetch_related(Prefetch("lessons", in_use), "shares__teacher")
        .order_by("name", "created_at")
    )
    offers = [(offer, as_lesson(offer)) for offer in teacher.offers.select_related("sender")]
    if not (found or offers):
        return new_class(request)
    context = {
        "classes": [_card(each) for each in found if not each.archived_at],
        "archived": [each for each in found if each.archived_at],
        "offers": offers,
        "games": GAMES.values(),
    }
    return render(request, "classroom/classes/home.html", context)


def _card(school_class: SchoolClass) -> dict[str, object]:
    lessons = school_class.lessons.all()
    unit = Unit(lessons)
    part = unit.next
    return {
        "school_class": school_class,
        "open": [lesson for lesson in lessons if lesson.is_open],
        "prepared": [lesson for part in unit.parts for lesson in part.prepared],
        # The games' own buttons start the first plan.
        "untaught": part.plan
        if part and part.is_untouched and part.plan.slug != FIRST_PLAN
        else None,
    }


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
    game, plan = form.cleaned_data["game"], form.cleaned_data["plan"]
    if PLANS[plan].setup_form:
        chosen = {"class": str(school_class.pk), "game": game, "plan": plan}
        return redirect(reverse("new_lesson", query=chosen))
    return redirect(classes.start_game(school_class, GAMES[game].standard, plan))


@login_required
@require_POST
def archive_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classes.archive(access.class_as_owner(request, class_id))
    messages.success(request, _("The class is archived. Its results are kept."))
    return redirect("classes")


@login_required
@require_POST
def restore_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    classes.bring_back(access.class_as_owner(request, class_id))
    messages.success(request, _("The class is back."))
    return redirect("classes")


@login_required
@repeats.forgiven
def delete_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.class_as_owner(request, class_id)
    if request.method == "POST":
        back = reverse("class_pupils", args=[school_class.pk])
        if asking := password_again.ask(request, _("Delete for good"), back):
            return asking
        delete = partial(classes.delete, school_class)
        return repeats.once(request, delete, _("The class is deleted."), reverse("classes"))
    context = {
        "school_class": school_class,
        "results": Result.objects.filter(lesson__school_class=school_class).count(),
    }
    return render(request, "classroom/classes/delete.html", context)
