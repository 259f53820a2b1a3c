"""What a teacher fills in to give a pass, or to take one back."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.accounts.forms import SignInForm
from classroom.lessons import codes
from classroom.models import Lesson, Teacher
from classroom.passes.giving import PAIRING_CODE_LENGTH
from classroom.sharing.labels import told_apart

MOST_DAYS_AHEAD = 120


class HandOverForm(forms.Form):
    next = forms.CharField(required=False)


class UnlockForm(SignInForm):
    """A sign-in, throttled like any other, as the teacher who handed the board over."""

    error_messages = {"invalid_login": _("That is not your password.")}

    def __init__(self, request: HttpRequest, giver: Teacher, data: Any = None, **options: Any):
        sent = data and {"username": giver.username, "password": data.get("password", "")}
        super().__init__(request, sent, **options)
        # A password that the browser has saved must not fill itself in for a pupil.
        self.fields["password"].widget.attrs.update(autocomplete="new-password", autofocus=True)


class PairingForm(forms.Form):
    code = forms.CharField(
        label=_("The code on the board"),
        max_length=40,
        widget=forms.TextInput(
            {
                "class": "form-control code-box",
                "autocomplete": "off",
                "autocapitalize": "characters",
                "autocorrect": "off",
                "spellcheck": "false",
            }
        ),
    )
    lesson = forms.ChoiceField(
        error_messages={
            "required": _("Choose the lesson that the board will show."),
            "invalid_choice": _("That lesson has ended or is no longer yours. Choose another."),
        }
    )

    def __init__(self, lessons: list[Lesson], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        told_apart(lesson.school_class for lesson in lessons)
        self.lessons = {str(lesson.pk): lesson for lesson in lessons}
        field = self.fields["lesson"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = [(key, key) for key in self.lessons]

    def clean_code(self) -> str:
        code = codes.normalise(self.cleaned_data["code"])
        if len(code) != PAIRING_CODE_LENGTH:
            words = _("A board’s code has %d characters. It is not the code that pupils type.")
            raise forms.ValidationError(words % PAIRING_CODE_LENGTH)
        return code

    def clean_lesson(self) -> Lesson:
        return self.lessons[self.cleaned_data["lesson"]]


class CoverForm(forms.Form):
    day = forms.DateField(
        label=_("The day of the lesson"),
        initial=timezone.localdate,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )

    def clean_day(self) -> date:
        day: date = self.cleaned_data["day"]
        if day < timezone.localdate():
            raise forms.ValidationError(_("That day has gone. Choose today or a later day."))
        if day > timezone.localdate() + timedelta(days=MOST_DAYS_AHEAD):
            words = _("Choose a day within the next %d days.")
            raise forms.ValidationError(words % MOST_DAYS_AHEAD)
        return day
