"""A paste set beside the grid's boxes: what it would put in each, and what that would replace."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from classroom.classes.matching import pupils_meant
from classroom.lessons.grid import cells, grid
from classroom.lessons.grid.paste import placing
from classroom.lessons.grid.paste.reading import PastedLine, Target, Unclear
from classroom.models import Lesson
from races.core.odds import odds_for

# Each is set beside the whole class.
_MOST_NAMES = 1000


@dataclass(frozen=True)
class Filling:
    box: grid.Box
    value: str
    problem: str = ""

    @property
    def replaces(self) -> str:
        return self.box.typed if self.box.typed != self.value and not self.problem else ""


class PastePreview:
    """Raises Unclear. `sent` is the grid as it stands on the teacher's screen."""

    def __init__(
        self,
        lesson: Lesson,
        sent: Mapping[str, str],
        text: str,
        at: str,
        answers: Mapping[str, str],
    ) -> None:
        # A pupil who was added since the page was drawn has no box on it.
        drawn = [[box for box in row.boxes if box.name in sent] for row in grid.rows(lesson, sent)]
        self._rows = [boxes for boxes in drawn if boxes and boxes[0].pupil]
        self._pupils = [boxes[0].pupil for boxes in self._rows if boxes[0].pupil]
        self.names = [pupil.name for pupil in self._pupils]
        self.reading = placing.read(text, self._target(at, answers))
        self.lines = [(line, self._name(line), self._fill(line)) for line in self.reading.lines]
        fillings = [filling for *_line, fillings in self.lines for filling in fillings]
        self.fillings = list({f.box.name: f for f in fillings if not f.problem}.values())
        self.replaced = sum(bool(filling.replaces) for filling in self.fillings)
        self.left_out = sum(bool(line.problem) for line in self.reading.lines)
        self.left_out += sum(bool(filling.problem) for filling in fillings)
        self.has_several_races = len(self._rows[0]) > 1

    def _target(self, at: str, answers: Mapping[str, str]) -> Target:
        @cache
        def meant(written: str) -> list[int]:
            if meant.cache_info().currsize >= _MOST_NAMES:
                words = _("That has more than %d different words. Copy only the names and results.")
                raise Unclear(words % _MOST_NAMES)
            return [self._pupils.index(pupil) for pupil in pupils_meant(self._pupils, written)]

        played = {box.rules for boxes in self._rows for box in boxes}
        fastest = min((odds_for(rules).fastest for rules in played), default=1)
        for row, boxes in enumerate(self._rows):
            for box in boxes:
                if box.name == at:
                    return Target(self.names, len(boxes), fastest, meant, row, box.number, answers)
        raise Unclear(_("That box is no pupil’s now. Reload the page, and paste in a pupil’s box."))

    def _name(self, line: PastedLine) -> str:
        return "" if line.row is None else self.names[line.row]

    def _fill(self, line: PastedLine) -> list[Filling]:
        if line.row is None or line.problem:
            return []
        boxes = self._rows[line.row]
        return [self._filling(boxes[race - 1], cell) for race, cell in line.values.items()]

    def _filling(self, box: grid.Box, cell: str) -> Filling:
        try:
            grid.read(cell, box.rules)
        except ValidationError as error:
            return Filling(box, cell, error.messages[0])
        return Filling(box, cells.result(cell) or cell)
