"""What the teacher's pages and the tablets send about questions."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from classroom.lessons.preparing import attached_questions
from classroom.models import Lesson, OwnQuestion, SentQuestion
from classroom.questions.answering import TypedAnswer
from classroom.questions.question import LIKELIHOODS, QuestionKind, read_number
from classroom.questions.ready import ReadyQuestion
from classroom.tablets.forms import OutboxForm

MOST_IN_A_SET = 6
_MOST_HANDS = 60
_SPARE_NUMBERS = 4


class SendForm(forms.Form):
    """`one` is the Send beside a question. Without it, those that are `ticked` go as a set."""

    one = forms.CharField(required=False)
    ticked = forms.Field(required=False, widget=forms.MultipleHiddenInput)

    def __init__(self, lesson: Lesson, kept: Iterable[OwnQuestion], data: Any) -> None:
        super().__init__(data)
        frozen = lesson.step.question_data()
        ready = [(each, each.build(lesson.rules, frozen)) for each in lesson.step.ready_questions()]
        attached = attached_questions(lesson)
        own = [each for each in kept if each not in attached]
        self.attached = [(str(each.pk), each.question) for each in attached]
        self.ready = [(each.slug, question) for each, question in ready if question]
        self.own = [(str(each.pk), each.question) for each in own]
        self._offered: dict[str, ReadyQuestion | OwnQuestion] = {
            str(each.pk): each for each in (*attached, *own)
        }
        self._offered |= {each.slug: each for each, question in ready if question}

    def clean(self) -> dict[str, Any]:
        sent = self.cleaned_data
        keys = [sent["one"]] if sent.get("one") else list(dict.fromkeys(sent["ticked"] or []))
        if not keys:
            raise forms.ValidationError(_("Tick the questions to send first."))
        if len(keys) > MOST_IN_A_SET:
            raise forms.ValidationError(_("A set has at most %d questions.") % MOST_IN_A_SET)
        if not self._offered.keys() >= set(keys):
            raise forms.ValidationError(_("That question is not on offer now. Choose again."))
        return {"questions": [self._offered[key] for key in keys]}


class QuestionMoveForm(forms.Form):
    move = forms.ChoiceField(
        choices=[(each, each) for each in ("reveal", "cover", "show", "all", "close", "reopen")]
    )


class PickForm(forms.Form):
    """`words` is the sentence as the teacher read it. Without any, the pick is taken down."""

    answer = forms.UUIDField()
    words = forms.CharField(required=False)


class HandsForm(forms.Form):
    """A count for each answer. Numbers cannot be listed, so the teacher types those."""

    def __init__(self, sent: SentQuestion, data: Any) -> None:
        super().__init__(data)
        question = sent.question
        self._is_typed = question.kind == QuestionKind.NUMBER
        if self._is_typed:
            self._answers = [*sorted(sent.hands, key=Fraction), *[""] * _SPARE_NUMBERS]
        elif question.kind == QuestionKind.LIKELIHOOD:
            self._answers = list(LIKELIHOODS)
        else:
            self._answers = question.options
        for place, answer in enumerate(self._answers):
            shown = question.show(answer) if answer else ""
            if self._is_typed:
                self.fields[f"number{place}"] = forms.CharField(
                    label=_("Answer"), initial=shown, required=False
                )
            self.fields[f"hands{place}"] = forms.TypedChoiceField(
                label=pgettext("hands raised", "Hands") if self._is_typed else shown,
                choices=[(count, count) for count in range(_MOST_HANDS + 1)],
                coerce=int,
                initial=sent.hands.get(answer, 0),
                required=False,
            )

    def clean(self) -> dict[str, Any]:
        hands: dict[str, int] = {}
        for place, listed in enumerate(self._answers):
            count = self.cleaned_data.get(f"hands{place}")
            typed = self.cleaned_data.get(f"number{place}", "")
            if not count:
                continue
            try:
                answer = str(read_number(typed)) if self._is_typed else listed
            except forms.ValidationError as error:
                self.add_error(f"number{place}", error)
            else:
                hands[answer] = hands.get(answer, 0) + count
        return {"hands": hands}


class TabletAnswerForm(OutboxForm):
    """Only what the page fills in can be invalid. The question reads what the pupil typed."""

    answer = forms.Field(required=False)
    first = forms.Field(required=False)
    was = forms.Field(required=False)

    @property
    def typed(self) -> TypedAnswer:
        sent = self.cleaned_data
        return TypedAnswer(
            key=sent["key"],
            replaces=sent["replaces"],
            pupil=sent["pupil"],
            answer=sent["answer"] or "",
            first=sent["first"] or "",
            was=sent["was"] or "",
        )
