"""Any two of a teacher's lessons or classes on one axis. Every choice is in the address."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classroom import access
from classroom.models import SchoolClass
from classroom.record import result_sets
from classroom.record.against_exact import secret_rules
from classroom.record.result_sets import ResultSet
from races.charts.exact_gap import TwoCurves
from races.charts.shuffle_pile import ShufflePile
from races.charts.sizes import TWO_LANES, Size, in_both_sizes
from races.charts.two_dot_plots import TwoDotPlots
from races.core.shuffling import SHOWN
from races.figures import grouped
from races.gaps import tables, words
from races.gaps.exact_words import Rivals
from races.gaps.groups import TwoGroups


class PairForm(forms.Form):
    boxes = forms.BooleanField(required=False)
    shuffles = forms.TypedChoiceField(choices=[(n, n) for n in SHOWN], coerce=int, required=False)
    exact = forms.BooleanField(required=False)


@login_required
@require_safe
@never_cache
def compare_two(request: HttpRequest) -> HttpResponse:
    teacher, form = access.teacher(request), PairForm(request.GET)
    form.full_clean()
    asked = form.cleaned_data
    keys = [request.GET.get(side, "") for side in ("first", "second")]
    sets = result_sets.on_offer(teacher, keys)
    first, second = (result_sets.pick(sets, key) for key in keys)
    is_lost = bool((keys[0] and not first) or (keys[1] and not second))
    if sets and not is_lost:
        first = first or sets[0]
        second = second or result_sets.partner(sets, first)
        if second and keys != [first.key, second.key]:
            # Spelled out, so that the address shows these two even after the next lesson.
            query = request.GET.copy()
            query["first"], query["second"] = first.key, second.key
            return redirect(f"{request.path}?{query.urlencode()}")

    by_class: dict[SchoolClass, list[ResultSet]] = defaultdict(list)
    for each in sets:
        by_class[each.school_class].append(each)
    context: dict[str, Any] = {
        "first": first,
        "by_class": dict(by_class),
        "pickers": [("first", _("First"), first), ("second", _("Second"), second)],
        "has_choice": sum(bool(each.lesson) for each in sets) > 1,
        "is_lost": is_lost,
        "is_same": first and first == second,
        "asked": asked,
    }
    if first and second and first != second:
        secret = set() if asked.get("exact") else secret_rules(teacher)
        context["is_secret"] = not secret.isdisjoint([first.rules, second.rules])
        if not context["is_secret"]:
            context |= _compared(first, second, asked)
    return render(request, "classroom/record/side_by_side.html", context)


def _drawn(draw: Callable[[Size], SafeString], table: tables.Figures) -> dict[str, object]:
    return {"chart": in_both_sizes(draw, *TWO_LANES), "table": table}


def _compared(first: ResultSet, second: ResultSet, asked: dict[str, Any]) -> dict[str, Any]:
    fields = "turns", "lesson__revealed", "lesson__simulated"
    rows = [
        list(side.results(beside=other).order_by("turns").values_list(*fields))
        for side, other in ((first, second), (second, first))
    ]
    upper, lower = ([row[0] for row in side] for side in rows)
    groups = TwoGroups(result_sets.names(first, second), upper, lower)
    boxes, count = bool(asked.get("boxes")), asked.get("shuffles") or 0
    context: dict[str, Any] = {
        "groups": groups,
        "is_simulated": any(row[2] for side in rows for row in side),
        "leaves_out": first.holds(second) or second.holds(first),
        "the_gap": words.the_gap(groups),
        "the_sizes": words.the_sizes(groups),
        "dots": _drawn(
            lambda size: TwoDotPlots(groups, size, averages=True, boxes=boxes).draw(),
            tables.counts_table(groups),
        ),
        "figures": (tables.boxes_table if boxes else tables.averages_table)(groups),
        "in_mads": boxes and groups.has_gap and words.in_mads(groups),
    }
    if not groups.has_gap:
        return context
    context["luck"] = {
        "counts": [(each, grouped(each)) for each in SHOWN],
        "shuffles": words.the_shuffles(groups, count),
        "share": words.the_share(groups),
        "verdict": words.the_verdict(groups),
    }
    if count == 1:
        context["luck"]["key"] = words.shuffle_key(groups)
        table = tables.averages_table(groups.shuffled(words.shuffled_names(), 1))
        context["luck"] |= _drawn(lambda size: TwoDotPlots(groups, size, shuffle=1).draw(), table)
    elif count:
        pile = ShufflePile(groups, count)
        context["luck"] |= _drawn(pile.draw, pile.table())
    if asked.get("exact") or all(row[1] for side in rows for row in side):
        rivals = Rivals(groups.names, first.rules, second.rules)
        curves = TwoCurves(rivals, groups)
        said = {"the_gap": rivals.the_gap(), "judged": rivals.judge(groups)}
        context["exact"] = said | _drawn(curves.draw, curves.table())
    return context
