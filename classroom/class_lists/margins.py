"""Titles, footers and headings that no word gives away: rows unlike the pupils' rows."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise, takewhile

from classroom.class_lists.common_names import givenness
from classroom.class_lists.names import bullet_of
from classroom.class_lists.sheets import Row
from classroom.class_lists.skipping import Why
from classroom.class_lists.tables import Table
from races.names import vocabulary

_PARTICLES = vocabulary("al bin da das de del den der di dos du e el la las le los van von y zu")
# What stands in a column of marks for a pupil who has none.
_NO_MARK = vocabulary("absent abs a n/a na - x ?")


def find_margins(table: Table, pupils: Mapping[Row, str], *, in_parts: bool) -> dict[Row, Why]:
    """`pupils` has each row's name. `in_parts` says that surnames have a column of their own."""
    margins = {}
    if unmarked := _around_bullets(pupils):
        margins = {row: Why.TITLE for row, is_margin in unmarked.items() if is_margin}
    elif len(pupils) > 2 and not table.header:
        top, *rest = pupils
        if _heads_numbers(top, rest[:20]):
            margins[top] = Why.HEADINGS if _filled(top) > 1 else Why.TITLE
        elif _is_unlike(top, {row: pupils[row] for row in rest}):
            margins[top] = Why.TITLE
    pupils = {row: text for row, text in pupils.items() if row not in margins}
    if len(pupils) < 4:
        return margins

    is_table = 2 * sum(_filled(row) > 1 for row in pupils) > len(pupils)
    have_surnames = sum(" " in text for text in pupils.values()) >= len(pupils) - 1
    have_digits = 2 * sum(map(_has_digit, pupils.values())) > len(pupils)
    above, below = _set_apart(table.rows)
    first = None if table.header else next(iter(pupils))
    for row, text in pupils.items():
        if _filled(row) > 1:
            continue
        words = len(text.split())
        is_title = row == first == above
        is_apart = is_title or row in below
        if (
            _is_prose(text)
            or (_has_digit(text) and not have_digits and (is_apart or in_parts))
            or (is_table and is_apart and (is_title or in_parts or words > 2))
            or (is_title and have_surnames and words == 1)
        ):
            margins[row] = Why.TITLE
    return margins


def odd_ones_out(table: Table, pupils: Mapping[Row, str]) -> list[Row]:
    """Rows that were taken as pupils, though they stand where a title or a note would."""
    odd = list(_around_bullets(pupils))
    if not odd and len(pupils) > 3 and not table.header:
        top, *rest = pupils
        is_narrow = _filled(top) == 1 and all(_filled(row) > 1 for row in rest)
        odd = [top] if is_narrow or top == _set_apart(table.rows)[0] else []
    return [row for row in odd if givenness(pupils[row]) <= 0]


def _around_bullets(pupils: Mapping[Row, str]) -> dict[Row, bool]:
    """The plain rows over and under a numbered or bulleted list, and whether each is no pupil."""

    def is_plain(row: Row) -> bool:
        return _filled(row) == 1 and not bullet_of("".join(row.cells))

    rows = list(pupils)
    above, below = list(takewhile(is_plain, rows)), list(takewhile(is_plain, reversed(rows)))
    bullets = [bullet_of(row.cells[0]) for row in rows[len(above) : len(rows) - len(below)]]
    if len(bullets) < max(3, len(above) + len(below)) or not all(bullets):
        return {}
    margins = {row: givenness(pupils[row]) <= 0 for row in above}
    if above and re.sub(r"\D", "", bullets[0]).lstrip("0") == "2":
        # Copying began just after the "1.".
        margins[above[-1]] = False
    # A name added at the end often goes without a number, so there only a sentence is a note.
    return margins | {row: _small_words(pupils[row]) > 0 for row in below}


def _heads_numbers(top: Row, rest: Sequence[Row]) -> bool:
    """In any language, headings have words above the columns that are otherwise all numbers."""
    cells = [
        cell for at, cell in enumerate(top.cells) if all(_has_digit(row.cell(at)) for row in rest)
    ]
    are_words = all(
        cell and not _has_digit(cell) and cell.lower() not in _NO_MARK for cell in cells
    )
    return bool(cells) and are_words and not any(map(givenness, top.cells))


def _is_unlike(top: Row, rest: Mapping[Row, str]) -> bool:
    """Such as "Otters" over full names, or "Autumn 2026" over rows with no number in them."""
    text = "".join(top.cells)
    if _filled(top) > 1 or len(rest) < 3 or givenness(text) > 0:
        return False
    if _has_digit(text):
        is_dated = " " in text and text[0].isalpha()
        return is_dated and not any(_has_digit("".join(row.cells)) for row in rest)
    return text.isalpha() and text.istitle() and all(" " in name for name in rest.values())


def _set_apart(rows: Sequence[Row]) -> tuple[Row | None, Sequence[Row]]:
    """The row over the first blank line, and the few under the last, unless blank lines abound."""
    gaps = [
        at for at, (row, after) in enumerate(pairwise(rows), 1) if after.number > row.number + 1
    ]
    if not 0 < len(gaps) < 3:
        return None, ()
    below = rows[gaps[-1] :]
    return rows[gaps[0] - 1], below if len(below) <= 3 else ()


def _is_prose(text: str) -> bool:
    return _small_words(text) > max(2, len(text.split()) / 2)


def _small_words(text: str) -> int:
    """How many words lack the capital that a name would have. Some people type none at all."""
    small = sum(word.islower() and word not in _PARTICLES for word in text.split())
    return 0 if text.islower() else small


def _filled(row: Row) -> int:
    return len(row.cells) - row.cells.count("")


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
