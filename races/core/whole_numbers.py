"""Reads a whole number, wherever it was typed or sent."""

# Far past every limit of ours, and within what `int` and a database take.
_MOST_DIGITS = 12


def whole_number(text: str | None) -> int | None:
    """None unless it is all digits, of any script. The caller words the refusal."""
    return int(text) if text and text.isdecimal() and len(text) <= _MOST_DIGITS else None
