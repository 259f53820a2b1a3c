"""Three questions that end a lesson. A plan's own step subclasses this and lists them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from django.db.models import Count
from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.step import LessonStep
from classroom.models import PupilAnswer, SentQuestion
from classroom.questions import asking
from classroom.questions.how_long import luck, one_roll
from classroom.questions.ready import ReadyQuestion

_QUESTIONS = 3


class ExitTicketStep(LessonStep):
    slug = "exit"
    label = _("Exit ticket")
    # The first three that make sense under the lesson's rules are asked. Any more are spares.
    ticket: ClassVar[Sequence[ReadyQuestion]]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return self.sensible(self.ticket)[:_QUESTIONS]

    def after_pacing(self, settings: Mapping[str, object]) -> None:
        """Coming back opens the same ticket, so that nobody is asked twice."""
        if "stage" not in settings:
            return
        if sent := self.sent():
            asking.reopen(sent[0])
        else:
            asking.send(self.lesson, *self.ready_questions())

    def sent(self) -> list[SentQuestion]:
        slugs = [each.slug for each in self.ticket]
        asked = list(self.lesson.questions.filter(step=self.slug, slug__in=slugs))
        return [each for each in asked if each.batch == asked[0].batch]

    def done(self) -> int:
        """How many pupils have answered all of it."""
        sent = self.sent()
        answers = PupilAnswer.objects.filter(sent__in=sent).order_by().values("pupil")
        return answers.annotate(given=Count("pk")).filter(given=len(sent)).count()


class RaceTicketStep(ExitTicketStep):
    ticket = (
        one_roll.no_seven_yet,
        luck.only_winners,
        luck.their_dots,
        one_roll.commonest_total,
        luck.who_wins,
    )
