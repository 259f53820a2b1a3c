"""A model field that holds a rules value, as JSON in one spelling."""

import json
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from django.db import models

from races.core.refusals import Refusal
from races.core.rules import Rules
from races.games import GAMES

FORMAT_VERSION = 1
# Format 1 always spells these out. Any later option is stored only when it is not at its default,
# so that adding one leaves the text of every older rule set as it is. Never add to this.
_ALWAYS_SPELLED = {
    "marathon": ("length", "finish", "water", "wall", "hills", "second-wind", "pace"),
    "swimming": ("pool", "lengths", "fast-start", "false-start", "pace"),
}

# What a model's attribute takes and gives: `Rules`, or with null=True, `Rules | None`.
_Set = TypeVar("_Set", contravariant=True)
_Get = TypeVar("_Get", covariant=True)

if TYPE_CHECKING:
    _Field = models.Field
else:

    class _Field(models.Field, Generic[_Set, _Get]):
        pass


def dump_rules(rules: Rules) -> str:
    spelled = rules.options()
    options = {name: spelled[name] for name in _ALWAYS_SPELLED.get(rules.game, ())}
    stored = {"version": FORMAT_VERSION, "game": rules.game, "options": options | rules.changes()}
    return json.dumps(stored, sort_keys=True, separators=(",", ":"))


@lru_cache(maxsize=256)
def load_rules(text: str) -> Rules:
    stored = json.loads(text)
    if stored["version"] != FORMAT_VERSION:
        raise Refusal("unknown_version", version=stored["version"])
    return GAMES[stored["game"]].rules(stored["options"])


class RulesField(_Field[_Set, _Get]):
    """Equal rules are equal text, so `filter(rules=...)` finds them on any database."""

    _pyi_private_set_type: Rules
    _pyi_private_get_type: Rules

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *_: Any) -> Rules | None:
        return self.to_python(value)

    def to_python(self, value: Rules | str | None) -> Rules | None:
        return load_rules(value) if isinstance(value, str) else value

    def get_prep_value(self, value: Rules | str | None) -> str | None:
        return dump_rules(value) if isinstance(value, Rules) else value

    def value_to_string(self, obj: models.Model) -> str:
        return self.get_prep_value(getattr(obj, self.attname)) or ""
