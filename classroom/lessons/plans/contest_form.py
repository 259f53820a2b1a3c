"""Choosing the two sides of "Does it matter?" on the new-lesson page."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from classroom import access
from classroom.lessons.groups.contest import Contest, settings_for
from classroom.lessons.groups.forecast import forecast, halves
from classroom.lessons.plans.setup_form import SetupForm
from classroom.models import Lesson, SchoolClass
from classroom.models.lessons import MOST_RACES_EACH
from classroom.record import comparison, result_sets
from classroom.record.result_sets import ResultSet
from races.core.rules import Rules
from races.games import game_of
from races.gaps.matchups import matchup_of, ready_pairs
from races.rules_form import RulesForm

_OWN = "own"
_RACES_EACH = forms.IntegerField(min_value=1, max_value=MOST_RACES_EACH)


def earlier_lessons(school_class: SchoolClass) -> list[ResultSet]:
    """None that is under way: its fast results are in, and its slow ones are not."""
    lessons = Lesson.objects.settled().filter(school_class__in=access.classes_beside(school_class))
    return result_sets.of_lessons(
        lessons.filter(pk__in=lessons.values("pk")[: result_sets.LESSONS_OFFERED])
    )


class ContestForm(SetupForm):
    """The page's own rules are the second group's, unless a ready question chooses both."""

    question = forms.ChoiceField(required=False)
    first = forms.CharField(
        label=gettext_lazy("The first group’s rules"), required=False, widget=forms.Select
    )
    earlier = forms.ChoiceField(
        label=gettext_lazy("Who is the first group?"),
        required=False,
        error_messages={
            "invalid_choice": gettext_lazy(
                "That lesson has been deleted, or is under way again. Choose another."
            )
        },
    )

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._game = game_of(self.rules)
        self._pairs = ready_pairs(self._game)
        offered = earlier_lessons(self.school_class)
        self._earlier = {each.key: each for each in offered if each.rules.game == self._game.slug}
        self.initial = self._opening(self.initial)
        self._offer("question", {**dict.fromkeys(self._pairs, ""), _OWN: ""})
        self._offer("first", self._rule_sets())
        split = {"": _("Half of the tables, picked at random")}
        named = {
            key: f"{one.school_class.label} · {one.label}" for key, one in self._earlier.items()
        }
        self._offer("earlier", split | named)
        if self.is_bound:
            # A link may name only some of the fields, and the page must show what is used.
            self.data = {self.add_prefix(name): self._asked(name) for name in self.fields}
            self.data["races_each"] = args[0].get("races_each")

    @property
    def tiles(self) -> list[tuple[str, str, str]]:
        ready = [
            (slug, str(pair.matchup.title), str(pair.matchup.question))
            for slug, pair in self._pairs.items()
        ]
        return [*ready, (_OWN, _("Other rules"), _("Any two rule sets"))]

    @property
    def has_earlier(self) -> bool:
        return bool(self._earlier or self["earlier"].errors)

    def clean_first(self) -> Rules:
        form = RulesForm.from_link(QueryDict(self.cleaned_data["first"]))
        if form.game.slug != self._game.slug:
            raise forms.ValidationError(_("Both groups must play the same game."))
        if not form.is_valid():
            reason = next(iter(form.errors.values()))[0]
            raise forms.ValidationError(_("Those rules cannot be played: %s") % reason)
        return form.rules

    def clean(self) -> None:
        if self.errors:
            return
        earlier = self._earlier.get(self.cleaned_data["earlier"])
        sides = [earlier.rules if earlier else self.cleaned_data["first"], self.rules]
        if pair := self._pairs.get(self.cleaned_data["question"]):
            sides = [pair.first, pair.second]
            if earlier and earlier.rules not in sides:
                words = _(
                    "That lesson raced neither side of “%(question)s” "
                    "Choose another lesson, or “Other rules”."
                )
                self.add_error("earlier", words % {"question": pair.matchup.question})
            elif earlier and earlier.rules == pair.second:
                sides.reverse()
        self._second, self._settings = sides[1], settings_for(sides[0], earlier)

    @property
    def settings(self) -> dict[str, Any]:
        return self._settings

    @property
    def lesson_rules(self) -> Rules:
        return self._second

    def objection(self) -> str:
        return " ".join(str(problems[0]) for problems in self.errors.values())

    def sentence(self) -> str:
        contest = Contest.read(self.lesson_rules, self.settings)
        try:
            races_each = _RACES_EACH.clean(self.data["races_each"] or 1)
        except forms.ValidationError:
            return ""
        pupils = halves(contest, self.school_class.listed_pupils().count())
        context = {
            "contest": contest,
            "forecast": forecast(contest, pupils, races_each),
            "may_hand_over": self.cleaned_data["question"] == _OWN
            and not contest.earlier
            and contest.first.rules != contest.second.rules,
        }
        return render_to_string("classroom/lessons/groups/sentence.html", context)

    def _asked(self, name: str) -> str:
        if name == "earlier" and self.add_prefix(name) in self.data:
            return str(self.data[self.add_prefix(name)])
        return str(self.data.get(self.add_prefix(name)) or self.initial[name])

    def _opening(self, settings: Any) -> dict[str, str]:
        """A prepared lesson's own choices, or else the first question, or the page's own rules."""
        standard = self._game.standard
        opening = {"question": _OWN, "first": standard.query, "earlier": ""}
        contest = Contest.read(self.rules, settings)
        if settings and contest.first.rules.game == self._game.slug:
            matchup = matchup_of(contest.first.rules, self.rules)
            opening["question"] = matchup.slug if matchup else _OWN
            opening["first"] = contest.first.rules.query
            opening["earlier"] = (
                key if (key := (contest.earlier or {}).get("key")) in self._earlier else ""
            )
        elif self.rules == standard:
            opening["question"] = next(iter(self._pairs), _OWN)
        return opening

    def _rule_sets(self) -> dict[str, str]:
        """The variations, those that have been raced, and any that the page was given."""
        names = {self._game.rules(each.options): str(each.title) for each in self._game.variations}
        others = [each.rules for each in self._earlier.values()]
        others += [rules for pair in self._pairs.values() for rules in pair[1:]]
        given = RulesForm(self._game, QueryDict(self._asked("first")))
        others += [given.rules] if given.is_valid() else []
        titles = comparison.named([rules for rules in dict.fromkeys(others) if rules not in names])
        return {rules.query: name for rules, name in (names | titles).items()}

    def _offer(self, name: str, choices: dict[str, str]) -> None:
        field: Any = self.fields[name]
        field.choices = field.widget.choices = list(choices.items())
