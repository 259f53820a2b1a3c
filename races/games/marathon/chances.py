"""The marathon's own figures, for the odds page and the teacher's answers."""

from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from races.core.dice import ROLLS
from races.core.events import event_counts
from races.core.marathon import LONGEST, MarathonRules, RoadEvent
from races.core.odds import odds_for
from races.core.rules import Position
from races.figures import decimal
from races.games.game import Chances, Stretch


def stretches(rules: MarathonRules) -> list[Stretch]:
    flat = _open_road(rules)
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


def tables(rules: MarathonRules) -> list[Chances]:
    odds, turns = odds_for(rules), rules.pacemaker_turns
    photo_finish = Chances(
        _("Photo finishes"),
        _("How often do two or more finish in the winning round?"),
        _("Runners"),
        [(size, odds.same_round(size)) for size in odds.fields],
    )
    pacemaker = Chances(
        _("Beat the pacemaker"),
        ngettext(
            "It moves %(squares)d squares every round, and finishes in %(turns)d turn.",
            "It moves %(squares)d squares every round, and finishes in %(turns)d turns.",
            turns,
        )
        % {"squares": rules.pacemaker_squares, "turns": turns},
        _("You"),
        [
            (_("Beat it"), odds.at_most(turns - 1)),
            (_("Draw level"), odds.chance(turns)),
            (_("Lose to it"), odds.at_least(turns + 1)),
        ],
    )
    return [table for table in (*_landings(rules), photo_finish, pacemaker) if table.rows]


def _landings(rules: MarathonRules) -> list[Chances]:
    """A wrong turn can bring a runner past a square again, so chances give way to counts."""
    short_cuts = {start for start, end in rules.jumps if end > start}
    again = _(
        "How many times in one race do you land there? A wrong turn can bring you round again."
    )
    kinds = (
        (
            RoadEvent.WATER,
            rules.water,
            _("Water stations"),
            _("How often do you land right on the water?"),
        ),
        (
            RoadEvent.SHORT_CUT,
            short_cuts,
            _("Short cuts"),
            _("How often do you land on a short cut?"),
        ),
        (RoadEvent.WRONG_TURN, rules.leads_to.keys() - short_cuts, _("Wrong turns"), again),
        (RoadEvent.REST, rules.rests, _("Rests"), _("How often do you land on a rest?")),
    )
    return [
        Chances(
            title,
            again if rules.has_wrong_turn else meaning,
            _("Square"),
            list(_landed(rules, event, squares).items()),
            _("Times, on average") if rules.has_wrong_turn else "",
        )
        for event, squares, title, meaning in kinds
        if squares
    ]


def figures(rules: MarathonRules) -> dict[str, object]:
    odds, turns = odds_for(rules), rules.pacemaker_turns
    drinks = _landed(rules, RoadEvent.WATER, rules.water)
    return {
        "water": {square: float(count) for square, count in drinks.items()},
        "pacemaker": {
            "turns": turns,
            "beaten": odds.at_most(turns - 1),
            "level": odds.chance(turns),
        },
    }


def corrections(standard: MarathonRules) -> list[tuple[str, str]]:
    tired, there = replace(_open_road(standard), wall=1), Position(1)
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
        "Reaching %(length)d is enough, as the printed odds assume (an average of %(reach)s "
        "turns). To get past it, choose “Past the line” (%(beyond)s turns)."
    )
    return [
        (_("The jog."), jog % facts),
        (_("The wall."), wall % facts),
        (_("The finish."), finish % facts),
    ]


def _open_road(rules: MarathonRules) -> MarathonRules:
    options = {"length": str(LONGEST), "water": "none", "wall": "none"}
    return replace(rules.from_options(options), pace=rules.pace)


def _landed(rules: MarathonRules, event: RoadEvent, squares: Iterable[int]) -> dict[int, Fraction]:
    counts = event_counts(rules, event)
    return {square: counts.get(square, Fraction()) for square in sorted(squares)}
