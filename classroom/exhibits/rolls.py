"""The class's rolls of two dice. Only after the reveal do they meet the 36 ways."""

from collections import Counter
from fractions import Fraction
from functools import cached_property

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from classroom.exhibits.exhibit import ChartTable, Exhibit
from classroom.models import Lesson
from classroom.questions import two_dice
from classroom.questions.tallies import AnswerTally
from races.charts.piles import Pile, pile_chart
from races.core.dice import LIKELIEST, ROLLS, TOTALS, WAYS
from races.figures import brief, listed, percent
from races.games import game_of


class Piles(Exhibit):
    slug = "piles"
    label = gettext_lazy("Piles")
    title = gettext_lazy("Which totals did we roll?")
    when_empty = gettext_lazy("No rolls yet. Go back to Roll, and they will pile up here.")

    @property
    def is_empty(self) -> bool:
        return not self.piles.total()

    @cached_property
    def piles(self) -> Counter[int]:
        return self.register.rolls.piles

    @property
    def shows_ways(self) -> bool:
        return self.lesson.step.shows_exact

    @cached_property
    def picks(self) -> Counter[str]:
        """How many predicted each total, where the chart shows it."""
        return Counter()

    def chart(self) -> SafeString:
        landed = self.register.rolls.just_landed
        piles = [
            Pile(
                str(total),
                self.piles[total],
                self._expected(WAYS[total]),
                total in landed,
                picked=self.picks[str(total)],
            )
            for total in TOTALS
        ]
        across = _("Totals, and the ways to roll them") if self.shows_ways else _("Total")
        return pile_chart(
            piles, self._description, across, _("Rolls"), self.size, ways=self.shows_ways
        )

    def table(self) -> ChartTable:
        return self._table(_("Total"), [(str(total), (total,)) for total in TOTALS])

    def key(self) -> str:
        return _("Red lines show what fair dice give on average.") if self.shows_ways else ""

    def caption(self) -> str:
        if not self.shows_ways:
            return ""
        return self._set_against(_("A total of %d") % LIKELIEST, (LIKELIEST,))

    @property
    def _description(self) -> str:
        count = self.piles.total()
        return ngettext("Piles of %d roll", "Piles of %d rolls", count) % count

    def _count(self, totals: tuple[int, ...]) -> int:
        return sum(self.piles[total] for total in totals)

    def _expected(self, ways: int) -> float | None:
        return self.piles.total() * ways / len(ROLLS) if self.shows_ways else None

    def _about(self, ways: int) -> str:
        expected = Fraction(self.piles.total() * ways, len(ROLLS))
        return _("less than 1") if expected < 1 else _("about %s") % brief(expected, 0)

    def _set_against(self, name: str, totals: tuple[int, ...]) -> str:
        ways = sum(WAYS[total] for total in totals)
        words = ngettext(
            "%(name)s has %(ways)d way in 36: on average, %(about)s of our rolls. We got %(ours)d.",
            "%(name)s has %(ways)d ways in 36: on average, %(about)s of our rolls. "
            "We got %(ours)d.",
            ways,
        )
        ours = self._count(totals)
        return words % {"name": name, "ways": ways, "about": self._about(ways), "ours": ours}

    def _table(self, heading: str, groups: list[tuple[str, tuple[int, ...]]]) -> ChartTable:
        headings = [heading, _("Rolls")]
        headings += [pgettext("proportion of all", "Share")] * self.lesson.is_older
        headings += [_("Ways in 36"), _("On average")] * self.shows_ways
        rows = []
        for name, totals in groups:
            count, ways = self._count(totals), sum(WAYS[total] for total in totals)
            row: list[object] = [name, count]
            if self.lesson.is_older:
                row.append(percent(Fraction(count, self.piles.total() or 1)))
            rows.append([*row, ways, self._about(ways)] if self.shows_ways else row)
        return ChartTable(headings, rows)


class GrowingPiles(Piles):
    @property
    def is_empty(self) -> bool:
        """The bare totals wait for the first roll to land."""
        return False


class PilesAndWays(Piles):
    slug = "ways"
    title = gettext_lazy("Our piles, and the 36 ways")

    @cached_property
    def picks(self) -> Counter[str]:
        sent = self.lesson.questions.filter(slug=two_dice.predict.slug).first()
        return AnswerTally(sent, sent.answers.all()).counts if sent else Counter()

    def table(self) -> ChartTable:
        table = super().table()
        if not self.picks:
            return table
        rows = [[*row, self.picks[str(row[0])]] for row in table.rows]
        return ChartTable([*table.headings, _("We picked")], rows)

    def caption(self) -> str:
        if not self.picks:
            return super().caption()
        words = _("It was picked by %(right)d of %(all)d.")
        counts = {"right": self.picks[str(LIKELIEST)], "all": self.picks.total()}
        return f"{super().caption()} {words % counts}"


class PilesByPace(Piles):
    slug = "paces"
    title = gettext_lazy("What do our rolls do in the game?")

    def chart(self) -> SafeString:
        game, piles = game_of(self.lesson.rules), []
        for pace in self.lesson.rules.chart():
            notes = [listed(pace.totals)]
            if self.shows_ways:
                notes.append(ngettext("%d way", "%d ways", pace.ways) % pace.ways)
            name, count = str(game.pace_words[pace.name]), self._count(pace.totals)
            piles.append(Pile(name, count, self._expected(pace.ways), notes=notes))
        across = _("The chart of %s") % game.title
        return pile_chart(piles, self._description, across, _("Rolls"), self.size)

    def table(self) -> ChartTable:
        game = game_of(self.lesson.rules)
        groups = [
            (f"{game.pace_words[pace.name]} ({listed(pace.totals)})", pace.totals)
            for pace in self.lesson.rules.chart()
        ]
        return self._table(str(game.pace_heading), groups)

    def caption(self) -> str:
        if not self.shows_ways:
            return ""
        pace = max(self.lesson.rules.chart(), key=lambda pace: pace.ways)
        return self._set_against(str(game_of(self.lesson.rules).pace_words[pace.name]), pace.totals)


class ScreenRolls(Piles):
    slug = "rolls"
    label = gettext_lazy("Rolls")
    title = gettext_lazy("Which totals did the screen’s dice roll?")
    when_empty = gettext_lazy("Nobody has raced with the screen’s dice in this lesson.")


def screen_rolls(lesson: Lesson) -> list[type[Exhibit]]:
    """A lesson raced on paper is spared the button."""
    return [ScreenRolls] if lesson.races.filter(steps__contains="s").exists() else []
