"""The one form that chooses rules, for the odds page, a race, a lesson or a printable kit."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple, Self
from urllib.parse import urlencode

from django import forms
from django.utils.datastructures import MultiValueDict
from django.utils.translation import pgettext

from races.core.dice import TOTALS
from races.core.odds import check_playable
from races.core.options import LONGEST_PACE, SWITCH_WORDS, Switch
from races.core.refusals import Refusal
from races.core.rules import Rules
from races.designer.design import Design
from races.designer.edits import add_variation
from races.games import game_named
from races.games.game import Game, Variation, Wording
from races.names import LONGEST_DESIGN_NAME, design_name, named_query
from races.refusals import reason


class _Switch(forms.CheckboxInput):
    """Sends 1, as a link does, and leaves the core to judge whatever comes back."""

    def __init__(self) -> None:
        super().__init__({"value": "1"}, lambda text: SWITCH_WORDS.get(str(text).lower(), False))

    def format_value(self, value: Any) -> None:
        return None

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        return data.get(name)


class _Tile(NamedTuple):
    variation: Variation
    # What the script puts in the fields when the tile is tapped, as JSON.
    fields: str
    is_chosen: bool


class RulesForm(forms.Form):
    """Reads a link's query as well as its own fields, and ignores any that are not options.

    Show it inside a <form> with `{% include "races/rules_form.html" with form=... %}`.
    """

    rules: Rules
    longest_name = LONGEST_DESIGN_NAME
    pace_choices = [str(squares) for squares in range(LONGEST_PACE + 1)]

    def __init__(self, game: Game[Any], data: Mapping[str, Any] | None = None) -> None:
        self.game = game
        self._options = game.wordings()
        self.typed = self._filled(self._given(data or {}))
        # It goes along with the rules, but is no part of them.
        self.design_name = self.typed["name"]
        bound = None if data is None else self.typed
        super().__init__(bound, initial=self.typed, auto_id=f"{game.slug}-%s")
        for name, option in self._options.items():
            self.fields[name] = self._field(name, option)
        self.fields["pace"] = forms.CharField(
            label=pgettext("table of totals and moves", "Chart"), required=False
        )

    @classmethod
    def from_link(cls, query: Mapping[str, Any]) -> Self:
        """For a link that names its game too."""
        return cls(game_named(query.get("game")), query)

    def clean(self) -> None:
        if self.errors:
            return
        try:
            rules = self.game.rules(self.cleaned_data)
            check_playable(rules)
        except Refusal as refusal:
            self.add_error(refusal.option, reason(refusal))
        else:
            self.rules = rules

    def tiles(self) -> list[_Tile]:
        chosen = self.variation
        return [
            _Tile(variation, json.dumps(self._filled(variation.options)), variation == chosen)
            for variation in self.game.variations
        ]

    @property
    def variation(self) -> Variation | None:
        """The named variation that the fields spell, if any."""
        if not self.is_bound:
            return self.game.variations[0]
        changes = self.rules.changes() if self.is_valid() and not self.design_name else None
        return next((v for v in self.game.variations if v.options == changes), None)

    @property
    def refused(self) -> forms.BoundField | None:
        return next((field for field in self if field.errors), None)

    @property
    def query(self) -> str:
        """For a link. Refused rules go on as typed, to be refused again, never as other rules."""
        if self.is_valid():
            return named_query(self.rules.query, self.design_name)
        return urlencode({"game": self.game.slug, **self.typed}, safe=",")

    @property
    def names(self) -> str:
        """For the `data-carries` of a link that takes these rules along."""
        return " ".join([*self.fields, "name"])

    def option_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._options]

    def pace_boxes(self) -> list[tuple[int, str]]:
        """Each total with its squares. What a box cannot show gives way to the usual chart."""
        typed = [part.strip() for part in self.typed["pace"].split(",")]
        boxes = {total: str(n) for total, n in zip(TOTALS, self.game.standard.pace, strict=True)}
        boxes |= {t: n for t, n in zip(TOTALS, typed, strict=False) if n in self.pace_choices}
        return list(boxes.items())

    def _given(self, sent: Mapping[str, Any]) -> Mapping[str, str]:
        given = {name: str(sent[name]) for name in [*self._options, "name"] if name in sent}
        boxes = sent.getlist("pace") if isinstance(sent, MultiValueDict) else [sent.get("pace", "")]
        given["pace"] = ",".join(boxes)
        # With no script to fill the fields in, a newly tapped tile overrules another tile's.
        shown = sent.get("variation-shown")
        tapped = (v for v in self.game.variations if sent.get("variation") == v.slug != shown)
        if not (variation := next(tapped, None)):
            return given
        if shown != "" or not variation.options:
            return variation.options
        design = Design(self.game, given)
        mixed = add_variation(design, variation)
        if design.unread or mixed.is_warning:
            # Nothing may be lost without a word, so the form is left to refuse what does not fit.
            return {**given, **variation.options}
        return {**mixed.design.texts, "name": design.name}

    def _filled(self, given: Mapping[str, str]) -> dict[str, str]:
        """Text for every field. Those that follow other options stay blank, so that they can."""
        blank = {name: "" for name, option in self._options.items() if option.if_blank}
        typed = {name: text.strip().lower() for name, text in given.items() if text.strip()}
        name = design_name(given.get("name", ""))
        return {**self.game.standard.options(), **blank, **typed, "name": name}

    def _field(self, name: str, option: Wording) -> forms.CharField:
        widget: forms.Widget
        if isinstance(self.game.rules_type.declared()[name], Switch):
            widget = _Switch()
        elif option.choices:
            widget = forms.Select(choices=option.choices)
        elif option.if_blank:
            widget = forms.TextInput({"placeholder": option.if_blank, "autocapitalize": "none"})
        else:
            widget = forms.TextInput({"inputmode": "numeric"})
        widget.attrs["autocomplete"] = "off"
        return forms.CharField(
            label=option.label, help_text=option.help, widget=widget, required=False
        )
