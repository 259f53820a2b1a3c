"""The dice roller and the name draw, on their own."""

import pytest
from django.urls import reverse

from races.models.races import Racer
from tests.cast import NAMES

pytestmark = pytest.mark.django_db


def test_the_roller_throws_two_dice(client, dice):
    dice.will_roll(9)
    assert "4 + 5 = <b>9</b>" in client.get(reverse("dice"), {"roll": 1}).text


def test_the_name_draw_shares_everyone_out_and_keeps_nothing(client):
    page = client.post(reverse("name_draw"), {"names": "\n".join(NAMES[:7]), "group": 3})
    groups = page.context["groups"]
    assert sorted(map(len, groups)) == [2, 2, 3]
    assert sorted(name for group in groups for name in group) == NAMES[:7]
    assert "needs 2 to 200 names" in client.post(reverse("name_draw"), {"names": "Amara"}).text
    assert not Racer.objects.exists()
