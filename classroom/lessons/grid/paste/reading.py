"""What goes into the reading of a paste, and what comes out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from classroom.lessons.grid import cells
from classroom.lessons.grid.paste.headings import is_heading
from races.names import same

Cells = list[str]


@dataclass(frozen=True)
class Target:
    """The grid that is pasted into. Rows count from 0 and races from 1."""

    names: list[str]
    races: int
    fastest: int
    # The rows that a written name can mean.
    meant: Callable[[str], list[int]]
    row: int = 0
    race: int = 1
    # What the teacher has settled in the preview, by each question's key.
    answers: Mapping[str, str] = field(default_factory=dict)

    @property
    def room(self) -> int:
        return self.races - self.race + 1

    def is_pupil(self, cell: str) -> bool:
        # The heading "Pupil" is like "Pupil 7", but is none of them.
        is_name = cells.is_text(cell) and (self.is_on_screen(cell) or not is_heading(cell))
        return is_name and bool(self.meant(cell))

    def is_on_screen(self, name: str) -> bool:
        return same(name) in self._on_screen

    @cached_property
    def _on_screen(self) -> set[str]:
        return set(map(same, self.names))

    def ask(self, key: str, question: str, choices: Mapping[str, str]) -> str:
        """The teacher's answer. Until there is one, the reading stops here."""
        if self.answers.get(key) not in choices:
            raise Unclear(question, key, choices)
        return self.answers[key]


class Unclear(Exception):
    """A paste that cannot be read, or can be read in several ways."""

    def __init__(self, words: str, key: str = "", choices: Mapping[str, str] | None = None) -> None:
        super().__init__(words)
        self.words, self.key, self.choices = words, key, choices or {}


@dataclass
class PastedLine:
    """One line of a paste, and what it was taken to mean."""

    text: str
    # As written, if the line has one.
    name: str = ""
    row: int | None = None
    # By race, as written. An absence or a blank has none.
    values: dict[int, str] = field(default_factory=dict)
    # Why a line that holds no result was passed over.
    skipped: str = ""
    # Why a line that holds results has no place.
    problem: str = ""
    # The teacher can say whose it is, by answering this key.
    whose: str = ""


@dataclass
class Paste:
    lines: list[PastedLine] = field(default_factory=list)
    # What was assumed.
    notes: list[str] = field(default_factory=list)

    def note(self, words: str) -> None:
        if words not in self.notes:
            self.notes.append(words)
