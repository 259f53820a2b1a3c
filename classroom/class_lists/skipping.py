"""Rows that no word gives away, but their neighbours do: titles, notes and repeats."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from django.utils.translation import gettext as _

from classroom.class_lists.entries import ListedPupil, Why
from classroom.class_lists.names import LEAD
from classroom.class_lists.sheets import Row
from classroom.class_lists.tables import Block
from classroom.class_lists.words import givenness, vocabulary

_PARTICLES = vocabulary(
    "al bin da das de del den der di dos du e el la las le los ten ter van von y zu"
)
# What stands in a column of marks for a pupil who has none.
_NO_MARK = vocabulary("absent abs a n/a na - x ?")


def mark_titles(table: Block, entries: Sequence[ListedPupil], *, in_parts: bool) -> None:
    """Lone cells unlike the pupils' rows. `in_parts` says that surnames have their own column."""
    pupils = [entry for entry in entries if not entry.why]
    # Over a list that starts at 2, the row whose "1." was not copied is a pupil.
    unnumbered = [a for a, b in pairwise(pupils) if _lost_its_number(a.row, b.row)][:1]
    pupils = [entry for entry in pupils if entry not in unnumbered]
    is_headed = bool(table.headings.cells)
    if not is_headed and pupils[2:] and _heads_numbers(pupils[0].row, pupils[1:20]):
        pupils[0].why = Why.TITLE if pupils[0].row.is_lone else Why.HEADINGS
    is_table = 2 * sum(not entry.row.is_lone for entry in pupils) > len(pupils)
    have_digits = 2 * sum(_has_digit(entry.text) for entry in pupils) > len(pupils)
    bullets = [at for at, entry in enumerate(pupils) if LEAD.match(entry.row.cells[0])]
    is_bulleted = 2 * len(bullets) >= max(len(pupils), 6)
    apart = _set_apart(table.rows)
    for at, entry in enumerate(pupils):
        if entry.why or not entry.row.is_lone or len(pupils) < 4:
            continue
        words, is_apart = entry.text.split(), entry.row in apart
        small = sum(word.islower() and word not in _PARTICLES for word in words)
        # Some people type no capitals at all.
        small = 0 if entry.text.islower() and small < 6 else small
        is_known = givenness(entry.text) > 0
        is_top = not is_headed and at == (1 if is_apart and pupils[0].why else 0)
        is_below = is_bulleted and at > bullets[-1]
        if (
            # A name added at the end often has no bullet, so there only a sentence is a note.
            small > (0 if is_below else max(2, len(words) / 2))
            or (is_bulleted and at < bullets[0] and not is_known)
            or (_has_digit(entry.text) and not have_digits and (is_apart or in_parts))
            or (is_table and is_apart and (is_top or in_parts or len(words) > 2))
            or (is_top and (is_apart or not is_known) and _is_unlike(pupils[at:], is_apart))
        ):
            entry.why = Why.TITLE
        elif not is_known and (is_below or ((is_top or small) and (is_table or is_apart))):
            entry.doubt = _("Not every row is written alike.")


def _heads_numbers(top: Row, rest: Sequence[ListedPupil]) -> bool:
    """In any language, headings have words above the columns that are otherwise all numbers."""
    cells = [c for at, c in enumerate(top.cells) if all(_has_digit(e.row.cell(at)) for e in rest)]
    are_words = all(
        cell and not _has_digit(cell) and cell.lower() not in _NO_MARK for cell in cells
    )
    return bool(cells) and are_words and not any(map(givenness, top.cells))


def _lost_its_number(row: Row, after: Row) -> bool:
    return not _has_digit(row.cells[0]) and bool(re.match(r"\D?0*2(\D|$)", after.cells[0]))


def _is_unlike(pupils: Sequence[ListedPupil], is_apart: bool) -> bool:
    """Such as "Otters" over full names, or "Autumn 2026" over rows with no number in them."""
    text, rest = pupils[0].row.cells[-1], pupils[1:]
    if _has_digit(text):
        is_dated = " " in text and text[0].isalpha()
        return is_dated and not any(_has_digit("".join(entry.row.cells)) for entry in rest)
    return (
        text.isalpha() and (text.istitle() or is_apart) and all(" " in entry.text for entry in rest)
    )


def _set_apart(rows: Sequence[Row]) -> list[Row]:
    """A first row over a blank line, and the few under the last, unless blank lines abound."""
    gaps = [at for at, row in enumerate(rows) if at and row.is_apart]
    if not 0 < len(gaps) < 3:
        return []
    return [rows[gaps[0] - 1], *(rows[gaps[-1] :] if len(rows) - gaps[-1] <= 3 else ())]


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def repeats(pupils: Sequence[ListedPupil], rows: int) -> dict[ListedPupil, Why]:
    """A name that comes again is a namesake, unless its ID or its neighbours come again too."""
    keys = [(entry.text, entry.identity) for entry in pupils]
    owners = Counter(identity for _text, identity in set(keys))
    # Four names in a row, or half of a short list, are past coincidence.
    length = min(4, max(2, rows // 2))
    found, first = dict[ListedPupil, Why](), dict[object, int]()
    for at, entry in enumerate(pupils):
        run = tuple(keys[at : at + length])
        is_own = entry.identity and owners[entry.identity] == 1
        if is_own and first.setdefault(keys[at], at) < at:
            found[entry] = Why.REPEAT
        elif len(run) == length and len(set(run)) > 1 and first.setdefault(run, at) <= at - length:
            found |= dict.fromkeys(pupils[at : at + length], Why.COPY)
    return found
