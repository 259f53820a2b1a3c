"""For words that are stored or exported, and so must not follow the device that asked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from django.conf import settings
from django.utils import translation

T = TypeVar("T")

# The language of the source.
ENGLISH = "en-gb"


@contextmanager
def in_english() -> Iterator[None]:
    """As a decorator, `translation.override` would share one object between threads."""
    with translation.override(ENGLISH):
        yield


def in_each_language(say: Callable[[], T]) -> dict[str, T]:
    said = {}
    for language in dict.fromkeys([ENGLISH, *(code for code, _name in settings.LANGUAGES)]):
        with translation.override(language):
            said[language] = say()
    return said
