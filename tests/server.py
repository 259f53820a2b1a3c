"""The real `dicerace` command, as a process of its own on loopback."""

import os
import re
import shutil
import socket
import subprocess
import sysconfig
import threading
from contextlib import suppress
from urllib.parse import quote, urlsplit

import psutil
import pytest

DICERACE = shutil.which("dicerace", path=sysconfig.get_path("scripts"))
PATIENCE = 90

posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX signals.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def site_environment(folder, **variables):
    """This process's environment, less anything that points at another site."""
    foreign = ("DICERACE_", "DJANGO_", "DATABASE_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    return {**kept, "DICERACE_DATA": str(folder), **variables}


def on_the_test_database(name=None):
    """Variables for a server that shares this process's database, and accepts its cookies.

    `name` picks another database in the same place.
    """
    from django.conf import settings
    from django.db import connection

    name = quote(str(name or connection.settings_dict["NAME"]))
    if connection.vendor == "sqlite":
        url = f"sqlite:///{name}"
    else:
        url = urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()
    return {"DATABASE_URL": url, "DICERACE_SECRET_KEY": settings.SECRET_KEY}


def dicerace(folder, *arguments, **variables):
    """Run the command to its end."""
    return subprocess.run(
        [DICERACE, *map(str, arguments)],
        env=site_environment(folder, **variables),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )


class Server:
    """`with Server(tmp_path) as server:` serves at `server.url` until the block ends.

    Further arguments go to the command, and keywords into its environment. It can be stopped or
    killed and then started again, on the same port and data.
    """

    def __init__(self, folder, *arguments, command=(DICERACE,), **variables):
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = site_environment(folder, **variables)
        self.output = ""
        self._command = [*command, *map(str, arguments)]
        self._command += ["--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def first_teacher_link(self):
        return re.search(r"It works once:\s+(\S+)", self.output)[1]

    @property
    def complaints(self):
        """What it has written since it said that it was running."""
        return self.output.partition("Ctrl-C stops it.\n")[2]

    def start(self):
        self.process = subprocess.Popen(
            self._command,
            env=self.environment,
            cwd=self.folder.parent,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        settled = threading.Event()
        self._is_serving = False
        self._reader = threading.Thread(target=self._read, args=[settled], daemon=True)
        self._reader.start()
        if not (settled.wait(PATIENCE) and self._is_serving):
            self.stop()
            raise RuntimeError(f"The server did not start:\n{self.output}")
        return self

    def processes(self):
        """The process that was started, then its children."""
        main = psutil.Process(self.process.pid)
        return [main, *main.children(recursive=True)]

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
        self.wait()

    def kill(self):
        """As a power cut would: every process at once, with no chance to finish anything."""
        for process in reversed(self.processes()):
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.wait()

    def wait(self):
        """Until every process has gone: the output ends only when the last worker does."""
        self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        assert not self._reader.is_alive(), "A worker outlived the server."

    def _read(self, settled):
        with self.process.stdout as lines:
            for line in lines:
                self.output += line
                if "Ctrl-C stops it" in line:
                    self._is_serving = True
                    settled.set()
        settled.set()
