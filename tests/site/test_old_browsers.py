"""Our styles, scripts and pages use nothing that Safari 15.0 lacks, unless it has a fallback.

The versions are Safari's on iOS, from MDN's browser-compat-data 8.1.9. Each entry has a fault that
it must catch.
"""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
_SUPPORTS = r"@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}"

# The pattern: what to do instead, and an example. Anything goes inside @supports.
CSS = {
    r"text-decoration:\s*[\w-]+ +[^;}\s!]": (
        "26.2: set text-decoration-color and -thickness apart",
        "a { text-decoration: underline 2px; }",
    ),
    r"overflow-wrap:\s*anywhere": (
        "15.4: word-break: break-word does the same",
        "a { overflow-wrap: anywhere; }",
    ),
    r"(?<!--screen: )\b100vh|\d[dsl]v(?:h|w|min|max)\b": (
        "15.4, and 100vh reaches behind the toolbars: use var(--screen)",
        "a { height: calc(100vh - 1rem); }",
    ),
    r":has\(|:(?:modal|open|popover-open|user-(?:in)?valid)\b|:dir\(|::backdrop|\([^()]* of \.": (
        "15.4 or later, and the whole rule is dropped: use a class, or @supports",
        "a:has(b) { color: red; }",
    ),
    r"@(?:container|layer|property|scope|starting-style)|\dcq[whibm]|\dr?lh\b|&": (
        "15.4 or later",
        "a { width: 5cqw; }",
    ),
    r"@media[^{]*(?:[<>]|scripting)": (
        "16.4 or later: use min- and max-",
        "@media (width < 40rem) { a { color: red; } }",
    ),
    r"\b(?:color-mix|light-dark|oklch|oklab|round|mod|sin|cos)\(|subgrid|overflow[-xy]*:\s*clip": (
        "15.4 or later",
        "a { color: color-mix(in srgb, red, blue); }",
    ),
    r"[\s{;](?:contain|container(?:-type)?|content-visibility|field-sizing|offset-path):": (
        "15.4 or later",
        "a { contain: size; }",
    ),
    r"display: (?:inline-)?flex;[^}]*(?:align|justify)-(?:content|items):\s*(?:start|end)": (
        "15.6 in a flex box: use flex-start or flex-end",
        "a { display: flex; align-content: start; }",
    ),
}
PREFIXED = r"appearance|backdrop-filter|box-decoration-break|hyphens|mask[\w-]*|user-select"
JS = {
    r"\.(?:at|findLast|findLastIndex|toSorted|toReversed|toSpliced|with)\(": (
        "15.4 or later: use slice, or an index",
        "list.at(-1)",
    ),
    r"\.(?:hasOwn|groupBy|fromAsync|withResolvers|union|intersection|difference|isSubsetOf)\(": (
        "15.4 or later",
        "Object.hasOwn(a, 'b')",
    ),
    r"\.(?:keys|values)\(\)\.(?:map|filter|find|some|every|forEach|toArray)\(": (
        "18.4: spread it into an array first",
        "seen.values().map(String)",
    ),
    r"\(\?<[=!]|\bstatic \{": ("16.4, and the whole script fails to load", "/(?<=a)b/"),
    r"structuredClone|BroadcastChannel|requestIdleCallback|randomUUID|AbortSignal\.|URL\.parse": (
        "15.4 or later",
        "structuredClone(a)",
    ),
    r"\.(?:requestSubmit|checkVisibility|show(?:Picker|Popover)|startViewTransition)\(": (
        "16 or later",
        "form.requestSubmit()",
    ),
    r"navigator\.(?:locks|storage|wakeLock)|:(?:has\(|focus-visible)": (
        "15.2 or later",
        "a.closest('b:has(c)')",
    ),
}
HTML = {r"<search\b|<\w[^<>]*\s(?:inert|popover\w*)[\s=>]": ("15.5 or later", "<p popover>")}
# What a file may use only if it also has the second.
GUARDED = {
    r"\.showModal\(": r"!\w+\.showModal\b",
    r"\.inert\b": r'"inert" in HTMLElement',
    r"\.requestFullscreen": r"\.webkitRequestFullscreen",
    r"\.exitFullscreen": r"\.webkitExitFullscreen",
    r"\.fullscreen(?:Element|Enabled)": r"\.webkitFullscreenE",
    r"<dialog\b": r"designer-dialog",
    r":focus-visible": r"@supports not selector\(:focus-visible\)",
    r"@page\b": r"@supports \(font: -apple-system-body\)",
}


def faults(text, kind):
    text = re.sub(r"/\*.*?\*/|\{#.*?#\}|(?<!\S)// [^\n]*", "", text, flags=re.S)
    found = [
        f"{match[0]} needs its fallback: {guard}"
        for feature, guard in GUARDED.items()
        if (match := re.search(feature, text)) and not re.search(guard, text)
    ]
    if kind == "css":
        text = re.sub(_SUPPORTS, "", text)
        found += _rule_faults(text)
    for pattern, (advice, _) in {"css": CSS, "js": JS, "html": HTML}[kind].items():
        found += [f"{match[0]} needs Safari {advice}" for match in re.finditer(pattern, text)]
    return found


def _rule_faults(sheet):
    for selectors, body in re.findall(r"([^{}]*)\{([^{}]*)\}", sheet):
        if len({":focus-visible" in each for each in selectors.split(",")}) > 1:
            yield f"{selectors.strip()} is dropped whole: give :focus-visible a rule of its own"
        for name in re.findall(rf"(?<![\w-])({PREFIXED}):", body):
            if f"-webkit-{name}:" not in body:
                yield f"{name} needs -webkit-{name} beside it"


@pytest.mark.parametrize("kind", ["css", "js", "html"])
def test_nothing_is_too_new_for_safari_15(kind):
    folders = ("static", "templates", "races", "classroom")
    paths = [path for folder in folders for path in (ROOT / folder).rglob(f"*.{kind}")]
    ours = [path for path in paths if "vendor" not in path.parts]
    assert len(ours) > 20
    found = [
        f"{path.name}: {each}" for path in ours for each in faults(path.read_text("utf-8"), kind)
    ]
    assert not found, "\n".join(found)


def test_each_kind_of_fault_is_caught():
    tables = {"css": CSS, "js": JS, "html": HTML}
    examples = [(example, kind) for kind in tables for _, example in tables[kind].values()]
    examples += [
        ("a { user-select: none; }", "css"),
        ("a:focus-visible { color: red; }", "css"),
        ("@supports not selector(:focus-visible) {} a, a:focus-visible { color: red; }", "css"),
        ("@supports (top: 0) { a { top: 0; } } a:has(b) { top: 0; }", "css"),
        ("@page { margin: 0; }", "css"),
        ("menu.showModal()", "js"),
        ("<dialog>", "html"),
    ]
    assert [example for example in examples if not faults(*example)] == []


def test_a_feature_with_its_fallback_is_let_through():
    assert faults("@supports selector(:has(*)) { a:has(b) { top: 0; } }", "css") == []
    assert faults("a { -webkit-user-select: none; user-select: none; }", "css") == []
