"""Pasting or uploading a class list. The browser sends the list again for each preview."""

from functools import partial
from typing import Any
from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters, sensitive_variables
from django_htmx.http import retarget

from classroom import access, repeats
from classroom.class_lists.files import too_big
from classroom.class_lists.sheets import Unreadable
from classroom.classes import classes, previews, pupils
from classroom.classes.choices import read_as_chosen
from classroom.classes.forms import NumbersForm, SourceForm
from classroom.classes.previews import PreviewForm
from classroom.models import SchoolClass, Teacher
from races.games import GAMES
from races.live import HtmxRequest, leave_for

_PAGE = "classroom/classes/class_list.html"


@login_required
def new_class(request: HtmxRequest) -> HttpResponse:
    return _take_list(request, access.teacher(request), None)


@login_required
def import_list(request: HtmxRequest, class_id: UUID) -> HttpResponse:
    school_class = access.own_class(request, class_id)
    return _take_list(request, access.teacher(request), school_class)


@never_cache
@sensitive_post_parameters()
@sensitive_variables()
def _take_list(
    request: HtmxRequest, teacher: Teacher, school_class: SchoolClass | None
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

    sent = source = SourceForm(request.POST, request.FILES)
    if sent.wants_numbers:
        numbers = context["numbers"] = NumbersForm(request.POST)
        if numbers.is_valid():
            source = SourceForm({"name": sent["name"].data, "text": numbers.text()})
    context["source"] = source
    shown = PreviewForm.posted(teacher, school_class, request.POST)
    if sent.wants_saving and shown and shown.is_valid():
        try:
            return _save(request, school_class, sent, shown)
        except pupils.Refused as refusal:
            if answer := repeats.earlier_answer(request):
                return answer
            context["refusal"] = str(refusal)
    context |= _preview(request, school_class, source, shown, context["numbers"])

    if not request.htmx:
        return render(request, _PAGE, context)
    if sent.wants_numbers:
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
) -> HttpResponse:
    lines = shown.lines()
    if school_class:
        save = partial(
            pupils.save_list, school_class, lines, shown.leaving(), seen=shown.draft.seen
        )
        page = reverse("class_pupils", args=[school_class.pk])
        return repeats.once(request, save, _("The class list is up to date."), page)
    made = classes.create(access.teacher(request), source.class_name(), lines, key=shown.draft.key)
    if game := GAMES.get(source["then"].data):
        return leave_for(request, classes.start_game(made, game.standard).get_absolute_url())
    if source["then"].data == "rules":
        return leave_for(request, reverse("new_lesson", query={"class": str(made.pk)}))
    return leave_for(request, reverse("classes"))
