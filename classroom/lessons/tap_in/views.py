"""The keypad that opens over the board. The room can see it, so a saved number is not shown."""

from dataclasses import replace
from uuid import UUID, uuid4, uuid5

from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import trigger_client_event

from classroom import access
from classroom.lessons.register import Register
from classroom.lessons.tap_in.forms import NameForm, UndoForm
from classroom.models import Lesson, Pupil
from classroom.tablets import entries
from classroom.tablets.entries import GUESS, NOTHING, UNFINISHED
from classroom.tablets.forms import EntryForm
from races.live import HtmxRequest

_TEMPLATE = "classroom/lessons/tap_in/pad.html"


@login_required
@never_cache
def tap_in(request: HtmxRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_race_lesson(request, lesson_id)
    if request.method == "POST":
        return _save(request, lesson)
    form, register = NameForm(request.GET), Register(lesson)
    chosen = form.is_valid() and form.cleaned_data["pupil"]
    line = next((line for line in register.lines if line.pupil_id == chosen), None)
    if line is None or not lesson.step.takes_taps:
        return _pad(request, lesson, note=_("The board has moved on. Nothing has changed."))
    held: dict[int, int | None] = {race.number: race.turns for race in line.results}
    if lesson.step.asks_for_guesses:
        number = GUESS
        held.update((GUESS, turns) for who, turns in register.guesses if who == chosen)
    else:
        races = range(1, lesson.races_each + 1)
        number = next((race for race in races if race not in held), races[-1])
    was = held.get(number, NOTHING) or UNFINISHED
    entry = {"key": uuid4(), "pupil": chosen, "number": number, "was": was}
    race = next((race for race in line.results if race.number == number), None)
    plan = lesson.its_plan
    group = plan.group_at(race.group) if race else plan.group_of(Pupil(pk=line.pupil_id))
    return _pad(request, lesson, name=line.name, entry=entry, side=group and group.side)


@login_required
@require_POST
def undo_tap_in(request: HtmxRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_race_lesson(request, lesson_id)
    form = UndoForm(request.POST)
    if not form.is_valid():
        raise BadRequest("A malformed undo.")
    sent = form.cleaned_data
    if entries.take_back(lesson, sent["pupil"], sent["number"], sent["turns"], sent["was"]):
        return _pad(request, lesson, note=_("Undone. Tap your name to try again."))
    return _pad(request, lesson, note=_("Not undone: it has been changed since."))


def _save(request: HtmxRequest, lesson: Lesson) -> HttpResponse:
    form = EntryForm(request.POST)
    if not form.is_valid() or len(form.cleaned_data["was"]) != 1:
        raise BadRequest("A malformed entry.")
    sent, entry = form.cleaned_data, form.entry
    # A retry is the same entry. Another number, after an answer that got lost, is a new one.
    entry = replace(entry, key=uuid5(entry.key, ascii(entry.typed)))
    reply, held = entries.apply(lesson, None, entry)
    was = reply.yes.get("was", sent["was"])[0]
    shown = {"key": sent["key"], "pupil": entry.pupil_id, "number": entry.number, "was": was}
    if reply.state == "saved" and held and not reply.message:
        return _pad(request, lesson, note=_("Saved! Who is next?"), saved=held, entry=shown)
    pupil = lesson.listed_pupils().filter(pk=entry.pupil_id).first()
    if pupil and (reply.yes or reply.can_change):
        again = {"entry": shown, "typed": entry.typed, "side": entry.side}
        return _pad(request, lesson, name=pupil.name, reply=reply, **again)
    return _pad(request, lesson, note=reply.message)


def _pad(request: HtmxRequest, lesson: Lesson, **context: object) -> HttpResponse:
    template = f"{_TEMPLATE}#pad" if request.htmx else _TEMPLATE
    return trigger_client_event(render(request, template, {"lesson": lesson, **context}), "refresh")
