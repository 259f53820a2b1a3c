"""Filters and tags that any page may use."""

import re
from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from races import figures
from races.core.rules import Rules
from races.drawing import rule_pictures
from races.drawing.dice import die
from races.drawing.shapes import line_art
from races.games import GAMES, game_of
from races.games.game import Reminder

register = template.Library()
register.filter("decimal", figures.decimal)
register.filter("brief", figures.brief)
register.filter("listed", figures.listed)
register.filter("percent", figures.percent)
register.filter("game", game_of)
register.simple_tag(die)
register.simple_tag(figures.decimal_mark)
register.simple_tag(lambda: list(GAMES.values()), name="all_games")


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    """A symbol from `img/icons.svg`. It is decoration: words go beside it."""
    markup = '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(markup, static("img/icons.svg"), name)


@register.simple_tag
def languages() -> list[tuple[str, str, bool]]:
    """Each one's code and own name, and whether it is the reader's."""
    current = get_language()
    return [(code, name, code == current) for code, name in settings.LANGUAGES]


@register.filter
def unbroken(text: object) -> str:
    """Keep a range or a sum on one line. For pages only: exports and consoles get plain text."""
    words = re.sub(r"(?<=\d)–(?=\d)", "–\N{WORD JOINER}", str(text))
    return re.sub(r"(?<=\d) \+ (?=\d)", "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}", words)


@register.filter
def summary(rules: Rules) -> str:
    return unbroken(game_of(rules).summary(rules))


@register.filter
def reminders(rules: Rules) -> list[str]:
    return [unbroken(line) for line in game_of(rules).reminders(rules)]


@register.filter
def pictured_rules(rules: Rules) -> list[Reminder]:
    return game_of(rules).pictured_rules(rules)


@register.filter
def whole_card(rules: Rules) -> list[Reminder]:
    """The rules in force, and the two on which every class's results depend."""
    return [
        *pictured_rules(rules),
        Reminder(_("Everyone finishes."), rule_pictures.EVERYONE_FINISHES),
        Reminder(_("Count every turn, even if you do not move."), rule_pictures.COUNT_EVERY_TURN),
    ]


@register.inclusion_tag("components/pace_chart.html")
def pace_chart(
    rules: Rules,
    lit: int | None = None,
    ways: bool = False,
    pictured: bool = False,
    on_paper: bool = False,
) -> dict[str, Any]:
    """The game's chart. `lit` is a total whose row lights up."""
    game = game_of(rules)

    def shown(picture: SafeString) -> SafeString:
        return line_art(picture) if on_paper else picture

    rows = [
        {
            "pace": pace,
            "totals": figures.listed(pace.totals),
            "words": game.pace_words[pace.name],
            "lit": lit in pace.totals,
            "picture": shown(rule_pictures.paces(pace.squares, max(rules.pace)))
            if pictured
            else "",
        }
        for pace in rules.chart()
    ]
    dice = shown(rule_pictures.TWO_DICE) if pictured else ""
    return {"heading": game.pace_heading, "rows": rows, "ways": ways, "dice": dice}
