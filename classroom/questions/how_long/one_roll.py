"""Questions about one roll: the dice, the chart and what counts as a turn."""

from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.questions.builders import choice, how_likely
from classroom.questions.question import LessonQuestion, QuestionKind
from classroom.questions.ready import Frozen, ready
from races import misconceptions as thinks
from races.core.dice import ROLLS, TOTALS, WAYS
from races.core.rules import Rules

_TOTAL_TO_MAKE = 5
_TOTAL_TO_READ = 9


@ready("race-commonest-total")
def commonest_total(rules: Rules, data: Frozen) -> LessonQuestion:
    total = max(TOTALS, key=WAYS.__getitem__)
    return choice(
        _("Roll two dice and add them. Which total is the most likely?"),
        str(total),
        [(str(TOTALS[-1]), thinks.BIG_TOTALS), (_("They are all the same"), thinks.EVEN_TOTALS)],
        place=0,
        why=_("There are %(ways)d ways to make %(total)d. Every other total has fewer.")
        % {"ways": WAYS[total], "total": total},
    )


@ready("race-ways-to-make")
def ways_to_make(rules: Rules, data: Frozen) -> LessonQuestion:
    rolls = [roll for roll in ROLLS if roll.total == _TOTAL_TO_MAKE]
    return LessonQuestion(
        QuestionKind.NUMBER,
        _("You roll a red die and a yellow die. How many ways can they add up to %d?")
        % _TOTAL_TO_MAKE,
        right=len(rolls),
        why=_("Red first, then yellow: %s.")
        % ", ".join(f"{red} + {other}" for red, other in rolls),
        slips=((len(set(map(frozenset, rolls))), thinks.ORDER_IGNORED.slug),),
    )


@ready("race-read-the-chart")
def read_the_chart(rules: Rules, data: Frozen) -> LessonQuestion:
    total, squares = _TOTAL_TO_READ, rules.pace_of(_TOTAL_TO_READ).squares
    return LessonQuestion(
        QuestionKind.NUMBER,
        _("Your dice add up to %d. How many squares does the chart say to move?") % total,
        right=squares,
        why=_("Find %(total)d in the chart. Its row says %(squares)d.")
        % {"total": total, "squares": squares},
        slips=((total, thinks.TOTAL_IS_MOVE.slug),) * (squares != total),
    )


@ready("race-standing-still")
def standing_still(rules: Rules, data: Frozen) -> LessonQuestion | None:
    start = rules.start()
    back = [total for total in TOTALS if rules.turn(start, total).position == start]
    # A wrong turn may lead back to the start, and that is not standing still.
    still = [total for total in back if rules.landing(start, total) == start.square]
    if not still:
        return None
    return choice(
        _("Your dice add up to %d, and you do not move. Does it count as a turn?") % still[0],
        _("Yes, it counts"),
        [(_("No, it does not count"), thinks.STILL_IS_FREE)],
        place=0,
        why=_("A roll that moves nothing is still a turn."),
    )


@ready("race-biggest-move")
def biggest_move(rules: Rules, data: Frozen) -> LessonQuestion | None:
    row = rules.chart()[-1]
    words = ngettext(
        "The chart’s biggest move is %d square. How likely is it on your next roll?",
        "The chart’s biggest move is %d squares. How likely is it on your next roll?",
        row.squares,
    )
    why = _("Two dice can land in %(all)d ways. That move has %(ways)d of them.")
    return how_likely(
        words % row.squares,
        Fraction(row.ways, len(ROLLS)),
        why % {"all": len(ROLLS), "ways": row.ways},
    )


@ready("race-commonest-move")
def commonest_move(rules: Rules, data: Frozen) -> LessonQuestion | None:
    best, *others = sorted(rules.chart(), key=lambda row: -row.ways)
    if not others or others[0].ways == best.ways:
        return None
    wrong = [(_("They are all the same"), thinks.EVEN_TOTALS)]
    if (highest := rules.pace_of(TOTALS[-1])) != best:
        wrong.insert(0, (_squares(highest.squares), thinks.BIG_TOTALS))
    return choice(
        _("Look at the chart. Which move is the most likely?"),
        _squares(best.squares),
        wrong,
        place=int(highest.squares < best.squares),
        why=_("It has %(ways)d of the %(all)d ways that two dice can land. The others have fewer.")
        % {"ways": best.ways, "all": len(ROLLS)},
    )


@ready("race-after-low-rolls")
def after_low_rolls(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("You roll three low totals in a row. What about your next roll?"),
        _("The chances are the same as ever"),
        [
            (_("A high total is more likely now"), thinks.DUE),
            (_("A low total is more likely now"), thinks.STREAKS),
        ],
        place=2,
        why=_("Dice have no memory. They do not owe you a good roll."),
    )


@ready("race-no-seven-yet")
def no_seven_yet(rules: Rules, data: Frozen) -> LessonQuestion:
    return choice(
        _("You roll two dice ten times and get no 7. How likely is a 7 on the next roll?"),
        _("Just as likely as before"),
        [
            (_("More likely than before"), thinks.DUE),
            (_("Less likely than before"), thinks.STREAKS),
        ],
        place=1,
        why=_("Dice have no memory. On every roll, %(ways)d of the %(all)d ways make 7.")
        % {"ways": WAYS[7], "all": len(ROLLS)},
    )


def _squares(count: int) -> str:
    return ngettext("%d square", "%d squares", count) % count
