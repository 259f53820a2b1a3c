"""How a game is drawn, on screen and on paper. Until it has its own art, it is a plain track."""

from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.core.rules import Rules
from races.drawing import plain_track, svg
from races.drawing.racers import Piece, ornament, runner
from races.drawing.shapes import HEIGHT, SHEET_HEIGHT, SHEET_WIDTH, WIDTH, inked, line_art

R = TypeVar("R", bound=Rules)


class Art(Generic[R]):
    def course(
        self, rules: R, racers: Sequence[Piece] = (), handovers: Sequence[int] = ()
    ) -> SafeString:
        """The course with its racers, in start order. A relay changes over on `handovers`."""
        places = (
            _("%s has finished.") % one.name if one.square == rules.goal else self._locate(one)
            for one in racers
        )
        label = " ".join([self._describe(rules), *places])
        scene = self._scene(rules, racers, handovers)
        return svg.picture(WIDTH, HEIGHT, label, scene, class_="course")

    def paper_course(self, rules: R, large: bool = False) -> list[SafeString]:
        """The course in black and white, on as many sheets as coin-sized squares need."""
        return [
            line_art(svg.picture(SHEET_WIDTH, SHEET_HEIGHT, self._describe(rules), part))
            for part in self._paper_parts(rules, large)
        ]

    def mascot(self, look: int) -> SafeString:
        """One racer of this game, to decorate a page."""
        return ornament("-50 -42 100 96", "mascot", inked(runner(look, "", 1)))

    def _paper_parts(self, rules: R, large: bool) -> Iterable[SafeString]:
        return plain_track.on_paper(rules.goal)

    def _scene(self, rules: R, racers: Sequence[Piece], handovers: Sequence[int]) -> SafeString:
        return plain_track.on_screen(rules.goal, racers)

    def _describe(self, rules: R) -> str:
        """The course in a sentence, for someone who cannot see it."""
        return _("A track of %d squares.") % rules.goal

    def _locate(self, racer: Piece) -> str:
        """Likewise, where a racer is."""
        return _("%(name)s is on square %(square)d.") % {"name": racer.name, "square": racer.square}
