"""Rule sets by name."""

from django.utils.translation import gettext as _

from races.core.rules import Rules
from races.games import game_of


def rules_title(rules: Rules) -> str:
    return f"{game_of(rules).title}, {game_of(rules).summary(rules)}"


def spelled_options(rules: Rules) -> str:
    """Two rule sets can share a title, but never this."""
    return " ".join(f"{name}={text}" for name, text in rules.changes().items()) or _("standard")
