"""Sends only what changed: a screen's markup, as a patch on the markup that it was last sent.

Markup is cut at each `<`. In a patch, a piece such as `12+300` stands for 300 pieces of the last
markup, from the twelfth on. Whole markup is therefore a patch too, and is what a process sends
when it does not remember the last. `static/js/race-updates.js` is the other half.
"""

import secrets
from array import array
from collections.abc import Iterator, Sequence
from itertools import pairwise

from django.http import HttpRequest, HttpResponse

from races.core.recent import Recent

# A screen that can patch names the markup that it holds, and the answer names the next.
HEADER = "Race-Markup"
# A school's screens, at about 7 kB each. Only hashes are kept, so no name lingers here.
_sent: Recent[Sequence[int]] = Recent(1000)


def can_patch(request: HttpRequest) -> bool:
    return HEADER in request.headers


def answer(request: HttpRequest, markup: str) -> HttpResponse:
    if not can_patch(request):
        return HttpResponse(markup)
    pieces, name = markup.split("<"), secrets.token_urlsafe(9)
    hashes = [*map(hash, pieces)]
    held = _sent.take(request.headers[HEADER]) or ()
    _sent.put(name, array("q", hashes))
    return HttpResponse("<".join(_patch([*held], hashes, pieces)), headers={HEADER: name})


def _patch(old: list[int], new: list[int], pieces: list[str]) -> Iterator[str]:
    places = dict(zip(pairwise(old), range(len(old)), strict=False))
    at = after = 0
    while at < len(new):
        # Carry on from the last copy, past the piece that changed, or else look elsewhere.
        pair = new[at : at + 2]
        start = after if old[after : after + 2] == pair else places.get((pair[0], pair[-1]))
        run = 0 if start is None else _shared(old, start, new, at)
        yield f"{start}+{run}" if run else pieces[at]
        at, after = at + max(run, 1), (start or 0) + run if run else after + 1


def _shared(old: list[int], start: int, new: list[int], at: int) -> int:
    """How many pieces are the same from here on."""
    run, stride = 0, 64
    while stride:
        ahead = new[at + run : at + run + stride]
        if ahead and ahead == old[start + run : start + run + stride]:
            run += len(ahead)
        else:
            stride //= 4
    return run
