"""A lesson's own paper kit. It may be open on the board, so it has no answers until the reveal."""

from uuid import UUID

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom import access
from classroom.lessons.directions import directions
from classroom.lessons.notes import notes_sheet
from races.games import game_of
from races.paper import kit
from races.paper.forms import KitForm


@login_required
@require_safe
@never_cache
def lesson_kit(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_or_prepared_lesson(request, lesson_id)
    choice = KitForm(request.GET)
    names = [pupil.name for pupil in lesson.listed_pupils() if choice.with_names()]
    tally = kit.TALLY._replace(pages=lambda rules: kit.tally_pages(names, lesson.races_each))
    sheets = [kit.COURSE, kit.RULES_CARD, kit.RECORD, tally, kit.MEDALS, notes_sheet(lesson)]
    if lesson.shows_race_odds:
        sheets.append(kit.ANSWERS)
    way_in = directions(request, lesson)
    if way_in.code:
        poster = {"directions": way_in}
        sheets.insert(
            0, kit.KitSheet("poster", _("Join poster"), _("For the wall"), lambda rules: [poster])
        )
    context = {
        "lesson": lesson,
        "rules": lesson.rules,
        "game": game_of(lesson.rules),
        "choice": choice,
        "printouts": kit.print_out(lesson.rules, choice.choose_from(sheets), choice.is_large()),
    }
    return render(request, "classroom/lessons/kit.html", context)
