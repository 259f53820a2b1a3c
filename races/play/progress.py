"""How far a race has got: all that a roll needs to ask the database.

The rest of a venue is kept from the screen's last request, for as long as its versions stand.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from uuid import UUID

from django.http import Http404
from django.utils.translation import get_language

from races import live
from races.core.recent import Recent
from races.play.venue import Venue

# A school's screens.
_venues: Recent[tuple[Hashable, Venue]] = Recent(1000)


class Progress(NamedTuple):
    steps: str
    version: int
    is_over: bool
    # Values of which one changes whenever the venue does.
    stamp: tuple[object, ...]


def read(rest: str, *values: UUID | str | None) -> Progress | None:
    """`rest` of the query names more columns for the stamp, and finds the `race`."""
    query = f"SELECT race.steps, race.version, race.is_over, race.lineup_version {rest}"
    row = live.read_row(query, *values)
    return Progress(row[0], row[1], bool(row[2]), row[2:]) if row else None


@contextmanager
def venue_at(
    progress: Progress | None, visit: Hashable, load: Callable[[], Venue], *, afresh: bool = False
) -> Iterator[Venue]:
    """`visit` says who is looking at which race. `load` checks that they may."""
    if progress is None:
        raise Http404
    stamp = (progress.stamp, get_language())
    kept = _venues.take(visit)
    if kept and kept[0] == stamp and not afresh:
        venue = kept[1]
        venue.race.steps, venue.race.version, venue.race.is_over = progress[:3]
    else:
        venue = load()
    is_as_stamped = venue.race.version == progress.version
    yield venue
    if is_as_stamped:
        _venues.put(visit, (stamp, venue))
