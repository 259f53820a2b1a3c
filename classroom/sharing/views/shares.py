"""Who teaches a class: sharing it, leaving it and handing it over."""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from classroom import access, repeats
from classroom.accounts import password_again
from classroom.models import SchoolClass, Teacher
from classroom.sharing import shares
from classroom.sharing.forms import ColleagueForm, HeirForm, LeaversClassesForm


@login_required
@require_safe
def class_teachers(request: HttpRequest, class_id: UUID) -> HttpResponse:
    return _page(request, access.own_class(request, class_id))


@login_required
@require_POST
def share_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.class_as_owner(request, class_id)
    form = ColleagueForm(access.colleagues_of(school_class.teacher), request.POST)
    if not form.is_valid():
        return _page(request, school_class, sharing=form)
    colleague = form.cleaned_data["colleague"]
    deed = _("Share with %(name)s") % {"name": colleague}
    if asking := password_again.ask(request, deed, _address(school_class)):
        return asking
    shares.share(school_class, colleague)
    messages.success(request, _("Shared. Your colleague will find it in My classes."))
    return redirect(_address(school_class))


@login_required
@require_POST
def unshare_class(request: HttpRequest, class_id: UUID, teacher_id: int) -> HttpResponse:
    school_class = access.class_as_owner(request, class_id)
    if share := school_class.shares.filter(teacher=teacher_id).first():
        deed = _("Stop sharing with %(name)s") % {"name": share.teacher}
        if asking := password_again.ask(request, deed, _address(school_class)):
            return asking
        shares.unshare(school_class, share.teacher)
    messages.success(request, _("They can no longer open this class. Their lessons stay in it."))
    return redirect(_address(school_class))


@login_required
@require_POST
@repeats.forgiven
def leave_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.class_as_co_teacher(request, class_id)
    if asking := password_again.ask(request, _("Leave this class"), _address(school_class)):
        return asking
    leave = partial(shares.unshare, school_class, access.teacher(request))
    return repeats.once(request, leave, _("You have left the class."), reverse("classes"))


@login_required
@require_POST
@repeats.forgiven
def hand_over_class(request: HttpRequest, class_id: UUID) -> HttpResponse:
    school_class = access.class_as_owner(request, class_id)
    form = HeirForm(access.colleagues_of(school_class.teacher), request.POST, auto_id="heir-%s")
    if not form.is_valid():
        return _page(request, school_class, handing=form)
    heir, stays = form.cleaned_data["colleague"], form.cleaned_data["stays"]
    if asking := password_again.ask(request, _handing_to(heir), _address(school_class)):
        return asking
    hand_over = partial(shares.hand_over, [school_class], heir, stays=stays)
    page = _address(school_class) if stays else reverse("classes")
    return repeats.once(request, hand_over, _("The class is handed over."), page)


@login_required
def hand_over_classes(request: HttpRequest, teacher_id: int) -> HttpResponse:
    """The first teacher sees the classes' names, and nothing that is in them."""
    leaver = access.colleague(request, teacher_id, is_active=False)
    is_sent = request.method == "POST"
    form = LeaversClassesForm(
        leaver, access.colleagues_of(leaver), request.POST if is_sent else None
    )
    if not form.is_valid():
        if is_sent and (answer := repeats.earlier_answer(request)):
            return answer
        context = {"leaver": leaver, "form": form, "rows": list(form.rows())}
        return render(request, "classroom/sharing/leaver.html", context)
    heir, classes = form.cleaned_data["colleague"], list(form.cleaned_data["classes"])
    if asking := password_again.ask(request, _handing_to(heir), request.path):
        return asking
    count = len(classes)
    words = ngettext("%d class is handed over.", "%d classes are handed over.", count) % count
    after = request.path if leaver.classes.count() > count else reverse("account")
    return repeats.once(request, partial(shares.hand_over, classes, heir), words, after)


def _handing_to(heir: Teacher) -> str:
    return _("Hand over to %(name)s") % {"name": heir}


def _address(school_class: SchoolClass) -> str:
    return reverse("class_teachers", args=[school_class.pk])


def _page(request: HttpRequest, school_class: SchoolClass, **forms: ColleagueForm) -> HttpResponse:
    colleagues = access.colleagues_of(access.teacher(request))
    context = {
        "school_class": school_class,
        "is_owner": access.owns(request, school_class),
        "shares": school_class.shares.select_related("teacher"),
        "sharing": ColleagueForm(colleagues.exclude(shares__school_class=school_class)),
        "handing": HeirForm(colleagues, auto_id="heir-%s"),
    }
    return render(request, "classroom/sharing/teachers.html", context | forms)
