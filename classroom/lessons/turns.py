"""Reads a number of turns. Only the impossible is refused; the rare is asked about."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from races.core.odds import odds_for
from races.core.rules import MOST_TURNS, Rules
from races.core.whole_numbers import whole_number

RARE = 0.001


def read_turns(typed: str) -> int:
    text = typed.strip()
    if not text:
        raise ValidationError(_("Tap in the number of turns first."))
    if not text.isdecimal():
        raise ValidationError(_("Turns are whole numbers. Use the digits 0 to 9 only."))
    if (turns := whole_number(text)) is None or turns > MOST_TURNS:
        raise ValidationError(_("That is too many turns. The most we take is %d.") % MOST_TURNS)
    return turns


def read_guess(typed: str) -> int:
    turns = read_turns(typed)
    if not turns:
        raise ValidationError(_("A race takes at least 1 turn. Have another guess."))
    return turns


def read_result(typed: str, rules: Rules) -> int:
    turns, odds = read_turns(typed), odds_for(rules)
    if turns < odds.fastest:
        raise ValidationError(
            _("Nobody can finish in %(turns)d. The fastest race takes %(fastest)d. Count again?")
            % {"turns": turns, "fastest": odds.fastest}
        )
    if not odds.possible(turns):
        raise ValidationError(_("With our rules no race takes %d turns. Count again?") % turns)
    return turns


def doubt(turns: int, rules: Rules) -> str:
    """The question to ask about a result this rare, or nothing."""
    odds = odds_for(rules)
    if odds.at_most(turns) < RARE:
        return _("%d is amazingly fast! Did you count every turn? Are you sure?") % turns
    if odds.at_least(turns) < RARE:
        return _("%d is a very long race! It can happen. Are you sure?") % turns
    return ""
