"""Small scenes for the activities. They only illustrate: the words say all that is needed."""

from django.utils.safestring import SafeString

from races.charts.tally import tally_marks
from races.drawing import scenery
from races.drawing.palette import CREAM, PALE_PLUM, PALE_SUN, PAPER, POOL, TRACK
from races.drawing.racers import cheering, ornament, runner
from races.drawing.shapes import at, box, disc, inked, line, path, tube, words

_WIDTH, _HEIGHT = 400, 220


def scene(background: str, *parts: object) -> SafeString:
    sheet = box(0, 0, _WIDTH, _HEIGHT, background)
    return ornament(f"0 0 {_WIDTH} {_HEIGHT}", "scene", sheet, inked(*parts))


def outdoors(*parts: object) -> SafeString:
    ground = path("M-5 150q100-22 205-8t205-6v90H-5z", scenery.LAWN)
    road = box(-5, 176, _WIDTH + 10, 32, CREAM)
    return scene(scenery.SKY, at(62, 52, scenery.cloud()), ground, road, *parts)


def running(x: int, look: int, y: int = 138, scale: float = 1.3) -> SafeString:
    return at(x, y, runner(look, "", 1), scale=scale)


def magnifier() -> SafeString:
    rules = line("M85 62h40M145 62h50M85 96h40M145 96h70M85 130h40M85 164h40M145 164h40", POOL, 9)
    glass = [tube("M290 145l48 46", scenery.WOOD, 14), disc(250, 108, 56, PAPER, stroke_width=9)]
    page = box(60, 28, 200, 168, PAPER, rx=12)
    return scene(PALE_SUN, page, rules, *glass, words("?", 250, 108, 84, TRACK))


def tally() -> SafeString:
    rows = [tally_marks(count, 60, 48 + 46 * row, 32, 200) for row, count in enumerate((3, 11, 7))]
    pupil = at(310, 125, cheering(4, ""), scale=1.4)
    return scene(PALE_PLUM, box(34, 28, 190, 168, PAPER, rx=12), *rows, pupil)


def going_first() -> SafeString:
    return outdoors(scenery.chequers(340, 176, 3, 4, 8), running(120, 1), running(250, 0))
