"""Every marked string has a sound translation. See docs/languages.md for how to update them."""

import ast
from collections import defaultdict
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages.catalog import Message

from tests.languages import catalogues

each_language = pytest.mark.parametrize("language", catalogues.translated())


def test_spanish_french_and_german_are_shipped():
    assert set(catalogues.translated()) >= {"es", "fr", "de"}


@each_language
def test_every_string_is_translated_with_its_placeholders_tags_and_plurals(language):
    catalogue = catalogues.updated(language)
    assert len(catalogue) > 1000
    left = catalogues.to_do(catalogue)
    assert not left, "\n".join([f"{len(left)} to do", *left[:20]])


@each_language
def test_no_translation_is_left_over_from_english_that_has_gone(language):
    def keys(catalogue):
        return {(message.context, message.id) for message in catalogues.entries(catalogue)}

    stored = catalogues.read(language)
    assert keys(stored) - keys(catalogues.updated(language)) == set()
    assert not stored.obsolete


@each_language
def test_the_compiled_file_says_what_its_source_says(language):
    def messages(compiled):
        return {
            key: text for key, text in GNUTranslations(BytesIO(compiled))._catalog.items() if key
        }

    fresh = catalogues.as_mo(catalogues.read(language))
    assert messages(catalogues.path_of(language, "mo").read_bytes()) == messages(fresh)


def test_no_marked_string_hides_in_an_f_string():
    """Before Python 3.12 the collector cannot see inside one, so its words would stay English."""
    hidden = [
        f"{path.name}:{call.lineno}"
        for folder in catalogues.FOLDERS
        for path in (catalogues.ROOT / folder).rglob("*.py")
        for text in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call)
        and ast.unparse(call.func) in catalogues.KEYWORDS
        and isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []


def test_a_singular_has_one_plural():
    """An entry is filed under its singular alone, so a second would get the first's words."""
    uses = defaultdict(set)
    for _name, words, _comments, context in catalogues.marked():
        uses[context, catalogues.forms(words)[0]].add(words)
    assert [used for used in uses.values() if len(used) > 1] == []


@pytest.mark.parametrize(
    ("english", "written", "fault"),
    [
        ("Race", "", "not translated"),
        (("%d turn", "%d turns"), ("%d Zug", ""), "not translated"),
        (("%d turn", "%d turns"), ("%d Zug",), "plural forms"),
        ("%(name)s wins", "%(Name)s gewinnt", "placeholders"),
        ("%(name)s wins", "%(name)d gewinnt", "placeholders"),
        ("{name} wins", "{name gewinnt", "placeholders"),
        ("%s took %d", "%d für %s", "placeholders"),
        ("%s%%", "%s %", "placeholders"),
        ("Certain", "100 %", "placeholders"),
        ("<b>Go</b>", "<b>Los<b>", "HTML tags"),
        ("Tap “Go”", 'Tippe "Los"', "straight"),
    ],
)
def test_a_broken_translation_is_caught(english, written, fault):
    [found] = catalogues.faults(Message(english, written), 2)
    assert fault in found


def test_a_fuzzy_translation_counts_as_missing():
    assert catalogues.faults(Message("Race", "Rennen", flags=["fuzzy"]), 2) == ["is not translated"]


def test_named_placeholders_may_move():
    assert catalogues.faults(Message("%(a)s of %(b)s: 5%%", "%(b)s: %(a)s, 5 %%"), 2) == []
