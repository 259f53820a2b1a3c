"""A pupil can be known by several hashes, and a guess can outlive its pupil's name."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def keep_name_hashes(apps: Any, _editor: Any) -> None:
    pupils = apps.get_model("classroom", "Pupil").objects
    hashed = list(pupils.exclude(name_hash="").select_related("school_class"))
    for pupil in hashed:
        pupil.hashes = {"name": [f"{pupil.school_class.teacher_id}:{pupil.name_hash}"]}
    pupils.bulk_update(hashed, ["hashes"], batch_size=200)


def _link_to(model: str) -> Any:
    return models.ForeignKey(
        model, django.db.models.deletion.SET_NULL, blank=True, null=True, related_name="+"
    )


class Migration(migrations.Migration):
    dependencies = [("classroom", "0003_lesson_plan")]

    operations = [
        migrations.AddField("pupil", "hashes", models.JSONField(blank=True, default=dict)),
        migrations.RunPython(keep_name_hashes, migrations.RunPython.noop),
        migrations.RemoveField("pupil", "name_hash"),
        migrations.AddField("pupil", "may_be", _link_to("classroom.pupil")),
        migrations.AddField("result", "nameless_guess", _link_to("classroom.prediction")),
    ]
