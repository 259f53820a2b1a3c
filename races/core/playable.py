"""Which rules are too slow to play, and what is to blame. The chain itself refuses the endless."""

import math
from dataclasses import replace

from races.core.chain import Chain, chain_for
from races.core.events import event_counts
from races.core.loops import laps_for
from races.core.refusals import Refusal
from races.core.rules import Rules

LONGEST_MEAN = 500
# A trap that few fall into hardly moves the mean, yet may hold a racer for millions of turns.
LONGEST_FROM_ANYWHERE = 2000


def check_playable(rules: Rules) -> None:
    """Refuse rules in which a racer can get stuck, or that take too long."""
    chain = chain_for(rules)
    if chain.mean > LONGEST_MEAN:
        raise _why_slow(rules, math.ceil(chain.mean))
    check_traps(chain)


def check_traps(chain: Chain) -> None:
    if chain.has_loops:
        position, turns = laps_for(chain).slowest
        if turns > LONGEST_FROM_ANYWHERE:
            option = next((setback.option for setback in chain.rules.setbacks()), "pace")
            raise Refusal("deep_trap", option, square=position.square, most=LONGEST_FROM_ANYWHERE)


def _why_slow(rules: Rules, mean: int) -> Refusal:
    eased = rules
    for option, code, event, eased in rules.setbacks():
        if not _is_slow(eased) and (counts := event_counts(rules, event)):
            return Refusal(
                code, option, square=max(counts, key=counts.__getitem__), most=LONGEST_MEAN
            )
    is_long = _is_slow(replace(eased, pace=rules.standard_pace))
    cause = rules.distance_option if is_long else "pace"
    return Refusal("too_slow", cause, mean=mean, most=LONGEST_MEAN)


def _is_slow(rules: Rules) -> bool:
    try:
        return chain_for(rules).mean > LONGEST_MEAN
    except Refusal:
        # Stuck, which is not what these rules were to be blamed for.
        return False
