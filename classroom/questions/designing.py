"""Ready questions for "Design a race". None depends on a table's course or gives a figure away."""

from django.utils.translation import gettext as _

from classroom.questions.builders import choice
from classroom.questions.question import LessonQuestion, QuestionKind
from classroom.questions.ready import Frozen, ready
from races import misconceptions as thinks
from races.core.rules import Rules
from races.games import game_of


@ready("design-short-cut")
def add_a_short_cut(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not game_of(rules).toolbox:
        return None
    return choice(
        _("We add a short cut to a plain course. What happens to the average number of turns?"),
        _("It goes down"),
        [(_("It goes up"), thinks.MORE_IS_FASTER)],
        place=1,
        why=_("Racers who land on it need fewer turns, and the others need no more."),
    )


@ready("design-first-change")
def first_change(rules: Rules, data: Frozen) -> LessonQuestion:
    starters = (_("We will add… because…"), _("We will take away… because…"))
    words = _("What will you change next, and what will it do?")
    return LessonQuestion(QuestionKind.SENTENCE, words, starters=starters)


@ready("design-two-tests")
def two_tests(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("A table tests the same course twice, and gets two different answers. What is best?"),
        _("Put both tests together"),
        [
            (_("Keep the test they like more"), thinks.ONE_TEST_PROVES),
            (_("Report it: one test must be broken"), thinks.MUST_MATCH),
        ],
        place=2,
        why=_("Tests differ by luck. More races give a better estimate."),
    )


@ready("design-tests-missed")
def tests_missed(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("A table’s test hit the target, but the exact figure missed it. Why?"),
        _("A few races can be lucky"),
        [
            (_("The exact figure must be wrong"), thinks.ONE_TEST_PROVES),
            (_("They are bad at rolling dice"), thinks.LUCK_IS_SKILL),
        ],
        place=0,
        why=_("A test is a few races. The exact figure is what very many races settle down to."),
    )


@ready("design-next-time")
def next_time(rules: Rules, data: Frozen) -> LessonQuestion:
    starters = (_("I would change… because…"), _("I would test…"))
    words = _("You have one more go at your course. What would you do?")
    return LessonQuestion(QuestionKind.SENTENCE, words, starters=starters)


@ready("design-one-race")
def one_race(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("You race a new course once. It takes 12 turns. What is its exact average?"),
        _("We cannot tell yet"),
        [
            (_("Exactly 12 turns"), thinks.ONE_TEST_PROVES),
            (_("It depends on who rolls"), thinks.LUCK_IS_SKILL),
        ],
        place=1,
        why=_("One race may be lucky or unlucky. Many races give a good estimate."),
    )


@ready("design-squares-saved")
def squares_saved(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not game_of(rules).toolbox:
        return None
    return choice(
        _("A short cut jumps 10 squares. On average, how many squares does it save a racer?"),
        _("Fewer than 10"),
        [(_("Exactly 10"), thinks.EVERYONE_LANDS), (_("More than 10"), thinks.EVERYONE_LANDS)],
        place=0,
        why=_("Some racers land on it and save 10. The others go past it and save none."),
    )


@ready("design-half-the-time")
def half_the_time(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("On a course, you win half the time on average. You race 10 times. What happens?"),
        _("About 5 wins, maybe 3 or 7"),
        [
            (_("Always exactly 5 wins"), thinks.MUST_MATCH),
            (_("A win after every loss"), thinks.TAKES_TURNS),
        ],
        place=2,
        why=_("Each race starts afresh. Ten races often miss 5 by one or two."),
    )
