"""The Dice Swimming Race in pictures."""

from collections.abc import Iterable, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.core.swimming import METRES_A_SQUARE, SwimmingRules
from races.drawing.racers import Piece, ornament
from races.drawing.shapes import inked
from races.games.art import Art
from races.games.swimming.paper_pool import paper_pool
from races.games.swimming.scene import gala
from races.games.swimming.swimmers import STROKES, swimmer


class SwimmingArt(Art[SwimmingRules]):
    def mascot(self, look: int) -> SafeString:
        return ornament(
            "-64 -38 140 76", "mascot", inked(swimmer(look, "", [*STROKES][look % 4], 1))
        )

    def _paper_parts(self, rules: SwimmingRules, large: bool) -> Iterable[SafeString]:
        return paper_pool(rules, large)

    def _scene(
        self, rules: SwimmingRules, racers: Sequence[Piece], handovers: Sequence[int]
    ) -> SafeString:
        # Swimmers change over at a wall, which needs no other mark.
        return gala(rules, racers)

    def _describe(self, rules: SwimmingRules) -> str:
        return _("A pool %d metres long.") % (rules.pool * METRES_A_SQUARE)

    def _locate(self, racer: Piece) -> str:
        metres = racer.square * METRES_A_SQUARE
        return _("%(name)s has swum %(metres)d metres.") % {"name": racer.name, "metres": metres}
