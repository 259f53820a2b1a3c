"""The class finds its gap, and shuffles its dots to see whether luck could have made it."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits import gap as shows
from classroom.exhibits.exhibit import Exhibit
from classroom.lessons.steps.gap.gap_step import GapStep
from classroom.lessons.steps.moment import Moment
from classroom.models import SentQuestion
from classroom.questions import asking, gap
from classroom.questions.ready import ReadyQuestion


class OurGapStep(GapStep):
    slug = "our-gap"
    label = _("Our data")
    minutes = 4
    shares_results = True

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return shows.TwoDots, shows.TwoAverages, shows.TwoBoxes

    def moments(self) -> Sequence[Moment]:
        moments = [
            Moment(
                "dots",
                _("Look at our data"),
                ask=_("Which group looks slower? Was every one of its races slower?"),
                listen=_("The dots overlap. Judge the whole bunch, not the slowest dot."),
                settings={"view": shows.TwoDots.slug},
            ),
            Moment(
                "averages",
                _("Uncover the averages"),
                ask=_("How big is the gap? Does it prove that the rule matters?"),
                listen=_("Someone who says that it might be luck. That is our next question."),
                settings={"view": shows.TwoAverages.slug},
            ),
        ]
        boxes = Moment(
            "boxes",
            _("Show the box plots"),
            ask=_("How much do the boxes overlap? How many MADs is the gap?"),
            listen=_("The same gap means more when the results are less spread out."),
            settings={"view": shows.TwoBoxes.slug},
        )
        return [*moments, boxes] if self.lesson.is_older else moments

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return gap.what_we_notice, gap.unequal_groups


class LuckStep(GapStep):
    slug = "luck"
    label = _("Luck?")
    minutes = 7
    shares_results = True
    runs_itself = (gap.luck_vote,)

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (
            *(shows.Unshuffled, shows.OneShuffle),
            *(shows.TenShuffles, shows.ManyShuffles, shows.LuckJudged),
        )

    def moments(self) -> Sequence[Moment]:
        has_no_gap = not self.groups.has_gap
        return [
            Moment(
                "wonder",
                _("Could it be luck?"),
                ask=_("If the rule did nothing, would both averages be the same?"),
                listen=_("No: luck would still make a gap. We need to know how big."),
                settings={"view": shows.Unshuffled.slug},
            ),
            Moment(
                "once",
                _("Shuffle once"),
                ask=_("Each new group is a mix of both rules. What made this gap?"),
                listen=_("Luck alone. “Shuffle again” gives another."),
                settings={"view": shows.OneShuffle.slug},
                is_skipped=has_no_gap,
            ),
            Moment(
                "ten",
                _("Shuffle 10 times"),
                ask=_("What does one dot stand for now? How many reach our gap?"),
                listen=_("The gap from one shuffle. It is no longer one race."),
                settings={"view": shows.TenShuffles.slug},
                is_skipped=has_no_gap,
            ),
            Moment(
                "thousand",
                _("Shuffle 1,000 times"),
                ask=_("Is our gap in the crowd, or out on its own?"),
                listen=_("Luck makes small gaps often, and big gaps rarely."),
                settings={"view": shows.ManyShuffles.slug},
                is_skipped=has_no_gap,
            ),
            Moment(
                "vote",
                _("Vote: is it luck?"),
                ask=_("Could our gap be just luck? Use the pile to say why."),
                listen=_("How many shuffles matched our gap, not which side they hoped for."),
                settings={"view": shows.ManyShuffles.slug},
                questions=[gap.luck_vote],
            ),
            Moment(
                "verdict",
                _("Give the verdict"),
                ask=_("What can we say now? What can we not say?"),
                listen=_("“Probably”, or “we cannot tell yet”. Never “no difference”."),
                settings={"view": shows.LuckJudged.slug},
                is_skipped=has_no_gap,
            ),
        ]

    def already_sent(self, question: ReadyQuestion) -> SentQuestion | None:
        """Each round of races has a vote of its own."""
        return shows.this_rounds_vote(self.lesson)

    def after_pacing(self, settings: Mapping[str, object]) -> None:
        super().after_pacing(settings)
        if self.chosen() is shows.LuckJudged:
            asking.settle(self.lesson, gap.luck_vote)

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        return gap.why_shuffle, gap.unequal_groups
