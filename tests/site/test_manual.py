"""The manual's links, and the source's references to it, all lead somewhere."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.is_file() and (not anchor or anchor in anchors(target))


def test_every_link_in_the_manual_has_its_page_and_heading():
    links = [
        (page, link)
        for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md"))
        for link in re.findall(r"\]\((?!https:)([^)]+)\)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [pair for pair in links if not leads_somewhere(*pair)] == []


def test_every_page_that_the_source_names_is_there():
    named = {
        name
        for folder in ("dicerace_site", "classroom", "races", "tests")
        for path in (ROOT / folder).rglob("*.py")
        for name in re.findall(r"docs/[\w/-]+\.md", path.read_text(encoding="utf-8"))
    }
    assert named
    assert [name for name in named if not (ROOT / name).is_file()] == []
