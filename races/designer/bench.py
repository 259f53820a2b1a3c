"""All that the designer shows for one design, after one edit."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.charts.lengths import LengthChart
from races.charts.sizes import for_device
from races.core.dice import FACES, TOTALS
from races.core.odds import Odds, odds_for
from races.core.options import LONGEST_PACE, Chart, Option
from races.designer.design import Design
from races.designer.forms import RUBBER, EditForm
from races.games.game import Game, Variation, Wording
from races.games.toolbox import SquareTool, TapCourse
from races.names import LONGEST_DESIGN_NAME
from races.refusals import reason

# Besides the game's own tools: each shows something else on the stage.
COURSE, CHART, SHARE = "course", "chart", "share"
FIELD = 4
_SMALL_CHART = (420, 220, 19)


class TapSquare(NamedTuple):
    number: int
    outline: str
    label: str


class OptionControl(NamedTuple):
    name: str
    kind: Option
    wording: Wording
    text: str

    @property
    def widget(self) -> str:
        return type(self.kind).__name__

    @property
    def choices(self) -> list[tuple[str, str]]:
        return [*self.wording.choices] or [(w, w) for w in getattr(self.kind, "words", ())]


class Workbench:
    """Applies the edit in `sent` to the design in `sent`. Nothing is stored.

    Without `shows_odds`, no exact figure is worked out, and nothing links to one.
    """

    moves = range(LONGEST_PACE + 1)
    faces = FACES
    field = FIELD
    longest_name = LONGEST_DESIGN_NAME

    def __init__(
        self, game: Game[Any], sent: Mapping[str, Any], *, shows_odds: bool = False
    ) -> None:
        self.game, self.shows_odds = game, shows_odds
        before = Design(game, sent)
        self.design, self.words, self.held, self.is_warning = EditForm(before, sent).edited()
        if before.unread:
            lost = _("Left out, as it could not be read: %s") % " ".join(before.unread)
            self.words, self.is_warning = f"{lost} {self.words}".strip(), True
        own = [tool.slug for tool in self.design.tools]
        offered = [*own, RUBBER if own else COURSE, CHART, *([SHARE] if shows_odds else [])]
        self.tool = sent["tool"] if sent.get("tool") in offered else offered[0]
        # Whatever is put here comes back with the next edit, even an undo.
        self.carried: dict[str, object] = {}

    def reply(self, request: HttpRequest, **context: object) -> HttpResponse:
        """What the designer's script expects for an edit."""
        return render(request, "races/designer/parts.html", {"bench": self, **context})

    @property
    def carried_query(self) -> str:
        return urlencode(self.carried)

    @property
    def summary(self) -> str:
        return self.game.summary(self.design.as_drawn)

    @property
    def prompt(self) -> str:
        for tool in self.design.tools:
            if tool.slug == self.tool:
                is_second = self.held is not None
                return str(tool.second_prompt % {"square": self.held} if is_second else tool.prompt)
        return {
            RUBBER: _("Tap a square to rub out what is on it."),
            COURSE: _("%s. Change it with the buttons.") % self.summary,
            CHART: _("Pick how many squares to move. Then tap a total on the grid."),
            SHARE: _("Point a camera at the code to open this design."),
        }[self.tool]

    @cached_property
    def problem(self) -> str:
        refusal = self.design.refusal
        if refusal and refusal.code == "too_slow":
            # The usual words give the average away.
            words = _("It takes over %(most)s turns. Make it shorter, or make the chart faster.")
            return words % refusal.values
        if not refusal:
            return ""
        cure = self.design.cure()
        return " ".join(
            [reason(refusal), *([_("Try rubbing out %s.") % str(cure)] if cure else [])]
        )

    @property
    def marked(self) -> int | str | None:
        """The square that the problem is on."""
        return self.design.refusal.values.get("square") if self.design.refusal else None

    @cached_property
    def odds(self) -> Odds | None:
        rules = self.design.rules
        return odds_for(rules) if rules and self.shows_odds else None

    def close_finish(self) -> float:
        assert self.odds
        return self.odds.same_round(FIELD)

    def lengths_chart(self) -> SafeString:
        assert self.odds
        chart = LengthChart(self.odds, size=for_device(_SMALL_CHART))
        return chart.draw(_("The exact chance of each number of turns"))

    def tools(self) -> list[tuple[SquareTool, SafeString]]:
        box = self.game.toolbox
        return [(tool, box.icon(tool.slug)) for tool in box.tools] if box else []

    @cached_property
    def course(self) -> TapCourse:
        rules, box = self.design.as_drawn, self.game.toolbox
        return box.course(rules) if box else TapCourse(self.game.art.course(rules), {})

    def squares(self) -> Iterator[TapSquare]:
        things: dict[object, list[str]] = {}
        for one in self.design.placed:
            things.setdefault(one.square, []).append(str(one))
        things.setdefault(self.marked, []).append(_("the problem is here"))
        for number, outline in self.course.outlines.items():
            label = ", ".join([_("Square %d") % number, *things.get(number, ())])
            yield TapSquare(number, outline, label)

    def grid(self) -> list[list[tuple[int, int]]]:
        """The 36 ways, each as its total and the squares that it moves."""
        moves = dict(zip(TOTALS, self.design.values["pace"], strict=True))
        return [[(a + b, moves[a + b]) for b in FACES] for a in FACES]

    def controls(self) -> list[OptionControl]:
        """Every option that is not changed on the course or the grid."""
        design, wordings = self.design, self.game.wordings()
        tapped = {tool.option for tool in design.tools}
        return [
            OptionControl(name, kind, wordings[name], kind.spell(design.values[name]))
            for name, kind in design.kinds.items()
            if name not in tapped and not isinstance(kind, Chart)
        ]

    def variations(self) -> list[tuple[Variation, bool]]:
        """Those that only work a switch or a choice are left to that control."""
        own = {one.name for one in self.controls() if one.widget in ("Switch", "OneOf")}
        return [
            (variation, self.design.includes(variation))
            for variation in self.game.variations
            if not variation.options.keys() <= own
        ]
