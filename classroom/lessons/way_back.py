"""The same buttons serve the board and the control page. A link's `from` tells which."""

from uuid import UUID

from django.http import HttpRequest
from django.urls import reverse


def page(request: HttpRequest) -> str:
    return "control" if request.GET.get("from") == "control" else "board"


def url(request: HttpRequest, lesson_id: UUID) -> str:
    return reverse(page(request), args=[lesson_id])
