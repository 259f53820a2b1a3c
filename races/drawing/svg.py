"""Builds SVG as safe text. Looks are attributes, so a drawing prints and downloads as it shows."""

from collections.abc import Iterable
from functools import cache
from html import escape

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.safestring import SafeString

FONT = "Nunito, 'Segoe UI', Arial, sans-serif"
# XML has no way to write these, escaped or not.
_UNWRITABLE = dict.fromkeys({*range(32), 0xFFFE, 0xFFFF} - {9, 10, 13})


def number(value: float) -> str:
    """A coordinate: short, and with a decimal point in every language."""
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _escaped(value: object) -> str:
    if isinstance(value, SafeString):
        return value
    if isinstance(value, float):
        return number(value)
    if isinstance(value, int):
        return str(value)
    words = str(value)
    return escape(words if words.isprintable() else words.translate(_UNWRITABLE))


def join(parts: Iterable[object]) -> SafeString:
    return SafeString("".join(map(_escaped, parts)))


@cache
def _spelled(attribute: str) -> str:
    return attribute.rstrip("_").replace("_", "-")


def element(name: str, /, *children: object, **attributes: object) -> SafeString:
    """`stroke_width` becomes `stroke-width` and `class_` `class`; None is left out."""
    written = "".join(
        [
            f' {_spelled(key)}="{_escaped(value)}"'
            for key, value in attributes.items()
            if value is not None
        ]
    )
    if not children:
        return SafeString(f"<{name}{written}/>")
    return SafeString(f"<{name}{written}>{join(children)}</{name}>")


def text(words: object, x: float, y: float, size: float, **attributes: object) -> SafeString:
    """Text centred on x, with its baseline at y."""
    return element(
        "text", words, x=x, y=y, font_size=size, **{"text_anchor": "middle"} | attributes
    )


def points(pairs: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{number(x)},{number(y)}" for x, y in pairs)


def picture(
    width: float, height: float, label: str, *children: object, **attributes: object
) -> SafeString:
    """A whole drawing. `label` says what it shows to someone who cannot see it."""
    return element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {number(width)} {number(height)}",
        role="img",
        aria_label=label,
        font_family=FONT,
        font_weight=700,
        **attributes,
    )


def download(drawing: SafeString, filename: str) -> HttpResponse:
    """A `picture` as a file, on white so that it reads wherever it is pasted."""
    opening, rest = drawing.split(">", 1)
    sheet = element("rect", width="100%", height="100%", fill="#fff")
    response = HttpResponse(f"{opening}>{sheet}{rest}", content_type="image/svg+xml; charset=utf-8")
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response
