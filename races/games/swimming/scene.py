"""A swimming race on screen: the stands, the pool, and each swimmer in a named lane."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from races.core.swimming import SwimmingRules
from races.drawing import scenery, svg
from races.drawing.counters import counter
from races.drawing.medals import MEDALS, medal_shape
from races.drawing.palette import CREAM, INK, PAPER, POOL
from races.drawing.racers import LOOKS, Piece, cheering
from races.drawing.scenery import FESTIVE, LEAF, SKY, WOOD
from races.drawing.shapes import (
    BLEED,
    BRICK,
    HEIGHT,
    WIDTH,
    at,
    box,
    facing,
    fitted,
    inked,
    line,
    path,
    tube,
    words,
)
from races.games.swimming.pool import Basin, pool, whereabouts
from races.games.swimming.swimmers import REACH, swimmer

_EMPTY_LANES = 4
_TIER = 56
_CARD = 226


def gala(rules: SwimmingRules, racers: Sequence[Piece]) -> SafeString:
    lanes = len(racers) or _EMPTY_LANES
    height = min(170, (HEIGHT - 150) // lanes)
    zoom = min(height / 74, 1.45 if rules.pool <= 6 else 1.15)
    top = HEIGHT - 14 - lanes * height - {1: 130, 2: 40}.get(lanes, 0)
    left = _CARD + 70 if racers else 70
    basin = Basin(range(rules.pool + 1), lanes, left, WIDTH - 26, top, height, REACH * zoom)
    parts = [_backdrop(rules, basin, min(basin.step * 0.3, 10 * zoom), get_language())]
    parts += (_lane(rules, basin, lane, racer, zoom) for lane, racer in enumerate(racers))
    return inked(*parts)


@lru_cache(maxsize=64)
def _backdrop(rules: SwimmingRules, basin: Basin, ring: float, _language: str) -> SafeString:
    """Most of the drawing, and the same after every roll."""
    return svg.join([*_stands(basin.top - 48), pool(rules, basin, ring)])


def _stands(front: int) -> Iterator[SafeString]:
    across = WIDTH + 2 * BLEED
    yield box(-BLEED, -BLEED, across, BLEED + front, SKY, stroke="none")
    yield box(-BLEED, front, across, HEIGHT + BLEED, CREAM, stroke="none")
    yield scenery.bunting(-2)
    # These show only on a wide screen.
    for y, piece in ((front + 170, _palm()), (HEIGHT - 150, _lifebelt())):
        yield from (at(x, y, piece, scale=2) for x in (-76, WIDTH + 76))
    tiers = min(max((front - 44) // _TIER, 1), 3)
    zoom = 1.15 if front < 260 else 1.4
    for tier in reversed(range(tiers)):
        y = front - 12 - round(tier * _TIER * zoom * 0.85)
        yield scenery.crowd(-260 + tier % 2 * 28, WIDTH + 280, y, tier * 11, zoom)
        yield box(-BLEED, y, across, 12, POOL if tier == 0 else PAPER)


@lru_cache(maxsize=4096)
def _lane(rules: SwimmingRules, basin: Basin, lane: int, racer: Piece, zoom: float) -> SafeString:
    """A roll changes two lanes at most."""
    y, half = basin.y(lane), min(basin.lane_height // 2 - 4, 44)
    card = _name_card(y, half, racer.look, racer.name, racer.active)
    bar = _progress(round(y + half * 0.42), racer.look, rules.lengths, racer.square / rules.goal)
    return svg.join([card, bar, _in_lane(rules, basin, lane, racer, zoom)])


@lru_cache(maxsize=4096)
def _name_card(y: float, half: int, look: int, name: str, is_active: bool) -> SafeString:
    edge = 6 if is_active else 2
    card = box(6, y - half, _CARD, 2 * half, LOOKS[look].pale, rx=12, stroke_width=edge)
    name, size, _ = fitted(name, _CARD - 18, min(half, 38))
    return svg.join([card, words(name, 6 + _CARD / 2, y - half * 0.28, size)])


@lru_cache(maxsize=4096)
def _progress(top: int, look: int, lengths: int, swum: float) -> SafeString:
    """A bar that fills length by length."""
    left, width = 20, _CARD - 28
    walls = range(1, lengths) if lengths <= 16 else ()
    ticks = "".join(f"M{left + width * n // lengths} {top}v11" for n in walls)
    return svg.join(
        [
            box(left, top, width, 11, PAPER, stroke="none"),
            box(left, top, round(width * swum), 11, LOOKS[look].colour, stroke="none"),
            path(f"M{left} {top}h{width}v11h-{width}z{ticks}", stroke_width=2),
        ]
    )


def _in_lane(
    rules: SwimmingRules, basin: Basin, lane: int, racer: Piece, zoom: float
) -> SafeString:
    place, heading = whereabouts(rules, racer.square)
    way = [(basin.x(place), basin.y(lane))]
    figure = _swimming(racer, heading)
    if racer.square == rules.goal:
        figure = _finished(racer, heading)
    if racer.came_from is None or racer.came_from == racer.square:
        return counter(racer, way, at(0, 0, figure, scale=zoom))
    start, arriving = whereabouts(rules, racer.came_from)
    way.insert(0, (basin.x(start), basin.y(lane)))
    if racer.square % rules.pool:
        return counter(racer, way, at(0, 0, figure, scale=zoom))
    # At a wall the swimmer has already turned, so the glide there needs a figure of its own.
    before = swimmer(racer.look, racer.name, racer.stroke, arriving)
    return counter(
        racer,
        way,
        at(0, 0, before, scale=zoom, class_="arriving", visibility="hidden"),
        at(0, 0, figure, scale=zoom, class_="turned"),
        turns=True,
    )


def _swimming(racer: Piece, heading: int) -> SafeString:
    """An arrow shows the heading from further away than a face can."""
    arrow = facing(heading, path("M74-11 88 0 74 11z", INK, stroke=PAPER, stroke_width=2))
    return svg.join([swimmer(racer.look, racer.name, racer.stroke, heading), arrow])


def _finished(racer: Piece, away_from_wall: int) -> SafeString:
    ripple = line("M-44 24q11-9 22 0t22 0 22 0 22 0", PAPER, 7)
    parts = [at(0, -2, cheering(racer.look, racer.name), scale=0.72), ripple]
    if racer.place in MEDALS:
        parts.append(at(away_from_wall * 72, 10, medal_shape(racer.place), scale=0.7))
    return svg.join(parts)


def _palm() -> SafeString:
    fronds = (
        "M0-42q-14-2-26 10 0-20 22-14-14-4-18-16 18-2 22 14"
        "q4-16 22-14-4 12-18 16 22-6 22 14Q14-44 0-42z"
    )
    return svg.join(
        [
            tube("M0-12v-32", WOOD, 3),
            path(fronds, LEAF),
            path("M-11-14h22L8 0H-8z", BRICK),
        ]
    )


def _lifebelt() -> SafeString:
    ring = "M-17-24a17 17 0 1 0 34 0a17 17 0 1 0-34 0"
    stripes = line(ring, FESTIVE[0], 10, stroke_dasharray=13.35, stroke_linecap="butt")
    return svg.join([tube(ring, PAPER, 10), stripes])
