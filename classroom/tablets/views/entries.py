"""Takes a tablet's entry. Its script asks for JSON; a plain form gets a page."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import access
from classroom.tablets import entries, outbox
from classroom.tablets.entries import TypedEntry
from classroom.tablets.forms import EntryForm
from classroom.tablets.outbox import Reply
from classroom.tablets.table import Table
from classroom.tablets.views import tablets


@require_POST
def log_entry(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    form = EntryForm(request.POST)
    wants_json = request.headers.get("Accept") == "application/json"
    try:
        lesson, tablet = access.played_lesson(request, lesson_id)
        if not form.is_valid():
            raise BadRequest("A malformed entry.")
        entry = form.entry
        reply, held = entries.apply(lesson, tablet, entry)
    except Http404:
        # The lesson has ended, but only the answer to this entry was lost.
        if wants_json and form.is_valid() and outbox.has_receipt(lesson_id, form.entry.key):
            return Reply("saved").as_json()
        raise
    if wants_json:
        return reply.as_json(held=held and held._asdict(), version=lesson.version)
    table = Table(tablet, str(entry.pupil_id))
    return _plain_reply(request, table, entry, reply, is_here=tablet.lesson_id == lesson.pk)


def _plain_reply(
    request: HttpRequest, table: Table, entry: TypedEntry, reply: Reply, *, is_here: bool
) -> HttpResponse:
    """The form comes back only for the same pupil, game and race."""
    is_same_form = is_here and table.seat and (entry.number == entries.GUESS) == table.is_guessing
    if is_same_form and (reply.yes or reply.can_change):
        context = {"number": entry.number, "typed": entry.typed, "reply": reply}
        return tablets.page(request, table, is_logging=True, **context)
    if reply.state == "saved":
        messages.success(request, reply.message or _("Saved: %s") % entry.typed)
    elif reply.yes or reply.can_change:
        messages.warning(request, _("Not saved: %s. Tell your teacher this number.") % entry.typed)
    else:
        messages.warning(request, f"{entry.typed}: {reply.message}")
    return redirect(f"{reverse('tablet')}?pupil={entry.pupil_id}")
