"""What the pages need to know about a game, beyond its rules."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, Generic, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from races.activities.sheet import Activity
from races.core.dice import Roll
from races.core.formats import share_out
from races.core.referee import Step
from races.core.rules import Rules
from races.drawing import palette, rule_pictures
from races.figures import decimal, percent
from races.games.art import Art, R
from races.games.toolbox import Toolbox

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_LONG_REMINDER = 200


class Variation(NamedTuple):
    slug: str
    title: "StrOrPromise"
    blurb: "StrOrPromise"
    options: Mapping[str, str]


class Matchup(NamedTuple):
    """Two rule sets to race against each other: without something, then with it."""

    slug: str
    title: "StrOrPromise"
    # It must not give away which is the slower.
    question: "StrOrPromise"
    names: "tuple[StrOrPromise, StrOrPromise]"
    options: tuple[Mapping[str, str], Mapping[str, str]]


class Wording(NamedTuple):
    """How the rules form and a flag's help speak of one option."""

    label: str
    help: str = ""
    # Shown in an empty box. Such an option stays blank, and follows the others, until it is set.
    if_blank: str = ""
    choices: Sequence[tuple[str, str]] = ()


class Reminder(NamedTuple):
    """One rule, in a short sentence for a child and in a picture that needs no words."""

    words: str
    picture: SafeString

    @property
    def is_long(self) -> bool:
        """Too long to stand beside its picture."""
        return len(self.words) > _LONG_REMINDER


class Stretch(NamedTuple):
    """A part of the course in which each total always moves the same distance."""

    title: str
    # A square on a course with nothing else on it, from which to try every total.
    course: Rules
    square: int


class Chances(NamedTuple):
    """A small table of chances, for the odds page and the command."""

    title: str
    meaning: str
    heading: str
    rows: Sequence[tuple[object, float | Fraction]]
    # Heads the figures if they are average counts, which may be over 1, and not chances.
    counted: str = ""

    @property
    def figure_heading(self) -> str:
        return self.counted or _("Chance")

    def spelled(self, places: int = 0) -> list[tuple[object, str, int]]:
        """Each row's label, its figure in words, and the length of its bar out of 100."""
        full = max([1, *(figure for _label, figure in self.rows)])
        return [
            (
                label,
                decimal(figure) if self.counted else percent(figure, places),
                round(100 * figure / full),
            )
            for label, figure in self.rows
        ]


class Example(NamedTuple):
    """One turn of the standard game, to draw on the rules page."""

    square: int
    roll: Roll
    shown: range


