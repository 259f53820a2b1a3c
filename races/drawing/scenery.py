"""What stands beside a course. Each piece has its feet at the origin and is about 55 high."""

from django.utils.safestring import SafeString

from races.drawing import svg
from races.drawing.palette import INK, PAPER, SUN
from races.drawing.shapes import BLEED, WIDTH, at, box, disc, line, path

SKY, LAWN, LEAF, DARK_LEAF = "#cdeeff", "#b5e6a0", "#55bf6a", "#2e9e5b"
WATER, WOOD = "#7fd0ff", "#b9793f"
FESTIVE = ("#f0592b", SUN, "#2f9bf0", "#3cb873", "#a873e6")
_SKINS = ("#f6c9a0", "#8d5a3a", "#dfa571", "#ffdfc4", "#b87a4b", "#6f452c", "#eebb8d")
_HAIR = ("#2b2233", "#7a4420", "#2b2233", "#e0a030")


def cloud() -> SafeString:
    return path(
        "M-34 0a12 12 0 0 1 2-24 20 20 0 0 1 37-6 15 15 0 0 1 24 8 11 11 0 0 1 3 22z", PAPER
    )


def fan(seat: int) -> SafeString:
    """One of the crowd. Neighbours differ in clothes, skin, hair and what they wave."""
    shirt, skin = FESTIVE[seat * 2 % 5], _SKINS[seat * 3 % 7]
    arms = ("M-9-16l-8-17M9-16l8-17", "M-9-16l-6 10M9-16l8-15", "M-9-16l-9-15M9-16l6 10")[seat % 3]
    flag = path("M17-31v-24l17 6-17 7", FESTIVE[(seat + 1) % 5]) if seat % 6 == 1 else ""
    return svg.element(
        "g",
        flag,
        line(arms, INK, 8),
        line(arms, skin, 4),
        path("M-11 0v-13q0-9 11-9t11 9V0z", shirt),
        disc(0, -31, 10, skin),
        path("M-10-32a10 10 0 0 1 20 0q-7-1-11-5-3 4-9 5z", _HAIR[seat % 4]),
        path("M-3-27q3 4 6 0zM-4-31h0M4-31h0", PAPER),
        stroke_width=2,
    )


def crowd(left: float, right: float, y: float, first_seat: int = 0, scale: float = 1) -> SafeString:
    places = range(round(left), round(right) + 1, round(38 * scale))
    return svg.join(at(x, y, fan(seat), scale=scale) for seat, x in enumerate(places, first_seat))


def bunting(y: float, left: int = -BLEED, right: int = WIDTH + BLEED) -> SafeString:
    """Swags of five flags, so that one path serves each colour."""
    swags = range(left, right, 200)
    string = f"M{left} {y:.0f}" + "q100 28 200 0" * len(swags)
    flags = (
        path("".join(f"M{x + dx} {y + dy:.0f}l26 {tilt} {tip}z" for x in swags), colour)
        for colour, (dx, dy, tilt, tip) in zip(FESTIVE, _FLAGS, strict=True)
    )
    return svg.element("g", *flags, path(string), stroke_width=2)


_FLAGS = (
    (9, 2, 6, "-18 20"),
    (48, 10, 3, "-16 22"),
    (87, 14, 0, "-13 24"),
    (126, 13, -3, "-10 25"),
    (165, 8, -6, "-8 26"),
)


def chequers(x: float, y: float, columns: int, rows: int, side: float) -> SafeString:
    step = svg.number(side)
    dark = "".join(
        f"M{x + column * side:.1f} {y + row * side:.1f}h{step}v{step}h-{step}z"
        for column in range(columns)
        for row in range(column % 2, rows, 2)
    )
    frame = box(float(x), float(y), columns * side, rows * side, PAPER, stroke_width=2)
    return svg.join([frame, path(dark, INK, stroke="none")])
