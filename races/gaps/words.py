"""What two groups' results say, for a child. Nothing here gives the exact odds away."""

from enum import StrEnum
from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from races.core.shuffling import RARE
from races.figures import decimal, grouped, rounded
from races.gaps.groups import TwoGroups

# A share that is within this factor of `RARE` is said to be close.
_CLOSE = Fraction(3, 2)
# With no more than this many deals, a class can picture them all.
_FEW_DEALS = 100


class LuckVerdict(StrEnum):
    NO_GAP_YET = "no-gap-yet"
    CANNOT_TELL = "cannot-tell"
    MORE_THAN_LUCK = "more-than-luck"


def verdict(groups: TwoGroups) -> LuckVerdict:
    if not groups.has_gap:
        return LuckVerdict.NO_GAP_YET
    return LuckVerdict.MORE_THAN_LUCK if groups.luck.is_rare else LuckVerdict.CANNOT_TELL


def shuffled_names() -> tuple[str, str]:
    return _("New group 1"), _("New group 2")


def in_a_hundred(chance: float | Fraction) -> str:
    """To stand after "That happens". Only the impossible is never, and the certain every time."""
    if chance in (0, 1):
        return _("every time") if chance else _("never")
    if chance < 0.001:
        return _("less than 1 time in 1,000")
    if chance > 0.99:
        return _("more than 99 times in 100")
    out_of = 100 if chance >= 0.01 else 1000
    times = int(Fraction(chance) * out_of + Fraction(1, 2))
    words = ngettext("about %(times)d time in %(all)s", "about %(times)d times in %(all)s", times)
    return words % {"times": times, "all": grouped(out_of)}


def waiting(groups: TwoGroups) -> str:
    """Why there is no gap, or nothing if there is one."""
    if groups.has_gap:
        return ""
    if not any(groups.sizes):
        return _("No results yet. Both groups need to race.")
    words = _("“%(name)s” has no results yet. A gap needs results from both groups.")
    return words % {"name": groups.names[groups.sizes.index(0)]}


def the_gap(groups: TwoGroups) -> str:
    if not groups.has_gap:
        return waiting(groups)
    if not groups.gap:
        words = _("A tie! Both groups average %(mean)s turns.")
        return words % {"mean": decimal(groups.summaries[0].mean, groups.places)}
    words = _("On average, “%(slower)s” took %(gap)s more turns than “%(faster)s”.")
    slower, faster = groups.names[::-1] if groups.gap > 0 else groups.names
    return words % {"slower": slower, "faster": faster, "gap": groups.written_gap}


def the_sizes(groups: TwoGroups) -> str:
    """A word of care about the groups' sizes, if they need one."""
    if not groups.has_gap:
        return ""
    if groups.sizes == (1, 1):
        return _("That is just one race against one race. Luck can easily decide it.")
    if 1 in groups.sizes:
        words = _("“%(name)s” has just one result, so its average is just one race.")
        return words % {"name": groups.names[groups.sizes.index(1)]}
    if groups.sizes[0] != groups.sizes[1]:
        words = _(
            "The groups are different sizes: %(first)d and %(second)d. Averages keep it fair."
        )
        return words % {"first": groups.sizes[0], "second": groups.sizes[1]}
    return ""


def the_rounding(first: Fraction, second: Fraction, places: int) -> str:
    """For a pupil who takes one average from the other, and does not get the gap that is shown."""
    if rounded(second, places) - rounded(first, places) == rounded(second - first, places):
        return ""
    return _("We found the gap before we rounded the averages.")


def in_mads(groups: TwoGroups) -> str:
    if not groups.has_gap:
        return waiting(groups)
    if groups.gap_in_mads is None:
        return _("Neither group’s results are spread out, so we cannot measure the gap in MADs.")
    words = _("The gap divided by the larger MAD: %(gap)s ÷ %(mad)s is about %(mads)s MADs.")
    figures = {"gap": groups.written_gap, "mad": decimal(groups.mad)}
    said = words % {**figures, "mads": decimal(groups.gap_in_mads)}
    if groups.gap_in_mads >= 2:
        size = _("A gap of 2 MADs or more is big beside the spread.")
    elif groups.gap_in_mads >= 1:
        size = _("The gap is at least as big as the spread, but under 2 MADs.")
    else:
        size = _("The gap is smaller than the spread.")
    return f"{said} {size}"


def why_shuffle() -> str:
    return _(
        "Suppose the rules did not matter. Then any dot could be in either group. "
        "Shuffle the dots, and see what gaps luck alone can make."
    )


def shuffle_key(groups: TwoGroups) -> str:
    words = _("Round dots came from “%(first)s”, and square ones from “%(second)s”.")
    return words % {"first": groups.names[0], "second": groups.names[1]}


def the_shuffles(groups: TwoGroups, count: int) -> str:
    """What the first `count` shuffles gave. It leaves the verdict to the class."""
    if not groups.has_gap:
        return waiting(groups)
    if not count:
        return why_shuffle()
    if count == 1:
        gap = groups.shuffled(shuffled_names(), 1).written_gap
        words = _("Luck alone made a gap of %(gap)s. Ours is %(ours)s.")
        return words % {"gap": gap, "ours": groups.written_gap}
    as_big = groups.as_big(count)
    words = ngettext(
        "%(as_big)s of %(count)s shuffles made a gap as big as ours, or bigger.",
        "%(as_big)s of %(count)s shuffles made gaps as big as ours, or bigger.",
        as_big,
    )
    return words % {"as_big": grouped(as_big), "count": grouped(count)}


def the_share(groups: TwoGroups) -> str:
    """How often shuffling matches the gap, and how we know."""
    if not groups.has_gap:
        return waiting(groups)
    if not groups.gap:
        return _("Our gap is 0, so every shuffle makes a gap at least as big.")
    as_big, deals, is_sampled = luck = groups.luck
    if is_sampled:
        words = _(
            "There are too many ways to shuffle to count them all, so we tried %(deals)s. "
            "Luck alone makes a gap as big as ours %(often)s."
        )
        # A sample cannot show that something is certain.
        often = in_a_hundred(Fraction(min(as_big, deals - 1), deals))
        return words % {"deals": grouped(deals), "often": often}
    if deals <= _FEW_DEALS:
        words = ngettext(
            "There are %(deals)d ways to shuffle. %(as_big)d makes a gap as big as ours.",
            "There are %(deals)d ways to shuffle. %(as_big)d make a gap as big as ours.",
            as_big,
        )
        return words % {"deals": deals, "as_big": as_big}
    words = _("We counted every way to shuffle. Luck alone makes a gap as big as ours %(often)s.")
    return words % {"often": in_a_hundred(luck.share)}


def the_verdict(groups: TwoGroups) -> str:
    if not groups.has_gap:
        return waiting(groups)
    luck = groups.luck
    if luck.share <= RARE / _CLOSE:
        return _("Luck alone rarely does that. It is probably more than luck.")
    if luck.is_rare:
        return _("It is probably more than luck, but it is close. More races would help.")
    # Groups of one size can swap whole, so two deals always match their gap.
    fewest = 2 if groups.sizes[0] == groups.sizes[1] else 1
    if Fraction(fewest, luck.deals) > RARE:
        return _("We cannot tell yet: there are too few results. More races would help.")
    if luck.share <= RARE * _CLOSE:
        return _("We cannot tell yet, but it is close. More races would help.")
    return _("It could be luck, so we cannot tell yet. More races would help.")
