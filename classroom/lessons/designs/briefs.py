"""What a course is to achieve: how that is measured, tested and judged, and within what limits."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import gettext as _

from classroom.models import Lesson
from races.core.odds import odds_for
from races.core.rules import Rules
from races.core.sampling import sample
from races.designer.bench import FIELD
from races.figures import brief as briefly
from races.figures import decimal, percent, rounded

USUAL_TURNS = 15
# The longest still shows whole in the gallery.
FEWEST_SQUARES, MOST_SQUARES = 10, 60
# With one move for every total, the dice would not matter.
FEWEST_MOVES = 3
# A class must be able to race it.
SLOWEST_AVERAGE = 60
_HALF = 50


class Judgement(NamedTuple):
    words: str
    tint: str


class Brief(ABC):
    """Its figures are in turns, or else in races out of 100."""

    # Stored in the lesson's settings.
    slug: ClassVar[str]
    is_chance: ClassVar[bool] = True
    races_a_test: ClassVar[int] = 20
    # No lucky racer may finish sooner. A very short race meets some briefs without any thought.
    fewest_turns: ClassVar[int] = 3
    # A figure this near to another is as good as equal to it.
    near: ClassVar[float] = 5
    # For a race on screen.
    fewest_racers: ClassVar[int] = 2
    has_pacemaker: ClassVar[bool] = False

    def __init__(self, settings: Mapping[str, Any], start: Rules, places: int = 1) -> None:
        self.settings, self.start = settings, start
        self.places = 0 if self.is_chance else places

    @property
    @abstractmethod
    def words(self) -> str: ...

    @property
    @abstractmethod
    def measure(self) -> str:
        """Exactly what is counted."""

    @property
    @abstractmethod
    def target(self) -> float: ...

    @property
    @abstractmethod
    def question(self) -> str:
        """What a table's prediction answers."""

    @property
    def event(self) -> str:
        """What a test of a chance counts."""
        return ""

    @property
    def target_label(self) -> str:
        return _("Target")

    @property
    def exact_label(self) -> str:
        return _("Exact chance") if self.is_chance else _("Exact average")

    @abstractmethod
    def figure(self, rules: Rules) -> float: ...

    @abstractmethod
    def simulate(self, rules: Rules, source: Random) -> list[int]: ...

    def estimate(self, outcomes: Sequence[int]) -> float:
        return sum(outcomes) * (100 if self.is_chance else 1) / len(outcomes)

    def written(self, figure: float) -> str:
        return percent(figure / 100) if self.is_chance else decimal(figure, self.places)

    def said(self, figure: float) -> str:
        """A target or a prediction, with no more places than it needs."""
        return self.written(figure) if self.is_chance else briefly(Fraction(rounded(figure, 1)), 1)

    @property
    def said_target(self) -> str:
        return self.said(self.target)

    def judge(self, figure: float) -> Judgement:
        miss = self._gap(figure, self.target)
        if abs(miss) <= self.near:
            return Judgement(_("On target!"), "grass")
        if abs(miss) <= 3 * self.near:
            return Judgement(_("A little high") if miss > 0 else _("A little low"), "sun")
        return Judgement(_("Too high") if miss > 0 else _("Too low"), "plum")

    def judge_prediction(self, figure: float, prediction: float) -> str:
        miss = self._gap(figure, prediction)
        if abs(miss) <= self.near:
            return _("Well predicted!")
        return _("Higher than predicted.") if miss > 0 else _("Lower than predicted.")

    def _gap(self, figure: float, other: float) -> float:
        """Between the numbers as the class reads them."""
        return float(rounded(figure, self.places) - rounded(other, self.places))

    def limits(self) -> list[str]:
        return [
            _("Use %(fewest)d to %(most)d squares.")
            % {"fewest": FEWEST_SQUARES, "most": MOST_SQUARES},
            _("Keep %d or more different moves in the chart.") % FEWEST_MOVES,
            _("Even the luckiest race must take %d turns or more.") % self.fewest_turns,
        ]

    def objection(self, rules: Rules) -> str:
        """The limit that playable rules break, if any. It never gives their figure away."""
        squares, moves, luckiest = self.limits()
        if not FEWEST_SQUARES <= rules.goal <= MOST_SQUARES:
            return _("It has %d squares.") % rules.goal + f" {squares}"
        if len(set(rules.pace)) < FEWEST_MOVES:
            return _("The dice must matter.") + f" {moves}"
        odds = odds_for(rules)
        if odds.fastest < self.fewest_turns:
            return _("It can be over too soon.") + f" {luckiest}"
        if odds.mean > SLOWEST_AVERAGE:
            return _("It averages over %d turns, which is too slow to play.") % SLOWEST_AVERAGE
        return ""


