import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from races.charts.columns import Columns
from races.charts.dot_plot import Dot, DotPlot, Flag
from races.charts.frame import Axis, Frame
from races.charts.tally import tally_marks
from races.drawing import svg

results = st.lists(st.integers(8, 40) | st.integers(1, 9999), min_size=1, max_size=40)


def plot(values, **options):
    dots = [Dot(value) for value in values]
    return DotPlot(dots, Columns(values), across="Turns", up="Races", **options)


def circles(drawing):
    found = ElementTree.fromstring(drawing).iterfind(".//{*}circle")
    return [tuple(float(circle.get(name)) for name in ("cx", "cy", "r")) for circle in found]


@given(results)
def test_every_result_falls_in_a_column_that_holds_it(values):
    columns = Columns(values)
    assert len(columns) <= 42
    assert sum(columns.counts(values)) == len(values)
    for value in values:
        column = columns[columns.index_of(value)]
        assert column.low <= value <= column.high


def test_a_far_outlier_gets_one_column_and_leaves_the_rest_readable():
    columns = Columns([19, 20, 21, 21, 23, 9999])
    assert columns.width == 1
    assert [column.label for column in columns if column.far] == ["9999"]


@given(results)
def test_each_result_is_one_dot_inside_the_frame_and_clear_of_the_others(values):
    chart = plot(values)
    dots, frame = circles(chart.draw("")), chart.frame
    assert len(dots) == len(values)
    for index, (x, y, radius) in enumerate(dots):
        assert frame.left <= x <= frame.right
        assert frame.top <= y <= frame.bottom
        assert all(abs(complex(x - x2, y - y2)) >= 2 * radius for x2, y2, _ in dots[:index])


def test_three_thousand_results_are_three_thousand_separate_dots():
    drawing = plot([15 + index % 13 for index in range(3000)]).draw("")
    assert len(set(re.findall(r"M[\d.]+ [\d.]+h0", drawing))) == 3000


@given(st.lists(st.floats(0, 10), min_size=1, max_size=3))
def test_flags_stay_in_the_picture_and_never_cover_each_other(places):
    frame = Frame(Axis("", 0, 10), Axis("", 0, 1))
    drawing = frame.draw("", frame.flags([Flag(place, "Ours 21.36", "#000") for place in places]))
    labels = ElementTree.fromstring(drawing).iterfind(".//{*}rect")
    edges = [float(r.get("x")) + side * float(r.get("width")) for r in labels for side in (0, 1)]
    assert [0, *edges, frame.width] == sorted([0, *edges, frame.width])


def test_flags_shrink_to_fit_a_narrow_chart():
    frame = Frame(Axis("", 0, 10), Axis("", 0, 1), width=400)
    drawing = frame.draw("", frame.flags([Flag(5, "Exact average 21.36", "#000")] * 3))
    for label in ElementTree.fromstring(drawing).iterfind(".//{*}rect"):
        assert 0 <= float(label.get("x")) <= 400 - float(label.get("width"))


@pytest.mark.parametrize("count", [0, 1, 4, 5, 7, 15])
def test_a_tally_has_one_stroke_for_each_result(count):
    assert tally_marks(count, 0, 0, 30, room=300).count("M") == count


def test_a_tally_too_long_for_its_row_multiplies_one_gate():
    marks = tally_marks(523, 0, 0, 30, room=300)
    assert "× 104 +" in marks
    assert marks.count("M") == 5 + 3


def test_text_in_a_drawing_stays_text():
    name = '<script>"&\x00 ليلى 🎲'
    drawing = svg.picture(10, 10, name, svg.text(name, 0, 0, 5))
    root = ElementTree.fromstring(svg.download(drawing, "chart.svg").content)
    assert root.find("{*}text").text == root.get("aria-label") == name.replace("\x00", "")
