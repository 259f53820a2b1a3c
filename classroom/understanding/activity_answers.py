"""Keeps what a pupil answers in an activity during a lesson."""

from collections.abc import Callable, Sequence
from uuid import UUID
from zlib import crc32

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from classroom.lessons.changes import changing
from classroom.models import ActivityAnswer, Lesson, Pupil, Tablet
from classroom.tablets import outbox
from classroom.tablets.outbox import Reply
from races.activities.attempts import Attempt, Feedback
from races.activities.sheet import Question, Worksheet
from races.languages import ENGLISH, in_each_language

# In one lesson: every activity several times over. Later answers are marked, but not kept.
MOST_EACH = 300


class _NameForm(forms.Form):
    pupil = forms.CharField()


class WhoIsAnswering:
    """The address says, so that a reload and Back keep each pupil's work under their own name."""

    TOGETHER, NOT_KNOWN = "together", "ask"

    def __init__(self, sent: QueryDict, table: Sequence[Pupil], *, is_teachers: bool) -> None:
        form = _NameForm(sent)
        named = form.cleaned_data["pupil"] if form.is_valid() else ""
        self.table = table
        self.pupil = next((pupil for pupil in table if str(pupil.pk) == named), None)
        # An address that holds answers and no name is nobody's work, and is shown as it is.
        is_nobodys = named == self.TOGETHER or (not named and any("answer" in key for key in sent))
        if not (named or is_nobodys or is_teachers) and len(table) == 1:
            self.pupil = table[0]
        self.is_unknown = bool(table) and not (self.pupil or is_nobodys)
        self.has_left = bool(named) and not (self.pupil or is_nobodys)
        name = str(self.pupil.pk) if self.pupil else self.TOGETHER if is_nobodys and table else ""
        self.kept = {"pupil": name} if name else {}


def deliver(
    lesson: Lesson,
    tablet: Tablet,
    write: Callable[[Lesson, UUID], None],
    *,
    key: UUID,
    replaces: Sequence[UUID],
    pupil: UUID,
) -> Reply:
    """Once, and for any pupil of the class: they may have left the tablet while it waited."""
    with outbox.delivering(lesson, tablet):
        if outbox.has_receipt(lesson.pk, key):
            return Reply("saved")
        if not lesson.listed_pupils().filter(pk=pupil).exists():
            return Reply("refused", _("Not saved: that name is not on the class list now."))
        write(lesson, pupil)
        outbox.give_receipt(lesson, key, replaces)
    return Reply("saved")


def keep(
    lesson: Lesson,
    pupil_id: UUID,
    activity: str,
    sheet: Callable[[], Worksheet],
    dealt: str,
    number: int,
    attempt: Attempt,
    earlier: Attempt | None = None,
) -> None:
    """An `earlier` try is one that this took the place of, while it waited on the tablet.

    `sheet` deals the same numbers again, so that the teacher can read them in any language.
    """
    tries = [go for go in (earlier, attempt) if go and go.outcome is not Feedback.UNREADABLE]
    if not tries:
        return
    first, attempt = tries[0], tries[-1]
    pitfall = attempt.question.pitfall
    others = in_each_language(lambda: _in_words(sheet().questions[number - 1], first, attempt))
    english = others.pop(ENGLISH)
    latest = {
        "final": english["final"],
        "is_right": attempt.outcome is Feedback.RIGHT,
        "is_in_pitfall": attempt.is_in_pitfall,
        "is_closed": attempt.shows_working,
    }
    own = ActivityAnswer.objects.filter(lesson=lesson, pupil=pupil_id)
    question = {"activity": activity, "sheet": crc32(dealt.encode()), "number": number}
    with changing(lesson):
        if kept := own.filter(**question).first():
            for language, words in others.items():
                words["first"] = kept.worded(language)["first"]
            own.filter(pk=kept.pk, is_closed=False).update(translations=others, **latest)
        elif own.count() < MOST_EACH:
            ActivityAnswer.objects.create(
                lesson=lesson,
                pupil_id=pupil_id,
                prompt=english["prompt"],
                pitfall=pitfall.misconception.slug if pitfall else "",
                first=english["first"],
                translations=others,
                first_is_right=first.outcome is Feedback.RIGHT,
                first_is_in_pitfall=first.is_in_pitfall,
                **question,
                **latest,
            )


def _in_words(question: Question, first: Attempt, final: Attempt) -> dict[str, str]:
    def said(attempt: Attempt) -> str:
        return question.answer.in_words(attempt.typed).replace("\0", "")

    return {"prompt": str(question.prompt), "first": said(first), "final": said(final)}
