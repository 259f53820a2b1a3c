"""Making one pupil of two, and erasing one, whatever points at them."""

from collections.abc import Callable, Sequence
from itertools import count

from django.db.models import Exists, F, ForeignObjectRel, Model, OuterRef, Subquery

from classroom.classes.hashes import Hashes, learn
from classroom.models import (
    ActivityAnswer,
    Attendance,
    Prediction,
    Pupil,
    PupilAnswer,
    Result,
    TableDesign,
)
from classroom.models.results import ResultQuerySet


def merge(pupil: Pupil, double: Pupil) -> None:
    """All that is the double's becomes the pupil's. The caller holds their class's lock."""
    for make_room in MAKING_ROOM.values():
        make_room(pupil, double)
    for relation in relations():
        rows = relation.related_model._base_manager.filter(**{relation.field.name: double})  # type: ignore[union-attr]
        rows.update(**{relation.field.name: pupil})
    Pupil.objects.filter(person=double.person).update(person=pupil.person)
    learn(pupil, Hashes.load(double.hashes))
    pupil.may_be_id = next(
        iter({pupil.may_be_id, double.may_be_id} - {None, pupil.pk, double.pk}), None
    )
    double.delete()
    pupil.save()


def erase(pupils: Sequence[Pupil]) -> None:
    """What points at them goes too, or stays nameless, as its `on_delete` says."""
    _tie_results_to_guesses(Result.objects.filter(pupil__in=pupils))
    _wipe_their_designs_words(pupils)
    Pupil.objects.filter(pk__in=[pupil.pk for pupil in pupils]).delete()


def relations() -> list[ForeignObjectRel]:
    fields = Pupil._meta.get_fields(include_hidden=True)
    return [field for field in fields if isinstance(field, ForeignObjectRel)]


def _tie_results_to_guesses(results: ResultQuerySet) -> None:
    guesses = Prediction.objects.filter(lesson=OuterRef("lesson"), pupil=OuterRef("pupil"))
    results.filter(nameless_guess=None).update(nameless_guess=Subquery(guesses.values("pk")))


def _wipe_their_designs_words(pupils: Sequence[Pupil]) -> None:
    """Any of a table may have written them. The new version stops a tablet sending them back."""
    TableDesign.objects.filter(makers__pupil__in=pupils).update(
        name="", reason="", is_name_allowed=False, is_reason_picked=False, version=F("version") + 1
    )


def _renumber_results(pupil: Pupil, double: Pupil) -> None:
    """Both were really raced, so both stay and no average moves."""
    own = set(pupil.results.values_list("lesson", "number"))
    taken = own | set(double.results.values_list("lesson", "number"))
    for result in double.results.order_by("number"):
        if (result.lesson_id, result.number) in own:
            result.number = next(n for n in count(1) if (result.lesson_id, n) not in taken)
            taken.add((result.lesson_id, result.number))
            result.save(update_fields=["number"])


def _unname_second_guesses(pupil: Pupil, double: Pupil) -> None:
    """It is still one of the class's guesses, and exports show it beside its own results."""
    lessons = pupil.predictions.values("lesson")
    _tie_results_to_guesses(double.results.filter(lesson__in=lessons))
    double.predictions.filter(lesson__in=lessons).update(pupil=None)


def _drop_second_seats(pupil: Pupil, double: Pupil) -> None:
    """At a tablet beats present, which beats absent."""
    own = {seat.lesson_id: seat for seat in pupil.attendance.all()}
    for seat in double.attendance.filter(lesson__in=own):
        both = (seat, own[seat.lesson_id])
        min(both, key=lambda each: (each.tablet_id is not None, not each.absent)).delete()


def _join_answers(pupil: Pupil, double: Pupil) -> None:
    """The first try is the earlier answer's, and the rest is the later one's."""
    own = {answer.sent_id: answer for answer in pupil.answers.all()}
    for answer in double.answers.filter(sent__in=own):
        earlier, later = sorted((answer, own[answer.sent_id]), key=lambda each: each.created_at)
        later.first, later.picked = earlier.first, later.picked or earlier.picked
        later.save()
        earlier.delete()


def _drop_second_activity_answers(pupil: Pupil, double: Pupil) -> None:
    """The earlier go stays: by the later one, they had seen the question."""
    same = {name: OuterRef(name) for name in ("lesson", "activity", "sheet", "number")}
    for one, other in (double, pupil), (pupil, double):
        earlier = other.activity_answers.filter(**same, created_at__lte=OuterRef("created_at"))
        one.activity_answers.filter(Exists(earlier)).delete()


# For each model that allows a pupil only so many rows. A test notices one that is missing.
MAKING_ROOM: dict[type[Model], Callable[[Pupil, Pupil], None]] = {
    Result: _renumber_results,
    Prediction: _unname_second_guesses,
    Attendance: _drop_second_seats,
    PupilAnswer: _join_answers,
    ActivityAnswer: _drop_second_activity_answers,
}
