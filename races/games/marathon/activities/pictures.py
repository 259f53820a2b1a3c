"""Small scenes for the marathon's activities."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.activities.pictures import outdoors, running, scene
from races.drawing import scenery, svg
from races.drawing.palette import INK, PALE_SUN, PAPER, POOL, SUN, TRACK
from races.drawing.racers import PACEMAKER, cheering
from races.drawing.shapes import at, box, disc, line, path, sign, words
from races.games.marathon.marks import bricks
from races.games.marathon.roadside import fir, tree

_CINDERS = "#f08a5d"


def _house(colour: str) -> SafeString:
    roof = path("M-30-30 0-56l30 26z", colour)
    return svg.join([box(-24, -30, 48, 30, PAPER), roof, box(-6, -19, 12, 19, SUN)])


def wall() -> SafeString:
    courses = [at(300, y, bricks(84), scale=1.3) for y in (196, 126)]
    sweat = path("M112 78q-12 14 0 14t0-14zM92 96q-12 14 0 14t0-14z", scenery.WATER, stroke_width=2)
    return outdoors(*courses, running(160, 1), sweat)


def pacemaker() -> SafeString:
    return outdoors(at(355, 150, tree(), scale=1.5), running(110, 2), running(245, PACEMAKER))


def running_track() -> SafeString:
    bends = [
        box(30 + inset, 25 + inset, 340 - 2 * inset, 170 - 2 * inset, fill, rx=85 - inset, **edge)
        for inset, fill, edge in (
            (0, _CINDERS, {}),
            (14, "none", {"stroke": PAPER}),
            (28, "none", {"stroke": PAPER}),
            (42, scenery.LAWN, {}),
        )
    ]
    lap = words(_("%d m") % 400, 200, 105, 40)
    finish = scenery.chequers(264, 153, 2, 6, 7)
    return scene(scenery.LAWN, *bends, lap, finish, running(140, 1, 156, 0.8))


def walk_to_school() -> SafeString:
    windows = [box(x, 126, 20, 22, scenery.WATER) for x in (272, 348)]
    school = [box(260, 108, 120, 68, PALE_SUN), path("M252 108l68-42 68 42z", POOL), *windows]
    door = [box(306, 138, 28, 38, TRACK), disc(320, 92, 10, PAPER), path("M320 86v6h5")]
    return outdoors(at(58, 176, _house(TRACK), scale=1.4), *school, *door, running(175, 3, 150, 1))


def _map(*parts: object) -> SafeString:
    river = line("M-5 60C70 20 90 110 170 70S300-10 405 40", scenery.WATER, 14)
    woods = [at(x, y, fir(), scale=0.7) for x, y in ((30, 140), (372, 110), (350, 130))]
    return scene(scenery.LAWN, river, *woods, *parts)


def ruler() -> SafeString:
    marks = path("".join(f"M{x} 150v{20 if x % 50 == 0 else 11}" for x in range(60, 350, 10)))
    ends = [at(x, 135, _house(colour)) for x, colour in ((90, TRACK), (295, POOL))]
    return _map(
        *ends,
        line("M120 128H265", INK, 4, stroke_dasharray="2 10"),
        box(46, 150, 308, 42, SUN, rx=5),
        marks,
    )


def towns() -> SafeString:
    ring = disc(190, 112, 96, "none", stroke=TRACK, stroke_width=4, stroke_dasharray="3 10")
    others = [at(x, y, _house(POOL), scale=0.65) for x, y in ((284, 150), (98, 96), (60, 205))]
    string = line("M190 120l80 16", TRACK, 4)
    return _map(
        ring, string, *others, at(190, 130, _house(TRACK), scale=0.9), sign("?", 305, 92, 28)
    )


def messenger() -> SafeString:
    columns = [box(x, 98, 14, 62, PAPER) for x in range(258, 371, 27)]
    roof = [box(250, 86, 138, 12, PAPER), path("M246 86l73-34 73 34z", PAPER)]
    steps = [box(250, 160, 138, 8, PAPER), box(243, 168, 152, 8, PAPER)]
    dust = line("M48 126h34M34 144h40M52 162h26", INK, 4)
    return outdoors(*columns, *roof, *steps, dust, running(150, 5))


def stadium() -> SafeString:
    stands = [
        svg.join([scenery.crowd(start, 410, y, y), box(-5, y, 410, 12, PAPER)])
        for start, y in ((0, 92), (18, 134))
    ]
    track = box(-5, 146, 410, 80, _CINDERS)
    winner = at(270, 148, cheering(1, ""), scale=1.3)
    return scene(
        scenery.SKY, scenery.bunting(2, 0, 400), *stands, track, winner, sign("1896", 90, 182, 34)
    )