class AverageBrief(Brief):
    slug = "average"
    is_chance = False
    races_a_test = 10
    near = 0.5

    @property
    def target(self) -> float:
        return int(self.settings.get("turns", USUAL_TURNS))

    @property
    def words(self) -> str:
        return _("An average of %d turns") % self.target

    @property
    def measure(self) -> str:
        return _("We count one racer’s turns to the finish, on average over very many races.")

    @property
    def question(self) -> str:
        return _("How many turns will it take, on average?")

    def figure(self, rules: Rules) -> float:
        return float(odds_for(rules).mean)

    def simulate(self, rules: Rules, source: Random) -> list[int]:
        return sample(rules, self.races_a_test, source)


class CloseBrief(Brief):
    slug = "close"
    fewest_turns = 8
    fewest_racers = FIELD

    @property
    def target(self) -> float:
        """The starting course's figure, kept when the brief was set."""
        return float(self.settings["to_beat"])

    @property
    def target_label(self) -> str:
        return _("To beat")

    @property
    def words(self) -> str:
        if self.start.last_total_decides:
            return _("As many close finishes as you can")
        return _("As many photo finishes as you can")

    @property
    def measure(self) -> str:
        return _("With %d racers, how often do two or more finish in the winning round?") % FIELD

    @property
    def event(self) -> str:
        return _("Close finish") if self.start.last_total_decides else _("Photo finish")

    @property
    def question(self) -> str:
        return _("In 100 races, about how many will be that close?")

    def figure(self, rules: Rules) -> float:
        return 100 * odds_for(rules).same_round(FIELD)

    def simulate(self, rules: Rules, source: Random) -> list[int]:
        turns = sample(rules, self.races_a_test * FIELD, source)
        fields = (turns[first : first + FIELD] for first in range(0, len(turns), FIELD))
        return [int(field.count(min(field)) > 1) for field in fields]

    def judge(self, figure: float) -> Judgement:
        gain = self._gap(figure, self.target)
        if gain > self.near:
            return Judgement(_("More often!"), "grass")
        if gain > 0:
            return Judgement(_("A little more"), "sun")
        return Judgement(_("Less often") if gain else _("The same"), "plum")


class PacemakerBrief(Brief):
    slug = "pacemaker"
    has_pacemaker = True

    @property
    def target(self) -> float:
        return _HALF

    @property
    def words(self) -> str:
        return _("Beat the pacemaker half the time")

    @property
    def measure(self) -> str:
        words = _(
            "The pacemaker always moves %d squares a round. "
            "One runner beats it by finishing in an earlier round."
        )
        return words % self.start.pacemaker_squares

    @property
    def event(self) -> str:
        return _("Beat the pacemaker")

    @property
    def question(self) -> str:
        return _("In 100 races, about how many will beat the pacemaker?")

    def figure(self, rules: Rules) -> float:
        return 100 * odds_for(rules).at_most(rules.pacemaker_turns - 1)

    def simulate(self, rules: Rules, source: Random) -> list[int]:
        races = sample(rules, self.races_a_test, source)
        return [int(turns < rules.pacemaker_turns) for turns in races]


BRIEFS: dict[str, type[Brief]] = {
    each.slug: each for each in (AverageBrief, CloseBrief, PacemakerBrief)
}


def brief_of(lesson: Lesson) -> Brief:
    kind = BRIEFS[lesson.settings.get("brief", AverageBrief.slug)]
    return kind(lesson.settings, lesson.rules, lesson.places)
