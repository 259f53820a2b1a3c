"""A chart is drawn twice, and the page shows the one whose lettering suits the screen."""

from collections.abc import Callable

from django.utils.html import format_html
from django.utils.safestring import SafeString

from races.charts.lettering import lettered

# Width, height and lettering.
Size = tuple[float, float, float]
WIDE, HALF, _PHONE = (720, 380, 20), (540, 400, 20), (380, 340, 18)
# These read from the back of a classroom.
BOARD, WIDE_BOARD = (1000, 600, 27), (1400, 600, 31)
# The board's chart on a pupil's phone.
NARROW_BOARD = (500, 520, 23)
# Beside a question's answers.
HALF_BOARD = (640, 600, 27)
# Above the names, while pupils tap in on the board.
LOW_BOARD = (1500, 420, 36)
# Two groups, one above the other: on a page, and on a phone.
TWO_LANES = (900, 500, 20), (400, 460, 17)


def for_device(size: Size) -> Size:
    """With larger lettering, if this device has asked for it."""
    width, height, font = size
    return width, height, lettered(font)


def in_both_sizes(
    draw: Callable[[Size], SafeString], larger: Size, smaller: Size = _PHONE
) -> SafeString:
    markup = '<div class="d-none d-sm-block">{}</div><div class="d-sm-none">{}</div>'
    return format_html(markup, draw(for_device(larger)), draw(for_device(smaller)))
