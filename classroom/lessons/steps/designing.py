"""The steps of "Design a race" before its gallery, and the one after."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from classroom.lessons.designs.gallery import Gallery
from classroom.lessons.register import Register
from classroom.lessons.steps.exit_ticket import ExitTicketStep
from classroom.lessons.steps.join import JoinStep
from classroom.lessons.steps.moment import Moment
from classroom.lessons.steps.step import LessonStep
from classroom.questions import designing
from classroom.questions.ready import ReadyQuestion


class DesignStep(LessonStep):
    allows_results = False

    @property
    def gallery(self) -> Gallery:
        return Gallery(self.lesson)

    def question_data(self) -> dict[str, Any]:
        return {}


class DesignJoinStep(JoinStep):
    minutes = 4

    def moments(self) -> Sequence[Moment]:
        if Gallery(self.lesson).has_squares:
            listen = _("Short cuts, going back and missing a turn. They can use all three.")
        else:
            listen = _("The length, the chart or a square, and a guess at what it will do.")
        return [
            Moment(
                "join",
                _("Join the lesson"),
                do=_("One tablet for each table. Pupils type the code and tap every name."),
                ask=_("Think of a board game. What speeds you up, and what slows you down?"),
                listen=listen,
            )
        ]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return designing.add_a_short_cut, designing.one_race


class BriefStep(DesignStep):
    slug = "brief"
    label = _("The brief")
    minutes = 5

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "brief",
                _("Show the brief"),
                do=_("Read the brief and its limits. Every table starts from this course."),
                ask=_("What could you change? Which way would it push the race?"),
                listen=_("The length, the chart or a square, and a guess at what it will do."),
            ),
            Moment(
                "short-cut",
                _("Ask: a short cut"),
                ask=_("What does a short cut do to the average? Does it help every racer?"),
                listen=_("Fewer turns is faster. It helps only those who land on it."),
                questions=[designing.add_a_short_cut],
                is_skipped=not self.gallery.has_squares,
            ),
        ]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return designing.add_a_short_cut, designing.first_change


class BuildStep(DesignStep):
    slug = "build"
    label = _("Build")
    minutes = 20

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "build",
                _("Start building"),
                do=_(
                    "Allow names, and give more tests, on the control page. "
                    "With no tablets, use “Design here”."
                ),
                ask=_("What did your test show? What one thing will you change next?"),
                listen=_("One change at a time. A second test of the same course, to be surer."),
            )
        ]

    def warning(self, register: Register) -> str:
        if not (count := self.lesson.designs.filter(figure=None).count()):
            return ""
        return ngettext("%d course to come", "%d courses to come", count) % count

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return designing.two_tests, designing.first_change


class DesignTicketStep(DesignStep, ExitTicketStep):
    ticket = (
        designing.one_race,
        designing.squares_saved,
        designing.half_the_time,
        designing.two_tests,
    )
