"""The ways in for a teacher: a password, or a one-time link."""

from typing import Any

from django.contrib import auth, messages
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.core.exceptions import NON_FIELD_ERRORS
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from classroom.accounts import staff
from classroom.accounts.devices import device_of, with_device
from classroom.accounts.forms import NewPasswordForm, SignInForm, SignUpForm
from classroom.accounts.password_again import note_password
from classroom.models import Teacher
from classroom.models.teachers import Purpose


class SignIn(LoginView):
    form_class = SignInForm
    template_name = "classroom/accounts/sign_in.html"

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.user.is_authenticated:
            return redirect(self.get_success_url())
        return super().get(request, *args, **kwargs)

    def get_redirect_url(self) -> str:
        page = super().get_redirect_url()
        return page if page.startswith("/") else ""

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        return _let_in(self.request, form.get_user())

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        status = 429 if context["form"].has_error(NON_FIELD_ERRORS, "throttled") else 200
        context["site_is_new"] = not Teacher.objects.exists()
        response = super().render_to_response(context, status=status)
        return with_device(response, device_of(self.request))


@never_cache
@sensitive_post_parameters()
def sign_up(request: HttpRequest, token: str, purpose: Purpose) -> HttpResponse:
    form = SignUpForm(request.POST if request.method == "POST" else None)
    try:
        link = staff.find_link(purpose, token)
        if form.is_valid():
            username, password = form.cleaned_data["username"], form.cleaned_data["password1"]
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
    try:
        link = staff.find_link(Purpose.RESET, token)
        teacher = Teacher.objects.get(pk=link.teacher_id or 0)
        form = NewPasswordForm(teacher, request.POST if request.method == "POST" else None)
        if not form.is_valid():
            return render(request, "classroom/accounts/reset_password.html", {"form": form})
        staff.reset_password(link, teacher, form.cleaned_data["new_password1"])
    except staff.LinkGone:
        return _link_gone(request, Purpose.RESET)
    messages.success(request, _("Your new password is saved."))
    return _let_in(request, teacher)


def _let_in(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    auth.login(request, teacher)
    note_password(request)
    device = device_of(request)
    device.note_teacher(teacher.username)
    return with_device(redirect(SignIn(request=request).get_success_url()), device)


def _link_gone(request: HttpRequest, purpose: Purpose) -> HttpResponse:
    """A double tap finds its link used up, but brings a password that now signs in."""
    sent = SignUpForm(request.POST)
    username = sent["username"].data or request.user.get_username()
    again = SignInForm(request, {"username": username, "password": sent["password1"].data})
    if again.is_valid():
        return _let_in(request, again.get_user())
    context = {"is_first": purpose == Purpose.FIRST_TEACHER}
    response = render(request, "classroom/accounts/link_gone.html", context, status=404)
    return with_device(response, device_of(request))
