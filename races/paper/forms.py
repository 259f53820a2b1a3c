"""Choosing which sheets to print."""

from collections.abc import Sequence
from urllib.parse import urlencode

from django import forms

from races.paper.kit import KitSheet


class KitForm(forms.Form):
    """A link with no `sheet` gets the usual ones. The page sends a blank one, to mean none."""

    sheet = forms.MultipleChoiceField()
    names = forms.CharField()
    large = forms.CharField()

    def with_names(self) -> bool:
        return bool(self["names"].data == "1")

    def is_large(self) -> bool:
        return bool(self["large"].data == "1")

    def query(self) -> str:
        """What a link needs to choose the same sheets."""
        return urlencode(
            {"sheet": self["sheet"].data, "large": ["1"] * self.is_large()}, doseq=True
        )

    def choose_from(self, sheets: Sequence[KitSheet]) -> list[KitSheet]:
        asked = set(self["sheet"].data or (each.slug for each in sheets if each.is_usual)) - {""}
        self.boxes = [(sheet, sheet.slug in asked) for sheet in sheets]
        self.has_unknown = not asked <= {sheet.slug for sheet in sheets}
        return [sheet for sheet, is_ticked in self.boxes if is_ticked]
