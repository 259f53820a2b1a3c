"""How pupils get into a lesson: the address, the code and the QR."""

from dataclasses import dataclass
from functools import lru_cache

import segno
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from classroom.addresses import site_address
from classroom.lessons import codes
from classroom.models import Lesson
from races.drawing import palette, svg


@dataclass(frozen=True)
class Directions:
    # Empty once the code has expired or the lesson has ended.
    code: str
    # All empty when no tablet can reach this server, or there is no code.
    site: str
    address: str
    link: str

    @property
    def is_wide(self) -> bool:
        """The code has so many broad letters that it needs smaller type."""
        return sum(letter in "MW" for letter in self.code) > 2

    @property
    def qr(self) -> SafeString:
        size, squares = _qr_squares(self.link)
        return svg.picture(
            size,
            size,
            _("QR code that joins this lesson"),
            svg.element("rect", width=size, height=size, fill=palette.PAPER),
            svg.element("path", d=squares, fill="#000", shape_rendering="crispEdges"),
            class_="qr",
        )


def directions(request: HttpRequest, lesson: Lesson) -> Directions:
    site = site_address(request)
    code = codes.spaced(lesson.code) if lesson.can_be_joined else ""
    if not (site and code):
        return Directions(code, "", "", "")
    # A browser tries https:// first or http:// by itself, so a child need type neither.
    address = site.partition("://")[2] + reverse("join").rstrip("/")
    return Directions(code, site, address, site + reverse("join_link", args=[lesson.join_token]))


@lru_cache(maxsize=128)
def _qr_squares(link: str) -> tuple[int, str]:
    rows = list(segno.make_qr(link, error="l").matrix_iter(border=4))
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return len(rows), "".join(dark)
