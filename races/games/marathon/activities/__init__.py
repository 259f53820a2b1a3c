"""The activities that are about the marathon."""

from django.utils.translation import gettext_lazy as _

from races.activities.sheet import CHANCE, HISTORY, MEASURING, WAYS_TO_ROLL, Activity
from races.games.marathon.activities import chances, distances, pictures, story

ACTIVITIES = (
    Activity(
        "the-wall",
        _("Which rolls does the wall stop?"),
        WAYS_TO_ROLL,
        pictures.wall,
        chances.the_wall,
    ),
    Activity(
        "pacemaker",
        _("Can anyone beat the pacemaker?"),
        CHANCE,
        pictures.pacemaker,
        chances.pacemaker,
        is_harder=True,
        needs_odds=True,
    ),
    Activity(
        "how-far-is-a-marathon",
        _("How far is a marathon?"),
        MEASURING,
        pictures.running_track,
        distances.how_far_is_a_marathon,
        is_harder=True,
    ),
    Activity(
        "marathon-story",
        _("The story of the marathon"),
        HISTORY,
        pictures.messenger,
        story.marathon_story,
    ),
)
