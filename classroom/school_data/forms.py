from django import forms


class ConsentForm(forms.Form):
    gives = forms.TypedChoiceField(
        choices=[("yes", "yes"), ("no", "no")], coerce=lambda word: word == "yes"
    )
