"""Choosing a colleague or a class. Each form offers only what `access.py` allows."""

from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from classroom.classes.forms import ClassField
from classroom.models import SchoolClass, Teacher

_NO_COLLEAGUE = _("Choose a colleague from the list. Their account must be switched on.")


class ColleagueForm(forms.Form):
    colleague = forms.ModelChoiceField(
        Teacher.objects.none(),
        label=_("Colleague"),
        empty_label=_("Choose a colleague"),
        error_messages={"required": _NO_COLLEAGUE, "invalid_choice": _NO_COLLEAGUE},
    )

    def __init__(
        self, colleagues: QuerySet[Teacher], sent: Mapping[str, Any] | None = None, **options: Any
    ) -> None:
        super().__init__(sent, **options)
        self.colleagues = self.fields["colleague"].queryset = colleagues  # type: ignore[attr-defined]


class HeirForm(ColleagueForm):
    stays = forms.BooleanField(label=_("I still teach it too"), initial=True, required=False)


class LeaversClassesForm(ColleagueForm):
    classes = forms.ModelMultipleChoiceField(
        SchoolClass.objects.none(),
        error_messages={
            "required": _("Tick the classes to hand over."),
            "invalid_choice": _("A ticked class has been handed over already. These are left."),
            "invalid_pk_value": _("Tick the classes to hand over."),
        },
    )

    def __init__(
        self, leaver: Teacher, heirs: QuerySet[Teacher], sent: Mapping[str, Any] | None
    ) -> None:
        super().__init__(heirs, sent)
        self._classes = self.fields["classes"].queryset = leaver.classes.all()  # type: ignore[attr-defined]

    def rows(self) -> Iterable[tuple[SchoolClass, bool]]:
        """Each class, and whether it is ticked. At first all are."""
        for each in self._classes.prefetch_related("shares__teacher"):
            yield each, not self.is_bound or str(each.pk) in self["classes"].data


class WhichClassForm(forms.Form):
    school_class = ClassField()

    def __init__(
        self, classes: QuerySet[SchoolClass], sent: Mapping[str, Any] | None = None, **options: Any
    ) -> None:
        super().__init__(sent, **options)
        self.classes = self.fields["school_class"].offer(classes)  # type: ignore[attr-defined]
