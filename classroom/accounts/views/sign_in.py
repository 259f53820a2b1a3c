"""The ways in for a teacher: a password, or a one-time link."""

from django.conf import settings
from django.contrib import auth, messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from classroom.accounts import staff, throttles
from classroom.accounts.devices import device_of, with_device
from classroom.accounts.forms import NewPasswordForm, SignInForm, SignUpForm
from classroom.models import Teacher
from classroom.models.teachers import Purpose
from races import throttle


@never_cache
@sensitive_post_parameters()
def sign_in(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated and request.method != "POST":
        return redirect(_next_page(request))
    device, status = device_of(request), 200
    form = SignInForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            paid = throttles.pay_for_password(request, device, form.cleaned_data["username"])
        except throttle.UsedUp as used_up:
            form.add_error(None, too_many_passwords(used_up))
            status = 429
        else:
            teacher = auth.authenticate(request, **form.cleaned_data)
            if isinstance(teacher, Teacher):
                throttle.refund(*paid)
                return _let_in(request, teacher)
            wrong = _("The username or password is wrong, or the account is switched off.")
            form.add_error(None, wrong)
    context = {"form": form, "site_is_new": not Teacher.objects.exists()}
    return with_device(
        render(request, "classroom/accounts/sign_in.html", context, status=status), device
    )


@never_cache
@sensitive_post_parameters()
def sign_up(request: HttpRequest, token: str, purpose: Purpose) -> HttpResponse:
    link = staff.find_link(purpose, token)
    if link is None:
        return _link_gone(request, purpose)
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        username, password = form.cleaned_data["username"], form.cleaned_data["password1"]
        try:
            return _let_in(request, staff.sign_up(link, username, password))
        except staff.LinkGone:
            return _link_gone(request, purpose)
        except IntegrityError:
            form.add_error("username", _("A colleague has that username. Choose another."))
    context = {"form": form, "is_first": purpose == Purpose.FIRST_TEACHER}
    return render(request, "classroom/accounts/sign_up.html", context)


@never_cache
@sensitive_post_parameters()
def reset_password(request: HttpRequest, token: str) -> HttpResponse:
    link = staff.find_link(Purpose.RESET, token)
    if link is None or link.teacher is None:
        return _link_gone(request, Purpose.RESET)
    form = NewPasswordForm(link.teacher, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "classroom/accounts/reset_password.html", {"form": form})
    try:
        teacher = staff.reset_password(link, form.cleaned_data["password1"])
    except staff.LinkGone:
        return _link_gone(request, Purpose.RESET)
    response = _let_in(request, teacher)
    messages.success(request, _("Your new password is saved."))
    return response


def too_many_passwords(used_up: throttle.UsedUp) -> str:
    wait = ngettext(
        "Too many wrong passwords. Try again in %(minutes)d minute.",
        "Too many wrong passwords. Try again in %(minutes)d minutes.",
        used_up.minutes,
    ) % {"minutes": used_up.minutes}
    if used_up.limit == throttles.PASSWORDS_A_DEVICE:
        return wait
    way_round = _("A browser that you have signed in on before still works. So does a reset link.")
    return f"{wait} {way_round}"


def _let_in(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    auth.login(request, teacher)
    device = device_of(request)
    device.note_teacher(teacher.username)
    return with_device(redirect(_next_page(request)), device)


def _next_page(request: HttpRequest) -> str:
    page = request.GET.get("next", "")
    is_ours = page.startswith("/") and url_has_allowed_host_and_scheme(page, None)
    return page if is_ours else settings.LOGIN_REDIRECT_URL


def _link_gone(request: HttpRequest, purpose: Purpose) -> HttpResponse:
    context = {"is_first": purpose == Purpose.FIRST_TEACHER}
    return render(request, "classroom/accounts/link_gone.html", context, status=404)
