"""What an export of some of a class's lessons holds. docs/teaching/exports.md has the columns."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.text import slugify

from classroom.lessons.groups.group import RaceGroup
from classroom.lessons.plans import PLANS
from classroom.lessons.plans.plan import Plan
from classroom.models import Lesson, Prediction, Pupil, Result, SchoolClass, Source
from classroom.record.against_exact import outcomes
from classroom.record.answers_table import answers_table
from classroom.record.rule_names import rules_title, spelled_options
from classroom.record.spreadsheets import Column, Tab, Value, as_csv, as_xlsx
from classroom.understanding import stored_answers
from races.charts.observed import Observed
from races.core.odds import odds_for
from races.core.rules import Rules
from races.games import game_of

# Observed and expected are listed turn by turn at least as far as this share of all races.
_LISTED_SHARE = 0.999
_RESULT_FIELDS = (
    *("lesson_id", "pupil_id", "pupil__name", "pupil__position", "number", "turns"),
    *("excluded", "corrected_from", "nameless_guess_id", "source", "group"),
)


class Export:
    def __init__(self, school_class: SchoolClass, only: Lesson | None, *, names: bool) -> None:
        self._class, self._only, self._names = school_class, only, names
        oldest_first = school_class.lessons.started().reverse()
        keys = oldest_first.values_list("pk", flat=True)
        self._numbers = {key: number for number, key in enumerate(keys, 1)}
        self._lessons = [only] if only else list(oldest_first.filter(pk__in=self._numbers))
        self._by_key = {lesson.pk: lesson for lesson in self._lessons}
        self._plans = {lesson.pk: lesson.its_plan for lesson in self._lessons}
        self._results = Result.objects.filter(lesson__in=self._lessons)

    def csv(self) -> bytes:
        own = self._only and self._own_sheet(type(self._only.its_plan))
        return as_csv(own or self._results_table())

    def xlsx(self) -> bytes:
        tables = [self._results_table(), self._lessons_table(), *self._expected_tables()]
        own = map(self._own_sheet, PLANS.values())
        return as_xlsx(tables + [tab for tab in (*own, self._answers_table()) if tab and tab.rows])

    def answers_csv(self) -> bytes:
        return as_csv(self._answers_table())

    def file_stem(self, *contents: str) -> str:
        parts = [self._class.name, *contents]
        if self._only:
            day = timezone.localdate(self._only.created_at)
            parts += [self._only.its_plan.file_word, self._only.title, str(day)]
        if any(lesson.simulated for lesson in self._lessons):
            parts.append("simulated")
        if self._names:
            parts.append("with names")
        return slugify(" ".join(["Dice Races", *parts]), allow_unicode=True)

    def _own_sheet(self, plan: type[Plan]) -> Tab | None:
        return plan.own_sheet(self._lessons, self._numbers, names=self._names)

    def _opening_columns(self) -> list[Column]:
        return [
            Column("Class", 16),
            Column("Lesson"),
            # Apart, because each spreadsheet program reads a date in a CSV file its own way.
            *map(Column, ("Year", "Month", "Day")),
            *_rules_columns(),
            Column("Pupil"),
            *([Column("Name", 20)] if self._names else []),
        ]

    def _answers_table(self) -> Tab:
        work = stored_answers.read(self._lessons).work
        raced = self._results.exclude(pupil=None).order_by("pupil_id").values_list("pupil_id")
        # The numbers of the Results table, then more for pupils who have only answers.
        keys = [*(key for (key,) in raced.distinct()), *sorted(each.pupil_id for each in work)]
        numbers = {key: number for number, key in enumerate(dict.fromkeys(keys), 1)}
        pupils: dict[UUID, list[Value]] = {key: [number] for key, number in numbers.items()}
        if self._names:
            names = dict(self._class.pupils.filter(pk__in=numbers).values_list("pk", "name"))
            pupils = {key: [numbers[key], name] for key, name in names.items()}
        # A pupil may have been erased since their answers were read.
        work = [each for each in work if each.pupil_id in pupils]
        opening = cache(self._opening)

        def about(lesson_id: UUID, pupil_id: UUID) -> tuple[list[Value], str | None]:
            plan, pupil = self._plans[lesson_id], Pupil(pk=pupil_id)
            cells = [*opening(plan.lesson, plan.rules_for(pupil)), *pupils[pupil_id]]
            return cells, _name_of(plan.group_of(pupil))

        return answers_table(work, self._opening_columns(), [*self._plans, *pupils], about)

    def _results_table(self) -> Tab:
        columns = [
            *self._opening_columns(),
            *map(Column, ("Race", "Turns", "Status", "Excluded turns")),
            Column("Corrected from"),
            Column("Prediction"),
            Column("Source", 14),
            Column("Group", 20),
        ]
        return Tab("Results", columns, list(self._result_rows()))

    @cached_property
    def _raced(self) -> list[tuple[Any, Rules]]:
        """Each result with its rules. Rows stand in for models, which are slow by thousands."""
        # Pupils are numbered in the order of their random keys: the register's would name them.
        ordered = self._results.order_by("pupil_id", "number", "id")
        rows: Iterable[Any] = ordered.values_list(*_RESULT_FIELDS, named=True)
        return [(row, self._plans[row.lesson_id].rules_for(row)) for row in rows]

    def _result_rows(self) -> Iterator[list[Value]]:
        # Words are looked up once, for speed.
        sources = {value: str(label) for value, label in Source.choices}
        excluded, unfinished, counted = "excluded", "unfinished", "counted"
        keys = dict.fromkeys(result.pupil_id for result, _rules in self._raced if result.pupil_id)
        pupils: dict[UUID | None, int] = {key: number for number, key in enumerate(keys, 1)}
        guesses = Prediction.objects.filter(lesson__in=self._lessons)
        named = {(each.lesson_id, each.pupil_id): each.turns for each in guesses}
        by_key: dict[int | None, int] = {each.pk: each.turns for each in guesses}
        opening = cache(self._opening)
        for result, rules in sorted(self._raced, key=lambda raced: self._place(raced[0])):
            own_guess = named.get((result.lesson_id, result.pupil_id)) if result.pupil_id else None
            yield [
                *opening(self._by_key[result.lesson_id], rules),
                pupils.get(result.pupil_id),
                *([result.pupil__name] if self._names else []),
                result.number,
                # An excluded number goes in a column of its own, where no average takes it in.
                None if result.excluded else result.turns,
                excluded if result.excluded else counted if result.turns else unfinished,
                result.turns if result.excluded else None,
                result.corrected_from,
                by_key.get(result.nameless_guess_id, own_guess),
                sources[result.source],
                _name_of(self._plans[result.lesson_id].group_of(result)),
            ]

    def _place(self, result: Any) -> tuple[int, bool, int]:
        position = result.pupil__position if result.pupil_id and self._names else 0
        return self._numbers[result.lesson_id], result.pupil_id is None, position

    def _opening(self, lesson: Lesson, rules: Rules) -> list[Value]:
        day = timezone.localdate(lesson.created_at)
        when = [self._numbers[lesson.pk], day.year, day.month, day.day]
        return [self._class.name, *when, *_lesson_cells(lesson, rules)]

    def _lessons_table(self) -> Tab:
        figures = ("Average", "Exact average", "Usual from", "Usual to")
        columns = [
            Column("Lesson"),
            Column("Date", 12, "yyyy-mm-dd"),
            *_rules_columns(),
            Column("Results"),
            *(Column(heading, number_format="0.00") for heading in figures),
            Column("Verdict", 18),
            Column("Simulated"),
            Column("Title", 24),
            Column("Close to the edge", 18),
            Column("Group", 20),
        ]
        rows = []
        for lesson, average, side in outcomes(self._lessons):
            judged: Sequence[Value] = [0, None, None, None, None, None]
            if average:
                means = map(float, (average.mean, average.exact, average.low, average.high))
                judged = [average.results, *means, average.side]
            when: list[Value] = [self._numbers[lesson.pk], timezone.localdate(lesson.created_at)]
            rules = average.rules if average else lesson.rules
            about = _lesson_cells(lesson, rules)
            is_close = average.is_close if average else None
            group = _name_of(lesson.its_plan.group_at(side)) if average else None
            rest = [lesson.simulated, lesson.title or None, is_close, group]
            rows.append([*when, *about, *judged, *rest])
        return Tab("Lessons", columns, rows)

    def _expected_tables(self) -> Iterator[Tab]:
        """One for each rule set: different rules never share a curve."""
        observed: dict[Rules, list[int]] = {lesson.rules: [] for lesson in self._lessons}
        simulated = set()
        for result, rules in self._raced:
            if result.turns and not result.excluded:
                observed.setdefault(rules, []).append(result.turns)
                if self._by_key[result.lesson_id].simulated:
                    simulated.add(rules)
        played = [rules for rules in observed if observed[rules]]
        for number, rules in enumerate(played, 1):
            yield _expected_table(number, rules, observed[rules], simulated=rules in simulated)


def _name_of(group: RaceGroup | None) -> str | None:
    return group.name if group else None


def _rules_columns() -> list[Column]:
    return [Column("Game", 20), Column("Rules", 20), Column("Options", 14)]


def _rules_cells(rules: Rules) -> list[Value]:
    return [str(game_of(rules).title), game_of(rules).summary(rules), spelled_options(rules)]


def _lesson_cells(lesson: Lesson, rules: Rules) -> list[Value]:
    plan, cells = lesson.its_plan, _rules_cells(rules)
    return cells if plan.groups else [plan.name, *cells[1:]]


def _expected_table(number: int, rules: Rules, results: list[int], *, simulated: bool) -> Tab:
    observed = Observed(odds_for(rules), results)
    last = observed.odds.quantile(_LISTED_SHARE)
    # A far outlier falls in the closing row, rather than adding thousands of empty ones.
    last = max(turns for turns in (last, *results) if turns <= 2 * last)
    listed = range(min(observed.odds.fastest, *results), last + 1)
    spans: dict[Value, tuple[int, float]] = {turns: (turns, turns) for turns in listed}
    spans[f"{last + 1} or more"] = last + 1, math.inf
    columns = [
        Column("Turns", 12),
        Column("Observed (simulated)" if simulated else "Observed"),
        Column("Expected", number_format="0.00"),
        Column("Observed share", number_format="0.0%"),
        # However unlikely, a possible race is never shown as 0%.
        Column("Exact chance", number_format="[=0]0%;[<0.0001]0.0E+00;0.00%"),
        *_rules_columns(),
    ]
    named = _rules_cells(rules)
    rows = []
    for label, span in spans.items():
        count, chance = observed.count(*span), observed.chance(*span)
        rows.append([label, count, chance * len(results), count / len(results), chance, *named])
    title = f"Expected {number}, {named[1]}"
    return Tab(title, columns, rows, chart=(rules_title(rules), "Number of races"))
