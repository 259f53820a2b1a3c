"""An average as a dot on the band in which such averages usually fall."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from classroom.record.against_exact import Average
from classroom.record.comparison import Side
from classroom.record.rule_names import rules_title
from races.charts.frame import Axis, Frame
from races.charts.sizes import Size, in_both_sizes
from races.drawing import palette, svg
from races.drawing.shapes import ems
from races.figures import decimal

_FONT, _ROW = 20, 78
# The heights are those of one row.
_PAGE, _PHONE = (1000, _ROW, _FONT), (440, _ROW, _FONT)
# With less width than this, the labels and the key are cut short.
_ROOMY = 800


def _axis(averages: Sequence[Average]) -> Axis:
    """Holds every band, and every average but one so far out that it would squash them."""
    low, high = min(each.low for each in averages), max(each.high for each in averages)
    width = max(high - low, Fraction(1, 2))
    near = [each.mean for each in averages if low - width <= each.mean <= high + width]
    low, high = min([low, *near]) - width / 6, max([high, *near]) + width / 6
    return Axis(_("Average number of turns"), max(float(low), 0), float(high), whole=False)


def _band(left: float, right: float, y: float) -> SafeString:
    looks = {"fill": palette.PALE_TRACK, "stroke": palette.EXACT, "stroke_width": 1.5}
    return svg.element("rect", x=left, y=y - 13, width=right - left, height=26, rx=6, **looks)


def _dot(axis: Axis, mean: Fraction, left: float, right: float, y: float) -> SafeString:
    """An average beyond the axis is an arrowhead at its end."""
    looks = {"fill": palette.OURS, "stroke": palette.INK, "stroke_width": 2.5}
    share = axis.share(float(mean))
    if 0 <= share <= 1:
        return svg.element("circle", cx=left + share * (right - left), cy=y, r=11, **looks)
    tip, back = (left, left + 22) if share < 0 else (right, right - 22)
    corners = svg.points([(tip, y), (back, y - 12), (back, y + 12)])
    return svg.element("polygon", points=corners, **looks)


def add_gauges(cards: Sequence[dict[str, Any]]) -> None:
    """A `gauge` for each card that shows an `average`, all on one scale: slower is to the right.

    Covered averages take no part in the scale, which would give them away.
    """
    shown = [
        card
        for card in cards
        if card.get("average") and not (card["is_secret"] or card.get("is_under_way"))
    ]
    if shown:
        axis = _axis([card["average"] for card in shown])
        for card in shown:
            card["gauge"] = _gauge(card["average"], axis)


def _gauge(average: Average, axis: Axis) -> SafeString:
    """A small picture of figures that are written out beside it."""
    left, right, font = 20, 380, 16

    def x(turns: float | Fraction) -> float:
        return left + axis.share(float(turns)) * (right - left)

    ticks = {x(tick): axis.spell(tick) for tick in axis.ticks(7)}
    scale = f"M{left} 40H{right}" + "".join(f"M{svg.number(place)} 40v6" for place in ticks)
    exact = {"x": x(average.exact) - 2, "y": 1, "width": 4, "height": 38, "rx": 2}
    return svg.picture(
        left + right,
        86,
        average.verdict,
        svg.element("path", d=scale, stroke=palette.INK, stroke_width=2),
        *(svg.text(words, place, 62, font) for place, words in ticks.items()),
        svg.text(axis.label, (left + right) / 2, 81, font),
        _band(x(average.low), x(average.high), 20),
        svg.element("rect", fill=palette.EXACT, **exact),
        _dot(axis, average.mean, left, right, 20),
        fill=palette.INK,
        class_="chart",
    )


def for_the_page(sides: Sequence[Side]) -> SafeString:
    return in_both_sizes(lambda size: class_averages(sides, size), _PAGE, _PHONE)


def class_averages(sides: Sequence[Side], size: Size = _PAGE) -> SafeString:
    """A row for each class. It names its rules, since it may be downloaded and shown alone."""
    first = sides[0].average
    title = rules_title(first.rules)
    width, row, font = size
    top = font * 2
    frame = Frame(
        _axis([side.average for side in sides]),
        Axis(_("Class"), 0, len(sides), marks=()),
        width,
        top + row * len(sides) + font * 3.1,
        font,
        top=top,
    )
    exact = _("Exact average %s") % decimal(first.exact)
    rows = [(side, frame.y(len(sides) - index)) for index, side in enumerate(sides)]
    plot = frame.draw(
        _("Class averages in %(rules)s. %(exact)s.") % {"rules": title, "exact": exact},
        *(_lane(frame, side, y) for side, y in rows),
        frame.flag(float(first.exact), exact, palette.EXACT),
        *(_labels(frame, side, y) for side, y in rows),
        class_=None,
    )
    return svg.picture(
        frame.width,
        frame.height + (90 if width >= _ROOMY else 120),
        _("The average of each class, on the range that is usual for its number of results"),
        svg.text(title, frame.width / 2, 28, min(26, width / ems(title)), font_weight=900),
        svg.element("svg", plot, y=44, height=frame.height),
        _key(frame),
        fill=palette.INK,
        class_="chart",
    )


def _tint(side: Side) -> str:
    return palette.CREAM if side.school_class else palette.PALE_SUN


def _lane(frame: Frame, side: Side, top: float) -> SafeString:
    width, fill = frame.right - frame.left, _tint(side)
    lane = svg.element("rect", x=frame.left, y=top, width=width, height=_ROW - 6, rx=10, fill=fill)
    ends = (frame.x(float(bound)) for bound in (side.average.low, side.average.high))
    return svg.join([lane, _band(next(ends), next(ends), top + 50)])


def _labels(frame: Frame, side: Side, top: float) -> SafeString:
    average = side.average
    counted = (
        ngettext(
            "%(mean)s from %(n)d simulated result",
            "%(mean)s from %(n)d simulated results",
            average.results,
        )
        if side.simulated
        else ngettext("%(mean)s from %(n)d result", "%(mean)s from %(n)d results", average.results)
    ) % {"mean": average.written["mean"], "n": average.results}
    if frame.width < _ROOMY:
        counted = average.written["mean"]
    font = min(_FONT, (frame.right - frame.left) * 0.6 / max(ems(side.name), 1))
    # The halo keeps a long name readable where it crosses the line of the exact average.
    halo = {"stroke": _tint(side), "stroke_width": 5, "paint_order": "stroke"}
    y = top + 26
    return svg.join(
        [
            svg.text(
                side.name, frame.left + 12, y, font, text_anchor="start", font_weight=900, **halo
            ),
            svg.text(counted, frame.right - 12, y, _FONT * 0.85, text_anchor="end", **halo),
            _dot(frame.across, average.mean, frame.left, frame.right, top + 50),
        ]
    )


def _key(frame: Frame) -> SafeString:
    def words(text: str, left: float, middle: float) -> SafeString:
        return svg.text(text, left, middle + 6, _FONT * 0.9, text_anchor="start")

    x, y = frame.left, frame.height + 70
    band_x, band_y, band = x + 250, y, _("Where 95 in 100 classes with that many results average")
    if frame.width < _ROOMY:
        x, band_x, band_y, band = 0, 1, y + 32, _("Where 95 in 100 classes average")
    return svg.join(
        [
            _dot(Axis("", 0, 1), Fraction(0), x + 12, x + 12, y),
            words(_("The class’s average"), x + 32, y),
            _band(band_x, band_x + 60, band_y),
            words(band, band_x + 70, band_y),
        ]
    )
