"""Dice Marathon on the rules form and on the rules and odds pages."""

from dataclasses import replace
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from races.core.dice import ROLLS, Roll
from races.core.events import event_chances
from races.core.marathon import (
    LONGEST,
    PACEMAKER_SQUARES,
    SECOND_WIND_TOTAL,
    SHORTEST,
    MarathonRules,
)
from races.core.odds import odds_for
from races.core.rules import Event, Position
from races.drawing import palette
from races.figures import decimal, listed
from races.games.explorer import Chances, Example, Explorer, Option, Stretch, Variation, same_round


class MarathonExplorer(Explorer[MarathonRules]):
    variations = (
        Variation("standard", gettext_lazy("Marathon"), gettext_lazy("The standard race."), {}),
        Variation(
            "half",
            gettext_lazy("Half marathon"),
            gettext_lazy("21 km, for a quick race."),
            {"length": "21"},
        ),
        Variation(
            "hills",
            gettext_lazy("Hills"),
            gettext_lazy("Two climbs slow you down."),
            {"hills": "14-16,24-26"},
        ),
        Variation(
            "half-hills",
            gettext_lazy("Hilly half"),
            gettext_lazy("21 km with two climbs."),
            {"length": "21", "hills": "7-8,12-13"},
        ),
        Variation(
            "second-wind",
            gettext_lazy("Second wind"),
            gettext_lazy("Roll your first cramp again."),
            {"second-wind": "1"},
        ),
        Variation(
            "past-the-line",
            gettext_lazy("Past the line"),
            gettext_lazy("Get beyond the last square."),
            {"finish": "pass"},
        ),
    )
    examples = {
        "move": Example(3, Roll(4, 6), range(2, 8)),
        "water": Example(8, Roll(3, 4), range(7, 13)),
        "wall": Example(32, Roll(1, 3), range(30, 36)),
    }

    def options(self) -> dict[str, Option]:
        return {
            "length": Option(
                _("Length in km"),
                _("From %(low)d to %(high)d squares.") % {"low": SHORTEST, "high": LONGEST},
            ),
            "finish": Option(
                _("To finish"),
                choices=[("reach", _("Reach the last square")), ("pass", _("Get past it"))],
            ),
            "water": Option(
                _("Water stations"), _("Squares, like 5,15 or none."), _("Every 10th square")
            ),
            "wall": Option(
                _("The wall"), _("The square it starts on, or none."), _("About ¾ of the way")
            ),
            "hills": Option(_("Hills"), _("Squares, like 14-16,24."), _("No hills")),
            "second-wind": Option(
                _("Second wind"), _("Your first total of %d is rolled again.") % SECOND_WIND_TOTAL
            ),
        }

    def stretches(self, rules: MarathonRules) -> list[Stretch]:
        flat = self._open_road(rules)
        tired, climb = replace(flat, wall=1), frozenset({1})
        wall = rules.wall or rules.goal
        courses = [(_("Before the wall") if rules.wall else _("On the road"), flat)]
        if any(hill < wall for hill in rules.hills):
            courses.append((_("On a hill"), replace(flat, hills=climb)))
        if rules.wall:
            courses.append((_("From the wall on"), tired))
        if any(hill >= wall for hill in rules.hills):
            courses.append((_("On a hill, from the wall on"), replace(tired, hills=climb)))
        return [Stretch(title, course, 1) for title, course in courses]

    def tables(self, rules: MarathonRules) -> list[Chances]:
        odds, turns = odds_for(rules), rules.pacemaker_turns
        water = Chances(
            _("Water stations"),
            _("How often do you land right on the water?"),
            _("Square"),
            [(str(square), chance) for square, chance in _water(rules).items()],
        )
        photo_finish = Chances(
            _("Photo finishes"),
            _("How often do two or more finish in the winning round?"),
            _("Runners"),
            [(str(size), chance) for size, chance in same_round(rules).items()],
        )
        pacemaker = Chances(
            _("Beat the pacemaker"),
            ngettext(
                "It moves %(squares)d squares every round, and finishes in %(turns)d turn.",
                "It moves %(squares)d squares every round, and finishes in %(turns)d turns.",
                turns,
            )
            % {"squares": PACEMAKER_SQUARES, "turns": turns},
            _("You"),
            [
                (_("Beat it"), odds.at_most(turns - 1)),
                (_("Draw level"), odds.chance(turns)),
                (_("Lose to it"), odds.at_least(turns + 1)),
            ],
        )
        return [table for table in (water, photo_finish, pacemaker) if table.rows]

    def figures(self, rules: MarathonRules) -> dict[str, object]:
        odds, turns = odds_for(rules), rules.pacemaker_turns
        return {
            "water": {square: float(chance) for square, chance in _water(rules).items()},
            "pacemaker": {
                "turns": turns,
                "beaten": odds.at_most(turns - 1),
                "level": odds.chance(turns),
            },
        }

    def paint(self, rules: MarathonRules, square: int) -> tuple[str, str]:
        if square in rules.water:
            return str(square), palette.PALE_POOL
        is_tired = rules.wall is not None and square >= rules.wall
        return str(square), palette.PALE_TRACK if is_tired else palette.PAPER

    def facts(self, rules: MarathonRules) -> dict[str, object]:
        return {"water": listed(rules.water)}

    def corrections(self, standard: MarathonRules) -> list[tuple[str, str]]:
        tired, there = replace(self._open_road(standard), wall=1), Position(1)
        facts = {
            "jog": next(pace.ways for pace in standard.chart() if pace.name == "jog"),
            "nowhere": sum(tired.turn(there, roll.total).position == there for roll in ROLLS),
            "wall": standard.wall,
            "length": standard.length,
            "reach": decimal(odds_for(standard).mean, 1),
            "beyond": decimal(odds_for(replace(standard, finish="pass")).mean, 1),
        }
        jog = _("It is %(jog)d ways in 36, not 8. The printed column adds up to only 35.")
        wall = _(
            "It starts on square %(wall)d, not after it. From there %(nowhere)d rolls in 36 go "
            "nowhere, not 1 in 4."
        )
        finish = _(
            "Reaching %(length)d is enough, as the printed odds assume (a mean of %(reach)s "
            "turns). To get past it, choose “Past the line” (%(beyond)s turns)."
        )
        return [
            (_("The jog."), jog % facts),
            (_("The wall."), wall % facts),
            (_("The finish."), finish % facts),
        ]

    def _open_road(self, rules: MarathonRules) -> MarathonRules:
        options = {"length": str(LONGEST), "water": "none", "wall": "none"}
        return replace(rules.from_options(options), pace=rules.pace)


def _water(rules: MarathonRules) -> dict[int, Fraction]:
    # A drink carries a runner to the square after the station.
    chances = event_chances(rules, Event.WATER)
    return {square: chances.get(square + 1, Fraction()) for square in sorted(rules.water)}
