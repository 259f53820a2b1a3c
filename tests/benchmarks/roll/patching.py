"""What a race's page does with a patch, as static/js/race-updates.js has it."""

import re

_COPY = re.compile(r"(\d+)\+(\d+)")


def patched(markup, patch):
    old, pieces = markup.split("<"), []
    for piece in patch.split("<"):
        copy = _COPY.fullmatch(piece)
        pieces += old[int(copy[1]) : int(copy[1]) + int(copy[2])] if copy else [piece]
    return "<".join(pieces)
