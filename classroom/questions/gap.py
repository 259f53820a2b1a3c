"""Questions about two groups and their gap. `GapStep.question_data` says what they are made of."""

from fractions import Fraction

from django.utils.translation import gettext as _

from classroom.lessons.groups.contest import Contest
from classroom.questions.builders import choice
from classroom.questions.question import AnswerChoice, LessonQuestion, NumberLine, QuestionKind
from classroom.questions.ready import Frozen, ready
from races import misconceptions as thinks
from races.core.rules import Rules
from races.gaps.words import LuckVerdict

# The verdict that each of the vote's first choices stands for.
VOTES = (LuckVerdict.MORE_THAN_LUCK, LuckVerdict.CANNOT_TELL)
# How far the line of guesses reaches each way. The steps are coarse, so that it is no hint.
_REACHES = (5, 20, 100, 500, 10_000)


@ready("gap-which-is-slower")
def which_is_slower(rules: Rules, data: Frozen) -> LessonQuestion:
    contest = Contest.read(rules, data["settings"])
    reach = next((n for n in _REACHES if n >= abs(contest.rivals.gap) + 1), _REACHES[-1])
    step = Fraction(max(reach // 10, 1))
    line = NumberLine(-reach, reach, step, label=_("Slower by this many turns"), ends=contest.names)
    words = _("Which will be slower, and by how many turns?")
    return LessonQuestion(QuestionKind.LINE, words, line=line)


@ready("gap-luck-vote")
def luck_vote(rules: Rules, data: Frozen) -> LessonQuestion | None:
    """The board gives the verdict, from the results as they then stand."""
    if not all(data["sizes"]):
        return None
    choices = (
        AnswerChoice(_("It is probably more than luck")),
        AnswerChoice(_("It could be luck: we cannot tell yet")),
        AnswerChoice(_("We have shown that the rules do not matter"), thinks.UNSURE_IS_NONE.slug),
    )
    return LessonQuestion(QuestionKind.CHOICE, _("Could our gap be just luck?"), choices)


@ready("gap-fair-test")
def fair_test(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("We want to test a rule fairly. Who should race with it?"),
        _("Tables that are picked at random"),
        [
            (_("Those who are best at rolling dice"), thinks.LUCK_IS_SKILL),
            (_("Just one pupil, against one other"), thinks.ONE_RACE_DECIDES),
        ],
        place=1,
        why=_("Then only the rule differs, and there are enough races to see past luck."),
    )


@ready("gap-why-that-guess")
def why_that_guess(rules: Rules, data: Frozen) -> LessonQuestion:
    starters = (_("I think it is slower because…"), _("The rule only matters when…"))
    return LessonQuestion(
        QuestionKind.SENTENCE, _("Why do you think that one is slower?"), starters=starters
    )


@ready("gap-what-we-notice")
def what_we_notice(rules: Rules, data: Frozen) -> LessonQuestion | None:
    if not all(data["sizes"]):
        return None
    return LessonQuestion(
        QuestionKind.SENTENCE,
        _("Compare the two groups’ dots. What do you notice?"),
        starters=(_("They are alike because…"), _("They are different because…")),
    )


@ready("gap-unequal-groups")
def unequal_groups(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("One group has 12 races and the other has 18. What is fair to compare?"),
        _("Their averages"),
        [
            (_("All their turns added up"), thinks.TOTALS_WILL_DO),
            (_("Their slowest races"), thinks.ONE_RACE_DECIDES),
        ],
        place=2,
        why=_("More races make a bigger total. An average is the turns for one race."),
    )


@ready("gap-why-shuffle")
def why_shuffle(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("We shuffle the dots into two new groups. Their averages differ. Why?"),
        _("Just luck"),
        [
            (_("One new group has slower rules"), thinks.ANY_GAP_IS_REAL),
            (_("We must have shuffled badly"), thinks.MUST_MATCH),
        ],
        place=0,
        why=_("Both new groups are a mix of both rules, so only luck makes their gap."),
    )


@ready("gap-what-next")
def what_next(rules: Rules, data: Frozen) -> LessonQuestion:
    return LessonQuestion(
        QuestionKind.SENTENCE,
        _("Another class wants to try our test. What would you tell them?"),
        starters=(_("To be more sure…"), _("Watch out for…")),
    )


@ready("gap-same-rules")
def same_rules(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("Two groups race with the same rules. One average is half a turn more. Why?"),
        _("Luck can do that"),
        [
            (_("Something must be slowing one group"), thinks.ANY_GAP_IS_REAL),
            (_("One group is better at rolling dice"), thinks.LUCK_IS_SKILL),
        ],
        place=1,
        why=_("Luck alone nearly always makes some gap, as our shuffles did."),
    )


@ready("gap-cannot-tell")
def cannot_tell(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("A class tests a rule. Shuffling often makes a gap as big as theirs. What can they say?"),
        _("We cannot tell yet"),
        [
            (_("The rule makes no difference"), thinks.UNSURE_IS_NONE),
            (_("There is a gap, so the rule matters"), thinks.ANY_GAP_IS_REAL),
        ],
        place=2,
        why=_("Their gap could be luck, or a small real one. More races would help."),
    )


@ready("gap-one-fast-race")
def one_fast_race(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("Mud makes races slower on average. Sam races in mud, and beats Jo with no mud. So…"),
        _("Sam was lucky this time"),
        [
            (_("Mud cannot be slower after all"), thinks.ONE_RACE_DECIDES),
            (_("Someone must have miscounted"), thinks.RARE_IS_WRONG),
        ],
        place=0,
        why=_("Slower on average does not mean slower every time. The two groups’ dots overlap."),
    )
