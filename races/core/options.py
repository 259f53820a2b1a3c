"""The kinds of rule option: how each is read from a flag, a link or a form, and spelled back."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Any, ClassVar

from races.core.dice import TOTALS
from races.core.refusals import Refusal
from races.core.whole_numbers import whole_number

NONE = "none"
# Room for every square of the longest course, written out one by one.
LONGEST_TEXT = 2500
LONGEST_PACE = 12
_RANGE = re.compile(r"([0-9]+)\s*[-–]\s*([0-9]+)")
MOST_JUMPS = 30
# Never a bare dash, which could as well mean a range, or so many squares back.
_JUMP_SIGN = re.compile(r"\s*(?::|->|>|→|to)\s*")
SWITCH_WORDS = {"1": True, "on": True, "true": True, "0": False, "off": False, "false": False}


@dataclass(frozen=True)
class Option(ABC):
    """Annotates a field of a game's rules. `rules` below has the options declared before it."""

    # A value, or a function of `rules`, as the wall follows the length.
    default: Callable[[Any], object] | object
    # Stands for the value in a flag's help.
    placeholder: ClassVar[str] = "N"

    def usual(self, rules: Any) -> str:
        return self.spell(self.default(rules) if callable(self.default) else self.default)

    @abstractmethod
    def read(self, text: str, rules: Any) -> object: ...

    def spell(self, value: Any) -> str:
        return str(value)


@dataclass(frozen=True)
class Number(Option):
    low: int
    high: int

    def read(self, text: str, rules: Any) -> int:
        return _number(text, self.low, self.high)


@dataclass(frozen=True)
class OneOf(Option):
    words: tuple[str, ...]

    def read(self, text: str, rules: Any) -> str:
        if text not in self.words:
            raise Refusal("not_a_choice", value=text[:20], choices=", ".join(self.words))
        return text


@dataclass(frozen=True)
class Switch(Option):
    default: bool = False

    def read(self, text: str, rules: Any) -> bool:
        if text not in SWITCH_WORDS:
            raise Refusal("not_a_choice", value=text[:20], choices="1, 0")
        return SWITCH_WORDS[text]

    def spell(self, value: bool) -> str:
        return str(int(value))


class Square(Option):
    """One square before the last of a course that has a `length`, or `none`."""

    placeholder = "SQUARE"

    def read(self, text: str, rules: Any) -> int | None:
        return None if text == NONE else _number(text, 1, rules.length - 1)

    def spell(self, value: int | None) -> str:
        return NONE if value is None else str(value)


class Squares(Option):
    """Any number of such squares: `10,20`, `14-16,24` or `none`."""

    placeholder = "SQUARES"

    def read(self, text: str, rules: Any) -> frozenset[int]:
        squares: set[int] = set()
        for part in [] if text == NONE else text.split(","):
            match = _RANGE.fullmatch(part.strip())
            ends = match.groups() if match else (part, part)
            low, high = (_number(end, 1, rules.length - 1) for end in ends)
            if low > high:
                raise Refusal("backwards_range", low=low, high=high)
            squares.update(range(low, high + 1))
        return frozenset(squares)

    def spell(self, value: Iterable[int]) -> str:
        return spell_squares(value)


class Jumps(Option):
    """Pairs of the square that is landed on and the square it leads to: `5:13,27:14` or `none`."""

    placeholder = "FROM:TO,..."

    def read(self, text: str, rules: Any) -> tuple[tuple[int, int], ...]:
        jumps: dict[int, int] = {}
        parts = re.findall(r"[^,;\s]+", _JUMP_SIGN.sub(":", text)) or [text]
        for part in [] if text == NONE else parts:
            ends = part.split(":")
            if len(ends) != 2 or not all(ends):
                raise Refusal("not_a_jump", value=part[:20])
            start, end = _number(ends[0], 1, rules.length - 1), _number(ends[1], 0, rules.length)
            if start == end:
                raise Refusal("jump_to_itself", square=start)
            if jumps.setdefault(start, end) != end:
                raise Refusal("two_jumps", square=start)
        if len(jumps) > MOST_JUMPS:
            raise Refusal("too_many_jumps", count=len(jumps), most=MOST_JUMPS)
        return tuple(sorted(jumps.items()))

    def spell(self, value: Iterable[tuple[int, int]]) -> str:
        return ",".join(f"{start}:{end}" for start, end in sorted(value)) or NONE


class Chart(Option):
    """The squares that each total moves."""

    placeholder = "CHART"

    def read(self, text: str, rules: Any) -> tuple[int, ...]:
        squares = tuple(_number(part, 0, LONGEST_PACE) for part in text.split(","))
        if len(squares) != len(TOTALS):
            raise Refusal("pace_count", count=len(squares), needed=len(TOTALS))
        return squares

    def spell(self, value: Iterable[int]) -> str:
        return ",".join(map(str, value))


def _number(text: str, low: int, high: int) -> int:
    text = text.strip()
    size = whole_number(text.removeprefix("-"))
    if size is None or not text.isascii():
        raise Refusal("not_a_number", value=text[:20])
    number = -size if text.startswith("-") else size
    if not low <= number <= high:
        raise Refusal("out_of_range", value=number, low=low, high=high)
    return number


def runs(numbers: Iterable[int]) -> list[range]:
    """Gather numbers into unbroken stretches."""
    stretches = []
    for _, pairs in groupby(enumerate(sorted(numbers)), lambda pair: pair[1] - pair[0]):
        stretch = [number for _, number in pairs]
        stretches.append(range(stretch[0], stretch[-1] + 1))
    return stretches


def spell_squares(squares: Iterable[int]) -> str:
    parts = (f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs(squares))
    return ",".join(parts) or NONE
