"""Imports run one way, migrations match the models, and marked strings can be collected."""

import ast
import re
import sys
from collections import Counter
from importlib.util import resolve_name
from pathlib import Path

import pytest
from django.core.management import call_command

ROOT = Path(__file__).parents[2]


def imports_of(path):
    package = ".".join(path.relative_to(ROOT).parts[:-1])
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def imports_under(folder):
    found = [
        (path.relative_to(ROOT).as_posix(), name)
        for path in (ROOT / folder).rglob("*.py")
        for name in imports_of(path)
    ]
    assert found
    return found


@pytest.mark.parametrize(
    ("folder", "above"),
    [
        ("dicerace_site", {"tests"}),
        ("classroom", {"tests", "dicerace_site"}),
        ("races", {"tests", "dicerace_site", "classroom"}),
    ],
)
def test_no_package_imports_one_above_it(folder, above):
    assert [pair for pair in imports_under(folder) if pair[1].split(".")[0] in above] == []


def test_the_core_is_plain_python_with_no_django():
    plain = {*sys.stdlib_module_names, "numpy"}
    assert [
        (path, name)
        for path, name in imports_under("races/core")
        if name.split(".")[0] not in plain and not name.startswith("races.core.")
    ] == []


def test_the_class_list_reader_knows_no_model():
    known = ("classroom.class_lists.", "races.names.", "django.utils.")
    assert [
        (path, name)
        for path, name in imports_under("classroom/class_lists")
        if name.startswith(("classroom", "races", "django")) and not name.startswith(known)
    ] == []


def test_no_migration_is_pending(db):
    call_command("makemigrations", "--check", "--dry-run")


def test_no_translatable_string_has_an_escape_that_xgettext_misreads():
    marked = [
        source
        for folder in ("dicerace_site", "classroom", "races")
        for path in (ROOT / folder).rglob("*.py")
        for source in marked_strings(path)
    ]
    assert len(marked) > 500
    assert [source for source in marked if re.search(r"\\[xuUN]", source)] == []


def marked_strings(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    for node in ast.walk(ast.parse("\n".join(lines))):
        if isinstance(node, ast.Call) and re.match(r"_$|n?p?gettext", getattr(node.func, "id", "")):
            yield "".join(lines[node.lineno - 1 : node.end_lineno])


def test_a_class_name_means_one_thing():
    names = Counter(
        node.name
        for folder in ("dicerace_site", "classroom", "races")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.parse(path.read_text(encoding="utf-8")).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith(("_", "Migration"))
    )
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []


def files_that_say(pattern, kind, *folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob(kind))
    return [path.name for path in paths if re.search(pattern, path.read_text(encoding="utf-8"))]


def test_only_the_shelf_touches_browser_storage_which_may_be_blocked():
    assert files_that_say(r"(local|session)Storage", "*.js", "static/js") == ["shelf.js"]


def test_a_posted_value_is_read_by_a_form():
    assert files_that_say(r"request\.POST(\[|\.get)", "*.py", "classroom", "races") == []
