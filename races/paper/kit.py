"""Which sheets there are, and the pages that each comes to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from races.core.odds import odds_for
from races.core.rules import Rules
from races.drawing.cut_outs import paper_counters
from races.drawing.medals import paper_medals
from races.games import game_of
from races.misconceptions import MISCONCEPTIONS
from races.paper.answers import answer_pages, questions
from races.paper.rules_card import rules_card

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

# What one page's template needs.
Page = Mapping[str, Any]

NAMES_A_PAGE = 34
_TALLY_ROWS, _LARGE_TALLY_ROWS = 22, 14
# The same for all rules, since a table made to measure would hint at the average.
_TURNS_A_COLUMN = 20
_MORE_TURNS_A_COLUMN = 30
_LARGE_ROWS = 16
_RARELY = 0.001


class KitSheet(NamedTuple):
    slug: str
    title: "StrOrPromise"
    # How many copies to make.
    advice: "StrOrPromise"
    pages: Callable[[Rules], Iterable[Page]]
    # Ticked to begin with. The teacher's own sheets are not, so none is handed out by mistake.
    is_usual: bool = True
    # In large print, for a sheet that pupils read.
    large_pages: Callable[[Rules], Iterable[Page]] | None = None

    @property
    def template(self) -> str:
        return f"races/paper/sheets/{self.slug}.html"


def _course(rules: Rules, large: bool = False) -> list[Page]:
    return [{"drawing": drawing} for drawing in game_of(rules).art.paper_course(rules, large)]


def _record(rules: Rules, large: bool = False) -> list[Page]:
    turns = range(1, 2 * _TURNS_A_COLUMN + 1)
    pages: list[dict[str, Any]]
    if large:
        pages = [
            {"columns": [turns[n : n + _LARGE_ROWS]]} for n in range(0, len(turns), _LARGE_ROWS)
        ]
        spare = [[""] * _LARGE_ROWS]
    else:
        pages = [{"columns": [turns[:_TURNS_A_COLUMN], turns[_TURNS_A_COLUMN:]]}]
        spare = [[""] * _MORE_TURNS_A_COLUMN] * 2
    pages[0]["has_guess"], pages[-1]["questions"] = True, questions(rules)
    if odds_for(rules).at_least(turns.stop) > _RARELY:
        pages.append({"columns": spare, "is_spare": True})
    return [*pages]


def _counters(rules: Rules) -> list[Page]:
    return [{"drawing": paper_counters(rules.most_racers)}]


def _notes(rules: Rules) -> list[Page]:
    return [{"misconceptions": [each for each in MISCONCEPTIONS.values() if each.saying]}]


def tally_pages(names: Sequence[str] = (), races_each: int = 1, large: bool = False) -> list[Page]:
    """Spare lines follow the names. The chart is beside the first, or in large print after all."""
    a_page = NAMES_A_PAGE // 2 if large else NAMES_A_PAGE
    lines = [*names, *[""] * (-len(names) % a_page if names else NAMES_A_PAGE)]
    pages: list[dict[str, Any]] = [
        {"names": lines[first : first + a_page], "races_each": races_each}
        for first in range(0, len(lines), a_page)
    ]
    if large:
        return [*pages, {"tally_rows": range(_LARGE_TALLY_ROWS)}]
    pages[0]["tally_rows"] = range(_TALLY_ROWS)
    return [*pages]


def tally_sheet(names: Sequence[str] = (), races_each: int = 1) -> KitSheet:
    return KitSheet(
        "tally",
        _("Class tally"),
        _("One for the class"),
        lambda rules: tally_pages(names, races_each),
        large_pages=lambda rules: tally_pages(names, races_each, large=True),
    )


COURSE = KitSheet(
    "course", _("Course"), _("One for each table"), _course, True, partial(_course, large=True)
)
RULES_CARD = KitSheet(
    "rules",
    _("Rules card"),
    _("One for each table"),
    rules_card,
    True,
    partial(rules_card, large=True),
)
RECORD = KitSheet(
    "record",
    _("Recording sheet"),
    _("One for each pupil"),
    _record,
    True,
    partial(_record, large=True),
)
TALLY = tally_sheet()
MEDALS = KitSheet(
    "medals", _("Medals"), _("Enough for four races"), lambda rules: [{"drawing": paper_medals()}]
)
COUNTERS = KitSheet("counters", _("Counters"), _("To colour and cut out"), _counters, False)
NOTES = KitSheet("notes", _("Teacher’s notes"), _("The plan, for you"), _notes, False)
ANSWERS = KitSheet("answers", _("Teacher’s answers"), _("Keep it from pupils"), answer_pages, False)
SHEETS = (COURSE, RULES_CARD, RECORD, TALLY, MEDALS, COUNTERS, NOTES, ANSWERS)
# All that it takes to play a design. None of these gives an exact figure.
GAME_SHEETS = (COURSE, RULES_CARD, COUNTERS._replace(is_usual=True))


class Printout(NamedTuple):
    sheet: KitSheet
    page: Page
    number: int
    out_of: int
    is_large: bool


def print_out(rules: Rules, sheets: Iterable[KitSheet], large: bool = False) -> list[Printout]:
    printouts = []
    for sheet in sheets:
        large_pages = sheet.large_pages if large else None
        pages = list((large_pages or sheet.pages)(rules))
        printouts += [
            Printout(sheet, page, n, len(pages), bool(large_pages))
            for n, page in enumerate(pages, 1)
        ]
    return printouts
