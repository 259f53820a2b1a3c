from django.utils.translation import gettext_lazy as _

from races.games.game import Matchup

MATCHUPS = (
    Matchup(
        "wall",
        _("The wall"),
        _("Does the wall matter?"),
        (_("No wall"), _("With the wall")),
        ({"wall": "none"}, {}),
    ),
    Matchup(
        "water",
        _("Water"),
        _("Does the water matter?"),
        (_("No water"), _("With water")),
        ({"water": "none"}, {}),
    ),
    Matchup(
        "hills",
        _("Hills"),
        _("Do the hills matter?"),
        (_("No hills"), _("With hills")),
        ({}, {"hills": "14-16,24-26"}),
    ),
    Matchup(
        "second-wind",
        _("Second wind"),
        _("Does a second wind matter?"),
        (_("No second wind"), _("With a second wind")),
        ({}, {"second-wind": "1"}),
    ),
)
