"""The chances of the wall and of the pacemaker."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from races.activities.answer_kinds import Choice, Estimate, Exact
from races.activities.sheet import Question, Setting, Worksheet
from races.activities.ways import ALL, counted, grid_and_chart, in_36, spelled, ways_of
from races.core.dice import ROLLS, TOTALS, WAYS
from races.core.marathon import WALL_STOPS_UP_TO, MarathonRules
from races.core.odds import odds_for
from races.core.rules import Position, Rules
from races.drawing.racers import PACEMAKER, Piece
from races.figures import brief, percent

_RACES = 100


def the_wall(setting: Setting[MarathonRules]) -> Worksheet:
    rules = setting.rules
    # Only the wall is being counted: nothing else on the road, and one to imagine if there is none.
    flat = replace(rules, hills=frozenset(), jumps=(), finish="reach", wall=rules.wall or 1)
    before, after = _go_nowhere(flat, 0), _go_nowhere(flat, flat.wall or 1)
    facts = {"low": WALL_STOPS_UP_TO, "wall": rules.wall, "ways": ways_of(after)}
    intro = _("From square %(wall)d on, a total of %(low)d or less moves nothing. That’s the wall!")
    imagine = _(
        "Your race has no wall. Imagine one, where a total of %(low)d or less moves nothing."
    )
    quarter = Fraction(ways_of(after), ALL) - Fraction(1, 4)
    questions = [
        Question(
            _("Two dice can fall in 36 ways. How many of them make a total of %(low)d?") % facts,
            in_36(WAYS[WALL_STOPS_UP_TO]),
            _("Red 1 with yellow 4 is one way. Red 4 with yellow 1 is another."),
            _("The ways are %s.")
            % ", ".join(f"{a} + {b}" for a, b in ROLLS if a + b == WALL_STOPS_UP_TO)
            + " "
            + _("That is %d in 36.") % WAYS[WALL_STOPS_UP_TO],
        ),
        Question(
            _("Before the wall, on flat road, how many of the 36 rolls move you nowhere?"),
            in_36(ways_of(before)),
            _("Look in the chart for 0 squares. Then find those totals on the grid."),
            counted(before) if before else _("Every total in this chart moves. That is 0 in 36."),
        ),
        Question(
            _("Now you have hit the wall. How many of the 36 rolls move you nowhere?"),
            in_36(ways_of(after)),
            _("Shade every total that goes nowhere: %s. Then count.") % spelled(after),
            counted(after),
        ),
        Question(
            _("Sam says, “After the wall, 1 roll in 4 goes nowhere.” Is Sam right?"),
            Choice(
                [_("Yes, exactly"), _("No, it is more"), _("No, it is less")],
                0 if quarter == 0 else 1 if quarter > 0 else 2,
            ),
            _("What is a quarter of 36? Is your count more, or less?"),
            _("A quarter of 36 is 9. After the wall, %(ways)d rolls in 36 go nowhere.") % facts,
        ),
    ]
    return Worksheet(
        (intro if rules.wall else imagine) % facts, questions, rules, grid_and_chart(setting)
    )


def _go_nowhere(rules: Rules, square: int) -> list[int]:
    return [t for t in TOTALS if rules.turn(Position(square), t).position.square == square]


def pacemaker(setting: Setting[MarathonRules]) -> Worksheet:
    rules = setting.rules
    odds, rounds = odds_for(rules), rules.pacemaker_turns
    # Rounding the running total makes the rows add up to 100, and to the answer.
    edges = range(max(rounds - 3, 1), rounds + 2)
    so_far = [0, *(round(_RACES * odds.at_most(turns)) for turns in edges), _RACES]
    counts = [after - before for before, after in pairwise(so_far)]
    labels = [_("%d or fewer") % edges[0], *map(str, edges[1:]), _("%d or more") % edges.stop]
    winners = counts[: edges.index(rounds)]
    with_level = sum(counts[: len(winners) + 1])
    chance = odds.at_most(rounds - 1)
    facts = {
        "pace": rules.pacemaker_squares,
        "goal": rules.goal,
        "rounds": rounds,
        "division": brief(Fraction(rules.goal, rules.pacemaker_squares)),
        "most": rounds - 1,
        "sum": " + ".join(map(str, winners)),
        "winners": sum(winners),
        "chance": percent(chance),
        "fastest": odds.fastest,
    }
    verdicts = [_("No, never"), _("Yes, but less than half the time"), _("Yes, most of the time")]
    questions = [
        Question(
            _("The pacemaker needs %(goal)d squares. In which round does it finish?") % facts,
            Exact(rounds),
            _("How many jumps of %(pace)d does it take to reach %(goal)d?") % facts,
            _("%(goal)d ÷ %(pace)d = %(division)s, so it finishes in round %(rounds)d.") % facts,
        ),
        Question(
            _("What is the most turns that you can take and still beat it?"),
            Exact(rounds - 1, _("turns")),
            _("Finishing in the same round only makes you level."),
            _("You must finish before round %(rounds)d, so in %(most)d turns or fewer.") % facts,
        ),
        Question(
            _("On average, about how many runners in 100 beat the pacemaker?"),
            Estimate(sum(winners), _("runners"), out_of=_RACES, mistake=with_level),
            _("Add up the runners who take %(most)d turns or fewer.") % facts,
            _("%(sum)s = %(winners)d runners in 100.") % facts,
        ),
        Question(
            _("So, can anyone beat the pacemaker?"),
            Choice(verdicts, 0 if chance == 0 else 1 if chance < 0.5 else 2),
            _("Is your count more than 50? The fastest race of all takes %(fastest)d turns.")
            % facts,
            _("A runner’s chance of beating it is %(chance)s.") % facts,
        ),
    ]
    ahead = rules.pacemaker_squares * (rounds * 2 // 3)
    racers = [Piece(_("Ana"), 0, ahead - 2), Piece(_("Pacemaker"), PACEMAKER, ahead)]
    context = {
        "course": setting.game.art.course(rules, racers),
        "columns": list(zip(labels, counts, strict=True)),
    }
    intro = _("The pacemaker never rolls. It moves %(pace)d squares a round, whatever happens.")
    exhibit = render_to_string("races/activities/exhibits.html#course", context)
    return Worksheet(intro % facts, questions, rules, exhibit)
