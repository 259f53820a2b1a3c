"""The activities that are about the swimming race."""

from django.utils.translation import gettext_lazy as _

from races.activities.sheet import HISTORY, MEASURING, WAYS_TO_ROLL, Activity
from races.games.swimming.activities import distances, pictures, story, strokes

ACTIVITIES = (
    Activity(
        "strokes", _("Which stroke is rarer?"), WAYS_TO_ROLL, pictures.strokes, strokes.strokes
    ),
    Activity(
        "how-far-swum",
        _("How far has the swimmer gone?"),
        MEASURING,
        pictures.tape_measure,
        distances.how_far_swum,
    ),
    Activity(
        "swimming-story",
        _("Inside a real swimming race"),
        HISTORY,
        pictures.shared_gold,
        story.swimming_story,
    ),
)
