"""A throw-away PostgreSQL on loopback. `python -m tests.postgresql pytest` runs the tests on it."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.server import free_port


def _programs():
    """Debian keeps them off the PATH."""
    found = shutil.which("pg_ctl") or max(
        Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=""
    )
    if not found:
        sys.exit("PostgreSQL is not installed: pg_ctl was not found.")
    return Path(found).resolve().parent


@contextmanager
def cluster(*, is_durable):
    """Yields the DATABASE_URL of an empty database. Only a benchmark need wait for the disk."""
    programs, port = _programs(), free_port()
    # PostgreSQL refuses to run as root.
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="dicerace-postgresql-") as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", "cluster", *arguments]
            subprocess.run(command, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "--username=dicerace", "--auth=trust", "--encoding=UTF8", "--no-sync")
        options = f"-h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync={is_durable:d}"
        run("pg_ctl", "start", "--log=log", "-o", options)
        try:
            yield f"postgres://dicerace@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


if __name__ == "__main__":
    with cluster(is_durable=sys.argv[1] != "pytest") as url:
        sys.exit(subprocess.run(sys.argv[1:], env={**os.environ, "DATABASE_URL": url}).returncode)
