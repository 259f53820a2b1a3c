"""The preview's names. Between requests it lives in the page, signed, and nowhere else."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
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
from classroom.classes.hashes import Hashes
from classroom.classes.matching import SOMEONE_ELSE, Match
from classroom.models import Pupil, SchoolClass, Teacher


@dataclass(frozen=True)
class Draft:
    """What would be saved: display names and hashes only."""

    lines: list[Match]
    # The class's fingerprint, or the key of the class to be made.
    seen: str

    @property
    def key(self) -> UUID:
        return UUID(self.seen)


@dataclass(frozen=True)
class Card:
    """One pupil in the preview."""

    written: Name
    name: forms.BoundField
    take: forms.BoundField
    same_as: forms.BoundField | None
    may_be: list[Pupil]
    # Taken to be a pupil whom the class has, or once had.
    is_known: bool


def _salt(teacher: Teacher, school_class: SchoolClass | None) -> str:
    return f"lines of {teacher.pk} for {school_class and school_class.pk}"


class PreviewForm(forms.Form):
    use_required_attribute = False

    def __init__(self, draft: Draft, pupils: Sequence[Pupil], typed: dict[str, Any]) -> None:
        super().__init__(typed)
        self.draft = draft
        self.is_stale = bool(pupils) and draft.seen != matching.fingerprint(pupils)
        self._listed = {pupil.pk.hex: pupil for pupil in pupils if pupil.listed}
        for at, line in enumerate(draft.lines):
            self.fields[f"name-{at}"] = NameField(required=False)
            self.fields[f"take-{at}"] = forms.BooleanField(required=False)
            if line.may_be:
                answers = [(answer, answer) for answer in (*line.may_be, SOMEONE_ELSE)]
                self.fields[f"same-{at}"] = forms.ChoiceField(choices=answers, required=False)
                self.data.setdefault(f"same-{at}", line.pupil_id)  # type: ignore[attr-defined]
        self._who = [
            self[f"same-{at}"].data if line.may_be else line.pupil_id
            for at, line in enumerate(draft.lines)
        ]
        # One of some namesakes is still here, so none is missing until the teacher says which.
        unsettled = [
            key
            for who, line in zip(self._who, draft.lines, strict=True)
            if line.needs_answer and not who
            for key in line.may_be
        ]
        on_list = {*self._who, *unsettled}
        self._missing = [pupil for key, pupil in self._listed.items() if key not in on_list]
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
        draft = Draft(
            [Match(**line | {"hashes": Hashes.load(line["hashes"])}) for line in lines], seen
        )
        return cls(draft, _pupils(school_class), posted.dict())

    def lines(self) -> list[Match]:
        named = self._named()
        return [
            replace(
                line,
                name=self.cleaned_data[f"name-{at}"] if at in named else "",
                pupil_id=self._who[at],
            )
            for at, line in enumerate(self.draft.lines)
            if at in named or self.is_said_known(at)
        ]

    def leaving(self) -> list[Pupil]:
        return [pupil for pupil in self._missing if self.cleaned_data[f"remove-{pupil.pk.hex}"]]

    def missing(self) -> list[tuple[Pupil, forms.BoundField]]:
        return [(pupil, self[f"remove-{pupil.pk.hex}"]) for pupil in self._missing]

    def is_here(self, at: int) -> bool:
        return self._who[at] in self._listed and not self.draft.lines[at].may_be

    def is_said_known(self, at: int) -> bool:
        """Then the pupil keeps their name, and the line's box and tick are not used."""
        return self._who[at] in self.draft.lines[at].may_be

    def _named(self) -> list[int]:
        return [
            at
            for at in range(len(self.draft.lines))
            if self.is_here(at) or (self.cleaned_data[f"take-{at}"] and not self.is_said_known(at))
        ]

    def clean(self) -> None:
        if self.is_stale:
            # Saving will refuse it, for that reason.
            return
        named = self._named()
        said = [at for at in range(len(self._who)) if self.is_said_known(at)]
        if not named and not said:
            raise ValidationError(_("Tick at least one pupil."))
        for at in said:
            if self._who.count(self._who[at]) > 1:
                self.add_error(f"same-{at}", _("Two names on the list cannot be one pupil."))
        for at in named:
            if self.cleaned_data.get(f"name-{at}") == "":
                self.add_error(f"name-{at}", _("Type a name."))
            if self.draft.lines[at].needs_answer and not self._who[at] and "then" in self.data:
                self.add_error(f"same-{at}", _("Say which pupil this is."))
        gone = {*(pupil.pk.hex for pupil in self.leaving()), *(self._who[at] for at in named)}
        staying = [pupil.name for key, pupil in self._listed.items() if key not in gone]
        refuse_shared_names(self, [f"name-{at}" for at in named], staying)


