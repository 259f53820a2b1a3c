"""How pupils get into a lesson: the address, the code and the QR."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from classroom import access
from classroom.lessons import codes
from classroom.models import Lesson
from races.addresses import site_addresses
from races.drawing.qr import qr_code


@dataclass(frozen=True)
class Directions:
    # Empty once the code has expired or the lesson has ended.
    code: str
    # All empty when no tablet can reach this server, or there is no code.
    site: str
    address: str
    link: str
    # This computer's other addresses, beginning with the one to try next.
    others: tuple[str, ...] = ()

    @property
    def is_wide(self) -> bool:
        """The code has so many broad letters that it needs smaller type."""
        return sum(letter in "MW" for letter in self.code) > 2

    @property
    def qr(self) -> SafeString:
        return qr_code(self.link, _("QR code that joins this lesson"))


def directions(request: HttpRequest, lesson: Lesson) -> Directions:
    sites = _from_the_picked(lesson, site_addresses(request))
    code = codes.spaced(lesson.code) if lesson.can_be_joined else ""
    if not (sites and code):
        return Directions(code, "", "", "")
    site = sites[0]
    # A browser tries https:// first or http:// by itself, so a child need type neither.
    address = site.partition("://")[2] + reverse("join").rstrip("/")
    link = site + reverse("join_link", args=[lesson.join_token])
    return Directions(code, site, address, link, tuple(map(_host, sites[1:])))


def _from_the_picked(lesson: Lesson, sites: list[str]) -> list[str]:
    """Round the same ring from the teacher's latest pick, while this computer still has it."""
    hosts = [_host(site) for site in sites]
    if len(hosts) < 2:
        return sites
    own = access.lessons_of(lesson.school_class.teacher_id)
    picks = own.filter(address__in=hosts).values_list("address", flat=True)
    picked = lesson.address if lesson.address in hosts else picks.first()
    start = hosts.index(picked) if picked else 0
    return sites[start:] + sites[:start]


def _host(site: str) -> str:
    return urlsplit(site).hostname or ""
