"""Browsers that hold a pass, each having come by it as a real one would."""

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classroom.passes import giving
from tests.cast import signed_in


def handed_board(lesson, teacher):
    client = signed_in(teacher)
    client.post(reverse("hand_over", args=[lesson.pk]))
    return client


def waiting_board():
    """A computer at /board/, and the code that it shows."""
    client = Client()
    return client, client.get(reverse("board_pairing")).context["code"]


def confirm(client, code, lesson):
    return client.post(reverse("pair_board"), {"code": code, "lesson": lesson.pk})


def paired_board(lesson, teacher):
    client, code = waiting_board()
    confirm(signed_in(teacher), code, lesson)
    return client


def cover_teacher(lesson, teacher):
    client = Client()
    client.get(giving.offer_cover(lesson, teacher, timezone.localdate()).get_absolute_url())
    return client
