"""The win chances of a race as it stands, and as they swung from roll to roll."""

from collections.abc import Container

from races.core.referee import Call, Referee
from races.core.win_chances import Standing, win_chances

# A longer race is sampled, since its every point costs more too.
_EVERY_ROLL_UP_TO, _SAMPLES = 200, 15
# In squares. On a longer course with loops, even a short race has costly points.
_EVERY_ROLL_WITH_LOOPS_UP_TO = 100


def chances_now(referee: Referee) -> list[float]:
    racers, due = range(len(referee.counters)), referee.due
    if winners := referee.winners:
        return [(racer in winners) / len(winners) for racer in racers]
    if due and due.call is Call.PHOTO_FINISH and referee.roll_off:
        level = referee.roll_off.chances()
        return [float(level.get(racer, 0)) for racer in racers]
    started = due.racer if due and due.call is Call.START_DIE else len(racers)
    standings = [
        Standing(counter.position if racer < started else None, counter.turns, counter.last_total)
        for racer, counter in enumerate(referee.counters)
    ]
    return [_tidy(chance) for chance in win_chances(referee.rules, standings)]


def _tidy(chance: float) -> float:
    """Drop float noise, or one in eight could show as 12% and 13% side by side."""
    rounded = round(chance, 9)
    return rounded if 0 < rounded < 1 else chance


def _sampled(race: Referee) -> Container[int]:
    """Closer together near the finish, where chances swing most and are cheapest to find."""
    rolls, rules = len(race.steps), race.rules
    is_costly = rules.can_go_back and rules.goal > _EVERY_ROLL_WITH_LOOPS_UP_TO
    if rolls <= (_SAMPLES if is_costly else _EVERY_ROLL_UP_TO):
        return range(rolls + 1)
    return {rolls - rolls * left**2 // _SAMPLES**2 for left in range(_SAMPLES)}


def swings(race: Referee) -> dict[int, list[float]]:
    """The chances by number of rolls, from the start until the win is settled."""
    wanted = _sampled(race)
    referee = Referee(race.rules, len(race.counters))
    points = {0: chances_now(referee)}
    for rolled, step in enumerate(race.steps, 1):
        referee.play(step.faces)
        if referee.winners or rolled in wanted:
            points[rolled] = chances_now(referee)
        if referee.winners:
            break
    return points
