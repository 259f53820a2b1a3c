"""The rules card's pages: one if all fits, and more for large print or a crowded course."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Any

from races.core.rules import Rules
from races.drawing import rule_pictures
from races.drawing.shapes import line_art
from races.games import game_of
from races.games.game import Reminder

# What fits between the chart and "Who wins?": at full size, and smaller in two columns.
_ROOMY_RULES, _ROOMY_LETTERS, _SNUG_LETTERS = 4, 105, 100
# On a page of their own, in lines: its height, and the least that a rule and its picture take.
_LINES, _LARGE_LINES, _PICTURE = 34, 26, 4
# Letters to a line beside a picture, and under one.
_LETTERS, _LARGE_LETTERS = (48, 72), (30, 54)
# The example on the card rolls a 3 and a 4.
_EXAMPLE_TOTAL = 7


def rules_card(rules: Rules, large: bool = False) -> list[dict[str, Any]]:
    game = game_of(rules)
    reminders = [one._replace(picture=line_art(one.picture)) for one in game.pictured_rules(rules)]
    opening = {
        "roll": line_art(rule_pictures.roll_and_move(rules.pace_of(_EXAMPLE_TOTAL).squares)),
        "mascots": [line_art(game.art.mascot(look)) for look in range(4)],
    }
    ending = {
        "tie": line_art(rule_pictures.HIGHEST_TOTAL_WINS),
        "everyone": line_art(rule_pictures.EVERYONE_FINISHES),
        "every_turn": line_art(rule_pictures.COUNT_EVERY_TURN),
    }
    if large:
        middle = _shared_out(reminders, _LARGE_LINES, _LARGE_LETTERS)
        return [opening, *({"reminders": page} for page in middle), ending]
    longest = max(len(one.words) for one in reminders)
    if len(reminders) <= _ROOMY_RULES and longest <= _ROOMY_LETTERS:
        return [opening | ending | {"reminders": reminders}]
    if longest <= _SNUG_LETTERS:
        return [opening | ending | {"reminders": reminders, "is_snug": True}]
    middle = _shared_out(reminders, _LINES, _LETTERS)
    return [opening | ending, *({"reminders": page} for page in middle)]


def _shared_out(
    reminders: Sequence[Reminder], room: int, letters: tuple[int, int]
) -> Iterator[list[Reminder]]:
    beside, under = letters
    page: list[Reminder] = []
    used = 0
    for one in reminders:
        if one.is_long:
            lines = _PICTURE + ceil(len(one.words) / under)
        else:
            lines = max(_PICTURE, ceil(len(one.words) / beside) + 1)
        if page and used + lines > room:
            yield page
            page, used = [], 0
        page.append(one)
        used += lines
    yield page
