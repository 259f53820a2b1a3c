"""Invented answers to the questions that a lesson's steps offer, and to an activity."""

from datetime import timedelta
from random import Random

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from classroom.lessons.steps.exit_ticket import ExitTicketStep
from classroom.models import Lesson, Pupil, PupilAnswer, SentQuestion
from classroom.questions import asking
from classroom.questions.question import LessonQuestion
from classroom.understanding import activity_answers
from races.activities.attempts import attempt
from races.activities.catalogue import ACTIVITIES, sheet_for
from races.activities.sheet import Setting
from races.games import game_of
from races.languages import ENGLISH, in_each_language

_EARLY_FINISHERS = 8
_ACTIVITY = "going-first"
# For each of its first questions: the right answer, then a likely wrong one.
_ACTIVITY_ANSWERS = (("1", "0"), ("50", "70"), ("25", "10"))


def invent_answers(lesson: Lesson, source: Random, *, last_step: str = "") -> None:
    """Ask a question at each step up to `last_step`, or to the end, and leave the lesson there."""
    pupils = list(lesson.school_class.pupils.all())
    # A class's first lesson of a plan asks each step's best question, and later ones the next.
    same_plan = lesson.school_class.lessons.started().filter(plan=lesson.plan)
    earlier = same_plan.exclude(pk=lesson.pk).count()
    answers = []
    for slug, step in lesson.steps.items():
        lesson.stage = slug
        lesson.save()
        offered = step.sensible(step.ready_questions())
        if not isinstance(step, ExitTicketStep):
            asked = set(lesson.questions.values_list("slug", flat=True))
            fresh = [each for each in offered if each.slug not in asked]
            offered = [fresh[earlier % len(fresh)]] if fresh else []
        for sent in asking.send(lesson, *offered):
            answers += [_answer(sent, pupil, source) for pupil in pupils if source.random() < 0.96]
        if slug == last_step:
            break
    PupilAnswer.objects.bulk_create(answers)
    lesson.questions.update(is_open=False, revealed=True, sent_at=lesson.created_at)


def invent_activity(lesson: Lesson, source: Random) -> None:
    setting = Setting(game_of(lesson.rules), lesson.rules)
    sheets = in_each_language(lambda: sheet_for(ACTIVITIES[_ACTIVITY], setting))
    raced = lesson.school_class.pupils.filter(results__lesson=lesson).distinct()
    for pupil in source.sample(list(raced), _EARLY_FINISHERS):
        for number, (right, wrong) in enumerate(_ACTIVITY_ANSWERS, 1):
            for _try in range(2):
                typed = right if source.random() < _grasp(pupil) else wrong
                go = attempt(sheets[ENGLISH].questions[number - 1], [typed])
                activity_answers.keep(
                    lesson, pupil.pk, _ACTIVITY, lambda: sheets[get_language()], "", number, go
                )
                if typed == right:
                    break


def _grasp(pupil: Pupil) -> float:
    """How often they are right: the same in every lesson, so that their page tells one story."""
    return Random(pupil.name).uniform(0.3, 1)


def _answer(sent: SentQuestion, pupil: Pupil, source: Random) -> PupilAnswer:
    first = final = _one_try(sent.question, _grasp(pupil), source)
    if sent.question.mark(first) is False and source.random() < 0.3:
        final = _one_try(sent.question, _grasp(pupil), source)
    at = sent.lesson.created_at + timedelta(minutes=3 * sent.number)
    return PupilAnswer(sent=sent, pupil=pupil, first=first, final=final, created_at=at)


def _one_try(question: LessonQuestion, grasp: float, source: Random) -> str:
    if question.is_sentence:
        reasons = (
            _("Because the dice can land in lots of ways."),
            _("Because some totals come up more than others."),
            _("I think it all depends on luck."),
        )
        return source.choice(reasons)
    right = question.right or 0
    numbers = [right, right + 1, right + 2, *(slip for slip, _slug in question.slips)]
    options = question.options or list(map(str, numbers))
    is_right = source.random() < grasp
    fitting = [each for each in options if question.mark(each) is is_right]
    return source.choice(fitting or options)
