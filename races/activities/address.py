"""An activity's address holds its numbers and the answers so far, so a reload shows the same."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from races.activities.attempts import Attempt, attempt
from races.activities.sheet import Question
from races.core.rules import MOST_TURNS

# As many as fit on one worksheet.
MOST_RACES = 100
# Four digits are quick to copy from a worksheet.
_FRESH_NUMBERS = range(1000, 10_000)


class ActivityAddress(forms.Form):
    """What it cannot read counts as not given, and the page then says what it shows instead."""

    data: QueryDict

    numbers = forms.IntegerField(min_value=0, max_value=999_999_999)
    # In a lesson: the very results, or else how many of the first to take.
    turns = forms.RegexField(rf"^[1-9][0-9]*(\.[1-9][0-9]*){{0,{MOST_RACES}}}\Z", max_length=600)
    races = forms.IntegerField(min_value=0, max_value=999_999_999)
    question = forms.IntegerField()

    def __init__(self, query: QueryDict) -> None:
        super().__init__(query)
        self.full_clean()
        self.seed: int = self.cleaned_data.get("numbers", secrets.choice(_FRESH_NUMBERS))
        # It comes from a page that showed the class's own results, or else made-up numbers.
        self.names_results = bool(self.cleaned_data.get("turns"))
        self.names_numbers = "numbers" in self.cleaned_data
        self.asked: int | None = self.cleaned_data.get("question")
        self.wants_key = "answers" in query

    def clean_turns(self) -> list[int]:
        turns = [int(text) for text in self.cleaned_data["turns"].split(".")]
        return turns if max(turns) <= MOST_TURNS else []

    def results(self, newest: Sequence[int]) -> list[int]:
        """Those that the page showed, whatever has been added, corrected or left out since."""
        # One too many tells the sheet that there are more.
        most = min(self.cleaned_data.get("races", MOST_RACES + 1), MOST_RACES + 1)
        return self.cleaned_data.get("turns") or list(newest[:most])

    def attempts(self, questions: Sequence[Question]) -> dict[int, Attempt]:
        return {n: self._attempt(n, question) for n, question in enumerate(questions, 1)}

    def _attempt(self, number: int, question: Question) -> Attempt:
        suffix = "" if number == self.asked else f"-{number}"
        if suffix and f"answer{suffix}" not in self.data:
            return Attempt(question)
        sent, hinted = self.data.getlist(f"answer{suffix}"), self.data.get(f"hinted{suffix}")
        return attempt(question, sent, hinted)


def work(attempts: Mapping[int, Attempt]) -> dict[str, Any]:
    """What an address needs to show these attempts again."""
    kept: dict[str, Any] = {}
    for number, go in attempts.items():
        if go.outcome:
            kept[f"answer-{number}"] = list(go.typed)
            kept[f"hinted-{number}"] = [] if go.hinted is None else [go.hinted]
    return kept
