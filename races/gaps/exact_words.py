"""What the exact odds say about two rule sets. Pupils hear none of it before the reveal."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from races.core import gaps
from races.core.gaps import Sizes
from races.core.rules import Rules
from races.figures import grouped, percent
from races.gaps.groups import TwoGroups, written
from races.gaps.words import in_a_hundred, waiting


class Rivals(NamedTuple):
    """Two rule sets, and what they are called."""

    names: tuple[str, str]
    first: Rules
    second: Rules
    places: int = 2

    @property
    def gap(self) -> Fraction:
        return gaps.exact_gap(self.first, self.second)

    def chances(self, sizes: Sizes) -> gaps.GapChances:
        return gaps.gap_chances(self.first, self.second, sizes)

    def the_gap(self) -> str:
        if self.first == self.second:
            return _("The rules are the same, so the exact gap is 0. Any gap in a class is luck.")
        if not self.gap:
            return _("The rules differ, but their exact averages are the same. The exact gap is 0.")
        slower, faster = self.names[::-1] if self.gap > 0 else self.names
        words = _("In the long run, “%(slower)s” takes %(gap)s more turns than “%(faster)s”.")
        return words % {"slower": slower, "faster": faster, "gap": written(self.gap, self.places)}

    def forecast(self, sizes: Sizes) -> str:
        """For the teacher, beforehand. It says neither which is slower nor by how much."""
        if not all(sizes):
            return _("Each group needs at least one result.")
        if not self.gap:
            return _("There is no true gap to find. The class will see what luck alone can do.")
        words = _(
            "With %(first)d and %(second)d results, the chance of seeing the gap the right way "
            "round is %(chance)s."
        )
        chance = percent(self.chances(sizes).right_way)
        return words % {"first": sizes[0], "second": sizes[1], "chance": chance}

    def races_needed(self, pupils: Sizes, most: int, already: Sizes = (0, 0)) -> str:
        """Nothing, if there is no gap to see. The arguments are those of `gaps.races_needed`."""
        if not self.gap:
            return ""
        races = gaps.races_needed(self.first, self.second, pupils, most, already)
        if races is None:
            return _("To make that 95%% would take more than %(most)d races each.") % {"most": most}
        words = ngettext(
            "%(races)d race each is enough to make it at least 95%%.",
            "%(races)d races each would make it at least 95%%.",
            races,
        )
        return words % {"races": races}

    def how_often_unsure(self, sizes: Sizes) -> str:
        share = gaps.cannot_tell(self.first, self.second, sizes)
        # A simulation cannot show that something is impossible, or certain.
        share = min(max(share, Fraction(1, 10**4)), 1 - Fraction(1, 10**4))
        often = _("less than 1 time in 100") if share < 0.01 else in_a_hundred(share)
        words = _(
            "Groups of this size have to say “we cannot tell yet” %(often)s "
            "(from %(classes)s simulated classes)."
        )
        return words % {"often": often, "classes": grouped(gaps.SIMULATED_CLASSES)}

    def judge(self, groups: TwoGroups) -> str:
        """How the groups' gap did, and how often that happens."""
        if not groups.has_gap:
            return waiting(groups)
        if not self.gap:
            if groups.luck.is_rare:
                return _("Luck fooled us! It makes a gap that looks real up to 1 time in 20.")
            return _("We were right not to trust our gap.") if groups.gap else _("We got 0 too!")
        chances = self.chances(groups.sizes)
        if not groups.gap:
            words = _("Our groups tied, so they hid the gap. That happens %(often)s.")
            return words % {"often": in_a_hundred(chances.tie)}
        if groups.gap * self.gap < 0:
            if not chances.wrong_way:
                return _("These rules cannot give a gap that way round. Check the results.")
            words = _(
                "Our gap pointed the wrong way. With groups this size, that happens %(often)s."
            )
            return words % {"often": in_a_hundred(chances.wrong_way)}
        if groups.luck.is_rare:
            return _("Our gap pointed the right way, and we could tell that it was more than luck.")
        right = _("Our gap pointed the right way, but we could not tell.")
        return f"{right} {self.how_often_unsure(groups.sizes)}"

    def needs_more_races(self, groups: TwoGroups) -> bool:
        """There is a gap, and the groups have not shown it."""
        is_shown = groups.has_gap and groups.gap * self.gap > 0 and groups.luck.is_rare
        return bool(self.gap) and not is_shown

    def the_guesses(self, guesses: Sequence[int | Fraction]) -> str:
        """Guesses are signed as gaps are."""
        if not guesses:
            return ""
        if self.gap:
            right = sum(guess * self.gap > 0 for guess in guesses)
            words = ngettext(
                "%(right)d of %(count)d guess picked the slower rules.",
                "%(right)d of %(count)d guesses picked the slower rules.",
                len(guesses),
            )
        else:
            right = guesses.count(0)
            words = ngettext(
                "%(right)d of %(count)d guess said that neither is slower.",
                "%(right)d of %(count)d guesses said that neither is slower.",
                len(guesses),
            )
        return words % {"right": right, "count": len(guesses)}
