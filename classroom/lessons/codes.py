"""Join codes: easy to read from the back of the room, and to type."""

import secrets
import unicodedata

# No vowels, so no words; nothing that passes for another character (0 O, 1 I L, 2 Z, 5 S, 6 G,
# 8 B, U V), and no 3 or 4, which stand in for E and A.
ALPHABET = "CDFHJKMNPRTWX79"
LENGTH = 8


def new_code(length: int = LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def normalise(typed: str) -> str:
    """Case, spaces and dashes make no difference."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def spaced(code: str) -> str:
    return f"{code[: len(code) // 2]} {code[len(code) // 2 :]}"
