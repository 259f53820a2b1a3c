"""How a ready question is declared. A step offers it by listing it in `ready_questions`.

@ready("our-range")
def our_range(rules: Rules, data: Frozen) -> LessonQuestion | None: ...
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from classroom.questions.question import LessonQuestion
from races.core.rules import Rules

# What `LessonStep.question_data` gave when the question was sent. JSON, with no names.
Frozen = Mapping[str, Any]
# Gives None while there is too little data to ask it. The same data must give the same question.
Wording = Callable[[Rules, Frozen], LessonQuestion | None]


class ReadyQuestion(NamedTuple):
    # Stored with each sending, so a released one never changes, and nor does its choices' order.
    slug: str
    build: Wording


READY: dict[str, ReadyQuestion] = {}


def ready(slug: str) -> Callable[[Wording], ReadyQuestion]:
    def declare(build: Wording) -> ReadyQuestion:
        assert slug not in READY, f"Two ready questions are called {slug}."
        READY[slug] = ReadyQuestion(slug, build)
        return READY[slug]

    return declare
