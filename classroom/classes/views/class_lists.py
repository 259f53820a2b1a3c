"""Pasting or uploading a class list. The browser sends the list again for each preview."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django_htmx.http import HttpResponseClientRedirect, retarget

from classroom import access
from classroom.class_lists.files import too_big
from classroom.class_lists.limits import LONGEST_NAME
from classroom.class_lists.sheets import Unreadable
from classroom.classes import classes, previews, pupils
from classroom.classes.choices import read_as_chosen
from classroom.classes.forms import NumbersForm, SourceForm
from classroom.classes.previews import PreviewForm
from classroom.models import SchoolClass, Teacher
from races.games import GAMES
from races.live import is_htmx
from races.names import tidy

_PAGE = "classroom/classes/class_list.html"


@login_required
def new_class(request: HttpRequest) -> HttpResponse:
    return _take_list(request, access.teacher(request), None)


@login_required
def import_list(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.own_class(request, class_id)
    return _take_list(request, access.teacher(request), school_class)


@never_cache
@sensitive_post_parameters()
@sensitive_variables()
def _take_list(
    request: HttpRequest, teacher: Teacher, school_class: SchoolClass | None
) -> HttpResponse:
    context: dict[str, Any] = {
        "school_class": school_class,
        "source": SourceForm(),
        "numbers": NumbersForm(),
        "games": GAMES.values(),
        "too_big": too_big(),
    }
    if request.method != "POST":
        return render(request, _PAGE, context)

    source = SourceForm(request.POST, request.FILES)
    if "numbered" in request.POST:
        numbers = context["numbers"] = NumbersForm(request.POST)
        if numbers.is_valid():
            source = SourceForm({"name": request.POST.get("name"), "text": numbers.text()})
    context["source"] = source
    shown = PreviewForm.posted(teacher, school_class, request.POST)
    if "then" in request.POST and shown and shown.is_valid() and not source.has_error("name"):
        try:
            return _go(request, _save(request, school_class, source, shown))
        except pupils.Refused as refusal:
            context["refusal"] = str(refusal)
    context |= _preview(request, school_class, source, shown, context["numbers"])

    if not is_htmx(request):
        return render(request, _PAGE, context)
    if "numbered" in request.POST:
        return retarget(render(request, f"{_PAGE}#fields", context), "#class-list")
    return render(request, "classroom/classes/preview.html", context)


def _preview(
    request: HttpRequest,
    school_class: SchoolClass | None,
    source: SourceForm,
    shown: PreviewForm | None,
    numbers: NumbersForm,
) -> dict[str, Any]:
    problems = [
        str(error)
        for form in (numbers, source)
        for errors in form.errors.values()
        for error in errors
    ]
    if numbers.errors or set(source.errors) - {"name"}:
        return {"problems": problems[:1]}
    content = source.source()
    class_name = school_class.name if school_class else source.cleaned_data.get("name", "")
    try:
        reading, choices = read_as_chosen(content, request.POST, class_name)
    except Unreadable as error:
        return {"problems": [str(error)]}
    found = {"reading": reading, "choices": choices, "problems": problems}
    if reading.needs_a_class:
        return found
    if reading.problem:
        return found | {"problems": [reading.problem]}
    teacher = access.teacher(request)
    return found | {"preview": previews.preview(teacher, school_class, reading.names, shown)}


def _save(
    request: HttpRequest, school_class: SchoolClass | None, source: SourceForm, shown: PreviewForm
) -> str:
    """Saves, and says where to go next."""
    if school_class:
        pupils.save_list(school_class, shown.lines(), shown.leaving(), seen=shown.draft.seen)
        messages.success(request, _("The class list is up to date."))
        return reverse("class_pupils", args=[school_class.pk])
    group = tidy(request.POST.get("group", "")[:LONGEST_NAME])
    name = source.cleaned_data["name"] or group or _("My class")
    made = classes.create(access.teacher(request), name, shown.lines(), key=shown.draft.key)
    if game := GAMES.get(request.POST.get("then", "")):
        return classes.start_game(made, game.standard).get_absolute_url()
    if request.POST["then"] == "rules":
        return reverse("new_lesson", query={"class": str(made.pk)})
    return reverse("classes")


def _go(request: HttpRequest, path: str) -> HttpResponse:
    return HttpResponseClientRedirect(path) if is_htmx(request) else redirect(path)
