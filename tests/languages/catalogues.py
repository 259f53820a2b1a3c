"""`python -m tests.languages.catalogues [LANGUAGE...]` updates the `.po` files and compiles them.

It collects what the source marks, keeps each translation whose English is unchanged, and lists
whatever is still to do. The `.mo` files are committed, so that installing needs no tools.
"""

import os
import re
import sys
from collections import Counter
from datetime import UTC, datetime
from functools import cache
from io import BytesIO
from pathlib import Path

import django
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.conf import settings
from django.utils.translation import templatize, to_locale

ROOT = Path(__file__).parents[2]
FOLDERS = ("dicerace_site", "races", "classroom", "templates")
KEYWORDS = DEFAULT_KEYWORDS | {
    "gettext_lazy": None,
    "gettext_noop": None,
    "ngettext_lazy": (1, 2),
    "pgettext_lazy": ((1, "c"), 2),
    "npgettext_lazy": ((1, "c"), 2, 3),
}
# `%(name)s`, `%d` and `{name}`. A stray `%` matches too, as it would break the formatting.
_PLACEHOLDER = re.compile(r"%%|%(?:\(\w+\))?[.\d]*[sdfr]|%|\{[^{}]*\}|[{}]")
_MARKUP = re.compile(r"<[^<>]*>|[<>]")
# Babel would stamp every file with the time of day.
_HEADER = re.compile(rb'^"(?:POT?-[\w-]+Date|Last-Tr|Language-Team|Report-Msg|Generated).*\n', re.M)


def translated():
    return [code for code, _name in settings.LANGUAGES if not code.startswith("en")]


def path_of(language, kind="po"):
    return settings.LOCALE_PATHS[0] / to_locale(language) / "LC_MESSAGES" / f"django.{kind}"


@cache
def marked():
    """Each marked string, as (file, message, comments, context), in the order of the files."""
    found = []
    for folder in FOLDERS:
        paths = [*(ROOT / folder).rglob("*.py"), *(ROOT / folder).rglob("*.html")]
        for name in sorted(path.relative_to(ROOT).as_posix() for path in paths):
            source = (ROOT / name).read_text(encoding="utf-8")
            if name.endswith(".html"):
                source = re.sub(r"(?m)^[ \t]+", "", templatize(source, origin=name))
            if "gettext" in source or "_(" in source:
                file = BytesIO(source.encode())
                messages = extract("python", file, KEYWORDS, ["Translators:"], None, True)
                found += [(name, *message) for _line, *message in messages]
    return found


def read(language):
    if not path_of(language).exists():
        return Catalog(locale=to_locale(language))
    with path_of(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def updated(language):
    old = read(language)
    catalogue = Catalog(
        locale=to_locale(language),
        header_comment="# Dice Races, model-translated. See docs/languages.md.",
        project="dicerace",
        version="1",
        fuzzy=False,
    )
    for name, words, comments, context in marked():
        catalogue.add(words, None, [(name, None)], auto_comments=comments, context=context)
    for message in entries(catalogue):
        kept = old.get(message.id, message.context)
        blank = ("",) * catalogue.num_plurals if message.pluralizable else ""
        is_kept = kept is not None and kept.id == message.id and not kept.fuzzy
        message.string = kept.string if is_kept else blank
        message.user_comments = kept.user_comments if is_kept else []
    return catalogue


def entries(catalogue):
    return [message for message in catalogue if message.id]


def faults(message, plurals):
    """What is wrong with one translation, in words for its translator."""
    english, written = forms(message.id), forms(message.string or "")
    if not all(written) or message.fuzzy:
        return ["is not translated"]
    if len(written) != (plurals if message.pluralizable else 1):
        return ["has the wrong number of plural forms"]
    return [
        fault
        for place, text in enumerate(written)
        for fault in _faults_of(text, english, english[min(place, len(english) - 1)])
    ]


def _faults_of(text, english, original):
    wanted = [_placeholders(form) for form in english]
    is_formatted = any(each != "%" for each in _PLACEHOLDER.findall(" ".join(english)))
    # In a template, even text with no placeholder is formatted.
    if (is_formatted or "%" not in original) and _placeholders(text) not in wanted:
        yield f"must have the placeholders of “{original}”, and %% for a percent sign"
    if Counter(_MARKUP.findall(text)) != Counter(_MARKUP.findall(original)):
        yield f"must have the HTML tags of “{original}”"
    if '"' in _MARKUP.sub("", text) and '"' not in original:
        yield 'has a straight ", which would end an HTML attribute'


def _placeholders(text):
    """Named ones may move and repeat. The others must keep their order."""
    found = [each for each in _PLACEHOLDER.findall(text) if each != "%%"]
    named = {each for each in found if re.match(r"%\(|\{\w", each)}
    return named, [each for each in found if each not in named]


def as_po(catalogue):
    file = BytesIO()
    write_po(file, catalogue, width=None, include_lineno=False, ignore_obsolete=True)
    return _HEADER.sub(b"", file.getvalue())


def as_mo(catalogue):
    """Without what is faulty, which then shows in English."""
    sound = Catalog(locale=catalogue.locale, fuzzy=False)
    sound.creation_date = sound.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
    for message in entries(catalogue):
        if not faults(message, catalogue.num_plurals):
            sound.add(message.id, message.string, context=message.context)
    file = BytesIO()
    write_mo(file, sound)
    return file.getvalue()


def to_do(catalogue):
    return [
        f"{message.locations[0][0]}: “{forms(message.id)[0]}” {fault}"
        for message in entries(catalogue)
        for fault in faults(message, catalogue.num_plurals)
    ]


def save(language, catalogue):
    path_of(language).parent.mkdir(parents=True, exist_ok=True)
    path_of(language).write_bytes(as_po(catalogue))
    path_of(language, "mo").write_bytes(as_mo(catalogue))


def set_up():
    import tests.environment  # noqa: F401  So that no real site's data folder is touched.

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "dicerace_site.settings")
    django.setup()


def main():
    set_up()
    for language in sys.argv[1:] or translated():
        catalogue = updated(language)
        save(language, catalogue)
        left = to_do(catalogue)
        print(f"{language}: {len(catalogue)} entries, {len(left)} to do", *left[:10], sep="\n  ")


if __name__ == "__main__":
    main()
