"""What one tablet shows: the pupils at its table, and the class's chart when it is time."""

import json
from dataclasses import dataclass

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.safestring import SafeString
from django.utils.translation import ngettext

from classroom.lessons.designs.briefs import brief_of
from classroom.lessons.designs.gallery import CourseCard
from classroom.lessons.designs.owners import design_at
from classroom.lessons.groups.group import RaceGroup
from classroom.models import Pupil, Tablet
from classroom.questions.answering import TabletQuestion, tablet_questions
from classroom.tablets.entries import GUESS, Held
from classroom.tablets.shared import shared
from races.core.dice import FACES, TOTALS
from races.core.rules import Rules
from races.drawing.dice import die
from races.games import game_of


@dataclass(frozen=True)
class Seat:
    pupil: Pupil
    # By race number, with the guess as number 0.
    saved: dict[int, Held]

    @property
    def saved_json(self) -> str:
        return json.dumps({number: held.turns for number, held in self.saved.items()})

    @property
    def excluded_json(self) -> str:
        return json.dumps([number for number, held in self.saved.items() if held.excluded])


class Table:
    def __init__(self, tablet: Tablet, chosen: str = "") -> None:
        self.tablet, self.lesson, self._chosen = tablet, tablet.lesson, chosen
        self._shared = shared(self.lesson)

    @property
    def poll_url(self) -> str:
        return f"{reverse('tablet_poll', args=[self.lesson.pk])}?v={self.tablet.version}"

    @cached_property
    def rules(self) -> Rules:
        return self._shared.plan.rules_for(self.tablet)

    @cached_property
    def group(self) -> RaceGroup | None:
        return self._shared.plan.group_of(self.tablet)

    @cached_property
    def seats(self) -> list[Seat]:
        pupils = self._shared.pupils_at(self.tablet)
        return [Seat(pupil, self._shared.saved.get(pupil.pk, {})) for pupil in pupils]

    @property
    def seat(self) -> Seat | None:
        """Whose go it is at the keypad. Nobody stands in for a chosen pupil who has gone."""
        return next((seat for seat in self.seats if self._chosen in ("", str(seat.pupil.pk))), None)

    @cached_property
    def questions(self) -> list[TabletQuestion]:
        return tablet_questions(self._shared.questions, [seat.pupil.pk for seat in self.seats])

    @cached_property
    def course(self) -> CourseCard | None:
        """The one that it is designing."""
        if not (design := design_at(self.tablet)):
            return None
        return CourseCard(design, brief_of(self.lesson), shows_exact=design.is_revealed)

    @property
    def plain_questions(self) -> list[tuple[TabletQuestion, dict[str, object]]]:
        """Each with the hidden fields of the chosen pupil's form."""
        seat = self.seat
        return [(each, each.plain_fields(seat.pupil.pk)) for each in self.questions] if seat else []

    @property
    def is_guessing(self) -> bool:
        return self.lesson.step.asks_for_guesses

    @property
    def wants_entries(self) -> bool:
        return self.is_guessing or self.lesson.step.asks_for_results

    @property
    def takes_results(self) -> bool:
        return self.lesson.step.allows_results or self._shared.has_results

    @property
    def may_try_activities(self) -> bool:
        """They count the ways of two dice, which is what a lesson of rolls keeps back."""
        return self.lesson.revealed or not self.lesson.its_plan.takes_rolls

    @property
    def number(self) -> int:
        """What a plain form enters: the guess, the next race, or else the last one again."""
        if self.is_guessing or self.seat is None:
            return GUESS
        races = range(1, self.lesson.races_each + 1)
        return next((number for number in races if number not in self.seat.saved), races[-1])

    @property
    def class_chart(self) -> SafeString:
        return self._shared.mirror.starring([seat.pupil.pk for seat in self.seats])

    @property
    def has_own_chart(self) -> bool:
        """The board has a chart that this page does not mirror, so it gets a page of its own."""
        step = self.lesson.step
        return not step.shares_results and bool(step.exhibits())

    @property
    def dice(self) -> list[tuple[SafeString, SafeString]]:
        return [(die(face, 0), die(face, 1)) for face in FACES]

    @property
    def rolls(self) -> list[dict[str, object]]:
        """For the turn counter's dice: what the chart says of each total."""
        rules, words = self.rules, game_of(self.rules).pace_words
        rolls = []
        for total in TOTALS:
            pace = rules.pace_of(total)
            line = ngettext(
                "%(total)d: %(pace)s, %(squares)d square",
                "%(total)d: %(pace)s, %(squares)d squares",
                pace.squares,
            ) % {"total": total, "pace": words[pace.name], "squares": pace.squares}
            rolls.append(
                {"total": total, "line": line, "again": rules.turn(rules.start(), total).again}
            )
        return rolls
