"""The real marathon behind the game."""

from fractions import Fraction

from django.utils.translation import gettext as _

from races.activities.answer_kinds import Choice, Estimate
from races.activities.sheet import Question, Setting, Worksheet
from races.core.marathon import MarathonRules
from races.games.marathon.activities import pictures


def marathon_story(setting: Setting[MarathonRules]) -> Worksheet:
    questions = [
        Question(
            _("How did the marathon get its name?"),
            Choice([_("From a runner"), _("From a place"), _("From a king")], 1),
            _("Where did the messenger start?"),
            _("Marathon is a place on the coast of Greece."),
            pictures.messenger(),
            _(
                "In 490 BC, the army of Athens beat the Persians at Marathon, in Greece. Legend "
                "says that a messenger ran about 40 km to Athens, gasped “We have won!” and fell "
                "down dead. It may not be true: the oldest tellings we have were written hundreds "
                "of years later."
            ),
        ),
        Question(
            _("Louis took about 3 hours to run 40 km. About how many km is that each hour?"),
            Estimate(Fraction(40, 3), _("km"), metres=Fraction(1000)),
            _("Share 40 km between 3 hours."),
            _("40 ÷ 3 is about 13 km each hour."),
            pictures.stadium(),
            _(
                "The first modern Olympic Games were in Athens in 1896. They had a race of about "
                "40 km from Marathon, to honour the legend. Spyridon Louis, a Greek water carrier, "
                "won it in just under 3 hours. Today’s 42.195 km comes from the London Games of "
                "1908. Women got an Olympic marathon only in 1984."
            ),
        ),
        Question(
            _("What has happened to a runner who “hits the wall”?"),
            Choice(
                [_("They took a wrong turn"), _("They tripped"), _("They ran low on fuel")],
                2,
            ),
            _("There are no real bricks. What do muscles need?"),
            _("Their stored sugar has run low. That is why the game’s wall comes late on."),
            pictures.wall(),
            _(
                "Your body keeps a store of sugar, called glycogen, to power your muscles. After "
                "about 30 km of running it can run low. Suddenly your legs feel like stone. "
                "Runners call this “hitting the wall”. A steady pace and a snack on the way help "
                "to keep it off."
            ),
        ),
    ]
    return Worksheet(_("A messenger, a water carrier and a wall that nobody can see."), questions)
