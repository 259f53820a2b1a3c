"""A teacher's own account and, for the first teacher, their colleagues'."""

from typing import Any

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import PasswordChangeView
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classroom import access, repeats
from classroom.accounts import password_again, staff
from classroom.accounts.forms import ChangePasswordForm, InvitationForm
from classroom.models import Teacher
from classroom.models.teachers import Link
from classroom.school_data import consent
from races.addresses import site_address


@login_required
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    """A POST asks to see the links that are waiting, each of which opens an account."""
    if request.method == "POST":
        return _asking(request, _("Show the link")) or redirect(request.get_full_path())
    return _page(request, InvitationForm())


@method_decorator(never_cache, "dispatch")
class ChangePassword(PasswordChangeView):
    form_class = ChangePasswordForm
    template_name = "classroom/accounts/change_password.html"

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}

    def form_valid(self, form: ChangePasswordForm) -> HttpResponse:
        staff.set_password(form.user, form.cleaned_data["new_password1"])
        update_session_auth_hash(self.request, form.user)
        password_again.note_password(self.request)
        self.request.session["changed_password"] = True
        messages.success(self.request, _("Password changed. Other browsers are signed out."))
        return redirect("account")


@login_required
@require_POST
def invite(request: HttpRequest) -> HttpResponse:
    access.first_teacher(request)
    form = InvitationForm(request.POST)
    if not form.is_valid():
        return _page(request, form)
    return _asking(request, _("Make a link")) or _show(staff.invite(form.cleaned_data["note"]))


@login_required
@require_POST
def cancel_link(request: HttpRequest, link_id: int) -> HttpResponse:
    access.first_teacher(request)
    if asking := _asking(request, _("Cancel the link")):
        return asking
    Link.objects.filter(pk=link_id).delete()
    messages.success(request, _("That link no longer works."))
    return redirect("account")


@login_required
@require_POST
def offer_reset(request: HttpRequest, teacher_id: int) -> HttpResponse:
    colleague = access.colleague(request, teacher_id, is_active=True)
    return _asking(request, _("Make a reset link")) or _show(staff.offer_reset(colleague))


@login_required
@require_POST
def switch_off(request: HttpRequest, teacher_id: int) -> HttpResponse:
    colleague = access.colleague(request, teacher_id)
    if asking := _asking(request, _("Switch off %(name)s") % {"name": colleague}):
        return asking
    staff.switch_off(colleague)
    messages.success(request, _("Account switched off. Its classes are kept."))
    return redirect("account")


@login_required
@require_POST
def switch_on(request: HttpRequest, teacher_id: int) -> HttpResponse:
    colleague = access.colleague(request, teacher_id)
    if asking := _asking(request, _("Switch on %(name)s") % {"name": colleague}):
        return asking
    staff.switch_on(colleague)
    messages.success(request, _("Account switched on."))
    return redirect("account")


@login_required
@repeats.forgiven
def delete_colleague(request: HttpRequest, teacher_id: int) -> HttpResponse:
    colleague = access.colleague(request, teacher_id, is_active=False)
    if request.method != "POST":
        shared = colleague.classes.exclude(shares=None).count()
        context = {"colleague": colleague, "shared": shared}
        return render(request, "classroom/accounts/delete_colleague.html", context)
    if asking := _asking(request, _("Delete for good")):
        return asking
    words = _("The account and its classes are deleted.")
    return repeats.once(request, lambda: staff.delete(colleague), words, reverse("account"))


def _asking(request: HttpRequest, deed: str) -> HttpResponse | None:
    return password_again.ask(request, deed, reverse("account"))


def _show(link: Link) -> HttpResponse:
    return redirect(f"{reverse('account')}?show={link.pk}#link-{link.pk}")


def _page(request: HttpRequest, form: InvitationForm) -> HttpResponse:
    teacher = access.teacher(request)
    context: dict[str, object] = {"held_back": consent.held_back(teacher)}
    if teacher.is_superuser:
        colleagues = Teacher.objects.exclude(pk=teacher.pk).annotate(class_count=Count("classes"))
        site = site_address(request)
        context |= {
            "form": form,
            "colleagues": colleagues.order_by("-is_active", "username"),
            "links": Link.objects.usable().exclude(expires_at=None).select_related("teacher"),
            "site": site or request.build_absolute_uri("/").rstrip("/"),
            "shows_links": password_again.is_fresh(request),
            "is_reachable": site is not None,
        }
    return render(request, "classroom/accounts/account.html", context)
