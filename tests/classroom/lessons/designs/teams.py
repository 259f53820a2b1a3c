"""A table at work on its course, through the pages that it would use."""

import re
from html import unescape

from django.test import Client
from django.urls import reverse

from classroom import access
from tests import cast


class Team:
    """A tablet, or a board, that has opened its design."""

    def __init__(self, lesson, pupils=(), client=None):
        self.lesson, self.client = lesson, client or Client()
        if not client:
            self.client.cookies[access.TABLET_COOKIE] = cast.tablet_cookie(lesson, pupils)
        sent = {"at_board": 1} if client else {}
        self.open(self.client.post(reverse("start_design", args=[lesson.pk]), sent).url)

    def open(self, page):
        self.number = int(page.split("/")[-2])
        self._see(self.client.get(page).text)

    def _see(self, page):
        found = dict(re.findall(r'data-(design|carried)="([^"]*)"', page))
        self.shown = unescape("&".join(found.values()))
        return unescape(page)

    @property
    def design(self):
        return self.lesson.designs.get(number=self.number)

    def url(self, route):
        return reverse(route, args=[self.lesson.pk, self.number])

    def set(self, option, to):
        body = f"{self.shown}&act=set&on={option}&to={to}"
        kind = "application/x-www-form-urlencoded"
        return self._see(self.client.post(self.url("edit_table_design"), body, kind).text)

    def post(self, route, **sent):
        sent = {"version": self.design.version} | sent
        return self.client.post(self.url(route), sent, follow=True)

    def hand_in(self, **sent):
        usual = {"name": "Zoomer", "prediction": "11", "reason": "It is short."}
        return self.post("hand_in_design", **usual | sent)
