"""Takes a tablet's entry. Its script asks for JSON; a plain form gets a page."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom import access
from classroom.models import Source, Tablet
from classroom.tablets import entries
from classroom.tablets.table import Table
from classroom.tablets.views import tablets

_MOST_REPLACED = 20


class _EntryForm(forms.Form):
    """All that the page fills in by itself. What the pupil typed gets kinder treatment."""

    key = forms.UUIDField()
    pupil = forms.UUIDField()
    number = forms.IntegerField(min_value=0, max_value=1000)
    source = forms.ChoiceField(
        choices=[(way, way) for way in (Source.KEYPAD, Source.COUNTER)], required=False
    )
    corrects = forms.BooleanField(required=False)
    replaces = forms.Field(required=False, widget=forms.MultipleHiddenInput)

    def clean_replaces(self) -> list[UUID]:
        latest = self.cleaned_data["replaces"][-_MOST_REPLACED:]
        return [self.fields["key"].clean(key) for key in latest]


@require_POST
def log_entry(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    form = _EntryForm(request.POST)
    wants_json = request.headers.get("Accept") == "application/json"
    try:
        tablet = access.own_tablet(request, lesson_id)
    except Http404:
        # The lesson has ended, but only the answer to this entry was lost.
        if (
            wants_json
            and form.is_valid()
            and entries.was_applied(lesson_id, form.cleaned_data["key"])
        ):
            return JsonResponse({"state": "saved", "message": ""})
        raise
    if not form.is_valid():
        raise BadRequest("A malformed entry.")
    typed = request.POST.get("turns", "")
    state, message = _apply(tablet, form, typed, is_sure=request.POST.get("sure") == typed)
    if wants_json:
        return JsonResponse({"state": state, "message": message})
    pupil = form.cleaned_data["pupil"]
    if state == "saved":
        messages.success(request, _("Saved: %s") % typed)
        return redirect(f"{reverse('tablet')}?pupil={pupil}")
    table = Table(tablet, str(pupil))
    sure = typed if state == "doubt" else None
    return tablets.page(request, table, is_logging=True, typed=typed, problem=message, sure=sure)


def _apply(tablet: Tablet, form: _EntryForm, typed: str, is_sure: bool) -> tuple[str, str]:
    sent = form.cleaned_data
    # Any pupil of the class: they may have moved to another tablet while this entry waited.
    pupil = tablet.lesson.school_class.listed_pupils().filter(pk=sent["pupil"]).first()
    if pupil is None:
        return "refused", _("That name is not on the class list now. Tell your teacher.")
    source = Source(sent["source"] or Source.KEYPAD)
    entry = entries.Entry(
        sent["key"],
        pupil,
        sent["number"],
        typed,
        source,
        sent["corrects"],
        is_sure,
        sent["replaces"],
    )
    try:
        entries.apply(tablet.lesson, entry)
    except ValidationError as error:
        return "refused", error.messages[0]
    except entries.Doubt as doubt:
        return "doubt", str(doubt)
    return "saved", ""
