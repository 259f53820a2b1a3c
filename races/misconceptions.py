"""What pupils often believe about chance and averages, and what a teacher can do about it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, eq=False)
class Misconception:
    # Stored with questions and exported, so a released one never changes.
    slug: str
    # Finishes the sentence "11 pupils think that ...".
    belief: "StrOrPromise"
    remedy: "StrOrPromise"
    # As a pupil says it. The teacher's notes have one page, and print those that have a saying.
    saying: "StrOrPromise" = ""


EVEN_TOTALS = Misconception(
    "even-totals",
    _("every total is as likely as any other"),
    _("Fill in a 6 by 6 grid. Dice of two colours show that 3 then 4 is not 4 then 3."),
    _("“Every total is as likely as any other.”"),
)
DUE = Misconception(
    "due",
    _("a 7 is due after none"),
    _("Dice have no memory. Bad luck is watered down by more rolls, not paid back."),
    _("“I am due a good roll.”"),
)
WINNERS_ONLY = Misconception(
    "winners-only",
    _("only the winners’ turns matter"),
    _(
        "Winners are the lucky ones, so their average is too low. "
        "So is the average of the first results to come in."
    ),
    _("“Only the winner’s turns matter.”"),
)
MUST_MATCH = Misconception(
    "must-match",
    _("a few results should match the exact odds"),
    _("One class’s results are lumpy. More races bring the shape closer."),
    _("“Our graph is different, so the maths is wrong.”"),
)
RARE_IS_WRONG = Misconception(
    "rare-is-wrong",
    _("a rare result must be a mistake"),
    _("What is rare for one pupil is quite likely somewhere in a class. Check it, and keep it."),
    _("“That race was so slow that it must be a mistake.”"),
)
FIRST_HELPS = Misconception(
    "first-helps",
    _("going first helps"),
    _("The round is always completed, so it does not."),
    _("“Going first helps.”"),
)
STREAKS = Misconception(
    "streaks",
    _("dice keep doing what they have just done"),
    _("Dice have no memory. Tally the roll that follows each 7, and the roll that follows a miss."),
)
LUCK_IS_SKILL = Misconception(
    "luck-is-skill",
    _("some people are better at rolling dice"),
    _("Race again, and see where the winners come. The dice do not know who rolls them."),
)
BIG_TOTALS = Misconception(
    "big-totals",
    _("bigger totals come up more often"),
    _("Ask for every way to make 12, then every way to make 7."),
)
ORDER_IGNORED = Misconception(
    "order-ignored",
    _("3 then 4 is the same way as 4 then 3"),
    _("Use dice of two colours, and lay out both ways side by side."),
)
STILL_IS_FREE = Misconception(
    "still-is-free",
    _("a roll that moves nothing is not a turn"),
    _("Count turns by making a tally mark each time, before looking at the dice."),
)
TOTAL_IS_MOVE = Misconception(
    "total-is-move",
    _("a counter moves as far as the dice total"),
    _("Play three turns together. Each time say the total, find its row in the chart, then move."),
)
MORE_IS_FASTER = Misconception(
    "more-is-faster",
    _("a faster race has more turns"),
    _("Set a winner’s recording sheet beside the last racer’s, and count the turns on each."),
)
TALLEST_IS_MEAN = Misconception(
    "tallest-is-mean",
    _("the average is the most common result"),
    _("Build a tower of cubes for each of a few results, then level them. That is the average."),
)
BIGGEST_WILL_DO = Misconception(
    "biggest-will-do",
    _("the mode or the range is the biggest result"),
    _("On the dot plot, point to the tallest column, then measure from one end to the other."),
)
HEIGHT_IS_VALUE = Misconception(
    "height-is-value",
    _("the mode is the number of dots in the tallest column"),
    _("Ask what one dot stands for. The mode is read along the bottom, in turns."),
)
ANY_GAP_IS_REAL = Misconception(
    "any-gap-is-real",
    _("any gap between two groups must have a cause"),
    _("Let two groups race with the same rules. Luck still makes a gap."),
)
UNSURE_IS_NONE = Misconception(
    "unsure-is-none",
    _("a gap that could be luck means that there is no difference"),
    _("A small real gap often hides in a few races. Race more, and shuffle again."),
)
ONE_RACE_DECIDES = Misconception(
    "one-race-decides",
    _("one race can show which rules are slower"),
    _("Find a dot in the slower group that beats a dot in the faster one."),
)
TOTALS_WILL_DO = Misconception(
    "totals-will-do",
    _("groups of different sizes can be compared by their totals"),
    _("Add up 2 slow races and 5 fast ones. The fast ones have more turns in all."),
)
ONE_TEST_PROVES = Misconception(
    "one-test-proves",
    _("one race or one test gives the exact figure"),
    _("Test one course three times, and compare. Then put the three tests together."),
)
EVERYONE_LANDS = Misconception(
    "everyone-lands",
    _("a special square acts on every racer"),
    _("Race six counters past one short cut, and count how many land on it."),
)
TAKES_TURNS = Misconception(
    "takes-turns",
    _("half the time means every other time"),
    _("Look along a row of test dots, or toss a coin 20 times. Runs are ordinary."),
)

MISCONCEPTIONS = {
    each.slug: each
    for each in (
        EVEN_TOTALS,
        DUE,
        WINNERS_ONLY,
        MUST_MATCH,
        RARE_IS_WRONG,
        FIRST_HELPS,
        STREAKS,
        LUCK_IS_SKILL,
        BIG_TOTALS,
        ORDER_IGNORED,
        STILL_IS_FREE,
        TOTAL_IS_MOVE,
        MORE_IS_FASTER,
        TALLEST_IS_MEAN,
        BIGGEST_WILL_DO,
        HEIGHT_IS_VALUE,
        ANY_GAP_IS_REAL,
        UNSURE_IS_NONE,
        ONE_RACE_DECIDES,
        TOTALS_WILL_DO,
        ONE_TEST_PROVES,
        EVERYONE_LANDS,
        TAKES_TURNS,
    )
}
