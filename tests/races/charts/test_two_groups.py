import re
from collections import Counter
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from races.charts.exact_gap import GapLine, TwoCurves
from races.charts.shuffle_pile import ShufflePile
from races.charts.two_dot_plots import TwoDotPlots
from races.drawing import palette
from races.gaps import tables
from races.gaps.exact_words import Rivals
from races.gaps.groups import TwoGroups
from tests.cast import rules

NAMES = "<No> wall", "With & wall"
FAST, SLOW = [19, 21, 22, 20, 24, 21, 18], [23, 25, 22, 27, 21, 24]
GROUPS = TwoGroups(NAMES, FAST, SLOW)


def words(chart):
    return list(ElementTree.fromstring(chart).itertext())


def dots(chart):
    """Each dot's shape, and where it ends up."""
    found = []
    for dot in ElementTree.fromstring(chart).iterfind(".//{*}g[@class]"):
        mark = dot[0]
        half = float(mark.get("width", 0)) / 2
        x, y = (float(mark.get(f"c{axis}", mark.get(axis))) + half for axis in "xy")
        shift = [float(n) for n in re.findall(r"[-\d.]+", dot.get("transform", "0 0"))]
        found.append((mark.tag.split("}")[1], round(x + shift[0]), round(y + shift[1])))
    return found


def test_groups_differ_by_shape_and_name_and_share_one_axis():
    chart = TwoDotPlots(GROUPS).draw()
    drawn = dots(chart)
    assert [shape for shape, _x, _y in drawn] == ["circle"] * 7 + ["rect"] * 6
    places = {(turns, x) for turns, (_shape, x, _y) in zip(FAST + SLOW, drawn, strict=True)}
    assert len(places) == len(set(FAST + SLOW))
    assert sorted(places) == sorted(places, key=lambda place: place[1])
    assert {*NAMES, "Turns", "Races", "7 results"} <= set(words(chart))
    assert "Gap" not in chart
    assert {"Gap 2.95", "Average 20.71"} <= set(words(TwoDotPlots(GROUPS, averages=True).draw()))


def test_shuffled_dots_keep_their_shape_and_turns_but_change_rows():
    plain = dots(TwoDotPlots(GROUPS, averages=True).draw())
    chart = TwoDotPlots(GROUPS, shuffle=1).draw()
    assert [dot[:2] for dot in dots(chart)] == [dot[:2] for dot in plain]
    floor = max(y for _shape, _x, y in plain[:7])
    assert [int(y > floor + 1) for _shape, _x, y in dots(chart)] == GROUPS.rows_after(1)
    assert len({dot[1:] for dot in dots(chart)}) == 13
    assert "is-dealt" in chart
    assert "is-dealt" not in TwoDotPlots(GROUPS, shuffle=1, moving=False).draw()


@pytest.mark.parametrize(
    ("first", "second"),
    [([], []), ([21], []), ([21], [21]), ([11, 9999], SLOW), (FAST * 285, SLOW * 333)],
)
def test_any_groups_are_drawn_with_a_star_for_each_result(first, second):
    groups = TwoGroups(NAMES, first, second)
    plots = TwoDotPlots(groups, averages=True, boxes=True)
    assert set(NAMES) <= set(words(plots.draw()))
    assert len(plots.stars()) == len(first + second)
    assert sum(row[1] + row[2] for row in tables.counts_table(groups).rows) == len(first + second)
    assert len(tables.boxes_table(groups).rows) == 7
    if groups.has_gap:
        assert sum(row[1] for row in ShufflePile(groups, 1000).table().rows) == 1000
        assert "Shuffles" in words(ShufflePile(groups, 10).draw())


def test_a_small_and_much_slower_group_is_not_taken_for_outliers():
    columns = tables.columns_for(TwoGroups(NAMES, FAST * 4, [200, 205, 210]))
    assert not any(column.far for column in columns)


@pytest.mark.parametrize("count", [1, 10, 1000])
def test_the_pile_splits_at_the_groups_own_gap(count):
    pile, piled = ShufflePile(GROUPS, count), Counter()
    for _span, shuffles, is_as_big in pile.table().rows:
        piled[is_as_big] += shuffles
    assert piled == {"yes": GROUPS.as_big(count), "no": count - GROUPS.as_big(count)}
    assert f"This big or bigger: {piled['yes']}" in words(pile.draw())


def test_the_only_gap_that_two_results_can_make_has_a_narrow_bar():
    chart = ElementTree.fromstring(ShufflePile(TwoGroups(NAMES, [22], [21]), 1000).draw())
    widths = {rect.get("fill"): float(rect.get("width")) for rect in chart.iterfind(".//{*}rect")}
    assert widths[palette.SIMULATED] < widths[palette.PALE_SUN] / 4


def test_the_reveal_has_both_exact_averages_and_both_gaps():
    curves = TwoCurves(Rivals(NAMES, rules(length=21), rules()), GROUPS)
    assert {"Exact average 21.36", "Our gap 2.95"} <= set(words(curves.draw()))
    for side in (1, 2):
        shares = [row[side] for row in curves.table().rows if "under" not in row[side]]
        assert sum(float(share[:-1]) for share in shares) == pytest.approx(100, abs=0.5)


def test_guesses_at_the_gap_show_nothing_exact_until_they_are_given_it():
    line = GapLine(NAMES, [-1, 0, 2, 2, 900])
    assert line.draw().count("<circle") == 5
    assert "Exact" not in line.draw()
    assert line.table().rows[:3] == [(NAMES[0], "1", 1), ("Neither", "0", 1), (NAMES[1], "2", 2)]
    assert "Exact gap 0.75" in words(GapLine(NAMES, [], exact=Fraction(-3, 4)).draw())


def test_a_small_guess_stays_on_its_own_side_of_a_wide_axis():
    chart = GapLine(NAMES, [-1, 0, 1, 60, 60, 60, 60]).draw()
    left, middle, right = map(float, re.findall(r'cx="([\d.]+)', chart)[:3])
    assert left < middle < right


def test_a_younger_class_gets_one_place():
    younger = TwoGroups(NAMES, FAST, SLOW, places=1)
    assert {"Gap 3.0", "Average 20.7"} <= set(words(TwoDotPlots(younger, averages=True).draw()))
