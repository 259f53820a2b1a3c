"""Who holds which misconception now, and who has let it go."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from classroom.understanding.work import Work
from races.misconceptions import Misconception


class Belief(NamedTuple):
    misconception: Misconception
    holders: set[UUID]
    # They showed it, then got a question about it right.
    leavers: set[UUID]


def beliefs(work: Iterable[Work]) -> list[Belief]:
    """The most widely held first. Only a right answer clears a pupil, not another wrong one."""
    holds: dict[Misconception, dict[UUID, bool]] = defaultdict(dict)
    for each in sorted(work, key=lambda each: each.at):
        for attempt in each.tries:
            if attempt.misconception:
                holds[attempt.misconception][each.pupil_id] = True
            elif attempt.is_right:
                for probed in each.question.probes:
                    if each.pupil_id in holds.get(probed, ()):
                        holds[probed][each.pupil_id] = False
    found = []
    for misconception, pupils in holds.items():
        holders = {pupil for pupil, still in pupils.items() if still}
        found.append(Belief(misconception, holders, set(pupils) - holders))
    return sorted(found, key=lambda belief: (-len(belief.holders), -len(belief.leavers)))
