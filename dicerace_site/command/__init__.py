"""The `dicerace` command. Each subcommand has a module of its own here."""

import click

from dicerace_site.command.backup import backup, restore
from dicerace_site.command.demo import demo
from dicerace_site.command.new_key import new_key
from dicerace_site.command.odds import odds
from dicerace_site.command.reset_password import reset_password
from dicerace_site.command.roster import roster
from dicerace_site.command.serve import serve, serving_options
from dicerace_site.garbage import collect_seldom


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@serving_options
@click.option(
    "--workers",
    default=1,
    show_default=True,
    metavar="N",
    type=click.IntRange(1, 64),
    help="How many processes serve pages. For a whole school, one for each core.",
)
@click.version_option(package_name="dicerace", message="dicerace %(version)s")
@click.pass_context
def main(context: click.Context, host: str, port: int, no_browser: bool, workers: int) -> None:
    """Dice Races: four probability lessons.

    With no command, it serves the site and opens it in your browser. Everything is kept in one
    data folder, which DICERACE_DATA can name.
    """
    collect_seldom()
    if context.invoked_subcommand is None:
        serve(host, port, no_browser=no_browser, workers=workers)
        return
    # Ignoring `--host 127.0.0.1` here would open `demo` to the whole network.
    for name in context.params:
        if context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE:
            flag = f"--{name.replace('_', '-')}"
            raise click.UsageError(f"{flag} cannot come before `{context.invoked_subcommand}`.")


for subcommand in (odds, roster, reset_password, demo, backup, restore, new_key):
    main.add_command(subcommand)
