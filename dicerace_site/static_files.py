from hashlib import sha256
from importlib.metadata import version
from pathlib import Path


def fingerprint(*folders: Path) -> str:
    """Changes whenever a static file does, htmx included. The same on every server."""
    digest = sha256(version("django-htmx").encode())
    for path in sorted(path for folder in folders for path in folder.rglob("*")):
        if path.is_file():
            digest.update(path.read_bytes())
    return digest.hexdigest()[:10]
