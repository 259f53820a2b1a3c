"""Questions about what luck does to whole races. None names a number of turns."""

from fractions import Fraction

from django.utils.translation import gettext as _

from classroom.questions.builders import choice, how_likely, luck_matters
from classroom.questions.question import LessonQuestion, QuestionKind
from classroom.questions.ready import Frozen, ready
from races import misconceptions as thinks
from races.core.odds import odds_for
from races.core.rules import Rules
from races.figures import percent


@ready("race-who-wins")
def who_wins(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("In our race we always finish the round. Who is most likely to win?"),
        _("All have the same chance"),
        [
            (_("Whoever goes first"), thinks.FIRST_HELPS),
            (_("Whoever is best at rolling dice"), thinks.LUCK_IS_SKILL),
        ],
        place=2,
        why=_("Everyone gets as many turns, and the dice do not know who rolls them."),
    )


@ready("race-why-that-guess")
def why_that_guess(rules: Rules, data: Frozen) -> LessonQuestion:
    starters = (_("I chose it because…"), _("On most turns you move…"))
    return LessonQuestion(
        QuestionKind.SENTENCE, _("How did you choose your guess?"), starters=starters
    )


@ready("race-same-turns")
def same_turns(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not luck_matters(rules):
        return None
    chances = odds_for(rules).chances
    chance = Fraction(float(chances @ chances))
    return how_likely(
        _("You and a friend race. How likely is it that you take the same number of turns?"),
        chance,
        _("The chance is %s. The same rules can give many different races.") % percent(chance),
        if_opposite=thinks.MUST_MATCH,
    )


@ready("race-first-results")
def first_results(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not luck_matters(rules):
        return None
    return choice(
        _("The first racers finish and log their turns. What will the rest do to our average?"),
        _("Push it up"),
        [(_("Pull it down"), thinks.MORE_IS_FASTER), (_("Leave it the same"), thinks.WINNERS_ONLY)],
        place=0,
        why=_("Short races end first. The longer ones are still to come."),
    )


@ready("race-why-different")
def why_different(rules: Rules, data: Frozen) -> LessonQuestion:
    return LessonQuestion(
        QuestionKind.SENTENCE,
        _("We all have the same rules. Will we all take the same number of turns? Say why."),
        starters=(_("Yes, because…"), _("No, because…")),
    )


@ready("race-two-classes")
def two_classes(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not luck_matters(rules):
        return None
    return choice(
        _("Two big classes play our race. What will their averages probably be like?"),
        _("Close, but not the same"),
        [
            (_("Exactly the same"), thinks.MUST_MATCH),
            (_("Lower in the class that rolls with more skill"), thinks.LUCK_IS_SKILL),
        ],
        place=1,
        why=_("Luck moves each class’s average a little, up or down."),
    )


@ready("race-more-races")
def more_races(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not luck_matters(rules):
        return None
    return choice(
        _("We want to get close to the exact average. Which races should we count?"),
        _("All of 500 races"),
        [
            (_("5 races will do just as well"), thinks.MUST_MATCH),
            (_("The fastest 100 of 500 races"), thinks.WINNERS_ONLY),
        ],
        place=2,
        why=_("The more races we count, fast and slow, the less luck moves the average."),
    )


@ready("race-only-winners")
def only_winners(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not luck_matters(rules):
        return None
    return choice(
        _(
            "A class wants the average turns for our race. "
            "It counts only the winners. Its answer will be…"
        ),
        _("Too low"),
        [(_("About right"), thinks.WINNERS_ONLY), (_("Too high"), thinks.MORE_IS_FASTER)],
        place=0,
        why=_("Winners take the fewest turns. A fair average needs everyone’s race."),
    )


@ready("race-their-dots")
def their_dots(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not luck_matters(rules):
        return None
    return choice(
        _(
            "Another class plays our race. "
            "Their dots make a different shape, with one slow race. What can we say?"
        ),
        _("Luck can do that"),
        [
            (_("The shapes must match, so one is wrong"), thinks.MUST_MATCH),
            (_("The slow race must be a mistake"), thinks.RARE_IS_WRONG),
            (_("They are worse at rolling dice"), thinks.LUCK_IS_SKILL),
        ],
        place=2,
        why=_("One class’s results are lumpy, and someone is often unlucky."),
    )
