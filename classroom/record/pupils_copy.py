"""The class's results for its pupils to take into CODAP or a spreadsheet, after the reveal."""

from collections import defaultdict
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom import access
from classroom.models import Lesson
from classroom.models.results import RACED_UNDER
from classroom.record.rule_names import rules_title
from classroom.record.spreadsheets import Column, Tab, as_csv, attachment
from races.core.rules import Rules
from races.games import game_of
from races.languages import in_english


@require_safe
@never_cache
@in_english()
def class_results(request: HttpRequest, lesson_id: UUID) -> HttpResponse:
    lesson, _tablet = access.attended_lesson(request, lesson_id)
    if not (lesson.revealed and lesson.its_plan.takes_results):
        raise Http404
    # Sorted, and with no key or time, so that a row says nothing of who raced it or when.
    rows = [
        (name, rules_title(rules), turns)
        for name, rules, results in _groups(lesson)
        for turns in sorted(results)
    ]
    table = Tab("Results", [Column("Group"), Column("Rules"), Column("Turns")], rows)
    words = ["Dice Races", "our results", "simulated" if lesson.simulated else ""]
    return attachment(as_csv(table), slugify(" ".join(words), allow_unicode=True), "csv")


def _groups(lesson: Lesson) -> list[tuple[str, Rules, list[int]]]:
    plan = lesson.its_plan
    raced: dict[tuple[str, Rules], list[int]] = defaultdict(list)
    for group, borrowed in plan.borrowed_results:
        raced[group.name, group.rules] += borrowed
    results = lesson.results.counted().order_by("group", RACED_UNDER)
    for side, rules, turns in results.values_list("group", RACED_UNDER, "turns"):
        own = plan.group_at(side)
        raced[own.name if own else game_of(rules).summary(rules), rules].append(turns)
    return [(name, rules, turns) for (name, rules), turns in raced.items()]
