from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from races.activities.amounts import read_amount
from races.activities.answer_kinds import ONE_PLACE, Exact, NotAnAnswer

METRES = Exact(65, metres=Fraction(1))
MEAN = Exact(Fraction(641, 30), within=ONE_PLACE)
WAYS = Exact(10, out_of=36)


@pytest.mark.parametrize(
    ("answer", "spellings"),
    [
        (METRES, ["65", " 65 m", "65m.", "65 Metres", "65.0", "0.065 km", "６５", "٦٥", "= 65"]),
        (MEAN, ["21.4", "21,4", "21·4", "21.37", "21,367", "about 21.4 turns", "641/30"]),
        (WAYS, ["10", "10 in 36", "10/36", "10 out of 36", "5/18", "10 ways"]),
        (Exact(42195), ["42195", "42,195", "42 195", "42.195", "42\u202f195", "42,195.0"]),
        (Exact(Fraction(211, 2)), ["105.5", "105½", "105 1/2", "105 and a half laps"]),
        (Exact(Fraction(1, 100)), [".01", "0,01 s", "1/100", "1/100th", "10 ms"]),
        (Exact(Fraction(1, 100)), ["1 hundredth", "1 Hundredth of a second", "1 hundreth"]),
        (METRES, ["50 + 15 = 65", "6500 cm left"]),
        (WAYS, ["28%", "27.8 per cent"]),
        (Exact(38, out_of=100), ["38%", "38 in 100"]),
    ],
)
def test_any_sensible_spelling_is_right(answer, spellings):
    assert [typed for typed in spellings if not answer.mark([typed]).is_right] == []


@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        *((METRES, typed) for typed in ("65 km", "6.5", "65 tenths")),
        *((MEAN, typed) for typed in ("21", "21.3")),
        *((WAYS, typed) for typed in ("1 in 4", "10%", "27%")),
    ],
)
def test_a_different_amount_is_wrong(answer, typed):
    assert not answer.mark([typed]).is_right


@pytest.mark.parametrize(
    "typed", ["", "lots", "-65", "6 5", "60 or 65", "1e9", "1/0", "6..5", "\0", "9" * 41]
)
def test_what_is_not_one_number_is_not_marked(typed):
    with pytest.raises(NotAnAnswer):
        METRES.mark([typed])


@given(st.text(max_size=45) | st.text("0129.,·/ ½²٧inkm", max_size=45))
def test_no_text_breaks_the_reader(typed):
    amount = read_amount(typed)
    assert amount is None or all(value >= 0 for value in amount.readings)
