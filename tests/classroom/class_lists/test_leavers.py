"""Who has left, on 10 September 2026."""

from datetime import date

import pytest

from classroom.class_lists import leavers
from tests.classroom.class_lists.lists import names, reading


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    class Fixed(date):
        @classmethod
        def today(cls):
            return date(2026, 9, 10)

    monkeypatch.setattr(leavers, "date", Fixed)


def listed(heading, *cells):
    rows = (
        f"{name};{cell}" for name, cell in zip(["Kip", "Wren", "Ash", "Bo"], cells, strict=False)
    )
    return "\n".join([f"Name;{heading}", *rows, "Amara;"])


PAST = """20/07/26|20 July 2026|July 20, 2026|20-Jul-26|Mon 20th Jul 2026|7/20/26|20.07.2026
|2026-07-20 00:00:00|2026/7/20|20260720|20 juillet 2026|3. März 2026|20 de julio de 2026|03/04/26
|46223|Left|Yes"""


@pytest.mark.parametrize("cell", PAST.split("|"))
def test_a_past_leaving_date_is_a_leaver(cell):
    assert names(listed("Leaving date", cell.strip())) == ["Amara"]


@pytest.mark.parametrize(
    "cell", ["20/07/27", "20 July 2027", "2026-09-10", "01/01/1900", "00.00.0000", "31/12/99", "-"]
)
def test_a_date_to_come_or_a_placeholder_is_no_leaver(cell):
    found = reading(listed("Leaving date", cell))
    assert (len(found.names), found.doubts) == (2, [])


@pytest.mark.parametrize("cell", ["03/12/26", "July 2026", "week 3"])
def test_an_unclear_date_keeps_the_pupil_and_says_so(cell):
    found = reading(listed("Leaving date", cell))
    assert len(found.names) == 2
    assert found.doubts == ["A leaving date is unclear, so its pupil was kept. Check “Kip”."]


def test_the_other_dates_show_which_number_is_the_month():
    assert names(listed("Exit date", "03/12/26", "7/20/27")) == ["Wren", "Amara"]
    assert names(listed("Exit date", "03/12/26", "20/7/27")) == ["Kip", "Wren", "Amara"]


def test_the_date_that_most_share_is_only_the_end_of_the_year():
    text = listed("Leaving date", "20/07/26", "20/07/26", "13/02/26", "20/07/26")
    assert names(text) == ["Kip", "Wren", "Bo", "Amara"]


@pytest.mark.parametrize(
    "status", ["Off roll", "OFF-ROLL", "Not on roll", "Transferred", "Transferred out", "Leaver"]
)
def test_a_status_can_say_gone(status):
    assert names(listed("Status", status)) == ["Amara"]


@pytest.mark.parametrize("status", ["On roll", "Transferred in", "Transferred from Oak Lane"])
def test_a_pupil_who_has_arrived_is_here(status):
    assert names(listed("Status", status)) == ["Kip", "Amara"]
