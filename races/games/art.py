"""How a game is drawn, on screen and on paper."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from django.utils.safestring import SafeString

from races.core.rules import Rules
from races.drawing import svg
from races.drawing.racers import Racer
from races.drawing.shapes import HEIGHT, SHEET_HEIGHT, SHEET_WIDTH, WIDTH, line_art

R = TypeVar("R", bound=Rules)


class Art(ABC, Generic[R]):
    def course(
        self, rules: R, racers: Sequence[Racer] = (), handovers: Sequence[int] = ()
    ) -> SafeString:
        """The course with its racers, in start order. A relay changes over on `handovers`."""
        label = " ".join([self._describe(rules), *(self._locate(rules, one) for one in racers)])
        scene = self._scene(rules, racers, handovers)
        return svg.picture(WIDTH, HEIGHT, label, scene, class_="course")

    def paper_course(self, rules: R) -> list[SafeString]:
        """The course in black and white, on as many sheets as coin-sized squares need."""
        return [
            line_art(svg.picture(SHEET_WIDTH, SHEET_HEIGHT, self._describe(rules), part))
            for part in self._paper_parts(rules)
        ]

    @abstractmethod
    def mascot(self, look: int) -> SafeString:
        """One racer of this game, to decorate a page."""

    @abstractmethod
    def _paper_parts(self, rules: R) -> Iterable[SafeString]: ...

    @abstractmethod
    def _scene(self, rules: R, racers: Sequence[Racer], handovers: Sequence[int]) -> SafeString: ...

    @abstractmethod
    def _describe(self, rules: R) -> str:
        """The course in a sentence, for someone who cannot see it."""

    @abstractmethod
    def _locate(self, rules: R, racer: Racer) -> str:
        """Likewise, where a racer is."""
