"""Rules without words: the pieces that their pictures are made of, and those that all games share.

A picture is a strip with three places, 0 to 2, for squares to lie in.
"""

from functools import lru_cache

from django.utils.safestring import SafeString

from races.drawing import scenery, svg
from races.drawing.dice import die_shape
from races.drawing.medals import medal_shape
from races.drawing.palette import INK, PALE_SUN, PAPER, SUN, TRACK
from races.drawing.racers import cheering, huddled, ornament
from races.drawing.shapes import at, box, inked, line, path, words

# The middle of a square, from the top.
GROUND = 82


def strip(*parts: object) -> SafeString:
    return ornament("0 0 300 110", "rule-picture", inked(*parts))


def middle(place: float) -> int:
    return round(52 + 98 * place)


def tile(place: int, label: object = "", fill: str = PAPER, mark: str = "") -> SafeString:
    """`mark` is a picture 100 across, as on the course."""
    x = middle(place)
    return svg.join(
        [
            box(x - 47, GROUND - 25, 94, 50, fill, rx=10),
            at(x, GROUND, mark, scale=0.56) if mark else "",
            words(label, x, GROUND, 32) if label else "",
        ]
    )


def finish_tile(place: int, label: object = "", mark: str = "") -> SafeString:
    tape = scenery.chequers(middle(place) - 50, GROUND - 25, 2, 5, 10)
    number = words(label, middle(place) + 8, GROUND, 32) if label else ""
    return svg.join([tile(place, "", PALE_SUN, mark), tape, number])


def pawn(place: float) -> SafeString:
    return at(middle(place) - 12, 36, huddled(0, ""), scale=0.66)


def hop(start: float, end: float, label: str = "") -> SafeString:
    left, right = middle(start) + 14, middle(end) - 8
    arc = line(f"M{left} 48Q{(left + right) // 2} 12 {right} 46m-14-4l14 4 0-15", INK, 4.5)
    return svg.join([arc, words(label, (left + right) / 2, 13, 28) if label else ""])


def cross(x: float, y: float, reach: int = 13) -> SafeString:
    side = 2 * reach
    strokes = f"M{x - reach} {y - reach}l{side} {side}m0-{side}l-{side} {side}"
    return svg.join([line(strokes, INK, 10), line(strokes, TRACK, 5)])


def no_hop(start: int, end: int) -> SafeString:
    return svg.join([hop(start, end), cross((middle(start) + middle(end)) // 2, 29)])


def dice(x: float, y: float, *faces: int, side: int = 40) -> SafeString:
    """Side by side, from `x`. All are the yellow die, whose dark pips print best."""
    return svg.join(
        at(x + which * (side + 2), y - side / 2, die_shape(face, 1), scale=side / 100)
        for which, face in enumerate(faces)
    )


def then(x: float, y: float = 55) -> SafeString:
    return line(f"M{x - 13} {y}h26m-10-10l10 10-10 10", INK, 4.5)


def tally(x: float) -> SafeString:
    """A pencil adds one more mark to a card."""
    pencil = path("M0 0l3-15 20-28 12 9-20 28z", SUN)
    marks = line(f"M{x - 22} 40v34M{x - 9} 40v34M{x + 4} 40v34", INK, 4.5)
    card = box(x - 36, 26, 66, 62, PAPER, rx=8)
    return svg.join([card, marks, at(x + 6, 74, pencil), words("+1", x - 4, 13, 26)])


def missed_turn(x: float) -> SafeString:
    """No roll, and still a turn."""
    return svg.join([dice(x, 55, 3, 4, side=34), cross(x + 35, 55, 24), tally(x + 122)])


@lru_cache(maxsize=64)
def reach(square: int) -> SafeString:
    return strip(tile(0), tile(1), finish_tile(2, square), pawn(0), hop(0, 2))


@lru_cache(maxsize=16)
def roll_and_move(squares: int) -> SafeString:
    """What the chart gives for a 3 and a 4."""
    move = hop(1.85, 2.5, str(squares)) if squares else cross(middle(2.2), 30)
    ground = [box(204 + 46 * n, GROUND - 25, 44, 40, PAPER, rx=8) for n in range(2)]
    return strip(
        dice(2, 55, 3, 4, side=46), words("= 7", 128, 55, 36), then(178), *ground, pawn(1.85), move
    )


def paces(squares: int, most: int) -> SafeString:
    """A row of the chart: as many squares as it moves, with room for the `most`."""
    boxes = path("".join(f"M{2 + 22 * n} 3h18v18h-18z" for n in range(squares)), SUN)
    shown = boxes if squares else line("M4 5l14 14m0-14L4 19", INK, 4)
    return ornament(f"0 0 {22 * max(most, 4)} 24", "paces", inked(shown, width=2))


TWO_DICE = ornament(
    "0 0 110 44",
    "two-dice",
    dice(0, 22, 3, side=42),
    words("+", 55, 22, 30),
    dice(68, 22, 4, side=42),
)
EVERYONE_FINISHES = strip(
    scenery.chequers(8, 10, 2, 8, 11.5),
    *(at(78 + 86 * look, 54, cheering(look, ""), scale=0.88) for look in range(3)),
)
COUNT_EVERY_TURN = strip(tile(0), pawn(0), no_hop(0, 1), tile(1), tally(262))
HIGHEST_TOTAL_WINS = strip(
    dice(4, 28, 2, 3),
    words("= 5", 124, 28, 32),
    dice(4, 80, 5, 6),
    words("= 11", 132, 80, 32),
    then(194, 80),
    at(250, 72, medal_shape(1), scale=1.05),
)
