"""Dice Marathon in pictures."""

from collections.abc import Iterable, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.core.marathon import MarathonRules
from races.drawing.racers import Piece
from races.games.art import Art
from races.games.marathon.paper_road import paper_road
from races.games.marathon.scene import fun_run


class MarathonArt(Art[MarathonRules]):
    def _paper_parts(self, rules: MarathonRules, large: bool) -> Iterable[SafeString]:
        return paper_road(rules, large)

    def _scene(
        self, rules: MarathonRules, racers: Sequence[Piece], handovers: Sequence[int]
    ) -> SafeString:
        return fun_run(rules, racers, handovers)

    def _describe(self, rules: MarathonRules) -> str:
        return _("A winding road of %d squares.") % rules.length
