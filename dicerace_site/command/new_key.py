import click

from dicerace_site import data_folder
from dicerace_site.command.startup import plain_errors


@click.command("new-key")
def new_key() -> None:
    """Carry on with a new secret key, when the site's own is lost for good."""
    from dicerace_site import secret_key

    folder = data_folder.location()
    with plain_errors(), data_folder.lock(folder, "key"):
        if data_folder.key_in_force():
            raise click.ClickException("This site has its key, so nothing was changed.")
        secret_key.make_new(folder)
    click.echo(
        "The site has a new key. Classes and results are as they were. Everyone must sign in "
        "again, and the next class list will not recognise pupils by their full names."
    )
