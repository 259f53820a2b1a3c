"""The forms that start and pace a lesson."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from classroom.classes.forms import ClassField
from classroom.lessons.plans import PLANS
from classroom.lessons.plans.plan import Plan
from classroom.models import Lesson, Level, SchoolClass
from classroom.models.lessons import LONGEST_TITLE, MOST_RACES_EACH
from races.names import tidy


class LevelForm(forms.Form):
    races_each = forms.IntegerField(
        label=_("Races for each pupil"), min_value=1, max_value=MOST_RACES_EACH, initial=1
    )
    level = forms.ChoiceField(label=_("Level"), widget=forms.RadioSelect, initial=Level.YOUNGER)

    def __init__(self, plan: Plan, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["level"]
        assert isinstance(field, forms.ChoiceField)
        field.choices = plan.levels


class PlanForm(LevelForm):
    # The page's links choose it. A request that names none means the first that was released.
    plan = forms.ChoiceField(
        choices=lambda: [(slug, slug) for slug in PLANS],
        required=False,
        error_messages={"invalid_choice": _("There is no such lesson. Choose one of these.")},
    )
    title = forms.CharField(
        label=_("Title (optional)"),
        help_text=_("The board and the tablets show it."),
        max_length=LONGEST_TITLE,
        required=False,
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
    )

    def clean_title(self) -> str:
        # Tidying can spell one letter as two.
        return str(self.fields["title"].clean(tidy(self.cleaned_data["title"])))


class NewLessonForm(PlanForm):
    school_class = ClassField()

    def __init__(self, classes: QuerySet[SchoolClass], *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["school_class"]
        assert isinstance(field, ClassField)
        field.offer(classes)


class AttachForm(forms.Form):
    """Each is the key of one of the teacher's own questions."""

    add = forms.UUIDField(required=False)
    remove = forms.UUIDField(required=False)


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
