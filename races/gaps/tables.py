"""Two groups' charts, in numbers."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from races.charts.columns import Columns
from races.figures import brief, decimal
from races.gaps.groups import TwoGroups
from races.statistics import Summary


class Figures(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]


def columns_for(groups: TwoGroups) -> Columns:
    # Each group's middle is covered, or a much slower group would pass for outliers.
    middles = [s.values[s.count * n // 4] for s in groups.summaries if s.count for n in (1, 3)]
    return Columns(groups.results[0] + groups.results[1], cover=middles)


def counts_table(groups: TwoGroups) -> Figures:
    """How many of each group's races took each number of turns."""
    columns = columns_for(groups)
    counts = zip(columns, *map(columns.counts, groups.results), strict=True)
    rows = [(column.label, first, second) for column, first, second in counts if first or second]
    return Figures([_("Turns"), *groups.names], rows)


def averages_table(groups: TwoGroups) -> Figures:
    return _by_group(
        groups,
        {
            _("Results"): lambda group: group.count,
            _("All their turns"): lambda group: group.total,
            _("Average"): lambda group: decimal(group.mean, groups.places),
        },
    )


def boxes_table(groups: TwoGroups) -> Figures:
    return _by_group(
        groups,
        {
            _("Fastest"): lambda group: group.lowest,
            _("Lower quartile"): lambda group: brief(group.quartiles[0]),
            _("Median"): lambda group: brief(group.median),
            _("Upper quartile"): lambda group: brief(group.quartiles[1]),
            _("Slowest"): lambda group: group.highest,
            _("Average (mean)"): lambda group: decimal(group.mean),
            _("MAD"): lambda group: decimal(group.mad),
        },
    )


def _by_group(groups: TwoGroups, figures: dict[str, Callable[[Summary], object]]) -> Figures:
    rows = [
        (name, *(figure(group) if group.count else "–" for group in groups.summaries))
        for name, figure in figures.items()
    ]
    return Figures([_("Group"), *groups.names], rows)
