"""`dicerace odds`: the exact odds of any rules, for people or as JSON."""

import json
from typing import Any

import click

from dicerace_site.command.startup import load_django
from races.core.options import LONGEST_PACE, Switch
from races.core.refusals import Refusal


class _BadOption(click.ClickException):
    exit_code = 2


class _OddsCommand(click.Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Only now, so that the other commands can start Django with the site's own settings.
        load_django()
        self.params = _parameters()
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            # Click would put three lines of usage before a mistake.
            raise _BadOption(" ".join(error.format_message().split())) from None


def _parameters() -> list[click.Parameter]:
    from races.games import GAMES

    flags: dict[str, click.Option] = {}
    for game in GAMES.values():
        for name, words in game.wordings().items():
            option, usual = game.rules_type.declared()[name], game.standard.options()[name]
            kind: dict[str, Any] = {"flag_value": "1"}
            choices = (f"{word}: {meaning.lower()}." for word, meaning in words.choices)
            line = f"{game.slug.capitalize()}: {words.label}. {words.help or ' '.join(choices)}"
            if not isinstance(option, Switch):
                kind = {"metavar": "|".join(dict(words.choices)) or option.placeholder}
                line += f" Default: {words.if_blank.lower() or usual}."
            shared = f"{flags[name].help} " if name in flags else ""
            flags[name] = click.Option([f"--{name}"], default=None, help=shared + line, **kind)
    chart = f"Squares (0 to {LONGEST_PACE}) for the totals 2 to 12, with commas."
    return [
        click.Argument(["game"], type=click.Choice(list(GAMES)), metavar="GAME"),
        *flags.values(),
        click.Option(["--pace"], metavar="CHART", help=chart),
        click.Option(
            ["--json", "as_json"], is_flag=True, help="Print one JSON object, for programs."
        ),
    ]


@click.command("odds", cls=_OddsCommand)
def odds(game: str, as_json: bool, **options: str | None) -> None:
    """Print the exact odds of marathon or swimming, under any rules.

    For example: dicerace odds marathon --length 21 --hills 7-8,12-13
    """
    given = {name.replace("_", "-"): text for name, text in options.items() if text is not None}
    for name, text in given.items():
        if not text.strip():
            raise _BadOption(f"--{name} needs a value.")

    from races.core.odds import odds_for
    from races.games import GAMES
    from races.odds import report
    from races.refusals import explain

    try:
        exact = odds_for(GAMES[game].rules(given))
    except Refusal as refusal:
        raise _BadOption(f"--{explain(refusal)}") from None
    click.echo(json.dumps(report.for_programs(exact), indent=2) if as_json else report.text(exact))
