"""Random rule sets, short enough to work out many times over."""

from hypothesis import strategies as st

from races.core.odds import check_playable
from races.core.options import spell_squares
from races.core.refusals import Refusal
from tests.cast import rules


def _chart(most):
    numbers = st.lists(st.integers(0, most), min_size=11, max_size=11)
    return numbers.map(lambda squares: ",".join(map(str, squares)))


_charts = st.just("") | _chart(3) | _chart(12)


@st.composite
def _marathons(draw):
    length = draw(st.integers(5, 30))
    square = st.integers(1, length - 1)
    water = draw(st.sets(square, max_size=6))
    jumps = draw(st.dictionaries(square, st.integers(0, length), max_size=5))
    jumps = {start: end for start, end in jumps.items() if start != end and start not in water}
    return rules(
        "marathon",
        length=length,
        finish=draw(st.sampled_from(["reach", "pass", "exact"])),
        water=spell_squares(water),
        jumps=",".join(f"{start}:{end}" for start, end in jumps.items()),
        rests=spell_squares(draw(st.sets(square, max_size=4)) - water - set(jumps)),
        wall=draw(st.just("none") | square),
        hills=spell_squares(draw(st.sets(square, max_size=6))),
        second_wind=draw(st.integers(0, 1)),
        pace=draw(_charts),
    )


_swims = st.builds(
    rules,
    st.just("swimming"),
    pool=st.integers(2, 8),
    lengths=st.integers(1, 4),
    fast_start=st.integers(0, 1),
    false_start=st.integers(0, 1),
    pace=_charts,
)


def _is_playable(candidate):
    try:
        check_playable(candidate)
    except Refusal:
        return False
    return True


any_rules = _marathons() | _swims
playable_rules = any_rules.filter(_is_playable)
