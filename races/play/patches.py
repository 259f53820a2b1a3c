"""Sends only what changed: a screen's markup, as a patch on the markup that it was last sent.

Markup is cut at each `<`. In a patch, a piece such as `12+300` stands for 300 pieces of the last
markup, from the twelfth on. Whole markup is therefore a patch too, and is what a process sends
when it does not remember the last. `static/js/race-updates.js` is the other half.
"""

import secrets
import struct
from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse

from races.core.recent import Recent

# A screen that can patch names the markup that it holds, and the answer names the next.
HEADER = "Race-Markup"
# A school's screens, at about 7 kB each. Only hashes are kept, so no name lingers here.
_sent: Recent[bytes] = Recent(1000)
_HASH = struct.calcsize("q")


def can_patch(request: HttpRequest) -> bool:
    return HEADER in request.headers


def answer(request: HttpRequest, markup: str) -> HttpResponse:
    if not can_patch(request):
        return HttpResponse(markup)
    pieces, name = markup.encode().split(b"<"), secrets.token_urlsafe(9)
    hashes = struct.pack(f"{len(pieces)}q", *map(hash, pieces))
    held = _sent.take(request.headers[HEADER]) or b""
    _sent.put(name, hashes)
    return HttpResponse(b"<".join(_patch(held, hashes, pieces)), headers={HEADER: name})


def _patch(old: bytes, new: bytes, pieces: list[bytes]) -> Iterator[bytes]:
    at = copied_to = 0
    while at < len(new):
        # Two pieces in a row are worth a copy. They most likely come soon after the last one.
        pair = new[at : at + 2 * _HASH]
        start = old.find(pair, copied_to)
        start = old.find(pair, 0, copied_to + _HASH) if start < 0 else start
        if start < 0 or start % _HASH:
            yield pieces[at // _HASH]
            at += _HASH
        else:
            run = _shared(old, start, new, at)
            yield b"%d+%d" % (start // _HASH, run // _HASH)
            at, copied_to = at + run, start + run


def _shared(old: bytes, start: int, new: bytes, at: int) -> int:
    """For how long the two are the same from here on, in whole hashes."""
    run, stride = 0, 64 * _HASH
    while stride >= _HASH:
        ahead = new[at + run : at + run + stride]
        if ahead and old.startswith(ahead, start + run):
            run += len(ahead)
        else:
            stride //= 4
    return run
