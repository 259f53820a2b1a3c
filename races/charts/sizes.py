"""A chart is drawn twice, and the page shows the one whose lettering suits the screen."""

from collections.abc import Callable

from django.utils.html import format_html
from django.utils.safestring import SafeString

Size = tuple[float, float, float]
WIDE, HALF, _NARROW = (720, 380, 20), (540, 400, 20), (380, 340, 18)


def in_both_sizes(draw: Callable[[Size], SafeString], larger: Size) -> SafeString:
    markup = '<div class="d-none d-sm-block">{}</div><div class="d-sm-none">{}</div>'
    return format_html(markup, draw(larger), draw(_NARROW))
