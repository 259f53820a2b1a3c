"""Commands that a message tells its reader to run."""

import sys
from pathlib import Path


def command(arguments: str) -> str:
    """Spelled so that it can be pasted: started as the README says, we are not on the PATH."""
    program = Path(sys.argv[0])
    if program.stem == "dicerace" and program.is_relative_to(Path.cwd()):
        return f"{program.relative_to(Path.cwd())} {arguments}"
    return f"dicerace {arguments}"


def restore(backup: Path) -> str:
    return command(f'restore "{backup}"')