class Game(Generic[R]):
    """A game needs only `rules_type` and `title`. All else works as it stands."""

    rules_type: type[R]
    title: ClassVar["StrOrPromise"]
    tagline: ClassVar["StrOrPromise"] = ""
    # A static file, 480 by 300.
    picture: ClassVar[str] = "img/hero.svg"
    art: Art[R] = Art()
    # For the designer. Without one, a game's squares are not tapped.
    toolbox: ClassVar[Toolbox | None] = None
    # The standard game comes first.
    variations: ClassVar[Sequence[Variation]] = (
        Variation("standard", gettext_lazy("Standard"), gettext_lazy("The standard race."), {}),
    )
    # Their slugs differ from every other game's.
    matchups: ClassVar[Sequence[Matchup]] = ()
    # By the names that the game's `rules.html` uses.
    examples: ClassVar[Mapping[str, Example]] = {}
    # Those that are about this game alone.
    activities: ClassVar[Sequence[Activity]] = ()
    team_size: ClassVar[int] = 3
    # What a racer may pick from, to change the picture and not the odds.
    strokes: ClassVar[Mapping[str, "StrOrPromise"]] = {}

    pace_heading: ClassVar["StrOrPromise"] = gettext_lazy("Pace")
    pace_words: ClassVar[Mapping[str, "StrOrPromise"]] = {"move": gettext_lazy("Move")}
    # What the commentary says of each event of a turn.
    event_words: ClassVar[Mapping[str, "StrOrPromise"]] = {}
    # On a tablet's turn counter, when a roll is replaced.
    again_words: ClassVar["StrOrPromise"] = gettext_lazy("Roll again: it is the same turn.")
    # Beside the name of a racer who sits a round out.
    sitting_out_words: ClassVar["StrOrPromise"] = gettext_lazy("Misses a round")
    draw_heading: ClassVar["StrOrPromise"] = gettext_lazy("The start order")
    draw_words: ClassVar["StrOrPromise"] = gettext_lazy(
        "Going first is no help: we always finish the round."
    )
    lane_words: ClassVar["StrOrPromise"] = gettext_lazy("Number %d")
    qualifying_words: ClassVar["StrOrPromise"] = gettext_lazy(
        "The %d with the fewest turns reach the final."
    )
    # On paper: what pupils note each turn, and how a race begins and ends.
    progress_heading: ClassVar["StrOrPromise"] = gettext_lazy("Now on square")
    start_rule: ClassVar["StrOrPromise"] = gettext_lazy(
        "Draw names to see who goes first. Put your counters on START."
    )
    tie_rule: ClassVar["StrOrPromise"] = gettext_lazy(
        "Finished in the same round? Photo finish! Each rolls two dice, and the highest total "
        "goes first. Still level? Roll again. These rolls are not turns."
    )

    @property
    def slug(self) -> str:
        return self.rules_type.game

    @cached_property
    def standard(self) -> R:
        return self.rules_type.from_options()

    def rules(self, options: Mapping[str, str]) -> Rules:
        return self.rules_type.from_options(options)

    def wordings(self) -> Mapping[str, Wording]:
        """For every option but the chart."""
        return {name: Wording(name) for name in self.rules_type.declared() if name != "pace"}

    def summary(self, rules: R) -> str:
        """A few words that tell these rules from others: "21 km, hills on 7-8"."""
        changes = (f"{name} {text}" for name, text in rules.changes().items())
        return ", ".join(changes) or self.distance(rules, rules.goal)

    def pictured_rules(self, rules: R) -> list[Reminder]:
        """The rules in force beyond the chart. How to finish comes last."""
        said = _("Reach square %d to finish.") % rules.goal
        return [Reminder(said, rule_pictures.reach(rules.goal))]

    def reminders(self, rules: R) -> list[str]:
        return [reminder.words for reminder in self.pictured_rules(rules)]

    def distance(self, rules: R, square: int) -> str:
        """How far a counter has gone, with its unit."""
        return _("square %d") % square

    def remarks(self, rules: R, step: Step) -> list[str]:
        """What the commentary adds to the chart's row."""
        return [str(self.event_words[event]) for event in step.events if event in self.event_words]

    def jump(self, rules: R, step: Step) -> tuple[int, int] | None:
        """The squares from and to which a roll carried its counter off the road, if it did."""
        return None

    def missed_round(self, racers: int) -> str:
        """What the commentary says of those who sit a round out."""
        return ngettext("{who} misses round {round}.", "{who} miss round {round}.", racers)

    def handovers(self, rules: R) -> tuple[int, ...]:
        """The squares on which a relay changes over."""
        return share_out(rules.goal, self.team_size)

    def why_no_relay(self, rules: R) -> str | None:
        return None

    def stretches(self, rules: R) -> list[Stretch]:
        """The plain chart first, then wherever the rules bend it."""
        return [Stretch(_("From the start"), rules, 0)]

    def tables(self, rules: R) -> list[Chances]:
        """The chances beyond race length, for people."""
        return []

    def figures(self, rules: R) -> dict[str, object]:
        """The game's own keys in `dicerace odds --json`."""
        return {}

    def paint(self, rules: R, square: int) -> tuple[str, str]:
        """A square's label and colour in an example."""
        return str(square), palette.PAPER

    def corrections(self) -> list[tuple[str, str]]:
        """Where printed versions of the game differ from ours: each a topic and what is true."""
        return []
