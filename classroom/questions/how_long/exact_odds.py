"""Questions that speak of the exact odds, which a step offers only after the reveal."""

from collections import Counter
from fractions import Fraction

from django.utils.translation import gettext as _

from classroom.questions.builders import how_likely, luck_matters
from classroom.questions.question import AnswerChoice, LessonQuestion, QuestionKind
from classroom.questions.ready import Frozen, ready
from races import misconceptions as thinks
from races.core.distribution import uncertain
from races.core.odds import odds_for
from races.core.rules import Rules
from races.figures import decimal, percent
from races.statistics import Summary

_A_CLASS = 30
_NOT_SLOW = 0.9


@ready("race-surprise-vote")
def surprise_vote(rules: Rules, data: Frozen) -> LessonQuestion | None:
    """It has no right answer: nobody can know how far luck reaches until the board shows it."""
    odds, summary = odds_for(rules), Summary(data["turns"])
    if not summary.count or odds.fastest == odds.slowest:
        return None
    words = _("The exact average is %(exact)s. Our average is %(ours)s. Surprising?")
    figures = _averages(rules, data)
    choices = (
        AnswerChoice(_("No, luck often does that")),
        AnswerChoice(_("Yes, luck rarely does that")),
        AnswerChoice(_("Yes, they must be equal"), thinks.MUST_MATCH.slug),
    )
    if figures["exact"] == figures["ours"]:
        choices = (
            AnswerChoice(_("No, luck can do that")),
            choices[1],
            AnswerChoice(_("No, they must be equal"), thinks.MUST_MATCH.slug),
        )
    return LessonQuestion(QuestionKind.CHOICE, words % figures, choices)


def surprised(rules: Rules, data: Frozen, votes: Counter[str]) -> int:
    """How many said yes. Those who want a match say no when they have got one."""
    figures = _averages(rules, data)
    return votes["1"] + votes["2"] * (figures["exact"] != figures["ours"])


def _averages(rules: Rules, data: Frozen) -> dict[str, str]:
    places = 2 if data["is_older"] else 1
    means = {"exact": odds_for(rules).mean, "ours": Summary(data["turns"]).mean}
    return {name: decimal(mean, places) for name, mean in means.items()}


@ready("race-someone-is-slow")
def someone_is_slow(rules: Rules, data: Frozen) -> LessonQuestion | None:
    odds = odds_for(rules)
    slow = odds.quantile(_NOT_SLOW) + 1
    if not (each := odds.at_least(slow)):
        return None
    someone = uncertain(1 - (1 - each) ** _A_CLASS)
    if someone < 1 / 2:
        return None
    words = _(
        "Only about %(few)d in 100 races take %(slow)d turns or more. "
        "%(pupils)d pupils race. How likely is it that someone takes that long?"
    )
    return how_likely(
        words % {"few": round(each * 100), "slow": slow, "pupils": _A_CLASS},
        Fraction(someone),
        _("The chance is %s. What is rare for one of us is likely for someone.") % percent(someone),
        if_opposite=thinks.RARE_IS_WRONG,
    )


@ready("race-why-not-exact")
def why_not_exact(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not data["turns"] or not luck_matters(rules):
        return None
    return LessonQuestion(
        QuestionKind.SENTENCE,
        _("Our dots do not fit the exact odds perfectly. Why not?"),
        starters=(_("They are different because…"), _("With more races…")),
    )
