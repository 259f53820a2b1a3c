"""Half the class races with a rule and half without, and they ask whether the gap is luck."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.lessons.groups.contest import Contest, settings_for
from classroom.lessons.groups.forecast import Forecast, forecast, halves
from classroom.lessons.groups.group import RaceGroup
from classroom.lessons.plans.contest_form import ContestForm, earlier_lessons
from classroom.lessons.plans.plan import Plan
from classroom.lessons.steps.gap.before import GapGuessStep, GroupRaceStep, GroupsStep
from classroom.lessons.steps.gap.exact import ExactGapStep, GapTicketStep
from classroom.lessons.steps.gap.luck import LuckStep, OurGapStep
from classroom.lessons.steps.join import JoinStep
from classroom.models import Lesson, Result
from classroom.record import result_sets
from races.core.rules import Rules
from races.gaps import words


class DoesItMatterPlan(Plan):
    slug = "does-it-matter"
    question = _("Does it matter?")
    steps = (
        *(JoinStep, GroupsStep, GapGuessStep, GroupRaceStep),
        *(OurGapStep, LuckStep, ExactGapStep, GapTicketStep),
    )
    aim = _(
        "Two groups race under different rules and compare their averages. Pupils shuffle the "
        "results to see what gaps luck alone can make, and learn when we cannot tell yet."
    )
    needs = _(
        "For each table of three: two dice, its own group’s course and rules card, counters and, "
        "if you have one, a tablet. The paper kit marks every sheet with its group."
    )
    blurb = _("Half race with a rule and half without. Is the gap more than luck?")
    picture = "img/two-groups.svg"
    hint = _("These are the second group’s rules, when the question is “Other rules”.")
    setup_form = ContestForm
    takes_results = True

    @cached_property
    def contest(self) -> Contest:
        return Contest.of(self.lesson)

    @property
    def name(self) -> str:
        return self.contest.question

    @property
    def subtitle(self) -> str:
        first, second = self.contest.names
        return gettext("“%(first)s” against “%(second)s”") % {"first": first, "second": second}

    @property
    def groups(self) -> Sequence[RaceGroup]:
        return self.contest.racing

    @property
    def rules_to_reveal(self) -> Sequence[Rules]:
        return [group.rules for group in self.contest.sides]

    @property
    def borrowed_results(self) -> Sequence[tuple[RaceGroup, list[int]]]:
        contest = self.contest
        return [(contest.first, contest.earlier_results)] if contest.earlier else []

    @property
    def settings_at_start(self) -> dict[str, Any]:
        """Results that were put right since it was prepared. If they have gone, the copy stands."""
        key = self.contest.earlier and self.contest.earlier["key"]
        earlier = key and result_sets.pick(earlier_lessons(self.lesson.school_class), key)
        return settings_for(earlier.rules, earlier) if earlier else super().settings_at_start

    @property
    def settings_for_a_copy(self) -> Mapping[str, Any]:
        """Another class splits its own tables."""
        return settings_for(self.contest.first.rules)

    @property
    def forecast(self) -> Forecast:
        pupils = halves(self.contest, self.lesson.listed_pupils().count())
        return forecast(self.contest, pupils, self.lesson.races_each)

    @classmethod
    def cards(cls, lessons: Sequence[Lesson]) -> Mapping[UUID, Mapping[str, object]]:
        results = defaultdict(list)
        rows = Result.objects.counted().filter(lesson__in=lessons).order_by("turns")
        for key, side, turns in rows.values_list("lesson", "group", "turns"):
            results[key].append((side, turns))
        return {lesson.pk: _card(lesson, results[lesson.pk]) for lesson in lessons}


def _card(lesson: Lesson, results: list[tuple[int | None, int | None]]) -> dict[str, object]:
    contest = Contest.of(lesson)._replace(places=2)
    groups = contest.compare(results)
    card = {"results": len(results), "is_under_way": lesson.is_open and not lesson.revealed}
    if card["is_under_way"] or not results:
        return {**card}
    said = [words.the_gap(groups)]
    if groups.has_gap:
        said += [words.the_verdict(groups), contest.rivals.the_gap()]
    return {
        **card,
        "sides": list(zip(contest.sides, groups.summaries, strict=True)),
        "said": said,
        "earlier": contest.earlier,
    }
