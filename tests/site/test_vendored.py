import re
from pathlib import Path

from django.conf import settings

STATIC = Path(settings.STATICFILES_DIRS[0])
# The kinds of class of which our Bootstrap keeps only those in use.
TRIMMED = r"[a-z-]+-(?:sm|md|lg|xl|xxl)-[\w-]+|(?:btn-outline|bg|border|rounded|card|link)-[\w-]+"


def test_no_page_uses_a_bootstrap_rule_that_was_cut():
    sheets = "".join(sheet.read_text() for sheet in STATIC.rglob("*.css"))
    pages = "".join(page.read_text() for page in (STATIC.parent / "templates").rglob("*.html"))
    classes = " ".join(re.findall(r'class="([^"]*)"', pages)).split()
    used = {name for name in classes if re.fullmatch(TRIMMED, name)}
    assert "d-sm-inline" in used
    assert used <= set(re.findall(r"\.([\w-]+)", sheets))
