"""`python -m tests.wheel`: the built wheel, installed outside the checkout, serves every page.

It starts the demo site from that installation and follows every link, style, script, picture and
font, as a stranger, as the teacher and as a tablet.
"""

import html
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from urllib.parse import urljoin, urlsplit
from zipfile import ZipFile

from tests.server import Server
from tests.visitor import Visitor

ROOT = Path(__file__).parents[1]
LINK = re.compile(r'\b(?:href|src)="([^"#]+)|url\("(?!data:)([^"#]+)')
CODE = re.compile(rb">([CDFHJKMNPRTWX79]{4} [CDFHJKMNPRTWX79]{4})<")


def install(scratch):
    subprocess.run(["uv", "build", "--quiet", "--out-dir", scratch, ROOT], check=True)
    (wheel,) = scratch.glob("*.whl")
    with ZipFile(wheel) as archive:
        packed = {name.removeprefix("dicerace_site/") for name in archive.namelist()}
    assets = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("static/**/*.*")]
    assert {path.relative_to(ROOT).as_posix() for path in assets} - packed == set()
    compiled = ROOT.glob("dicerace_site/locale/*/LC_MESSAGES/django.po")
    for path in (each.with_suffix(".mo") for each in compiled):
        assert path.relative_to(ROOT / "dicerace_site").as_posix() in packed
    home = scratch / "installed"
    subprocess.run(["uv", "venv", "--quiet", home], check=True, cwd=scratch)
    subprocess.run(["uv", "pip", "install", "--quiet", "--python", home, wheel], check=True)
    return shutil.which("dicerace", path=home / "bin") or home / "Scripts" / "dicerace.exe"


def crawl(visitor, *paths):
    """Fetch one address of each shape. Returns the answers by path."""
    waiting, shapes, answers = list(paths), set(), {}
    while waiting:
        path = waiting.pop(0)
        shape = re.sub(r"[0-9a-f-]{36}", "<id>", urlsplit(path).path)
        if shape in shapes:
            continue
        shapes.add(shape)
        answer = answers[path] = visitor.get(path)
        assert answer.status in (200, 302), f"{path} answered {answer.status}"
        links = answer.headers.get_all("Location", [])
        if answer.headers["Content-Type"].startswith(("text/html", "text/css")):
            links += [html.unescape(one or other) for one, other in LINK.findall(answer.text)]
        waiting += [urljoin(path, link) for link in links if not urlsplit(link).scheme]
    return answers


def main():
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        command = [install(scratch)]
        with Server(scratch / "site", command=command) as server:
            answers = crawl(Visitor(server), "/", urlsplit(server.first_teacher_link).path)
        with Server(scratch / "site", "demo", command=command) as server:
            answers |= crawl(Visitor(server), re.search(r"/demo/\S+", server.output)[0])
            code = next(filter(None, (CODE.search(a.body) for a in answers.values())))[1]
            tablet = Visitor(server)
            answers |= crawl(tablet, tablet.post("/join/", {"code": code}).headers["Location"])
    kinds = Counter(answer.headers.get_content_subtype() for answer in answers.values())
    assert {"html", "css", "javascript", "svg+xml", "woff2"} <= kinds.keys(), kinds
    print(f"The installed wheel served {kinds['html']} pages and all that they use: {dict(kinds)}")


if __name__ == "__main__":
    main()
