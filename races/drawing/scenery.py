"""What stands beside a course. Each piece has its feet at the origin and is about 55 high."""

from django.utils.safestring import SafeString

from races.drawing import svg
from races.drawing.palette import INK, PAPER, SUN
from races.drawing.shapes import BLEED, BRICK, WIDTH, at, box, disc, line, path, tube

SKY, LAWN, LEAF, DARK_LEAF = "#cdeeff", "#b5e6a0", "#55bf6a", "#2e9e5b"
WATER, WOOD = "#7fd0ff", "#b9793f"
FESTIVE = ("#f0592b", SUN, "#2f9bf0", "#3cb873", "#a873e6")
_SKINS = ("#f6c9a0", "#8d5a3a", "#dfa571", "#ffdfc4", "#b87a4b", "#6f452c", "#eebb8d")
_HAIR = ("#2b2233", "#7a4420", "#2b2233", "#e0a030")


def tree() -> SafeString:
    crown = "M-14-16a13 13 0 0 1-5-24 19 17 0 0 1 38 0 13 13 0 0 1-5 24z"
    apples = line("M-11-30h0M5-42h0M13-27h0", FESTIVE[0], 6)
    return svg.join([box(-4, -18, 8, 18, WOOD), path(crown, LEAF), apples])


def fir() -> SafeString:
    boughs = path("M0-56 14-35H8l12 16h-7l9 10h-44l9-10h-7l12-16h-6z", DARK_LEAF)
    return svg.join([box(-4, -10, 8, 10, WOOD), boughs])


def flowers() -> SafeString:
    heads = "M-14-20h0M2-27h0M17-17h0"
    stalks = line("M-12-5l-2-14M2-5v-20M14-5l3-11", INK, 2)
    return svg.join([stalks, tube(heads, PAPER, 10), line(heads, FESTIVE[0], 5)])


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


def water_stall() -> SafeString:
    return svg.join(
        [
            path("M-30-18v-22M30-18v-22"),
            path("M-22-18l-2-11h11l-2 11zM-4-18l-2-11H5L3-18zM15-18l-2-11h11l-2 11z", WATER),
            box(-34, -18, 68, 18, PAPER),
            line("M-26-9q6-6 13 0t13 0 13 0 13 0", FESTIVE[2], 4),
            path("M-38-39l8-15h60l8 15z", PAPER),
            path("M-38-39l8-15h12l-5 15zM-8-39l2-15H6l2 15zM23-39l-5-15h12l8 15z", FESTIVE[2]),
        ]
    )


def hill() -> SafeString:
    slope = path("M-62 0C-34-8-26-52 0-52S34-8 62 0z", LEAF)
    return svg.join([slope, path("M-14-22l3 6 3-6M8-32l3 6 3-6M16-13l3 6 3-6", stroke_width=2)])


def brick_wall(width: int) -> SafeString:
    left = -width // 2
    joints = "".join(
        f"M{x} {-18 * row}v-18"
        for row in range(3)
        for x in range(left + 14 + 14 * (row % 2), -left - 4, 28)
    )
    mortar = path(f"M{left}-18h{width}M{left}-36h{width}{joints}", stroke_width=2)
    return svg.join([box(left, -54, width, 54, BRICK), mortar])


def balloons() -> SafeString:
    floating = ((-15, -46), (15, -48), (0, -62))
    strings = path("".join(f"M0 0L{x} {y}" for x, y in floating), stroke_width=1.5)
    bunch = (disc(x, y, 13, FESTIVE[n], stroke_width=2.5) for n, (x, y) in enumerate(floating))
    return svg.join([strings, *bunch])


def palm() -> SafeString:
    fronds = (
        "M0-42q-14-2-26 10 0-20 22-14-14-4-18-16 18-2 22 14"
        "q4-16 22-14-4 12-18 16 22-6 22 14Q14-44 0-42z"
    )
    return svg.join(
        [tube("M0-12v-32", WOOD, 3), path(fronds, LEAF), path("M-11-14h22L8 0H-8z", BRICK)]
    )


def lifebelt() -> SafeString:
    ring = "M-17-24a17 17 0 1 0 34 0a17 17 0 1 0-34 0"
    stripes = line(ring, FESTIVE[0], 10, stroke_dasharray=13.35, stroke_linecap="butt")
    return svg.join([tube(ring, PAPER, 10), stripes])


def chequers(x: float, y: float, columns: int, rows: int, side: float) -> SafeString:
    step = svg.number(side)
    dark = "".join(
        f"M{x + column * side:.1f} {y + row * side:.1f}h{step}v{step}h-{step}z"
        for column in range(columns)
        for row in range(column % 2, rows, 2)
    )
    frame = box(float(x), float(y), columns * side, rows * side, PAPER, stroke_width=2)
    return svg.join([frame, path(dark, INK, stroke="none")])
