"""The class looks at its own results, and the teacher uncovers one statistic at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.class_data import Cumulative, Dots, Tally
from classroom.exhibits.cubes import Cubes
from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.statistics import is_uncovered, order
from classroom.lessons.steps.moment import Moment
from classroom.lessons.steps.step import LessonStep
from classroom.questions import asking
from classroom.questions.how_long import our_data
from classroom.questions.ready import ReadyQuestion
from classroom.questions.tallies import AnswerTally

# By the statistic that answers each.
_WHILE_COVERED = {
    "mean": our_data.place_the_mean,
    "mode": our_data.our_mode,
    "range": our_data.our_range,
}
_MOST_QUESTIONS = 4

_DOTS = Moment(
    "dots",
    _("Look at our data"),
    ask=_("What does one dot stand for? We all had the same rules, so why do the dots spread out?"),
    listen=_("One dot is one race. Most bunch in the middle. Luck spreads them, not skill."),
    settings={"uncovered": 0},
)
_PLACE = Moment(
    "place",
    _("Ask: where is our average?"),
    ask=_("If we shared all our turns out equally, how many would each race get?"),
    listen=_("The place where the dots balance. It need not be the tallest column."),
    questions=[our_data.place_the_mean],
)
_TOWERS = Moment(
    "towers",
    _("Build towers of cubes"),
    ask=_("Each tower is one race. How could we make them all the same height?"),
    listen=_("Move cubes from tall towers to short ones. None are added or thrown away."),
)
_WORKING = Moment(
    "working",
    _("Add up and share"),
    ask=_("How could we get the same answer with no cubes?"),
    listen=_("Add up all the turns, then divide by the number of races."),
)
_UNCOVER = {
    each.slug: each
    for each in (
        Moment(
            "mode",
            _("Uncover the mode"),
            ask=_("Where do you see the mode in the dots?"),
            listen=_("The turns under the tallest column, not the number of dots in it."),
        ),
        Moment(
            "range",
            _("Uncover the range"),
            ask=_("Does a slow race mean a bad racer? Should we leave our slowest race out?"),
            listen=_("No, just unlucky. Rare is not wrong, so it stays in."),
        ),
        Moment(
            "mean",
            _("Uncover the average"),
            ask=_("Did anyone take exactly the average? What does it tell us?"),
            listen=_("It is a fair share of all our turns. No real race has to match it."),
        ),
        Moment(
            "median",
            _("Uncover the median"),
            ask=_("Add one very slow race. Which moves more, the median or the average?"),
            listen=_("The average. The median only asks which race is in the middle."),
        ),
        Moment(
            "quartiles",
            _("Uncover the quartiles"),
            ask=_("How many of our races are in the box?"),
            listen=_("About half. A narrow box means that they bunch together."),
        ),
        Moment(
            "mad",
            _("Uncover the MAD"),
            ask=_("What would the dots look like if the MAD were 0?"),
            listen=_("All in one column. It measures spread, and uses every race."),
        ),
    )
}


def _with_cubes(moments: Sequence[Moment]) -> list[Moment]:
    """For the younger the average comes last, and is uncovered by levelling towers."""
    *earlier, before, place, average = moments
    cubes = {"view": Cubes.slug}
    return [
        *earlier,
        replace(before, settings={**before.settings, "view": Dots.slug}),
        place,
        replace(_TOWERS, settings={**place.settings, **cubes}),
        replace(average, label=_("Level the towers"), settings={**average.settings, **cubes}),
        replace(_WORKING, settings={**average.settings, "view": Dots.slug}),
    ]


class LookStep(LessonStep):
    slug = "look"
    label = _("Our data")
    minutes = 6
    shares_results = True
    uncovers_statistics = True
    runs_itself = (our_data.place_the_mean,)

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return Dots, Tally, Cumulative if self.lesson.is_older else Cubes

    @property
    def uncovered(self) -> int:
        return min(self.lesson.uncovered, len(order(self.lesson)))

    def moments(self) -> Sequence[Moment]:
        moments = [_DOTS]
        for covered, statistic in enumerate(order(self.lesson)):
            if statistic.slug == "mean":
                moments.append(replace(_PLACE, settings={"uncovered": covered}))
            moments.append(replace(_UNCOVER[statistic.slug], settings={"uncovered": covered + 1}))
        return moments if self.lesson.is_older else _with_cubes(moments)

    def setting(self, name: str) -> object:
        return self.uncovered if name == "uncovered" else super().setting(name)

    def placings(self) -> AnswerTally | None:
        """Where pupils put the average, while it is the last thing uncovered."""
        if self.uncovered == 0 or order(self.lesson)[self.uncovered - 1].slug != "mean":
            return None
        sent = asking.latest(self.lesson, our_data.place_the_mean)
        return AnswerTally.in_time(sent) if sent else None

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        covered = [question for slug, question in _WHILE_COVERED.items() if self._is_covered(slug)]
        offered = [*covered, our_data.our_slowest, our_data.what_we_notice]
        return self.sensible(offered)[:_MOST_QUESTIONS]

    def after_pacing(self, settings: Mapping[str, object]) -> None:
        if settings.get("act") == "place-mean" and self._is_covered("mean"):
            asking.put_up(self.lesson, our_data.place_the_mean)
        if "uncovered" in settings:
            for slug, question in _WHILE_COVERED.items():
                if not self._is_covered(slug):
                    asking.settle(self.lesson, question)

    def _is_covered(self, slug: str) -> bool:
        return not is_uncovered(self.lesson, slug)
