"""What a tablet and the teacher's keys send."""

from django import forms

from races.core.dice import TOTALS


class RollListForm(forms.Form):
    key = forms.UUIDField()
    token = forms.RegexField(r"\A[0-9a-f]{32}\Z")
    totals = forms.RegexField(r"\A[2-9abc]*\Z", required=False)
    taps = forms.IntegerField(min_value=1, max_value=10**9)


class RollKeyForm(forms.Form):
    """A button sends one of these."""

    total = forms.IntegerField(min_value=TOTALS[0], max_value=TOTALS[-1], required=False)
    undo = forms.BooleanField(required=False)
    exclude = forms.IntegerField(min_value=1, max_value=2**31 - 1, required=False)
    restore = forms.IntegerField(min_value=1, max_value=2**31 - 1, required=False)
