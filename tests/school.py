"""A site with one of everything, and the address of each of its routes."""

from functools import cache

from django.test import Client
from django.urls import URLResolver, get_resolver, reverse
from django.utils import timezone

from classroom.accounts import staff
from classroom.lessons import lifecycle
from classroom.models import Source, Teacher
from classroom.passes import giving
from classroom.questions import asking
from classroom.sharing import copies
from tests import cast

ODD_NAME = '<u>"O\'Neil" & 🎲 ليلى'
ODD_CLASS = '<u>5 & "6" 🦦 שלום'
_FOR_A_LEAVER = {"delete_colleague", "hand_over_classes"}


@cache
def routes():
    """Each route's name, or its path if it has none, with the names of its arguments."""
    return _routes(get_resolver().url_patterns, "")


def _routes(patterns, prefix):
    found = {}
    for entry in patterns:
        path = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            found |= _routes(entry.url_patterns, path)
        else:
            arguments = [part.split(">")[0].split(":")[-1] for part in path.split("<")[1:]]
            found[entry.name or f"/{path}"] = arguments
    return found


class School:
    def __init__(self, owner):
        self.school_class = cast.make_class(owner, [ODD_NAME, *cast.NAMES[:7]], ODD_CLASS)
        self.pupils = list(self.school_class.pupils.all())
        self.lesson = lifecycle.start(self.school_class, cast.rules())
        for pupil, turns in zip(self.pupils[:6], (21, 19, 24, 21, 30, None), strict=True):
            self.result = cast.add_result(self.lesson, pupil, turns, Source.KEYPAD)
            self.lesson.predictions.create(pupil=pupil, turns=20)
        self.lesson.activity_answers.create(
            pupil=self.pupils[0],
            activity="how-far-is-a-marathon",
            sheet=0,
            number=1,
            prompt="Which town?",
            first="<u>Ely",
            first_is_right=False,
            final="Bath",
            is_right=True,
            is_closed=True,
        )
        written = {"kind": "choice", "words": "<u>Which?", "choices": ["<u>This", "That"]}
        self.own_question = owner.questions.create(written=written)
        [self.question] = asking.send(self.lesson, self.own_question)
        asking.answer(self.question, self.pupils[0].pk, "0")
        asking.close(self.question)
        client = Client()
        client.force_login(owner)
        race = {"game": "marathon", "format": "single", "names": "Ada\nBo"}
        self.race_id = client.post(reverse("play"), race).url.split("/")[-2]
        drawn = client.post(reverse("lesson_races", args=[self.lesson.pk]), {"format": "heats"})
        self.lesson_race_id = drawn.url.split("/")[-2]
        self.cover = giving.offer_cover(self.lesson, owner, timezone.localdate())
        self.newcomer = Teacher.objects.create_user("newcomer")
        self.leaver = Teacher.objects.create_user("leaver", is_active=False)
        self.offer = copies.send(self.lesson, self.newcomer, owner)
        self.invitation, self.reset = staff.invite(), staff.offer_reset(self.newcomer)

    def url(self, name, **chosen):
        if name.startswith("/"):
            return name
        tokens = {
            "join_link": self.lesson.join_token,
            "cover_link": self.cover.secret,
            "invitation": self.invitation.token,
            "reset_password": self.reset.token,
        }
        values = {
            "class_id": self.school_class.pk,
            "lesson_id": self.lesson.pk,
            "pupil_id": self.pupils[0].pk,
            "question_id": self.question.pk,
            "own_id": self.own_question.pk,
            "result_id": self.result.pk,
            "race_id": self.lesson_race_id if "lesson_id" in routes()[name] else self.race_id,
            "teacher_id": (self.leaver if name in _FOR_A_LEAVER else self.newcomer).pk,
            "offer_id": self.offer.pk,
            "pass_id": self.cover.pk,
            "link_id": self.invitation.pk,
            "token": tokens.get(name, "0" * 32),
            "game": "marathon",
            "plan": "how-long",
            "kind": "csv",
            "number": 1,
            "slug": "expected" if name == "lesson_chart" else "averages",
        } | chosen
        return reverse(name, kwargs={argument: values[argument] for argument in routes()[name]})
