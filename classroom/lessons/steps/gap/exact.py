"""The exact gap, which nothing shows until the reveal, and the lesson's last questions."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.exact_gap import BothCurves, GapGuessesJudged
from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.gap import TwoAverages, guesses_in
from classroom.lessons import pacing
from classroom.lessons.steps.exit_ticket import ExitTicketStep
from classroom.lessons.steps.gap.before import GroupRaceStep
from classroom.lessons.steps.gap.gap_step import GapStep
from classroom.lessons.steps.moment import Moment
from classroom.models.lessons import MOST_RACES_EACH
from classroom.questions import asking, gap
from classroom.questions.ready import ReadyQuestion


class ExactGapStep(GapStep):
    slug = "exact-gap"
    label = _("The odds")
    minutes = 5
    shares_results = True

    @property
    def shows_exact(self) -> bool:
        return self.lesson.revealed

    @property
    def may_race_again(self) -> bool:
        return self.lesson.is_open and self.lesson.races_each < MOST_RACES_EACH

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (BothCurves, GapGuessesJudged) if self.shows_exact else (TwoAverages,)

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "wonder",
                _("Think about the odds"),
                ask=_("If each group raced a million times, would the gap stay the same?"),
                listen=_("It would settle on the true gap, which may be bigger or smaller."),
                settings={"revealed": False},
            ),
            Moment(
                "reveal",
                _("Reveal the exact gap"),
                do=_("If the class could not tell, tap “Another round”."),
                ask=_("Did our gap point the right way? If not, did we do something wrong?"),
                listen=_("No. Luck can hide a small gap. More races make that rarer."),
                settings={"revealed": True, "view": BothCurves.slug},
            ),
            Moment(
                "guesses",
                _("Check our guesses"),
                ask=_("Did the rule matter more than we guessed, or less? Why?"),
                listen=_("How often it comes into play. Praise reasons, not luck."),
                settings={"revealed": True, "view": GapGuessesJudged.slug},
                is_skipped=not guesses_in(self.lesson),
            ),
        ]

    def after_pacing(self, settings: Mapping[str, object]) -> None:
        super().after_pacing(settings)
        if self.shows_exact:
            asking.settle(self.lesson, gap.which_is_slower)
        # A second tap finds the lesson at Race, which does nothing with it.
        if settings.get("act") == "another-round" and self.may_race_again:
            again = {"stage": GroupRaceStep.slug, "revealed": False}
            pacing.pace(self.lesson, again | {"races_each": self.lesson.races_each + 1})

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return gap.what_next, gap.unequal_groups


class GapTicketStep(GapStep, ExitTicketStep):
    ticket = (gap.same_rules, gap.cannot_tell, gap.one_fast_race)
