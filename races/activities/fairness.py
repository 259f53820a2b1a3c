"""Two arguments that every class has: going first, and the pacemaker."""

from fractions import Fraction
from itertools import pairwise

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from races.activities.answers import Choice, Estimate, Number
from races.activities.sheet import Question, Setting, Sheet
from races.core.marathon import MarathonRules
from races.core.odds import odds_for
from races.core.rules import Rules
from races.core.win_chances import Standing, win_chances
from races.drawing.racers import PACEMAKER, Racer
from races.figures import brief, percent
from races.games import game_of

_RACES = 100


def going_first(setting: Setting) -> Sheet:
    rules = setting.rules
    level = round(_RACES * odds_for(rules).same_round(2))
    first, last = _wins(rules, 2)[0], _wins(rules, 4)[-1]
    unfair = level + Fraction(_RACES - level, 2)
    facts = {
        "first": first,
        "last": last,
        "level": level,
        "rest": _RACES - level,
        "half": brief(Fraction(_RACES - level, 2)),
        "unfair": brief(unfair),
    }
    questions = [
        Question(
            _("Ana reaches the finish. Ben has not rolled yet in this round. What happens?"),
            Choice([_("Ana wins at once"), _("Ben still gets his turn"), _("They start again")], 1),
            _("Ben has had one turn fewer than Ana. Would it be fair to stop?"),
            _("A round is always finished, so both get the same number of turns."),
        ),
        Question(
            _("They race 100 times. About how many should Ana win? A shared win counts as half."),
            Estimate(first, _("races"), out_of=_RACES, mistake=unfair),
            _("They have the same dice, the same chart and the same number of turns."),
            _("About %(first)d, the same as Ben. Going first does not help at all.") % facts,
        ),
        Question(
            _("Two friends join in. Of the four, Ben rolls last. How many of 100 should he win?"),
            Number(last, _("races"), out_of=_RACES),
            _("Share 100 races fairly between four."),
            _("100 ÷ 4 = %(last)d. Going last does no harm either.") % facts,
        ),
        Question(
            _(
                "Just Ana and Ben again. In about %(level)d races out of 100 they finish in the "
                "same round. If the race stopped as soon as someone finished, about how many of "
                "the 100 would Ana win?"
            )
            % facts,
            Estimate(unfair, _("races"), out_of=_RACES, mistake=first),
            _("Ana would win all %(level)d close races, and half of the other %(rest)d.") % facts,
            _("%(level)d + %(half)s = %(unfair)s. That is why we always finish the round!") % facts,
        ),
    ]
    racers = [Racer(_("Ana"), 0, rules.goal), Racer(_("Ben"), 1, rules.goal - 1)]
    course = game_of(rules).art.course(rules, racers)
    exhibit = render_to_string("races/activities/exhibits.html#course", {"course": course})
    return Sheet(_("Ana always rolls first. Ben says that’s not fair!"), questions, rules, exhibit)


def _wins(rules: Rules, racers: int) -> list[int]:
    return [round(_RACES * chance) for chance in win_chances(rules, [Standing(None)] * racers)]


def pacemaker(setting: Setting) -> Sheet:
    rules = setting.rules_of(MarathonRules)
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
            Number(rounds),
            _("How many jumps of %(pace)d does it take to reach %(goal)d?") % facts,
            _("%(goal)d ÷ %(pace)d = %(division)s, so it finishes in round %(rounds)d.") % facts,
        ),
        Question(
            _("What is the most turns that you can take and still beat it?"),
            Number(rounds - 1, _("turns")),
            _("Finishing in the same round only makes you level."),
            _("You must finish before round %(rounds)d, so in %(most)d turns or fewer.") % facts,
        ),
        Question(
            _("Use the table. About how many runners in 100 beat the pacemaker?"),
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
    racers = [Racer(_("Ana"), 0, ahead - 2), Racer(_("Pacemaker"), PACEMAKER, ahead)]
    context = {
        "course": game_of(rules).art.course(rules, racers),
        "columns": list(zip(labels, counts, strict=True)),
    }
    intro = _("The pacemaker never rolls. It moves %(pace)d squares a round, whatever happens.")
    exhibit = render_to_string("races/activities/exhibits.html#course", context)
    return Sheet(intro % facts, questions, rules, exhibit)
