"""What the designer can put on a game's squares."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.safestring import SafeString

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class SquareTool(NamedTuple):
    """Edits one option of the kind `Square`, `Squares` or `Jumps`."""

    slug: str
    option: str
    label: "StrOrPromise"
    # What the thing does, and how to place it.
    prompt: "StrOrPromise"
    # One of them in a list: "water on %(square)d". A jump also has its `end`.
    thing: "StrOrPromise"
    # A square holds only one thing that acts on a racer who lands there.
    acts_on_landing: bool = False
    # For a jump: 1 if it leads forwards and -1 if back, and what to ask between its two taps.
    heading: int = 0
    second_prompt: "StrOrPromise" = ""


class TapCourse(NamedTuple):
    """Every square in one picture, with the outline of each as SVG points."""

    picture: SafeString
    outlines: Mapping[int, str]

    @property
    def view_box(self) -> str:
        return self.picture.partition('viewBox="')[2].partition('"')[0]


class Toolbox(NamedTuple):
    tools: Sequence[SquareTool]
    icon: Callable[[str], SafeString]
    course: Callable[[Any], TapCourse]
