"""What a tablet's pages send."""

from typing import Any

from django import forms

from classroom.lessons import codes
from classroom.lessons.groups.group import side_field
from classroom.models import Source
from classroom.tablets.entries import NOTHING, UNFINISHED, TypedEntry

_MOST_REPLACED = 20
LONGEST_TYPED = 40


class _Several(forms.Field):
    """A parameter that may come any number of times."""

    widget = forms.MultipleHiddenInput

    def __init__(self, each: forms.Field) -> None:
        super().__init__(required=False)
        self._each = each

    def to_python(self, value: Any) -> list[Any]:
        return [self._each.clean(one) for one in value or []]


class CodeForm(forms.Form):
    """Nothing typed is invalid: a wrong code is simply not found."""

    code = forms.Field(required=False)

    def clean_code(self) -> str:
        return codes.normalise((self.cleaned_data["code"] or "")[:LONGEST_TYPED])


class SeatsForm(forms.Form):
    """Pupils' ids as text. One that names nobody in the class is passed over."""

    pupil = _Several(forms.Field(required=False))
    shown = _Several(forms.Field(required=False))


class OutboxForm(forms.Form):
    """What everything from a tablet's outbox says."""

    key = forms.UUIDField()
    replaces = _Several(forms.UUIDField())
    pupil = forms.UUIDField()

    def clean_replaces(self) -> Any:
        return self.cleaned_data["replaces"][-_MOST_REPLACED:]


class ActivityAnswerForm(OutboxForm):
    """The answer itself is read as an activity's address is."""

    # The boxes of the pupil's first try, if this one took its place while it waited.
    first = _Several(forms.Field(required=False))


class EntryForm(OutboxForm):
    """Only what the page fills in can be invalid. What the pupil typed gets kinder treatment."""

    number = forms.IntegerField(min_value=0, max_value=1000)
    turns = forms.Field(required=False)
    source = forms.ChoiceField(
        choices=[(way, way) for way in (Source.KEYPAD, Source.COUNTER)], required=False
    )
    was = _Several(forms.Field(required=False))
    # The turns again, once the pupil has said yes to a question about them.
    sure = forms.Field(required=False)
    # For a sender that does not say what `was` there: replace whatever is.
    corrects = forms.BooleanField(required=False)
    group = side_field()

    @property
    def entry(self) -> TypedEntry:
        sent = self.cleaned_data
        typed = sent["turns"] or ""
        is_sure = sent["sure"] == typed
        replaces_any = not sent["was"] and (sent["corrects"] or is_sure or not sent["number"])
        return TypedEntry(
            key=sent["key"],
            pupil_id=sent["pupil"],
            number=sent["number"],
            typed=typed,
            source=Source(sent["source"] or Source.KEYPAD),
            was=None if replaces_any else sent["was"] or [NOTHING, UNFINISHED],
            is_sure=is_sure,
            replaces=sent["replaces"],
            side=sent["group"],
        )
