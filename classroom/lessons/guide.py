"""Where Next and Back lead, and what the teacher says meanwhile. The lesson's state tells all."""

from typing import TYPE_CHECKING, NamedTuple

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.lessons.register import Register
from classroom.lessons.steps.moment import Moment
from classroom.lessons.steps.step import LessonStep
from classroom.models import Lesson
from classroom.questions.open_questions import OpenQuestions
from classroom.questions.tallies import AnswerTally

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Tap(NamedTuple):
    """A button, which names the state that it wants. With no name it is a link."""

    label: "StrOrPromise"
    url: str
    name: str = ""
    value: str = ""


class _Stop(NamedTuple):
    """One place on the way through the open questions."""

    tally: AnswerTally
    move: str


class Guide:
    def __init__(self, lesson: Lesson, asked: OpenQuestions) -> None:
        self._lesson, self._asked = lesson, asked
        steps = list(lesson.steps.values())
        index = [step.slug for step in steps].index(lesson.stage)
        self._before, self._step, self._after = steps[:index], steps[index], steps[index + 1 :]
        self.step_number = index + 1

    @cached_property
    def now(self) -> Moment:
        """The step's own moment, or else one for the open question."""
        if not self._stops or (self._is_own and not self._stop):
            return self._moment
        tally, move = self._stops[self._stop]
        return _going_over(tally, move)

    @cached_property
    def next(self) -> Tap | None:
        if later := self._stops[self._stop + 1 :]:
            return self._move(_going_over(*later[0]).label, *later[0])
        if self._asked.tallies and not self._is_own:
            return self._close(_("Back to the lesson"))
        if coming := self._moments[self._place + 1 :]:
            return self._go_to(self._step, coming[0])
        if self._after:
            return self._enter(self._after[0])
        if self._lesson.is_open:
            return Tap(_("End the lesson"), reverse("end_lesson", args=[self._lesson.pk]))
        return None

    @cached_property
    def back(self) -> Tap | None:
        if self._stop:
            tally, move = self._stops[self._stop]
            if move == "reveal":
                return self._move("", tally, "cover")
            earlier = self._stops[self._stop - 1]
            return self._move("", earlier.tally, "all" if earlier.move == "all" else "show")
        if self._asked.tallies and not self._is_own:
            return self._close("")
        if self._place:
            return self._go_to(self._step, self._moments[self._place - 1])
        if not self._before:
            return None
        step = self._before[-1]
        last = step.route()[-1]
        # Going back must not reveal or ask what was skipped on the way here.
        was_reached = step.is_set_for(last, but_for="view") and not last.questions
        return self._go_to(step, last) if was_reached else self._enter(step)

    def warning(self, register: Register) -> str:
        """What has still to come in. Unlike the rest, it is asked at every redraw."""
        if not self._lesson.is_open:
            return ""
        if not (tallies := self._asked.tallies):
            return self._step.warning(register)
        if self._asked.shown:
            tallies = [self._asked.shown]
        elif not register.joined:
            # Hands are counted a question at a time, so there is nothing to wait for here.
            return ""
        count = len(register.expected) - min(tally.total for tally in tallies)
        if count <= 0 or any(tally.sent.revealed for tally in tallies):
            return ""
        return ngettext("%d yet to answer", "%d yet to answer", count) % count

    @cached_property
    def _moments(self) -> list[Moment]:
        return self._step.route()

    @cached_property
    def _moment(self) -> Moment:
        return self._step.moment_now(self._moments, self._open)

    @property
    def _place(self) -> int:
        return self._moments.index(self._moment)

    @property
    def _open(self) -> list[str]:
        return [tally.sent.slug for tally in self._asked.tallies]

    @property
    def _is_own(self) -> bool:
        """The open questions are the moment's, and not an aside from Ask."""
        return self._open == [each.slug for each in self._moment.questions]

    @cached_property
    def _stops(self) -> list[_Stop]:
        tallies = self._asked.tallies
        if not tallies or (self._is_own and self._asked.is_run_by_step):
            return []
        stops = [_Stop(tallies[0], "all")] if self._asked.is_set else []
        for tally in tallies:
            stops.append(_Stop(tally, "show"))
            if tally.can_be_revealed:
                stops.append(_Stop(tally, "reveal"))
        return stops

    @property
    def _stop(self) -> int:
        if not (self._stops and (shown := self._asked.shown)):
            return 0
        is_answered = shown.sent.revealed and shown.can_be_revealed
        return self._stops.index(_Stop(shown, "reveal" if is_answered else "show"))

    def _go_to(self, step: LessonStep, moment: Moment) -> Tap:
        url = reverse("pace", args=[self._lesson.pk])
        return Tap(moment.label, url, "moment", f"{step.slug}.{moment.slug}")

    def _enter(self, step: LessonStep) -> Tap:
        """A step that the class has been at before is found as they left it."""
        url = reverse("pace", args=[self._lesson.pk])
        return Tap(step.route()[0].label, url, "stage", step.slug)

    def _move(self, label: "StrOrPromise", tally: AnswerTally, move: str) -> Tap:
        url = reverse("move_question", args=[self._lesson.pk, tally.sent.pk])
        return Tap(label, url, "move", move)

    def _close(self, label: str) -> Tap:
        return self._move(label, self._asked.tallies[0], "close")


def _going_over(tally: AnswerTally, move: str) -> Moment:
    """What to say about any question, from the misconceptions behind its wrong answers."""
    question = tally.question
    if move == "all":
        return Moment(
            move,
            _("The questions"),
            ask=_("Answer each question for yourself."),
            listen=_("Who is stuck on the reading. Read the question aloud, but give no hint."),
        )
    if move == "reveal":
        idea = tally.commonest_misconception
        return Moment(
            move,
            _("Reveal the answer"),
            ask=_("Who can say why? What would you tell someone who thought otherwise?"),
            listen=question.why or _("A reason in their own words, not just the answer."),
            do=_("If many were wrong: %s") % idea.remedy if idea else "",
        )
    doubts = [_("Some may think that %s.") % each.belief for each in question.misconceptions]
    return Moment(
        move,
        _("Go over question %d") % tally.place,
        ask=question.words,
        listen=" ".join(doubts) or _("Reasons. Hear from two pupils who disagree."),
    )
