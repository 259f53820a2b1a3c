"""A class's pupils. Messages name nobody, as they travel in a cookie or the session."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classroom import access
from classroom.class_lists.names import split_whole
from classroom.classes import classes, pupils
from classroom.classes.forms import ClassNameForm, NewPupilForm, PupilNamesForm, TickedForm
from classroom.classes.views.confirming import ask_to_erase
from classroom.lessons.changes import lock_class
from classroom.models import Pupil, SchoolClass

_OWNERS_OWN = {"move", "merge", "erase"}


@login_required
@never_cache
def class_pupils(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.own_class(request, class_id)
    if request.method != "POST":
        return _page(request, school_class)
    try:
        with transaction.atomic():
            # All that a move may write to, so that two moves never wait for each other.
            lock_class(school_class.pk, *_other_classes(school_class).values_list("pk", flat=True))
            names = PupilNamesForm(list(school_class.listed_pupils()), request.POST)
            if not names.is_valid():
                raise pupils.Refused(_("Nothing was saved. Check the names marked in red."))
            # Whichever button was pressed, names that were typed are not lost.
            if renamed := names.renamed():
                pupils.rename(school_class, renamed)
            ticked = TickedForm(school_class, request.POST)
            if ticked.asks in _OWNERS_OWN and not access.owns(request, school_class):
                raise pupils.Refused(_("Only the class’s owner can move, merge or erase pupils."))
            done = _act(school_class, ticked)
    except pupils.Refused as refusal:
        messages.error(request, str(refusal))
        names = PupilNamesForm(list(school_class.listed_pupils()), request.POST)
        return _page(request, school_class, names=names)
    if ticked.asks == "erase":
        return ask_to_erase(request, school_class, ticked.pupils)
    if ticked.asks == "merge":
        both = {"pupil": [pupil.pk.hex for pupil in ticked.pupils]}
        return redirect(reverse("merge_pupils", args=[school_class.pk], query=both))
    if ticked.asks == "save" and names.renames_a_leaver:
        messages.warning(request, _("A pupil has left this list, so their new name was not saved."))
    else:
        messages.success(request, done)
    return redirect("class_pupils", school_class.pk)


def _act(school_class: SchoolClass, form: TickedForm) -> str:
    action, ticked, count = form.asks, form.pupils, len(form.pupils)
    if action != "save" and not ticked:
        raise pupils.Refused(_("Tick some pupils first."))
    if action == "merge" and count != 2:
        raise pupils.Refused(_("Tick the two names that are one pupil."))
    if action == "remove":
        pupils.remove(school_class, ticked)
        return ngettext("%d pupil removed.", "%d pupils removed.", count) % count
    if action == "put-back":
        pupils.put_back(school_class, ticked)
        return ngettext("%d pupil put back.", "%d pupils put back.", count) % count
    if action == "keep-apart":
        pupils.keep_apart(school_class, ticked)
        return _("They stay as two pupils.")
    if action == "move":
        return _move(school_class, ticked, form.cleaned_data["to"])
    return _("The names are saved.")


def _move(school_class: SchoolClass, ticked: list[Pupil], key: str) -> str:
    to = {each.pk.hex: each for each in _other_classes(school_class)}.get(key)
    if to is None:
        raise pupils.Refused(_("Choose a class to move them to."))
    there = pupils.move(school_class, ticked, to)
    words = [ngettext("%d pupil moved.", "%d pupils moved.", len(ticked)) % len(ticked)]
    if there:
        was = ngettext("%d was on that list already.", "%d were on that list already.", there)
        words.append(was % there)
    if to.pupils.filter(may_be__isnull=False).exists():
        words.append(_("That class’s Pupils page has a question about two names that are alike."))
    return " ".join(words)


@login_required
@require_POST
def add_pupil(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.own_class(request, class_id)
    form = NewPupilForm(request.POST, auto_id="new-%s")
    if form.is_valid():
        name, key, same_as = (form.cleaned_data[field] for field in ("name", "key", "same_as"))
        try:
            added = pupils.add(school_class, split_whole(name), key=key, same_as=same_as)
        except pupils.AlreadyHere as here:
            return _page(request, school_class, new_pupil=form, already_here=here.pupils)
        except pupils.Refused as refusal:
            form.add_error("name", str(refusal))
        else:
            known = _(
                "The class knew that pupil already. They are on the list, with their results."
            )
            messages.success(
                request, _("The pupil is added, at the end of the list.") if added else known
            )
            return redirect("class_pupils", school_class.pk)
    return _page(request, school_class, new_pupil=form)


@login_required
@require_POST
def rename_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.class_as_owner(request, class_id)
    form = ClassNameForm(school_class, request.POST)
    if not form.is_valid():
        return _page(request, school_class, class_name=form)
    classes.rename(school_class, form.cleaned_data["name"])
    messages.success(request, _("The class’s name is saved."))
    return redirect("class_pupils", school_class.pk)


def _other_classes(school_class: SchoolClass) -> QuerySet[SchoolClass]:
    others = access.owners_classes(school_class).filter(archived_at=None)
    return others.exclude(pk=school_class.pk)


def _page(request: HttpRequest, school_class: SchoolClass, **forms: Any) -> HttpResponse:
    everyone, is_owner = list(school_class.pupils.all()), access.owns(request, school_class)
    context = {
        "school_class": school_class,
        "names": PupilNamesForm([pupil for pupil in everyone if pupil.listed]),
        "removed": [pupil for pupil in everyone if not pupil.listed],
        "ticked": TickedForm(school_class, request.POST).keys,
        "doubts": school_class.pupils.filter(may_be__isnull=False).select_related("may_be"),
        "is_owner": is_owner,
        "other_classes": _other_classes(school_class) if is_owner else [],
        "new_pupil": NewPupilForm(auto_id="new-%s"),
        "class_name": ClassNameForm(school_class),
    }
    return render(request, "classroom/classes/pupils.html", context | forms)
