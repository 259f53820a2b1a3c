from django.utils.translation import gettext_lazy as _

from races.games.game import Matchup

MATCHUPS = (
    Matchup(
        "long-course",
        _("Long course"),
        _("Does the length of the pool matter?"),
        (_("Short pool"), _("Long pool")),
        ({}, {"pool": "10", "lengths": "2"}),
    ),
    Matchup(
        "fast-start",
        _("Fast start"),
        _("Does a fast start matter?"),
        (_("No fast start"), _("With a fast start")),
        ({}, {"fast-start": "1"}),
    ),
)
