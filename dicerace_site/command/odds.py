"""`dicerace odds`: the exact odds of any rules, for people or as JSON."""

import json
from collections.abc import Callable
from typing import Any

import click

from dicerace_site.command.startup import load_django
from races.core import marathon, swimming
from races.core.catalogue import RULES
from races.core.refusals import Refusal
from races.core.rules import LONGEST_PACE

# Each option's placeholder, which a switch lacks, and its help.
_HELP = {
    "length": ("N", f"{marathon.SHORTEST} to {marathon.LONGEST} squares. Default: 42."),
    "finish": ("reach|pass", "reach the last square (the default), or get past it."),
    "water": ("SQUARES", "like 10,20 or none. Default: every 10th square."),
    "wall": ("SQUARE", "where the wall starts, or none. Default: 16/21 of the way."),
    "hills": ("SQUARES", "like 14-16,24-26. Default: none."),
    "second-wind": (None, "a runner's first total of 2 is rolled again."),
    "pool": ("N", f"{swimming.SHORTEST_POOL} to {swimming.LONGEST_POOL} squares. Default: 5."),
    "lengths": ("N", f"1 to {swimming.MOST_LENGTHS}. Default: 4."),
    "fast-start": (None, "a 6 on the start die starts one square out."),
    "false-start": (None, "a 1 on the start die misses round 1."),
    "pace": ("CHART", f"squares (0 to {LONGEST_PACE}) for the totals 2 to 12, with commas."),
}


class _BadOption(click.ClickException):
    exit_code = 2


class _OneLineCommand(click.Command):
    """Click would put three lines of usage before a mistake."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise _BadOption(" ".join(error.format_message().split())) from None


def _rule_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, (placeholder, words) in reversed(_HELP.items()):
        games = ", ".join(game for game, rules in RULES.items() if name in rules.option_names)
        kind: dict[str, Any] = {"metavar": placeholder} if placeholder else {"flag_value": "1"}
        help_text = f"{games.capitalize()}: {words}"
        command = click.option(f"--{name}", default=None, help=help_text, **kind)(command)
    return command


@click.command("odds", cls=_OneLineCommand)
@click.argument("game", type=click.Choice(list(RULES)), metavar="GAME")
@_rule_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, for programs.")
def odds(game: str, as_json: bool, **options: str | None) -> None:
    """Print the exact odds of marathon or swimming, under any rules.

    For example: dicerace odds marathon --length 21 --hills 7-8,12-13
    """
    given = {name.replace("_", "-"): text for name, text in options.items() if text is not None}
    for name, text in given.items():
        if not text.strip():
            raise _BadOption(f"--{name} needs a value.")

    from races.core.odds import odds_for

    try:
        exact = odds_for(RULES[game].from_options(given))
    except Refusal as refusal:
        raise _BadOption(f"--{_explain(refusal)}") from None

    load_django()
    from races.odds import report

    click.echo(json.dumps(report.for_programs(exact), indent=2) if as_json else report.text(exact))


def _explain(refusal: Refusal) -> str:
    """Without loading the whole site, which takes longer than finding the fault."""
    from django.conf import settings

    from races.refusals import explain

    if not settings.configured:
        settings.configure(USE_I18N=False)
    return explain(refusal)
