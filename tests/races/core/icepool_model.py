"""Both games in icepool, written from the rules alone. It imports nothing of ours.

Options arrive as plain values. A state is `(home, total, ...)`, with the total that finished.
"""

import icepool

TWO_DICE = 2 @ icepool.d6


def marathon(pace, length, finish, water, wall, hills, second_wind, jumps=(), rests=()):
    def after(square, total):
        """The square, and whether the next round is missed."""
        squares = pace[total - 2]
        if wall is not None and square >= wall and total <= 5:
            squares = 0
        if square in hills:
            squares = max(squares - 1, 0)
        if squares == 0 or (finish == "exact" and square + squares > length):
            return square, False
        square += squares
        if square in water:
            return square + 1, False
        return dict(jumps).get(square, square), square in rests

    def turn(state):
        home, _, square, has_wind, waits = state
        if home or waits:
            return (*state[:-1], False)

        def outcome(total, has_wind):
            end, must_wait = after(square, total)
            if end > length or (end == length and finish != "pass"):
                return True, 0, 0, False, False
            return False, 0, end, has_wind, must_wait

        def first_roll(total):
            if has_wind and total == 2:
                return TWO_DICE.map(lambda second: outcome(second, False))
            return outcome(total, has_wind)

        return TWO_DICE.map(first_roll)

    return icepool.Die([(False, 0, 0, second_wind, False)]), turn


def swimming(pace, pool, lengths, fast_start, false_start):
    def turn(state):
        home, _, done, square, push_off, waits = state
        if home or waits:
            return (*state[:-1], False)

        def outcome(total):
            end = square + pace[total - 2] + (1 if push_off else 0)
            if end < pool:
                return False, 0, done, end, False, False
            if done + 1 < lengths:
                return False, 0, done + 1, 0, True, False
            return True, total, 0, 0, False, False

        return TWO_DICE.map(outcome)

    def dive(die):
        return False, 0, 0, 1 if fast_start and die == 6 else 0, False, false_start and die == 1

    return icepool.d6.map(dive), turn


def finishes(start, turn, turns):
    """`{(turn, finishing total): chance}`, and the chance of still racing after them all."""
    where, before, found = start, {}, {}
    for number in range(1, turns + 1):
        where = where.map(turn, star=False)
        by_now = {state[1]: where.probability(state) for state in where if state[0]}
        for total, chance in by_now.items():
            if chance != before.get(total, 0):
                found[number, total] = chance - before.get(total, 0)
        before = by_now
    return found, 1 - sum(before.values())


def mean(start, turn):
    """Icepool times a chain from one state, so the start die is a step that is taken off again."""
    origin = (False, -1, *start.outcomes()[0][2:])

    def step(state):
        return start if state == origin else turn(state)

    return icepool.mean_time_to_absorb(step, icepool.Die([origin]), star=False) - 1
