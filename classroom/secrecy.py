"""The site's logo and menu lead to the exact odds, so a lesson's pages have neither link."""

from django.http import HttpRequest

_LESSON_PAGES = ("/join", "/tablet", "/lessons/")


def is_lesson_page(request: HttpRequest) -> bool:
    """By its address, which an error page has too. A link from one says `from=lesson`."""
    is_planning = request.path_info == "/lessons/new/"
    is_inside = request.path_info.startswith(_LESSON_PAGES) and not is_planning
    return is_inside or "from=lesson" in request.META.get("QUERY_STRING", "").split("&")


def hides_odds(request: HttpRequest) -> dict[str, object]:
    """A context processor."""
    return {"hides_odds": is_lesson_page(request)}
