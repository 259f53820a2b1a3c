"""The Dice Swimming Race on the rules form and on the rules and odds pages."""

from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from races.core.dice import Roll
from races.core.odds import odds_for
from races.core.swimming import (
    FALSE_START_FACE,
    FAST_START_FACE,
    LONGEST_POOL,
    METRES_A_SQUARE,
    MOST_LENGTHS,
    SHORTEST_POOL,
    SwimmingRules,
)
from races.drawing import palette
from races.games.explorer import Chances, Example, Explorer, Option, Stretch, Variation, same_round


class SwimmingExplorer(Explorer[SwimmingRules]):
    variations = (
        Variation(
            "standard", gettext_lazy("100 m"), gettext_lazy("The standard four lengths."), {}
        ),
        Variation("200-m", gettext_lazy("200 m"), gettext_lazy("Eight lengths."), {"lengths": "8"}),
        Variation(
            "long-course",
            gettext_lazy("Long course"),
            gettext_lazy("Two lengths of a 50 m pool."),
            {"pool": "10", "lengths": "2"},
        ),
        Variation(
            "fast-start",
            gettext_lazy("Fast start"),
            gettext_lazy("A lucky dive starts ahead."),
            {"fast-start": "1"},
        ),
        Variation(
            "false-start",
            gettext_lazy("False start"),
            gettext_lazy("Jump early, miss a round."),
            {"false-start": "1"},
        ),
        Variation(
            "both-starts",
            gettext_lazy("Both starts"),
            gettext_lazy("One die, good luck or bad."),
            {"fast-start": "1", "false-start": "1"},
        ),
    )
    examples = {
        "move": Example(1, Roll(5, 3), range(6)),
        "wall": Example(4, Roll(6, 5), range(6)),
        "push_off": Example(10, Roll(2, 3), range(10, 16)),
    }

    def options(self) -> dict[str, Option]:
        sizes = {"low": SHORTEST_POOL, "high": LONGEST_POOL, "metres": METRES_A_SQUARE}
        return {
            "pool": Option(
                _("Squares in one length"),
                _("From %(low)d to %(high)d. A square is %(metres)d m.") % sizes,
            ),
            "lengths": Option(_("Lengths to swim"), _("From 1 to %d.") % MOST_LENGTHS),
            "fast-start": Option(
                _("Fast start"), _("A %d on the start die starts 1 square out.") % FAST_START_FACE
            ),
            "false-start": Option(
                _("False start"), _("A %d on the start die misses round 1.") % FALSE_START_FACE
            ),
        }

    def stretches(self, rules: SwimmingRules) -> list[Stretch]:
        # So long that no roll reaches the far wall.
        pool = replace(rules, pool=LONGEST_POOL, lengths=2)
        stretches = [Stretch(_("In the water"), pool, 0)]
        if rules.lengths > 1:
            stretches.append(Stretch(_("Pushing off a wall"), pool, LONGEST_POOL))
        return stretches

    def tables(self, rules: SwimmingRules) -> list[Chances]:
        return [
            Chances(
                _("Close finishes"),
                _("How often do two or more touch in the winning round?"),
                _("Swimmers"),
                [(str(size), chance) for size, chance in same_round(rules).items()],
            ),
            Chances(
                _("Dead heats"),
                _("How often is the gold medal shared?"),
                _("Swimmers"),
                [(str(size), chance) for size, chance in _dead_heats(rules).items()],
            ),
        ]

    def figures(self, rules: SwimmingRules) -> dict[str, object]:
        return {"dead_heat": _dead_heats(rules)}

    def paint(self, rules: SwimmingRules, square: int) -> tuple[str, str]:
        out = square % rules.pool
        return (str(out), palette.PALE_POOL) if out else (_("Wall"), palette.PALE_SUN)

    def facts(self, rules: SwimmingRules) -> dict[str, object]:
        return {"metres_a_square": METRES_A_SQUARE, "metres": rules.goal * METRES_A_SQUARE}

    def corrections(self, standard: SwimmingRules) -> list[tuple[str, str]]:
        pool = _(
            "A length is %(pool)d moves from wall to wall, so a lane needs %(places)d stopping "
            "places, counting both walls."
        )
        return [
            (_("The odds."), _("The printed figures that we know of agree with ours.")),
            (_("The pool."), pool % {"pool": standard.pool, "places": standard.pool + 1}),
        ]


def _dead_heats(rules: SwimmingRules) -> dict[int, float]:
    return {size: odds_for(rules).dead_heat(size) for size in same_round(rules)}
