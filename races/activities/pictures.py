"""Small scenes for the activities. They only illustrate: the words say all that is needed."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.charts.tally import tally_marks
from races.core.swimming import SwimmingRules
from races.drawing import scenery, svg
from races.drawing.dice import die_shape
from races.drawing.medals import medal_shape
from races.drawing.palette import CREAM, INK, PALE_PLUM, PALE_SUN, PAPER, POOL, SUN, TRACK
from races.drawing.racers import PACEMAKER, cheering, ornament, runner
from races.drawing.shapes import at, box, disc, inked, line, path, sign, tube, words
from races.games.swimming.pool import Basin, pool, whereabouts
from races.games.swimming.swimmers import swimmer

_WIDTH, _HEIGHT = 400, 220
_CINDERS = "#f08a5d"


def _scene(background: str, *parts: object) -> SafeString:
    sheet = box(0, 0, _WIDTH, _HEIGHT, background)
    return ornament(f"0 0 {_WIDTH} {_HEIGHT}", "scene", sheet, inked(*parts))


def _outdoors(*parts: object) -> SafeString:
    ground = path("M-5 150q100-22 205-8t205-6v90H-5z", scenery.LAWN)
    road = box(-5, 176, _WIDTH + 10, 32, CREAM)
    return _scene(scenery.SKY, at(62, 52, scenery.cloud()), ground, road, *parts)


def _lanes(*parts: object) -> SafeString:
    ropes = "M-5 22H405M-5 198H405"
    floats = line(ropes, TRACK, 8, stroke_dasharray="16 16", stroke_linecap="butt")
    return _scene(scenery.WATER, tube(ropes, PAPER, 8), floats, *parts)


def _running(x: int, look: int, y: int = 138, scale: float = 1.3) -> SafeString:
    return at(x, y, runner(look, "", 1), scale=scale)


def _die(x: int, y: int, face: int, which: int, tilt: int) -> SafeString:
    shape = svg.element("g", die_shape(face, which), stroke="none", transform=f"rotate({tilt})")
    return at(x, y, shape, scale=0.6)


def _house(colour: str) -> SafeString:
    roof = path("M-30-30 0-56l30 26z", colour)
    return svg.join([box(-24, -30, 48, 30, PAPER), roof, box(-6, -19, 12, 19, SUN)])


def wall() -> SafeString:
    bricks = [at(300, y, scenery.brick_wall(84), scale=1.3) for y in (196, 126)]
    sweat = path("M112 78q-12 14 0 14t0-14zM92 96q-12 14 0 14t0-14z", scenery.WATER, stroke_width=2)
    return _outdoors(*bricks, _running(160, 1), sweat)


def strokes() -> SafeString:
    racing = at(130, 110, swimmer(0, "", "butterfly", 1), scale=1.5)
    return _lanes(racing, _die(285, 55, 5, 0, -12), _die(318, 110, 6, 1, 12))


def magnifier() -> SafeString:
    rules = line("M85 62h40M145 62h50M85 96h40M145 96h70M85 130h40M85 164h40M145 164h40", POOL, 9)
    glass = [tube("M290 145l48 46", scenery.WOOD, 14), disc(250, 108, 56, PAPER, stroke_width=9)]
    page = box(60, 28, 200, 168, PAPER, rx=12)
    return _scene(PALE_SUN, page, rules, *glass, words("?", 250, 108, 84, TRACK))


def tape_measure() -> SafeString:
    marks = path("".join(f"M{x} 146v{20 if x % 50 == 0 else 11}" for x in range(50, 360, 10)))
    swimming = at(190, 84, swimmer(3, "", "freestyle", 1), scale=1.4)
    return _lanes(swimming, box(36, 146, 328, 34, SUN, rx=5), marks)


def tally() -> SafeString:
    rows = [tally_marks(count, 60, 48 + 46 * row, 32, 200) for row, count in enumerate((3, 11, 7))]
    pupil = at(310, 125, cheering(4, ""), scale=1.4)
    return _scene(PALE_PLUM, box(34, 28, 190, 168, PAPER, rx=12), *rows, pupil)


def going_first() -> SafeString:
    return _outdoors(scenery.chequers(340, 176, 3, 4, 8), _running(120, 1), _running(250, 0))


def pacemaker() -> SafeString:
    return _outdoors(
        at(355, 150, scenery.tree(), scale=1.5), _running(110, 2), _running(245, PACEMAKER)
    )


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
    return _scene(scenery.LAWN, *bends, lap, finish, _running(140, 1, 156, 0.8))


def walk_to_school() -> SafeString:
    windows = [box(x, 126, 20, 22, scenery.WATER) for x in (272, 348)]
    school = [box(260, 108, 120, 68, PALE_SUN), path("M252 108l68-42 68 42z", POOL), *windows]
    door = [box(306, 138, 28, 38, TRACK), disc(320, 92, 10, PAPER), path("M320 86v6h5")]
    return _outdoors(
        at(58, 176, _house(TRACK), scale=1.4), *school, *door, _running(175, 3, 150, 1)
    )


def _map(*parts: object) -> SafeString:
    river = line("M-5 60C70 20 90 110 170 70S300-10 405 40", scenery.WATER, 14)
    woods = [at(x, y, scenery.fir(), scale=0.7) for x, y in ((30, 140), (372, 110), (350, 130))]
    return _scene(scenery.LAWN, river, *woods, *parts)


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
    return _outdoors(*columns, *roof, *steps, dust, _running(150, 5))


def stadium() -> SafeString:
    stands = [
        svg.join([scenery.crowd(start, 410, y, y), box(-5, y, 410, 12, PAPER)])
        for start, y in ((0, 92), (18, 134))
    ]
    track = box(-5, 146, 410, 80, _CINDERS)
    winner = at(270, 148, cheering(1, ""), scale=1.3)
    return _scene(
        scenery.SKY, scenery.bunting(2, 0, 400), *stands, track, winner, sign("1896", 90, 182, 34)
    )


def two_pools() -> SafeString:
    parts = []
    for top, metres in ((22, 25), (120, 50)):
        length = metres * 7
        parts += [
            box(25, top, length, 78, scenery.WATER, rx=6),
            line(f"M27 {top + 26}h{length - 4}M27 {top + 52}h{length - 4}", PAPER, 3),
            sign(_("%d m") % metres, 25 + length / 2, top + 39, 28),
        ]
    return _scene(CREAM, *parts, at(300, 62, cheering(7, ""), scale=0.9))


def stopwatch() -> SafeString:
    watch = [box(300, 38, 24, 16, SUN, rx=4), disc(312, 114, 62, PAPER, stroke_width=6)]
    swimming = at(110, 110, swimmer(1, "", "butterfly", 1), scale=1.3)
    return _lanes(swimming, *watch, words("50.58", 312, 114, 38))


def shared_gold() -> SafeString:
    winners = [at(x, 104, cheering(look, ""), scale=1.2) for x, look in ((142, 4), (258, 0))]
    medals = [at(x, 118, medal_shape(1), scale=0.9) for x in (44, 356)]
    podium = [box(88, 158, 224, 70, PAPER), words("52.70", 200, 190, 38)]
    return _scene(PALE_SUN, scenery.bunting(2, 0, 400), *podium, *winners, *medals)


def starting_block() -> SafeString:
    water = path("M120 168q18-14 36 0" + "t36 0" * 7 + "v60H120z", scenery.WATER)
    block = [box(-5, 156, 125, 70, CREAM), path("M48 156v-40l68 10v30z", SUN)]
    diver = svg.element("g", swimmer(0, "", "butterfly", 1), transform="rotate(28)")
    waiting = at(80, 74, runner(1, "", 1))
    return _scene(
        scenery.SKY,
        water,
        *block,
        waiting,
        at(235, 105, diver, scale=1.1),
        sign("!", 335, 55, 44, SUN),
    )


def lane(rules: SwimmingRules, square: int) -> SafeString:
    """One lane of the real pool, with a swimmer this many squares into the race."""
    basin = Basin(range(rules.pool + 1), 1, 66, 686, 215, 150, 40)
    place, heading = whereabouts(rules, square)
    figure = at(basin.x(place), basin.y(0), swimmer(0, "", "freestyle", heading), scale=0.9)
    hall = [box(0, 0, 720, 396, CREAM), box(0, 0, 720, 140, scenery.SKY)]
    stand = [scenery.bunting(4, 0, 720), scenery.crowd(18, 720, 135, 0, 1.5)]
    scene = inked(*stand, box(-5, 135, 730, 14, POOL), pool(rules, basin, 9), figure)
    return ornament("0 0 720 396", "scene", *hall, scene)
