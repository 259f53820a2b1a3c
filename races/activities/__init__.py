"""Short tasks for the board, a tablet or a worksheet."""

from django.utils.translation import gettext_lazy as _

from races.activities import fairness, measuring, pictures, stories, tally_and_mean, ways
from races.activities.sheet import Activity

_WAYS, _MEASURING, _CHANCE, _HISTORY = (
    _("Count the ways"),
    _("Measuring"),
    _("Chance"),
    _("History"),
)

ACTIVITIES = {
    activity.slug: activity
    for activity in (
        Activity(
            "the-wall",
            _("Which rolls does the wall stop?"),
            _WAYS,
            "track",
            pictures.wall,
            ways.the_wall,
        ),
        Activity(
            "strokes", _("Which stroke is rarer?"), _WAYS, "track", pictures.strokes, ways.strokes
        ),
        Activity(
            "find-the-mistake",
            _("Find the mistake"),
            _WAYS,
            "track",
            pictures.magnifier,
            ways.find_the_mistake,
        ),
        Activity(
            "averages",
            _("Tally it, then find the mean"),
            _("Averages"),
            "plum",
            pictures.tally,
            tally_and_mean.averages,
            uses_results=True,
        ),
        Activity(
            "going-first",
            _("Does going first help?"),
            _CHANCE,
            "grass",
            pictures.going_first,
            fairness.going_first,
        ),
        Activity(
            "pacemaker",
            _("Can anyone beat the pacemaker?"),
            _CHANCE,
            "grass",
            pictures.pacemaker,
            fairness.pacemaker,
            needs_odds=True,
        ),
        Activity(
            "how-far-swum",
            _("How far has the swimmer gone?"),
            _MEASURING,
            "pool",
            pictures.tape_measure,
            measuring.how_far_swum,
        ),
        Activity(
            "how-far-is-a-marathon",
            _("How far is a marathon?"),
            _MEASURING,
            "pool",
            pictures.running_track,
            measuring.how_far_is_a_marathon,
        ),
        Activity(
            "marathon-story",
            _("The story of the marathon"),
            _HISTORY,
            "sun",
            pictures.messenger,
            stories.marathon_story,
        ),
        Activity(
            "swimming-story",
            _("Inside a real swimming race"),
            _HISTORY,
            "sun",
            pictures.shared_gold,
            stories.swimming_story,
        ),
    )
}
