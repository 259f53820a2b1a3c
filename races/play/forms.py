"""Setting a race up, and moving it on."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from races.core.dice import FACES
from races.core.formats import MOST_IN_HEATS
from races.core.referee import Faces
from races.core.rules import Rules
from races.games import game_of
from races.models.races import Format
from races.play.racer_names import RacersForm
from races.play.writes import Move

MOST_IN_A_DRAW = 200


class FormatForm(forms.Form):
    """How a race is staged. Show it with `races/play/format.html`."""

    format = forms.ChoiceField(choices=Format, initial=Format.SINGLE)
    pacemaker = forms.BooleanField(required=False)

    def __init__(self, rules: Rules, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.rules = rules
        self.game = game_of(rules)

    def tiles(self) -> list[tuple[Format, str]]:
        most = self.rules.most_racers
        return [
            (Format.SINGLE, _("Up to %d racers") % most),
            (Format.RELAY, _("Teams of %d") % self.game.team_size),
            (Format.HEATS, _("%(few)d to %(most)d") % {"few": most + 1, "most": MOST_IN_HEATS}),
        ]

    def clean_pacemaker(self) -> bool:
        return bool(self.cleaned_data["pacemaker"] and self.rules.pacemaker_squares)

    def clean_format(self) -> Format:
        chosen = Format(self.cleaned_data["format"])
        if chosen is Format.RELAY and (reason := self.game.why_no_relay(self.rules)):
            raise forms.ValidationError(reason)
        return chosen

    def most_racers(self, chosen: Format) -> int:
        if chosen is Format.HEATS:
            return MOST_IN_HEATS
        return self.rules.most_racers * (self.game.team_size if chosen is Format.RELAY else 1)

    def why_not(self, chosen: Format, count: int) -> str | None:
        """What is wrong with this many racers, if anything."""
        team, most = self.game.team_size, self.most_racers(chosen)
        numbers = {"count": count, "most": most, "team": team, "one": self.rules.most_racers}
        if count > most:
            words = {
                Format.SINGLE: _(
                    "That is %(count)d racers, and one race holds %(most)d. "
                    "Choose “Heats and a final”, or leave some out."
                ),
                Format.RELAY: _("That is %(count)d racers, and a relay holds %(most)d."),
                Format.HEATS: _("That is %(count)d racers, and heats hold %(most)d."),
            }
            return words[chosen] % numbers
        if chosen is Format.RELAY and count % team:
            needs = _("A relay needs full teams of %(team)d. Add %(more)d more.")
            return needs % {"team": team, "more": -count % team}
        if chosen is Format.HEATS and count <= self.rules.most_racers:
            few = _("Heats need more than %(one)d racers. For %(count)d, choose “One race”.")
            return few % numbers
        return None


class RaceForm(FormatForm, RacersForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["names"].label = _("Who is racing?")

    def clean(self) -> None:
        if self.errors:
            return
        if reason := self.why_not(self.cleaned_data["format"], len(self.cleaned_data["names"])):
            self.add_error("names", reason)


class DrawForm(RacersForm):
    group = forms.IntegerField(
        label=gettext_lazy("How many in each race?"),
        help_text=gettext_lazy("Leave this empty for one start order."),
        min_value=1,
        max_value=MOST_IN_A_DRAW,
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["names"].label = _("Names in the hat")

    def clean_names(self) -> list[str]:
        names = super().clean_names()
        if not 2 <= len(names) <= MOST_IN_A_DRAW:
            raise forms.ValidationError(
                _("A draw needs 2 to %(most)d names. You have %(count)d.")
                % {"most": MOST_IN_A_DRAW, "count": len(names)}
            )
        return names


class LikeForm(forms.Form):
    """A link from a race to the next: it names the race, so that no name is in the address."""

    like = forms.UUIDField()


class AgainForm(forms.Form):
    version = forms.IntegerField(min_value=0)


class MoveForm(forms.Form):
    move = forms.TypedChoiceField(
        choices=[(move.value, move.value) for move in Move], coerce=Move, widget=forms.HiddenInput
    )
    version = forms.IntegerField(min_value=0)
    # How many the screen has drawn. Counters glide through the rest.
    steps = forms.IntegerField(min_value=0, required=False)

    @property
    def faces(self) -> Faces:
        return ()


class RealMoveForm(MoveForm):
    first = forms.IntegerField(min_value=FACES[0], max_value=FACES[-1], required=False)
    second = forms.IntegerField(min_value=FACES[0], max_value=FACES[-1], required=False)

    @property
    def faces(self) -> Faces:
        return tuple(filter(None, (self.cleaned_data["first"], self.cleaned_data["second"])))


class StrokeForm(forms.Form):
    racer = forms.IntegerField(min_value=0, max_value=MOST_IN_HEATS)
    stroke = forms.CharField()
