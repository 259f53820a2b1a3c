"""One of a lesson's two groups."""

from typing import Any, NamedTuple

from django import forms

from races.core.rules import Rules

FIRST, SECOND = SIDES = 0, 1


class RaceGroup(NamedTuple):
    # Stored as the `group` of a seat, a race and a result.
    side: int
    name: str
    rules: Rules

    @property
    def tint(self) -> str:
        return ("is-first", "is-second")[self.side]

    @property
    def marked_name(self) -> str:
        """With the shape of its dots, for where there is no colour."""
        return f"{'●■'[self.side]} {self.name}"


def raced_in(group: RaceGroup | None) -> dict[str, Any]:
    """The fields that make a result this group's for good."""
    return {"group": group.side, "own_rules": group.rules} if group else {}


def side_field(*, required: bool = False) -> forms.Field:
    return forms.TypedChoiceField(
        choices=[(side, side) for side in SIDES], coerce=int, empty_value=None, required=required
    )
