"""The core's refusals in words."""

from django.utils.translation import gettext as _

from races.core.refusals import Refusal


def reason(refusal: Refusal) -> str:
    """What is wrong, for beside the field at fault."""
    sentences = {
        "out_of_range": _("%(value)s is not from %(low)s to %(high)s."),
        "not_a_number": _("“%(value)s” is not a whole number."),
        "not_a_choice": _("“%(value)s” is not one of the choices: %(choices)s."),
        "backwards_range": _("%(low)s-%(high)s runs backwards. Put the lower square first."),
        "pace_count": _("A chart needs %(needed)s numbers, for totals 2 to 12, not %(count)s."),
        "too_long": _("That is too long. The most is %(most)s characters."),
        "unknown_option": _("There is no such option in %(game)s."),
        "unknown_version": _("These rules were saved by a newer Dice Races (format %(version)s)."),
        "stuck": _("A racer could be stuck for ever on square %(square)s: no roll moves on."),
        "trapped": _(
            "A racer could go round for ever: from square %(square)s there is no way to the finish."
        ),
        "no_exact_finish": _(
            "A racer could be stuck for ever on square %(square)s: "
            "no roll from there fits an exact finish."
        ),
        "not_a_jump": _("“%(value)s” is not a jump. Write 5:13 to go from square 5 to square 13."),
        "jump_to_itself": _("The jump from square %(square)s must lead to another square."),
        "two_jumps": _("Two jumps start on square %(square)s. Keep one of them."),
        "too_many_jumps": _(
            "That is %(count)s short cuts and wrong turns. The most is %(most)s altogether."
        ),
        "jump_on_water": _("Square %(square)s has both water and a jump. Move one of them."),
        "rest_on_water": _("Square %(square)s has both water and a rest. Move one of them."),
        "rest_on_jump": _("Square %(square)s has both a jump and a rest. Move one of them."),
        "too_many_laps": _(
            "A race would take more than %(most)s turns on average. "
            "The wrong turn on square %(square)s sends racers back most often."
        ),
        "too_many_rests": _(
            "A race would take more than %(most)s turns on average. "
            "The rest on square %(square)s holds racers up most often."
        ),
        "slow_exact_finish": _(
            "A race would take more than %(most)s turns on average. "
            "Racers wait longest for an exact finish on square %(square)s."
        ),
        "deep_trap": _(
            "Square %(square)s is a trap: from there, a racer would need more than %(most)s turns "
            "on average. Take away a wrong turn."
        ),
        "too_slow": _(
            "A race would take about %(mean)s turns, and the most is %(most)s. "
            "Choose a shorter race or a faster chart."
        ),
    }
    return _printable(sentences[refusal.code] % refusal.values)


def explain(refusal: Refusal) -> str:
    """One line that names the option at fault, if there is one, and says what is wrong."""
    if refusal.option is None:
        return reason(refusal)
    return _("%(option)s: %(reason)s") % {
        "option": _printable(refusal.option),
        "reason": reason(refusal),
    }


def _printable(text: str) -> str:
    # What was typed is quoted back, and may hold line breaks or control characters.
    return "".join(letter if letter.isprintable() else " " for letter in text)
