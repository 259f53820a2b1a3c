"""Racers' names: reading a typed or pasted list, and telling namesakes apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from races.models.races import LONGEST_NAME
from races.names import BULLET, tidy

_LONGEST_LIST = 20_000
# A longer name would have to shrink until nobody at the back could read it.
_LONGEST_SHOWN = 20


class Comma(StrEnum):
    ASK = "ask"
    BETWEEN = "between"
    INSIDE = "inside"


class RacersForm(forms.Form):
    """One name a line, or commas between them. Show it with `races/play/names.html`."""

    # Not a CharField, which would refuse a whole pasted list for one stray NUL.
    names = forms.Field(
        help_text=gettext_lazy("One name on each line, or commas between them."),
        widget=forms.Textarea(
            {"rows": 7, "autocomplete": "off", "autocapitalize": "words", "spellcheck": "false"}
        ),
        error_messages={"required": gettext_lazy("Type at least one name.")},
    )
    # What a comma means where every line could be "Surname, Name". Unsaid, it is inside a name.
    commas = forms.ChoiceField(choices=[(comma, comma) for comma in Comma], required=False)

    field_order = ["commas"]
    asks_about_commas = False

    def clean_names(self) -> list[str]:
        text, meaning = self.cleaned_data["names"], self.cleaned_data.get("commas")
        if len(text) > _LONGEST_LIST:
            raise forms.ValidationError(_("That is too much text. Paste only the names."))
        lines = [line for line in text.splitlines() if line.strip(" \t,;")]
        between = r"[,;\t]" if len(lines) == 1 else r"[,;]"
        split = [[*filter(str.strip, re.split(between, line))] for line in lines]
        pairs = [line for line, parts in zip(lines, split, strict=True) if len(parts) == 2]
        is_unclear = len(pairs) > 1 and max(map(len, split)) == 2
        if is_unclear and meaning == Comma.ASK:
            self.asks_about_commas = True
            question = _("Is “%s” one person or two? Choose below, then try again.")
            raise forms.ValidationError(question % Truncator(pairs[0].strip()).chars(LONGEST_NAME))
        is_inside = meaning == Comma.INSIDE or (is_unclear and not meaning)
        typed = lines if is_inside else [part for parts in split for part in parts]
        if not typed:
            raise forms.ValidationError(self.fields["names"].error_messages["required"])
        return [_clean(number, part) for number, part in enumerate(typed, 1)]


def _clean(number: int, typed: str) -> str:
    name = BULLET.sub("", tidy(typed)).strip(" ,;")
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise forms.ValidationError(_("Name %d is blank. Type a name or take it out.") % number)
    if len(name) > LONGEST_NAME:
        raise forms.ValidationError(
            _("“%(start)s…” is too long. A name can have up to %(most)d letters.")
            % {"start": name[:20], "most": LONGEST_NAME}
        )
    return name


def shortened(name: str) -> str:
    """Cut after a whole word, if that leaves enough to know the racer by."""
    if len(name) <= _LONGEST_SHOWN:
        return name
    cut = Truncator(name).chars(_LONGEST_SHOWN, "…")
    words = cut.rpartition(" ")[0]
    return f"{words}…" if cut != name and len(words) >= _LONGEST_SHOWN // 2 else cut


def told_apart(names: Sequence[str]) -> list[str]:
    """Two Sams become Sam (1) and Sam (2), in the order listed."""
    uses = Counter(name.casefold() for name in names)
    taken, shown = set(uses), []
    for name in names:
        label, number = name, 0
        while uses[name.casefold()] > 1 and label.casefold() in taken:
            number += 1
            label = f"{name} ({number})"
        taken.add(label.casefold())
        shown.append(label)
    return shown
