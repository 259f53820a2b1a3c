"""Every change to a race."""

import secrets
from collections.abc import Callable, Sequence
from datetime import timedelta
from enum import StrEnum
from random import Random
from uuid import UUID

from django.db import connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from races.core.dice import FACES
from races.core.meet import ONWARDS, Meet, spell_roll, spell_round, undone
from races.core.referee import Faces
from races.core.rules import MOST_TURNS
from races.games import game_of
from races.models.races import Format, Race, Racer

KEPT_FOR = timedelta(days=30)
# Only real dice, tapped in on purpose, can reach this or the most turns.
_LONGEST_STEPS = 500_000

# Tests put scripted dice here.
source: Random = secrets.SystemRandom()


class Move(StrEnum):
    ROLL = "roll"
    ROUND = "round"
    REAL = "real"
    ONWARDS = "onwards"
    UNDO = "undo"


def shuffled(count: int) -> list[int]:
    order = list(range(count))
    source.shuffle(order)
    return order


def throw(dice: int) -> Faces:
    return tuple(source.choice(FACES) for _ in range(dice))


@transaction.atomic
def start(race: Race, names: Sequence[str], strokes: Sequence[str] = ()) -> list[Racer]:
    """Save a new race and draw its racers' order. They come back in the order listed."""
    race.save()
    draws = zip(names, shuffled(len(names)), shuffled(len(names)), strict=True)
    racers = [
        Racer(race=race, name=name, listed=listed, drawn=drawn, final_draw=final_draw)
        for listed, (name, drawn, final_draw) in enumerate(draws)
    ]
    for racer, stroke in zip(racers, strokes, strict=False):
        racer.stroke = stroke
    return Racer.objects.bulk_create(racers)


def team_size(race: Race) -> int:
    return game_of(race.rules).team_size if race.format == Format.RELAY else 1


def replay(race: Race, racers: Sequence[Racer]) -> Meet:
    final_draw = [racer.final_draw for racer in racers] if race.format == Format.HEATS else None
    return Meet(race.rules, len(racers) // team_size(race), race.steps, final_draw)


def is_too_long(race: Race, meet: Meet) -> bool:
    referee = meet.heat.referee
    on_the_way = referee.rounds_done >= MOST_TURNS and not referee.is_over
    return on_the_way or len(race.steps) > _LONGEST_STEPS


def play(
    race: Race, racers: Sequence[Racer], seen: int, what: Move, faces: Faces = ()
) -> tuple[Meet, Meet] | None:
    """Make a move, not yet saved. Gives the meet before and after, or None if it cannot be made."""
    if seen != race.version:
        return None
    before = replay(race, racers)
    steps = race.steps.split()
    if what is Move.UNDO and steps:
        steps = undone(steps)
    elif not is_too_long(race, before) and (more := _new_steps(before, what, faces)):
        steps += more
    else:
        return None
    race.steps, race.version = " ".join(steps), seen + 1
    after = replay(race, racers)
    race.is_over = after.is_over
    return before, after


def save_move(race: Race) -> bool:
    """It holds only if nothing else came first, so of two taps, screens or workers one wins."""
    query = (
        "UPDATE races_race SET steps = %s, is_over = %s, version = version + 1 "
        "WHERE id = %s AND version = %s"
    )
    # In SQL, as the ORM would add a fifth to the cost of a roll.
    with connection.cursor() as cursor:
        cursor.execute(query, [race.steps, race.is_over, race.pk.hex, race.version - 1])
        return bool(cursor.rowcount)


def move(race: Race, racers: Sequence[Racer], seen: int, what: Move, faces: Faces = ()) -> bool:
    return play(race, racers, seen, what, faces) is not None and save_move(race)


def is_repeat(race: Race, seen: int, faces: Faces) -> bool:
    """Are these real dice in already? A screen that heard no answer sends them again."""
    return race.version == seen + 1 and race.steps.endswith(spell_roll(faces, real=True))


def _new_steps(meet: Meet, what: Move, faces: Faces) -> list[str]:
    if meet.due is None:
        return [ONWARDS] if what is Move.ONWARDS and meet.can_go_on else []
    if what is Move.REAL and len(faces) == meet.due.dice:
        return [spell_roll(faces, real=True)]
    if what is Move.ROLL:
        return [spell_roll(throw(meet.due.dice), real=False)]
    if what is Move.ROUND:
        return spell_round(meet.rest_of_round(throw))
    return []


def redraw(race: Race) -> None:
    raised = {name: F(name) + 1 for name in ("version", "lineup_version")}
    Race.objects.filter(pk=race.pk).update(**raised)


@transaction.atomic
def pick_stroke(race: Race, drawn: int, stroke: str) -> None:
    redraw(race)
    race.racers.filter(drawn=drawn).update(stroke=stroke)


def _id_after(race: Race, version: int) -> UUID:
    """Worked out, not drawn, so that all the screens that show one finish come to one next race."""
    digest = salted_hmac("race-again", f"{race.pk.hex} {version}", algorithm="sha256").digest()
    return UUID(bytes=digest[:16], version=4)


def race_after(race: Race, version: int) -> UUID | None:
    """The race that was started from this one when it had that version."""
    following = _id_after(race, version)
    return following if Race.objects.filter(pk=following).exists() else None


@transaction.atomic
def again(race: Race, seen: int, start_as: Callable[[UUID], object]) -> UUID | None:
    """Start the next race, once however many taps ask. None if `start_as` started nothing."""
    # This wakes the other screens, and its lock makes two taps take turns.
    redraw(race)
    if race_after(race, seen) is None:
        start_as(_id_after(race, seen))
    return race_after(race, seen)


def public_races() -> QuerySet[Race]:
    return Race.objects.filter(is_public=True, created_at__gt=timezone.now() - KEPT_FOR)


def remove_expired() -> None:
    Race.objects.filter(is_public=True, created_at__lte=timezone.now() - KEPT_FOR).delete()
