import uuid

from django.apps.registry import Apps
from django.db import migrations, models


def string_games_together(apps: Apps, schema_editor: object) -> None:
    """A lesson's sitting is named after the last game that it led to."""
    lessons = apps.get_model("classroom", "Lesson").objects
    lessons.update(sitting=models.F("id"))
    following = dict(lessons.exclude(followed_by=None).values_list("id", "followed_by"))
    for key, last in following.items():
        while last in following:
            last = following[last]
        lessons.filter(id=key).update(sitting=last)


class Migration(migrations.Migration):
    dependencies = [("classroom", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="lesson",
            name="sitting",
            field=models.UUIDField(default=uuid.uuid4, editable=False),
        ),
        migrations.RunPython(string_games_together, migrations.RunPython.noop),
    ]
