"""Questions about the class's own results. Each carries the figures that it needs."""

import math
from fractions import Fraction

from django.utils.translation import gettext as _

from classroom.questions.builders import choice
from classroom.questions.question import LessonQuestion, NumberLine, QuestionKind
from classroom.questions.ready import Frozen, ready
from races import misconceptions as thinks
from races.charts.frame import tick_step
from races.core.rules import Rules
from races.statistics import Summary

_FEWEST_RESULTS = 3
_MOST_STEPS = 20
# Up to this range, whole turns would make nearly every place a right one.
_HALVES_UP_TO = 6


def _spread_out(data: Frozen) -> Summary | None:
    summary = Summary(data["turns"])
    return summary if summary.count >= _FEWEST_RESULTS and summary.range else None


@ready("race-place-the-mean")
def place_the_mean(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not (summary := _spread_out(data)):
        return None
    whole = int(tick_step(summary.range, _MOST_STEPS))
    step = Fraction(1, 2) if summary.range <= _HALVES_UP_TO else Fraction(whole)
    low, high = summary.lowest // whole * whole, math.ceil(summary.highest / whole) * whole
    line = NumberLine(low, high, step, tuple(summary.values), _("Turns"))
    tallest = [mode for mode in summary.modes if abs(mode - summary.mean) > step]
    return LessonQuestion(
        QuestionKind.LINE,
        _("Where is our average? Tap the place where our dots would balance."),
        right=summary.mean,
        within=step,
        line=line,
        why=_("Share all %(total)d turns equally between the %(count)d races.")
        % {"total": summary.total, "count": summary.count},
        slips=((tallest[0], thinks.TALLEST_IS_MEAN.slug),)
        if tallest and len(summary.modes) == 1
        else (),
    )


@ready("race-our-mode")
def our_mode(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not (summary := _spread_out(data)) or len(summary.modes) > 1:
        return None
    mode = summary.modes[0]
    times = summary.frequencies[mode]
    # A number that two mistakes both give points to neither.
    slips = [(times, thinks.HEIGHT_IS_VALUE.slug), (summary.highest, thinks.BIGGEST_WILL_DO.slug)]
    words = _(
        "Our slowest race took %(slowest)d turns. "
        "%(times)d races took %(mode)d, and no result came up more. What is the mode?"
    )
    return LessonQuestion(
        QuestionKind.NUMBER,
        words % {"slowest": summary.highest, "times": times, "mode": mode},
        right=mode,
        why=_("The mode is the result that comes up most often."),
        slips=tuple(slip for slip in slips if slip[0] != mode and times != summary.highest),
    )


@ready("race-our-range")
def our_range(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not (summary := _spread_out(data)):
        return None
    ends = {"low": summary.lowest, "high": summary.highest}
    return LessonQuestion(
        QuestionKind.NUMBER,
        _("Our races took from %(low)d to %(high)d turns. What is the range?") % ends,
        right=summary.range,
        why=_("The range is the slowest take away the fastest: %(high)d − %(low)d.") % ends,
        slips=((summary.highest, thinks.BIGGEST_WILL_DO.slug),),
    )


@ready("race-our-slowest")
def our_slowest(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not (summary := _spread_out(data)):
        return None
    return choice(
        _(
            "Our slowest race took %d turns. "
            "Say we check, and the count is right. What should we do?"
        )
        % summary.highest,
        _("Keep it in"),
        [
            (_("Leave it out"), thinks.RARE_IS_WRONG),
            (_("Change it to fit the others"), thinks.MUST_MATCH),
        ],
        place=1,
        why=_("Rare is not wrong. In a whole class, someone is often unlucky."),
    )


@ready("race-what-we-notice")
def what_we_notice(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not data["turns"]:
        return None
    return LessonQuestion(
        QuestionKind.SENTENCE,
        _("What do our dots tell you about how long a race is?"),
        starters=(_("Most races…"), _("Only a few races…"), _("I was surprised that…")),
    )
