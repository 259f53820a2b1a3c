"""What a paste into the results grid is taken to mean."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classroom.class_lists.names import split_whole
from classroom.classes.hashes import Hashes
from classroom.classes.matching import pupils_meant
from classroom.lessons.grid import cells
from classroom.lessons.grid.paste import placing
from classroom.lessons.grid.paste.reading import Target, Unclear
from classroom.models import Pupil, SchoolClass, Teacher

CLASS = {
    "Nia": "Nia Holt",
    "Ben": "Ben Cole",
    "D'Arcy": "D'Arcy Wu",
    "Sam B": "Sam Brook",
    "Sam X": "Sam Xu",
    "Pupil 6": "Pupil 6",
    "James": "James Thomas",
    "Thomas": "Thomas Reed",
}
NAMES = list(CLASS)


TEACHER = Teacher(pk=1)


def pupils(spellings):
    school_class = SchoolClass(teacher=TEACHER)
    return [
        Pupil(school_class=school_class, name=name, hashes=hashes_of(spelling))
        for name, spelling in zip(NAMES, spellings, strict=True)
    ]


def hashes_of(spelling):
    return Hashes.of(split_whole(spelling), {TEACHER.pk}).dump()


def matcher(spellings):
    listed = pupils(spellings)
    return cache(lambda written: [listed.index(each) for each in pupils_meant(listed, written)])


BY_FULL_NAMES, BY_FIRST_NAMES = matcher(CLASS.values()), matcher(NAMES)


def read(text, races=1, at="Nia", race=1, meant=BY_FULL_NAMES, **answers):
    answers = {key.replace("_", "-"): answer for key, answer in answers.items()}
    return placing.read(text, Target(NAMES, races, 8, meant, NAMES.index(at), race, answers))


def placed(text, races=1, **more):
    """As in "Nia 21 _ 18, Ben 19", where _ is a race that is left alone."""
    grid = {}
    for line in read(text, races, **more).lines:
        if line.row is not None and line.values and not line.problem:
            grid.setdefault(line.row, {}).update(line.values)
    spelled = []
    for row, values in sorted(grid.items()):
        written = [values.get(race, "_") for race in range(1, max(values) + 1)]
        spelled.append(" ".join([NAMES[row], *(cells.result(cell) or cell for cell in written)]))
    return ", ".join(spelled)


def problems(text, races=1):
    return [line.problem for line in read(text, races).lines if line.problem]


@pytest.mark.parametrize(
    "text",
    [
        "21\n18",
        "21\r\n18\r\n\r\n",
        "21\r18",
        "\ufeff 21\xa0\n\u200f18",
        "Turns\n21\n18",
        "Race 1\n21\n18",
        "R1\n21\n18",
        "Number of turns\n21\n18",
        "Dice marathon results\n21\n18",
        "Otters, 25 December 2026\n\nTurns\n21\n18",
        "Turns\n21\nTurns\n18",
        "21\n18\nAverage 19.5",
        "21\t18",
        "21 18",
        "21, 18",
        "21,18",
        "21;18",
        "Turns: 21, 18",
        "21,0\n18,0",
        "21.0\n18.00",
        "٢١\n١٨",
        "２１\n۱۸",
        "21 turns\n18 turns",
        "• 21\n• 18",
        "```\n21\n18\n```",
        "Turns\tSeen\n21\tchecked\n18\tchecked",
        "1\t21\n2\t18",
        "1. 21\n2. 18",
        "1) 21\n2) 18",
        "No.\tTurns\n1\t21\n2\t18",
        "Guess\tTurns\n30\t21\n25\t18",
        "Nia\t21\nBen\t18",
        "Ben\t18\n\nNIA\t21",
        "21\tNia\t21\n22\tBen\t18",
        "21\tNia\n18\tBen",
        "Nia Holt\t21\nCole Ben\t18",
        "Holt, Nia\t21\nCole, Ben\t18",
        "Nia\tHolt\t21\nBen\tCole\t18",
        "HOLT\tNia\t5B\t21\tgood work\nCOLE\tBen\t5B\t18\t",
        "Nia Holt\tgood\t21\nBen Cole\tvery good work\t18",
        "Pupil\tGuess\tTurns\nNia\t30\t21\nBen\t25\t18",
        "Nia\t100234\t21\nBen\t100871\t18",
        "Nia\t\t21\nBen\t\t18",
        "1. Nia\t21\n2. Ben\t18",
        "1.\tNia 21\n2.\tBen 18",
        "Nia\t21,0\nBen\t١٨",
        "Nia;21,0\nBen;18,0",
        'Name,Turns\n"Holt, Nia",21\n"Cole, Ben",18',
        'Name\t"Number of\nturns"\nNia\t21\nBen\t18',
        "Name\tGuess\tTurns\tAge\nNia\t30\t21\t9\nBen\t25\t18\t10\nMean\t27.5\t19.5\t9.5",
        "Name Guess Turns\nNia 30 21\nBen 25 18",
        "Nom\tPrénom\tTours\nHolt\tNia\t21\nCole\tBen\t18",
        "Etternavn\tFornavn\tTurns\nHolt\tNia\t21\nCole\tBen\t18",
        'Name,Guess,Turns,Notes\nNia,30,21,"very quick\nBen,25,18,',
        "Enw\tTroeon\nNia\t21\nBen\t18",
        "| Name | Turns |\n|---|---|\n| Nia | 21 |\n| Ben | 18 |",
        "Nia\tBen\n21\t18",
        "1\tNia\t21\t2\tBen\t18",
        "Name\nTurns\nNia\n21\nBen\n18",
        "1\nNia\nHolt\n21\n2\nBen\nCole\n18",
        "Nia 21\nBen 18",
        "Nia 21,0\nBen 18,0",
        "Nia: 21\nBen = 18",
        "1. Nia Holt - 21\n2. Ben Cole – 18",
        "- Nia (21)\n- Ben-18",
        "Holt, Nia 21\nBen Cole 18",
        "Nia 21, Ben 18",
        "21 Nia, 18 Ben",
        "Hi! Here you are:\nNia took 21 turns and Ben got 18.\nThanks",
        "Table 1\nNia 21\nTable 2\nBen 18",
        "[25/12, 10:31] Nia: 21\n[25/12, 10:32] Ben: 18",
    ],
)
def test_every_way_of_writing_two_results_reads_the_same(text):
    assert placed(text) == "Nia 21, Ben 18"
    assert problems(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("10\t11\t12", "Nia 10 11 12"),
        ("10, 11, 12", "Nia 10 11 12"),
        ("10\t\t12\n\tx\t", "Nia 10 _ 12, Ben _ x"),
        ("21,18\n19,22", "Nia 21 18, Ben 19 22"),
        ("21,0\n19,0", "Nia 21, Ben 19"),
        ("21\tNia\t18", "Nia 18"),
        ("1\t21\n2\t18", "Nia 21, Ben 18"),
        ("1\t2\t3\n10\t11\t12", "Nia 10 11 12"),
        ("Name\t1\t2\nBen\t10\t11", "Ben 10 11"),
        ("Race 2\n21\n18", "Nia _ 21, Ben _ 18"),
        ("Name\tRace 3\tRace 1\tTotal\nBen\t10\t11\t21", "Ben 11 _ 10"),
        ("Race 1: 10, 11\nRace 2: 12, 13", "Nia 10 12, Ben 11 13"),
        ("Race 1\t10\t11\nRace 2\t12\t13", "Nia 10 12, Ben 11 13"),
        ("Ben 10\nNia 12\nBen 11", "Nia 12, Ben 10 11"),
        ("Race 1\nNia 10\nRace 2\nNia 11\nBen 12", "Nia 10 11, Ben _ 12"),
        ("Race 1\n10\n11\n\nRace 2\n12\n13", "Nia 10 12, Ben 11 13"),
        ("\tNia\tBen\nRace 1\t10\t11\nRace 2\t12\t13", "Nia 10 12, Ben 11 13"),
        (
            "Lesson,Pupil,Name,Race,Turns,Prediction\n1,7,Ben,2,18,25\n1,3,Nia,1,21,30",
            "Nia 21, Ben _ 18",
        ),
        ("Nia,10,,12\nBen,absent,11,-", "Nia 10 _ 12, Ben _ 11"),
        ("Pupil 6 23 24\nSam X: 24\nBen x did not finish", "Ben x x, Sam X 24, Pupil 6 23 24"),
        ("Thomas\tJames\t21\nReed\tThomas\t18", "James 21, Thomas 18"),
    ],
)
def test_with_three_races_each_a_line_is_one_pupils_row(text, expected):
    assert placed(text, 3) == expected


def test_a_paste_starts_at_its_box():
    assert placed("21\n18", 3, at="Ben", race=2) == "Ben _ 21, D'Arcy _ 18"
    assert placed("Nia\t21", 3, at="Ben", race=3) == "Nia _ _ 21"


@pytest.mark.parametrize("gap", ["", "absent", "Abs.", "A", "-", "—", "n/a", "?", "not here"])
def test_a_blank_or_an_absence_keeps_its_pupils_place(gap):
    assert placed(f"{gap}\n21\n18") == "Ben 21, D'Arcy 18"
    assert placed(f"21\n{gap}\n18\n19") == "Nia 21, D'Arcy 18, Sam B 19"
    assert placed(f"21\t{gap}\t18") == "Nia 21, D'Arcy 18"
    assert placed(f"Nia\t{gap}\nBen\t18") == "Ben 18"


@pytest.mark.parametrize("slip", ["2l", "21.5", "-21", "1.000", "lost count of turns", "no"])
def test_a_slip_keeps_its_pupils_place_and_is_never_rounded(slip):
    assert placed(f"21\n{slip}\n18") == f"Nia 21, Ben {slip}, D'Arcy 18"


def test_a_decimal_comma_is_not_two_races():
    assert placed("21,5\n18", 3) == "Nia 21.5, Ben 18"


@pytest.mark.parametrize(
    ("text", "expected", "problem"),
    [
        ("Zed\t25\nBen\t18", "Ben 18", "Nobody in this class is called “Zed”."),
        ("Zed 25", "", "Nobody in this class is called “Zed”."),
        ("Nia\tJones\t25\nBen\tCole\t18", "Ben 18", "Nobody in this class is called “Nia Jones”."),
        ("Sam\t25\nBen\t18", "Ben 18", "“Sam” could be any of: Sam B, Sam X."),
        ("Nia\t25\nBen\t18\nNia\t21", "Ben 18", "Nia is on more than one line."),
        ("\t25\nBen\t18", "Ben 18", "This line has no name, and the others have."),
        ("Race 2\n21", "", "This line goes up to race 2, but the grid stops at race 1."),
    ],
)
def test_a_line_with_no_sure_place_is_held_back_and_says_why(text, expected, problem):
    assert placed(text) == expected
    assert set(problems(text)) == {problem}


def test_lines_past_the_last_pupil_are_held_back():
    assert problems("21\n" * 9) == ["There is no pupil left for this line."]


def test_an_empty_line_that_would_push_a_result_off_the_end_is_asked_about():
    with pytest.raises(Unclear, match="empty line"):
        read("21\n18\n\n19", at="Pupil 6")


def test_the_teacher_can_say_whose_a_line_is():
    assert placed("Ben\t18\nSam\t25", whose_1="4") == "Ben 18, Sam X 25"


def test_a_class_made_from_first_names_takes_full_ones():
    surname_first = "Thomas\tJames\t21\nHolt\tNia\t18\nCole\tBen\t19"
    assert placed(surname_first, meant=BY_FIRST_NAMES) == "Nia 18, Ben 19, James 21"
    assert placed("Nia Holt 21", meant=BY_FIRST_NAMES) == "Nia 21"
    assert placed("Nia, Ben: 21, 18", 2, meant=BY_FIRST_NAMES) == ""


@pytest.mark.parametrize(
    ("text", "races", "cause", "answers"),
    [
        ("Nia\t30\t21", 1, "2 columns of numbers", {"0": "Nia 30", "1": "Nia 21"}),
        ("21\n\n18", 1, "empty line", {"pupils": "Nia 21, D'Arcy 18", "spacing": "Nia 21, Ben 18"}),
        ("Turns\n\n21", 1, "empty line", {"pupils": "Ben 21", "spacing": "Nia 21"}),
        (
            "Troeon\n21",
            1,
            "“Troeon” a heading",
            {"heading": "Nia 21", "pupil": "Nia Troeon, Ben 21"},
        ),
        ("10 11 12", 2, "room for 2", {"down": "Nia 10, Ben 11, D'Arcy 12"}),
        (
            "2\t21\n3\t18",
            1,
            "numbers do not match",
            {"numbers": "Ben 21, D'Arcy 18", "order": "Nia 21, Ben 18"},
        ),
    ],
)
def test_an_ambiguous_paste_names_the_cause_and_takes_an_answer(text, races, cause, answers):
    with pytest.raises(Unclear, match=cause) as raised:
        read(text, races)
    key = raised.value.key
    assert {each: placed(text, races, **{key: each}) for each in raised.value.choices} == answers


def test_numbers_in_any_order_may_be_the_registers():
    with pytest.raises(Unclear, match=r"first column \(3, 1\) could be register numbers"):
        read("3\t21\n1\t18", 2)
    assert placed("3\t21\n1\t18", 2, first="numbers", numbers="numbers") == "Nia 18, D'Arcy 21"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Nia\nBen", "no results"),
        ("\n\t\n", "no results"),
        ("21\n" * 1001, "1000 lines"),
        ("a" * 50_001, "50000 letters"),
        ("Nia" + "\t21" * 250, "250 columns"),
    ],
    ids=range(5),
)
def test_what_cannot_be_read_is_refused_with_its_cause(text, cause):
    with pytest.raises(Unclear, match=cause):
        read(text)


@given(
    st.dictionaries(
        st.sampled_from(NAMES), st.lists(st.integers(8, 60), min_size=1, max_size=3), min_size=1
    ),
    st.sampled_from(["\t", ";", ",", ", ", " "]),
    st.booleans(),
)
def test_named_results_reach_their_own_pupils_in_any_order(results, between, in_full):
    lines = [[CLASS[name] if in_full else name, *map(str, row)] for name, row in results.items()]
    expected = [" ".join(map(str, [name, *results[name]])) for name in NAMES if name in results]
    assert placed("\n".join(map(between.join, lines)), 3) == ", ".join(expected)


BITS = [*'\t\t\n\n\n ,;|"-.:)', "Nia", "Ben", "Zed", "21", "1", "2", "x", "Race", "Turns", "Total"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(BITS), max_size=20).map("".join), st.integers(1, 3))
def test_any_text_is_placed_within_the_grid_or_asked_about(text, races):
    try:
        lines = read(text, races).lines
    except Unclear:
        return
    kept = [line for line in lines if line.row is not None and not line.problem]
    assert all(1 <= race <= races for line in kept for race in line.values)


@pytest.mark.parametrize(
    "text",
    [
        "21\tNia\t\n18\tBen\t",
        "21\tNia\t\t\n18\tBen",
        "\t21\t\tNia\t\n\t18\t\tBen\t",
        "21,Nia,\n18,Ben,",
        "21\tNia\tsteady\n18\tBen\t",
        "Turns\tName\t\n21\tNia\t\n18\tBen\t",
    ],
)
def test_empty_columns_and_remarks_after_the_names_hide_no_result_before_them(text):
    assert placed(text) == "Nia 21, Ben 18"


def test_numbers_before_an_empty_column_are_not_taken_for_results_if_they_may_be_a_register():
    with pytest.raises(Unclear, match="register numbers or results"):
        read("8\tNia\t\n3\tBen\t")
    assert placed("8\tNia\t\n3\tBen\t", first="results") == "Nia 8, Ben 3"
    assert placed("8\tNia\t\n3\tBen\t", first="numbers") == ""
    assert placed("Seat\tName\tTurns\n21\tNia\t\n18\tBen\t") == ""
