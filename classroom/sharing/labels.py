"""Two teachers may each have a "5B", and one may see both."""

from collections import defaultdict
from collections.abc import Iterable

from classroom.models import SchoolClass, Teacher
from races.names import same


def told_apart(classes: Iterable[SchoolClass]) -> list[SchoolClass]:
    """The same classes. Those whose names clash between owners get the owner in their `label`."""
    classes, owners = list(classes), defaultdict[str, set[int]](set)
    for each in classes:
        owners[same(each.name)].add(each.teacher_id)
    if clashing := [each for each in classes if len(owners[same(each.name)]) > 1]:
        teachers = Teacher.objects.in_bulk({each.teacher_id for each in clashing})
        for each in clashing:
            each.label = f"{each.name} ({teachers[each.teacher_id].username})"
    return classes
