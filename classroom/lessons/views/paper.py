"""A lesson's own paper kit. It may be open on the board, so it has no answers until the reveal."""

from collections.abc import Iterable, Sequence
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
from classroom.models import Lesson, Pupil
from races.games import game_of
from races.paper import kit
from races.paper.forms import KitForm

_FOR_EACH_GROUP = {
    each.slug for each in (kit.COURSE, kit.RULES_CARD, kit.RECORD, kit.TALLY, kit.ANSWERS)
}


@login_required
@require_safe
@never_cache
def lesson_kit(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson = access.own_or_prepared_lesson(request, lesson_id)
    choice = KitForm(request.GET)
    pupils = list(lesson.listed_pupils()) if choice.with_names() else []
    tally = _tally(lesson, pupils)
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
        "both_groups": lesson.subtitle if lesson.its_plan.groups else "",
        "choice": choice,
        "printouts": _print_out(lesson, choice.choose_from(sheets), pupils, choice.is_large()),
    }
    return render(request, "classroom/lessons/kit.html", context)


def _tally(lesson: Lesson, pupils: Sequence[Pupil]) -> kit.KitSheet:
    return kit.tally_sheet([pupil.name for pupil in pupils], lesson.races_each)


def _print_out(
    lesson: Lesson, sheets: Iterable[kit.KitSheet], pupils: Sequence[Pupil], is_large: bool
) -> list[kit.Printout]:
    """A sheet that depends on the rules comes once for each group, and says whose it is."""
    plan, printouts = lesson.its_plan, []
    for sheet in sheets:
        if not (plan.groups and sheet.slug in _FOR_EACH_GROUP):
            printouts += kit.print_out(lesson.rules, [sheet], is_large)
            continue
        for group in plan.groups:
            # Until the class has joined, anyone may end up in either group.
            own = [one for one in pupils if not lesson.has_moved_on or plan.group_of(one) == group]
            its = _tally(lesson, own) if sheet.slug == kit.TALLY.slug else sheet
            printouts += [
                each._replace(page={**each.page, "group": group})
                for each in kit.print_out(group.rules, [its], is_large)
            ]
    return printouts
