"""Ready questions for "What do two dice do?". Those before the reveal never count the ways."""

from collections import Counter

from django.utils.translation import gettext as _

from classroom.questions.builders import choice
from classroom.questions.question import AnswerChoice, LessonQuestion, NumberLine, QuestionKind
from classroom.questions.ready import Frozen, ready
from races import misconceptions as thinks
from races.core.dice import FACES, LIKELIEST, ROLLS, TOTALS, WAYS
from races.core.rules import Rules
from races.figures import listed
from races.games import game_of


def _piles(data: Frozen) -> Counter[int]:
    return Counter(dict(zip(TOTALS, data["piles"], strict=True)))


def _totals_line() -> NumberLine:
    return NumberLine(TOTALS[0], TOTALS[-1], label=_("Total"))


@ready("dice-smallest")
def smallest_total(rules: Rules, data: Frozen) -> LessonQuestion:
    return LessonQuestion(
        QuestionKind.NUMBER,
        _("Roll two dice and add them. What is the smallest total you can get?"),
        right=TOTALS[0],
        why=_("Each die shows at least %d.") % FACES[0],
    )


@ready("dice-biggest")
def biggest_total(rules: Rules, data: Frozen) -> LessonQuestion:
    return LessonQuestion(
        QuestionKind.NUMBER,
        _("Roll two dice and add them. What is the biggest total you can get?"),
        right=TOTALS[-1],
        why=_("Each die shows at most %d.") % FACES[-1],
    )


@ready("dice-predict")
def predict(rules: Rules, data: Frozen) -> LessonQuestion:
    """It has no right answer to reveal: the rolls will tell."""
    words = _(
        "We will roll two dice and add them, hundreds of times. Which total will come up most?"
    )
    return LessonQuestion(QuestionKind.LINE, words, line=_totals_line())


@ready("dice-predict-shape")
def predict_shape(rules: Rules, data: Frozen) -> LessonQuestion:
    choices = (
        AnswerChoice(_("All about the same height"), thinks.EVEN_TOTALS.slug),
        AnswerChoice(_("Taller in the middle")),
        AnswerChoice(_("Taller for bigger totals"), thinks.BIG_TOTALS.slug),
    )
    words = _("Each total will get its own pile. What will the piles look like?")
    return LessonQuestion(QuestionKind.CHOICE, words, choices)


@ready("dice-why-predict")
def why_predict(rules: Rules, data: Frozen) -> LessonQuestion:
    starters = (_("I picked it because…"), _("I think they are all the same because…"))
    return LessonQuestion(
        QuestionKind.SENTENCE, _("Why did you pick that total?"), starters=starters
    )


@ready("dice-short-pile")
def short_pile(rules: Rules, data: Frozen) -> LessonQuestion | None:
    piles = _piles(data)
    if not piles.total():
        return None
    total = min(TOTALS, key=piles.__getitem__)
    return choice(
        _("No pile is shorter than the pile for %d. Is that total more likely now?") % total,
        _("No, it is as likely as it always was"),
        [
            (_("Yes, it has to catch up"), thinks.DUE),
            (_("No, it is less likely now"), thinks.STREAKS),
        ],
        place=1,
        why=_("Dice have no memory. They cannot see our piles."),
    )


@ready("dice-predict-again")
def predict_again(rules: Rules, data: Frozen) -> LessonQuestion:
    words = _("Think again. Which pile will be tallest after a million rolls?")
    return LessonQuestion(QuestionKind.LINE, words, line=_totals_line())


@ready("dice-why-shape")
def why_shape(rules: Rules, data: Frozen) -> LessonQuestion:
    starters = (_("Some piles are taller because…"), _("I notice that…"))
    words = _("Why do you think our piles have this shape?")
    return LessonQuestion(QuestionKind.SENTENCE, words, starters=starters)


