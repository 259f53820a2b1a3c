"""The forms that take a class list, and those that change a class."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from uuid import uuid4

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from classroom.class_lists.limits import LONGEST_NAME, MOST_BYTES, MOST_PUPILS
from classroom.lessons.plans import PLANS
from classroom.models import Pupil, SchoolClass
from classroom.models.lessons import FIRST_PLAN
from classroom.sharing.labels import told_apart
from races.games import GAMES
from races.names import same, tidy


class NameField(forms.CharField):
    default_error_messages = {"required": _("Type a name.")}

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=LONGEST_NAME, **kwargs)
        self.widget.attrs.update({"dir": "auto", "autocomplete": "off", "spellcheck": "false"})

    def to_python(self, value: Any) -> str:
        # Cut first, as tidying a huge text is slow. It is still long enough to be refused.
        return tidy((super().to_python(value) or "")[: 20 * LONGEST_NAME])


class ClassField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def __init__(self) -> None:
        words = {"invalid_choice": _("You no longer teach that class. Choose one of these.")}
        super().__init__(
            SchoolClass.objects.none(), label=_("Class"), empty_label=None, error_messages=words
        )

    def offer(self, classes: QuerySet[SchoolClass]) -> list[SchoolClass]:
        self.queryset, offered = classes, told_apart(classes)
        self.choices = [(each.pk, each.label) for each in offered]
        return offered


def refuse_shared_names(form: forms.BaseForm, fields: Sequence[str], others: Iterable[str]) -> None:
    """A pupil must be able to tell which name to tap."""
    typed = {field: form.cleaned_data[field] for field in fields if form.cleaned_data.get(field)}
    counts = Counter(map(same, [*typed.values(), *others]))
    for field, name in typed.items():
        if counts[same(name)] > 1:
            form.add_error(field, _("Two pupils have this name. Add a letter or a number."))


class SourceForm(forms.Form):
    name = NameField(
        label=_("Class name"),
        required=False,
        widget=forms.TextInput({"placeholder": _("My class")}),
    )
    text = forms.CharField(
        label=_("Paste the names"),
        help_text=_("One a line, or from a spreadsheet."),
        required=False,
        strip=False,
        # With spell-checking on, some browsers send what is typed to their maker.
        widget=forms.Textarea({"rows": 5, "autocomplete": "off", "spellcheck": "false"}),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("Your school's CSV, text or .xlsx."),
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput({"data-most-bytes": MOST_BYTES}),
    )

    # The button that saves: "save", "rules" or a game.
    then = forms.CharField(required=False)

    @property
    def wants_numbers(self) -> bool:
        return "numbered" in self.data

    @property
    def wants_saving(self) -> bool:
        return "then" in self.data and not self.has_error("name")

    def class_name(self) -> str:
        """If none is typed, that of the class picked from a whole school's list."""
        picked = tidy(self.data.get("group", "")[:LONGEST_NAME])
        return str(self.cleaned_data["name"] or picked or _("My class"))

    def source(self) -> bytes | str:
        """A chosen file wins. The page's script lets go of it when names are typed."""
        if upload := self.cleaned_data["file"]:
            return bytes(upload.read(MOST_BYTES + 1))
        return str(self.cleaned_data["text"])

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and not given["file"] and not given["text"].strip():
            raise ValidationError(_("The list is empty. Paste some names, or choose a file."))


class NumbersForm(forms.Form):
    count = forms.IntegerField(
        label=_("How many pupils?"), min_value=1, max_value=MOST_PUPILS, initial=30
    )
    use_required_attribute = False

    def text(self) -> str:
        numbers = range(1, self.cleaned_data["count"] + 1)
        return "\n".join(_("Pupil %(number)d") % {"number": number} for number in numbers)


class NamesForm(forms.Form):
    """Boxes for renaming. Beside each goes `was-<box>`, the name that the page showed.

    So a page that was left open changes only what was typed on it, and never a newer name unasked.
    """

    def __init__(self, names: Mapping[str, str], posted: Mapping[str, Any] | None) -> None:
        sent, typed, self._overtaken = posted or {}, dict(names), list[str]()
        for box, name in names.items():
            was = sent.get(f"was-{box}", name)
            if sent.get(box, was) != was:
                typed[box] = sent[box]
                self._overtaken += [box] if name not in (was, sent[box]) else []
        super().__init__(None if posted is None else typed, initial=dict(names))
        self.fields.update({box: NameField() for box in names})

    def clean(self) -> None:
        for box in self._overtaken:
            words = _("Another page has just changed this to “%s”. Save again to replace that.")
            self.add_error(box, words % self.initial[box])


class GameForm(forms.Form):
    game = forms.ChoiceField(choices=lambda: GAMES)


class QuickStartForm(GameForm):
    plan = forms.ChoiceField(choices=lambda: [(slug, slug) for slug in PLANS], required=False)

    def clean_plan(self) -> str:
        return str(self.cleaned_data["plan"] or FIRST_PLAN)


class ClassNameForm(NamesForm):
    def __init__(self, school_class: SchoolClass, posted: Mapping[str, Any] | None = None) -> None:
        super().__init__({"name": school_class.name}, posted)
        self.fields["name"].label = _("Class name")


class NewPupilForm(forms.Form):
    name = NameField(
        label=_("New pupil's name"),
        help_text=_("Give the full name, and later class lists will know them."),
    )
    key = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)
    # The answer to "Is this Amara?"
    same_as = forms.CharField(required=False)


class PupilNamesForm(NamesForm):
    def __init__(self, pupils: Sequence[Pupil], posted: Mapping[str, Any] | None = None) -> None:
        self._pupils = {f"name-{pupil.pk.hex}": pupil for pupil in pupils}
        super().__init__({box: pupil.name for box, pupil in self._pupils.items()}, posted)
        sent = posted or {}
        gone = [box for box in sent if box.startswith("name-") and box not in self._pupils]
        self.renames_a_leaver = any(sent.get(f"was-{box}", sent[box]) != sent[box] for box in gone)

    def rows(self) -> list[tuple[Pupil, forms.BoundField]]:
        return [(pupil, self[field]) for field, pupil in self._pupils.items()]

    def renamed(self) -> dict[Pupil, str]:
        return {self._pupils[field]: self.cleaned_data[field] for field in self.changed_data}

    def clean(self) -> None:
        changed = self.changed_data
        others = [pupil.name for field, pupil in self._pupils.items() if field not in changed]
        refuse_shared_names(self, changed, others)
        super().clean()


class TickedForm(forms.Form):
    """Some of a class's pupils, and what to do with them. Each field is checked when used."""

    pupil = forms.Field(widget=forms.MultipleHiddenInput, required=False)
    action = forms.Field(required=False)
    # Move: the class. Merge: whose name to keep.
    to = forms.Field(required=False)
    # Erase: whether the page offered pupils of other classes, and those that were ticked.
    offered = forms.BooleanField(required=False)
    also = forms.Field(widget=forms.MultipleHiddenInput, required=False)

    def __init__(self, school_class: SchoolClass, sent: Mapping[str, Any]) -> None:
        super().__init__(sent)
        self.full_clean()
        self.asks: str = self.cleaned_data["action"] or "save"
        self.keys = set(self.cleaned_data["pupil"])
        self.pupils = [pupil for pupil in school_class.pupils.all() if pupil.pk.hex in self.keys]

    @property
    def is_stale(self) -> bool:
        """One of them has been erased or merged since the page was drawn."""
        return len(self.pupils) < len(self.keys)
