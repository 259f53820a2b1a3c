"""A teacher writes a question: one form for each kind, giving an `OwnQuestion`'s `written`."""

from fractions import Fraction
from typing import Any

from django import forms
from django.http import Http404, HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.models import OwnQuestion, Teacher
from classroom.questions.question import (
    LIKELIHOODS,
    NumberLine,
    QuestionKind,
    likelihood,
    read_number,
)

_LETTERS = "ABCD"
_MOST_PLACES = 40
_MOST_STARTERS = 4
_FURTHEST = 100_000


class _Number(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, **options)

    def clean(self, value: Any) -> Fraction | None:
        typed = super().clean(value)
        return read_number(typed) if typed else None


class WritingForm(forms.Form):
    kind: QuestionKind
    words = forms.CharField(label=_("Question"), max_length=160)
    why = forms.CharField(
        label=_("Why"), help_text=_("Shown when you reveal."), max_length=160, required=False
    )

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        self.fields["why"] = self.fields.pop("why")

    @property
    def written(self) -> dict[str, Any]:
        parts = {"kind": self.kind.value, **self.cleaned_data}
        return {
            name: str(part) if isinstance(part, Fraction) else part
            for name, part in parts.items()
            if part not in (None, "")
        }

    def keep_for(self, teacher: Teacher) -> OwnQuestion:
        """Among their own questions, once however often it is sent."""
        own = teacher.questions
        return own.filter(written=self.written).first() or own.create(written=self.written)


class _ChoiceWriting(WritingForm):
    kind = QuestionKind.CHOICE
    A = forms.CharField(max_length=60)
    B = forms.CharField(max_length=60)
    C = forms.CharField(max_length=60, required=False)
    D = forms.CharField(max_length=60, required=False)
    right = forms.ChoiceField(
        label=_("Right answer"),
        choices=[("", _("None: it is a vote")), *((letter, letter) for letter in _LETTERS)],
        required=False,
    )

    def clean(self) -> dict[str, Any]:
        parts = self.cleaned_data
        choices = {letter: words for letter in _LETTERS if (words := parts.pop(letter, ""))}
        if right := parts.get("right"):
            if right not in choices:
                raise forms.ValidationError({"right": gettext("Choice %s is empty.") % right})
            parts["right"] = list(choices).index(right)
        return parts | {"choices": list(choices.values())}


class _NumberWriting(WritingForm):
    kind = QuestionKind.NUMBER
    right = _Number(label=_("Right answer"), help_text=_("Leave it empty if there is none."))
    within = _Number(label=_("Give or take"), help_text=_("How far off still counts as right."))

    def clean_within(self) -> Fraction | None:
        within: Fraction | None = self.cleaned_data["within"]
        return within and abs(within)


class _LineWriting(_NumberWriting):
    kind = QuestionKind.LINE
    low = forms.IntegerField(label=_("From"), initial=0, min_value=-_FURTHEST, max_value=_FURTHEST)
    high = forms.IntegerField(label=_("To"), initial=20, min_value=-_FURTHEST, max_value=_FURTHEST)
    field_order = ["words", "low", "high"]

    def clean(self) -> dict[str, Any]:
        parts = self.cleaned_data
        if self.errors:
            return parts
        low, high, right = parts.pop("low"), parts.pop("high"), parts["right"]
        if high <= low:
            raise forms.ValidationError({"high": gettext("The line must end above its start.")})
        if right is not None and not low <= right <= high:
            raise forms.ValidationError({"right": gettext("That is not on the line.")})
        steps = (Fraction(digit * 10**power, 10) for power in range(7) for digit in (1, 5))
        step = next(step for step in steps if high - low <= step * _MOST_PLACES)
        # The nearest place to the right answer must count, though the last may be far short of it.
        if right is not None and (right - low) % step:
            beyond_last = right - NumberLine(low, high, step).places[-1]
            parts["within"] = max(parts["within"] or 0, step / 2, beyond_last)
        return parts | {"line": [low, high, str(step)]}


def _likelihoods() -> list[tuple[str, str]]:
    words = [(chance, likelihood(Fraction(chance))) for chance in LIKELIHOODS]
    return [("", gettext("None: it is a vote")), *words]


class _LikelihoodWriting(WritingForm):
    kind = QuestionKind.LIKELIHOOD
    right = forms.ChoiceField(label=_("Right answer"), choices=_likelihoods, required=False)


class _SentenceWriting(WritingForm):
    kind = QuestionKind.SENTENCE
    starters = forms.CharField(
        label=_("Sentence starters"),
        help_text=_("One on each line."),
        initial=_("I think that\nI noticed that\nThis is because"),
        widget=forms.Textarea({"rows": _MOST_STARTERS}),
        max_length=240,
        required=False,
    )

    def clean_starters(self) -> list[str]:
        lines = [line.strip() for line in self.cleaned_data["starters"].splitlines()]
        starters = [line for line in lines if line]
        if len(starters) > _MOST_STARTERS:
            raise forms.ValidationError(gettext("There is room for %d.") % _MOST_STARTERS)
        return starters


_FORMS: dict[str, type[WritingForm]] = {
    form.kind: form
    for form in (_ChoiceWriting, _NumberWriting, _LineWriting, _LikelihoodWriting, _SentenceWriting)
}


def writing_form(request: HttpRequest) -> WritingForm:
    """For the `kind` that the address names."""
    form = _FORMS.get(request.GET.get("kind", QuestionKind.CHOICE))
    if form is None:
        raise Http404
    return form(request.POST or None)