@ready("dice-another-class")
def another_class(rules: Rules, data: Frozen) -> LessonQuestion | None:
    count = _piles(data).total()
    if count < len(ROLLS):
        return None
    return choice(
        _("Another class makes %d rolls too. What will their piles look like?") % count,
        _("A bit like ours, but not the same"),
        [(_("Exactly the same as ours"), thinks.MUST_MATCH)],
        place=1,
        why=_("Their dice work like ours, but every class has its own luck."),
    )


@ready("dice-ways-of-ten")
def ways_of_ten(rules: Rules, data: Frozen) -> LessonQuestion:
    return _ways_to_make(10)


@ready("dice-ways-of-four")
def ways_of_four(rules: Rules, data: Frozen) -> LessonQuestion:
    return _ways_to_make(4)


def _ways_to_make(total: int) -> LessonQuestion:
    rolls = [roll for roll in ROLLS if roll.total == total]
    return LessonQuestion(
        QuestionKind.NUMBER,
        _("You roll a red die and a yellow die. How many ways can they add up to %d?") % total,
        right=len(rolls),
        why=_("Red first, then yellow: %s.")
        % ", ".join(f"{red} + {other}" for red, other in rolls),
        slips=((len(set(map(frozenset, rolls))), thinks.ORDER_IGNORED.slug),),
    )


@ready("dice-on-average")
def on_average(rules: Rules, data: Frozen) -> LessonQuestion:
    total, times = 9, 10
    numbers = {"rolls": times * len(ROLLS), "total": total, "ways": WAYS[total], "times": times}
    return LessonQuestion(
        QuestionKind.NUMBER,
        _("On average, how many of %(rolls)d rolls have a total of %(total)d?") % numbers,
        right=times * WAYS[total],
        why=_("It has %(ways)d ways in 36, and %(rolls)d is %(times)d lots of 36.") % numbers,
        slips=(
            (times * len(ROLLS) // len(TOTALS), thinks.EVEN_TOTALS.slug),
            (round(times * len(ROLLS) / len(TOTALS)), thinks.EVEN_TOTALS.slug),
        ),
    )


@ready("dice-off-the-line")
def off_the_line(rules: Rules, data: Frozen) -> LessonQuestion | None:
    piles = _piles(data)
    if not piles.total():
        return None
    return choice(
        _("With fair dice, must every pile end exactly at its red line?"),
        _("No, real piles are lumpy"),
        [
            (_("Yes, or the maths is wrong"), thinks.MUST_MATCH),
            (_("Yes, short piles are due more rolls"), thinks.DUE),
        ],
        place=0,
        why=_("A red line shows what happens on average. Dice owe us nothing."),
    )


@ready("dice-ways-of-a-pace")
def ways_of_a_pace(rules: Rules, data: Frozen) -> LessonQuestion:
    pace = rules.pace_of(LIKELIEST)
    named = {"pace": game_of(rules).pace_words[pace.name], "totals": listed(pace.totals)}
    unordered = {frozenset(roll) for roll in ROLLS if roll.total in pace.totals}
    return LessonQuestion(
        QuestionKind.NUMBER,
        _("“%(pace)s” needs a total of %(totals)s. How many ways can two dice do that?") % named,
        right=pace.ways,
        why=_("Add the ways for each total: %s.")
        % " + ".join(str(WAYS[total]) for total in pace.totals),
        slips=(
            (len(unordered), thinks.ORDER_IGNORED.slug),
            (len(pace.totals), thinks.EVEN_TOTALS.slug),
        ),
    )


@ready("dice-pick-a-total")
def pick_a_total(rules: Rules, data: Frozen) -> LessonQuestion:
    better, worse = 6, 11
    return choice(
        _("You win if your total comes up first. Which total gives you the better chance?"),
        str(better),
        [(str(worse), thinks.BIG_TOTALS), (_("It makes no difference"), thinks.EVEN_TOTALS)],
        place=1,
        why=_("%(better)d has %(more)d ways. %(worse)d has only %(fewer)d.")
        % {"better": better, "more": WAYS[better], "worse": worse, "fewer": WAYS[worse]},
    )
