"""`python -m tests.first_run LINE`: the README's line starts the site in a new clone.

It must do so on the Python that `python3` names, with no test tools. The half of it that the
README gives for later days must need no package registry.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.server import Server
from tests.visitor import Visitor

ROOT = Path(__file__).parents[1]
TEST_TOOLS = {"pytest", "playwright", "mypy", "ruff", "hypothesis"}


def clone(target):
    """With any changes that are not yet committed."""
    for name in subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)


def main(line):
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        clone(home)
        for typed, more in ((line, {}), (line.partition(" && ")[2], {"UV_OFFLINE": "1"})):
            # Server adds `--host 127.0.0.1`, and runs this beside its data folder.
            command = ["bash", "-c", f'{typed} "$@"', "bash"]
            with Server(home / "site", command=command, **more) as server:
                page = Visitor(server).get(server.first_teacher_link.removeprefix(server.url))
                assert 'type="password"' in page.text
                server.processes()[-1].terminate()
                server.wait()
        installed = {path.name for path in home.glob(".venv/lib/*/site-packages/*")}
        assert "django" in installed
        assert installed.isdisjoint(TEST_TOOLS), installed & TEST_TOOLS
        python = (home / ".venv/bin/python").resolve()
        assert python == Path(shutil.which("python3")).resolve(), python
    print(f"The README's line started the site on {python}, and again with no registry.")


if __name__ == "__main__":
    main(sys.argv[1])
