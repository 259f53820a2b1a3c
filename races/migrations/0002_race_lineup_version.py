from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("races", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="race",
            name="lineup_version",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
    ]
