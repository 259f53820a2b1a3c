"""Merging and erasing pupils. Neither can be undone, so each has a page that asks first."""

from collections.abc import Sequence
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classroom import access, repeats
from classroom.accounts import password_again
from classroom.classes import pupils
from classroom.classes.forms import TickedForm
from classroom.models import Pupil, SchoolClass


@login_required
@never_cache
@repeats.forgiven
def merge_pupils(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.class_as_owner(request, class_id)
    form = TickedForm(school_class, request.POST or request.GET)
    if len(form.pupils) != 2:
        return _out_of_date(request, school_class)
    if request.method != "POST":
        first, second = (_lessons_of(pupil) for pupil in form.pupils)
        context = {
            "school_class": school_class,
            "pupils": form.pupils,
            "together": len(first & second),
        }
        return render(request, "classroom/classes/merge.html", context)
    named, other = sorted(form.pupils, key=lambda pupil: pupil.pk.hex != form.cleaned_data["to"])
    words = _("They are one pupil now, with all their results.")
    page = reverse("class_pupils", args=[school_class.pk])
    if asking := password_again.ask(request, _("Yes, same pupil"), page):
        return asking
    return repeats.once(request, lambda: pupils.merge(school_class, named, other), words, page)


def ask_to_erase(
    request: HttpRequest, school_class: SchoolClass, ticked: Sequence[Pupil]
) -> HttpResponse:
    rows = Pupil.objects.filter(person__in=[pupil.person for pupil in ticked])
    owned = access.owners_classes(school_class)
    moved = rows.filter(school_class__in=owned, listed=True)
    # They were moved to or from a class that has since changed hands.
    handed_over = rows.exclude(school_class__in=owned).order_by("school_class__teacher__username")
    context = {
        "school_class": school_class,
        "pupils": ticked,
        "moved": moved.exclude(school_class=school_class).select_related("school_class"),
        "other_owners": handed_over.values_list(
            "school_class__teacher__username", flat=True
        ).distinct(),
        "alike": pupils.elsewhere(school_class, ticked),
    }
    return render(request, "classroom/classes/erase.html", context)


@login_required
@require_POST
def erase_pupils(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.class_as_owner(request, class_id)
    form = TickedForm(school_class, request.POST)
    if form.is_stale:
        return _out_of_date(request, school_class)
    alike = pupils.elsewhere(school_class, form.pupils)
    if form.cleaned_data["offered"]:
        alike = {pupil: pupil.pk.hex in form.cleaned_data["also"] for pupil in alike}
    everyone = [*form.pupils, *filter(alike.get, alike)]
    words = _("Erased. Their results still count, with no name.")
    page = reverse("class_pupils", args=[school_class.pk])
    if asking := password_again.ask(request, _("Erase for good"), page):
        return asking
    return repeats.once(request, lambda: pupils.erase(everyone), words, page)


def _lessons_of(pupil: Pupil) -> set[UUID]:
    work = (pupil.results.all(), pupil.predictions.all(), pupil.attendance.filter(absent=False))
    return {row.lesson_id for rows in work for row in rows}


def _out_of_date(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    if answer := repeats.earlier_answer(request):
        return answer
    messages.info(request, _("That page was out of date. This is the class as it is now."))
    return redirect("class_pupils", school_class.pk)
