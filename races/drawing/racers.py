"""Who is racing. Each has a colour, a shape and an initial, so colour alone never matters."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.safestring import SafeString

from races.drawing import svg
from races.drawing.palette import INK, PAPER
from races.drawing.shapes import at, disc, facing, inked, line, path, words


class Piece(NamedTuple):
    """A counter on a course."""

    name: str
    look: int
    square: int = 0
    # Set on a counter that has just moved, which then glides from there.
    came_from: int | None = None
    active: bool = False
    place: int | None = None
    stroke: str = "freestyle"
    # The jumps that it took on the way from `came_from`, each from one square to another.
    jumps: tuple[tuple[int, int], ...] = ()
    sits_out: bool = False


class Look(NamedTuple):
    colour: str
    pale: str
    lettering: str
    # About RADIUS from its middle.
    outline: str


RADIUS = 30
_CIRCLE = "M-29 0a29 29 0 1 0 58 0a29 29 0 1 0-58 0z"
_SQUARE = "M-20-26h40q6 0 6 6v40q0 6-6 6h-40q-6 0-6-6v-40q0-6 6-6z"
_STAR = "M0-35 12-17 34-11 21 7 21 30 0 22-21 30-21 7-34-11-12-17z"
_TRIANGLE = "M-4-34q4-6 8 0L33 19q3 7-4 7h-58q-7 0-4-7z"
_DIAMOND = "M-4-33q4-4 8 0L32-4q4 4 0 8L4 33q-4 4-8 0L-32 4q-4-4 0-8z"
_HEXAGON = "M-16-27h32L32 0 16 27h-32L-32 0z"
_HEART = "M0-19C10-37 33-29 33-9 33 9 14 22 0 32-14 22-33 9-33-9-33-29-10-37 0-19z"
_CROSS = "M-14-30h28v16h16v28H14v16h-28V14h-16v-28h16z"
LOOKS = (
    Look("#dd2626", "#ffd9d6", PAPER, _CIRCLE),
    Look("#1560dc", "#d6e6ff", PAPER, _SQUARE),
    Look("#ffd21f", "#fff3bd", INK, _STAR),
    Look("#0f8a42", "#cff2d8", PAPER, _TRIANGLE),
    Look("#8436d1", "#ebdcfc", PAPER, _DIAMOND),
    Look("#ff8c1a", "#ffe4c4", INK, _HEXAGON),
    Look("#ff85c6", "#ffdff0", INK, _HEART),
    Look("#2ad4d9", "#cdf7f8", INK, _CROSS),
    Look(INK, "#e2e6ef", PAPER, _CIRCLE),
)
PACEMAKER = len(LOOKS) - 1


@lru_cache(maxsize=4096, typed=True)
def body(look: int, name: str = "") -> SafeString:
    """The shape with its initial. The pacemaker is a stopwatch."""
    colour, _, lettering, outline = LOOKS[look]
    if look == PACEMAKER:
        dial = [disc(0, 0, 21, PAPER), line("M0-13V0l9 7M-7-34H7M0-34v6", INK, 5)]
        return svg.join([path(outline, colour), *dial])
    initial = next((letter for letter in name if letter.isalnum()), "").upper()[:1]
    return svg.join([path(outline, colour), words(initial, 0, 3, 32, lettering) if initial else ""])


def _face(look: int, name: str) -> SafeString:
    if look == PACEMAKER:
        return SafeString()
    whites = [disc(x, -24, 9, PAPER, stroke_width=2.5) for x in (-8, 10)]
    smile = "" if name else path("M-10-2q11 3 22 0-2 14-11 14T-10-2z", PAPER, stroke_width=2.5)
    return svg.join([*whites, line("M-5-24h0M13-24h0", INK, 8), smile])


def _shoes(outline: str) -> SafeString:
    return svg.join([line(outline, INK, 12), line(outline, PAPER, 6)])


@lru_cache(maxsize=4096, typed=True)
def runner(look: int, name: str, heading: float) -> SafeString:
    limbs = line("M6 20l13 11-3 11M-6 20l-8 16-13-4M22 4l13 6 7-11M-22 0l-14-2-5 11", INK, 5)
    behind = facing(heading, limbs, _shoes("M16 44h9M-29 31l-3 8"))
    return svg.join([behind, body(look, name), facing(heading, _face(look, name))])


@lru_cache(maxsize=4096, typed=True)
def huddled(look: int, name: str) -> SafeString:
    """With no arms and legs, for a crowded square."""
    return svg.join([body(look, name), _face(look, name)])


@lru_cache(maxsize=4096, typed=True)
def dozing(look: int, name: str) -> SafeString:
    eyes = [disc(x, -24, 9, PAPER, stroke_width=2.5) for x in (-8, 10)]
    return svg.join([body(look, name), *eyes, line("M-13-25q5 6 10 0M5-25q5 6 10 0", INK, 3)])


@lru_cache(maxsize=4096, typed=True)
def cheering(look: int, name: str) -> SafeString:
    limbs = line("M9 18l3 24M-9 18l-3 24M20 2l17-10 5-20M-20 2l-17-10-5-20", INK, 5)
    hands = [disc(x, -31, 5, PAPER) for x in (-42, 42)]
    return svg.join(
        [limbs, *hands, _shoes("M12 44h9M-12 44h-9"), body(look, name), _face(look, name)]
    )


def shape(look: int, x: float, y: float, radius: float, name: str = "") -> SafeString:
    """A racer's mark, to put in another drawing."""
    return at(x, y, inked(body(look, name), width=4), scale=radius / RADIUS)


def ornament(view: str, class_: str, *parts: object) -> SafeString:
    """A small picture that always has words beside it."""
    return svg.element(
        "svg", *parts, viewBox=view, class_=class_, aria_hidden="true", font_family=svg.FONT
    )


@lru_cache(maxsize=4096, typed=True)
def badge(look: int, name: str = "") -> SafeString:
    return ornament("-39 -39 78 78", "badge-shape", inked(body(look, name), width=4))


def champion(look: int, name: str = "") -> SafeString:
    return ornament("-50 -44 100 95", "champion", inked(cheering(look, name)))
