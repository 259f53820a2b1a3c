from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0002_lesson_sitting"),
    ]

    operations = [
        migrations.AddField(
            model_name="lesson",
            name="plan",
            field=models.CharField(default="how-long", max_length=20),
        ),
        migrations.AlterField(
            model_name="lesson",
            name="stage",
            field=models.CharField(default="join", max_length=20),
        ),
    ]
