import re

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from tests.languages import catalogues

# Django's own Bulgarian has a decimal comma, two plural forms and no Latin letters.
_CODE = "bg"
_LATIN = "abcdefghijklmnopqrstuvwxyz"
_CYRILLIC = "абцдефгхийклмнопщрстувшжюз"
_LETTERS = str.maketrans(_LATIN + _LATIN.upper(), _CYRILLIC + _CYRILLIC.upper())
_NOT_WORDS = re.compile(
    r"(%(?:\(\w+\))?[.\d]*[sdfr%]|\{[^{}]*\}|<[^<>]*>|&\w+;|^[Dl]? ?j [MF]\b.*)"
)


def disguised(english):
    """In other letters, so that whatever English is left on a page stands out."""
    parts = _NOT_WORDS.split(english)
    parts[::2] = [re.sub(r"(?<=\d)\.(?=\d)", ",", part).translate(_LETTERS) for part in parts[::2]]
    return "".join(parts)


@pytest.fixture(scope="session")
def _disguises(tmp_path_factory):
    catalogue = Catalog(locale=_CODE, fuzzy=False)
    for _name, words, _comments, context in catalogues.marked():
        text = disguised(words) if isinstance(words, str) else tuple(map(disguised, words))
        catalogue.add(words, text, context=context)
    folder = tmp_path_factory.mktemp("locale")
    (folder / _CODE / "LC_MESSAGES").mkdir(parents=True)
    with (folder / _CODE / "LC_MESSAGES" / "django.mo").open("wb") as file:
        write_mo(file, catalogue)
    return folder


@pytest.fixture
def disguise(settings, _disguises):
    """The code of one more language, which has every marked string and no Latin letter."""
    settings.LANGUAGES = [*settings.LANGUAGES, (_CODE, "Български")]
    settings.LOCALE_PATHS = [*settings.LOCALE_PATHS, _disguises]
    return _CODE
