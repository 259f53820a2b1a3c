"""Who is in which group. Those who have none stored are dealt, the same way at every look."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import blake2s
from typing import TYPE_CHECKING
from uuid import UUID

from classroom.lessons.groups.group import SIDES, RaceGroup

if TYPE_CHECKING:
    from classroom.lessons.register import Line


class Roster:
    def __init__(self, groups: Sequence[RaceGroup], lines: Sequence["Line"], seed: UUID) -> None:
        self.groups, self._lines, self._seed = groups, lines, seed
        # By the key of a pupil or of a tablet.
        self._sides = self._deal() if len(groups) > 1 else {}

    def group_of(self, key: UUID) -> RaceGroup:
        """Of a pupil or a tablet. An empty tablet, or a pupil who has left, counts as the last."""
        return self.groups[self._sides.get(key, -1)]

    @property
    def racing(self) -> list["Line"]:
        """With or without a tablet: a class may have too few to go round."""
        return [line for line in self._lines if not line.is_absent]

    @cached_property
    def members(self) -> list[tuple[RaceGroup, list["Line"]]]:
        racing = self.racing
        return [
            (group, [line for line in racing if self.group_of(line.pupil_id) == group])
            for group in self.groups
        ]

    @property
    def tables(self) -> list[tuple[RaceGroup, list[list["Line"]]]]:
        return [(group, _by_table(lines)) for group, lines in self.members]

    def smaller(self, without: Iterable[UUID]) -> list[int]:
        """The side with fewer pupils who are taking part, or both."""
        others = {line.pupil_id for line in self.racing if line.is_in}.difference(without)
        sizes = Counter(self._sides[key] for key in others)
        return [side for side in SIDES if sizes[side] <= sizes[1 - side]]

    def _deal(self) -> dict[UUID, int]:
        def turn(table: list["Line"]) -> tuple[object, ...]:
            lot = blake2s(self._seed.bytes + table[0].pupil_id.bytes).digest()
            is_settled = _stored_side(table) is not None
            return not is_settled, table[0].is_absent, not table[0].has_tablet, -len(table), lot

        sides: dict[UUID, int] = {}
        sizes: Counter[int] = Counter()
        for table in sorted(_by_table(self._lines), key=turn):
            side = _stored_side(table)
            side = min(SIDES, key=sizes.__getitem__) if side is None else side
            sizes[side] += sum(not line.is_absent for line in table)
            sides |= {key: side for one in table for key in (one.pupil_id, one.tablet_id) if key}
        return sides


def _stored_side(table: Sequence["Line"]) -> int | None:
    return next((line.side for line in table if line.side is not None), None)


def _by_table(lines: Iterable["Line"]) -> list[list["Line"]]:
    """A pupil with no tablet is a table of one."""
    tables = defaultdict(list)
    for line in lines:
        tables[line.tablet_id or line.pupil_id].append(line)
    return list(tables.values())
