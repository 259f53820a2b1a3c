"""Squares into metres."""

from fractions import Fraction

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from races.activities.answer_kinds import (
    Exact,
)
from races.activities.sheet import Question, Setting, Worksheet
from races.core.swimming import METRES_A_SQUARE, SwimmingRules
from races.games.swimming.activities import pictures

_METRE = Fraction(1)


def how_far_swum(setting: Setting[SwimmingRules]) -> Worksheet:
    rules = setting.rules
    worked = min(2, rules.lengths - 1) * rules.pool + min(3, rules.pool - 1)
    beyond_a_wall = range(rules.pool if rules.lengths > 1 else 0, rules.goal)
    fresh = [square for square in beyond_a_wall if square % rules.pool and square != worked]
    # The very shortest races have too few squares to go round.
    if len(fresh) < 3:
        fresh = (fresh or [worked]) * 3
    second, third, fourth = setting.source().sample(fresh, 3)
    questions = [
        _swum(rules, worked),
        _swum(rules, second),
        _still_to_swim(rules, third),
        _squares_swum(rules, fourth),
    ]
    intro = _("Each square is %(square)d metres. One length of the pool is %(pool)d squares.") % {
        "square": METRES_A_SQUARE,
        "pool": rules.pool,
    }
    return Worksheet(intro, questions, rules, again=_("New numbers"))


def _swim_facts(rules: SwimmingRules, square: int) -> dict[str, object]:
    lengths, squares = divmod(square, rules.pool)
    so_far = ngettext("%d square", "%d squares", squares) % squares
    if lengths:
        whole = ngettext("%d length", "%d lengths", lengths) % lengths
        so_far = _("%(lengths)s and %(squares)s") % {"lengths": whole, "squares": so_far}
    length = rules.pool * METRES_A_SQUARE
    return {
        "so_far": so_far,
        "sum": f"({lengths} × {length}) + ({squares} × {METRES_A_SQUARE})",
        "length": length,
        "each": METRES_A_SQUARE,
        "square": square,
        "swum": square * METRES_A_SQUARE,
        "race": rules.goal * METRES_A_SQUARE,
        "left": (rules.goal - square) * METRES_A_SQUARE,
    }


def _swum(rules: SwimmingRules, square: int) -> Question:
    facts = _swim_facts(rules, square)
    return Question(
        _("A swimmer has gone %(so_far)s. How far is that?") % facts,
        Exact(square * METRES_A_SQUARE, _("metres"), metres=_METRE),
        _("A length is %(length)d metres. Add %(each)d metres for each extra square.") % facts,
        _("%(sum)s = %(swum)d metres.") % facts,
        pictures.lane(rules, square),
    )


def _still_to_swim(rules: SwimmingRules, square: int) -> Question:
    facts = _swim_facts(rules, square)
    return Question(
        _("The race is %(race)d metres. After %(so_far)s, how far is left?") % facts,
        Exact((rules.goal - square) * METRES_A_SQUARE, _("metres"), metres=_METRE),
        _("First work out how far the swimmer has gone. Take that from %(race)d.") % facts,
        _("%(sum)s = %(swum)d metres so far. %(race)d − %(swum)d = %(left)d metres left.") % facts,
        pictures.lane(rules, square),
    )


def _squares_swum(rules: SwimmingRules, square: int) -> Question:
    facts = _swim_facts(rules, square)
    return Question(
        _("A swimmer has gone %(swum)d metres. How many squares is that altogether?") % facts,
        Exact(square, _("squares")),
        _("How many lots of %(each)d make %(swum)d?") % facts,
        _("%(swum)d ÷ %(each)d = %(square)d. That is %(so_far)s.") % facts,
        pictures.lane(rules, square),
    )
