"""A class's pupils. Messages name nobody, as they travel in a cookie or the session."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from classroom import access
from classroom.class_lists.names import split_whole
from classroom.classes import classes, pupils
from classroom.classes.forms import ClassNameForm, NewPupilForm, PupilNamesForm
from classroom.models import Pupil, SchoolClass


@login_required
def class_pupils(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.own_class(request, class_id)
    if request.method != "POST":
        return _page(request, school_class)
    names = PupilNamesForm(list(school_class.listed_pupils()), request.POST)
    if not names.is_valid():
        messages.error(request, _("Nothing was saved. Check the names marked in red."))
        return _page(request, school_class, names=names)
    action, ticked = request.POST.get("action", "save"), _ticked(request, school_class)
    try:
        with transaction.atomic():
            # Whichever button was pressed, names that were typed are not lost.
            if renamed := names.renamed():
                pupils.rename(school_class, renamed)
            done = _act(request, school_class, action, ticked)
    except pupils.Refused as refusal:
        messages.error(request, str(refusal))
        return _page(request, school_class, names=names)
    if action == "erase":
        return _ask_to_erase(request, school_class)
    messages.success(request, done)
    return redirect("class_pupils", school_class.pk)


def _act(request: HttpRequest, school_class: SchoolClass, action: str, ticked: list[Pupil]) -> str:
    count = len(ticked)
    if action != "save" and not ticked:
        raise pupils.Refused(_("Tick some pupils first."))
    if action == "remove":
        pupils.remove(school_class, ticked)
        return ngettext("%d pupil removed.", "%d pupils removed.", count) % count
    if action == "put-back":
        pupils.put_back(school_class, ticked)
        return ngettext("%d pupil put back.", "%d pupils put back.", count) % count
    if action == "move":
        to = {each.pk.hex: each for each in _other_classes(school_class)}.get(
            request.POST.get("to", "")
        )
        if to is None:
            raise pupils.Refused(_("Choose a class to move them to."))
        pupils.move(school_class, ticked, to)
        return ngettext("%d pupil moved.", "%d pupils moved.", count) % count
    return _("The names are saved.")


def _ask_to_erase(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    ticked = _ticked(request, school_class)
    elsewhere = Pupil.objects.filter(person__in=[pupil.person for pupil in ticked], listed=True)
    context = {
        "school_class": school_class,
        "pupils": ticked,
        "elsewhere": elsewhere.exclude(school_class=school_class).select_related("school_class"),
    }
    return render(request, "classroom/classes/erase.html", context)


@login_required
@require_POST
def add_pupil(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.own_class(request, class_id)
    form = NewPupilForm(request.POST, auto_id="new-%s")
    if form.is_valid():
        name = split_whole(form.cleaned_data["name"])
        try:
            pupils.add(school_class, name, key=form.cleaned_data["key"])
        except pupils.Refused as refusal:
            form.add_error("name", str(refusal))
        else:
            messages.success(request, _("The pupil is added, at the end of the list."))
            return redirect("class_pupils", school_class.pk)
    return _page(request, school_class, new_pupil=form)


@login_required
@require_POST
def erase_pupils(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.own_class(request, class_id)
    pupils.erase(_ticked(request, school_class))
    messages.success(request, _("Erased. Their results still count, with no name."))
    return redirect("class_pupils", school_class.pk)


@login_required
@require_POST
def rename_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.own_class(request, class_id)
    form = ClassNameForm(request.POST)
    if not form.is_valid():
        return _page(request, school_class, class_name=form)
    classes.rename(school_class, form.cleaned_data["name"])
    messages.success(request, _("The class is renamed."))
    return redirect("class_pupils", school_class.pk)


def _ticked(request: HttpRequest, school_class: SchoolClass) -> list[Pupil]:
    keys = set(request.POST.getlist("pupil"))
    return [pupil for pupil in school_class.pupils.all() if pupil.pk.hex in keys]


def _other_classes(school_class: SchoolClass) -> QuerySet[SchoolClass]:
    others = SchoolClass.objects.filter(teacher=school_class.teacher_id, archived_at=None)
    return others.exclude(pk=school_class.pk)


def _page(request: HttpRequest, school_class: SchoolClass, **forms: Any) -> HttpResponse:
    everyone = list(school_class.pupils.all())
    context = {
        "school_class": school_class,
        "names": PupilNamesForm([pupil for pupil in everyone if pupil.listed]),
        "removed": [pupil for pupil in everyone if not pupil.listed],
        "ticked": request.POST.getlist("pupil"),
        "other_classes": _other_classes(school_class),
        "new_pupil": NewPupilForm(auto_id="new-%s"),
        "class_name": ClassNameForm(initial={"name": school_class.name}),
    }
    return render(request, "classroom/classes/pupils.html", context | forms)
