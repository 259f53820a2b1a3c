"""The teacher moves the lesson on. Each change names where to go, so a repeat does no harm."""

from collections.abc import Mapping

from classroom.lessons.changes import changing, tell_tablets
from classroom.lessons.steps.moment import Moment
from classroom.models import Lesson
from classroom.questions import asking

# Tablets show nothing that depends on these.
_BOARD_ONLY = {"address", "show_names"}
# Nor on these, but in a step whose chart they mirror.
_CHART = {"view", "as_table", "simulation"}


def pace(lesson: Lesson, settings: Mapping[str, object]) -> None:
    with changing(lesson):
        if settings.get("stage", lesson.stage) != lesson.stage or "address" in settings:
            lesson.view, lesson.as_table = "", False
        for name, value in settings.items():
            if name != "act":
                setattr(lesson, name, value)
        # A screen that has not yet heard of the end may still offer Pause.
        lesson.paused = lesson.paused and lesson.is_open
        lesson.paced_version = lesson.version
        lesson.save()
        if settings.keys() - _BOARD_ONLY - (set() if lesson.step.shares_results else _CHART):
            tell_tablets(lesson)
        if lesson.is_open:
            lesson.step.after_pacing(settings)
            if "stage" in settings and (first := lesson.step.moments()[0]).questions:
                _ask(lesson, first)


def go_to(lesson: Lesson, stage: str, slug: str) -> None:
    """Set the board for one of a step's moments, with its questions open and no others."""
    with changing(lesson):
        moment = next((each for each in lesson.steps[stage].moments() if each.slug == slug), None)
        # Another screen may have changed the level, and with it the moments.
        if moment is None:
            return
        arrival = {"stage": stage} if stage != lesson.stage else {}
        pace(lesson, {**arrival, **moment.settings})
        if lesson.is_open and moment.questions:
            _ask(lesson, moment)
        elif sent := asking.open_questions(lesson).first():
            asking.close(sent)


def _ask(lesson: Lesson, moment: Moment) -> None:
    """Coming back opens the same questions, so that nobody is asked twice."""
    sent = lesson.step.already_sent(moment.questions[0])
    if sent is None:
        asking.send(lesson, *moment.questions)
        return
    asking.reopen(sent)
    # A tap too many has settled it before anyone could answer.
    is_settled = sent.revealed and moment.questions[0] in lesson.step.runs_itself
    if is_settled and not (sent.hands or sent.answers.exists()):
        asking.cover(sent)
