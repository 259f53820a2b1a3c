"""The forms that start and pace a lesson."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from classroom.lessons.lifecycle import LessonSetup
from classroom.lessons.plans import PLANS
from classroom.models import Lesson, Level, SchoolClass
from classroom.models.lessons import FIRST_PLAN, MOST_RACES_EACH


class LevelForm(forms.Form):
    races_each = forms.IntegerField(
        label=_("Races for each pupil"), min_value=1, max_value=MOST_RACES_EACH, initial=1
    )
    level = forms.ChoiceField(
        label=_("Level"), choices=Level.choices, widget=forms.RadioSelect, initial=Level.YOUNGER
    )


class PlanForm(LevelForm):
    plan = forms.ChoiceField(
        label=_("Lesson"),
        choices=lambda: [(slug, plan.question) for slug, plan in PLANS.items()],
        widget=forms.RadioSelect,
        initial=FIRST_PLAN,
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["plan"].help_text = " ".join(str(p.hint) for p in PLANS.values() if p.hint)

    def clean_plan(self) -> str:
        return str(self.cleaned_data["plan"] or FIRST_PLAN)

    @property
    def setup(self) -> LessonSetup:
        return LessonSetup(*(self.cleaned_data[name] for name in ("plan", "level", "races_each")))


class NewLessonForm(PlanForm):
    school_class = forms.ModelChoiceField(
        SchoolClass.objects.none(), label=_("Class"), empty_label=None
    )
    field_order = ["school_class"]

    def __init__(self, classes: QuerySet[SchoolClass], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["school_class"]
        assert isinstance(field, forms.ModelChoiceField)
        field.queryset = classes


class AbsenceForm(forms.Form):
    absent = forms.BooleanField(required=False)


class PaceForm(forms.Form):
    """A button sends only what it changes."""

    view = forms.SlugField(max_length=20)
    address = forms.GenericIPAddressField(protocol="IPv4")
    # A declared field is taken off the class, so it does not hide the method of that name.
    as_table = forms.BooleanField(required=False)  # type: ignore[assignment]
    uncovered = forms.IntegerField(min_value=0, max_value=20)
    revealed = forms.BooleanField(required=False)
    paused = forms.BooleanField(required=False)
    show_names = forms.BooleanField(required=False)
    simulation = forms.IntegerField(min_value=0, max_value=10**9)
    # Stored nowhere: the step is asked to do it.
    act = forms.SlugField(max_length=20)
    # A step's slug and one of its moments', which stand for that moment's settings.
    moment = forms.RegexField(r"^[\w-]+\.[\w-]+$", max_length=60)

    def __init__(self, lesson: Lesson, sent: Any) -> None:
        super().__init__(sent)
        self._stages = list(lesson.steps)
        self.fields["stage"] = forms.ChoiceField(choices=[(slug, slug) for slug in self._stages])
        self.fields = {name: field for name, field in self.fields.items() if name in sent}

    def clean_moment(self) -> tuple[str, str]:
        stage, slug = self.cleaned_data["moment"].split(".")
        if stage not in self._stages:
            raise forms.ValidationError(_("This lesson has no such step."))
        return stage, slug
