"""The class's results against the exact odds, which nothing can reach until the reveal."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.class_data import Dots
from classroom.exhibits.exact import ExactCumulative, Expected, GuessesJudged
from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.more_data import Simulated
from classroom.exhibits.pooled import ClassOnly, Pooled, TableOnly, races_of_a_table
from classroom.exhibits.rolls import screen_rolls
from classroom.exhibits.surprise import Running, Surprising
from classroom.lessons.register import Register
from classroom.lessons.steps.moment import Moment
from classroom.lessons.steps.step import LessonStep
from classroom.questions import asking
from classroom.questions.how_long import exact_odds, luck
from classroom.questions.ready import ReadyQuestion
from races.core.odds import odds_for

_EXACT = (Expected, GuessesJudged, Surprising, Running, Simulated, Pooled, ExactCumulative)
_ON_THE_WAY = (TableOnly, ClassOnly)


def _showing(exhibit: type[Exhibit]) -> dict[str, object]:
    return {"revealed": True, "view": exhibit.slug}


class CompareStep(LessonStep):
    slug = "compare"
    label = _("The odds")
    minutes = 7
    shares_results = True
    runs_itself = (exact_odds.surprise_vote,)

    @property
    def shows_exact(self) -> bool:
        return self.lesson.revealed

    @property
    def exact_mean(self) -> Fraction | None:
        return odds_for(self.lesson.rules).mean if self.shows_exact else None

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (*_EXACT, *_ON_THE_WAY, *screen_rolls(self.lesson)) if self.shows_exact else (Dots,)

    def moments(self) -> Sequence[Moment]:
        lesson = self.lesson
        is_empty = not lesson.results.counted().exists()
        moments = [
            Moment(
                "wonder",
                _("Think about the odds"),
                ask=_("Would another class get our average? What if we raced a million times?"),
                listen=_("Close, but not the same. With more races, the average settles down."),
                settings={"revealed": False},
            ),
            Moment(
                "reveal",
                _("Reveal the exact odds"),
                ask=_("Where do our dots fit the red shape? Where do they not?"),
                listen=_("The same kind of shape, but lumpy. Say “on average”, never “should”."),
                settings=_showing(Expected),
            ),
            Moment(
                "guesses",
                _("Check our guesses"),
                ask=_("Did we guess too high or too low? What did we forget?"),
                listen=_("Turns that go nowhere, or special squares. Praise reasons, not luck."),
                settings=_showing(GuessesJudged),
                is_skipped=not lesson.predictions.exists(),
            ),
            Moment(
                "vote",
                _("Vote: is it surprising?"),
                ask=_("Is the gap between our average and the exact one surprising?"),
                listen=_("Some gap is normal. Challenge anyone who says that they must be equal."),
                settings=_showing(Surprising),
                questions=[exact_odds.surprise_vote],
            ),
            Moment(
                "verdict",
                _("Give the verdict"),
                ask=_("Is our average among the usual ones? If not, is the maths wrong?"),
                listen=_(
                    "Usually it is. If not, check the counting, though luck alone puts 5 classes "
                    "in 100 outside."
                ),
                settings=_showing(Surprising) | {"act": "verdict"},
                is_skipped=is_empty,
            ),
            Moment(
                "simulated",
                _("See more classes"),
                ask=_("Without the labels, could you pick out our class?"),
                listen=_("Hardly: every class is lumpy in its own way, even with fair dice."),
                settings=_showing(Simulated),
                is_skipped=is_empty,
            ),
        ]
        funnel = Moment(
            "running",
            _("Watch the average settle"),
            ask=_("Why does the funnel get narrower?"),
            listen=_("More races water luck down. Bad luck is not paid back."),
            settings=_showing(Running),
            is_skipped=is_empty,
        )
        return [*moments, *[funnel] * lesson.is_older, *self._closing_in(is_empty)]

    def _closing_in(self, is_empty: bool) -> list[Moment]:
        """Worth three taps only when the last has more to show."""
        register = Register(self.lesson)
        has_more = not is_empty and register.school.has_races
        has_table = has_more and bool(races_of_a_table(register))
        return [
            Moment(
                "table",
                _("Look at one table"),
                ask=_("Could one table find the red shape?"),
                listen=_("No: too few dots."),
                settings=_showing(TableOnly),
                is_skipped=not has_table,
            ),
            Moment(
                "class",
                _("Add our class"),
                ask=_("What would the whole school’s dots look like?"),
                listen=_("The same hill, less lumpy."),
                settings=_showing(ClassOnly),
                is_skipped=not has_table,
            ),
            Moment(
                "school",
                _("Add our school"),
                ask=_("What happened to the lumps?"),
                listen=_("More races usually fit better, never perfectly."),
                settings=_showing(Pooled),
                is_skipped=not has_more,
            ),
        ]

    def moment_now(self, route: Sequence[Moment], open_slugs: Sequence[str]) -> Moment:
        """A vote that was closed is still waiting for its verdict."""
        if self.chosen() is Surprising and Surprising(Register(self.lesson)).holds_verdict:
            open_slugs = [exact_odds.surprise_vote.slug]
        now = super().moment_now(route, open_slugs)
        if self.is_set_for(now) or not (
            vote := asking.latest(self.lesson, exact_odds.surprise_vote)
        ):
            return now
        # The chart is one that no moment shows, and the vote tells how far the class had got.
        slugs = [each.slug for each in route]
        if vote.revealed and "verdict" in slugs:
            return route[slugs.index("verdict")]
        return route[slugs.index("vote") - 1] if "vote" in slugs else now

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        if not self.shows_exact:
            return luck.two_classes, luck.more_races
        return (
            exact_odds.why_not_exact,
            exact_odds.someone_is_slow,
            luck.two_classes,
            luck.more_races,
        )

    def after_pacing(self, settings: Mapping[str, object]) -> None:
        """The class votes while Surprising? is on the board, until the verdict is given."""
        vote = asking.latest(self.lesson, exact_odds.surprise_vote)
        if settings.get("act") == "verdict" or (vote and vote.revealed):
            asking.settle(self.lesson, exact_odds.surprise_vote)
        elif self.chosen() is not Surprising:
            if vote and vote.is_open:
                asking.close(vote)
        elif "view" in settings:
            asking.put_up(self.lesson, exact_odds.surprise_vote)
