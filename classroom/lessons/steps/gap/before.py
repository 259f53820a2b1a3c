"""The class meets its two groups, predicts which is slower, and races."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.gap import GapGuesses, TwoDots
from classroom.lessons.steps.gap.gap_step import GapStep
from classroom.lessons.steps.moment import Moment
from classroom.questions import gap
from classroom.questions.how_long import luck, one_roll
from classroom.questions.ready import ReadyQuestion


class GroupsStep(GapStep):
    slug = "groups"
    label = _("Groups")
    minutes = 3
    allows_results = False

    def moments(self) -> Sequence[Moment]:
        ask = _("Spot the difference. Why must all the other rules stay the same?")
        listen = _("If two things change, we cannot say which one made the gap.")
        if self.contest.first.rules == self.contest.second.rules:
            ask = _("Both groups have the same rules. Will their averages be the same?")
            listen = _("No: luck would still make a gap. We need to know how big.")
        return [
            Moment(
                "rules", _("Meet the two races"), ask=ask, listen=listen, settings={"view": "rules"}
            ),
            Moment(
                "who",
                _("Find your group"),
                do=_("Give each table its group’s course. To move a table, tap “Groups”."),
                ask=_("The computer picked the groups at random. Why not choose our own?"),
                listen=_("So that nothing but the rules differs between them."),
                settings={"view": "who"},
                is_skipped=bool(self.contest.earlier),
            ),
        ]

    def setting(self, name: str) -> object:
        return (self.lesson.view or "rules") if name == "view" else super().setting(name)

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return gap.fair_test, one_roll.standing_still


class GapGuessStep(GapStep):
    slug = "guess-gap"
    label = _("Predict")
    minutes = 4
    allows_results = False
    runs_itself = (gap.which_is_slower,)

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (GapGuesses,)

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "guess",
                _("Make a guess"),
                do=_("Each pupil taps the line. With no tablets, count hands."),
                ask=_("Which race will take more turns, on average? How many more?"),
                listen=_("How often the rule comes into play, and what it does each time."),
                questions=[gap.which_is_slower],
            ),
            Moment(
                "guesses",
                _("See our guesses"),
                ask=_("We disagree. Would one race of each kind settle it?"),
                listen=_("No: one race is mostly luck. We need many of each."),
            ),
        ]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return gap.why_that_guess, gap.fair_test


class GroupRaceStep(GapStep):
    slug = "race-groups"
    label = _("Race")
    minutes = 13

    @property
    def asks_for_results(self) -> bool:
        return True

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (TwoDots,)

    def moments(self) -> Sequence[Moment]:
        return [
            Moment(
                "race",
                _("Start racing"),
                do=_("Check that each table has its own group’s course. Everyone finishes."),
                ask=_("One group looks faster so far. Can we say yet?"),
                listen=_("Not yet: short races end first, and the last dots can change it."),
            )
        ]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return luck.first_results, gap.unequal_groups, one_roll.after_low_rolls
