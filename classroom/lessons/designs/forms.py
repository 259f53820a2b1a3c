"""Setting a brief, handing a course in, and the teacher's say over it."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom.lessons.designs import briefs
from classroom.lessons.designs.briefs import AverageBrief, Brief, CloseBrief, PacemakerBrief
from classroom.lessons.plans.setup_form import SetupForm
from classroom.models.designs import LONGEST_REASON
from races.core.whole_numbers import whole_number
from races.names import LONGEST_DESIGN_NAME, tidy

OWN = "own"
# Short of the slowest average allowed, so that a table may overshoot.
HIGHEST_TARGET = 50
MOST_TESTS = 60


class BriefForm(SetupForm):
    brief = forms.ChoiceField(
        choices=[(slug, slug) for slug in (*briefs.BRIEFS, OWN)],
        required=False,
        error_messages={"invalid_choice": gettext_lazy("Choose one of these briefs.")},
    )
    # Text, as a browser would not send the page with a wrong number in a hidden box.
    turns = forms.CharField(
        label=gettext_lazy("The average to aim for, in turns"),
        required=False,
        widget=forms.TextInput({"inputmode": "numeric", "autocomplete": "off"}),
    )

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        if "turns" in self.initial:
            self.initial["brief"] = OWN

    def tiles(self) -> list[tuple[str, str, bool]]:
        words = {slug: kind({}, self.rules).words for slug, kind in briefs.BRIEFS.items()}
        words[OWN] = _("An average of my own")
        chosen = self["brief"].value() or AverageBrief.slug
        if not self.rules.pacemaker_squares and chosen != PacemakerBrief.slug:
            del words[PacemakerBrief.slug]
        return [(slug, said, slug == chosen) for slug, said in words.items()]

    def clean_turns(self) -> int | None:
        if self.cleaned_data.get("brief") != OWN:
            return None
        turns, fewest = whole_number(self.cleaned_data["turns"]), AverageBrief.fewest_turns
        if turns is None:
            raise forms.ValidationError(_("Type a whole number of turns, such as 12."))
        if turns <= fewest:
            words = _("Even the luckiest race must take %d turns, so aim for more than that.")
            raise forms.ValidationError(words % fewest)
        if turns > HIGHEST_TARGET:
            words = _("That would be too slow for a class to race. Aim for %d turns or fewer.")
            raise forms.ValidationError(words % HIGHEST_TARGET)
        return turns

    def clean(self) -> None:
        if self.errors:
            return
        if self._brief.has_pacemaker and not self.rules.pacemaker_squares:
            self.add_error("brief", _("This game has no pacemaker. Choose another brief."))
        elif objection := self._brief.objection(self.rules):
            words = _("Every table starts from these rules, and they break the brief’s limits. %s")
            self.add_error("brief", words % objection)

    @property
    def _brief(self) -> Brief:
        kind = briefs.BRIEFS.get(self.cleaned_data["brief"], AverageBrief)
        return kind({}, self.rules)

    @property
    def settings(self) -> dict[str, Any]:
        brief = self._brief
        settings: dict[str, Any] = {"brief": brief.slug}
        if turns := self.cleaned_data["turns"]:
            settings["turns"] = turns
        if isinstance(brief, CloseBrief):
            settings["to_beat"] = brief.figure(self.rules)
        return settings

    def sentence(self) -> str:
        return " ".join([self._brief.measure, *self._brief.limits()])


class SeenForm(forms.Form):
    """The version of the design that the screen showed."""

    version = forms.IntegerField(min_value=0, widget=forms.HiddenInput)


class RunTestForm(SeenForm):
    # Which test it is to be, so that a second tap finds it already run.
    test = forms.IntegerField(min_value=1)


class _Words(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidy(super().to_python(value) or "")


class HandInForm(SeenForm):
    name = _Words(
        label=gettext_lazy("What is your race called?"),
        max_length=LONGEST_DESIGN_NAME,
        widget=forms.TextInput({"dir": "auto", "autocomplete": "off"}),
        error_messages={"required": gettext_lazy("Give your race a name.")},
    )
    prediction = forms.DecimalField(
        min_value=1,
        max_value=100,
        decimal_places=1,
        error_messages={"required": gettext_lazy("Type your prediction.")},
    )
    reason = _Words(
        label=gettext_lazy("Why do you think so?"),
        help_text=gettext_lazy("You could start: “Our tests showed…” or “We added… because…”"),
        max_length=LONGEST_REASON,
        widget=forms.Textarea({"dir": "auto", "rows": 3}),
        error_messages={"required": gettext_lazy("Write your reason.")},
    )

    def __init__(self, brief: Brief, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if brief.is_chance:
            # Whole, so that 0.5 is never taken for half a race in 100.
            messages = {
                "invalid": gettext_lazy("Type a whole number from 0 to 100."),
                "required": self.fields["prediction"].error_messages["required"],
            }
            self.fields["prediction"] = forms.IntegerField(
                min_value=0, max_value=100, error_messages=messages
            )
        self.fields["prediction"].label = brief.question


class ReviewForm(forms.Form):
    """Each names the words that the teacher read, or the number of tests that they want."""

    allow = forms.CharField(required=False, strip=False)
    hide = forms.BooleanField(required=False)
    pick = forms.CharField(required=False, strip=False)
    unpick = forms.BooleanField(required=False)
    tests = forms.IntegerField(min_value=1, max_value=MOST_TESTS, required=False)
