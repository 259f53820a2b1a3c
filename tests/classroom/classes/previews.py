"""Sends the class pages' forms as a browser without scripts would."""

from html.parser import HTMLParser

from django.utils.crypto import salted_hmac

from classroom.models import Pupil, SchoolClass
from tests import cast

NEW = "/classes/new/"


class Inputs(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.values, self.select = {}, None
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        if tag == "select":
            self.select = found["name"]
        elif tag == "option" and "selected" in found:
            self.values[self.select] = found["value"]
        elif tag == "input" and (
            found.get("type") not in ("checkbox", "radio") or "checked" in found
        ):
            self.values[found["name"]] = found.get("value", "on" if "checked" in found else "")


def send(client, path, shown=None, **changes):
    values = (Inputs(shown).values if shown else {}) | changes
    return client.post(path, {key: value for key, value in values.items() if value is not None})


def take(client, text, path=NEW, **changes):
    return send(client, path, send(client, path, text=text), text=text, then="save", **changes)


def listed():
    return [pupil.name for pupil in Pupil.objects.filter(listed=True)]


def sections(response):
    preview = response.context["preview"]
    new, here = ([card.name.value() for card in cards] for cards in (preview.new, preview.here))
    return new, here, [pupil.name for pupil, _tick in preview.form.missing()]


def questions(response):
    """Whom each name may be, and the answer that is chosen."""
    cards = response.context["preview"].asked
    return [([pupil.name for pupil in card.may_be], card.same_as.value()) for card in cards]


def imported(client, text):
    take(client, text)
    return SchoolClass.objects.latest("created_at")


def as_released(teacher, *pupils):
    """A class of "On screen=Full Name", with the one hash each that the first release kept."""
    shown, full = zip(*(pupil.split("=") for pupil in pupils), strict=True)
    school_class = cast.make_class(teacher, shown)
    for pupil, name in zip(school_class.pupils.all(), full, strict=True):
        words = " ".join(sorted(name.casefold().split()))
        digest = salted_hmac(f"pupil of {teacher.pk}", words, algorithm="sha256").hexdigest()
        pupil.hashes = {"name": [f"{teacher.pk}:{digest}"]}
        pupil.save()
    return school_class
