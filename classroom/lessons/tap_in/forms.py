"""What the board's keypad sends, besides a tablet's own `EntryForm`."""

from django import forms

from classroom.tablets.entries import NOTHING, UNFINISHED
from races.core.rules import MOST_TURNS


class NameForm(forms.Form):
    pupil = forms.UUIDField()


class UndoForm(NameForm):
    """The entry to take back, and what it replaced."""

    number = forms.IntegerField(min_value=0, max_value=1000)
    turns = forms.IntegerField(min_value=1, max_value=MOST_TURNS)
    was = forms.RegexField(rf"^({NOTHING}|{UNFINISHED}|[1-9][0-9]{{0,3}})$")
