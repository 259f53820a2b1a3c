"""Three questions that end a lesson. A plan's own step subclasses this and lists them."""

from collections.abc import Sequence
from typing import ClassVar

from django.db.models import Count
from django.utils.translation import gettext_lazy as _

from classroom.lessons.steps.moment import Moment
from classroom.lessons.steps.step import LessonStep
from classroom.models import PupilAnswer, SentQuestion
from classroom.questions.how_long import luck, one_roll
from classroom.questions.ready import ReadyQuestion

_QUESTIONS = 3


class ExitTicketStep(LessonStep):
    slug = "exit"
    label = _("Exit ticket")
    minutes = 4
    # The first three that make sense under the lesson's rules are asked. Any more are spares.
    ticket: ClassVar[Sequence[ReadyQuestion]]

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "ticket",
                _("Exit ticket"),
                do=_("Pupils take turns at the tablet. Wait until all are done, then go over it."),
                ask=_("Answer three questions on your own. What do you think now?"),
                listen=_("Who is stuck on the reading. Read the question aloud, but give no hint."),
                questions=self.ready_questions(),
            ),
            Moment(
                "thanks",
                _("Sum up"),
                do=_("Afterwards, “Who understood?” shows what to come back to."),
                ask=_("What did you change your mind about today?"),
                listen=_("A first guess, and the evidence that changed it."),
            ),
        ]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return self.sensible(self.ticket)[:_QUESTIONS]

    def sent(self) -> list[SentQuestion]:
        slugs = [each.slug for each in self.ticket]
        asked = list(self.lesson.questions.filter(step=self.slug, slug__in=slugs))
        return [each for each in asked if each.batch == asked[0].batch]

    def done(self) -> int:
        """How many pupils have answered all of it, on a tablet or by a show of hands."""
        sent = self.sent()
        answers = PupilAnswer.objects.filter(sent__in=sent).order_by().values("pupil")
        hands = min((sum(each.hands.values()) for each in sent), default=0)
        return answers.annotate(given=Count("pk")).filter(given=len(sent)).count() + hands


class RaceTicketStep(ExitTicketStep):
    ticket = (
        one_roll.no_seven_yet,
        luck.only_winners,
        luck.their_dots,
        one_roll.commonest_total,
        luck.who_wins,
    )
