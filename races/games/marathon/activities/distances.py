"""A marathon in distances that a child knows."""

from collections.abc import Sequence
from fractions import Fraction

from django.utils.translation import gettext as _

from races.activities.amounts import METRES_A_MILE
from races.activities.answer_kinds import (
    ONE_PLACE,
    Answer,
    AnswerBox,
    Estimate,
    Exact,
    Marking,
    NotAnAnswer,
    readings,
)
from races.activities.sheet import Question, Setting, Worksheet
from races.core.marathon import MarathonRules
from races.figures import brief, decimal, grouped
from races.games.marathon.activities import pictures

MARATHON_METRES, LAP_METRES = 42_195, 400
_METRE, _KILOMETRE = Fraction(1), Fraction(1000)
_NEAR_ENOUGH_KM = 5


def how_far_is_a_marathon(setting: Setting[MarathonRules]) -> Worksheet:
    source = setting.source()
    walk, scale = source.randrange(500, 1501, 100), source.choice((2, 4, 5, 10))
    laps, on_map = Fraction(MARATHON_METRES, LAP_METRES), MARATHON_METRES / _KILOMETRE / scale
    facts = {
        "km": decimal(MARATHON_METRES / _KILOMETRE, 3),
        "miles": decimal(MARATHON_METRES / METRES_A_MILE, 1),
        "metres": grouped(MARATHON_METRES),
        "lap": LAP_METRES,
        "laps": decimal(laps, 1),
        "walk": grouped(walk),
        "scale": scale,
        "on_map": decimal(on_map, 1),
    }
    questions = [
        Question(
            _("One lap of a running track is %(lap)d metres. About how many laps is a marathon?")
            % facts,
            Estimate(laps, _("laps")),
            _("%(km)s km is %(metres)s metres. Divide that by %(lap)d.") % facts,
            _("%(metres)s ÷ %(lap)d is about %(laps)s laps. Dizzy yet?") % facts,
            pictures.running_track(),
        ),
        Question(
            _(
                "How far is your walk to school? (If you ride, try %(walk)s metres.) About how "
                "many of those walks make a marathon?"
            )
            % facts,
            _OwnWalk(),
            _("Divide %(metres)s by the number of metres in one walk.") % facts,
            _walks(Fraction(walk)),
            pictures.walk_to_school(),
        ),
        Question(
            _(
                "On a map, 1 cm stands for %(scale)d km. How long is a marathon on the map, to 1 "
                "decimal place?"
            )
            % facts,
            Exact(on_map, _("cm"), ONE_PLACE, metres=_METRE / 100),
            _("How many lots of %(scale)d km fit into %(km)s km?") % facts,
            _("%(km)s ÷ %(scale)d is about %(on_map)s cm.") % facts,
            pictures.ruler(),
        ),
        Question(
            _("Find your own town on a map. Which town is about a marathon away?"),
            _TownThatFar(),
            "",
            _(
                "Use your map’s scale to cut a piece of string one marathon long. Hold one end on "
                "your town and swing the other round. Any town within %d km of the end will do."
            )
            % _NEAR_ENOUGH_KM,
            pictures.towns(),
        ),
    ]
    intro = _("A real marathon is %(km)s km, or %(miles)s miles. How far is that, really?") % facts
    return Worksheet(intro, questions, again=_("New numbers"))


class _OwnWalk(Answer):
    def boxes(self) -> Sequence[AnswerBox]:
        return [AnswerBox(_("One walk"), _("metres")), AnswerBox(_("A marathon"), _("walks"))]

    def mark(self, typed: Sequence[str]) -> Marking:
        walk = max(readings(typed[0], _METRE))
        if not 10 <= walk <= MARATHON_METRES:
            raise NotAnAnswer(
                _("Give the walk in metres, from 10 up to a whole marathon."), typed[0]
            )
        walks = Estimate(MARATHON_METRES / walk)
        return Marking(walks.mark(typed[1:]).is_right, working=_walks(walk))


class _TownThatFar(Answer):
    """The site has no map, so it judges the distance that the pupil measured."""

    def boxes(self) -> Sequence[AnswerBox]:
        return [AnswerBox(_("Town"), is_number=False), AnswerBox(_("How far away"), _("km"))]

    def mark(self, typed: Sequence[str]) -> Marking:
        if not typed[0].strip():
            raise NotAnAnswer(_("Type the name of the town too."), typed[0])
        gaps = (km - MARATHON_METRES / _KILOMETRE for km in readings(typed[1], _KILOMETRE))
        gap = min(gaps, key=abs)
        facts = {"gap": brief(abs(gap), 1), "near": _NEAR_ENOUGH_KM}
        if abs(gap) <= _NEAR_ENOUGH_KM:
            working = _("That is within %(near)d km of a marathon. Imagine running all the way!")
            return Marking(True, working=working % facts)
        if gap < 0:
            hint = _("That is %(gap)s km short of a marathon. Look further away.")
        else:
            hint = _("That is %(gap)s km more than a marathon. Look nearer home.")
        return Marking(False, hint % facts)


def _walks(walk: Fraction) -> str:
    return _("%(marathon)s ÷ %(walk)s is about %(walks)s walks.") % {
        "marathon": grouped(MARATHON_METRES),
        "walk": grouped(round(walk)),
        "walks": brief(MARATHON_METRES / walk, 1),
    }
