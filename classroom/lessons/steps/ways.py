"""The piles against the 36 ways, which nothing shows until the reveal."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.pooled import PooledPiles
from classroom.exhibits.rolls import Piles, PilesAndWays
from classroom.lessons.register import Register
from classroom.lessons.steps.moment import Moment
from classroom.lessons.steps.piles import PilesStep
from classroom.questions import two_dice
from classroom.questions.ready import ReadyQuestion


class WaysStep(PilesStep):
    slug = "ways"
    label = _("Why?")
    minutes = 8

    @property
    def shows_exact(self) -> bool:
        return self.lesson.revealed

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (PilesAndWays, PooledPiles) if self.shows_exact else (Piles,)

    def moments(self) -> Sequence[Moment]:
        register = Register(self.lesson)
        return [
            Moment(
                "wonder",
                _("Find out why"),
                do=_("Tables lay out their dice to find every way."),
                ask=_("How can two dice make 2? How can they make 7?"),
                listen=_("Some totals have more ways. Is 3 then 4 the same as 4 then 3?"),
                settings={"revealed": False},
            ),
            Moment(
                "count",
                _("Ask: how many ways?"),
                ask=_("How many ways make 10? How do you know that you have them all?"),
                listen=_("Working in order, one die at a time. Swapping the dice is another way."),
                settings={"revealed": False},
                questions=[two_dice.ways_of_ten],
            ),
            Moment(
                "reveal",
                _("Reveal the ways"),
                ask=_("Why are the middle piles tall? Why do ours miss the red lines?"),
                listen=_("More ways, more rolls. Say “on average”, never “should”."),
                settings={"revealed": True, "view": PilesAndWays.slug},
            ),
            Moment(
                "school",
                _("Add our school’s rolls"),
                ask=_("Do more rolls fit the red lines better?"),
                listen=_("Usually. The lumps get small beside the piles."),
                settings={"revealed": True, "view": PooledPiles.slug},
                is_skipped=not (register.rolls.count and register.school.totals.total()),
            ),
        ]

    def ready_questions(self) -> Sequence[ReadyQuestion]:
        if self.shows_exact:
            return two_dice.on_average, two_dice.off_the_line, two_dice.ways_of_ten
        return two_dice.ways_of_ten, two_dice.why_shape
