"""What the questions share: how a choice is laid out, and when one is fair to ask."""

from collections.abc import Sequence
from fractions import Fraction

from classroom.questions.question import (
    CHANCE_LINE,
    EVEN,
    AnswerChoice,
    LessonQuestion,
    QuestionKind,
)
from races.core.odds import odds_for
from races.core.rules import Rules
from races.misconceptions import Misconception

# Nearer to even than this, a pupil could fairly say either "even chance" or "likely".
_CLEAR_OF_EVEN = Fraction(3, 20)


def choice(
    words: str, right: str, wrong: Sequence[tuple[str, Misconception]], *, place: int, why: str
) -> LessonQuestion:
    """The right choice goes in at `place`, among the wrong ones."""
    choices = [AnswerChoice(said, misconception.slug) for said, misconception in wrong]
    place = min(place, len(choices))
    choices.insert(place, AnswerChoice(right))
    return LessonQuestion(QuestionKind.CHOICE, words, tuple(choices), right=place, why=why)


def how_likely(
    words: str, chance: Fraction, why: str, if_opposite: Misconception | None = None
) -> LessonQuestion | None:
    """`if_opposite` is what an answer in the other half of the line points to."""
    if 0 < abs(chance - EVEN) < _CLEAR_OF_EVEN:
        return None
    opposite = [place for place in CHANCE_LINE.places if (place - EVEN) * (chance - EVEN) < 0]
    slips = tuple((place, if_opposite.slug) for place in opposite) if if_opposite else ()
    return LessonQuestion(QuestionKind.LIKELIHOOD, words, right=chance, why=why, slips=slips)


def luck_matters(rules: Rules) -> bool:
    """Some charts and short courses give most racers the very same number of turns."""
    odds = odds_for(rules)
    return odds.chance(odds.mode) < 2 / 3
