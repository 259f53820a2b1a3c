"""What the board can show at each stage. The exact odds are reachable only once revealed."""

from fractions import Fraction

from classroom.exhibits.class_data import Cumulative, Dots, Guesses, Tally
from classroom.exhibits.exact import ExactCumulative, Expected, GuessesJudged
from classroom.exhibits.exhibit import Exhibit
from classroom.exhibits.more_data import Pooled, Simulated
from classroom.exhibits.surprise import Running, Surprising
from classroom.models import Lesson, Stage
from races.core.odds import odds_for

_OURS: dict[str, tuple[type[Exhibit], ...]] = {
    Stage.PREDICT: (Guesses,),
    Stage.RACE: (Dots,),
    Stage.LOOK: (Dots, Tally, Cumulative),
    Stage.COMPARE: (Dots,),
}
_EXACT = (Expected, GuessesJudged, Surprising, Running, Simulated, Pooled, ExactCumulative)


def on_offer(lesson: Lesson) -> list[type[Exhibit]]:
    offered = _EXACT if lesson.shows_exact else _OURS.get(lesson.stage, ())
    return [exhibit for exhibit in offered if lesson.is_older or not exhibit.older_only]


def chosen(lesson: Lesson) -> type[Exhibit] | None:
    offered = on_offer(lesson)
    return next((e for e in offered if e.slug == lesson.view), offered[0] if offered else None)


def exact_mean(lesson: Lesson) -> Fraction | None:
    return odds_for(lesson.rules).mean if lesson.shows_exact else None
