"""One tap of Next: what it puts on the board, and what the teacher then says."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from classroom.questions.ready import ReadyQuestion

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Moment:
    slug: str
    # On the Next button that leads here. The class reads it, so it gives nothing away.
    label: "StrOrPromise"
    # For the teacher alone, on the control page and in the notes.
    ask: "StrOrPromise"
    listen: "StrOrPromise"
    # What the teacher has to do, if it is more than asking.
    do: "StrOrPromise" = ""
    # Fields of `PaceForm`. They also tell that the lesson is here, so name all that matter.
    settings: Mapping[str, object] = field(default_factory=dict)
    # Sent to the tablets. Next gives their answers before it goes on.
    questions: Sequence[ReadyQuestion] = ()
    # Next passes it by, as there is nothing to show. The notes still print it.
    is_skipped: bool = False
