"""The preview's names. Between requests it lives in the page, signed, and nowhere else."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any
from uuid import UUID, uuid4

from django import forms
from django.core import signing
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from classroom.class_lists.names import Name
from classroom.classes import matching
from classroom.classes.forms import NameField, refuse_shared_names
from classroom.classes.matching import Line
from classroom.models import Pupil, SchoolClass, Teacher


@dataclass(frozen=True)
class Draft:
    """What would be saved: display names and hashes only."""

    lines: list[Line]
    # The class's fingerprint, or the key of the class to be made.
    seen: str

    @property
    def key(self) -> UUID:
        return UUID(self.seen)


@dataclass(frozen=True)
class Card:
    """One pupil in the preview."""

    full_name: str
    name: forms.BoundField
    take: forms.BoundField
    is_back: bool


def _salt(teacher: Teacher, school_class: SchoolClass | None) -> str:
    return f"class list of {teacher.pk} for {school_class and school_class.pk}"


class PreviewForm(forms.Form):
    use_required_attribute = False

    def __init__(self, draft: Draft, pupils: Sequence[Pupil], typed: dict[str, Any]) -> None:
        super().__init__(typed)
        self.draft = draft
        self._is_stale = bool(pupils) and draft.seen != matching.fingerprint(pupils)
        self._listed = {pupil.pk.hex: pupil for pupil in pupils if pupil.listed}
        on_list = {line.pupil_id for line in draft.lines}
        self._missing = [pupil for key, pupil in self._listed.items() if key not in on_list]
        for at in range(len(draft.lines)):
            self.fields[f"name-{at}"] = NameField(required=False)
            self.fields[f"take-{at}"] = forms.BooleanField(required=False)
        for pupil in self._missing:
            self.fields[f"remove-{pupil.pk.hex}"] = forms.BooleanField(required=False)

    @classmethod
    def posted(
        cls, teacher: Teacher, school_class: SchoolClass | None, posted: QueryDict
    ) -> "PreviewForm | None":
        """The preview that the page was showing, with the teacher's edits."""
        try:
            lines, seen = signing.loads(posted.get("draft", ""), salt=_salt(teacher, school_class))
        except signing.BadSignature:
            return None
        draft = Draft([Line(*line) for line in lines], seen)
        return cls(draft, _pupils(school_class), posted.dict())

    def lines(self) -> list[Line]:
        return [
            replace(self.draft.lines[at], name=self.cleaned_data[f"name-{at}"])
            for at in self._taken()
        ]

    def leaving(self) -> list[Pupil]:
        return [pupil for pupil in self._missing if self.cleaned_data[f"remove-{pupil.pk.hex}"]]

    def missing(self) -> list[tuple[Pupil, forms.BoundField]]:
        return [(pupil, self[f"remove-{pupil.pk.hex}"]) for pupil in self._missing]

    def is_here(self, line: Line) -> bool:
        return line.pupil_id in self._listed

    def _taken(self) -> list[int]:
        lines = enumerate(self.draft.lines)
        return [at for at, line in lines if self.is_here(line) or self.cleaned_data[f"take-{at}"]]

    def clean(self) -> None:
        if self._is_stale:
            # Saving will refuse it, for that reason.
            return
        fields = [f"name-{at}" for at in self._taken()]
        if not fields:
            raise ValidationError(_("Tick at least one pupil."))
        for field in fields:
            if self.cleaned_data.get(field) == "":
                self.add_error(field, _("Type a name."))
        leaving = self.leaving()
        refuse_shared_names(self, fields, [p.name for p in self._missing if p not in leaving])


@dataclass(frozen=True)
class Preview:
    form: PreviewForm
    signed: str
    new: list[Card]
    here: list[Card]


def preview(
    teacher: Teacher,
    school_class: SchoolClass | None,
    names: Sequence[Name],
    earlier: PreviewForm | None,
) -> Preview:
    pupils = _pupils(school_class)
    lines = matching.plan(teacher, names, pupils)
    draft = Draft(lines, matching.fingerprint(pupils) if school_class else uuid4().hex)
    form = PreviewForm(draft, pupils, _carried_over(lines, earlier))
    new, here = list[Card](), list[Card]()
    for at, (name, line) in enumerate(zip(names, lines, strict=True)):
        card = Card(str(name), form[f"name-{at}"], form[f"take-{at}"], bool(line.pupil_id))
        (here if form.is_here(line) else new).append(card)
    payload = [[astuple(line) for line in lines], draft.seen]
    return Preview(form, signing.dumps(payload, salt=_salt(teacher, school_class)), new, here)


def _pupils(school_class: SchoolClass | None) -> list[Pupil]:
    return list(school_class.pupils.all()) if school_class else []


def _carried_over(lines: Sequence[Line], earlier: PreviewForm | None) -> dict[str, Any]:
    """The proposed names, under whatever the teacher had changed in the last preview."""
    typed = dict(earlier.data) if earlier else {}
    before = (
        dict(zip(_identities(earlier.draft.lines), enumerate(earlier.draft.lines), strict=True))
        if earlier
        else {}
    )
    values = {field: ticked for field, ticked in typed.items() if field.startswith("remove-")}
    for at, (identity, line) in enumerate(zip(_identities(lines), lines, strict=True)):
        values[f"name-{at}"], values[f"take-{at}"] = line.name, True
        if identity in before:
            was_at, was = before[identity]
            if typed.get(f"name-{was_at}", was.name) != was.name:
                values[f"name-{at}"] = typed[f"name-{was_at}"]
            values[f"take-{at}"] = f"take-{was_at}" in typed or (
                earlier is not None and earlier.is_here(was)
            )
    return values


def _identities(lines: Sequence[Line]) -> list[tuple[str, int]]:
    """Namesakes share a hash, so each is known by its hash and its turn."""
    turns = Counter[str]()
    identities = []
    for line in lines:
        turns[line.name_hash] += 1
        identities.append((line.name_hash, turns[line.name_hash]))
    return identities
