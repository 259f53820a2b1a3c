"""Why one stroke is rarer than another."""

from dataclasses import replace

from django.utils.translation import gettext as _

from races.activities.answer_kinds import Choice, Estimate
from races.activities.sheet import Question, Setting, Worksheet
from races.activities.ways import ALL, counted, grid_and_chart, in_36, pace_name, spelled
from races.core.swimming import SwimmingRules


def strokes(setting: Setting[SwimmingRules]) -> Worksheet:
    intro = _("Some strokes come up more often than others. Find out why.")
    if len(setting.rules.chart()) < 2:
        setting = replace(setting, rules=setting.game.standard)
        intro = _("Your chart has only one stroke, so this uses the usual chart.")
    compared = setting.rules.chart()[-2:]
    rare, common = sorted(compared, key=lambda pace: pace.ways)
    facts = {
        "rare": pace_name(setting, rare),
        "common": pace_name(setting, common),
        "few": rare.ways,
        "many": common.ways,
        "twice": 2 * rare.ways,
    }
    if rare.ways == common.ways:
        why = _("Why is “%(rare)s” just as likely as “%(common)s”?")
        reason = _("The same number of rolls make each")
    else:
        why, reason = _("Why is “%(rare)s” rarer than “%(common)s”?"), _("Fewer rolls make it")
    questions = [
        Question(
            _("How many of the 36 rolls give “%s”?") % pace_name(setting, pace),
            in_36(pace.ways),
            _("Shade these totals on the grid, then count: %s.") % spelled(pace.totals),
            counted(pace.totals),
        )
        for pace in compared
    ]
    questions += [
        Question(
            why % facts,
            Choice([_("A 6 is hard to roll"), reason, _("It is just luck")], 1),
            _("Every square of the grid is as likely as any other. Look at your two counts."),
            _(
                "Each of the 36 rolls is equally likely. “%(rare)s” has %(few)d of them and "
                "“%(common)s” has %(many)d."
            )
            % facts,
        ),
        Question(
            _("You roll 72 times. On average, how many of them are “%(rare)s”?") % facts,
            Estimate(2 * rare.ways, _("times"), out_of=2 * ALL, mistake=rare.ways),
            _("72 rolls is two lots of 36."),
            _("%(few)d × 2 = %(twice)d. Real dice will give a few more or a few less.") % facts,
        ),
    ]
    return Worksheet(intro, questions, setting.rules, grid_and_chart(setting))
