"""Django's sign-in and password forms, throttled and in our words."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.contrib.auth.hashers import check_password
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from classroom.accounts import throttles
from classroom.accounts.devices import device_of
from classroom.models import Teacher
from classroom.repeats import PASSWORD_FIELD
from races import throttle

_ADVICE = _("At least 8 characters. Three odd words make one that pupils will not guess.")
_WAY_ROUND = _("A browser that you have signed in on before still works. So does a reset link.")
_NOT_YOURS = _("That is not your password.")
_DIFFERENT: dict[str, Any] = {"password_mismatch": _("The two passwords are different.")}


class _UsernameField(auth.UsernameField):
    def __init__(self, **options: Any) -> None:
        super().__init__(label=_("Username"), max_length=150, **options)
        self.widget.attrs.update(autofocus=True, autocorrect="off", spellcheck="false")

    def to_python(self, value: Any) -> str:
        return Teacher.normalize_username(super().to_python(value) or "")


def _new_password_fields(label: Any) -> tuple[forms.CharField, forms.CharField]:
    first, again = auth.SetPasswordMixin.create_password_fields(label, _("The same again"))
    first.help_text, again.help_text = _ADVICE, ""
    return first, again


@contextmanager
def _throttled(request: HttpRequest, username: str) -> Iterator[None]:
    """Around the check of a password, which costs a try if it raises."""
    try:
        paid = throttles.pay_for_password(request, device_of(request), username)
    except throttle.UsedUp as used_up:
        words = ngettext(
            "Too many wrong passwords. Try again in %(minutes)d minute.",
            "Too many wrong passwords. Try again in %(minutes)d minutes.",
            used_up.minutes,
        ) % {"minutes": used_up.minutes}
        if used_up.limit != throttles.PASSWORDS_A_DEVICE:
            words = f"{words} {_WAY_ROUND}"
        raise ValidationError(words, code="throttled") from None
    yield
    throttle.refund(*paid)


class SignInForm(auth.AuthenticationForm):
    request: HttpRequest
    username = _UsernameField()
    error_messages = {
        "invalid_login": _("The username or password is wrong, or the account is switched off.")
    }

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        with _throttled(self.request, self.cleaned_data["username"]):
            return super().clean()


class NewPasswordForm(auth.SetPasswordForm):  # type: ignore[type-arg]
    new_password1, new_password2 = _new_password_fields(_("New password"))
    error_messages = _DIFFERENT

    def add_prefix(self, field_name: str) -> str:
        """Requests call the two `password1` and `password2`."""
        return field_name.removeprefix("new_")


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    error_messages = _DIFFERENT | {"password_incorrect": _NOT_YOURS}

    def __init__(self, request: HttpRequest, **options: Any) -> None:
        super().__init__(**options)
        self.request = request
        self.fields["old_password"].label = _("Your password now")

    def clean_old_password(self) -> str:
        # A pupil may find the teacher's computer signed in.
        with _throttled(self.request, self.user.username):
            # A double tap has made the change already.
            if self.request.session.get("changed_password") and self.user.check_password(
                self["new_password1"].data
            ):
                return ""
            return super().clean_old_password()


class PasswordAgainForm(forms.Form):
    """It rides on another form's fields, and is unbound until it is sent with them."""

    password_again = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password", "autofocus": True}),
    )

    def __init__(self, request: HttpRequest, teacher: Teacher) -> None:
        super().__init__(request.POST if PASSWORD_FIELD in request.POST else None)
        self._request, self._teacher = request, teacher

    def clean_password_again(self) -> None:
        with _throttled(self._request, self._teacher.username):
            # Not the teacher's own method, which may store a stronger hash and so sign them out.
            if not check_password(self.cleaned_data[PASSWORD_FIELD], self._teacher.password):
                raise ValidationError(_NOT_YOURS)


class SignUpForm(auth.BaseUserCreationForm):  # type: ignore[type-arg]
    username = _UsernameField(
        help_text=_("One word, such as mspatel, or your email address. No mail is ever sent.")
    )
    password1, password2 = _new_password_fields(_("Password"))
    error_messages = _DIFFERENT

    class Meta:
        model = Teacher
        fields = ["username"]

    def validate_unique(self) -> None:
        """Left to the database, as two people may ask for one name at once."""


class InvitationForm(forms.Form):
    note = forms.CharField(label=_("Who is it for? (optional)"), max_length=60, required=False)
