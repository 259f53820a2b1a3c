"""What the results page sends, besides its boxes."""

from django import forms


class ExclusionForm(forms.Form):
    excluded = forms.BooleanField(required=False)


class PasteForm(forms.Form):
    # An empty first line is a pupil with no result, so nothing is stripped.
    pasted = forms.CharField(strip=False)
    at = forms.CharField()

    @property
    def answers(self) -> dict[str, str]:
        """Which questions there are depends on the paste."""
        given = {key: self.data[key] for key in self.data if key.startswith("answer-")}
        return {key.removeprefix("answer-"): answer for key, answer in given.items() if answer}
