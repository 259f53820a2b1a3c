"""Choosing which sheets to print."""

from collections.abc import Sequence

from django.http import QueryDict

from races.paper.kit import Sheet


class Choice:
    """A link with no `sheet` gets the usual ones. The form sends a blank one, to mean none."""

    def __init__(self, sheets: Sequence[Sheet], query: QueryDict) -> None:
        usual = [sheet.slug for sheet in sheets if sheet.is_usual]
        asked = set(query.getlist("sheet", usual)) - {""}
        self.boxes = [(sheet, sheet.slug in asked) for sheet in sheets]
        self.sheets = [sheet for sheet, is_ticked in self.boxes if is_ticked]
        # What a link needs to choose the same sheets.
        self.query = QueryDict(mutable=True)
        self.query.setlist("sheet", query.getlist("sheet"))
        self.has_unknown = len(self.sheets) < len(asked)
