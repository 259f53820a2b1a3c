"""For the teacher: will this class see the gap? It never says which rules are the slower."""

from typing import NamedTuple

from classroom.lessons.groups.contest import Contest
from classroom.models.lessons import MOST_RACES_EACH
from races.core import gaps
from races.core.gaps import Sizes


class Forecast(NamedTuple):
    words: str
    # The races each that would make it 95%, if that is more than the lesson has.
    more_races: int | None
    # How often such groups cannot tell, which is far more often than they point the wrong way.
    unsure: str = ""


def halves(contest: Contest, pupils: int) -> Sizes:
    """How many pupils will race in each group."""
    return (0, pupils) if contest.earlier else (pupils // 2, pupils - pupils // 2)


def forecast(contest: Contest, pupils: Sizes, races_each: int) -> Forecast:
    rivals, already = contest.rivals, (len(contest.earlier_results), 0)
    sizes = already[0] + pupils[0] * races_each, pupils[1] * races_each
    if not all(sizes):
        return Forecast(rivals.forecast(sizes), None)
    needed = gaps.races_needed(rivals.first, rivals.second, pupils, MOST_RACES_EACH, already)
    words = f"{rivals.forecast(sizes)} {rivals.races_needed(pupils, MOST_RACES_EACH, already)}"
    unsure = rivals.how_often_unsure(sizes) if rivals.gap else ""
    return Forecast(words.strip(), needed if needed and needed > races_each else None, unsure)
