"""A design's link, for other devices."""

from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from races.addresses import site_address
from races.designer.design import Design
from races.drawing.qr import LONGEST_LINK, qr_code


class SharedLink(NamedTuple):
    url: str
    # False when the site listens on this computer alone.
    reaches_others: bool

    @property
    def qr(self) -> SafeString | None:
        if not self.reaches_others or len(self.url) > LONGEST_LINK:
            return None
        return qr_code(self.url, _("QR code that opens this design"))


def shared_link(request: HttpRequest, design: Design) -> SharedLink:
    """The teacher's browser may be at localhost, which means nothing to a tablet."""
    options = design.query.partition("&")[2]
    path = reverse("design", args=[design.game.slug]) + (options and f"?{options}")
    site = site_address(request)
    return SharedLink(site + path if site else request.build_absolute_uri(path), bool(site))
