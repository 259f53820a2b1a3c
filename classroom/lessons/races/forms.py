"""The teacher's choices for a race on the board."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.lessons.groups.group import RaceGroup
from classroom.lessons.races import racing
from classroom.models import Lesson, Pupil
from races.models.races import Format
from races.play.forms import FormatForm


class ClassRaceForm(FormatForm):
    count = forms.IntegerField(
        label=gettext_lazy("How many racers?"),
        help_text=gettext_lazy("Leave this empty for as many as will fit."),
        min_value=1,
        required=False,
    )
    picked = forms.MultipleChoiceField(
        label=gettext_lazy("Tick everyone who is racing"),
        widget=forms.CheckboxSelectMultiple,
        required=False,
        error_messages={"invalid_choice": gettext_lazy("Someone you ticked is no longer here.")},
    )
    demo = forms.BooleanField(
        label=gettext_lazy("Just a demo: do not record any results"), required=False
    )

    racers: list[Pupil]

    def __init__(self, lesson: Lesson, group: RaceGroup | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(group.rules if group else lesson.rules, *args, **kwargs)
        plan, self.lesson = lesson.its_plan, lesson
        self.present = [one for one in racing.present(lesson) if plan.group_of(one) == group]
        choices = [(str(pupil.pk), pupil.name) for pupil in self.present]
        self.fields["picked"].choices = choices  # type: ignore[attr-defined]

    def clean(self) -> None:
        if self.errors:
            return
        chosen, picked = self.cleaned_data["format"], self.cleaned_data["picked"]
        count = len(picked) or self.cleaned_data["count"] or self._as_many_as_fit(chosen)
        if not self.present:
            raise forms.ValidationError(_("Nobody is here to race. Add pupils to the class."))
        if count > len(self.present):
            raise forms.ValidationError(
                _("You asked for %(count)d racers, and the number here is %(here)d.")
                % {"count": count, "here": len(self.present)}
            )
        if reason := self.why_not(chosen, count):
            raise forms.ValidationError(reason)
        counts = not self.cleaned_data["demo"] and chosen is not Format.RELAY
        in_order = racing.in_drawing_order(self.lesson, self.present, counts=counts)
        drawn = picked or [str(pupil.pk) for pupil in in_order[:count]]
        self.racers = [pupil for pupil in self.present if str(pupil.pk) in drawn]

    def _as_many_as_fit(self, chosen: Format) -> int:
        count = min(len(self.present), self.most_racers(chosen))
        team = self.game.team_size if chosen is Format.RELAY else 1
        return count - count % team or count


class DiscardForm(forms.Form):
    # How many results the page said would go.
    results = forms.IntegerField(min_value=0)
