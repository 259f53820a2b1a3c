"""The piles, grouped by the game's chart: why one move is common and another rare."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.rolls import PilesByPace
from classroom.lessons.steps.ways import WaysStep


class PacesStep(WaysStep):
    slug = "paces"
    label = _("The game")

    def exhibits(self) -> Sequence[type[Exhibit]]:
        return (PilesByPace,)
