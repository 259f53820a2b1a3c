"""The preview's form for reading a list another way."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from classroom.class_lists.files import open_list
from classroom.class_lists.grouping import class_key
from classroom.class_lists.layouts import Layout
from classroom.class_lists.names import bare, could_be_name
from classroom.class_lists.reading import Choices, Reading, read
from classroom.class_lists.sheets import Sheet
from classroom.classes.alphabets import ALPHABETS, Spelling, spellings

_EVERY_CELL = "every"
_MOST_SKIPPED_SHOWN = 200


def read_as_chosen(
    source: bytes | str, posted: QueryDict, class_name: str
) -> tuple[Reading, "ChoicesForm"]:
    """Choices that were made about another list, sheet or alphabet are dropped."""
    content = source if isinstance(source, bytes) else source.encode(errors="replace")
    mark = salted_hmac("class list source", content, algorithm="sha256").hexdigest()[:16]
    sent = _SentChoices(posted)
    sent.full_clean()
    said = sent.cleaned_data if sent.cleaned_data.get("about", "").startswith(mark) else {}
    sheets = open_list(source, said.get("encoding", ""))
    choices = Choices(said["sheet"] if said.get("sheet") in range(len(sheets)) else None)
    reading = read(sheets, choices)
    encoding = sheets[0].encoding
    about = f"{mark}:{reading.sheet}" + (f":{encoding}" if encoding else "")
    usual = choices
    if said.get("about") == about:
        choices = _chosen(said, reading, choices)
    elif len(reading.groups) > 1 and class_key(class_name) in map(class_key, reading.groups):
        # Until the teacher says otherwise, 5B takes only 5B from a whole school's list.
        choices = replace(choices, group=class_name)
    if choices != usual:
        reading = read(sheets, choices)
    offered = spellings(content, encoding) if encoding else []
    return reading, ChoicesForm(sheets, reading, choices, about, offered)


class _RowNumbersField(forms.TypedMultipleChoiceField):
    def valid_value(self, value: Any) -> bool:
        return True


class _SentChoices(forms.Form):
    """A choice that makes no sense is left out of `cleaned_data`, and the reader decides."""

    about = forms.CharField()
    encoding = forms.ChoiceField(choices=ALPHABETS)
    sheet = forms.IntegerField()
    given = forms.IntegerField()
    family = forms.IntegerField()
    group_column = forms.IntegerField()
    group = forms.CharField(max_length=1000)
    swap = forms.BooleanField()
    rescued = _RowNumbersField(coerce=int)

    def clean(self) -> None:
        if self["given"].data == _EVERY_CELL:
            self.cleaned_data["given"] = _EVERY_CELL


def _chosen(said: dict[str, Any], usual: Reading, choices: Choices) -> Choices:
    given, family, group_column = (
        said[field] if said.get(field) in range(len(usual.headings)) else None
        for field in ("given", "family", "group_column")
    )
    layout = Layout(given, () if family is None or family == given else (family,))
    if said.get("given") == _EVERY_CELL:
        layout = Layout(every_cell=True)
    is_usual = layout == Layout() or _columns(layout) == _columns(usual.layout)
    return replace(
        choices,
        layout=None if is_usual else layout,
        swap="swap" in said,
        group_column=None if group_column == usual.group_column else group_column,
        group=said.get("group", ""),
        rescued=frozenset(said.get("rescued", ())),
    )


def _columns(layout: Layout) -> tuple[int | str | None, int | None]:
    return _EVERY_CELL if layout.every_cell else layout.given, next(iter(layout.family), None)


class ChoicesForm(forms.Form):
    """Only shown, never bound: it always states how the list has just been read."""

    use_required_attribute = False

    def __init__(
        self,
        sheets: Sequence[Sheet],
        reading: Reading,
        choices: Choices,
        about: str,
        offered: list[Spelling],
    ) -> None:
        given, family = _columns(reading.layout)
        super().__init__(
            initial={
                "sheet": reading.sheet,
                "group": reading.group,
                "given": given,
                "family": family,
                "group_column": reading.group_column,
                "swap": choices.swap,
            }
        )
        self.about, self.rescued = about, choices.rescued
        self.spellings = offered
        self.is_open = bool(
            (reading.problem and not reading.groups)
            or reading.layout.doubt
            or choices.swap
            or choices.layout
        )
        listed = sorted(
            [*reading.rescued, *reading.skipped[:_MOST_SKIPPED_SHOWN]],
            key=lambda entry: entry.row.number,
        )
        self.skipped, self.unshown = listed, len(reading.skipped[_MOST_SKIPPED_SHOWN:])
        labels = _labels(sheets[reading.sheet], reading)
        columns = list(enumerate(labels))
        layout = reading.layout
        taken = dict.fromkeys((layout.given, layout.particle, *layout.family, layout.known_as))
        self.taken = [labels[at] for at in taken if at is not None and len(labels) > 1]
        none = ("", _("None"))
        if len(sheets) > 1:
            self._select("sheet", _("Sheet"), list(enumerate(sheet.title for sheet in sheets)))
        if len(reading.groups) > 1:
            groups = [(group, f"{group} ({count})") for group, count in reading.groups.items()]
            unpicked = _("Choose a class") if reading.needs_a_class else _("Everyone")
            self._select("group", _("Which class?"), [("", unpicked), *groups])
        if len(columns) > 1 or given is None:
            every = (_EVERY_CELL, _("Every cell is a pupil"))
            self._select(
                "given", _("First name or whole name"), [none] * (given is None) + [*columns, every]
            )
            self._select("family", _("Surname"), [none, *columns])
            self._select(
                "group_column",
                _("Column of classes"),
                [none] * (reading.group_column is None) + [*columns],
            )
        self.fields["swap"] = forms.BooleanField(label=_("Swap first names and surnames"))

    def _select(self, name: str, label: str, options: Sequence[tuple[int | str, str]]) -> None:
        self.fields[name] = forms.ChoiceField(label=label, choices=options)


def _labels(sheet: Sheet, reading: Reading) -> list[str]:
    """A column's heading, or else its number and an example that is no birthday or address."""
    labels = []
    middle = sheet.rows[len(sheet.rows) // 2]
    for column, heading in enumerate(reading.headings):
        label = heading[:40] or _("Column %(number)d") % {"number": column + 1}
        example = bare(middle.cell(column))[:20]
        is_shown = not heading and could_be_name(example) and not any(map(str.isdigit, example))
        labels.append(f"{label} ({example})" if is_shown else label)
    return labels
