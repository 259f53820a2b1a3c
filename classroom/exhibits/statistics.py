"""The statistics that a teacher uncovers one at a time, each with its working."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from classroom.models import Lesson
from races.figures import brief, decimal
from races.statistics import Summary

_MOST_TERMS = 14


class Statistic(NamedTuple):
    slug: str
    name: str
    value: str = ""
    working: str = ""


def order(lesson: Lesson) -> list[Statistic]:
    """The lesson's statistics, still covered."""
    names = {"mode": _("Mode"), "range": _("Range"), "mean": _("Average (mean)")}
    if lesson.is_older:
        names |= {"median": _("Median"), "quartiles": _("Quartiles"), "mad": _("MAD")}
    return [Statistic(slug, name) for slug, name in names.items()]


def is_uncovered(lesson: Lesson, slug: str) -> bool:
    return any(each.slug == slug for each in order(lesson)[: lesson.uncovered])


def statistics(lesson: Lesson, summary: Summary) -> list[Statistic]:
    work = _WORK | {"mean": partial(_mean, places=lesson.places)}
    return [
        Statistic(covered.slug, covered.name, *work[covered.slug](summary))
        if index < lesson.uncovered and summary.count
        else covered
        for index, covered in enumerate(order(lesson))
    ]


def _mode(summary: Summary) -> tuple[str, str]:
    modes = summary.modes
    times = summary.frequencies[modes[0]]
    if times == 1 < summary.count:
        return pgettext("no mode", "none"), _("Every result is different, so there is no mode.")
    if len(modes) == 1:
        working = ngettext(
            "The mode is the most common result. %(times)d race took %(mode)d.",
            "The mode is the most common result. %(times)d races took %(mode)d.",
            times,
        )
        return str(modes[0]), working % {"times": times, "mode": modes[0]}
    working = _("%(count)d results tie for most common, so each is a mode: %(modes)s.")
    listed = ", ".join(map(str, modes[:_MOST_TERMS])) + (", …" if modes[_MOST_TERMS:] else "")
    value = listed if len(listed) <= 10 else _("%d modes") % len(modes)
    return value, working % {"count": len(modes), "modes": listed}


def _range(summary: Summary) -> tuple[str, str]:
    working = _("The range is the slowest take away the fastest: %(high)d − %(low)d = %(range)d.")
    numbers = {"high": summary.highest, "low": summary.lowest, "range": summary.range}
    return str(summary.range), working % numbers


def _mean(summary: Summary, places: int) -> tuple[str, str]:
    frequencies = summary.frequencies.items()
    terms = [f"{times}×{turns}" if times > 1 else str(turns) for turns, times in frequencies]
    if len(terms) > _MOST_TERMS:
        terms[_MOST_TERMS - 4 : -2] = ["…"]
    is_exact = (summary.mean * 10**places).denominator == 1
    numbers = {
        "terms": " + ".join(terms),
        "total": summary.total,
        "count": summary.count,
        "is": "=" if is_exact else "≈",
        "mean": decimal(summary.mean, places),
    }
    # Translators: %(is)s is = or ≈.
    working = _(
        "Add them all: %(terms)s = %(total)d.\n"
        "Share them out: %(total)d ÷ %(count)d %(is)s %(mean)s."
    )
    return decimal(summary.mean, places), working % numbers


def _median(summary: Summary) -> tuple[str, str]:
    low, high = summary.values[(summary.count - 1) // 2], summary.values[summary.count // 2]
    if summary.count % 2:
        working = _("Put them in order. The median is the one in the middle: %(low)d.")
    else:
        working = _(
            "Put them in order. The median is halfway between the middle two: %(low)d and %(high)d."
        )
    return brief(summary.median), working % {"low": low, "high": high}


def _quartiles(summary: Summary) -> tuple[str, str]:
    low, high = summary.quartiles
    working = _(
        "The quartiles are the medians of the faster half and the slower half. "
        "The box between them is %s wide."
    )
    value = _("%(low)s to %(high)s") % {"low": brief(low), "high": brief(high)}
    return value, working % brief(high - low)


def _mad(summary: Summary) -> tuple[str, str]:
    working = _("Mean absolute deviation: a typical result is %s turns from our average.")
    return decimal(summary.mad), working % decimal(summary.mad)


_WORK: dict[str, Callable[[Summary], tuple[str, str]]] = {
    "mode": _mode,
    "range": _range,
    "median": _median,
    "quartiles": _quartiles,
    "mad": _mad,
}
