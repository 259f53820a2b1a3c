"""What one box of the grid, or one cell of a paste, says."""

import re
import unicodedata

from races.core.whole_numbers import whole_number
from races.names import plain_words, tidy

UNFINISHED = "x"
_UNFINISHED = re.compile(r"[x×✗✘]|dnf|unfinished|(did not|didn['’]t|not) finish(ed)?", re.I)
_NO_RESULT = re.compile(
    r"[-–—/_.?]*|(a|ab|abs|absente?|away|ill|sick|off|missing|none|n/?a|#n/a|dns)\.?"
    r"|no result|not (here|in)",
    re.I,
)
# "1.000" is left alone: it is one in Leeds and a thousand in Lyon.
_WHOLE = re.compile(r"(?!\d[.,]000$)(\d+)(?:[.,٫]0+|\.)?(?: ?turns?)?", re.I)
_NUMBER = re.compile(r"[-+#]?\d[\d.,٫]*\)?")


def whole(cell: str) -> int | None:
    """In any script's digits, and with the ",0" or ".00" that a spreadsheet's format adds."""
    text = tidy(cell)
    found = _WHOLE.fullmatch(text.replace("．", "."))
    return whole_number(found[1]) if found else None


def result(cell: str) -> str | None:
    """As the grid spells it, or None if the cell holds no result."""
    if _UNFINISHED.fullmatch(tidy(cell)):
        return UNFINISHED
    turns = whole(cell)
    return None if turns is None else str(turns)


def is_no_result(cell: str) -> bool:
    """A blank, a dash or a word for absent."""
    return bool(_NO_RESULT.fullmatch(cell))


def is_value(cell: str) -> bool:
    """Something that stands where a result would, even if it cannot be one."""
    return bool(cell) and (
        is_no_result(cell) or bool(_NUMBER.fullmatch(cell)) or result(cell) is not None
    )


def is_text(cell: str) -> bool:
    """Words, such as a name, a heading or a remark. Not "2l", "5B" or a date."""
    if not cell or is_value(cell) or cell[0].isdigit():
        return False
    return bool(plain_words(cell)) or unicodedata.category(cell[0]) == "So"
