from pathlib import Path

import click


class _CannotRead(click.ClickException):
    exit_code = 2


def _text_encoding(_context: click.Context, _option: click.Parameter, name: str) -> str:
    try:
        b"\xff".decode(name or "utf-8", "replace")
    except (LookupError, ValueError):
        raise click.BadParameter(f"“{name}” is not a text encoding, such as cp1250.") from None
    return name


@click.command("roster")
@click.argument("file", type=click.Path(allow_dash=True, path_type=Path))
@click.option("--class", "group", default="", metavar="NAME", help="One class of a whole school.")
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook to read.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    type=click.IntRange(min=1),
    metavar="N",
    help="The column of names, counting from 1. Twice: first names, then surnames.",
)
@click.option("--swap", is_flag=True, help="Swap first names and surnames.")
@click.option(
    "--encoding",
    default="",
    callback=_text_encoding,
    metavar="NAME",
    help="The letters of a text file that is not Unicode: cp1250, cp1251, cp1254, ...",
)
def roster(
    file: Path, group: str, sheet: str | None, columns: tuple[int, ...], swap: bool, encoding: str
) -> None:
    """Print the names in a class list, one a line. Nothing is stored.

    FILE is text, CSV or .xlsx, or - for standard input. Skipped rows and guesses go to standard
    error.
    """
    from django.conf import settings

    if not settings.configured:
        # The reader needs no site, and so no data folder.
        settings.configure(USE_I18N=False)
    from classroom.class_lists.files import open_list
    from classroom.class_lists.layouts import Layout
    from classroom.class_lists.limits import MOST_BYTES
    from classroom.class_lists.reading import Choices, read
    from classroom.class_lists.sheets import Unreadable

    try:
        with click.open_file(file, "rb") as opened:
            sheets = open_list(opened.read(MOST_BYTES + 1), encoding)
    except OSError as error:
        raise _CannotRead(f"Cannot open {file}: {error.strerror}.") from None
    except Unreadable as error:
        raise _CannotRead(str(error)) from None

    if sheets[0].encoding and not encoding:
        click.echo(
            f"This file's encoding was guessed to be {sheets[0].encoding}. If names look wrong, "
            "give --encoding: cp1250 for Central European, cp1251 Cyrillic, cp1254 Turkish, ...",
            err=True,
        )
    titles = [each.title for each in sheets]
    if sheet is not None and sheet not in titles:
        raise _CannotRead(f"There is no sheet “{sheet}”. Sheets: {', '.join(titles) or 'none'}.")
    layout = Layout(columns[0] - 1, tuple(at - 1 for at in columns[1:])) if columns else None
    index = None if sheet is None else titles.index(sheet)
    reading = read(sheets, Choices(index, layout, swap, group=group))

    classes = f"Classes for --class: {', '.join(reading.groups) or 'none'}."
    if group and not reading.group:
        raise _CannotRead(f"There is no class “{group}”. {classes}")
    hints = [classes] if len(reading.groups) > 1 and not group else []
    if reading.problem:
        raise _CannotRead(" ".join([reading.problem, *hints]))
    for entry in reading.skipped:
        click.echo(f"Skipped row {entry.row.number}. {entry.reason}", err=True)
    for note in (*reading.doubts, *hints):
        click.echo(note, err=True)
    # As bytes, so that a Windows pipe's code page cannot refuse a name.
    click.echo("\n".join(map(str, reading.names)).encode())
