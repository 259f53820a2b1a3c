"""Dice and a name draw on their own, for a race on paper. Neither keeps anything."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from races.core.formats import split_into_heats
from races.live import HtmxRequest
from races.play import writes
from races.play.forms import DrawForm
from races.play.racer_names import told_apart


@never_cache
@require_safe
def dice(request: HtmxRequest) -> HttpResponse:
    faces = writes.throw(2) if "roll" in request.GET else ()
    part = "#thrown" if request.htmx else ""
    return render(request, f"races/play/dice.html{part}", {"faces": faces, "total": sum(faces)})


@require_http_methods(["GET", "HEAD", "POST"])
def name_draw(request: HttpRequest) -> HttpResponse:
    form = DrawForm(request.POST if request.method == "POST" else None)
    groups = []
    if form.is_valid():
        names = told_apart(form.cleaned_data["names"])
        order = [names[lot] for lot in writes.shuffled(len(names))]
        split = split_into_heats(len(order), form.cleaned_data["group"] or len(order))
        groups = [order[group.start : group.stop] for group in split]
    return render(request, "races/play/name_draw.html", {"form": form, "groups": groups})