@dataclass(frozen=True)
class Preview:
    form: PreviewForm
    signed: str
    asked: list[Card]
    new: list[Card]
    here: list[Card]


def preview(
    teacher: Teacher,
    school_class: SchoolClass | None,
    names: Sequence[Name],
    earlier: PreviewForm | None,
) -> Preview:
    pupils = _pupils(school_class)
    # Hashed for the owner whoever imports, so that the owner's classes match each other.
    lines = matching.plan(school_class.teacher if school_class else teacher, names, pupils)
    draft = Draft(lines, matching.fingerprint(pupils) if school_class else uuid4().hex)
    form = PreviewForm(draft, pupils, _carried_over(lines, earlier))
    by_key = {pupil.pk.hex: pupil for pupil in pupils}
    payload = [[vars(line) | {"hashes": line.hashes.dump()} for line in lines], draft.seen]
    signed = signing.dumps(payload, salt=_salt(teacher, school_class), compress=True)
    shown = Preview(form, signed, [], [], [])
    for at, (name, line) in enumerate(zip(names, lines, strict=True)):
        card = Card(
            name,
            form[f"name-{at}"],
            form[f"take-{at}"],
            form[f"same-{at}"] if line.may_be else None,
            [by_key[key] for key in line.may_be],
            form.is_said_known(at) if line.may_be else line.pupil_id in by_key,
        )
        (shown.asked if line.may_be else shown.here if form.is_here(at) else shown.new).append(card)
    return shown


def _pupils(school_class: SchoolClass | None) -> list[Pupil]:
    return list(school_class.pupils.all()) if school_class else []


def _carried_over(lines: Sequence[Match], earlier: PreviewForm | None) -> dict[str, Any]:
    """The proposed names, under whatever the teacher had changed in the last preview."""
    typed = dict(earlier.data) if earlier else {}
    before = {key: at for at, key in enumerate(_identities(earlier.draft.lines))} if earlier else {}
    values = {
        field: value for field, value in typed.items() if field.startswith(("remove-", "then"))
    }
    for at, (identity, line) in enumerate(zip(_identities(lines), lines, strict=True)):
        values[f"name-{at}"], values[f"take-{at}"] = line.name, True
        if earlier and (was_at := before.get(identity)) is not None:
            was = earlier.draft.lines[was_at]
            if typed.get(f"name-{was_at}", was.name) != was.name:
                values[f"name-{at}"] = typed[f"name-{was_at}"]
            had_no_tick = earlier.is_here(was_at) or earlier.is_said_known(was_at)
            values[f"take-{at}"] = f"take-{was_at}" in typed or had_no_tick
            if (answer := typed.get(f"same-{was_at}")) in (*line.may_be, SOMEONE_ELSE):
                values[f"same-{at}"] = answer
    return values


def _identities(lines: Sequence[Match]) -> Iterator[tuple[frozenset[str], int]]:
    """Namesakes may share their hashes, so each is known by those and its turn."""
    turns = Counter[frozenset[str]]()
    for line in lines:
        hashes = line.hashes.school_id | line.hashes.name | line.hashes.first_name
        turns[hashes] += 1
        yield hashes, turns[hashes]
