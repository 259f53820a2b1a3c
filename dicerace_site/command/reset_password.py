from itertools import chain

import click

from dicerace_site.command.startup import open_site


@click.command("reset-password")
@click.argument("name")
def reset_password(name: str) -> None:
    """Set a new password for the teacher whose username is NAME."""
    open_site()
    from classroom.accounts import staff
    from classroom.accounts.forms import NewPasswordForm
    from classroom.models import Teacher
    from races import throttle

    teachers = {teacher.username: teacher for teacher in Teacher.objects.order_by("username")}
    if not teachers:
        raise _Refused("There are no teachers yet. Run dicerace and open the link that it shows.")
    teacher = teachers.get(Teacher.normalize_username(name.strip()))
    if teacher is None:
        raise _Refused(f"No teacher is called {name!r}. The usernames are: {', '.join(teachers)}.")

    def checked(password: str) -> str:
        form = NewPasswordForm(teacher, {"password1": password, "password2": password})
        if not form.is_valid():
            raise click.UsageError(" ".join(map(str, chain(*form.errors.values()))))
        return password

    password = click.prompt(
        "New password", hide_input=True, confirmation_prompt=True, value_proc=checked
    )
    staff.set_password(teacher, password)
    # Someone who needs rescuing has usually run out of tries as well.
    throttle.forget_all()
    click.echo(f"The password for {teacher.username} is changed.")
    if not teacher.is_active:
        click.echo("The account is switched off. The first teacher can switch it on.")


class _Refused(click.ClickException):
    exit_code = 2
