"""An argument that every class has: does going first help?"""

from fractions import Fraction

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from races.activities.answer_kinds import Choice, Estimate, Exact
from races.activities.sheet import Pitfall, Question, Setting, Worksheet
from races.core.odds import odds_for
from races.core.rules import Rules
from races.core.win_chances import Standing, win_chances
from races.drawing.racers import Piece
from races.figures import brief
from races.misconceptions import FIRST_HELPS

_RACES = 100


def going_first(setting: Setting[Rules]) -> Worksheet:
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
            _("They race 100 times. On average, how many does Ana win? A shared win is half."),
            Estimate(first, _("races"), out_of=_RACES, mistake=unfair),
            _("They have the same dice, the same chart and the same number of turns."),
            _("On average %(first)d, the same as Ben. Going first does not help at all.") % facts,
            pitfall=Pitfall(FIRST_HELPS, lambda wins: first < wins <= _RACES),
        ),
        Question(
            _("Now four race, and Ben rolls last. On average, how many of 100 does he win?"),
            Exact(last, _("races"), out_of=_RACES),
            _("Share 100 races fairly between four."),
            _("100 ÷ 4 = %(last)d. Going last does no harm either.") % facts,
            pitfall=Pitfall(FIRST_HELPS, lambda wins: 1 <= wins < last),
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
    racers = [Piece(_("Ana"), 0, rules.goal), Piece(_("Ben"), 1, rules.goal - 1)]
    course = setting.game.art.course(rules, racers)
    exhibit = render_to_string("races/activities/exhibits.html#course", {"course": course})
    return Worksheet(
        _("Ana always rolls first. Ben says that’s not fair!"), questions, rules, exhibit
    )


def _wins(rules: Rules, racers: int) -> list[int]:
    return [round(_RACES * chance) for chance in win_chances(rules, [Standing(None)] * racers)]
