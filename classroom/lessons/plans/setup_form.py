"""The fields that a plan adds to the new-lesson page."""

from collections.abc import Mapping
from typing import Any

from django import forms

from classroom.models import SchoolClass
from races.core.rules import Rules


class SetupForm(forms.Form):
    """`initial` is the `settings` of the lesson that is being edited, if there is one."""

    prefix = "setup"

    def __init__(
        self,
        data: Mapping[str, Any] | None,
        school_class: SchoolClass,
        rules: Rules,
        initial: Mapping[str, Any],
    ) -> None:
        super().__init__(data, initial=dict(initial))
        self.school_class, self.rules = school_class, rules

    @property
    def settings(self) -> dict[str, Any]:
        """What the lesson stores, as plain JSON: lists, and not tuples."""
        return self.cleaned_data

    @property
    def lesson_rules(self) -> Rules:
        """Of a valid form: the page's own, unless its fields choose others."""
        return self.rules

    def objection(self) -> str:
        """Said in place of the sentence while the form is not valid."""
        return ""

    def sentence(self) -> str:
        """Said under the fields of a valid form, and again whenever the page's choices change."""
        return ""
