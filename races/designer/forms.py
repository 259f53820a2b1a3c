"""One edit, as the designer's script sends it along with the design."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from races.core.dice import TOTALS
from races.core.options import LONGEST_PACE
from races.designer import edits
from races.designer.design import Design
from races.designer.edits import Edited

RUBBER = "rubber"


class EditForm(forms.Form):
    """`act` says what to do and `tool` what is in hand. With no act, the design is only shown."""

    act = forms.CharField(required=False)
    tool = forms.CharField(required=False)
    square = forms.IntegerField(min_value=0, required=False)
    held = forms.IntegerField(min_value=0, required=False)
    total = forms.IntegerField(min_value=TOTALS[0], max_value=TOTALS[-1], required=False)
    move = forms.IntegerField(min_value=0, max_value=LONGEST_PACE, required=False)
    # An option, `name`, or a variation.
    on = forms.CharField(required=False)
    to = forms.CharField(required=False)

    def __init__(self, design: Design, sent: Mapping[str, Any]) -> None:
        super().__init__(sent)
        self.design = design

    def edited(self) -> Edited:
        design = self.design
        tools = {tool.slug: tool for tool in design.tools}
        variations = {variation.slug: variation for variation in design.game.variations}
        match self.cleaned_data if self.is_valid() else {}:
            case {"act": "tap", "square": int(square), "tool": tool} if tool == RUBBER:
                return edits.rub_out(design, square)
            case {"act": "tap", "square": int(square), "tool": tool, "held": held} if tool in tools:
                return edits.tap(design, tools[tool], square, held)
            case {"act": "move", "total": int(total), "move": int(move)}:
                return edits.set_move(design, total, move)
            case {"act": "set", "on": "name", "to": name}:
                return Edited(design.changed({"name": name}))
            case {"act": "set", "on": option, "to": text} if option in design.kinds:
                return edits.set_option(design, option, text)
            case {"act": "add", "on": slug} if slug in variations:
                return edits.add_variation(design, variations[slug])
            case {"act": "drop", "on": slug} if slug in variations:
                return edits.drop_variation(design, variations[slug])
            case {"act": "restart"}:
                return edits.start_again(design)
            case {"act": "undo"}:
                # The script keeps the earlier designs, and has sent the one to go back to.
                return Edited(design, _("Undone."))
            case {"act": ""}:
                return Edited(design)
        return Edited(design, _("That did not work. Nothing has changed."), is_warning=True)
