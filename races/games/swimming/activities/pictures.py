"""Small scenes for the swimming race's activities."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.activities.pictures import scene
from races.core.swimming import SwimmingRules
from races.drawing import scenery, svg
from races.drawing.dice import die_shape
from races.drawing.medals import medal_shape
from races.drawing.palette import CREAM, PALE_SUN, PAPER, POOL, SUN, TRACK
from races.drawing.racers import cheering, ornament, runner
from races.drawing.shapes import at, box, disc, inked, line, path, sign, tube, words
from races.figures import decimal
from races.games.swimming.pool import Basin, pool, whereabouts
from races.games.swimming.swimmers import swimmer


def _lanes(*parts: object) -> SafeString:
    ropes = "M-5 22H405M-5 198H405"
    floats = line(ropes, TRACK, 8, stroke_dasharray="16 16", stroke_linecap="butt")
    return scene(scenery.WATER, tube(ropes, PAPER, 8), floats, *parts)


def _die(x: int, y: int, face: int, which: int, tilt: int) -> SafeString:
    shape = svg.element("g", die_shape(face, which), stroke="none", transform=f"rotate({tilt})")
    return at(x, y, shape, scale=0.6)


def strokes() -> SafeString:
    racing = at(130, 110, swimmer(0, "", "butterfly", 1), scale=1.5)
    return _lanes(racing, _die(285, 55, 5, 0, -12), _die(318, 110, 6, 1, 12))


def tape_measure() -> SafeString:
    marks = path("".join(f"M{x} 146v{20 if x % 50 == 0 else 11}" for x in range(50, 360, 10)))
    swimming = at(190, 84, swimmer(3, "", "freestyle", 1), scale=1.4)
    return _lanes(swimming, box(36, 146, 328, 34, SUN, rx=5), marks)


def two_pools() -> SafeString:
    parts = []
    for top, metres in ((22, 25), (120, 50)):
        length = metres * 7
        parts += [
            box(25, top, length, 78, scenery.WATER, rx=6),
            line(f"M27 {top + 26}h{length - 4}M27 {top + 52}h{length - 4}", PAPER, 3),
            sign(_("%d m") % metres, 25 + length / 2, top + 39, 28),
        ]
    return scene(CREAM, *parts, at(300, 62, cheering(7, ""), scale=0.9))


def stopwatch() -> SafeString:
    watch = [box(300, 38, 24, 16, SUN, rx=4), disc(312, 114, 62, PAPER, stroke_width=6)]
    swimming = at(110, 110, swimmer(1, "", "butterfly", 1), scale=1.3)
    return _lanes(swimming, *watch, words(decimal(50.58), 312, 114, 38))


def shared_gold() -> SafeString:
    winners = [at(x, 104, cheering(look, ""), scale=1.2) for x, look in ((142, 4), (258, 0))]
    medals = [at(x, 118, medal_shape(1), scale=0.9) for x in (44, 356)]
    podium = [box(88, 158, 224, 70, PAPER), words(decimal(52.7), 200, 190, 38)]
    return scene(PALE_SUN, scenery.bunting(2, 0, 400), *podium, *winners, *medals)


def starting_block() -> SafeString:
    water = path("M120 168q18-14 36 0" + "t36 0" * 7 + "v60H120z", scenery.WATER)
    block = [box(-5, 156, 125, 70, CREAM), path("M48 156v-40l68 10v30z", SUN)]
    diver = svg.element("g", swimmer(0, "", "butterfly", 1), transform="rotate(28)")
    waiting = at(80, 74, runner(1, "", 1))
    return scene(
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
    drawn = inked(*stand, box(-5, 135, 730, 14, POOL), pool(rules, basin, 9), figure)
    return ornament("0 0 720 396", "scene", *hall, drawn)
